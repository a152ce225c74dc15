"""The bot in this process: real Bolt dispatch, a real database, and the stand-in's Web API."""

import dataclasses
import json
import subprocess

import pytest
from slack_bolt import BoltRequest

from bot.config import Config
from bot.settings import open_library
from bot.slack.app import create_app
from bot.slack.client import identify, web_client
from bot.slack.context import Bot, ThreadPool
from bot.slack.sender import Sender
from bot.slack.worker import Cleaner, Worker, WorkQueue
from tests.support.slack import examples
from tests.support.slack.workspace import People


class Dispatching(People):
    """Delivering a payload returns only when all that follows from it has happened."""

    def start(self, library):
        self.library = library
        client = web_client()
        self.bot = Bot(Config(), client, identify(client), handlers=ThreadPool(1), readers=ThreadPool(1))
        self.configure()

    def configure(self, **tables):
        self.bot = dataclasses.replace(self.bot, config=Config(**tables))
        self.app = create_app(self.bot)
        self.workers = [Worker(self.bot, self.library, WorkQueue(is_slow=slow)) for slow in (False, True)]
        self.cleaner = Cleaner(self.bot, self.library)

    def deliver(self, payload):
        response = self.app.dispatch(BoltRequest(mode="socket_mode", body=payload))
        assert response.status == 200
        self.acknowledgement = json.loads(response.body or "{}")
        self.settle()

    def settle(self):
        for pool in (self.bot.readers, self.bot.handlers, self.bot.journal):
            pool.submit(lambda _: None).result()
        sender = Sender(self.library.db, self.bot.client)
        while any(worker.work() for worker in self.workers) or sender.send_next():
            pass
        self.cleaner.step()


@pytest.fixture
def slack(monkeypatch, tmp_path):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    with Dispatching() as people, open_library() as library:
        for name, value in people.environment.items():
            monkeypatch.setenv(name, value)
        examples.load(library, tmp_path)
        people.start(library)
        yield people
        people.bot.finish()
        assert people.refusals == []


@pytest.fixture
def stored(tmp_path):
    """Every byte of the database and its write-ahead log, read by another process so that no lock is lost."""
    return lambda: (
        subprocess.run(["cat", *tmp_path.glob("knownbug.db*")], capture_output=True, check=True).stdout
    )
