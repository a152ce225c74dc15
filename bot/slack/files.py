"""Downloads a message's files. The bot's token goes to Slack's own hosts and nowhere else."""

import time
from collections.abc import Iterable
from functools import partial

import httpx
from slack_sdk import WebClient

from bot.slack.client import CALL_FAULTS, error_code
from bot.state.inbox import Attachment
from knowledge.ask.input import LARGEST_QUESTION
from knowledge.formats import screenshots
from knowledge.model.errors import KnownbugError
from knowledge.web.client import Web
from knowledge.web.replies import ForeignAddressError, ServiceError, TimedOutError, TooLargeError

_SLACK_DOMAINS = (".slack.com", ".slack-gov.com")
_ALL_FILES_SECONDS = 30  # of one message, retries included; other messages with files wait meanwhile
_UNREAD = "I could not read an attached file."
_TOO_SLOW = "Slack took too long to send it."
_TOO_LARGE = "It is over the limit of 10 MB. Send the part around the error, or use `knownbug scan`."
_FAULTS: dict[type[ServiceError], str] = {
    ForeignAddressError: "It is not kept on Slack's servers.",
    TimedOutError: _TOO_SLOW,
    TooLargeError: _TOO_LARGE,
}

Download = tuple[str, bytes]  # a file's name and content


def download_files(client: WebClient, files: Iterable[Attachment]) -> tuple[list[Download], str]:
    """The files that fit in the size limit together, and a sentence on why one is missing, if one is."""
    downloads, problem, room = [], "", LARGEST_QUESTION
    deadline = time.monotonic() + _ALL_FILES_SECONDS
    for file in files:
        try:
            data = _content(client, file, room, deadline)
            downloads.append((file.name or "file", data))
            room -= len(data)
        except KnownbugError as fault:
            problem = f"{_UNREAD} {fault}"
    return downloads, problem


def is_slack(url: httpx.URL, api_url: str) -> bool:
    """Whether an address is on one of Slack's domains, or on the very server that SLACK_API_URL names."""
    api = httpx.URL(api_url)
    on_api_server = (url.scheme, url.host, url.port) == (api.scheme, api.host, api.port)
    return on_api_server or (url.scheme == "https" and f".{url.host}".endswith(_SLACK_DOMAINS))


def _content(client: WebClient, file: Attachment, room: int, deadline: float) -> bytes:
    if time.monotonic() > deadline:
        raise KnownbugError(_TOO_SLOW)
    if file.pixels and not screenshots.is_within_limits(file.size, file.pixels):
        raise KnownbugError(f"It was not downloaded, as {screenshots.TOO_LARGE}.")
    try:
        url = file.url or client.files_info(file=file.id)["file"].get("url_private", "")
    except CALL_FAULTS as fault:
        raise KnownbugError(f"Slack did not send it ({error_code(fault).splitlines()[0]}).") from fault
    token, is_slacks = f"Bearer {client.token}", partial(is_slack, api_url=client.base_url)
    try:
        with Web(client.base_url, token, deadline=deadline, most_bytes=room, confined_to=is_slacks) as web:
            reply = web.download(url)
    except ServiceError as fault:
        raise KnownbugError(_FAULTS.get(type(fault), "Slack did not send it. Try again.")) from fault
    if not reply.ok:
        raise KnownbugError(f"Slack did not send it (HTTP {reply.status}).")
    if reply.headers.get("content-type", "").startswith("text/html"):
        raise KnownbugError("Slack sent its sign-in page instead. The app needs the scope `files:read`.")
    return reply.body
