"""A job that has not failed may still have something to tell, such as when a rate limit ends."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.execute("ALTER TABLE job_runs ADD COLUMN notice TEXT NOT NULL DEFAULT ''")
