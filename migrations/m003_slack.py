"""What the Slack bot has received, decided and posted. Times are seconds since the epoch, as in Slack."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.executescript(
        """
        CREATE TABLE inbox (
            id INTEGER PRIMARY KEY,
            thread TEXT NOT NULL,
            fetches INTEGER NOT NULL,
            message TEXT NOT NULL,
            received REAL NOT NULL,
            restarts INTEGER NOT NULL DEFAULT 0
        );
        CREATE INDEX inbox_threads ON inbox (thread);

        CREATE TABLE outbox (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            channel TEXT NOT NULL,
            thread_ts TEXT,
            only_for TEXT,
            message TEXT,  -- NULL once it is delivered or given up
            revision INTEGER NOT NULL DEFAULT 1,
            ts TEXT,  -- of the post in Slack
            unsure_since REAL,  -- of an attempt that may have reached Slack
            attempts INTEGER NOT NULL DEFAULT 0,
            due REAL NOT NULL DEFAULT 0,
            holds_channel INTEGER NOT NULL DEFAULT 0,
            failure TEXT
        );
        CREATE INDEX outbox_pending ON outbox (id) WHERE message IS NOT NULL;
        CREATE INDEX outbox_holding ON outbox (channel) WHERE holds_channel;
        CREATE INDEX outbox_posts ON outbox (channel, ts);

        CREATE TABLE replies (
            key TEXT PRIMARY KEY,
            channel TEXT NOT NULL,
            thread_ts TEXT,
            created REAL NOT NULL,
            reply TEXT NOT NULL,
            evidence TEXT  -- what was pasted or asked; NULL once it has expired
        );
        CREATE INDEX replies_threads ON replies (channel, thread_ts);
        CREATE INDEX replies_recent ON replies (channel, created);
        CREATE INDEX replies_expiring ON replies (created) WHERE evidence IS NOT NULL;

        CREATE TABLE unanswered (
            channel TEXT NOT NULL,
            ts TEXT NOT NULL,
            signature TEXT NOT NULL,
            symptom TEXT NOT NULL,
            created REAL NOT NULL,
            PRIMARY KEY (channel, ts)
        );
        CREATE INDEX unanswered_signatures ON unanswered (signature);

        CREATE TABLE channels (
            id TEXT PRIMARY KEY,
            mode TEXT,
            version TEXT
        );
        """
    )
