"""Restricts a connection to public knowledge, which is all that people outside the team are answered from.

Temporary views take the place of the tables, so every query on that connection is restricted without knowing
it. A table that is not named here reads as empty.
"""

from sqlite_utils import Database

from knowledge.database.connection import writing
from knowledge.model.records import Source
from knowledge.sources.registry import traits
from knowledge.store.bookkeeping import mark_reports_changed, read_stamp, write_stamp

ANONYMOUS = "Someone"  # in place of a colleague's name

_ALWAYS_PUBLIC = [source for source in Source if traits(source).always_public]
_FEED_STAMP = "feed "
_PUBLIC, _PRIVATE = "public", "private"

_RELEASE_DATA = (
    "releases",
    "advisories",
    "advisory_bugs",
    "confirmations",
    "updates",
    "notices",
    "life_cycles",
    "stamps",
)
# Needed for answering, and never quoted.
_BOOKKEEPING = ("knowledgebase_searches", "model_calls", "model_refusals", "replies", "switched_off")


def _is_public(report_id: str) -> str:
    return f"EXISTS (SELECT 1 FROM temp.reports WHERE id = {report_id})"


# The rows that stay, by table.
_ROWS = {
    "reports": f"""source IN ({", ".join(f"'{source}'" for source in _ALWAYS_PUBLIC)}) OR (
        origin LIKE 'http%://%'
        AND EXISTS (SELECT 1 FROM main.stamps WHERE name = '{_FEED_STAMP}' || feed AND value = '{_PUBLIC}')
    )""",
    **dict.fromkeys(("bodies", "names", "mentions", "profiles", "wordings"), _is_public("own.report")),
    "links": f"{_is_public('own.report')} AND {_is_public('own.other')}",
    "postings": _is_public("own.rowid"),
    # Or a typo could be corrected to a word that only a private report has. A space counts the reports.
    "term_counts": """term = ' ' OR EXISTS (
        SELECT 1 FROM temp.postings WHERE postings MATCH '"' || replace(own.term, '"', '""') || '"'
    )""",
    "news": "key IS NULL OR EXISTS (SELECT 1 FROM temp.reports WHERE key = own.key)",
    "corrections": "1",
    "channels": "1",
}
_COLUMNS = {
    "postings": "rowid AS rowid, postings",
    "corrections": f"signature, key, '{ANONYMOUS}' AS user, decision, at",
    "channels": "id, mode, version, NULL AS cluster",
}


def restrict_to_public(db: Database) -> None:
    """Hides all private rows from a connection until it is closed, and makes its knowledge read-only."""
    (was_read_only,) = db.execute("PRAGMA query_only").fetchone()
    db.executescript("PRAGMA temp_store = MEMORY; PRAGMA query_only = OFF")
    for table in db.table_names():
        if table not in (*_RELEASE_DATA, *_BOOKKEEPING) and not table.startswith(("sqlite_", "postings_")):
            db.execute(
                f"""CREATE TEMP VIEW "{table}" AS SELECT {_COLUMNS.get(table, "*")}
                    FROM main."{table}" AS own WHERE {_ROWS.get(table, "0")}"""
            )
    db.execute(f"PRAGMA query_only = {was_read_only}")


def classify_feed(db: Database, feed: str, *, is_public: bool) -> None:
    """Records whether anyone could read what a configured source brings. Until then, it counts as private.

    One that was private stays so while it has reports, which may date from then.
    """
    stamp = _FEED_STAMP + feed
    has_reports = db.execute("SELECT 1 FROM reports WHERE feed = ? AND feed != ''", [feed]).fetchone()
    former, wanted = read_stamp(db, stamp), _PUBLIC if is_public else _PRIVATE
    if former != wanted and not (former == _PRIVATE and has_reports):
        with writing(db):
            write_stamp(db, stamp, wanted)
            mark_reports_changed(db)
