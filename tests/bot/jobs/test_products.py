"""A layered product's bugs, from the import of its notes to answers, scans and digests."""

import json

import pytest

from bot.audience import PUBLIC
from knowledge.ask.service import QuestionService
from knowledge.formats.outcomes import Found
from knowledge.model.cluster import InstalledOperator
from knowledge.model.facts import Facts, Fix
from knowledge.model.records import Authority, Release, Report, Source
from tests.support import dumps, fleet
from tests.support.reading import read

ERROR = "lantern reconciler cannot trim wick: snuffer quorum lost"
NOTES = f"""# OpenShift Virtualization release notes
# Known issues
* Guests hum at night. (CNV-90001)
# OpenShift Virtualization 4.16.2
## Bug fixes
* Before this update, hotplugged disks were mislaid on s390x. With this update, they are kept. (CNV-90002)
# OpenShift Virtualization 4.16.5
## Bug fixes
* Before this update, the virt-handler pod crashed with the error `{ERROR}`. With this update, it does not. (CNV-90003)
* Before this update, consoles were blank. With this update, they are not. (OCPBUGS-90004)
"""
LATER = "# OpenShift Virtualization 4.16.6\n## Bug fixes\n* Guests no longer hum at night. (CNV-90001)\n"
CSV = "kubevirt-hyperconverged-operator.v{}"


def store(site, *records, news=False):
    site.library.ingest([Found(record, "test") for record in records], feed="test", news=news)


def notes(text):
    return read("virt-4-16-release-notes.txt", text).records


@pytest.fixture(autouse=True)
def indexed(site):
    stated = Facts(openshift=True, fixes=(Fix("4.16.9"),))
    own = Report(Source.RELEASE_NOTES, "OCPBUGS-90004", title="Consoles are blank", stated=stated)
    store(site, own, Release("4.16.9", Authority.RELEASE_NOTES), *notes(NOTES))


def ask(site, *arguments):
    return json.loads(site.run("ask", "--json", "--limit", "20", *arguments))


def ids(answer):
    return {result["id"] for result in answer["results"]}


@pytest.mark.parametrize(
    ("text", "product", "status"),
    [
        ("is CNV-90003 fixed in CNV 4.16.5?", "virtualization", "fixed"),
        ("is cnv-90003 fixed in 4.16.4?", "virtualization", "likely-affected"),
        ("is CNV-90003 fixed in OpenShift 4.16.9?", "virtualization", "unknown"),
        ("is OCPBUGS-90004 fixed in CNV 4.16.5?", "virtualization", "fixed"),
        ("is OCPBUGS-90004 fixed in 4.16.5?", None, "likely-affected"),
    ],
)
def test_a_status_is_for_the_version_of_the_bug_s_own_product(site, text, product, status):
    result = ask(site, text)["results"][0]
    assert (result["product"], result["status"]) == (product, status)


def test_a_backport_is_named_by_the_id_in_its_own_stream(site):
    text = "Before this update, the lantern wick trimmer deadlocked on snuffer quorum. With this update, it works."
    page = "".join(
        f"# Logging {version}\n## Bug fixes\n* {text} (LOG-{number})\n"
        for version, number in (("7.2.0", 90001), ("7.1.3", 90002))
    )
    store(site, *read("logging-release-notes.txt", page).records)
    assert "Logging 7.1.3 as LOG-90002" in site.run("ask", "what is fixed in logging 7.1.3?")


def test_show_takes_a_product_s_version(site):
    result = json.loads(site.run("show", "--json", "CNV-90003", "--version", "cnv 4.16.5"))
    assert (result["status"], result["fixes"][0]["version"]) == ("fixed", "4.16.5")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CNV 4.16.3", {"CNV-90001", "CNV-90003", "OCPBUGS-90004"}),
        ("virt 4.16.1 hotplugged", {"CNV-90002"}),
        ("virt 4.16.1 s390x", {"CNV-90002"}),
        ("what is fixed in OpenShift Virtualization 4.16.2?", {"CNV-90002"}),
        ("CNV 4.16.2 release notes", {"CNV-90002"}),
        ("CNV 4.16.2 -> 4.16.5", {"CNV-90003", "OCPBUGS-90004"}),
    ],
)
def test_a_product_s_version_has_the_lists_that_openshift_s_has(site, text, expected):
    assert ids(ask(site, text)) == expected


