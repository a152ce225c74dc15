import json

import pytest
from click.testing import CliRunner

from bot import config
from bot.cli import main
from tests.support.services.model import Model

ERROR = "error: snapshot quiescing was vetoed by the guest freezer helper"


def evaluate(tmp_path, text, *options):
    (tmp_path / "frozen.yaml").write_text(f"title: Snapshots fail\nerrors: ['{ERROR}']")
    CliRunner().invoke(main, ["import", str(tmp_path / "frozen.yaml")])
    (tmp_path / "cases.jsonl").write_text(text, encoding="utf-8-sig")
    return CliRunner().invoke(main, ["eval", str(tmp_path / "cases.jsonl"), *options])


CASES = "\n".join(
    json.dumps(case)
    for case in [
        {"text": ERROR, "expect": ["Frozen"]},
        {"text": "the pager is quiet", "expect": ["frozen"], "id": "quiet"},
        {"text": ERROR, "expect": []},
        {"text": "lunch?", "expect": []},
    ]
)


def test_figures(tmp_path):
    figures = json.loads(evaluate(tmp_path, CASES, "--json").stdout)
    assert figures == {"messages": 4, "known": 2, "first": 0.5, "top3": 0.5, "answered": 0.5, "wrong": 1}


def test_misses_are_listed(tmp_path):
    lines = evaluate(tmp_path, CASES).stdout.splitlines()
    assert lines[:2] == ["missed quiet: none, wanted frozen", "WRONG  line 3: match frozen, wanted no claim"]


def test_a_label_that_is_not_indexed_is_named(tmp_path):
    assert "not indexed: DEMO-9" in evaluate(tmp_path, '{"text": "x", "expect": ["DEMO-9"]}').stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [('\n{"text": "x"}', "line 2: Object missing required field `expect`"), ("\n", "no cases")],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, message):
    result = evaluate(tmp_path, text)
    assert (result.exit_code, message in result.stderr) == (1, True)


def test_the_configured_model_is_asked_unless_it_is_switched_off(tmp_path):
    case = json.dumps({"text": "error: the operator failed to provision a volume on the node", "expect": []})
    with Model() as model:
        config.config_path().parent.mkdir(parents=True)
        config.config_path().write_text(f'[model]\nurl = "{model.url}"\nname = "tiny"\n')
        evaluate(tmp_path, case, "--no-model")
        assert model.requests == []
        evaluate(tmp_path, case)
        assert len(model.requests) == 1
