import pytest

from knowledge.model.records import Kind, Release
from tests.support.reading import read, read_folder

PAGE = """= Logging 7.1
include::_attributes/common-attributes.adoc[]

include::modules/logging-release-notes-7-1-2.adoc[leveloffset=+1]

== Logging 7.1.0

Issued: 2031-02-03

=== New features

* With this update, the collector hums. (LOG-90001)

==== Vector 0.99 support

=== Known issues

* The collector forgets its buffer on restart. (link:https://issues.redhat.com/browse/LOG-90002[LOG-90002])
** As a workaround, never restart it.
"""
MODULE = """= Logging 7.1.2
This release includes link:https://access.redhat.com/errata/RHBA-2031:0712[{logging} Bug Fix Release 7.1.2].

== Bug fixes
* Before this update, the {logging} collector forgot its buffer. With this update, it does not. (link:https://issues.redhat.com/browse/LOG-90002[LOG-90002])

== CVEs
* link:https://access.redhat.com/security/cve/CVE-2031-1000[CVE-2031-1000]
"""


def placed(outcomes):
    """Each note's id, with whether it is a fix and the release that it stands under."""
    return [
        (one.id, one.kind is Kind.BUG, *(each.version for each in (*one.stated.fixes, *one.stated.seen)))
        for one in outcomes.reports
    ]


def test_a_page_gives_notes_and_releases_in_the_product_s_own_numbers(tmp_path):
    files = {
        "logging/logging-7-1-release-notes.adoc": PAGE,
        "modules/logging-release-notes-7-1-2.adoc": MODULE,
        "_attributes/common-attributes.adoc": ":logging: Logging\n",
    }

    outcomes = read_folder(tmp_path, files)
    assert placed(outcomes) == [("LOG-90002", True, "Logging 7.1.2"), ("LOG-90002", False, "Logging 7.1.0")]
    fix, known = outcomes.reports
    assert fix.stated.product == "logging"
    assert fix.doc_text.startswith("Before this update, the Logging collector")
    assert known.doc_text.endswith("As a workaround, never restart it.")
    assert {(one.version, one.erratum, one.date) for one in outcomes.records if isinstance(one, Release)} == {
        ("Logging 7.1.0", None, "2031-02-03"),
        ("Logging 7.1.2", "RHBA-2031:0712", None),
    }


def test_a_lone_module_tells_its_product_by_its_title():
    assert placed(read("saved.adoc", MODULE)) == [("LOG-90002", True, "Logging 7.1.2")]


def test_titled_items_keep_their_lists_and_an_id_that_stands_alone():
    outcomes = read(
        "oadp-7-1-release-notes.txt",
        """# OADP 7.1 release notes
# OADP 7.1.1 release notes
## Resolved issues
OADP 7.1.1 has the following resolved issues:
Fixes the following CVEs::
* CVE-2031-1000
Restores no longer skip the last volume:: Before this update, these were skipped:
* The last volume.
* Its snapshot.

OADP-90001
Backups no longer hum&#160;loudly:: Before this update, they did.
(OADP-90002)
""",
    )
    assert placed(outcomes) == [("OADP-90001", True, "OADP 7.1.1"), ("OADP-90002", True, "OADP 7.1.1")]
    assert outcomes.reports[0].doc_text.endswith("- The last volume.\n- Its snapshot.")
    assert outcomes.reports[1].title == "Backups no longer hum loudly"


def test_paragraphs_that_lost_their_titles_end_at_their_ids():
    outcomes = read(
        "mtc-release-notes.txt",
        """# Migration Toolkit for Containers 7.1.4 release notes
## Known issues
The plan stalls on odd days.
(MIG-90001)
As a workaround, wait a day.
The wizard is blank. (MIG-90002)
""",
    )
    assert [one.doc_text for one in outcomes.reports] == [
        "The plan stalls on odd days.\n\nAs a workaround, wait a day.",
        "The wizard is blank.",
    ]


