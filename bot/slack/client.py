"""Slack's credentials and Web API client, and what to do when Slack rejects them."""

import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass
from http.client import HTTPException
from urllib.parse import urlsplit
from urllib.request import BaseHandler, HTTPSHandler, Request, build_opener, install_opener

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.http_retry.builtin_handlers import RateLimitErrorRetryHandler, ServerErrorRetryHandler
from slack_sdk.webhook import WebhookClient

from knowledge.model.errors import KnownbugError
from knowledge.web.client import tls_context

log = logging.getLogger(__name__)

# The bot scopes that the manifest asks for, and what needs each.
SCOPES = {
    "app_mentions:read": "answering mentions",
    "channels:history": "reading pastes in public channels",
    "channels:read": "telling whether a public channel is shared with outsiders, and catching up on it",
    "chat:write": "posting",
    "commands": "/bug and the shortcuts",
    "files:read": "reading snippets and log files",
    "groups:history": "reading pastes in private channels",
    "groups:read": "telling whether a private channel is shared with outsiders, and catching up on it",
    "im:history": "answering direct messages",
    "im:read": "telling who reads a direct message, and catching up on it",
    "mpim:history": "reading pastes in group messages",
    "mpim:read": "telling whether a group message includes outsiders, and catching up on it",
    "users:read": "telling members from guests; until then nobody sees the team's knowledge or can change it",
}

# What a call can raise: a refusal, or any failure on the way to Slack and back.
CALL_FAULTS = (SlackClientError, OSError, HTTPException)
TOKEN_ERRORS = frozenset({"account_inactive", "invalid_auth", "not_authed", "token_expired", "token_revoked"})
_TRANSIENT_ERRORS = frozenset({"fatal_error", "internal_error", "request_timeout", "service_unavailable"})
_RATE_ERRORS = frozenset({"ratelimited", "rate_limited"})

_WHERE = {
    "SLACK_BOT_TOKEN": "OAuth & Permissions > Bot User OAuth Token (xoxb-...)",
    "SLACK_APP_TOKEN": "Basic Information > App-Level Tokens (xapp-..., with the scope connections:write)",
    "SLACK_SIGNING_SECRET": "Basic Information > Signing Secret",
}
_APPS = "https://api.slack.com/apps"
_TIMEOUT_SECONDS = 15


@dataclass(frozen=True, slots=True)
class Identity:
    """The bot's identity, from `auth.test`."""

    user_id: str
    bot_id: str
    team: str
    url: str  # of the workspace
    missing_scopes: tuple[str, ...]  # empty, too, if Slack does not tell
    team_id: str
    enterprise_id: str  # empty outside Enterprise Grid


class _TokenGuard(BaseHandler):
    """Keeps the token from following a redirect, which urllib would allow to any host."""

    def http_request(self, request: Request) -> Request:
        if authorization := request.headers.pop("Authorization", None):
            request.add_unredirected_header("Authorization", authorization)
        return request

    https_request = http_request


