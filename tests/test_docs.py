"""The manual names everything that a user can rely on, its examples work, and its links lead somewhere."""

import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot import config
from bot.cli import main
from docs import reference

ROOT = Path(__file__).parent.parent
PAGES = sorted((ROOT / "docs").glob("*.md"))
TEXTS = {
    page: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *PAGES)
}
SOURCE = "\n".join(
    path.read_text(encoding="utf-8") for top in ("bot", "knowledge") for path in (ROOT / top).rglob("*.py")
)
ONLINE_COMMANDS = {"init", "sync", "refresh", "doctor", "serve"}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", TEXTS[page], re.MULTILINE | re.DOTALL)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in TEXTS if blocks(page, language)]


def missing_from(name, words):
    return sorted(word for word in set(words) if f"`{word}" not in TEXTS[ROOT / "docs" / name])


def test_the_reference_is_current():
    assert TEXTS[reference.PAGE] == reference.reference(), "run `python -m docs.reference`"


def test_the_reference_has_every_table_of_the_configuration():
    assert {*reference.TABLES, "source"} == set(config.Config.__struct_encode_fields__)


def test_the_reference_has_every_variable():
    variables = set(re.findall(r'"((?:KNOWNBUG|SLACK)_[A-Z_]+)"', SOURCE))
    variables |= set(re.findall(r'environ\.get\("(?!HTTP_X)(\w+)"', SOURCE))
    assert variables == set(reference.VARIABLES) - {"HTTPS_PROXY"}  # which the HTTP libraries read


def test_every_json_key_is_documented():
    keys = re.findall(r'"(\w+)"(?::|\] =) ', (ROOT / "bot/render/contract.py").read_text(encoding="utf-8"))
    assert "verdict" in keys
    assert missing_from("json.md", (f"{key}`" for key in keys)) == []


def test_every_metric_is_documented():
    metrics = re.findall(r'(?:Counter|Histogram|GaugeMetricFamily)\(\s*"(knownbug_\w+)"', SOURCE)
    assert "knownbug_disk_ok" in metrics
    assert missing_from("operating.md", metrics) == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in TEXTS[ROOT / "README.md"]] == []


def test_the_changelog_begins_with_this_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert re.search(r"^## (\S+)", TEXTS[ROOT / "CHANGELOG.md"], re.MULTILINE)[1] == project["version"]


@pytest.mark.parametrize("page", TEXTS, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)", TEXTS[page]):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", linked.read_text(encoding="utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_the_code_names_only_pages_that_exist():
    assert {ROOT / name for name in re.findall(r"\bdocs/[\w-]+\.md", SOURCE)} <= set(PAGES)


@pytest.mark.parametrize("page", pages_with("toml"))
def test_example_configurations_load(page, tmp_path, monkeypatch):
    path = tmp_path / "example.toml"
    path.write_text("\n".join(blocks(page, "toml")), encoding="utf-8")
    monkeypatch.setenv("KNOWNBUG_CONFIG", str(path))
    assert config.load() != config.Config()


@pytest.mark.parametrize("page", pages_with("console"))
def test_examples_print_what_is_shown(page, tmp_path, monkeypatch):
    """Runs a page's commands in order on a new database. In what is shown, `...` stands for any text."""
    folder = tmp_path / "clone"
    shutil.copytree(ROOT / "docs/examples", folder / "docs/examples")
    (folder / "entry.yaml").write_text("---\n".join(blocks(page, "yaml")[:1]), encoding="utf-8")
    monkeypatch.chdir(folder)
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        program, *arguments = shlex.split(line)
        assert program == "knownbug"
        assert arguments[0] not in ONLINE_COMMANDS
        result = CliRunner().invoke(main, arguments)
        assert result.exit_code == 0, result.output
        rest = " ".join(result.output.split())
        for part in shown.split("..."):
            _, found, rest = rest.partition(" ".join(part.split())) if part.strip() else ("", "...", rest)
            assert found, f"{line} does not print {part!r}, but:\n{result.output}"