def test_a_list_under_no_release_is_not_given_the_last_one_s():
    outcomes = read(
        "servicemesh-release-notes.txt",
        """# Service Mesh Release Notes
# Red Hat OpenShift Service Mesh version 7.1.3
## Istio 1.99 support
## Fixed issues
* OSSM-90001 Previously, gateways were lost. Now, they are kept.
# Fixed issues
* OSSM-90002
Sidecars were injected twice.
* OSSM-90003 istiod crashed on Mondays.
""",
    )
    assert sorted(placed(outcomes)) == [
        ("OSSM-90001", True, "Service Mesh 7.1.3"),
        ("OSSM-90002", True),
        ("OSSM-90003", True),
    ]


def test_topics_at_a_release_s_own_level_belong_to_it():
    text = "# cert-manager Operator for Red Hat OpenShift 7.1.1\n# Bug fixes\n* Roles were lost. (CM-90001)\n"
    outcomes = read("cert-manager-operator-release-notes.txt", text)
    assert placed(outcomes) == [("CM-90001", True, "cert-manager 7.1.1")]


def test_a_page_saved_with_no_break_spaces_reads_the_same():
    text = "# OADP 7.1.1 release notes\n## Bug fixes\n* Roles were lost. (OADP-90001)\n".replace(" ", "\xa0")
    assert placed(read("saved.txt", text)) == [("OADP-90001", True, "OADP 7.1.1")]


def test_maintenance_releases_mix_fixes_known_issues_and_features():
    outcomes = read(
        "virt-4-31-release-notes.txt",
        """# OpenShift Virtualization release notes
# Known issues
## Storage
* Disks vanish. (CNV-90001)
* As a workaround, look again.
# Maintenance releases
## Version 4.31.7
* Updates no longer stop VMs. (CNV-90002)
* VMs can now fly.
## Version 4.31.3
* Updates stop VMs. (CNV-90002)
""",
    )
    assert placed(outcomes) == [
        ("CNV-90001", False, "Virtualization 4.31"),
        ("CNV-90002", True, "Virtualization 4.31.7"),
        ("CNV-90002", False, "Virtualization 4.31.3"),
    ]
    assert outcomes.reports[0].component == "Storage"


def test_a_comment_right_under_a_note_names_its_bug():
    outcomes = read(
        "op-release-notes-7-1.adoc",
        """= Release notes for {pipelines-title} General Availability 7.1

== Fixed issues

* Before this update, runs were pruned early.
// https://issues.redhat.com/browse/SRVKP-90001

// https://issues.redhat.com/browse/SRVKP-90002
* Before this update, tasks were run late.
""",
    )
    assert outcomes.reports[0].id == "SRVKP-90001"
    assert outcomes.reports[1].id.startswith("pipelines-7-1-release-notes-")


def test_a_stream_s_list_may_say_which_release_has_a_fix():
    outcomes = read(
        "rn-7.1.adoc",
        """= Migration Toolkit for Virtualization 7.1

== Resolved issues

.`virt-v2v` loses the second disk

It was lost. This issue has been resolved in MTV 7.1.5. link:https://issues.redhat.com/browse/MTV-90001[(MTV-90001)]
""",
    )
    assert placed(outcomes) == [("MTV-90001", True, "MTV 7.1.5")]


def test_a_note_s_title_that_names_a_version_opens_no_release():
    text = "= MTV 7.1.2\n\n== Resolved issues\n\n.MTV 7.1 does not start\n\nIt did not. (MTV-90001)\n"
    assert placed(read("rn-7.1.adoc", text)) == [("MTV-90001", True, "MTV 7.1.2")]


@pytest.mark.parametrize("name", ["logging-release-notes.md", "logging-release-notes.json"])
def test_another_format_with_such_a_name_is_not_taken_for_notes(name):
    outcomes = read(name, "# Logging 7.1.2\n## Bug fixes\n* Ours was broken. (LOG-90001)\n")
    assert not any(one.stated.product for one in outcomes.reports)
