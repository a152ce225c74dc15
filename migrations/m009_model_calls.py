"""The calls made to a language model for a second opinion."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.executescript("""
        CREATE TABLE model_calls (
            key TEXT NOT NULL,  -- a hash of the question
            at REAL NOT NULL,  -- seconds since the epoch
            choice TEXT  -- JSON; NULL if the call gave none
        );
        CREATE INDEX model_calls_by_key ON model_calls (key);
        CREATE INDEX model_calls_by_time ON model_calls (at);
    """)
