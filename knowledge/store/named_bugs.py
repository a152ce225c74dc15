"""The bugs that notes, risks, advisories and entries name, whether or not their own records are stored."""

from collections import defaultdict

from sqlite_utils import Database

from knowledge.database.sql import EACH, to_json
from knowledge.family.summary import ID_ROLES, NameRole
from knowledge.model.records import Source
from knowledge.text.ids import bug_url


def named_bugs(db: Database) -> set[str]:
    """Entries count only with Red Hat's ids, since a team's own mean nothing to a public tracker."""
    listed = {bug for (bug,) in db.execute("SELECT DISTINCT bug FROM advisory_bugs")}
    published = {name for name, _ in _names(db, (Source.RELEASE_NOTES, Source.UPDATE_RISKS), ID_ROLES)}
    written = {name.upper() for name, _ in _names(db, (Source.ENTRY, Source.TEAM), ID_ROLES)}
    return listed | published | set(filter(bug_url, written))


def risk_cards(db: Database) -> dict[str, str]:
    """The name of each update risk by the issue that states its impact, unless several risks share that."""
    risks = defaultdict(list)
    for card, key in _names(db, (Source.UPDATE_RISKS,), (NameRole.FILE,)):
        risks[card].append(key.partition(":")[2])
    return {card: names[0] for card, names in risks.items() if len(names) == 1}


def _names(db: Database, sources: tuple[Source, ...], roles: tuple[NameRole, ...]) -> list[tuple[str, str]]:
    """Each with the key of its report."""
    query = (
        f"SELECT name, key FROM reports JOIN names ON report = id WHERE source IN {EACH} AND role IN {EACH}"
    )
    return db.execute(query, [to_json(sources), to_json(roles)]).fetchall()
