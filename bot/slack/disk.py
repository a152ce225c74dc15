"""Whether the database can be written. A full disk shows in the health check, the metrics and the log."""

import logging
import os
import tempfile
import time
from pathlib import Path

from knowledge.database.faults import disk_has_room, storage_fault

log = logging.getLogger(__name__)

_RECOVERY_SECONDS = 5  # without a failure; on a full disk, a small write can still succeed
_LOG_SECONDS = 60
_PROBE_BYTES = 2**20


class DiskStatus:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._cause = ""
        self._failed = self._logged = float("-inf")

    def problem(self) -> str:
        """Why writes fail, or are about to. Empty if all is well."""
        return self._cause or ("" if disk_has_room(self._database) else "the disk is full")

    def accepts_writes(self) -> bool:
        """Tried with a file beside the database, since free space tells nothing of a quota."""
        try:
            with tempfile.TemporaryFile(dir=self._database.resolve().parent) as probe:
                probe.write(bytes(_PROBE_BYTES))
        except OSError:
            return False
        return os.access(self._database, os.W_OK)

    def note_failure(self, fault: BaseException) -> bool:
        """False if the disk is not the cause of this fault."""
        if not (cause := storage_fault(fault)):
            return False
        self._cause, self._failed = cause, time.monotonic()
        if self._failed - self._logged >= _LOG_SECONDS:
            self._logged = self._failed
            log.error("cannot write, so messages wait: %s database=%s", cause, self._database)
        return True

    def note_success(self) -> None:
        if self._cause and time.monotonic() - self._failed >= _RECOVERY_SECONDS:
            self._cause, self._logged = "", float("-inf")
            log.info("the database can be written again")

    @property
    def is_failing(self) -> bool:
        """Whether a write has failed, and none has succeeded since."""
        return bool(self._cause)
