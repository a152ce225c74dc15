"""What people can decide about an error and a bug."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum


class Decision(StrEnum):
    REJECTED = "rejected"  # the error is not this bug
    CONFIRMED = "confirmed"  # the error is this bug
    UNDONE = "undone"  # kept, so that the undo reaches other sites and outlasts older exports


def decision_time(after: str = "") -> str:
    """Now, but later than the decision that it overrules, whose site's clock may be ahead."""
    now = datetime.now(UTC)
    with suppress(ValueError, OverflowError):
        now = max(now, datetime.fromisoformat(after).astimezone(UTC) + timedelta(microseconds=1))
    return now.isoformat(timespec="microseconds")
