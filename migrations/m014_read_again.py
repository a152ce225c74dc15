"""Has what release 0.1 stored in part read again, and drops the table that kept track of it."""

import json
import logging
import os.path

from sqlite_utils import Database

log = logging.getLogger(__name__)

# The advisories are read as if for the first time, so that their CVEs are not announced as new fixes.
_READ_ADVISORIES_AGAIN = """
DELETE FROM origins WHERE origin IN (SELECT origin FROM incomplete WHERE lacks = 'cves');

DELETE FROM cursors WHERE feed = 'advisories' AND name = 'read before'
AND EXISTS (SELECT 1 FROM incomplete WHERE lacks = 'cves' AND synced);

UPDATE job_runs SET last_success = NULL, next_run = NULL
WHERE job = 'refresh' AND EXISTS (SELECT 1 FROM incomplete WHERE lacks = 'cves' AND synced);
"""


def migrate(db: Database) -> None:
    _mark_fixes_of_risks(db)
    _name_imported_files(db)
    db.executescript(_READ_ADVISORIES_AGAIN + "DROP TABLE incomplete;")


def _mark_fixes_of_risks(db: Database) -> None:
    """Records that a risk's `fixedIn` only ends the warning, and need not be a fix."""
    rows = db.execute(
        """SELECT id, body FROM reports JOIN bodies ON report = id
           WHERE source = 'update-risks' AND kind = 'update-risk'"""
    )
    for report_id, body in rows.fetchall():
        report = json.loads(body)
        for fix in report.get("stated", {}).get("fixes", ()):
            fix["unflags"] = True
        db.execute("UPDATE bodies SET body = ? WHERE report = ?", [json.dumps(report), report_id])


def _name_imported_files(db: Database) -> None:
    """Warns of the files that no sync will read again."""
    rows = db.execute(
        """SELECT origin FROM incomplete
           WHERE NOT synced AND (lacks = 'cves' OR key IN (SELECT key FROM reports))"""
    )
    files = {origin.partition("!")[0] for (origin,) in rows}
    if places := sorted(files if len(files) <= 10 else {os.path.split(file)[0] for file in files}):
        log.warning(
            "knownbug 0.1 did not keep the queries of update risks, the CVEs of advisories or the notices of "
            "release notes. To add them, import these again: %s",
            ", ".join(places),
        )
