"""Release notes by git, against `git http-backend` on loopback."""

import json
import tempfile
from base64 import b64encode
from importlib import import_module

import pytest

import migrations
from bot import config
from knowledge.sources.notes import ReleaseNotesSettings, connector
from tests.support.services.git import Link
from tests.support.services.public import Docs
from tests.support.services.server import LOGIN_PAGE, OUTAGE, Response, Server, redirect, self_signed

LEASE = "Previously, the widget controller lost its lease during a rollout. With this release, it renews the lease."
QUOTA = "Before this update, the console showed a negative quota for empty projects. With this release, it shows zero."
PRUNING = "Previously, pruning stalled. With this release, it ends."
BRANCH, MODULE = "enterprise-4.16", "modules/zstream-4-16-3.adoc"


@pytest.fixture
def docs(site):
    docs = site.start(Docs())
    docs.publish("4.16.3", "RHBA-2025:0103", {501: LEASE})
    site.configure(docs.source)
    return docs


def news(site):
    return {event.version for event in site.library.news.since(0)}


def test_all_notes_take_twenty_requests_at_most_and_nothing_new_takes_two(site, docs):
    """Every stream has includes within includes, as the attributes and snippets of real pages are."""
    for minor in range(1, 23):
        docs.publish(f"4.{minor}.1", f"RHBA-2025:{minor:02}01", {})
        module = f"= RHBA-2025:{minor:02}01 - OpenShift 4.{minor}.1\n\n== Bug fixes\n\ninclude::snippets/outer.adoc[]\n"
        files = {
            f"modules/zstream-4-{minor}-1.adoc": module,
            "modules/snippets": Link("../snippets/"),
            "snippets/outer.adoc": f"// {minor}\ninclude::snippets/inner.adoc[]\n",
            "snippets/inner.adoc": f"* {PRUNING} (link:https://issues.redhat.com/browse/OCPBUGS-{minor}[OCPBUGS-{minor}])\n",
        }
        docs.commit(f"enterprise-4.{minor}", files)
    assert "23 added" in site.run("sync")
    assert len(docs.requests) <= 20
    assert not news(site)
    docs.requests.clear()
    assert "nothing new" in site.run("sync")
    assert (len(docs.requests), docs.fetches) == (2, [])


def test_neither_history_nor_other_files_nor_other_branches_are_fetched(site, docs):
    first = docs.git("rev-parse", BRANCH).strip()
    docs.commit(
        BRANCH, {"networking/routes.adoc": "= Routes", "release_notes/ocp-4-15-release-notes.adoc": "= Old"}
    )
    for branch in "main", "enterprise-3.11", "enterprise-4.16-draft":
        docs.commit(branch, {docs.main_file("4.16"): f"= {branch}"})
    site.run("sync")
    assert docs.was_asked_for(BRANCH, MODULE)
    assert not docs.was_asked_for(BRANCH, "networking/routes.adoc")
    assert not docs.was_asked_for(BRANCH, "release_notes/ocp-4-15-release-notes.adoc")
    assert docs.fetches[0].body.count(b"want ") == 1
    assert b"deepen 1" in docs.fetches[0].body
    assert b"filter blob:none" in docs.fetches[0].body
    assert not any(first in request.body for request in docs.fetches)


def test_a_branch_that_moved_for_other_pages_costs_no_download_of_notes(site, docs):
    site.run("sync")
    docs.commit(BRANCH, {"networking/routes.adoc": "= Routes"})
    docs.requests.clear()
    assert "nothing new" in site.run("sync")
    assert not docs.was_asked_for(BRANCH, docs.main_file("4.16"))


def test_new_streams_are_found_by_their_branches(site, docs):
    site.run("sync")
    docs.publish("4.31.1", "RHBA-2025:0201", {502: QUOTA})
    docs.publish("5.1.2", "RHBA-2025:0202", {503: PRUNING})
    docs.commit("enterprise-5.2", {"welcome/index.adoc": "= A branch that has no notes yet"})
    assert "2 added" in site.run("sync")
    assert news(site) == {"4.31.1", "5.1.2"}


def test_a_changed_include_is_noticed(site, docs):
    site.run("sync")
    docs.publish("4.16.3", "RHBA-2025:0103", {502: QUOTA})
    assert "1 withdrawn" in site.run("sync")
    assert site.reports.keys() == {"OCPBUGS-502"}


