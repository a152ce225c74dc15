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


def from_the_feed(status, remediations):
    cpes = {
        "openshift-4.9": "openshift:4.9",
        "openshift-4.13.z": "openshift:4.13",
        "openshift-4.17": "openshift:4.17",
        "openshift-4.17::el9": "openshift:4.17::el9",
        "rhel-9.6": "enterprise_linux:9",
    }
    document = json.loads(sample("vex.json"))
    document["product_tree"]["branches"] = [
        {"product": {"product_id": name, "product_identification_helper": {"cpe": f"cpe:/a:redhat:{cpe}"}}}
        for name, cpe in cpes.items()
    ]
    document["vulnerabilities"][0] |= {"product_status": status, "remediations": remediations}
    return read("vex.json", document).report.stated


def test_the_feed_names_unfixed_streams_one_by_one():
    unfixed = ["openshift-4.13.z:lantern.src", "openshift-4.9:lantern/wick"]
    status = {"known_affected": unfixed, "known_not_affected": ["openshift-4.17:torch.src"]}
    facts = from_the_feed(
        status, [{"category": "no_fix_planned", "details": "Will not fix", "product_ids": unfixed}]
    )
    assert {one.version for one in facts.seen} == {"4.9", "4.13"}
    assert [one.version for one in facts.unaffected] == ["4.17"]
    assert facts.impact.text == "No fix for some components of OpenShift 4.9, 4.13: Will not fix."


def test_a_fixed_stream_keeps_the_mitigation_that_the_feed_lists_only_for_the_unfixed():
    fixed, unfixed = ["openshift-4.17::el9:lantern-0:1.2.el9.src"], ["rhel-9.6:lantern.src"]
    facts = from_the_feed(
        {"fixed": fixed, "known_affected": unfixed},
        [
            {
                "category": "vendor_fix",
                "url": "https://access.redhat.com/errata/RHSA-2031:0017",
                "product_ids": fixed,
            },
            {"category": "workaround", "details": "Keep wicks short.", "product_ids": unfixed},
        ],
    )
    assert [(fix.version, fix.erratum) for fix in facts.fixes] == [("4.17", "RHSA-2031:0017")]
    assert [step.text for step in facts.steps] == ["Keep wicks short."]
