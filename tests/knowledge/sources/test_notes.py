import pytest

from knowledge.extract.titles import titled
from knowledge.model.facts import Fix, Mention
from knowledge.model.records import Kind, Release
from knowledge.sources.reading import read_paths
from tests.support.reading import Outcomes, read, read_folder, read_sample, sample, write_files

ASCIIDOC, PLAIN = "ocp-4-16-release-notes.adoc", "ocp-4-20-release-notes.txt"


@pytest.fixture(scope="module")
def notes():
    return {report.key.removeprefix("release-notes:"): report for report in read_sample(ASCIIDOC).reports}


def fixes(*bullets):
    return read(ASCIIDOC, "== Bug fixes\n\n" + "\n\n".join(f"* {bullet}" for bullet in bullets)).reports


def test_only_published_fixes_and_known_issues_become_reports(notes):
    assert {key for key in notes if not key.startswith("ocp-")} == {
        "BZ#2900001:4.16",
        "OCPBUGS-900001:4.16:known",
        "OCPBUGS-900001:4.16.3",
        "OCPBUGS-900007:4.16.3:known",
        "OCPBUGS-900008:RHSA-2024:4100",
    }


def test_a_fix_in_the_first_release_names_the_stream(notes):
    note = notes["BZ#2900001:4.16"]
    assert (
        titled(note).title
        == "The `*router*` pods crashed on the Routes page when a route had no host on RHOSP"
    )
    assert note.doc_text.endswith("no host. See also OCPBUGS-800000. With this update, they do not.")
    assert (note.kind, note.component, note.aliases) == (Kind.BUG, "Networking", ("OCPBUGS-900003",))
    assert note.stated.fixes == (Fix("4.16", None, "4.16 release notes"),)
    assert note.url == "https://bugzilla.redhat.com/show_bug.cgi?id=2900001"


def test_a_known_issue_keeps_its_lists_and_code_and_where_it_was_listed(notes):
    note = notes["OCPBUGS-900001:4.16:known"]
    assert (
        note.doc_text
        == "Backups of etcd are empty on these platforms:\n- AWS\n- GCP\nAs a workaround, run:\n```\n## as root\n$ cluster-backup.sh /tmp\n* done\n```"
    )
    assert (note.kind, note.stated.fixes) == (Kind.KNOWN_ISSUE, ())
    assert note.stated.seen == (Mention("4.16", "4.16 release notes"),)
    assert notes["OCPBUGS-900007:4.16.3:known"].stated.seen[0].version == "4.16.3"


def test_a_fix_listed_among_known_issues_is_a_fix(notes):
    assert notes["OCPBUGS-900001:4.16.3"].stated.fixes == (Fix("4.16.3", None, "4.16.3 release notes"),)


def test_a_section_without_a_patch_version_gives_the_erratum_alone(notes):
    assert notes["OCPBUGS-900008:RHSA-2024:4100"].stated.fixes == (
        Fix(None, "RHSA-2024:4100", "4.16 release notes"),
    )


def test_a_note_without_a_bug_keeps_its_id_when_the_file_changes(notes):
    (note,) = (note for key, note in notes.items() if key.startswith("ocp-4-16-release-notes-"))
    assert "/4.16/" in note.url
    edited = sample(ASCIIDOC).replace(
        "* Backups of etcd", "* A newer issue stands here.\n\n* Backups of etcd"
    )
    assert note in read("renamed.adoc", edited).reports


def test_a_release_has_the_advisory_of_its_images():
    releases = [(each.version, each.erratum, each.date) for each in read_sample(ASCIIDOC).of(Release)]
    assert releases == [("4.16.3", "RHSA-2024:4001", "2024-07-05"), ("4.16.0", "RHSA-2024:0041", None)]


def test_a_draft_from_before_the_first_release_is_not_believed_about_its_advisory():
    assert read(ASCIIDOC, sample(ASCIIDOC).partition("== Asynchronous")[0]).of(Release) == []


@pytest.mark.parametrize("name", [PLAIN, "notes.txt"])
def test_plain_text_that_calls_4_20_4_2(name):
    outcomes = read(name, sample(PLAIN))
    regions, alerts = outcomes.reports
    assert [(each.version, each.erratum, each.date) for each in outcomes.of(Release)] == [
        ("4.20.19", "RHBA-2026:8430", "2026-04-22")
    ]
    assert (regions.key, alerts.id) == ("release-notes:OCPBUGS-900011:4.20.19:text", "OCPBUGS-900012")
    assert titled(regions).title == "The OpenShift 4.20 installer did not know these regions"
    assert regions.doc_text.endswith(
        "regions:\n- ap-southeast-5\n- ca-west-1\nWith this release, it knows the café’s too."
    )