@pytest.mark.parametrize(
    ("links", "is_found"),
    [
        ({"release_notes/modules": Link("../parts/")}, True),
        ({"release_notes/modules": Link("../other"), "other": Link("./parts")}, True),
        ({"release_notes/modules": None, MODULE: Link("../parts/zstream-4-16-3.adoc")}, True),
        ({"release_notes/modules": Link("modules")}, False),
        ({"release_notes/modules": Link("../../parts")}, False),
        ({"release_notes/modules": Link("/parts")}, False),
    ],
    ids=["folder", "link to a link", "file", "cycle", "outside", "absolute"],
)
def test_symbolic_links_are_followed_within_the_repository(site, docs, links, is_found):
    text = docs.git("show", f"{BRANCH}:{MODULE}").decode()
    docs.commit(BRANCH, {MODULE: None, "parts/zstream-4-16-3.adoc": text} | links)
    site.run("sync")
    assert ("OCPBUGS-501" in site.reports) == is_found


@pytest.mark.parametrize(
    "change", [{MODULE: None}, {MODULE: ""}, {"release_notes/ocp-4-16-release-notes.adoc": ""}]
)
def test_a_page_that_seems_broken_erases_no_notes(site, docs, change):
    site.run("sync")
    docs.commit(BRANCH, change)
    assert "are kept" in site.run("sync")
    assert site.reports.keys() == {"OCPBUGS-501"}


def test_a_stream_that_lost_its_page_fails_until_it_is_back_and_spares_the_others(site, docs):
    site.run("sync")
    docs.commit(BRANCH, {docs.main_file("4.16"): None})
    docs.publish("4.15.1", "RHBA-2025:0104", {502: QUOTA})
    for _ in range(2):
        assert "ocp-4-16-release-notes.adoc is missing" in site.run("sync", fails=True)
    assert site.reports.keys() == {"OCPBUGS-501", "OCPBUGS-502"}
    docs.publish("4.16.3", "RHBA-2025:0103", {501: LEASE})
    site.run("sync")


def test_a_deleted_branch_is_told_of_once_and_keeps_its_notes(site, docs):
    docs.publish("4.17.1", "RHBA-2025:0104", {502: QUOTA})
    site.run("sync")
    docs.git("branch", "-D", BRANCH)
    assert "enterprise-4.16 is gone" in site.run("sync")
    assert "nothing new" in site.run("sync")
    assert site.reports.keys() == {"OCPBUGS-501", "OCPBUGS-502"}


def test_only_the_chosen_streams_are_fetched_and_they_must_exist(site, docs):
    docs.publish("4.17.1", "RHBA-2025:0104", {502: QUOTA})
    site.configure(docs.source | {"streams": ["4.16", "4.61"]})
    assert "no branch enterprise-4.61" in site.run("doctor", fails=True)
    assert "no branch enterprise-4.61" in site.run("sync", fails=True)
    assert site.reports.keys() == {"OCPBUGS-501"}


@pytest.mark.parametrize("branch", ["trunk", "main", "enterprise-4.16"])
def test_a_repository_with_no_notes_is_a_failure(site, branch):
    other = site.start(Docs())
    other.commit(branch, {"README.md": "Widgets"})
    site.configure(other.source)
    assert "no release notes" in site.run("sync", fails=True)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda body: b"",
        lambda body: body[: len(body) // 2],
        lambda body: body[:-4],
        lambda body: body[:-60] + bytes([body[-60] ^ 1]) + body[-59:],
        lambda body: body[:-12] + bytes([body[-12] ^ 1]) + body[-11:],
        lambda body: b"000dpackfile\n0000",
        lambda body: b"000dpackfile\n0013\x03out of memory\n0000",
    ],
    ids=["empty", "half", "no end", "damaged object", "damaged checksum", "no pack", "server gave up"],
)
@pytest.mark.parametrize("wanted", [BRANCH, f"{BRANCH}:{MODULE}"], ids=["folders", "files"])
def test_a_broken_transfer_changes_nothing_and_is_made_good(site, docs, monkeypatch, spoil, wanted):
    site.run("sync")
    docs.publish("4.16.3", "RHBA-2025:0103", {502: QUOTA})
    monkeypatch.setattr(tempfile, "tempdir", str(scratch := site.folder / "scratch"))
    scratch.mkdir()
    want = b"want " + docs.git("rev-parse", wanted).strip()
    docs.spoil = lambda request, body: spoil(body) if want in (request.body or b"") else body
    output = site.run("sync", fails=True)
    assert "Error" not in output
    assert docs.repository in output
    assert site.reports.keys() == {"OCPBUGS-501"}
    assert not list(scratch.iterdir())
    docs.spoil = lambda request, body: body
    site.run("sync")
    assert site.reports.keys() == {"OCPBUGS-502"}


