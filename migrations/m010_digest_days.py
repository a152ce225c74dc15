"""A subscription may have several days of the week."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.executescript("""
        ALTER TABLE subscriptions RENAME COLUMN weekday TO days;
        -- One bit for each day, the lowest for Monday.
        UPDATE subscriptions SET days = coalesce(1 << days, 127);
    """)