def setting(name: str) -> str:
    """A credential from the environment; empty if it is not set."""
    value = os.environ.get(name, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise KnownbugError(f"{name} holds characters that no token has. {_advice(name)}")
    return value


def web_client() -> WebClient:
    """The bot's client. It never resends by itself, because a resent post can appear twice."""
    token = setting("SLACK_BOT_TOKEN")
    if not token:
        raise KnownbugError(f"SLACK_BOT_TOKEN is not set. {_advice('SLACK_BOT_TOKEN')}")
    url = os.environ.get("SLACK_API_URL", "").strip() or WebClient.BASE_URL
    if not url.startswith(("https://", "http://")):
        raise KnownbugError(f"SLACK_API_URL must be an address such as {WebClient.BASE_URL}")
    install_opener(build_opener(HTTPSHandler(context=tls_context()), _TokenGuard))  # the SDK calls urlopen
    client = WebClient(token=token, base_url=url, timeout=_TIMEOUT_SECONDS, retry_handlers=[])
    client.proxy = None  # the SDK's own choice ignores NO_PROXY; left to itself, urllib honours it
    return client


def respond(client: WebClient, url: str, body: Mapping[str, object]) -> bool:
    """Posts to a response URL, which works even in a channel that the bot is not in. False if it fails."""
    retries = [RateLimitErrorRetryHandler(max_retry_count=2), ServerErrorRetryHandler(max_retry_count=2)]
    hook = WebhookClient(url, timeout=client.timeout, retry_handlers=retries)
    hook.proxy = client.proxy
    fields = {name: value for name, value in body.items() if value is not None}
    try:
        return hook.send_dict({"unfurl_links": False, "unfurl_media": False, **fields}).status_code == 200
    except CALL_FAULTS as fault:
        log.warning("cannot respond error=%r", error_code(fault))
        return False


def require_transport() -> None:
    """Raises unless the environment gives a way to receive from Slack."""
    if not setting("SLACK_APP_TOKEN") and not setting("SLACK_SIGNING_SECRET"):
        raise KnownbugError(
            f"SLACK_APP_TOKEN is not set. {_advice('SLACK_APP_TOKEN')}\n"
            f"For HTTP mode, set SLACK_SIGNING_SECRET instead: {_WHERE['SLACK_SIGNING_SECRET']}."
        )


def identify(client: WebClient) -> Identity:
    """Checks the bot token."""
    try:
        found = client.auth_test()
    except CALL_FAULTS as fault:
        raise _explained(fault, client, "SLACK_BOT_TOKEN") from fault
    if (client.token or "").startswith(("xapp-", "xoxp-")):
        raise KnownbugError(f"SLACK_BOT_TOKEN is not a bot token. {_advice('SLACK_BOT_TOKEN')}")
    granted = header(found.headers, "x-oauth-scopes").replace(",", " ").split()
    missing = tuple(scope for scope in SCOPES if granted and scope not in granted)
    return Identity(
        found.get("user_id", ""),
        found.get("bot_id", ""),
        found.get("team", ""),
        found.get("url", ""),
        missing,
        found.get("team_id", ""),
        found.get("enterprise_id") or "",
    )


def socket_url(client: WebClient) -> str:
    """Checks the app token, and gives the address for one Socket Mode connection."""
    try:
        return str(client.apps_connections_open(app_token=setting("SLACK_APP_TOKEN"))["url"])
    except CALL_FAULTS as fault:
        raise _explained(fault, client, "SLACK_APP_TOKEN") from fault


def error_code(fault: Exception) -> str:
    """Slack's name for a refusal, or a few words on any other failure."""
    if not isinstance(fault, SlackApiError):
        return f"{type(fault).__name__}: {fault}"
    status = fault.response.status_code
    return str(fault.response.get("error")) if status == 200 else f"HTTP {status}"


def is_rate_limit(fault: SlackApiError) -> bool:
    return bool(fault.response.status_code == 429 or fault.response.get("error") in _RATE_ERRORS)


def is_permanent(fault: Exception) -> bool:
    """Whether retrying is useless. Slack's refusals have an error name; a proxy's error page may pass."""
    if not isinstance(fault, SlackApiError):
        return False
    error = str(fault.response.get("error"))
    named = error.isidentifier() and error not in _TRANSIENT_ERRORS | TOKEN_ERRORS
    return named and fault.response.status_code < 500 and not is_rate_limit(fault)


def retry_after(fault: SlackApiError) -> float:
    try:
        return max(float(header(fault.response.headers, "retry-after")), 0.1)
    except ValueError:
        return 1


def header(headers: dict[str, str], name: str) -> str:
    return next((value for key, value in headers.items() if key.lower() == name), "")


def _explained(fault: Exception, client: WebClient, variable: str) -> KnownbugError:
    if isinstance(fault, SlackApiError) and fault.response.status_code in (200, 401, 403):
        return KnownbugError(f"Slack rejected {variable} ({error_code(fault)}). {_advice(variable)}")
    host = urlsplit(client.base_url).hostname
    return KnownbugError(
        f"Slack cannot be reached at {host} ({error_code(fault)}). "
        "Check the network, HTTPS_PROXY and SLACK_API_URL."
    )


def _advice(variable: str) -> str:
    return f"Get it from your app's page at {_APPS}: {_WHERE[variable]}."
