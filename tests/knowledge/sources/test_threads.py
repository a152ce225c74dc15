import pytest

from knowledge.model.records import Withdrawal
from tests.support.reading import read, read_sample, sample

TITLE = "Router pods crash when a route has no host"
BODY = "Description of problem:\nThe pods crash."
FILLER = " It happens on every cluster that we have tried, whatever its size or its platform." * 4

HEADERS = {
    "lines": f"Bug 2900001 - {TITLE}\nProduct: OpenShift\nSprint: 231\nVersion: 4.14\nStatus: CLOSED ERRATA\n\n",
    "lower case": f"bug 2900001: {TITLE}\nproduct: OpenShift\nversion: 4.14\nstatus: closed errata\n",
    "table": f"Bug 2900001\n| Summary: | {TITLE} | |||\n|---|---|\n| Product: | OpenShift | Reporter: | someone | |\n| Status: | CLOSED ERRATA | QA Contact: | ||\n| Version: | 4.14 | Errata: | |\n",
    "table without colons": f"# BZ#2900001: {TITLE}\n\n| Field | Value |\n|---|---|\n| Product | OpenShift |\n| **Version** | 4.14 |\n| Status | CLOSED ERRATA |\n\n",
    "tabs": f"Red Hat Bugzilla – Bug 2900001\nHome\nLog In\nBug 2900001 (alias) - {TITLE}\nKeywords:\t\nStatus:\tCLOSED ERRATA\nProduct:\tOpenShift\tVersion:\t4.14\n",
    "values below labels": f"Bug 2900001\n{TITLE}\nStatus:\nCLOSED ERRATA\nProduct:\nOpenShift\nVersion:\n4.14\n",
    "bold": f"**Bug 2900001** - {TITLE}\n- **Product:** OpenShift\n- **Version:** 4.14\n- **Status:** CLOSED ERRATA\n\n",
    "flattened": f"Bug 2900001 - {TITLE} Status: CLOSED ERRATA Product: OpenShift Version: 4.14 Severity: high ",
    "link": f"https://bugzilla.redhat.com/show_bug.cgi?id=2900001\nSummary: {TITLE}\nProduct: OpenShift\nVersion: 4.14\nStatus: CLOSED\nResolution: ERRATA\n",
    "like an entry": f"id: 2900001\ntitle: {TITLE}\nproduct: OpenShift\nversion: 4.14\nstatus: CLOSED ERRATA\n",
}


@pytest.mark.parametrize("header", HEADERS.values(), ids=HEADERS)
def test_every_layout_of_a_header_gives_the_same_fields(header):
    report = read("saved.txt", header + BODY).report
    assert (report.id, report.title, report.file_name) == ("BZ#2900001", TITLE, "saved")
    assert (report.product, report.versions) == ("OpenShift", ("4.14",))
    assert (report.status, report.resolution, report.description) == ("CLOSED", "ERRATA", BODY)
    assert report.url == "https://bugzilla.redhat.com/show_bug.cgi?id=2900001"


def test_doc_text_clones_and_duplicates_are_read_from_the_header():
    report = read(
        "saved.txt",
        "Bug 2900001\n| Status: | CLOSED DUPLICATE of bug 2900007 |\n| Fixed In Version: | Doc Type: | Bug Fix | ||\n"
        "| Doc Text: |\nCause: No host.\nFix: A check.\n|\nStory Points: | --- | |\n| Clone Of: | 2900000 |||\n"
        "| : | 2900003 2900004 (view as bug list) | Environment: | ||\n| Bug Blocks: | 2800000 |\n|\n"
        "Description\nreporter\n2024-01-08 10:00:00 UTC\nIt crashes. |",
    ).report
    assert (report.doc_text, report.fixed_in) == ("Cause: No host.\nFix: A check.", "")
    assert set(report.aliases) == {"BZ#2900000", "BZ#2900003", "BZ#2900004", "BZ#2900007"}
    assert (report.resolution, report.description) == ("DUPLICATE", "It crashes.")


def test_a_jira_issue_saved_as_text():
    report = read(
        "saved.txt",
        "[OCPBUGS-12] Backups are empty\nDetails\nType: Bug   Resolution: Done-Errata\nAffects Version/s: 4.15, 4.16\n"
        "Description\nThis is a clone of issue OCPBUGS-11. Run {code}etcdctl{code}\n"
        "A Developer added a comment - 2024/03/01 9:00 AM\nThe pipe closes.",
    ).report
    assert (report.id, report.title, report.aliases) == ("OCPBUGS-12", "Backups are empty", ("OCPBUGS-11",))
    assert (report.versions, report.resolution) == (("4.15", "4.16"), "Done-Errata")
    assert report.description.endswith("```\netcdctl\n```")
    assert [comment.text for comment in report.comments] == ["The pipe closes."]


