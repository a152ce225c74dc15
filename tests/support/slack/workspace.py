"""The stand-in's other half: people who write and press things, and a real WebSocket to deliver that."""

import itertools
import json
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self
from unittest.mock import patch

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import ServerConnection, serve

from tests.support.slack import payloads
from tests.support.slack.api import APP_TOKEN, BOT_USER, SlackApi, eventually
from tests.support.slack.limits import Json, parts


class People(SlackApi):
    """A subclass says how payloads reach the bot."""

    def deliver(self, payload: Json) -> None:
        raise NotImplementedError

    @contextmanager
    def unheard(self) -> Iterator[None]:
        """What is said meanwhile is in the history, but its events are never delivered."""
        with patch.object(self, "deliver"):
            yield

    def say(self, text: str, channel: str = "C1", user: str | None = "U1", **fields: object) -> Json:
        message = payloads.message(payloads.typed(text), self.new_ts(), channel, user, **fields)
        self.messages.append(message)
        self._announce(message)
        return message

    def mention(self, text: str, channel: str = "C1", user: str = "U1", **fields: object) -> Json:
        """Slack tells of a mention twice."""
        said = f"<@{BOT_USER}> {payloads.typed(text)}".strip()
        message = payloads.message(said, self.new_ts(), channel, user, **fields)
        self.messages.append(message)
        for event in (payloads.mention(message), message):
            self._announce(event)
        return message

    def edit(self, message: Json, text: str) -> Json:
        ts = self.new_ts()
        edited = message | {"text": payloads.typed(text), "edited": {"user": message["user"], "ts": ts}}
        self._announce(payloads.change(message, edited, ts))
        return edited

    def command(self, text: str, channel: str = "C1", user: str = "U1") -> Json:
        url = self.response_url()
        return self._response_to(payloads.command(payloads.typed(text), channel, user, url))

    def press(self, label: str, under: Json, channel: str = "C1", user: str = "U1") -> None:
        payload = payloads.press(buttons(under)[label], under, channel, user, self.response_url())
        payload["user"]["team_id"] = self.user(user)["team_id"]
        self.deliver(payload)

    def shortcut(self, callback_id: str, on: Json, user: str = "U1") -> None:
        self.deliver(payloads.shortcut(callback_id, on, user, self.response_url()))

    def response_url(self) -> str:
        return f"{self.url}/respond/{self.new_ts()}"

    def _announce(self, event: Json) -> None:
        """Only in a shared channel does an event name the poster's team."""
        is_shared = self.channel(event["channel"])["is_ext_shared"]
        if is_shared and "user" in event:
            event = event | {"user_team": self.user(event["user"])["team_id"]}
        self.deliver(payloads.event(event, is_shared))

    def _response_to(self, payload: Json) -> Json:
        self.deliver(payload)
        return eventually(lambda: [r for r in self.responses if payload["response_url"].endswith(r["path"])])[
            0
        ]


def buttons(message: Json) -> dict[str, Json]:
    return {part["text"]["text"]: part for part in parts(message["blocks"]) if part.get("type") == "button"}


class Workspace(People):
    """Socket Mode. What was not acknowledged is sent again on the next connection, as a retry."""

    def __init__(self) -> None:
        super().__init__()
        self.unacknowledged: dict[str, Json] = {}
        self.connections = 0
        self._connection: ServerConnection | None = None
        self._lock = threading.Lock()
        self._envelopes = itertools.count()
        quiet = logging.Logger("stand-in", logging.CRITICAL)
        self._sockets = serve(self._attend, "127.0.0.1", 0, logger=quiet, close_timeout=0.1)
        self.socket_url = f"ws://127.0.0.1:{self._sockets.socket.getsockname()[1]}/link"

    def __enter__(self) -> Self:
        threading.Thread(target=self._sockets.serve_forever, daemon=True).start()
        return super().__enter__()

    def __exit__(self, *_: object) -> None:
        self._sockets.shutdown()
        super().__exit__()

    @property
    def environment(self) -> dict[str, str]:
        return super().environment | {"SLACK_APP_TOKEN": APP_TOKEN}

    def deliver(self, payload: Json) -> None:
        kind = (
            "events_api"
            if "event" in payload
            else "slash_commands"
            if "command" in payload
            else "interactive"
        )
        name = f"envelope-{next(self._envelopes)}"
        envelope = {"type": kind, "envelope_id": name, "payload": payload, "retry_attempt": 0}
        with self._lock:
            self.unacknowledged[name] = envelope
        self.send(envelope)

    def send(self, frame: Json) -> None:
        with suppress(ConnectionClosed):
            if self._connection:
                self._connection.send(json.dumps(frame))

    def drop_connection(self) -> None:
        """As a network does, without a closing handshake."""
        assert self._connection
        self._connection.socket.shutdown(socket.SHUT_RDWR)

    def _attend(self, connection: ServerConnection) -> None:
        with self._lock:
            self._connection, missed = connection, list(self.unacknowledged.values())
        self.send({"type": "hello"})
        self.connections += 1
        threading.Thread(target=lambda: [self.send(old | {"retry_attempt": 1}) for old in missed]).start()
        with suppress(ConnectionClosed):
            for frame in connection:
                with self._lock:
                    self.unacknowledged.pop(json.loads(frame)["envelope_id"], None)
