import json
import re
import threading

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.support.services.knowledgebase import ERROR, FITTING, KnowledgebaseServer
from tests.support.services.server import LOGIN_PAGE, Response


@pytest.fixture
def service(monkeypatch, tmp_path):
    with KnowledgebaseServer() as server:
        config = tmp_path / "config.toml"
        config.write_text(f'[knowledgebase]\nurl = "{server.url}/kcs"\ntimeout_seconds = 1\n')
        monkeypatch.setenv("KNOWNBUG_CONFIG", str(config))
        monkeypatch.setenv("KNOWNBUG_STARTER", "0")
        yield server


def ask(*words):
    result = CliRunner().invoke(main, ["ask", *words])
    assert result.exit_code == 0
    return result.output


def test_a_miss_gets_search_links_and_nothing_is_sent(service, monkeypatch):
    monkeypatch.delenv("KNOWNBUG_CONFIG")
    output = ask(ERROR)
    assert "https://access.redhat.com/search/?q=error+tide+gauge+drifted+beyond+tolerance" in output
    assert "https://redhat.atlassian.net/issues/?jql=project" in output
    assert [name for name in ("payments", "10.2", "harbour") if name in output] == service.requests == []


def test_only_titles_that_fit_are_suggested_and_never_claimed(service):
    output = ask(ERROR)
    assert json.loads(ask("--json", ERROR))["verdict"] == "none"
    assert (FITTING in output, re.findall(r"solutions/(\d)|javascript|subscribers", output)) == (True, ["1"])
    assert service.requests[0].value("q") == "error tide gauge drifted beyond tolerance"


def test_the_json_has_the_phrase_and_the_articles(service):
    keys = ("phrase", "articles", "from_image")
    miss, talk = (json.loads(ask("--json", text)) for text in (ERROR, "good morning"))
    assert [miss[key] for key in keys] == [
        "error tide gauge drifted beyond tolerance",
        [{"title": FITTING, "url": "https://kb.example/solutions/1"}],
        False,
    ]
    assert [talk[key] for key in keys] == [None, [], False]


def test_a_search_is_remembered(service):
    assert [FITTING in ask(ERROR) for _ in range(2)] == [True, True]
    assert len(service.requests) == 1


def test_talk_is_not_sent(service):
    ask("sorry, my error, the harbour meeting is tomorrow")
    assert service.requests == []


@pytest.mark.parametrize("response", [Response(b"Forbidden", 403), LOGIN_PAGE, Response({"response": 1})])
def test_a_failure_is_quiet(service, response):
    service.fail("kcs", response)
    assert ask(ERROR).startswith("Nothing known")


def test_a_silent_service_is_given_up_on(service):
    released = threading.Event()
    service.fail("kcs", lambda: released.wait() and None)
    assert FITTING not in ask(ERROR)
    released.set()
