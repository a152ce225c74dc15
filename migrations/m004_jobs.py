"""What the scheduled jobs remember: their runs, each source's place, and what was announced to whom."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.executescript("""
        CREATE TABLE job_runs (
            job TEXT PRIMARY KEY,
            scheduled_since TEXT,
            next_run TEXT,
            last_success TEXT,
            last_failure TEXT,
            last_error TEXT NOT NULL DEFAULT ''
        );
        CREATE TABLE cursors (
            feed TEXT NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (feed, name)
        ) WITHOUT ROWID;
        CREATE TABLE subscriptions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            channel TEXT NOT NULL,
            weekday INTEGER,  -- 0 is Monday; NULL is every day
            time TEXT NOT NULL,
            zone TEXT NOT NULL,
            streams TEXT NOT NULL,
            keywords TEXT NOT NULL,
            cursor INTEGER NOT NULL,  -- the news up to this event is settled
            due TEXT NOT NULL,
            paused TEXT NOT NULL DEFAULT ''
        );
        CREATE TABLE digests (
            key TEXT PRIMARY KEY,  -- in the outbox
            subscription INTEGER NOT NULL,
            cursor INTEGER NOT NULL  -- to return to, should Slack refuse the post
        ) WITHOUT ROWID;
        CREATE TABLE announced (
            audience TEXT NOT NULL,  -- a subscription or a thread
            subject TEXT NOT NULL,  -- a report's key, or a release
            mark TEXT NOT NULL,  -- which of its fixes
            post TEXT NOT NULL,  -- the key in the outbox
            PRIMARY KEY (audience, subject, mark)
        ) WITHOUT ROWID;
    """)
