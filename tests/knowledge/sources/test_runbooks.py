import pytest

from knowledge.model.records import Kind, Source
from tests.support.reading import read, read_folder, sample

SITE = "https://github.com/openshift/runbooks/blob/master/alerts"


def test_a_runbook():
    runbook = read("openshift-runbooks-1a2b/alerts/ingress/RouterDown.md", sample("RouterDown.md")).report
    assert (runbook.id, runbook.file_name, runbook.kind) == ("IngressRouterDown", "RouterDown", Kind.RUNBOOK)
    assert runbook.title == "No `router` pod has been ready for 5 minutes"
    assert runbook.url == f"{SITE}/ingress/RouterDown.md"
    assert (
        runbook.stated.cause.text
        == "This alert fires when no `router` pod has been ready for 5 minutes. It is critical."
    )
    assert runbook.stated.impact.text == "The café’s routes are down."
    assert [step.text for step in runbook.stated.checks] == [
        "List the pods:\n```\n$ oc get pods -n <namespace>\n```"
    ]
    assert [step.text for step in runbook.stated.steps] == [
        "Restart the router on <node>:\n```\n$ oc rollout restart deployment/router-default\n```",
        f"If that fails, gather logs ({SITE}/ingress/helpers/gatherLogs.md).",
    ]


def test_a_runbook_from_elsewhere_has_no_link():
    runbook = read(
        "ours/RouterDown.md", sample("RouterDown.md").replace("## Mitigation", "## Mitigating")
    ).report
    assert (runbook.url, runbook.stated.steps[1].text) == (None, "If that fails, gather logs.")


def test_a_deprecated_page_without_sections_says_so():
    runbook = read(
        "OldAlert.md", "# OldAlert [Deprecated]\n\nThis alert is deprecated. You can silence it."
    ).report
    assert [step.text for step in runbook.stated.steps] == ["This alert is deprecated. You can silence it."]


def test_helpers_and_pages_that_moved_are_not_runbooks(tmp_path):
    files = {
        "alerts/a/RouterDown.md": sample("RouterDown.md"),
        "alerts/b/RouterDown.md": "# IngressRouterDown\n\nThis alert has been moved to [a](../a/RouterDown.md)",
        "alerts/a/helpers/podDebug.md": "# Pod debugging\n\n## Diagnosis\n\nIf the pod fails, look at the error.",
    }
    outcomes = read_folder(tmp_path, files)
    assert outcomes.report.key == "runbooks:IngressRouterDown:a"
    assert len(outcomes.skipped) == 2


@pytest.mark.parametrize(
    ("meaning", "title"),
    [
        ("[This alert](https://example.org/rule.yaml) is fired when wicks are wet.", "Wicks are wet"),
        ("A wick feeds the flame.\n\nThis alert fires when wicks are wet.", "Wicks are wet"),
        ("Wicks are wet. This alert triggers only on nodes that have lanterns.", "Wicks are wet"),
        ("Wicks have been wet \\\nfor 5 minutes.", "Wicks have been wet for 5 minutes"),
        ("This alert fires when two conditions are met:\n\n- It rains.\n- It is dark.", "WetWick"),
    ],
)
def test_the_title_tells_what_makes_the_alert_fire(meaning, title):
    assert read("WetWick.md", f"# WetWick\n\n## Meaning\n\n{meaning}\n").report.title == title


def test_a_teams_folder_of_alerts_is_not_openshifts():
    assert read("runbooks/alerts/payments/RouterDown.md", sample("RouterDown.md")).report.url is None
    known = read("alerts/cluster-dns-operator/RouterDown.md", sample("RouterDown.md")).report
    assert known.url == f"{SITE}/cluster-dns-operator/RouterDown.md"


def test_a_runbook_of_prometheus_operator(tmp_path):
    page = (
        "---\ntitle: Wet Wick\nweight: 20\n---\n\n# WetWick\n\n## Meaning\n\nWicks are wet.\n\n"
        '## Diagnosis\n\nTODO\n\n## Mitigation\n\nSee [Dry]({{< ref "./DryWick.md" >}})\n'
    )
    files = {
        "content/runbooks/node/WetWick.md": page,
        "content/runbooks/node/_index.md": "---\ntitle: node\n---\n",
    }
    runbook, site = (
        read_folder(tmp_path, files).report,
        "https://runbooks.prometheus-operator.dev/runbooks/node",
    )
    assert (runbook.source, runbook.id, runbook.url) == (
        Source.PROMETHEUS_RUNBOOKS,
        "WetWick",
        f"{site}/wetwick/",
    )
    assert (runbook.stated.checks, runbook.stated.steps[0].text) == ((), f"See Dry ({site}/drywick/)")
    own = read("ours/WetWick.md", page).report
    assert (own.source, own.url) == (Source.RUNBOOKS, None)


def steps(mitigation):
    page = f"# WetWick\n\n## Diagnosis\n\nCheck the roof.\n\n## Mitigation\n\n{mitigation}"
    return [step.text for step in read("WetWick.md", page).report.stated.steps]


def test_the_diagnosis_comes_before_a_mitigation_that_opens_with_a_last_resort():
    assert steps("Restore the lantern from a backup.") == [
        "Check the roof.",
        "Restore the lantern from a backup.",
    ]
    assert steps("Dry it.\n\nAs a last resort, replace it.") == ["Dry it.", "As a last resort, replace it."]


def test_a_step_keeps_the_command_that_it_refers_to():
    burn, trim = "If you can lose it, burn the wick: `wick burn`.", "Trim its end: `wick trim`."
    again = "Or burn it with the previous command."
    assert steps(f"- {burn}\n- {trim}\n- {again}") == [burn, trim, f"{again}\n{burn}"]
    assert steps(f"- {burn}\n- {again}") == [f"{burn}\n{again}"]


def test_a_step_keeps_its_warning_whichever_comes_first():
    burn, warning = "Run `wick burn`.", "> Warning: the wick is lost."
    assert steps(f"{burn}\n\n{warning}\n\nWait.") == [f"{burn}\n{warning[2:]}", "Wait."]
    assert steps(f"Wait.\n\n{warning}\n\n{burn}") == ["Wait.", f"{warning[2:]}\n{burn}"]


def test_steps_for_red_hats_staff_are_left_out():
    page = """# RouterSlow

## Diagnosis

1. Open a tunnel:

   ```
   ocm backplane tunnel <id>
   ```

2. Check the network. If it is at fault, escalate to the ODF team.
"""
    runbook = read("openshift-runbooks-1a2b/alerts/ingress/RouterSlow.md", page).report
    assert [step.text for step in runbook.stated.checks] == ["Check the network."]
