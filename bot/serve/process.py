"""Starts the parts of the bot in order, waits for a signal, and stops them in reverse."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from filelock import FileLock, Timeout
from prometheus_client import ProcessCollector

from bot import config
from bot.jobs import scheduler
from bot.serve.health import Monitor, accepts_token
from bot.serve.logs import configure_logging
from bot.serve.loop import Loop, stop_all
from bot.serve.web import Endpoints, serving
from bot.settings import database_path, open_library, rebuilding_in_background
from bot.slack.app import create_app, resume_interactions
from bot.slack.catch_up import CatchUp
from bot.slack.client import SCOPES, identify, require_transport, setting, web_client
from bot.slack.context import Bot
from bot.slack.sender import Sender
from bot.slack.socket_mode import SocketMode
from bot.slack.worker import Cleaner, Worker, WorkQueue
from knowledge.library import Library
from knowledge.model.errors import KnownbugError

log = logging.getLogger(__name__)

_DEFAULT_PORT = 3000
_SLOW_WORKERS = 4
_ROOM_CHECK_SECONDS = 5


def serve() -> None:
    if _run():
        log.info("restarting, since the disk has room again")
        os.execv(sys.executable, sys.orig_argv)  # connections opened on a full disk stay read-only


def _run() -> bool:
    """Serves until a signal. Returns True if it ended earlier, to be started again."""
    client = web_client()
    require_transport()
    settings, port = config.load(), _port()
    configure_logging()
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    with _only_server(), open_library(verify=True, rebuild=False) as library, ExitStack() as running:
        running.enter_context(rebuilding_in_background())
        bot = Bot(settings, client, identify(client))
        for scope in bot.me.missing_scopes:
            log.warning(
                "the app lacks the scope %s, which is needed for %s. Reinstall it from manifest.yaml.",
                scope,
                SCOPES[scope],
            )
        running.callback(bot.finish)
        _start_loops(bot, running)
        has_resumed = _resume_work(bot, library, running)
        _start_listening(bot, port, running)
        log.info("serving workspace=%r bugs=%d", bot.me.team, library.stats().bugs)
        while not stopping.wait(_ROOM_CHECK_SECONDS):
            if not has_resumed and bot.disk.accepts_writes():
                break
        log.info("stopping")
    return not stopping.is_set()


def _start_loops(bot: Bot, running: ExitStack) -> None:
    quick, slow = WorkQueue(is_slow=False), WorkQueue(is_slow=True)

    def worker(queue: WorkQueue) -> Loop:
        return Loop("worker", lambda library: Worker(bot, library, queue).work, bot.disk, bot.received)

    loops = [
        Loop("sender", lambda library: Sender(library.db, bot.client).send_next, bot.disk, bot.queued),
        Loop("cleaner", lambda library: Cleaner(bot, library).step, bot.disk),
        *map(worker, [quick, *[slow] * _SLOW_WORKERS]),
    ]
    for loop in loops:
        loop.start()
    running.callback(stop_all, loops)


def _resume_work(bot: Bot, library: Library, running: ExitStack) -> bool:
    """Resumes interactions and starts the scheduler. False on a full disk, when only lookups work."""
    try:
        resume_interactions(bot, library)
        running.callback(scheduler.start(bot.config, bot.directory.of_channel).shutdown)
    except Exception as fault:
        if not bot.disk.note_failure(fault):
            raise
        return False
    return True


def _start_listening(bot: Bot, port: int | None, running: ExitStack) -> None:
    app = create_app(bot)
    socket = SocketMode(app, on_connect=bot.missed.set) if setting("SLACK_APP_TOKEN") else None
    is_connected = socket.is_connected if socket else partial(accepts_token, bot.client)
    monitor = Monitor(bot, is_connected)
    bot.metrics.registry.register(monitor)
    ProcessCollector(registry=bot.metrics.registry)
    if port is not None or not socket:
        endpoints = Endpoints(monitor, bot.metrics.registry, None if socket else app)
        running.enter_context(serving(endpoints, _DEFAULT_PORT if port is None else port))
    if socket:
        socket.start()
        running.callback(socket.stop)
    bot.missed.set()
    catch_up = Loop("catch-up", lambda library: CatchUp(bot, library, is_connected).step, bot.disk)
    catch_up.start()
    running.callback(catch_up.stop)  # not waited for: it may be sleeping, and the next run does it again


def _port() -> int | None:
    port = os.environ.get("PORT", "").strip()
    if port and not (port.isdecimal() and int(port) < 2**16):
        raise KnownbugError(f"PORT must be a number up to 65535, not {port!r}.")
    return int(port) if port else None


@contextmanager
def _only_server() -> Iterator[None]:
    """Holds the lock that allows one server a database. The system frees it however the process ends."""
    path = database_path().resolve()
    lock = FileLock(f"{path}.serve.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise KnownbugError(
            f"Another `knownbug serve` is already running on {path}. Stop it first."
        ) from None
    try:
        yield
    finally:
        lock.release()
