"""The database's schema, as numbered sqlite-utils migrations.

Each module `mNNN_name.py` has a function `migrate(db)`. A released one is never edited: add another.
"""

import importlib
import pkgutil

from sqlite_utils import Migrations


def names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__))


def load() -> Migrations:
    """Every migration, in order, recorded under its module's name."""
    migrations = Migrations("knownbug")
    for name in names():
        migrations(name=name)(importlib.import_module(f"{__name__}.{name}").migrate)
    return migrations
