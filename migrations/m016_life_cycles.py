"""The products' life cycles."""

from sqlite_utils import Database

_SCHEMA = """
CREATE TABLE life_cycles (
    product TEXT PRIMARY KEY,
    package TEXT NOT NULL,  -- in OLM, if it has one
    origin TEXT NOT NULL,
    body TEXT NOT NULL      -- JSON: its versions and their phases
)
"""


def migrate(db: Database) -> None:
    db.execute(_SCHEMA)
