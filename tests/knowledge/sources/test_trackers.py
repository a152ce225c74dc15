import json

import pytest

from knowledge.model.errors import KnownbugError
from knowledge.model.records import Comment, Discussion, Withdrawal
from knowledge.sources.bugzilla.rest import read_bug
from knowledge.sources.github import rest as github
from knowledge.sources.jira.rest import read_issue
from tests.support.reading import read, read_sample, sample


@pytest.mark.parametrize("name", ["bugzilla.xml", "bugzilla.json"])
def test_a_bugzilla_bug(name):
    report = read_sample(name).report
    assert (report.key, report.url) == (
        "bugzilla:BZ#2900001",
        "https://bugzilla.redhat.com/show_bug.cgi?id=2900001",
    )
    assert (report.component, report.versions, report.target_versions) == (
        "Networking",
        ("4.14",),
        ("4.15.0",),
    )
    assert (report.resolution, report.updated, report.partial) == ("ERRATA", "2024-02-27T12:00:00Z", False)
    assert (report.description, report.doc_text) == ("The router’s pods crash.", "Cause: An empty host.")
    assert [(comment.number, comment.id) for comment in report.comments] == [(4, "74")]
    assert (report.aliases, report.file_name) == (("BZ#2900000", "BZ#2900002"), "bugzilla")


@pytest.mark.parametrize("name", ["jira.json", "jira.xml", "jira.csv"])
def test_a_jira_issue(name):
    report = read_sample(name).report
    assert (report.key, report.title, report.product) == (
        "jira:OCPBUGS-900001",
        "Backups are empty",
        "OpenShift Bugs",
    )
    assert (report.versions, report.target_versions) == (("4.16",), ("4.17.0", "4.17.z"))
    assert (report.component, report.resolution, report.updated[:16]) == (
        "Etcd",
        "Done-Errata",
        "2024-11-29T18:44",
    )
    assert (
        report.description.replace("\n\n", "\n") == "Problem\nRun `etcdctl`:\n```\nsnapshot is 0 bytes\n```"
    )
    assert (report.doc_text, report.aliases) == ("Cause: A closed pipe.", ("OCPBUGS-900002",))
    assert [comment.text for comment in report.comments] == ["The café’s pipe closes early."]
    assert report.url.endswith("/browse/OCPBUGS-900001")


@pytest.mark.parametrize("name", ["bugzilla.xml", "bugzilla.json", "jira.json", "jira.xml"])
def test_private_comments_are_read_only_if_asked(name):
    assert "Example Bank" not in repr(read_sample(name).report)
    assert "Example Bank" in repr(read_sample(name, include_private=True).report)


@pytest.mark.parametrize(
    ("name", "public", "restricted"),
    [
        ("bugzilla.xml", "<product>", "<group id='1'>private</group><product>"),
        ("bugzilla.json", '"groups": []', '"groups": ["private"]'),
        ("jira.json", '"security": null', '"security": {"name": "Staff"}'),
        ("jira.xml", "<status>", "<security>Staff</security><status>"),
        ("jira.csv", "early.,,", "early.,,Staff"),
    ],
)
def test_a_restricted_report_is_withdrawn_unless_asked_for(name, public, restricted):
    text = sample(name).replace(public, restricted)
    outcomes = read(name, text)
    assert outcomes.records == [Withdrawal.restricting(read(name, text, include_private=True).report)]
    assert "restricted" in outcomes.skipped[0].reason


@pytest.mark.parametrize(
    ("site", "product", "bug_id", "original"),
    [
        ("https://bugs.example.org/", "Editor", "bugs.example.org#12", "bugs.example.org#11"),
        ("https://bugzilla.redhat.com", "Fedora", "BZ#12", "BZ#11"),
        ("https://mirror.example.org", "OpenShift Container Platform", "BZ#12", "BZ#11"),
        ("http://127.0.0.1:8000", "Fedora", "BZ#12", "BZ#11"),
        (None, "Editor", "BZ#12", "BZ#11"),
    ],
)
def test_only_a_bugzilla_known_not_to_be_red_hats_is_named_in_ids(site, product, bug_id, original):
    report = read_bug({"id": 12, "summary": "Crash", "product": product, "dupe_of": 11}, base_url=site)
    assert (report.id, report.aliases, report.partial) == (bug_id, (original,), True)
    assert report.url == (site and f"{site.rstrip('/')}/show_bug.cgi?id=12")


def test_characters_that_xml_forbids_are_dropped():
    text = sample("bugzilla.xml").replace("pods crash.", "pods\0\x1b&#27;&#x8; crash.\ufffd" + "\ufffd" * 99)
    assert read("bug.xml", text).report.description.startswith("The router’s pods crash.")


def test_a_bug_that_bugzilla_would_not_export_is_skipped():
    outcomes = read("bug.xml", '<bugzilla><bug error="NotPermitted"><bug_id>1</bug_id></bug></bugzilla>')
    assert [type(each).__name__ for each in outcomes.all] == ["Skipped"]


