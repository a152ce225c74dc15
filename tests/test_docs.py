"""The manual names everything that a user can set, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from bot import config
from bot.cli import main
from knowledge.ask.knowledgebase import KnowledgebaseSettings
from knowledge.sources.errata import ErrataSettings
from knowledge.sources.registry import SETTINGS

ROOT = Path(__file__).parent.parent
PAGES = sorted((ROOT / "docs").glob("*.md"))
MANUAL = "\n".join(page.read_text() for page in PAGES)
COMMANDS = {name: main.get_command(None, name) for name in main.list_commands(None)}
TABLES = (
    ErrataSettings,
    KnowledgebaseSettings,
    config.Schedule,
    config.Slack,
    config.Privacy,
    config.ModelSettings,
    *SETTINGS.values(),
)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_and_its_options_are_documented(name):
    command = COMMANDS[name]
    options = [option for option in command.params if isinstance(option, click.Option)]
    assert command.help
    assert all(option.help for option in options)
    pages = [text for page in PAGES if f"knownbug {name}" in (text := page.read_text())]
    assert pages
    assert [option.opts[0] for option in options if not any(option.opts[0] in text for text in pages)] == []


def test_every_setting_is_documented():
    text = (ROOT / "docs/configuration.md").read_text()
    keys = {key for table in TABLES for key in table.__struct_encode_fields__}
    kinds = set(SETTINGS)
    assert sorted(name for name in keys | kinds if f"`{name}`" not in text) == []


def test_every_variable_is_documented():
    source = "\n".join(
        path.read_text() for top in ("bot", "knowledge") for path in (ROOT / top).rglob("*.py")
    )
    variables = set(re.findall(r'"((?:KNOWNBUG|SLACK)_[A-Z_]+)"', source))
    variables |= set(re.findall(r'environ\.get\("(?!HTTP_X)(\w+)"', source))
    assert {"KNOWNBUG_DB", "SLACK_BOT_TOKEN", "PORT"} <= variables
    assert sorted(name for name in variables if f"`{name}" not in MANUAL) == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", linked.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_the_readmes_examples_work_in_a_fresh_clone(monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = re.findall(
        r"^\$ (knownbug .+)\n((?:[^$`\n].*\n)+)", (ROOT / "README.md").read_text(), re.MULTILINE
    )
    assert len(examples) == 3
    for line, shown in examples:
        results = [CliRunner().invoke(main, shlex.split(command)[1:]) for command in line.split(" && ")]
        assert [result.exit_code for result in results] == [0] * len(results)
        assert [
            part for part in re.split(r"\n|\.\.\.", shown) if part.strip() not in results[-1].output
        ] == []
