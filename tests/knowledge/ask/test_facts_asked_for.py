"""CVEs, several versions, guards, risks that are no longer flagged, guides and follow-ups, as a reader sees them."""

import click
import pytest

from bot.render.answers import answer_document
from bot.render.contract import answer_json
from bot.render.notes import notes
from bot.render.terminal import render
from knowledge.ask.service import QuestionService
from knowledge.database.connection import connect
from knowledge.library import Library
from knowledge.model.facts import Facts, Fix, Quote, RiskRule, Step
from knowledge.model.records import Kind
from knowledge.versions.version import Version
from tests.support.asking import ERRATA, WORLD, entry, facts, ids, load

REPORTS = [
    entry("CVE-2024-90001", "lantern: wick overflow", facts(fixes=["4.14.2", "4.15.2"], severity="Moderate"), kind=Kind.CVE),
    entry("CVE-2024-90002", "lantern: flame escape", facts(fixes=["4.14.2"], severity="Critical", steps=(Step("Close the shutter.", "VEX"),)), kind=Kind.CVE),
    entry("CVE-2024-90003", "lantern: soot leak", facts(fixes=[Fix("4.15", "RHSA-2024:9999")], severity="Low"), kind=Kind.CVE),
    entry("OCPBUGS-910", "Shutters jam", facts(seen=["4.15"], guards=(Fix("4.15.1", caveat="only blocks the update"),))),
    entry("OCPBUGS-911", "Glass fogs", facts(introduced=["4.15"], fixes=["4.14.3", "4.15.2"])),
    entry("GlassCracks", "Glass cracks", facts(listed=("4.15.1",), fixes=[Fix("4.15.2", unflags=True)], rules=(RiskRule("GlassCracks", "max(glass_thin)"),)), kind=Kind.UPDATE_RISK),
    entry("guide-wet-wick", "A wick is wet", Facts(cause=Quote("Rain.", "guide")), kind=Kind.GUIDE),
]  # fmt: skip


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Library(connect(tmp_path_factory.mktemp("world") / "knownbug.db")) as library:
        yield QuestionService(load(library, [*WORLD, *REPORTS]))


def words(answer):
    return click.unstyle(render(answer_document(answer), 1000))


@pytest.mark.parametrize(
    "text",
    [
        "CVE-2024-90002",
        "cve-2024-90002?",
        "CVE-2024-90002 lantern flame escape came up, security team wants an answer for auditors, any news?",
        "https://access.redhat.com/security/cve/CVE-2024-90002",
    ],
)
def test_a_cve_is_told_with_severity_mitigation_and_fix(text, service):
    said = words(service.ask(text))
    assert all(part in said for part in ("severity Critical", "Close the shutter.", ERRATA["4.14.2"]))


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("is CVE-2024-90001 fixed in 4.14.3?", "fixed"),
        ("is CVE-2024-90001 patched in 4.15.1?", "likely-affected"),
        ("is CVE-2024-90003 fixed in 4.15.1?", "unknown"),
        ("is CVE-2024-90002 fixed in 4.15.2?", "unknown"),
        ("is OCPBUGS-910 fixed in 4.15.2?", "likely-affected"),
        ("is OCPBUGS-911 fixed in 4.14.1?", "affected"),
    ],
)
def test_a_verdict(text, status, service):
    assert service.ask(text).results[0].verdict.status == status


@pytest.mark.parametrize(
    "text",
    [
        "which CVEs does 4.14.2 fix?",
        "CVEs fixed in 4.14.2",
        f"CVEs in {ERRATA['4.14.2']}",
        "4.14.1 CVEs",
        "what security fixes are in 4.14.2",
    ],
)
def test_cves_are_listed_worst_first(text, service):
    assert ids(service.ask(text))[:2] == ["CVE-2024-90002", "CVE-2024-90001"]


def test_a_versions_list_only_counts_its_cves(service):
    answer = service.ask("4.14.1", limit=20)
    assert not [name for name in ids(answer) if name.startswith("CVE")]
    assert "Not listed: 2 CVEs. To see them, ask `4.14.1 CVEs`." in notes(answer)


@pytest.mark.parametrize(
    "versions", ["4.14.1 and 4.16.1", "4.16.1 or 4.14.1", "4.16.1, 4.14.1", "4.14.1 vs 4.16.1"]
)
def test_each_version_gets_a_verdict_and_the_worst_leads(versions, service):
    answer = service.ask(f"is BZ#9000001 a problem on {versions}?")
    result = answer_json(answer)["results"][0]
    assert (answer.version, result["status"]) == ("4.14.1", "affected")
    assert [(other["version"], other["status"]) for other in result["other_statuses"]] == [
        ("4.16.1", "fixed")
    ]
    assert "4.14.1 is affected" in words(answer)
    assert "4.16.1 has the fix" in words(answer)


def test_a_guard_is_named_but_not_advised(service):
    said = words(service.ask("OCPBUGS-910 on 4.15.0"))
    assert "4.15.1 only blocks the update" in said
    assert "Update to" not in said


def test_a_risk_that_is_no_longer_flagged_is_not_called_fixed(service):
    before, after = (words(service.ask(f"GlassCracks {version}")) for version in ("4.15.1", "4.15.2"))
    assert "a release that is not flagged" in before
    assert "Updates to 4.15.2 are no longer flagged" in after
    assert "fixed in" not in (before + after).lower()


def test_a_guide_gets_no_verdict(service):
    assert service.show("guide-wet-wick", Version.parse("4.15.1")).verdict is None


@pytest.mark.parametrize(
    ("bug", "text", "holds", "lacks"),
    [
        ("BZ#9000001", "is there a workaround?", "oc delete pod", "wick is wet"),
        ("BZ#9000001", "what can we do in the meantime", "deletes things", "wick is wet"),
        ("BZ#9000001", "why does this happen?", "wick is wet", "oc delete pod"),
        ("BZ#9000001", "which erratum?", ERRATA["4.16.0"], "oc delete pod"),
        ("BZ#9000001", "which versions are affected?", "seen on 4.14.1", "oc delete pod"),
        ("BZ#9000001", "how do I check if we are affected?", "do not state a way to check", "oc delete pod"),
        ("GlassCracks", "how can we tell if we have it?", "max(glass_thin)", "do not state"),
        ("OCPBUGS-902", "Workaround?", "do not state a workaround", "Not stated"),
        ("OCPBUGS-902", "what is the root cause?", "do not state the cause", "Fixed in"),
    ],
)
def test_a_follow_up_gets_its_fact(bug, text, holds, lacks, service):
    said = words(service.follow_up(text, service.show(bug)))
    assert holds in said
    assert lacks not in said


@pytest.mark.parametrize(
    "text", ["thanks!", "4.15.1", "the workaround did the trick for us", "are we affected?"]
)
def test_other_messages_are_no_follow_up(text, service):
    assert service.follow_up(text, service.show("BZ#9000001")) is None