@pytest.mark.parametrize(
    "heading",
    [
        "\nComment {n} A. N. Other 2024-01-09 11:00:00 UTC\n",
        "\nComment {n}\nan other\n2024-01-09 11:00:00 UTC\n",
        " Comment {n} errata-xmlrpc 2024-01-09 11:00:00 UTC ",
        "\n--- Comment #{n} from An Other <other@example.com> 2024-01-09 11:00:00 EST ---\n",
        "\nComment {n} (developer, 2024-01-09):\n",
        "\n**Comment {n}** - developer - 2024-01-09\n",
        "\n## Comment {n}\n",
        "\n[Comment {n}] ",
        "\nComment {n}: ",
        "\nComment {n} (QE): ",
        "\nComment {n} by developer:\n",
        "\nComment {n} An Other\n",
        " Comment {n}: ",
    ],
)
def test_comments_are_split_at_their_headings(heading):
    text = f"The pods crash.{heading.format(n=2)}As said in Comment 1: a list.{heading.format(n=5)}Verified."
    report = read("saved.txt", text).report
    assert report.description == "The pods crash."
    assert [(each.number, each.text) for each in report.comments] == [
        (2, "As said in Comment 1: a list."),
        (5, "Verified."),
    ]


def test_a_page_with_the_newest_comment_first_is_put_in_order():
    report = read("saved.txt", "It fails.\nComment 2\nLater.\nComment 1\nSooner.").report
    assert [comment.text for comment in report.comments] == ["Sooner.", "Later."]


def test_a_flattened_thread_has_a_comment_a_line_except_in_a_transcript():
    lines = [
        f"Description of problem: The pods crash.{FILLER} ~~~ panic: empty host ~~~ Additional info:",
        f"I looked at the template.{FILLER} This shows it:",
        "$ oc get routes",
        "No resources found",
        f"so it is the list.{FILLER} (In reply to someone from comment #1) > Is it? Yes.",
        "Verified on 4.15.0-0.nightly-2024-01-20-101010",
        "Since the problem described in this bug report should be resolved in a recent advis",
    ]
    report = read("saved.txt", "\n".join(lines)).report
    assert "\n```\npanic: empty host\n```\n" in report.description
    assert [comment.text[:12] for comment in report.comments] == [
        "I looked at ",
        "(In reply to",
        "Verified on ",
        "Since the pr",
    ]
    assert "$ oc get routes\nNo resources found\nso it is" in report.comments[0].text


def test_paragraphs_are_not_taken_for_comments():
    text = f"The pods crash.{FILLER}\n\nThey crash again.{FILLER}"
    assert read("saved.txt", text).report.description == text


@pytest.mark.parametrize(
    "start", ["Bug 2900001 - The pods crash.", "Product: OpenShift Version: 4.14 The pods crash."]
)
def test_text_that_runs_on_from_a_flattened_header_is_kept(start):
    assert read("saved.txt", start + FILLER).report.description == "The pods crash." + FILLER


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Router crash on empty host\n\nWe saw it twice.", "Router crash on empty host"),
        (
            "Description of problem: We upgraded. Then the router\nstops serving routes. Odd.",
            "Then the router stops serving routes",
        ),
        (
            "Created attachment 1 Description of problem: Background: - It was slow all day. Problem: - pods never become ready - Odd.",
            "Pods never become ready",
        ),
        ("We see this.\nCaused by: java.io.IOException: the pipe is broken", "router empty host"),
        ("It is a new cluster. " * 6 + "A restart did not work either.", "router empty host"),
        ("Each login returns a 504. Odd.", "Each login returns a 504"),
        ("Sending it your way. ``` E0101 10:00:00 it failed to start ```", "router empty host"),
    ],
)
def test_a_thread_without_a_header_is_named_after_its_file_and_titled_from_its_text(text, title):
    report = read("router-empty_host.txt", text).report
    assert (report.id, report.url, report.title) == ("router-empty_host", None, title)


@pytest.mark.parametrize(
    "start",
    ["Bug 2800000 is similar.", "Version: 4.14", "RHEL-8 Nodes", '{"level": "error"}', "<none> is shown"],
)
def test_a_first_line_that_merely_resembles_a_header_or_a_format_is_text(start):
    report = read("saved.txt", f"{start}\nThe pods crash.").report
    assert (report.id, report.description) == ("saved", f"{start}\nThe pods crash.")


def test_a_saved_page_reads_as_its_text_does():
    page, text = read_sample("page.html").report, read_sample("thread.txt").report
    for field in (
        "id",
        "title",
        "url",
        "product",
        "component",
        "resolution",
        "versions",
        "target_versions",
        "description",
        "comments",
    ):
        assert getattr(page, field) == getattr(text, field), field
    assert (page.doc_text, page.aliases) == ("Cause: An empty host.\nFix: It is checked.", ("BZ#2900000",))


def test_a_page_keeps_its_private_parts_only_if_asked():
    assert "Example Bank" in read_sample("page.html", include_private=True).report.comments[1].text
    restricted = sample("page.html").replace("bz_status_CLOSED", "bz_group_private")
    (withdrawal,) = read("page.html", restricted).of(Withdrawal)
    assert (withdrawal.key, withdrawal.private) == ("thread:BZ#2900001", True)