@pytest.mark.parametrize(
    "header",
    [
        '"Bug ID","Product","Component","Status","Resolution","Summary","Changed"',
        "bug_id,product,component,bug_status,resolution,short_desc,changeddate",
    ],
)
def test_a_list_of_bugs_gives_partial_reports(header):
    reports = read("bugs.csv", header + "\n" + sample("bugzilla.csv").partition("\n")[2]).reports
    assert [(each.id, each.resolution, each.partial, each.file_name) for each in reports] == [
        ("BZ#2900001", "ERRATA", True, ""),
        ("BZ#2900005", "", True, ""),
    ]
    assert reports[1].title == "Backups are empty"


def test_a_jira_table_without_keys_goes_by_id():
    report = read(
        "issues.csv", "Summary,Issue id,Affects Version/s,Affects Version/s\nCrash,13404344,2.9.2,2.10\n"
    ).report
    assert (report.id, report.url, report.versions) == ("13404344", None, ("2.9.2", "2.10"))


def test_jira_v3_gives_document_trees():
    def text(words, *marks):
        return {"type": "text", "text": words, "marks": list(marks)}

    def paragraph(*content):
        return {"type": "paragraph", "content": list(content)}

    content = [
        paragraph(
            text("Run "),
            text("oc get", {"type": "code"}),
            text(" as root", {"type": "strike"}),
            {"type": "hardBreak"},
            text("docs", {"type": "link", "attrs": {"href": "https://example.com"}}),
        ),
        {"type": "codeBlock", "content": [text("a\n  b")]},
        {"type": "orderedList", "content": [{"type": "listItem", "content": [paragraph(text("First"))]}]},
        {
            "type": "novelty",
            "content": [paragraph({"type": "inlineCard", "attrs": {"url": "https://example.com/1"}})],
        },
    ]
    document = {"type": "doc", "version": 1, "content": content}
    fields = {
        "summary": "Crash",
        "description": document,
        "customfield_10783": document,
        "customfield_10855": [{"name": "4.19.z"}],
    }
    report = read_issue({"key": "OCPBUGS-1", "fields": fields})
    assert (
        report.description
        == "Run `oc get`\ndocs (https://example.com)\n\n```\na\n  b\n```\n\n1. First\n\n https://example.com/1"
    )
    assert (report.doc_text, report.target_versions) == (report.description, ("4.19.z",))


def test_an_issue_whose_comments_were_cut_short_is_partial():
    assert not read_sample("jira.json").report.partial
    assert read("page.json", sample("jira.json").replace('"total": 2', '"total": 30')).report.partial


def test_a_github_issue_but_no_pull_request():
    outcomes = read_sample("github.json")
    report = outcomes.report
    assert (report.id, report.resolution, report.partial) == ("example/operator#12", "not planned", True)
    assert (
        report.description
        == "What happened\nWatches leak, see the log (https://example.com/log).\n```\nw := **p\n```"
    )
    assert [each.reason for each in outcomes.skipped] == ["a pull request"]


def test_a_github_issue_with_its_comments_is_whole():
    report = github.read_issue(json.loads(sample("github.json"))[0], [{"id": 1, "body": "Duplicate of #7"}])
    assert (report.partial, report.aliases) == (False, ("example/operator#7",))


@pytest.mark.parametrize(
    ("name", "page", "comment"),
    [
        (
            "bugzilla.json",
            {"bugs": {"2900001": {"comments": [{"id": 9, "count": 7, "text": "Hi"}]}}, "comments": {}},
            Comment("Hi", 7, "9"),
        ),
        (
            "jira.json",
            {
                "startAt": 0,
                "comments": [
                    {
                        "id": "9",
                        "body": "Hi",
                        "self": "https://jira.example.com/rest/api/2/issue/501/comment/9",
                    }
                ],
            },
            Comment("Hi", id="9"),
        ),
        (
            "github.json",
            [{"id": 9, "body": "Hi", "issue_url": "https://api.github.com/repos/Example/operator/issues/12"}],
            Comment("Hi", id="9"),
        ),
    ],
)
def test_comments_saved_apart_name_their_report(name, page, comment):
    assert read("comments.json", page).records == [Discussion(read_sample(name).report.handle, (comment,))]


def test_an_item_that_is_no_report_is_not_dropped_in_silence():
    assert "item 2: not a report" in read("page.json", [{"key": "A-1", "fields": {}}, {"key": "A-2"}]).fault


def test_one_bad_item_is_named_and_the_rest_load():
    issues = [{"key": "A-1", "fields": {"summary": ["odd"]}}, {"key": "A-2", "fields": {"summary": "Fine"}}]
    outcomes = read("page.json", {"total": 2, "issues": issues})
    assert "item 1" in outcomes.fault
    assert "A-1" in outcomes.fault
    assert "`summary`" in outcomes.fault
    assert [report.id for report in outcomes.reports] == ["A-2"]


@pytest.mark.parametrize(
    "answer",
    [
        {"error": True, "code": 306, "message": "Log in"},
        {"errorMessages": ["Log in"]},
        {"message": "Log in", "documentation_url": ""},
    ],
)
def test_a_saved_error_is_named(answer):
    assert read("bugs.json", answer).fault == "holds the service's error instead of data: Log in"


@pytest.mark.parametrize("reader", [read_bug, read_issue, github.read_issue])
def test_a_wrong_shape_is_refused(reader):
    with pytest.raises(KnownbugError, match="not a"):
        reader(["odd"])
