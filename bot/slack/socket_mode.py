"""Feeds the Bolt app from a Socket Mode connection, and keeps one open.

The SDK's clients are not used. The built-in one recurses for each kilobyte of a burst, the one on
websocket-client never notices a dead peer, and in both a command queues behind every waiting event.
"""

import json
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec
from slack_bolt import App, BoltRequest
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from bot.slack.client import socket_url
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)

T = TypeVar("T")

_LARGEST_FRAME = 32 * 2**20
_POLL_SECONDS = 0.2
_OVERLAP_SECONDS = 10  # for which a connection that Slack is retiring is still read
_LONGEST_WAIT_SECONDS = 30


class _Frame(msgspec.Struct):
    type: str = ""
    envelope_id: str | None = None
    payload: dict[str, object] = {}
    reason: str | None = None  # of a `disconnect`


class RoundRobin(Generic[T]):
    """A thread-safe queue in which channels take turns, and each channel's items keep their order."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._channels: dict[str, deque[T]] = {}  # in the order of their turns

    def put(self, channel: str, item: T) -> None:
        with self._lock:
            self._channels.setdefault(channel, deque()).append(item)

    def take(self) -> T:
        """Removes and returns the next item. The queue must not be empty."""
        with self._lock:
            channel = next(iter(self._channels))
            items = self._channels.pop(channel)
            if len(items) > 1:
                self._channels[channel] = items
            return items.popleft()


class SocketMode:
    def __init__(self, app: App, on_connect: Callable[[], None]) -> None:
        self._on_connect = on_connect
        self._app = app
        self._events = ThreadPoolExecutor(1)  # one thread, so that a channel's messages are recorded in order
        self._unrecorded = RoundRobin[tuple[ClientConnection, _Frame]]()
        self._others = ThreadPoolExecutor(8)
        self._stopping = threading.Event()
        self._retired = threading.Event()  # the newest connection has ended, or is about to
        self._retired.set()

    def is_connected(self) -> bool:
        return not self._retired.is_set()

    def start(self) -> None:
        """Connects in the background. Raises if Slack rejects the app token; later failures are retried."""
        threading.Thread(
            target=self._stay_connected, args=(socket_url(self._app.client),), daemon=True
        ).start()

    def stop(self) -> None:
        """Stops taking requests. What is not recorded goes unacknowledged, and Slack sends it again."""
        self._stopping.set()
        self._events.shutdown(cancel_futures=True)
        self._others.shutdown()

    def _stay_connected(self, url: str) -> None:
        delay = 0.0
        while not self._stopping.wait(delay):
            opened, retired = time.monotonic(), threading.Event()
            threading.Thread(target=self._use_connection, args=(url, retired), daemon=True).start()
            retired.wait()
            url = ""  # each is good for one connection
            has_lasted = time.monotonic() - opened > _LONGEST_WAIT_SECONDS
            delay = 0 if has_lasted else min(delay * 2 or _POLL_SECONDS, _LONGEST_WAIT_SECONDS)

    def _use_connection(self, url: str, retired: threading.Event) -> None:
        try:
            with connect(
                url or socket_url(self._app.client), max_size=_LARGEST_FRAME, close_timeout=1
            ) as socket:
                self._on_connect()
                self._retired = retired
                log.info("connected to Slack")
                self._read(socket, retired)
        except (KnownbugError, OSError, WebSocketException) as fault:
            log.warning("no connection to Slack error=%r", str(fault))
        finally:
            retired.set()

    def _read(self, socket: ClientConnection, retired: threading.Event) -> None:
        deadline = float("inf")
        while time.monotonic() < deadline:
            try:
                # Not msgspec's parser, which refuses the half of an emoji that a cut text can end in.
                frame = msgspec.convert(json.loads(socket.recv(_POLL_SECONDS)), _Frame)
            except TimeoutError:
                continue
            except (ValueError, msgspec.ValidationError) as fault:
                log.warning("unreadable frame error=%r", str(fault))
                continue
            if frame.type == "disconnect":
                log.info("reconnecting reason=%s", frame.reason)
                deadline = time.monotonic() + _OVERLAP_SECONDS
                retired.set()
            elif frame.envelope_id:
                with suppress(RuntimeError):  # the pools have been shut down
                    self._submit(socket, frame)

    def _submit(self, socket: ClientConnection, frame: _Frame) -> None:
        event = frame.payload.get("event")
        if isinstance(event, dict):
            self._unrecorded.put(str(event.get("channel")), (socket, frame))
            self._events.submit(lambda: self._dispatch(*self._unrecorded.take()))
        else:
            self._others.submit(self._dispatch, socket, frame)

    def _dispatch(self, socket: ClientConnection, frame: _Frame) -> None:
        response = self._app.dispatch(BoltRequest(mode="socket_mode", body=frame.payload))
        if response.status == 200:
            payload = {"payload": json.loads(response.body)} if response.body else {}
            with suppress(ConnectionClosed):
                socket.send(json.dumps({"envelope_id": frame.envelope_id} | payload))
