"""One chat completion from a server with OpenAI's API, within a time limit."""

import asyncio
import os

import httpx
import msgspec

from knowledge.model.errors import KnownbugError
from knowledge.opinion.settings import ModelSettings

_LARGEST_REPLY = 2**20  # bytes


class _Message(msgspec.Struct):
    content: str | None = None


class _Alternative(msgspec.Struct):
    message: _Message


class _Completion(msgspec.Struct):
    choices: list[_Alternative]


def complete(settings: ModelSettings, messages: object, response_format: object) -> str:
    """The reply's content. A fault is raised in knownbug's own words, never the server's."""
    plain = {"model": settings.name, "messages": messages}
    try:
        # httpx limits each read, and asyncio the whole exchange.
        body = asyncio.run(
            asyncio.wait_for(_post(settings, plain, response_format), settings.timeout_seconds)
        )
        return msgspec.json.decode(body, type=_Completion).choices[0].message.content or ""
    except TimeoutError as fault:
        raise KnownbugError(f"The model did not answer within {settings.timeout_seconds:g} s.") from fault
    except httpx.HTTPStatusError as fault:
        raise KnownbugError(f"The model's server answered HTTP {fault.response.status_code}.") from fault
    except (msgspec.DecodeError, IndexError, RecursionError) as fault:
        raise KnownbugError("The model's server did not answer with a chat completion.") from fault
    except (httpx.HTTPError, httpx.InvalidURL, ImportError, OSError, ValueError) as fault:
        raise KnownbugError(f"The model's server cannot be reached ({type(fault).__name__}).") from fault


async def _post(settings: ModelSettings, plain: dict[str, object], response_format: object) -> bytes:
    """Some hosted models refuse a schema or a temperature, and are asked again without."""
    async with httpx.AsyncClient(base_url=settings.url, headers=_headers(settings), timeout=None) as client:
        try:
            return await _read(client, plain | {"temperature": 0, "response_format": response_format})
        except httpx.HTTPStatusError as fault:
            if fault.response.status_code not in (httpx.codes.BAD_REQUEST, httpx.codes.UNPROCESSABLE_ENTITY):
                raise
        return await _read(client, plain)


async def _read(client: httpx.AsyncClient, request: dict[str, object]) -> bytes:
    body = bytearray()
    async with client.stream("POST", "chat/completions", json=request) as response:
        async for chunk in response.raise_for_status().aiter_bytes():
            body += chunk
            if len(body) > _LARGEST_REPLY:
                raise KnownbugError("The model's reply is over the limit of 1 MB.")
    return bytes(body)


def _headers(settings: ModelSettings) -> dict[str, str]:
    if not settings.token_env:
        return {}
    if not (token := os.environ.get(settings.token_env, "").strip()):
        raise KnownbugError(f"{settings.token_env} is not set, but `token_env` of [model] names it.")
    return {"Authorization": f"Bearer {token}"}
