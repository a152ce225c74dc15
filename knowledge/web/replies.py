"""HTTP replies, and the errors that a request can end in. Loads no HTTP client."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from http import HTTPStatus
from typing import TypeVar

import msgspec

from knowledge.model.errors import KnownbugError

_VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_PHRASES = {status.value: status.phrase for status in HTTPStatus}

_Shape = TypeVar("_Shape")


class ServiceError(KnownbugError):
    """A service did not give what was asked for."""


class RefusedError(ServiceError):
    """The service answered, but with an error or a login page."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class UnavailableError(ServiceError):
    """A fault that may pass. `retry_at` is when the service said to come back."""

    def __init__(self, message: str, retry_at: datetime | None = None) -> None:
        super().__init__(message)
        self.retry_at = retry_at


class TimedOutError(UnavailableError):
    """The reply did not arrive in time."""


class TooLargeError(ServiceError):
    """The reply is over the size limit."""


class ForeignAddressError(ServiceError):
    """An address or a redirect leads away from the hosts that a client is confined to."""


class RateLimitedError(UnavailableError):
    """The service allows no more requests for now."""


@dataclass(frozen=True, slots=True)
class HttpReply:
    url: str  # without its query
    status: int
    headers: Mapping[str, str]  # in any letter case
    body: bytes
    next_page: str | None

    @property
    def unchanged(self) -> bool:
        return self.status == HTTPStatus.NOT_MODIFIED

    @property
    def ok(self) -> bool:
        return HTTPStatus.OK <= self.status < HTTPStatus.MULTIPLE_CHOICES

    @property
    def validator(self) -> str:
        """What makes the next request for this address conditional, as one header line."""
        lines = (
            f"{ask}: {self.headers[given]}" for given, ask in _VALIDATORS.items() if given in self.headers
        )
        return next(filter(str.isascii, lines), "")

    def json(self, shape: type[_Shape]) -> _Shape:
        try:
            return msgspec.json.decode(self.body, type=shape, strict=False)
        except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as fault:
            problem = f"is not the JSON expected ({fault})" if self.body.strip() else "is empty"
            raise ServiceError(f"The reply from {self.url} {problem}.") from fault


def complaint(reply: HttpReply) -> str:
    """An error reply in a sentence, with the service's own words where it gives any."""
    words = " ".join(error_text(reply).split())[:200].rstrip(".")
    status = f"{reply.status} {_PHRASES.get(reply.status, '')}".strip()
    return f"{reply.url} answered {status}" + (f": {words}." if words else ".")


def error_text(reply: HttpReply) -> str:
    try:
        error = reply.json(_ErrorBody)
    except ServiceError:
        return ""
    return " ".join((error.message, error.value, *error.messages))


class _ErrorBody(msgspec.Struct):
    message: str = ""  # Bugzilla, GitHub
    value: str = ""  # the update service
    messages: tuple[str, ...] = msgspec.field(default=(), name="errorMessages")  # Jira