@pytest.mark.parametrize("text", ["4.16.3", "4.16.3 blank", "4.16.3 hotplugged", "4.16.1 -> 4.16.9"])
def test_a_product_s_bugs_stay_out_of_openshift_s_lists(site, text):
    answer = ask(site, text)
    assert answer["verdict"] != "list" or not any(result["product"] for result in answer["results"])


@pytest.mark.parametrize(
    "text", ["OADP 1.4.2", "is OADP-90001 fixed in OADP 1.4.2?", "what is fixed in ODF 4.16.2?"]
)
def test_a_product_without_notes_is_said_to_be_so(site, text):
    answer = ask(site, text)
    assert not answer["results"]
    assert any(note.startswith("No release notes of") for note in answer["notes"])


def test_a_paste_s_verdict_is_for_the_product_s_version_in_it(site):
    answer = ask(
        site, f"OCP 4.16.9 with CNV 4.16.2:\nE0102 10:00:00.000000 1 wick.go:12] virt-handler: {ERROR}"
    )
    assert (answer["verdict"], answer["version"]) == ("match", "Virtualization 4.16.2")
    assert answer["results"][0]["status"] == "likely-affected"


def test_a_note_is_not_claimed_for_another_product_s_paste(site):
    answer = ask(site, f'level=error logger=argocd-application-controller msg="{ERROR}"')
    assert answer["verdict"] != "match"


@pytest.mark.parametrize(("installed", "status"), [("4.16.2", "likely-affected"), ("4.16.5", "fixed")])
def test_a_scan_judges_by_the_installed_operator(site, tmp_path, installed, status):
    csv = dumps.resource(
        "ClusterServiceVersion", CSV.format(installed), "openshift-cnv", status={"phase": "Succeeded"}
    )
    files = {
        "objects.json": dumps.as_list(dumps.version(running="4.16.9"), csv),
        "virt-handler.log": f"E0304 11:59:00.000000 1 wick.go:12] virt-handler: {ERROR}\n",
    }
    dumps.write(tmp_path / "dump", files)
    (finding,) = json.loads(site.run("scan", "--json", str(tmp_path / "dump")))["findings"]
    assert (finding["result"]["id"], finding["result"]["status"]) == ("CNV-90003", status)


def register(site):
    for name, version in ("east-1", "4.16.2"), ("west-2", "4.16.5"):
        fleet.add(site.library, name, "4.16.9", operators=(InstalledOperator(CSV.format(version)),))
    fleet.add(site.library, "bare", "4.16.9")


def test_the_fleet_is_judged_by_its_installed_operators(site):
    register(site)
    assert ask(site, "CNV-90003")["results"][0]["fleet"] == (
        "Fleet of 3: 1 likely affected (east-1), 1 unknown (bare), 1 fixed."
    )
    assert ask(site, "is CNV-90003 fixed on east-1?")["results"][0]["status"] == "likely-affected"
    assert ask(site, "CNV west-2")["version"] == "Virtualization 4.16.5"


@pytest.mark.parametrize(
    ("interest", "is_told"),
    [("CNV 4.16", True), ("virtualization", True), ("cnv hum", True), ("cnv disks", False), ("east-1", True),
     ("CNV 4.15", False), ("4.16", False), ("", True), ("logging 5.30", False)],
)  # fmt: skip
def test_a_digest_has_a_product_s_fixes_only_if_it_was_asked_for(site, interest, is_told):
    register(site)
    assert "Subscribed" in site.command(f"subscribe daily 09:00 UTC {interest}")
    store(site, *notes(LATER), news=True)
    assert any("CNV-90001" in digest for digest in site.send()) == is_told


def test_a_digest_with_no_filter_leaves_out_what_no_cluster_runs(site):
    site.command("subscribe daily 09:00 UTC")
    store(site, *notes(LATER), news=True)
    assert site.send() == []


def test_a_product_s_subscription_is_listed_and_ended_by_its_name(site):
    site.command("subscribe weekly mon service mesh 2.6 kiali")
    assert "for Service Mesh 2.6 kiali" in site.command("subscriptions")
    assert "Unsubscribed" in site.command("unsubscribe service mesh")


def test_outsiders_see_a_product_s_bugs(site):
    public = PUBLIC.knowledge(site.library)
    answer = QuestionService(public).ask("what is fixed in CNV 4.16.2?")
    assert [result.bug.id for result in answer.results] == ["CNV-90002"]