@pytest.mark.parametrize(
    ("ending", "ids"),
    [
        ("(BZ#2900001) (BZ#2900002).", ["BZ#2900001", "BZ#2900002"]),
        ("(RHEL-12, and OCPBUGS-1)", ["OCPBUGS-1", "RHEL-12"]),
        ("(link:https://bugzilla.redhat.com/show_bug.cgi?id=290001[*BZ#2900001*])", ["BZ#2900001"]),
        ("(link:https://bugzilla.redhat.com/show_bug.cgiid=2900001[*BZ#2900001*]", ["BZ#2900001"]),
        ("(https://redhat.atlassian.net/browse/OCPBUGS-1[OCPBUGS-2])", ["OCPBUGS-1"]),
        ("It is related to (OCPBUGS-2). (OCPBUGS-1)", ["OCPBUGS-1"]),
        ("(OCPBUGS-1) For more information, see OCPBUGS-2.", ["OCPBUGS-1"]),
        ("See also OCPBUGS-2.", []),
        ("(CVE-2024-1234)", []),
    ],
)
def test_which_bugs_a_note_is_about(ending, ids):
    (note,) = fixes(f"Previously, pods failed. Now they start. {ending}")
    assert [name for name in (note.id, *note.aliases) if not name.startswith("ocp-")] == ids


def test_notes_that_cite_one_bug_are_all_kept():
    first, again, other = fixes(
        "Previously, backups were written without content. (OCPBUGS-1)",
        "Previously, backups lacked content on restore. (OCPBUGS-1)",
        "Previously, console buttons appeared misaligned. (OCPBUGS-1)",
    )
    assert first.id == again.id == other.id
    assert len({first.key, again.key, other.key}) == 3


MODULAR = {
    "release_notes/ocp-4-21-release-notes.adoc": "= {product-title} {product-version} release notes\ninclude::_attributes/common-attributes.adoc[]\n"
    "include::modules/rn-fixed.adoc[leveloffset=+1]\n== Asynchronous errata updates\ninclude::modules/zstream-4-21-2.adoc[leveloffset=+2]\n",
    "_attributes/common-attributes.adoc": ":tool: Widget\nifdef::openshift-origin[]\n:tool: Gadget\nendif::[]\n",
    "modules/rn-fixed.adoc": "= Fixed issues\n\n== Node\n\n* The {tool} hung. (OCPBUGS-1)\n\ninclude::modules/rn-fixed.adoc[]\n",
    "modules/zstream-4-21-2.adoc": "= RHSA-2026:54602 - {product-title} {product-version}.2 bug fix update\n\n== Fixed issues\n\n* It fell. (OCPBUGS-2)\n",
}


@pytest.mark.parametrize("path", ["", "release_notes/ocp-4-21-release-notes.adoc"])
def test_modular_notes_are_read_once_with_their_includes(tmp_path, path):
    write_files(tmp_path, MODULAR)
    outcomes = Outcomes(read_paths([tmp_path / path]))
    assert [(each.id, each.part, titled(each).title) for each in outcomes.reports] == [
        ("OCPBUGS-1", "4.21", "Node: the Widget hung"),
        ("OCPBUGS-2", "4.21.2", "It fell"),
    ]
    assert not outcomes.skipped + outcomes.damaged


def test_a_module_can_be_read_alone():
    assert read("zstream-4-21-2.adoc", MODULAR["modules/zstream-4-21-2.adoc"]).report.part == "4.21.2"


def test_a_file_of_includes_without_them_says_so():
    name = "release_notes/ocp-4-21-release-notes.adoc"
    assert "modules/rn-fixed.adoc was not found" in read(name, MODULAR[name]).fault


def test_includes_stay_inside_the_branch(tmp_path):
    write_files(tmp_path, {"outside.adoc": "* It fell. (OCPBUGS-2)"})
    text = f"== Bug fixes\n\n* It hung. (OCPBUGS-1)\n\ninclude::../../outside.adoc[]\ninclude::{tmp_path}/outside.adoc[]\n"
    assert read_folder(tmp_path / "branch" / "notes", {ASCIIDOC: text}).report.id == "OCPBUGS-1"


def test_notes_of_no_known_stream_are_refused():
    assert (
        "cannot tell which OpenShift"
        in read("notes.adoc", "= {product-title} {product-version} release notes").fault
    )


def test_an_attributes_name_may_be_in_any_letter_case():
    assert fixes("Updates of {SNO} hung. (OCPBUGS-1)")[0].doc_text == "Updates of single-node OpenShift hung."
