"""One installation for the tests of the jobs: its configuration, its commands and the stand-ins it calls."""

import json
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from bot import config
from bot.audience import Audience
from bot.cli import main
from bot.commands.command import ChatCaller
from bot.commands.slash import run_slash
from bot.render import slack
from bot.render.document import notice
from bot.settings import open_library
from bot.slack.client import Identity, web_client
from bot.slack.directory import Directory
from knowledge.model.errors import KnownbugError
from knowledge.store.reports import Reports
from knowledge.web import client as web
from tests.support.slack.api import SlackApi


def words_of(message) -> str:
    """The mrkdwn of a message's blocks."""
    texts = (
        block.get("text") or block["elements"][0] for block in message["blocks"] if block["type"] != "actions"
    )
    return "\n".join(text["text"] for text in texts)


def members_only(channel: str) -> Audience:
    return Audience(is_member=True)


class Site:
    def __init__(self, folder, monkeypatch, stack: ExitStack) -> None:
        self.folder = folder
        self.start = stack.enter_context
        self.slack = self.start(SlackApi())
        self.config_path = folder / "config.toml"
        self.config_path.touch()
        environment = {"KNOWNBUG_CONFIG": str(self.config_path), "KNOWNBUG_STARTER": "0"}
        for name, value in (environment | self.slack.environment).items():
            monkeypatch.setenv(name, value)
        self.library = self.start(open_library())

    def configure(self, *sources: dict, **tables: dict) -> None:
        parts = [("[[source]]", source) for source in sources] + [(f"[{n}]", t) for n, t in tables.items()]
        lines = ([head, *(f"{key} = {json.dumps(value)}" for key, value in t.items())] for head, t in parts)
        self.config_path.write_text("\n".join(line for part in lines for line in part))

    def run(self, *arguments: str, fails: bool = False) -> str:
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == int(fails), result.output
        return result.output

    def command(self, text: str, channel: str = "C1", user: str = "U1") -> str | None:
        """The answer to a member's `/bug`, or None if the text is a search."""
        directory = Directory(web_client(), Identity("", "", "", "", (), "", ""))
        caller = ChatCaller(
            self.library,
            user=user,
            channel=channel,
            audience=members_only(channel),
            config=config.load(),
            workspace_url="",
            disk_problem=lambda: "",
            time_zone=directory.time_zone,
            why_cannot_post=directory.why_cannot_post,
        )
        try:
            output = run_slash(caller, text)
        except KnownbugError as fault:
            return words_of(slack.message(notice(str(fault))))
        return output and words_of(slack.message(output.content))

    def send(self) -> list[str]:
        """What `digest --send` posts."""
        before = len(self.slack.posts)
        self.run("digest", "--send")
        assert not self.slack.refusals
        return [words_of(post) for post in self.slack.posts[before:]]

    @property
    def reports(self) -> dict:
        return {report.id: report for report in Reports(self.library.db).all()}

    def fixes(self, bug_id: str) -> list[tuple]:
        return [(fix.version, fix.erratum) for fix in self.library.bugs.find(bug_id).facts.fixes]


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(web, "FIRST_WAIT", 0)
    with ExitStack() as stack:
        yield Site(tmp_path, monkeypatch, stack)
