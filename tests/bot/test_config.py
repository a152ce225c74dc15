import re

import pytest
from click.testing import CliRunner

from bot import config
from bot.cli import main
from knowledge.model.errors import KnownbugError


def load(text, encoding="utf-8"):
    path = config.config_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return config.load()


def test_with_no_file_nothing_is_fetched():
    assert not config.load().sources
    assert not config.load().errata.configured
    for command in ("sync", "refresh"):
        result = CliRunner().invoke(main, [command])
        assert (result.exit_code, "knownbug init" in result.output) == (0, True)


def test_a_named_file_must_exist(monkeypatch, tmp_path):
    monkeypatch.setenv("KNOWNBUG_CONFIG", str(tmp_path / "mistyped.toml"))
    with pytest.raises(KnownbugError, match=r"mistyped\.toml, which does not exist"):
        config.load()


def test_init_writes_the_public_sources_where_they_are_found_and_never_overwrites():
    assert "knownbug sync" in CliRunner().invoke(main, ["init"]).output
    written = config.load()
    assert {source.kind for source in written.sources} == {
        *("release-notes", "update-risks", "runbooks", "prometheus-runbooks", "hive", "linked-bugs")
    }
    assert [source.url for source in written.sources] == [type(source)().url for source in written.sources]
    assert written.errata.update_service
    load("[slack]")
    assert CliRunner().invoke(main, ["init"]).exit_code == 1
    assert config.config_path().read_text() == "[slack]"


def test_every_commented_example_is_valid_and_the_defaults_shown_are_true():
    CliRunner().invoke(main, ["init"])
    loaded = load(re.sub(r"(?m)^# (\[|\w+ = )", r"\1", config.config_path().read_text()))
    assert len(loaded.sources) == 11
    assert (loaded.schedule, loaded.privacy) == (config.Schedule(), config.Privacy())
    assert loaded.slack == config.Slack(editors=loaded.slack.editors)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_read(encoding):
    assert load('[slack]\r\nmode = "off"\r\n', encoding).slack.mode == "off"


def test_a_relative_path_starts_from_the_file():
    (source,) = load('[[source]]\nkind = "path"\npath = "notes"').sources
    assert source.location == str(config.config_path().parent / "notes")


@pytest.mark.parametrize(
    "keys", ['repo = "a/b"', 'url = "https://github.com/a/b"', 'url = "https://api.github.com/repos/a/b/"']
)
def test_a_repository_may_be_given_by_its_address(keys):
    (source,) = load(f'[[source]]\nkind = "github"\n{keys}').sources
    assert (source.api, source.repository) == ("https://api.github.com", "a/b")


JIRA = '[[source]]\nkind = "jira"\nurl = "https://jira.example.test"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (JIRA + 'porject = "X"', "[[source]] number 1: unknown key `porject` (did you mean `project`?)"),
        (JIRA + 'product = "X"', "`product` (it belongs in another table, or to another kind of source)"),
        (JIRA + "project = 4", "[[source]] number 1, project: Expected `str | array`"),
        (JIRA + 'token_env = "ghp_abc123"', "`token_env` must be the name of an environment variable"),
        (JIRA + JIRA, "give each a `name`"),
        (
            JIRA + '[[source]]\nkind = "jora"',
            "number 2, kind: Invalid value 'jora'; use one of bugzilla, jira",
        ),
        ('[[source]]\nkind = "bugzilla"', "`url` must be an address"),
        ('[[source]]\nurl = "https://example.test"', "missing required field `kind`"),
        ('[[source]]\nkind = "github"', "`repo` must name a repository"),
        ('[[source]]\nkind = "path"', "`path` must name"),
        ('[[source]]\nkind = "release-notes"\nstreams = [4.10]', "streams[0]: Expected `str`"),
        ('[source]\nkind = "runbooks"', "source: Expected `array`"),
        ('[[sources]]\nkind = "runbooks"', "did you mean `source`?"),
        ('[errata]\nadvisories = "example.test"', "errata: `advisories` must be an address"),
        ('[errata]\nadvisories = "https://me:pw@example.test"', "must not hold credentials"),
        ('[errata]\nchannels = ["fast-4.20"]', "`channels` needs `update_service`"),
        ("[schedule]\nsync_minutes = 0", "schedule.sync_minutes"),
        ('[slack]\nmode = "quiet"', "slack.mode: Invalid enum value 'quiet'; use one of auto, mention, off"),
        ("[slack]\nmode = off", "line 2"),
    ],
)
def test_a_mistake_is_named_with_its_key(text, message):
    with pytest.raises(KnownbugError, match=re.escape(message)):
        load(text)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (
            "https://security.access.redhat.com/data/csaf/v2/vex",
            "https://security.access.redhat.com/data/csaf/v2/vex-feed",
        ),
        (
            "https://security.access.redhat.com/data/csaf/v2/vex/",
            "https://security.access.redhat.com/data/csaf/v2/vex-feed",
        ),
        ("https://mirror.example.com/data/csaf/v2/vex", "https://mirror.example.com/data/csaf/v2/vex"),
    ],
)
def test_red_hats_deprecated_vex_folder_is_read_as_its_successor(tmp_path, monkeypatch, written, read):
    (tmp_path / "old.toml").write_text(f'[errata]\nvex = "{written}"')
    monkeypatch.setenv("KNOWNBUG_CONFIG", str(tmp_path / "old.toml"))
    assert config.load().errata.vex == read
