import pytest

from bot import config
from bot.jobs.feed import Feed
from bot.jobs.result import JobResult
from knowledge.formats.outcomes import Found
from knowledge.model.records import Kind, Report, Source
from knowledge.sources.notes import ReleaseNotesSettings
from knowledge.sources.reading import read_paths
from knowledge.store.reports import Reports
from tests.support.reading import sample
from tests.support.services.public import Docs, UpdateService, runbook, tarball
from tests.support.services.server import Server, redirect
from tests.support.services.trackers import Bugzilla, JiraCloud

LEASE = "Previously, the widget controller lost its lease during a rollout. With this release, it renews the lease."
RISK = """to: 4.16.3
from: .*
url: https://issues.example.test/browse/WID-1
name: WidgetsVanish
message: Widgets vanish after the update.
matchingRules:
- type: Always
"""
HIVE = "install-log-regexes"
FILE_HOSTS = (
    *("api.openshift.com", "security.access.redhat.com"),
    *("api.github.com", "codeload.github.com", "raw.githubusercontent.com"),
)


@pytest.fixture
def runbooks(site):
    """The API redirects to another host, and the archive's top folder changes with every commit."""
    api, storage = site.start(Server()), site.start(Server())
    api.fail("/tarball", redirect(f"{storage.url}/archive"))
    site.configure({"kind": "runbooks", "url": f"{api.url}/tarball/master"})

    def publish(commit, *pages):
        files = {f"runbooks-{commit}/alerts/{page}.md": runbook(page.partition("/")[2]) for page in pages}
        storage.files["/archive"] = tarball(files | {f"runbooks-{commit}/README.md": "# Runbooks\n"})
        return storage

    return publish


def test_init_and_sync_fill_an_empty_index(site):
    docs = site.start(Docs())
    docs.publish("4.16.3", "RHBA-2025:0103", {501: LEASE})
    files, updates = site.start(Server()), site.start(UpdateService())
    files.files["/api/upgrades_info/graph-data"] = tarball({"blocked-edges/4.16.3-WidgetsVanish.yaml": RISK})
    files.files["/repos/openshift/runbooks/tarball/master"] = tarball(
        {"top/alerts/w/WidgetStoreFull.md": runbook("WidgetStoreFull")}
    )
    files.files[f"/openshift/hive/master/config/configmaps/{HIVE}-configmap.yaml"] = sample(
        f"{HIVE}.yaml"
    ).encode()
    files.files["/prometheus-operator/runbooks/tar.gz/refs/heads/main"] = tarball(
        {"top/content/runbooks/node/NodeWidgetLost.md": runbook("NodeWidgetLost")}
    )
    jira, bugzilla = site.start(JiraCloud()), site.start(Bugzilla())
    jira.add(501, "Lease is lost")
    updates.release("4.16.3", "RHSA-2025:0103")
    assert "run `knownbug sync`" in site.run("ask", "widget lease lost")
    site.config_path.unlink()
    site.run("init")
    mirrors = {
        "https://api.openshift.com/api/upgrades_info/v1/graph": updates.url,
        "https://github.com/openshift/openshift-docs.git": docs.repository,
        "https://redhat.atlassian.net": jira.url,
        "https://bugzilla.redhat.com": bugzilla.url,
        **{f"https://{host}": files.url for host in FILE_HOSTS},
    }
    text = site.config_path.read_text()
    for real, mirror in mirrors.items():
        text = text.replace(real, mirror)
    assert not [line for line in text.splitlines() if "https://" in line and not line.startswith("#")]
    site.config_path.write_text(text)
    site.run("sync")
    assert {report.source for report in Reports(site.library.db).all()} == {
        *("release-notes", "update-risks", "runbooks", "prometheus-runbooks", "hive", "jira")
    }
    assert site.fixes("OCPBUGS-501") == [("4.16.3", "RHSA-2025:0103")]
    assert site.library.news.latest() == 0


def test_runbooks_follow_their_archive(site, runbooks):
    storage = runbooks("aaa111", "one/WidgetDown", "two/WidgetDown", "one/WidgetSlow")
    assert "3 added" in site.run("sync")
    assert "nothing new" in site.run("sync")
    assert storage.requests[-1].status == 304
    runbooks("bbb222", "one/WidgetDown", "two/WidgetDown")
    assert "2 unchanged, 1 withdrawn" in site.run("sync")
    assert site.reports.keys() == {"WidgetDown"}


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data[:-60], lambda data: tarball({})])
def test_a_spoilt_archive_erases_nothing(site, runbooks, spoil):
    storage = runbooks("aaa111", "one/WidgetDown", "one/WidgetSlow")
    site.run("sync")
    storage.files["/archive"] = spoil(storage.files["/archive"])
    site.run("sync", fails=True)
    assert len(site.reports) == 2


def test_the_retired_docs_source_is_not_fetched_and_keeps_what_it_stored(site):
    host = site.start(Server())
    site.configure({"kind": "docs", "name": "documentation", "url": f"{host.url}/4.21"})
    guide = Report(Source.DOCS, "docs-full-store", kind=Kind.GUIDE, title="Resolving a full widget store")
    site.library.ingest([Found(guide, f"{host.url}/4.21/widgets.txt")], feed="documentation")
    assert "no longer synced" in site.run("sync")
    assert "no longer synced" in config.load().sources[0].probe()
    assert not host.requests
    assert guide.title in site.run("show", guide.id)
    site.run("export", str(export := site.config_path.with_name("export.jsonl")))
    assert [
        found.record for found in read_paths([export]) if getattr(found.record, "id", "") == guide.id
    ] == [guide]


@pytest.mark.parametrize("keys", [{}, {"url": "https://raw.githubusercontent.com/openshift/openshift-docs"}])
def test_a_source_that_the_first_release_synced_does_not_start_over(site, keys):
    source = ReleaseNotesSettings(name="notes", **keys)
    Feed(site.library, "notes", (source.selection, False), JobResult())
    assert site.library.cursors.of("notes") == {
        "settings": "c80776232235a697577888e3efb46bdbfc40267fa57be5278396cd7532161386"
    }


@pytest.fixture
def folder(site):
    folder = site.folder / "issues"
    for name in ("a/stuck.yaml", "b/lost.yaml", "slow.yaml"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"title: Known issue in {name}\n")
    site.configure({"kind": "path", "path": "issues"})
    assert "3 added" in site.run("sync")
    return folder


def test_a_folder_is_followed(site, folder):
    assert "nothing new" in site.run("sync")
    (folder / "a/stuck.yaml").write_text("title: Reworded\n")
    (folder / "slow.yaml").unlink()
    assert "1 updated, 1 unchanged, 1 withdrawn" in site.run("sync")


def test_a_damaged_file_is_named_and_is_not_taken_for_deleted(site, folder):
    (folder / "slow.yaml").write_text("title: [unclosed\n")
    for _ in range(2):
        assert "slow.yaml" in site.run("sync", fails=True)
    assert len(site.reports) == 3


def test_a_folder_that_is_gone_or_empty_withdraws_nothing(site, folder):
    folder.rename(site.folder / "unmounted")
    assert "does not exist" in site.run("sync", fails=True)
    folder.mkdir()
    assert "are kept" in site.run("sync", fails=True)
    assert len(site.reports) == 3