@pytest.mark.parametrize(
    "fault", [OUTAGE, Response(status=0), Response(b"00", headers={"Content-Length": "99"})]
)
def test_a_passing_fault_is_retried(site, docs, fault):
    docs.fail("docs.git/git-upload-pack", fault, times=2)
    assert "1 added" in site.run("sync")


def test_what_failed_in_the_first_sync_is_no_news_in_the_second(site, docs):
    docs.fail("", LOGIN_PAGE)
    assert "login page" in site.run("sync", fails=True)
    docs.recover()
    assert "1 added" in site.run("sync")
    assert not news(site)


@pytest.mark.parametrize(
    "setting", ["uploadpack.allowFilter", "uploadpackfilter.blob:none.allow", "version 2"]
)
def test_a_server_that_refuses_filters_is_not_asked_for_whole_branches(site, docs, setting):
    if setting == "version 2":  # a proxy drops the header that asks for it
        docs.fail("", lambda: docs.requests[-1].headers.replace_header("Git-Protocol", ""))
    else:
        docs.git("config", setting, "false")
    output = site.run("sync", fails=True)
    assert "over 1 GB" in output
    assert "uploadpack.allowFilter" in output
    assert b"PACK" not in docs.sent


def test_a_mirror_of_raw_files_is_told_what_to_change(site):
    site.configure({"kind": "release-notes", "url": site.start(Server()).url})
    assert "set `url` to a git mirror" in site.run("sync", fails=True)


@pytest.mark.parametrize("tail", ["", "/", "/enterprise-4.16/release_notes/ocp-4-16-release-notes.adoc"])
def test_the_address_of_raw_files_at_github_stands_for_the_repository(tail):
    settings = ReleaseNotesSettings(url=f"https://raw.githubusercontent.com/openshift/openshift-docs{tail}")
    assert settings.repository == ReleaseNotesSettings().url


def test_the_address_of_one_streams_notes_stands_for_that_stream(site, docs, monkeypatch):
    docs.publish("4.17.1", "RHBA-2025:0104", {502: QUOTA})
    monkeypatch.setattr(ReleaseNotesSettings, "repository", docs.repository)
    site.configure(docs.source | {"url": f"{docs.url}/{BRANCH}/{docs.main_file('4.16')}"})
    site.run("sync")
    assert site.reports.keys() == {"OCPBUGS-501"}


def test_a_token_goes_to_its_server_as_a_password_and_not_to_where_the_repository_moved(
    site, docs, monkeypatch
):
    former = site.start(Server())
    former.fail("", redirect(f"{docs.repository}/info/refs?service=git-upload-pack"))
    monkeypatch.setenv("DOCS_TOKEN", "sesame")
    site.configure(docs.source | {"url": f"{former.url}/docs.git", "token_env": "DOCS_TOKEN"})
    assert "1 added" in site.run("sync")
    password = f"Basic {b64encode(b'x-access-token:sesame').decode()}"
    assert [request.headers["Authorization"] for request in former.requests] == [password]
    assert not any("Authorization" in request.headers for request in docs.requests)


def test_a_proxy_is_used(site, docs, monkeypatch):
    unused = site.start(Server())
    monkeypatch.setenv("HTTP_PROXY", docs.url)
    site.configure(docs.source | {"url": f"{unused.url}/docs.git"})
    assert "1 added" in site.run("sync")
    assert not unused.requests


