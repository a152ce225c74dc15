"""Versions the derived data, dates people's decisions, and notes what the first release did not keep."""

from sqlite_utils import Database

_SCHEMA = """
-- The version of the analysis that `card`, the search profile and the family come from.
ALTER TABLE reports ADD COLUMN analysis INTEGER NOT NULL DEFAULT 1;
CREATE INDEX reports_by_analysis ON reports (analysis);

ALTER TABLE corrections ADD COLUMN decision TEXT NOT NULL DEFAULT 'rejected';
ALTER TABLE corrections ADD COLUMN at TEXT NOT NULL DEFAULT '';
ALTER TABLE withdrawals ADD COLUMN at TEXT NOT NULL DEFAULT '';

-- Records that were stored without something that this release reads. A row goes when it is read again.
CREATE TABLE incomplete (
    key TEXT PRIMARY KEY,  -- a report's, or an erratum's year and number
    lacks TEXT NOT NULL,
    origin TEXT NOT NULL,
    synced INTEGER NOT NULL  -- a configured source brings it
) WITHOUT ROWID;
"""

_MARK_INCOMPLETE = """
INSERT INTO incomplete
SELECT key, CASE source WHEN 'update-risks' THEN 'queries' ELSE 'notices' END, origin, feed != ''
FROM reports WHERE source IN ('update-risks', 'release-notes');

INSERT INTO incomplete SELECT erratum, 'cves', origin, origin LIKE 'http%://%' FROM advisories;
"""

# Only the validators go, so the next sync downloads again and still tells new fixes from old ones.
_FETCH_AGAIN = """
DELETE FROM cursors WHERE name = 'state' OR (feed = 'advisories' AND name GLOB '[0-9]*:[0-9]*');

UPDATE cursors SET value = json_remove(value, '$.validator', '$.validators')
WHERE value LIKE '{"validator%' AND json_valid(value);
"""


def migrate(db: Database) -> None:
    db.executescript(_SCHEMA + _MARK_INCOMPLETE + _FETCH_AGAIN)
