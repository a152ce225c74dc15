"""The one HTTP client: retries, redirects, size limits, and a token that stays with its service."""

import json
import math
import os
import re
import ssl
import time
from base64 import b64encode
from collections.abc import Callable, Collection, Mapping
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from typing import Self

import certifi
import httpx
import tenacity

from knowledge.model.errors import KnownbugError
from knowledge.text.redact import MASK
from knowledge.web.replies import (
    ForeignAddressError,
    HttpReply,
    RateLimitedError,
    RefusedError,
    ServiceError,
    TimedOutError,
    TooLargeError,
    UnavailableError,
    complaint,
)

MAX_BYTES = 128 * 2**20  # of one reply, decompressed
MAX_SECONDS = 600  # for one reply
ATTEMPTS = 5
FIRST_WAIT = 0.5  # seconds, doubled with each attempt
LONGEST_WAIT = 60  # seconds for one request in all; asked to wait longer, the job makes way for the others
_MAX_REDIRECTS = 5
_TRANSIENT_STATUSES = (408, 500, 502, 503, 504)
_CONNECT_SECONDS = 10
_SILENT_SECONDS = 130  # Bugzilla gives up on a query after 120 s
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*+<(?:!doctype html|html|head|body|form|!--)", re.IGNORECASE)

Query = dict[str, str | int | tuple[str, ...]]


class Web:
    """Requests to the service at `home`. Proxies and SSL_CERT_FILE come from the environment.

    With `timeout`, each reply must arrive within that many seconds. With `deadline`, a moment of
    `time.monotonic`, all must have arrived by then. With either, a request is tried twice at most.
    With `confined_to`, only the addresses that it accepts are asked, and each of them gets the token.
    """

    def __init__(
        self,
        home: str,
        authorization: str = "",
        *,
        timeout: float | None = None,
        deadline: float = math.inf,
        most_bytes: int | None = None,
        confined_to: Callable[[httpx.URL], bool] | None = None,
    ) -> None:
        self._timeout = timeout
        self._deadline = deadline
        self._most_bytes = MAX_BYTES if most_bytes is None else most_bytes
        self._confined_to = confined_to
        self._home = _origin(_parse(home))
        self._authorization = authorization
        self._headers = {"User-Agent": f"knownbug/{version('knownbug')}", "Accept-Encoding": "gzip"}
        try:
            self._client = httpx.Client(verify=tls_context())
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
        headers = {"Accept": accept}
        if validator:
            name, _, value = validator.partition(": ")
            headers[name] = value
        address = _parse(url).copy_merge_params(query) if query else _parse(url)
        unchanged = (httpx.codes.NOT_MODIFIED,) if validator else ()
        return self.request(str(address), headers, allow=(*allow, *unchanged))

    def request(
        self, url: str, headers: Mapping[str, str], body: bytes | None = None, *, allow: Collection[int] = ()
    ) -> HttpReply:
        """As `get`, with the caller's own headers. A `body` is posted, and must be safe to send again."""
        reply = self._retrying(_parse(url), {**self._headers, **headers}, body)
        if reply.ok and _WEB_PAGE.match(reply.body):
            raise RefusedError(
                f"{reply.url} answered with a web page, perhaps a login page, instead of data.", reply.status
            )
        if not (reply.ok or reply.status in allow):
            raise RefusedError(complaint(reply), reply.status)
        return reply

    def download(self, url: str) -> HttpReply:
        """The final reply, whatever it holds. Only a fault that outlasts the retries raises."""
        return self._retrying(_parse(url), self._headers, None)

    def post(self, url: str, document: object, headers: Mapping[str, str]) -> HttpReply:
        """Sends JSON once, and returns the reply whatever its status. No redirect is followed."""
        headers = {**self._headers, "Content-Type": "application/json", **headers}
        return self._send(_parse(url), headers, json.dumps(document).encode())

    def _retrying(self, address: httpx.URL, headers: dict[str, str], content: bytes | None) -> HttpReply:
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(UnavailableError),
            stop=self._gives_up,
            wait=_wait,
            reraise=True,
        )
        return retrying(self._follow, address, headers, content)

    def _gives_up(self, state: tenacity.RetryCallState) -> bool:
        is_hurried = self._timeout or self._deadline < math.inf
        attempts, longest = (2, FIRST_WAIT) if is_hurried else (ATTEMPTS, LONGEST_WAIT)
        return state.attempt_number >= attempts or state.idle_for + state.upcoming_sleep > longest

    def _follow(self, address: httpx.URL, headers: dict[str, str], content: bytes | None) -> HttpReply:
        """Follows redirects by hand, to decide anew at each hop whether the token may go there."""
        for _ in range(_MAX_REDIRECTS + 1):
            reply = self._send(address, headers, content)
            if _is_rate_limit(reply):
                raise RateLimitedError(complaint(reply), _retry_time(reply.headers))
            if reply.status in _TRANSIENT_STATUSES:
                raise UnavailableError(complaint(reply), _retry_time(reply.headers))
            if reply.unchanged or not httpx.codes.is_redirect(reply.status):
                return reply
            target = _parse(reply.headers.get("Location", ""), address)
            if target.scheme not in ("https", address.scheme):
                raise RefusedError(f"{reply.url} redirects to {_shown(target)}, which is less secure.")
            address = target
        raise RefusedError(f"{_shown(address)} redirects more than {_MAX_REDIRECTS} times.")

    def _send(self, address: httpx.URL, headers: dict[str, str], content: bytes | None) -> HttpReply:
        url = _shown(address)
        if self._confined_to and not self._confined_to(address):
            raise ForeignAddressError(f"{url} is not one of the service's own addresses.")
        if self._authorization and (self._confined_to or _origin(address) == self._home):
            headers = headers | {"Authorization": self._authorization}
        seconds = min(self._deadline - time.monotonic(), self._timeout or MAX_SECONDS)
        if seconds <= 0:
            raise TimedOutError(f"No time is left to read {url}.")
        silence = seconds if self._timeout or self._deadline < math.inf else _SILENT_SECONDS
        limits = httpx.Timeout(silence, connect=min(silence, _CONNECT_SECONDS))
        # A request that the client did not build carries no cookies, which would ignore the port.
        request = httpx.Request(
            "GET" if content is None else "POST",
            address,
            headers=headers,
            content=content,
            extensions={"timeout": limits.as_dict()},
        )
        try:
            response = self._client.send(request, stream=True)
            try:
                body = self._read(response, url)
            finally:
                response.close()
        except httpx.TimeoutException as fault:
            raise TimedOutError(f"{url} cannot be read: it timed out.") from fault
        except httpx.HTTPError as fault:
            if "CERTIFICATE_VERIFY_FAILED" in str(fault):
                advice = (
                    "If a private authority signed it, set SSL_CERT_FILE to that authority's certificate."
                )
                raise ServiceError(f"The certificate of {address.host} is not trusted. {advice}") from fault
            raise UnavailableError(f"{url} cannot be read: {str(fault) or type(fault).__name__}.") from fault
        if self._authorization and response.is_error:  # its words are logged, and may quote the token
            body = body.replace(self._authorization.partition(" ")[2].encode(), MASK.encode())
        following = response.links.get("next", {}).get("url")
        next_page = str(_parse(following, address)) if following else None
        return HttpReply(url, response.status_code, response.headers, body, next_page)

    def _read(self, response: httpx.Response, url: str) -> bytes:
        limit = f"{self._most_bytes // 2**20} MB"
        too_large = TooLargeError(f"{url} is larger than {limit}, the limit for a download.")
        declared = response.headers.get("Content-Length", "")
        if declared.isdecimal() and int(declared) > self._most_bytes:
            raise too_large
        if "," in response.headers.get("Content-Encoding", ""):
            # One chunk of such a reply can fill the memory before it is counted.
            raise ServiceError(f"{url} is compressed more than once.")
        started, seconds = time.monotonic(), self._timeout or MAX_SECONDS
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > self._most_bytes:
                raise too_large
            if time.monotonic() > self._deadline:
                raise TimedOutError(f"{url} did not arrive in time.")
            if time.monotonic() > started + seconds:
                raise ServiceError(f"{url} took more than {seconds:g} seconds to arrive.")
        return bytes(body)


