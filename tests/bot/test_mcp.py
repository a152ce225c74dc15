"""The server as a real process, through the SDK's own client."""

import asyncio
import os
import sys

import pytest
from click.testing import CliRunner
from mcp import Client, StdioServerParameters

from bot.cli import main
from tests.support.slack.examples import ENTRIES, LEDGER


@pytest.fixture
def session(tmp_path, monkeypatch):
    """Makes the calls in one session, and gives the tools and each call's result."""
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    (tmp_path / "entries.yaml").write_text(ENTRIES)
    assert CliRunner().invoke(main, ["import", str(tmp_path / "entries.yaml")]).exit_code == 0
    (tmp_path / "dumps").mkdir()

    async def talk(calls):
        words = ["-c", "from bot.cli import main; main()", "mcp", "--allow", str(tmp_path / "dumps")]
        async with Client(
            StdioServerParameters(command=sys.executable, args=words, env=dict(os.environ))
        ) as client:
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]

    return lambda *calls: asyncio.run(talk(calls))


def test_the_read_only_commands_are_its_tools(session, tmp_path):
    (tmp_path / "dumps/ledger.log").write_text(LEDGER)
    tools, results = session(
        ("ask", {"text": LEDGER, "version": "4.16.1", "limit": 1}),
        ("show", {"bug_id": "OCPBUGS-101"}),
        ("scan", {"paths": [str(tmp_path / "dumps")]}),
        ("plan", {"start": "4.16.1", "target": "4.16.9"}),
        ("exposure", {"bug_id": "OCPBUGS-101"}),
    )
    assert {tool.name for tool in tools} == {"ask", "show", "scan", "plan", "exposure"}
    assert [result.content[0].text for result in results if result.is_error] == []
    ask, show, scan, plan, exposure = (result.structured_content for result in results)
    assert (ask["verdict"], ask["version"], ask["results"][0]["id"]) == ("match", "4.16.1", "OCPBUGS-101")
    assert show["id"] == scan["findings"][0]["result"]["id"] == "OCPBUGS-101"
    assert (plan["verdict"], exposure["clusters"]) == ("unknown", [])


def test_bad_calls_are_refused_and_nothing_outside_the_allowed_folder_is_read(session, tmp_path):
    (tmp_path / "private.log").write_text(LEDGER)
    (tmp_path / "dumps/link.log").symlink_to(tmp_path / "private.log")
    refusals = {
        "outside the folders": [
            ("scan", {"paths": [name]})
            for name in (
                "-",
                f"{tmp_path}/private.log",
                f"{tmp_path}/dumps/../absent",
                f"{tmp_path}/dumps/link.log",
            )
        ],
        "a link that leads outside": [("scan", {"paths": [f"{tmp_path}/dumps"]})],
        "`text` is missing": [("ask", {})],
        "`version`: ": [("ask", {"text": "x", "version": "soon"})],
        "takes only": [("scan", {"paths": [f"{tmp_path}/dumps"], "html": "report.html"})],
        "no such tool": [("remove", {})],
    }
    _, results = session(*(call for calls in refusals.values() for call in calls))
    expected = [words for words, calls in refusals.items() for _ in calls]
    for words, result in zip(expected, results, strict=True):
        assert (result.is_error, words in result.content[0].text) == (True, True), result.content
