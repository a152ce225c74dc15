"""The registered clusters, what digests have told of them, and the release notes' notices for updates."""

from sqlite_utils import Database

_SCHEMA = """
CREATE TABLE clusters (
    name TEXT PRIMARY KEY,
    id TEXT NOT NULL,   -- the ClusterVersion's `clusterID`, if it is known
    body TEXT NOT NULL  -- JSON: its facts, its Prometheus and the risks' evaluations
);
CREATE INDEX clusters_by_id ON clusters (id, name);

CREATE TABLE cluster_announcements (
    audience TEXT NOT NULL,  -- a subscription
    cluster TEXT NOT NULL,
    subject TEXT NOT NULL,   -- a report's key
    topic TEXT NOT NULL,     -- the exposure, or its fix
    post TEXT NOT NULL,      -- the key in the outbox
    PRIMARY KEY (audience, cluster, subject, topic)
) WITHOUT ROWID;

CREATE TABLE notices (
    stream TEXT NOT NULL,
    edition TEXT NOT NULL,
    origin TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (stream, edition)
);
"""


def migrate(db: Database) -> None:
    db.executescript(_SCHEMA)