def tls_context() -> ssl.SSLContext:
    """Trusts the system's authorities, the public ones, and those in SSL_CERT_FILE."""
    return _authorities(os.environ.get("SSL_CERT_FILE", ""))


@cache
def _authorities(private: str) -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    try:
        if private:
            context.load_verify_locations(private)
    except OSError as fault:
        raise KnownbugError(f"SSL_CERT_FILE names {private}, which is not a readable PEM file.") from fault
    return context


def _is_rate_limit(reply: HttpReply) -> bool:
    if reply.status == httpx.codes.FORBIDDEN:  # GitHub's API
        return _retry_time(reply.headers) is not None or b"rate limit" in reply.body[:500].lower()
    return reply.status == httpx.codes.TOO_MANY_REQUESTS


def _retry_time(headers: Mapping[str, str]) -> datetime | None:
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


def authorization(variable: str, email: str = "") -> str:
    """The Authorization header for the token in an environment variable. Empty if none is named."""
    if not variable:
        return ""
    value = os.environ.get(variable, "").strip()
    if not value:
        raise KnownbugError(f"{variable} is not set. Set it to the service's token.")
    if not (value.isascii() and value.isprintable()):
        raise KnownbugError(f"{variable} holds characters that no token has. Copy the token again.")
    return "Basic " + b64encode(f"{email}:{value}".encode()).decode() if email else f"Bearer {value}"
