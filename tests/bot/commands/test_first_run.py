"""The first run, with stand-ins in the place of the public sources."""

import signal
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from bot import config
from bot.cli import main
from bot.settings import open_library
from knowledge.store import RISKS_AS_OF
from tests.support.services.public import Docs
from tests.support.slack.api import eventually
from tests.support.slack.limits import shown
from tests.support.slack.server import Server
from tests.support.slack.workspace import Workspace
from tests.support.terminal import Terminal

LEASE = "Previously, the widget controller lost its lease. With this release, it renews the lease."
OFFER = "Type yes"


class PublicSources(Docs):
    """`prelude` makes a process take this server for the public sources."""

    @property
    def template(self) -> bytes:
        return f'[[source]]\nkind = "release-notes"\nname = "notes"\nurl = "{self.repository}"\n'.encode()

    @property
    def prelude(self) -> str:
        return f"import bot.config\nbot.config.template = lambda: {self.template!r}"

    def hold(self) -> threading.Event:
        """Answers nothing until the event is set."""
        released = threading.Event()
        self.fail("", lambda: released.wait(60) and None)
        return released


@pytest.fixture
def public(monkeypatch):
    with PublicSources() as public:
        public.publish("4.16.3", "RHBA-2025:0103", {501: LEASE})
        monkeypatch.setattr(config, "template", lambda: public.template)
        monkeypatch.delenv("KNOWNBUG_PUBLIC_SOURCES")
        monkeypatch.setenv("KNOWNBUG_STARTER", "0")
        yield public


def test_the_one_command_for_slack_answers_while_it_syncs(public, tmp_path):
    released = public.hold()
    with Workspace() as slack, Server(slack.environment, tmp_path / "log", public.prelude, ()) as server:
        server.ready()
        eventually(lambda: public.requests)
        assert "not indexed" in shown(slack.command("OCPBUGS-501"))
        released.set()
        eventually(lambda: "job done job='sync notes'" in server.log)
        assert "widget controller" in shown(slack.command("OCPBUGS-501"))
        assert f"Wrote {config.config_path()}" in server.log


@pytest.mark.parametrize(
    ("arguments", "variables"), [(["serve"], {}), ([], {"KNOWNBUG_PUBLIC_SOURCES": "0"})]
)
def test_serve_stays_offline_and_so_does_the_one_command_if_told_to(public, tmp_path, arguments, variables):
    with (
        Workspace() as slack,
        Server(slack.environment | variables, tmp_path / "log", public.prelude, arguments) as server,
    ):
        server.ready()
        assert "sync notes" not in shown(slack.command("status"))
    assert not config.config_path().exists()
    assert not public.requests


@pytest.mark.parametrize("text", ["", "[slack]\nmode = 'mention'\n"])
def test_a_configuration_that_exists_is_left_alone(public, monkeypatch, text):
    config.config_path().parent.mkdir(parents=True)
    config.config_path().write_text(text)
    monkeypatch.setenv("SLACK_BOT_TOKEN", "xoxb-1")
    monkeypatch.setattr("bot.serve.process.serve", lambda: None)
    assert CliRunner().invoke(main).exit_code == 0
    assert config.config_path().read_text() == text


def test_the_bot_starts_even_if_the_configuration_cannot_be_written(public, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "file"))
    monkeypatch.setenv("SLACK_BOT_TOKEN", "xoxb-1")
    monkeypatch.setattr("bot.serve.process.serve", lambda: print("serving"))
    output = CliRunner().invoke(main).output
    assert "KNOWNBUG_PUBLIC_SOURCES=1" in output
    assert "serving" in output


def test_piped_input_stays_offline(public):
    assert OFFER not in CliRunner().invoke(main, input="yes\n").output
    assert not config.config_path().exists()
    assert not public.requests


def test_the_chat_syncs_on_request_with_a_progress_bar(public):
    with closing(Terminal(public.prelude)) as terminal:
        assert OFFER in terminal.type("")
        assert not public.requests
        synced = terminal.type("yes\r")
        assert "1/1 sync notes" in synced
        assert "1 added" in synced
        assert "widget controller" in terminal.type("OCPBUGS-501\r")


def test_ctrl_c_ends_the_sync_but_not_the_chat(public):
    released = public.hold()
    with closing(Terminal(public.prelude)) as terminal:
        terminal.type("")
        public.requests.clear()
        threading.Thread(
            target=lambda: eventually(lambda: public.requests) and terminal.process.send_signal(signal.SIGINT)
        ).start()
        assert "Stopped" in terminal.type("yes\r")
        assert "not indexed" in terminal.type("OCPBUGS-501\r")
    released.set()


@pytest.mark.parametrize(("reply", "expected"), [("no", "later"), ("OCPBUGS-501", "not indexed")])
def test_the_offer_is_made_once_and_a_question_declines_it(public, reply, expected):
    with closing(Terminal(public.prelude)) as terminal:
        terminal.type("")
        assert expected in terminal.type(f"{reply}\r")
    with closing(Terminal(public.prelude)) as terminal:
        assert OFFER not in terminal.type("")
    with open_library() as library:
        assert library.stats().reports == 0
    assert not config.config_path().exists()
    assert not public.requests


@pytest.mark.parametrize("command", ["plan 4.18.15 4.18.20", "exposure BZ#2102383", "show BZ#2102383"])
def test_until_a_sync_commands_date_the_bundled_knowledge(command):
    CliRunner().invoke(main, "cluster add prod --version 4.9.31")
    assert f"knowledge is from {RISKS_AS_OF}" in CliRunner().invoke(main, command).output
