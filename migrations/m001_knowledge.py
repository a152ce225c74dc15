"""Reports with what ties them together, releases, the log of news and the history of team knowledge."""

from sqlite_utils import Database

_SCHEMA = """
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    family INTEGER NOT NULL,  -- the lowest id among the reports of the same bug
    source TEXT NOT NULL,
    feed TEXT NOT NULL,       -- the configured source that brings it, if any
    origin TEXT NOT NULL,     -- the file or address that it was last read from
    card TEXT NOT NULL        -- JSON: all that an answer needs
);
CREATE INDEX reports_by_family ON reports (family);
CREATE INDEX reports_by_source ON reports (source);
CREATE INDEX reports_by_feed ON reports (feed) WHERE feed != '';

-- The redacted report, whole. Answering never reads it.
CREATE TABLE bodies (
    report INTEGER PRIMARY KEY,
    handle TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX bodies_by_handle ON bodies (handle) WHERE handle != '';

CREATE TABLE discussions (
    handle TEXT PRIMARY KEY,
    origin TEXT NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE withdrawals (key TEXT PRIMARY KEY) WITHOUT ROWID;

-- Files that an import has read to the end.
CREATE TABLE origins (origin TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE names (
    name TEXT NOT NULL COLLATE NOCASE,
    report INTEGER NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (name, report)
) WITHOUT ROWID;
CREATE INDEX names_by_report ON names (report, role);

-- The versions and errata in a report's facts.
CREATE TABLE mentions (
    role TEXT NOT NULL,
    value TEXT NOT NULL,
    report INTEGER NOT NULL,
    PRIMARY KEY (role, value, report)
) WITHOUT ROWID;
CREATE INDEX mentions_by_report ON mentions (report);

-- Release notes that share a mark are compared; those found to be one text are twins, stored both ways.
CREATE TABLE twin_marks (
    mark INTEGER NOT NULL,
    report INTEGER NOT NULL,
    PRIMARY KEY (mark, report)
) WITHOUT ROWID;
CREATE INDEX twin_marks_by_report ON twin_marks (report);

CREATE TABLE twins (
    report INTEGER NOT NULL,
    twin INTEGER NOT NULL,
    PRIMARY KEY (report, twin)
) WITHOUT ROWID;

CREATE TABLE releases (
    version TEXT NOT NULL,
    authority INTEGER NOT NULL,
    origin TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (version, authority)
) WITHOUT ROWID;

-- Here and below, an erratum is its year and number.
CREATE TABLE advisories (
    erratum TEXT PRIMARY KEY,
    origin TEXT NOT NULL,
    body TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE advisory_bugs (
    erratum TEXT NOT NULL,
    bug TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (erratum, bug)
) WITHOUT ROWID;
CREATE INDEX advisory_bugs_by_bug ON advisory_bugs (bug);

CREATE TABLE confirmations (
    erratum TEXT PRIMARY KEY,
    at TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX confirmations_by_time ON confirmations (at);

CREATE TABLE updates (
    channel TEXT NOT NULL,
    start TEXT NOT NULL,
    origin TEXT NOT NULL,
    edges TEXT NOT NULL,
    PRIMARY KEY (channel, start)
);
CREATE INDEX updates_by_start ON updates (start);

CREATE TABLE news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    key TEXT,  -- of the report that gained a fix; null for a new release
    version TEXT,
    erratum TEXT
);

CREATE TABLE team_edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL,
    user TEXT NOT NULL,
    at TEXT NOT NULL,
    before TEXT,  -- the report as it was; null if this edit created it
    undone_by TEXT
);
CREATE INDEX team_edits_by_key ON team_edits (key);

-- Values that change whenever something that is worth caching does.
CREATE TABLE stamps (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
"""


def migrate(db: Database) -> None:
    db.executescript(_SCHEMA)
