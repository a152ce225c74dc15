import json

import pytest

from knowledge.model.records import Advisory, Kind
from tests.support.reading import read, read_sample, sample


def advisory(title):
    document = json.loads(sample("vex.json"))
    document["document"] = {"tracking": {"id": "RHSA-2031:0016"}, "title": title}
    return document


def test_a_vex_file_gives_only_what_holds_for_openshift():
    cve = read_sample("vex.json").report
    assert (cve.id, cve.kind, cve.title) == ("CVE-2031-1001", Kind.CVE, "lantern: a wick can burn the host")
    assert (cve.aliases, cve.partial, cve.stated.severity) == ((), False, "Important")
    assert [(fix.version, fix.erratum) for fix in cve.stated.fixes] == [
        ("4.15", "RHSA-2031:0015"),
        ("4.16", "RHSA-2031:0016"),
    ]
    assert [step.text for step in cve.stated.steps] == ["Keep wicks short."]
    assert cve.stated.impact.text == "No fix for some components of OpenShift 4: Will not fix."


def test_a_stream_is_unaffected_only_if_none_of_its_components_is_affected():
    assert not read_sample("vex.json").report.stated.unaffected
    document = json.loads(sample("vex.json"))
    document["vulnerabilities"][0]["product_status"]["fixed"].pop(0)
    assert [one.version for one in read("vex.json", document).report.stated.unaffected] == ["4.16"]


def test_an_advisory_lists_its_cves_and_gives_each_its_release():
    outcomes = read("a.json", advisory("OpenShift Container Platform 4.16.9 security update"))
    assert outcomes.of(Advisory)[0].bugs == ("CVE-2031-1001",)
    assert [(fix.version, fix.erratum) for fix in outcomes.report.stated.fixes] == [
        ("4.16.9", "RHSA-2031:0016")
    ]
    assert outcomes.report.partial


def test_another_products_advisory_fixes_no_cve_in_openshift():
    document = advisory("Lantern Tools 2.5 images")
    document["vulnerabilities"][0]["product_status"] = {"fixed": ["8Base-Tools-4.14:lantern"]}
    outcomes = read("a.json", document)
    assert (outcomes.of(Advisory)[0].bugs, outcomes.reports) == ((), [])


@pytest.mark.parametrize(
    "details",
    [
        "null",
        "No mitigation is available for this flaw.",
        "There is no known workaround, so a package update is required.",
        "Mitigation for this issue is either not available or does not meet the criteria.",
    ],
)
def test_the_lack_of_a_mitigation_is_no_step(details):
    assert not read("vex.json", sample("vex.json").replace("Keep wicks short.", details)).report.stated.steps
