"""The environment variables that say where the knowledge is."""

import os
from pathlib import Path

from platformdirs import user_data_path

from knowledge.database.connection import connect
from knowledge.ingest.starter import update_starter
from knowledge.library import Library


def database_path() -> Path:
    chosen = os.environ.get("KNOWNBUG_DB")
    return Path(chosen).expanduser() if chosen else user_data_path("knownbug") / "knownbug.db"


def open_library(*, verify: bool = False) -> Library:
    """Use it as a context manager. `verify` checks every page first, as befits a command that writes much."""
    library = Library(connect(database_path(), verify=verify))
    wanted = os.environ.get("KNOWNBUG_STARTER", "").strip().lower() not in ("0", "false", "no", "off")
    try:
        update_starter(library, wanted=wanted)
    except BaseException:
        library.db.close()
        raise
    return library
