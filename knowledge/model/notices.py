"""What a stream's release notes tell those who update to it."""

from enum import StrEnum

from knowledge.model.facts import Stored


class NoticeKind(StrEnum):
    ACKNOWLEDGMENT = "acknowledgment"
    REMOVED_API = "removed-api"
    REMOVED_FEATURE = "removed-feature"


class Notice(Stored, frozen=True):
    kind: NoticeKind
    title: str
    text: str = ""  # quoted: the section's opening, and its sentences that say what must be done
    apis: tuple[str, ...] = ()  # from the section's table, as in "CronJob batch/v1beta1"


class StreamNotices(Stored, frozen=True, tag="notices"):
    """All the notices of one edition of a stream's notes. With none, it records that the notes have none."""

    stream: str
    edition: str = ""
    url: str | None = None
    notices: tuple[Notice, ...] = ()
