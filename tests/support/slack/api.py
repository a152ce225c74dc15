"""A loopback stand-in for Slack's Web API, files and response URLs, built from Slack's documentation."""

import itertools
import json
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self, TypeVar
from urllib.parse import parse_qsl

from bot.slack.client import SCOPES
from tests.support.slack.limits import Json, RefusalError, check_message, check_view

BOT_TOKEN, APP_TOKEN = "xoxb-stand-in", "xapp-stand-in"
BOT_USER, BOT_ID, TEAM = "UBOT", "BBOT", "T1"
OTHER_TEAM = "T2"
GUEST, OUTSIDER = "UGUEST", "UOUTSIDER"
SHARED = {"is_shared": True, "is_ext_shared": True}  # a Slack Connect channel
T = TypeVar("T")

_real_time = time.time  # a test may set the bot's clock wrong, but not Slack's
_READ_SCOPES = {"C": "channels:read", "G": "groups:read", "D": "im:read"}


def eventually(look: Callable[[], T], seconds: float = 60) -> T:
    """The first true result of `look`."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


@dataclass
class Fault:
    """What one call meets instead of its normal response."""

    error: str = "internal_error"
    status: int = 200  # 0 drops the connection without a response
    headers: dict[str, str] = field(default_factory=dict)
    takes_effect: bool = False  # the call is carried out all the same
    meanwhile: Callable[[], object] = lambda: None  # runs before the response


def lost_response(meanwhile: Callable[[], object] = lambda: None) -> Fault:
    return Fault(status=0, takes_effect=True, meanwhile=meanwhile)


def rate_limit(seconds: int = 1) -> Fault:
    return Fault("ratelimited", 429, {"Retry-After": str(seconds)})


class SlackApi:
    def __init__(self) -> None:
        self.posts: list[Json] = []  # as they stand after updates
        self.ephemerals: list[Json] = []
        self.responses: list[Json] = []  # what came through response URLs
        self.views: list[Json] = []
        self.calls: list[tuple[str, Json]] = []
        self.refusals: list[RefusalError] = []  # of what broke Slack's limits
        self.authorizations: list[str] = []  # every Authorization header seen
        self.messages: list[Json] = []  # by others than the bot
        self.files: dict[str, bytes] = {}
        self.channels: dict[str, Json] = {}  # fields for conversations.info, beyond the defaults
        # The same for users.info.
        self.users: dict[str, Json] = {GUEST: {"is_restricted": True}, OUTSIDER: {"team_id": OTHER_TEAM}}
        self.enterprise_id: str | None = None
        self.faults: dict[str, deque[Fault]] = defaultdict(deque)  # by method or path, each met once
        self.stripped: set[str] = set()  # fields that posts lose
        self.scopes = list(SCOPES)
        self.clock_offset = 0  # seconds, to date messages back
        self.socket_url = ""
        self._counter = itertools.count(1)
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.api = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    @property
    def environment(self) -> dict[str, str]:
        return {"SLACK_API_URL": f"{self.url}/api/", "SLACK_BOT_TOKEN": BOT_TOKEN}

    def fail(self, method: str, *faults: Fault) -> None:
        self.faults[method].extend(faults)

    def new_ts(self) -> str:
        return f"{int(_real_time()) + self.clock_offset}.{next(self._counter):06}"

    def called(self, method: str) -> list[Json]:
        return [arguments for name, arguments in self.calls if name == method]

    def thread(self, ts: str) -> list[Json]:
        return [post for post in self.posts if post.get("thread_ts") == ts]

    def carry_out(self, method: str, arguments: Json, token: str) -> Json:
        try:
            if method.startswith("/respond/"):
                if not arguments.get("delete_original"):
                    check_message(arguments)
                self.responses.append(arguments | {"path": method})
                return {"ok": True}
            if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
                return {"ok": False, "error": "invalid_auth"}
            handler = getattr(self, "_" + method.replace(".", "_").lower(), None)
            return {"ok": True, **handler(arguments)} if handler else {"ok": False, "error": "unknown_method"}
        except RefusalError as refusal:
            if len(refusal.args) > 1:
                self.refusals.append(refusal)
            return {"ok": False, "error": refusal.args[0]}

    def _auth_test(self, _: Json) -> Json:
        return {
            "user_id": BOT_USER,
            "bot_id": BOT_ID,
            "team_id": TEAM,
            "enterprise_id": self.enterprise_id,
            "team": "Example",
            "url": f"{self.url}/",
        }

    def _apps_connections_open(self, _: Json) -> Json:
        return {"url": self.socket_url}

    def _chat_postmessage(self, arguments: Json) -> Json:
        check_message(arguments)
        channel = self.channel(arguments["channel"])
        if channel["is_archived"] or not channel["is_member"]:
            raise RefusalError("is_archived" if channel["is_archived"] else "not_in_channel")
        post = {name: value for name, value in arguments.items() if name not in self.stripped}
        self.posts.append(post := post | {"ts": self.new_ts(), "user": BOT_USER, "bot_id": BOT_ID})
        return {"ts": post["ts"], "channel": post["channel"]}

    def _chat_update(self, arguments: Json) -> Json:
        check_message(arguments, text_limit=4000)
        for post in self.posts:
            if (post["channel"], post["ts"]) == (arguments["channel"], arguments["ts"]):
                post.update(arguments)
                return {"ts": post["ts"]}
        raise RefusalError("message_not_found")

    def _chat_postephemeral(self, arguments: Json) -> Json:
        check_message(arguments)
        self.ephemerals.append(arguments)
        return {"message_ts": self.new_ts()}

    def _conversations_history(self, arguments: Json) -> Json:
        everything = self.messages + self.posts
        latest = {
            m["thread_ts"]: m["ts"] for m in sorted(everything, key=lambda m: m["ts"]) if m.get("thread_ts")
        }
        found = [
            m | ({"thread_ts": m["ts"], "latest_reply": latest[m["ts"]]} if m["ts"] in latest else {})
            for m in everything
            if not m.get("thread_ts")
            and float(arguments.get("oldest", 0)) < float(m["ts"]) < float(arguments.get("latest", "inf"))
        ]
        # With `oldest` alone, the pages begin at the oldest end. Each has its newest message first.
        page = self._page(found, arguments, newest_first="latest" in arguments or "oldest" not in arguments)
        page["messages"].sort(key=lambda message: message["ts"], reverse=True)
        return page

    def _users_conversations(self, arguments: Json) -> Json:
        kinds = {"C": "public_channel", "G": "private_channel", "D": "im"}
        types = arguments["types"].split(",")
        if "im" in types and "im:read" not in self.scopes:
            raise RefusalError("missing_scope")
        names = sorted({message["channel"] for message in self.messages})
        return {"channels": [self.channel(name) for name in names if kinds[name[0]] in types]}

    def _conversations_replies(self, arguments: Json) -> Json:
        found = [m for m in self.messages + self.posts if arguments["ts"] in (m["ts"], m.get("thread_ts"))]
        return self._page(found, arguments, newest_first=False)

    def _page(self, found: list[Json], arguments: Json, newest_first: bool) -> Json:
        found = [message for message in found if message["channel"] == arguments["channel"]]
        found.sort(key=lambda message: message["ts"], reverse=newest_first)
        if arguments.get("include_all_metadata") not in ("1", "true"):
            found = [
                m | {"metadata": {"event_type": m["metadata"]["event_type"]}} if "metadata" in m else m
                for m in found
            ]
        start = int(arguments.get("cursor", 0))
        end = start + min(int(arguments.get("limit", 100)), 15)
        cursor = str(end) if end < len(found) else ""
        return {"messages": found[start:end], "response_metadata": {"next_cursor": cursor}}

    def _conversations_info(self, arguments: Json) -> Json:
        self._require_scope(_READ_SCOPES[arguments["channel"][0]])
        return {"channel": self.channel(arguments["channel"])}

    def channel(self, name: str) -> Json:
        usual = {"id": name, "is_member": True, "is_archived": False, "is_ext_shared": False}
        kind = {"is_im": True, "user": "U1"} if name[0] == "D" else {"is_private": name[0] == "G"}
        return usual | kind | self.channels.get(name, {})

    def _users_info(self, arguments: Json) -> Json:
        self._require_scope("users:read")
        return {"user": self.user(arguments["user"])}

    def user(self, name: str) -> Json:
        usual = {"id": name, "team_id": TEAM, "tz": "UTC", "is_restricted": False}
        return usual | self.users.get(name, {})

    def _require_scope(self, scope: str) -> None:
        if scope not in self.scopes:
            raise RefusalError("missing_scope")

    def _files_info(self, arguments: Json) -> Json:
        return {"file": self.file(arguments["file"])}

    def file(self, name: str) -> Json:
        """One of `files`, as a message describes it."""
        url, size = f"{self.url}/files/{name}", len(self.files[name])
        return {"id": name, "name": name, "mimetype": "text/plain", "size": size, "url_private": url}

    def _views_open(self, arguments: Json) -> Json:
        check_view(arguments["view"])
        self.views.append(arguments["view"])
        return {"view": {"id": f"V{len(self.views)}"}}

    _views_update = _views_publish = _views_open


class _Server(ThreadingHTTPServer):
    api: SlackApi
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_POST(self) -> None:
        api, method = self.server.api, self.path.removeprefix("/api/").partition("?")[0]
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            return  # the caller was killed
        is_json = "json" in self.headers.get("Content-Type", "")
        arguments = json.loads(body) if is_json and body else dict(parse_qsl(body.decode()))
        api.calls.append((method, arguments))
        token = self._token()
        if not self._met_fault(method, lambda: api.carry_out(method, arguments, token)):
            result = api.carry_out(method, arguments, token)
            self._send(200, json.dumps(result).encode(), {"X-OAuth-Scopes": ",".join(api.scopes)})

    def do_GET(self) -> None:
        token, content = self._token(), self.server.api.files.get(self.path.removeprefix("/files/"))
        if self._met_fault(self.path, lambda: None):
            return
        if token == BOT_TOKEN and content is not None and "files:read" in self.server.api.scopes:
            self._send(200, content, {"Content-Type": "text/plain"})
        else:
            self._send(200, b"<!DOCTYPE html><html>Sign in to Slack</html>", {"Content-Type": "text/html"})

    def _token(self) -> str:
        if authorization := self.headers.get("Authorization", ""):
            self.server.api.authorizations.append(authorization)
        return authorization.removeprefix("Bearer ")

    def _met_fault(self, name: str, effect: Callable[[], object]) -> bool:
        if not self.server.api.faults[name]:
            return False
        fault = self.server.api.faults[name].popleft()
        if fault.takes_effect:
            effect()
        fault.meanwhile()
        if fault.status:
            self._send(fault.status, json.dumps({"ok": False, "error": fault.error}).encode(), fault.headers)
        return True

    def _send(self, status: int, body: bytes, headers: dict[str, str]) -> None:
        with suppress(ConnectionError):
            self.send_response(status)
            usual = {"Content-Type": "application/json", "Content-Length": str(len(body))}
            for name, value in (usual | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def date_time_string(self, timestamp: float | None = None) -> str:
        return super().date_time_string(_real_time())

    def log_message(self, *_: object) -> None:
        pass
