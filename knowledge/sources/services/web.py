"""The one HTTP client: retries, redirects, size limits, and a token that stays with its service."""

import os
import re
import ssl
import time
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from typing import Self

import certifi
import httpx
import tenacity

from knowledge.model.errors import KnownbugError
from knowledge.sources.services.replies import (
    HttpReply,
    RateLimitedError,
    RefusedError,
    ServiceError,
    UnavailableError,
    complaint,
)
from knowledge.text.redact import MASK

MAX_BYTES = 128 * 2**20  # of one reply, decompressed
MAX_SECONDS = 600  # for one reply
ATTEMPTS = 5
FIRST_WAIT = 0.5  # seconds, doubled with each attempt
LONGEST_WAIT = 60  # seconds for one request in all; asked to wait longer, the job makes way for the others
_MAX_REDIRECTS = 5
_PASSING_FAULTS = (408, 500, 502, 503, 504)
_TIMEOUT = httpx.Timeout(130, connect=10)  # Bugzilla gives up on a query after 120 s
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*+<(?:!doctype html|html|head|body|form|!--)", re.IGNORECASE)

Query = dict[str, str | int | tuple[str, ...]]


class Web:
    """GET requests to the service at `home`. Proxies and SSL_CERT_FILE come from the environment.

    With `patience`, a reply must arrive within that many seconds, and a request is tried twice at most.
    """

    def __init__(self, home: str, authorization: str = "", *, patience: float | None = None) -> None:
        self._patience = patience
        self._home = _origin(_parse(home))
        self._authorization = authorization
        self._headers = {"User-Agent": f"knownbug/{version('knownbug')}", "Accept-Encoding": "gzip"}
        try:
            self._client = httpx.Client(verify=_authorities(os.environ.get("SSL_CERT_FILE", "")))
        except (ImportError, ValueError, httpx.InvalidURL) as fault:
            raise ServiceError(
                "HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an HTTP proxy's address."
            ) from fault

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *fault: object) -> None:
        self._client.close()

    @property
    def authenticated(self) -> bool:
        return bool(self._authorization)

    def get(
        self,
        url: str,
        query: Query | None = None,
        *,
        accept: str = "application/json",
        validator: str = "",
        allow: Collection[int] = (),
    ) -> HttpReply:
        """A successful or unchanged reply, or one with a status in `allow`. Anything else raises."""
        headers = self._headers | {"Accept": accept}
        if validator:
            name, _, value = validator.partition(": ")
            headers[name] = value
        address = _parse(url).copy_merge_params(query) if query else _parse(url)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(UnavailableError),
            stop=self._gives_up,
            wait=_wait,
            reraise=True,
        )
        reply = retrying(self._follow, address, headers)
        if reply.ok and _WEB_PAGE.match(reply.body):
            raise RefusedError(
                f"{reply.url} answered with a web page, perhaps a login page, instead of data.", reply.status
            )
        if not (reply.ok or (reply.unchanged and validator) or reply.status in allow):
            raise RefusedError(complaint(reply), reply.status)
        return reply

    def _gives_up(self, state: tenacity.RetryCallState) -> bool:
        attempts, longest = (2, FIRST_WAIT) if self._patience else (ATTEMPTS, LONGEST_WAIT)
        return state.attempt_number >= attempts or state.idle_for + state.upcoming_sleep > longest

    def _follow(self, address: httpx.URL, headers: dict[str, str]) -> HttpReply:
        """Follows redirects by hand, to decide anew at each hop whether the token may go there."""
        for _ in range(_MAX_REDIRECTS + 1):
            reply = self._send(address, headers)
            if _is_rate_limit(reply):
                raise RateLimitedError(complaint(reply), _retry_time(reply.headers))
            if reply.status in _PASSING_FAULTS:
                raise UnavailableError(complaint(reply), _retry_time(reply.headers))
            if reply.unchanged or not httpx.codes.is_redirect(reply.status):
                return reply
            target = _parse(reply.headers.get("Location", ""), address)
            if target.scheme not in ("https", address.scheme):
                raise RefusedError(f"{reply.url} redirects to {_shown(target)}, which is less secure.")
            address = target
        raise RefusedError(f"{_shown(address)} redirects more than {_MAX_REDIRECTS} times.")

    def _send(self, address: httpx.URL, headers: dict[str, str]) -> HttpReply:
        if self._authorization and _origin(address) == self._home:
            headers = headers | {"Authorization": self._authorization}
        timeout = httpx.Timeout(self._patience) if self._patience else _TIMEOUT
        # A request that the client did not build carries no cookies, which would ignore the port.
        request = httpx.Request("GET", address, headers=headers, extensions={"timeout": timeout.as_dict()})
        url = _shown(address)
        try:
            response = self._client.send(request, stream=True)
            try:
                body = _read(response, url, self._patience or MAX_SECONDS)
            finally:
                response.close()
        except httpx.HTTPError as fault:
            if "CERTIFICATE_VERIFY_FAILED" in str(fault):
                advice = (
                    "If a private authority signed it, set SSL_CERT_FILE to that authority's certificate."
                )
                raise ServiceError(f"The certificate of {address.host} is not trusted. {advice}") from fault
            raise UnavailableError(f"{url} cannot be read: {str(fault) or 'it timed out'}.") from fault
        if self._authorization and response.is_error:  # its words are logged, and may quote the token
            body = body.replace(self._authorization.partition(" ")[2].encode(), MASK.encode())
        following = response.links.get("next", {}).get("url")
        next_page = str(_parse(following, address)) if following else None
        return HttpReply(url, response.status_code, response.headers, body, next_page)


