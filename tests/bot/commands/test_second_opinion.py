import json

import pytest
from click.testing import CliRunner

from bot import config
from bot.cli import main
from tests.support.services.model import Model

PASTE = "E0102 03:04:05.000000 1 sync.go:12] operator failed to provision volume on the cluster node: pod error, password=Hunter2!"


@pytest.fixture
def model():
    with Model() as stand_in:
        config.config_path().parent.mkdir(parents=True)
        config.config_path().write_text(f'[model]\nurl = "{stand_in.url}"\nname = "tiny"\n')
        yield stand_in


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_the_reply_says_that_a_model_chose_from_redacted_lines(model):
    run("ask", PASTE)
    assert "Hunter2" not in json.dumps(model.requests)
    assert "failed to provision volume" in model.question["error"]
    last = model.question["candidates"][-1]["id"]
    model.choose(last)
    output = run("ask", "--limit", "1", PASTE).output
    assert output.startswith(last)
    assert "A language model chose" in output


@pytest.mark.parametrize("question", ["4.9.31 openstack", "BZ#2102383", "lunch at noon?"])
def test_only_errors_go_to_the_model(model, question):
    assert (run("ask", question).exit_code, model.requests) == (0, [])


def test_doctor_tries_the_model(model):
    model.content = "Certainly!"
    assert "FAULT  model: The reply was not a choice" in run("doctor").output
    model.choose(None)
    assert "ok     model: tiny answers" in run("doctor").output


def test_a_broken_configuration_does_not_stop_a_question(model):
    config.config_path().write_text("[model]\nurl = 3\n")
    result = run("ask", "BZ#2102383")
    assert (result.exit_code, "Warning:" in result.stderr, "RHSA-2022:7399" in result.stdout) == (
        0,
        True,
        True,
    )
