"""A client for chat completions, from any server with OpenAI's API."""

import re
import time
from collections.abc import Collection
from typing import Annotated
from urllib.parse import parse_qs, urlsplit

import msgspec
from msgspec import Meta

from knowledge.model.errors import KnownbugError
from knowledge.settings import Table, check_token_env, check_url
from knowledge.web.replies import HttpReply, TimedOutError, TooLargeError, UnavailableError

_LARGEST_REPLY = 2**20  # bytes
_BAD_REQUEST = (400, 422)
# The parameters that some models refuse, and the words by which a refusal names each.
_OPTIONAL = {"temperature": rb"temperature", "response_format": rb"response_format|schema|strict"}


class ModelSettings(Table, frozen=True):
    """The `[model]` table of the configuration."""

    url: str  # the base of OpenAI's API, as in http://localhost:11434/v1
    name: Annotated[str, Meta(min_length=1)]
    token_env: str = ""
    timeout_seconds: Annotated[float, Meta(gt=0, le=600)] = 10
    calls_per_hour: Annotated[int, Meta(ge=0)] = 300

    def __post_init__(self) -> None:
        check_url("url", self.url)
        check_token_env(self.token_env)


class _Message(msgspec.Struct):
    content: str | None = None


class _Alternative(msgspec.Struct):
    message: _Message


class _Completion(msgspec.Struct):
    choices: list[_Alternative]


def complete(
    settings: ModelSettings, messages: object, response_format: object, refused: Collection[str] = ()
) -> tuple[str, set[str]]:
    """Returns the reply's content, and the parameters that had to be left out besides those `refused`.

    A failure is raised in knownbug's own words, never the server's.
    """
    request = {
        "model": settings.name,
        "messages": messages,
        "temperature": 0,
        "response_format": response_format,
    }
    try:
        reply, left_out = _post(settings, request, set(refused))
    except TimedOutError as fault:
        raise KnownbugError(f"The model did not answer within {settings.timeout_seconds:g} s.") from fault
    except TooLargeError as fault:
        raise KnownbugError("The model's reply is over the limit of 1 MB.") from fault
    except UnavailableError as fault:
        cause = type(fault.__cause__).__name__
        raise KnownbugError(f"The model's server cannot be reached ({cause}).") from fault
    if not reply.ok:
        raise KnownbugError(f"The model's server answered HTTP {reply.status}.")
    try:
        content = msgspec.json.decode(reply.body, type=_Completion).choices[0].message.content
    except (msgspec.DecodeError, UnicodeDecodeError, IndexError, RecursionError) as fault:
        raise KnownbugError("The model's server did not answer with a chat completion.") from fault
    return content or "", left_out.difference(refused)


def _post(
    settings: ModelSettings, request: dict[str, object], left_out: set[str]
) -> tuple[HttpReply, set[str]]:
    """Posts the request. If refused, retries without the parameter named, or without all optional ones."""
    from knowledge.web.client import Web, authorization  # slow to load, and most questions need no call

    base, bearer = urlsplit(settings.url), authorization(settings.token_env)
    path = base.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    url = base._replace(path=path).geturl()
    is_azure = "api-version" in parse_qs(base.query)
    headers = {"api-key": bearer.removeprefix("Bearer ")} if bearer and is_azure else {}
    deadline = time.monotonic() + settings.timeout_seconds
    with Web(url, bearer, deadline=deadline, most_bytes=_LARGEST_REPLY) as web:
        while True:
            reply = web.post(url, {key: request[key] for key in request if key not in left_out}, headers)
            sent = _OPTIONAL.keys() - left_out
            if reply.status not in _BAD_REQUEST or not sent:
                return reply, left_out
            left_out |= {name for name in sent if re.search(_OPTIONAL[name], reply.body.lower())} or sent