@cache
def _authorities(private: str) -> ssl.SSLContext:
    """The system's authorities, the public ones, and those in the file `private`."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    try:
        if private:
            context.load_verify_locations(private)
    except OSError as fault:
        raise KnownbugError(f"SSL_CERT_FILE names {private}, which is not a readable PEM file.") from fault
    return context


def _read(response: httpx.Response, url: str, seconds: float) -> bytes:
    too_large = ServiceError(f"{url} is larger than {MAX_BYTES // 2**20} MB, the limit for a download.")
    declared = response.headers.get("Content-Length", "")
    if declared.isdecimal() and int(declared) > MAX_BYTES:
        raise too_large
    if "," in response.headers.get("Content-Encoding", ""):
        # One chunk of such a reply can fill the memory before it is counted.
        raise ServiceError(f"{url} is compressed more than once.")
    deadline = time.monotonic() + seconds
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_BYTES:
            raise too_large
        if time.monotonic() > deadline:
            raise ServiceError(f"{url} took more than {seconds:g} seconds to arrive.")
    return bytes(body)


def _is_rate_limit(reply: HttpReply) -> bool:
    if reply.status == httpx.codes.FORBIDDEN:  # GitHub's API
        return _retry_time(reply.headers) is not None or b"rate limit" in reply.body[:500].lower()
    return reply.status == httpx.codes.TOO_MANY_REQUESTS


def _retry_time(headers: httpx.Headers) -> datetime | None:
    after = headers.get("Retry-After", "").strip()
    try:
        if after[:1].isdecimal():
            return datetime.now(UTC) + timedelta(seconds=float(after))
        if after:
            return parsedate_to_datetime(after).replace(tzinfo=UTC)
        if headers.get("X-RateLimit-Remaining") == "0":
            return datetime.fromtimestamp(int(headers.get("X-RateLimit-Reset", "")), UTC)
    except (ValueError, OverflowError, OSError):
        return None
    return None


def _wait(state: tenacity.RetryCallState) -> float:
    fault = state.outcome.exception() if state.outcome else None
    if isinstance(fault, UnavailableError) and fault.retry_at:
        return max((fault.retry_at - datetime.now(UTC)).total_seconds(), 0)
    return tenacity.wait_exponential(multiplier=FIRST_WAIT)(state)


def _parse(url: str, base: httpx.URL | None = None) -> httpx.URL:
    try:
        return base.join(url) if base else httpx.URL(url)
    except (httpx.InvalidURL, ValueError) as fault:
        raise ServiceError(f"{url[:200]!r} is not a usable address: {fault}") from fault


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


def _shown(url: httpx.URL) -> str:
    """An address for messages. A query may hold a signature, so it is left out."""
    return f"{url.scheme}://{url.netloc.decode()}{url.path}"
