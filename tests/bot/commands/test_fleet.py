import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.settings import open_library
from tests.support.asking import load
from tests.support.fleet import HAS_LANTERNS, WORLD


@pytest.fixture(autouse=True)
def world(monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    with open_library() as library:
        load(library, WORLD)


def run(command, *more, status=0):
    result = CliRunner().invoke(main, [*command.split(), *map(str, more)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def as_json(command, *more):
    return json.loads(run(command, *more, "--json"))


def versions(document):
    return {row["name"]: row["version"] for row in document["clusters"]}


def test_clusters_are_added_changed_listed_and_removed():
    assert "No cluster is registered" in run("cluster list")
    assert run("cluster add prod --version 4.14.1 --platform aws") == "Added prod: 4.14.1 on AWS.\n"
    assert run("cluster add prod --network ovn") == "Changed prod: 4.14.1 on AWS with OVNKubernetes.\n"
    assert versions(as_json("cluster add lab --version 4.15.2")) == {"lab": "4.15.2"}
    assert versions(as_json("cluster list")) == {"lab": "4.15.2", "prod": "4.14.1"}
    assert versions(as_json("cluster remove lab")) == {"prod": "4.14.1"}


def test_the_fleet_survives_a_rebuild_and_is_in_a_backup(tmp_path, monkeypatch):
    run("cluster add prod --version 4.14.1")
    run("reindex")
    run("backup", tmp_path / "copy.db")
    monkeypatch.setenv("KNOWNBUG_DB", str(tmp_path / "copy.db"))
    assert versions(as_json("cluster list")) == {"prod": "4.14.1"}


def test_exposure_gives_status_reason_fix_and_the_undecided_query():
    run("cluster add prod --version 4.14.2")
    [row] = as_json("exposure lanterndrain")["clusters"]
    assert (row["status"], row["fixed_in"], row["query"]) == ("likely-affected", "4.14.3", HAS_LANTERNS)
    text = run("exposure LanternDrain")
    assert "prod (4.14.2): likely affected." in text
    assert row["command"] in text
    assert as_json("show LanternDrain --version 4.14.2")["status"] == "affected"


def test_a_plan_has_the_contracts_keys_and_ask_has_the_same_plan():
    plan = as_json("plan 4.14.1 4.16 --network OpenShiftSDN")
    assert (plan["verdict"], plan["route"]) == ("stop", ["4.14.1", "4.14.3", "4.15.2", "4.16.2"])
    assert plan["before"][0]["source"] == "4.16 release notes"
    answer = as_json("ask", "4.14.1 -> 4.16 with OpenShift SDN")
    assert (answer["verdict"], answer["plan"]) == ("list", plan)


def test_a_risk_that_cannot_apply_is_only_counted():
    [risk] = as_json("plan 4.14.1 4.14.4 --platform gcp")["risks"]
    assert (risk["id"], risk["applies"]) == ("CloudSulk", "no")
    text = run("plan 4.14.1 4.14.4 --platform gcp")
    assert text.startswith("Go, if the cluster is healthy: ")
    assert ("1 risk cannot apply" in text, "CloudSulk" in text) == (True, False)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("plan nowhere", "No cluster is called 'nowhere'"),
        ("plan 4.x.1", "neither a version"),
        ("plan 4.14.1 latest", "not an OpenShift version"),
        ("plan 4.14.1 --platform toaster", "not a platform"),
        ("exposure OCPBUGS-404", "is indexed"),
        ("cluster remove nowhere", "No cluster is called"),
        ("cluster add prod --from missing.yaml", "missing.yaml"),
    ],
)
def test_bad_input_is_refused_with_its_cause(command, words):
    assert words in run(command, status=1)


def test_a_channel_is_given_as_a_name_or_a_tier():
    assert "in fast-4.16" in run("cluster add prod --version 4.16.1 --channel fast")
    assert as_json("plan prod")["verdict"] == "unknown"
    made = as_json("plan prod --channel stable-4.16")
    assert (made["verdict"], made["channel"]) == ("go", "stable-4.16")
    assert "in fast-4.17" in run("cluster add prod --version 4.17.1")
