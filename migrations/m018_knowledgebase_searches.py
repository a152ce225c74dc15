"""The cache of searches in Red Hat's Knowledgebase."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.executescript("""
        CREATE TABLE knowledgebase_searches (
            key TEXT PRIMARY KEY,  -- a hash of the address and the phrase
            at REAL NOT NULL,  -- seconds since the epoch
            articles TEXT NOT NULL  -- JSON: titles and links
        );
    """)
