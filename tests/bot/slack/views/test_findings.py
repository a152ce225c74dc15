import pytest

from bot.slack.views.answer import answer_message
from bot.slack.views.buttons import ButtonState
from knowledge.model.answer import Findings, Verdict
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.facts import Facts
from knowledge.model.findings import Excerpt, Finding, ScanReport, Severity, SkippedInput
from knowledge.model.records import Kind, Source
from knowledge.model.result import Result
from tests.support.slack.limits import check_message, shown


def finding(number, text="It is down. " * 40):
    name = f"LanternOut{number}"
    url = f"https://example.com/openshift/runbooks/blob/master/alerts/lantern-operator/{name}.md"
    bug = Bug(name, (), (name,), Source.RUNBOOKS, Kind.RUNBOOK, "A lantern went out", url, Facts())
    return Finding(
        Severity.WARNING, f"Firing alert: {name}", (Excerpt("message", 1, text),), result=Result(bug)
    )


def message(*findings, **others):
    report = ScanReport(Cluster(version="4.16.3"), findings, **others)
    sent = answer_message(Findings(Verdict.MATCH, report), ButtonState("key"))
    check_message(sent)
    return shown(sent)


def test_twenty_faults_are_all_named_in_order():
    text = message(*map(finding, range(20)))
    places = [text.index(f"LanternOut{number}.md") for number in range(20)]
    assert places == sorted(places)
    assert "do not fit" not in text


@pytest.mark.parametrize("count", [100, 2000])
def test_what_does_not_fit_is_counted(count):
    text = message(*map(finding, range(count)))
    assert f"{count - text.count('Firing alert: Lantern'):,} more do not fit" in text


def test_a_dump_cannot_ping_and_damage_is_told():
    text = message(
        finding(1, "<!channel> ```"), skipped=(SkippedInput("cut off", 1, "<!here>.tar", damaged=True),)
    )
    assert "<!" not in text
    assert "Not read in full" in text


def test_no_findings():
    assert "No fault found in what was read." in message()