def test_a_private_authority_is_trusted_by_ssl_cert_file(site, monkeypatch):
    tls, certificate = self_signed(site.folder / "mirror")
    docs = site.start(Docs(tls))
    docs.publish("4.16.3", "RHBA-2025:0103", {501: LEASE})
    site.configure(docs.source)
    assert "set SSL_CERT_FILE" in site.run("sync", fails=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert "1 added" in site.run("sync")


def publish_more(docs):
    docs.publish("4.16.3", "RHBA-2025:0103", {502: QUOTA})
    docs.publish("4.16.4", "RHBA-2025:0104", {503: PRUNING})
    docs.publish(
        "4.12.1", "RHBA-2025:0105", {504: "Previously, logs were cut. With this release, they are whole."}
    )


def test_after_an_upgrade_the_notes_are_read_again_and_only_new_releases_are_news(site, docs, monkeypatch):
    site.run("sync")
    monkeypatch.setattr(connector, "version", lambda _: "99.0")
    assert "1 unchanged" in site.run("sync")
    monkeypatch.setattr(connector, "version", lambda _: "99.1")
    publish_more(docs)
    assert "3 added, 1 withdrawn" in site.run("sync")
    assert news(site) == {"4.16.4"}


def test_what_was_synced_file_by_file_is_taken_over(site, docs):
    site.run("sync")
    cursors, label = site.library.cursors, config.load().sources[0].label
    former = {
        "read before": "yes",
        "4.16": json.dumps({"checksums": {}, "keys": ["release-notes:OCPBUGS-501:4.16.3"]}),
        "4.12": json.dumps({"keys": ["release-notes:OCPBUGS-1:4.12.0"], "first_import": True}),
        f"file {BRANCH}/{MODULE}": "{}",
    }
    cursors.save(label, {f"branch {BRANCH}": "", "reader": ""} | former)
    (name,) = (name for name in migrations.names() if name.endswith("notes_by_git"))
    import_module(f"migrations.{name}").migrate(site.library.db)
    assert cursors.of(label).keys() == {"settings", "read before", f"branch {BRANCH}"}
    publish_more(docs)
    assert "3 added, 1 withdrawn" in site.run("sync")
    assert news(site) == {"4.16.4"}


def logging_page(*fixes: tuple[int, str]) -> dict[str, str]:
    bullets = "".join(
        f"* {text} (link:https://issues.redhat.com/browse/LOG-{bug}[LOG-{bug}])\n\n" for bug, text in fixes
    )
    return {
        "logging/logging-release-notes.adoc": "= Logging\n\ninclude::modules/logging-5-8-4.adoc[leveloffset=+1]\n",
        "logging/modules": Link("../modules"),
        "modules/logging-5-8-4.adoc": f"= Logging 5.8.4\n\n== Bug fixes\n\n{bullets}",
    }


def test_a_products_note_is_taken_from_the_newest_branch_and_stays_while_any_has_it(site, docs):
    docs.commit(BRANCH, logging_page((1, LEASE), (2, QUOTA)))
    docs.commit("enterprise-4.9", logging_page((1, PRUNING), (2, QUOTA)))
    site.run("sync")
    assert site.reports["LOG-1"].doc_text == LEASE
    docs.commit("enterprise-4.9", logging_page((1, f"{PRUNING} Really."), (2, QUOTA)))
    docs.commit(BRANCH, logging_page((1, LEASE)))
    site.run("sync")
    assert (site.reports["LOG-1"].doc_text, site.reports["LOG-2"].doc_text) == (LEASE, QUOTA)
    docs.commit("enterprise-4.9", logging_page((1, PRUNING)))
    assert "1 withdrawn" in site.run("sync")


def test_products_branches_share_the_requests_and_give_only_their_own_pages(site, docs):
    stale = {
        "cicd/gitops-release-notes.adoc": f"= GitOps\n\n== GitOps 1.2.3\n\n=== Fixed issues\n\n* {QUOTA}\n"
    }
    for number in range(25):
        attributes = {"_attributes/common-attributes.adoc": f":edition: {number}"}
        docs.commit(
            f"standalone-logging-docs-6.{number}", logging_page((number + 1, LEASE)) | stale | attributes
        )
    assert "26 added" in site.run("sync")
    assert len(docs.requests) <= 20
    assert not docs.was_asked_for("standalone-logging-docs-6.0", *stale)


def test_a_repository_of_one_product_is_read_from_its_numbered_branches(site):
    docs = site.start(Docs())
    page = f"= Release notes\n\n== MTV 2.9.1\n\n=== Resolved issues\n\n* {LEASE} (link:https://issues.redhat.com/browse/MTV-7[MTV-7])\n"
    docs.commit("2.9", {"documentation/doc-Release_notes/master.adoc": page})
    site.configure(docs.source)
    site.run("sync")
    assert site.reports.keys() == {"MTV-7"}
