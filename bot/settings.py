"""Opens the knowledge that the environment variables point to, and brings it up to this release."""

import logging
import os
import sqlite3
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from platformdirs import user_data_path

from knowledge.database.connection import connect, storage_fault
from knowledge.library import Library

log = logging.getLogger(__name__)


def database_path() -> Path:
    chosen = os.environ.get("KNOWNBUG_DB")
    return Path(chosen).expanduser() if chosen else user_data_path("knownbug") / "knownbug.db"


def open_library(*, verify: bool = False, rebuild: bool = True) -> Library:
    """Opens the library, to be used as a context manager. `verify` checks every page of the file first.

    What another release analysed is rebuilt first, unless that is under way elsewhere or the disk is full.
    """
    with ExitStack() as opened:
        library = opened.enter_context(Library(connect(database_path(), verify=verify)))
        wanted = os.environ.get("KNOWNBUG_STARTER", "").strip().lower() not in ("0", "false", "no", "off")
        try:
            library.update_starter(wanted=wanted)
            if rebuild and library.needs_rebuild():
                from bot.rebuild import rebuild_unless_under_way  # rarely needed, and slow to import

                rebuild_unless_under_way(library)
        except (sqlite3.Error, OSError) as fault:
            if not (cause := storage_fault(fault)):
                raise
            log.warning("The index cannot be updated for this release of knownbug: %s.", cause)
        opened.pop_all()
    return library


def rebuilding_in_background() -> AbstractContextManager[None]:
    from bot.rebuild import in_background

    return in_background(database_path())
