"""The log: one line an event, on standard error, with no secret and no terminal control in it."""

import logging
import traceback
from datetime import UTC, datetime
from pathlib import Path

from bot.render.terminal import clean
from knowledge.text.redact import redact

_LONGEST_LINE = 2000
_MOST_FRAMES = 8
# At lower levels these quote requests, or tell of what the bot reports itself.
_QUIET = {
    "slack_bolt": logging.ERROR,
    "slack_sdk": logging.CRITICAL,
    "waitress.queue": logging.ERROR,
    "websockets": logging.ERROR,
}


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.exc_info and (fault := record.exc_info[1]):
            frames = reversed(traceback.extract_tb(fault.__traceback__)[-_MOST_FRAMES:])
            place = ",".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            message += f" at={place} error={type(fault).__name__}: {fault}"
        moment = datetime.fromtimestamp(record.created, UTC)
        line = " ".join(clean(redact(message)).split())[:_LONGEST_LINE]
        return f"{moment:%Y-%m-%dT%H:%M:%SZ} {record.levelname} {record.name} {line}"


def configure_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in ("bot", "knowledge"):
        logging.getLogger(name).setLevel(logging.INFO)
    for name, level in _QUIET.items():
        logging.getLogger(name).setLevel(level)
