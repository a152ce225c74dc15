import re

import pytest

from knowledge.formats.outcomes import Found
from knowledge.model.records import Report, Source
from tests.support.services.public import Csaf, UpdateService, days_ago

CVES = [("CVE-2025-1111", "Important"), ("CVE-2025-2222", "Moderate"), ("CVE-2025-3333", "Critical")]


@pytest.fixture
def updates(site):
    return site.start(UpdateService())


@pytest.fixture
def csaf(site, updates):
    csaf = site.start(Csaf())
    updates.release("4.16.3", "RHSA-2025:0103")
    site.configure(errata={"update_service": updates.url, "advisories": csaf.url})
    site.run("refresh")
    site.command("subscribe daily")
    return csaf


def lines(digest):
    return re.sub(r"<https[^|]*\|([^>]*)>", r"\1", digest).splitlines()


def test_a_new_release_names_its_severe_cves_apart_from_its_bugs(site, updates, csaf):
    titles = {"BZ#1001": "Pruning stalls", "BZ#1002": "CVE-2025-2222 widgetd: container escape"}
    site.library.ingest(
        [Found(Report(Source.BUGZILLA, bug, title=title), "") for bug, title in titles.items()]
    )
    updates.release("4.16.4", "RHSA-2025:0104")
    csaf.publish("RHSA-2025:0104", "4.16.4", bugs=[1001, 1002], cves=CVES)
    site.run("refresh")
    assert lines(*site.send()) == [
        "*1 bug and 2 severe CVEs fixed and 1 new release since the last digest*",
        "*4.16.4 (RHSA-2025:0104)* · severity important · new release · 1 fix and 2 severe CVEs",
        "• CVE-2025-3333 widgetd: container escape (Critical)",
        "• CVE-2025-1111 widgetd: container escape (Important)",
        "• BZ#1001 Pruning stalls",
    ]
    assert site.send() == []
    assert re.findall(r"• (CVE\S+)", "\n".join(lines(site.command("digest 7d")))) == [
        "CVE-2025-3333",
        "CVE-2025-1111",
    ]


def test_cves_follow_when_the_advisory_comes_after_the_release_was_announced(site, updates, csaf):
    updates.release("4.16.4", "RHSA-2025:0104")
    site.run("refresh")
    assert "CVE" not in site.send()[0]
    csaf.publish("RHSA-2025:0104", "4.16.4", cves=CVES)
    site.run("refresh")
    assert lines(*site.send())[0] == "*2 severe CVEs fixed since the last digest*"


def test_an_old_advisory_that_is_read_late_is_no_news(site, csaf):
    csaf.publish("RHSA-2025:0103", "4.16.3", cves=CVES, date=days_ago(40))
    site.run("refresh")
    assert site.send() == []


def test_cves_that_do_not_fit_are_counted(site, updates, csaf):
    updates.release("4.17.0", "RHSA-2025:0170")
    csaf.publish("RHSA-2025:0170", "4.17.0", cves=[(f"CVE-2025-{n}", "Important") for n in range(1000, 1100)])
    site.run("refresh")
    (digest,) = site.send()
    assert f"_{100 - digest.count('• <')} more CVEs" in digest
