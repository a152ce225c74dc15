"""The HTTP endpoints, served by waitress: `/healthz`, `/metrics`, and in HTTP mode `/slack/events`."""

import json
import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIEnvironment

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from slack_bolt import App
from slack_bolt.adapter.wsgi import SlackRequestHandler
from waitress.server import TcpWSGIServer

from bot.serve.health import Monitor
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)

_LARGEST_REQUEST = 16 * 2**20
# An event holds its thread until it is on disk. Even in a burst, a command must find one free.
_THREADS_FOR_SLACK = 256


class Endpoints:
    """The WSGI application. Without a Bolt app, it takes nothing from Slack."""

    def __init__(self, monitor: Monitor, registry: CollectorRegistry, app: App | None) -> None:
        self._monitor = monitor
        self._registry = registry
        self.slack = SlackRequestHandler(app) if app else None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def respond(status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> list[bytes]:
            start_response(f"{status.value} {status.phrase}", [("Content-Type", kind)])
            return [body or status.phrase.encode()]

        match environ["PATH_INFO"]:
            case "/healthz":
                health = self._monitor.health()
                status = HTTPStatus.OK if health.slack_connected else HTTPStatus.SERVICE_UNAVAILABLE
                return respond(status, json.dumps(health.report()).encode(), "application/json")
            case "/metrics":
                return respond(HTTPStatus.OK, generate_latest(self._registry), CONTENT_TYPE_LATEST)
            case "/slack/events" if self.slack:
                if not environ.get("HTTP_X_SLACK_REQUEST_TIMESTAMP", "").isdecimal():
                    return respond(HTTPStatus.UNAUTHORIZED)
                try:
                    return self.slack(environ, start_response)
                except (ValueError, AttributeError, RecursionError):  # Bolt parses before it verifies
                    return respond(HTTPStatus.BAD_REQUEST)
        return respond(HTTPStatus.NOT_FOUND)


@contextmanager
def serving(endpoints: Endpoints, port: int) -> Iterator[None]:
    try:
        server = TcpWSGIServer(
            endpoints,
            listen=f"0.0.0.0:{port}",
            threads=_THREADS_FOR_SLACK if endpoints.slack else 2,
            connection_limit=2 * _THREADS_FOR_SLACK,
            max_request_body_size=_LARGEST_REQUEST,
            inbuf_overflow=_LARGEST_REQUEST,  # a body that is not yet redacted must not spill to disk
            asyncore_use_poll=True,
        )
    except OSError as fault:
        raise KnownbugError(
            f"Cannot listen on port {port}: {fault.strerror}. Set PORT to another."
        ) from fault
    threading.Thread(target=server.run, daemon=True).start()
    log.info("listening port=%s", server.getsockname()[1])
    try:
        yield
    finally:
        server.task_dispatcher.shutdown()
