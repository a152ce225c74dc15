"""Replaces the yes or no of `twins` by a likelihood, and keeps the wording that it is computed from."""

from sqlite_utils import Database

_SCHEMA = """
-- A release note that kept the link of the note that it was copied from. Its id joins nothing.
ALTER TABLE reports ADD COLUMN copied_link INTEGER NOT NULL DEFAULT 0;

ALTER TABLE reports ADD COLUMN kind TEXT NOT NULL DEFAULT '';
CREATE INDEX reports_by_kind ON reports (kind);

CREATE TABLE wordings (report INTEGER PRIMARY KEY, body BLOB NOT NULL);

CREATE TABLE wording_terms (
    term TEXT NOT NULL,
    report INTEGER NOT NULL,
    weight INTEGER NOT NULL,  -- in thousandths, so that a sum is the same in any order
    PRIMARY KEY (term, report)
) WITHOUT ROWID;
CREATE INDEX wording_terms_by_report ON wording_terms (report);

-- Notes and risks that are probably about one fault, stored both ways.
CREATE TABLE links (
    report INTEGER NOT NULL,
    other INTEGER NOT NULL,
    likelihood REAL NOT NULL,
    PRIMARY KEY (report, other)
) WITHOUT ROWID;

-- These hold the families together until the rebuild has compared their notes.
INSERT INTO links SELECT report, twin, 1 FROM twins;
DROP TABLE twins;
DROP TABLE twin_marks;

UPDATE reports SET analysis = 1, kind = json_extract(card, '$.kind');
"""


def migrate(db: Database) -> None:
    db.executescript(_SCHEMA)
