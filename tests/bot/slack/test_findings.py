"""A message with several faults gets one reply with a finding for each."""

import io
import json
import tarfile
import zipfile

import pytest

from knowledge.sources.reading import read_paths
from tests.support.slack import payloads
from tests.support.slack.examples import BEACON, LEDGER, UNKNOWN
from tests.support.slack.limits import parts, shown

BOTH = f"{LEDGER}\n{BEACON}"
ALERTS = (("ShelfNearlyFull", "warning"), ("VaultMembersDown", "critical"))


def tar(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


@pytest.mark.parametrize("text", [BOTH, f"look at this:\n```{BOTH}```"])
def test_each_finding_has_details_of_its_own(slack, text):
    slack.say(text)
    (reply,) = slack.posts
    details = []
    for button in (part for part in parts(reply["blocks"]) if part.get("type") == "button"):
        slack.deliver(payloads.press(button, reply, "C1", "U1", slack.response_url()))
        details.append(slack.responses[-1]["text"])
    assert sorted(details) == ["Details of OCPBUGS-101", "Details of OCPBUGS-202"]


@pytest.mark.parametrize(("pack", "kind"), [(tar, "application/gzip"), (zipped, "application/zip")])
def test_an_attached_archive_is_scanned_though_it_unpacks_past_the_limit(slack, pack, kind):
    files = {
        "pods/ledger.log": LEDGER,
        "pods/beacon.log": BEACON,
        "pods/quiet.log": "all is well\n" * 900_000,
    }
    slack.files["dump"] = pack(files if pack is tar else dict(list(files.items())[:2]))
    slack.say("", subtype="file_share", files=[slack.file("dump") | {"mimetype": kind}])
    assert all(bug in shown(*slack.posts) for bug in ("OCPBUGS-101", "OCPBUGS-202"))


def test_findings_that_nothing_explains_are_told_only_when_asked_for(slack):
    slack.files["dump"] = tar({"pods/tide.log": UNKNOWN})
    for say in (slack.say, slack.mention):
        asked = say("", subtype="file_share", files=[slack.file("dump")])
    assert [post["thread_ts"] for post in slack.posts] == [asked["ts"]]


def test_alerts_come_worst_first_and_once_a_period(slack, tmp_path):
    for name, _ in ALERTS:
        (page := tmp_path / f"{name}.md").write_text(
            f"# {name}\n\n## Meaning\n\nIt is bad.\n\n## Mitigation\n\nMend it.\n"
        )
        slack.library.ingest(read_paths([page]))
    alerts = [{"status": "firing", "labels": {"alertname": name, "severity": how}} for name, how in ALERTS]
    for _ in range(2):
        slack.say(json.dumps({"status": "firing", "alerts": alerts}), user=None, bot_id="B2")
    reply = shown(*slack.posts)
    assert reply.index("VaultMembersDown") < reply.index("ShelfNearlyFull")


def test_a_version_given_later_judges_the_findings_again(slack):
    slack.command("version 4.14.3")
    first = slack.say("the cluster is unwell")
    slack.say(BOTH, thread_ts=first["ts"])
    assert "Version 4.14.3 is assumed" in shown(*slack.posts)
    slack.say("we're on 4.14.12", thread_ts=first["ts"])
    assert "4.14.12 has the fix" in shown(*slack.posts)
    assert "assumed" not in shown(*slack.posts)


def test_a_mention_under_findings_gets_a_pointer_and_one_bug_its_card(slack):
    paste = slack.say(BOTH)
    slack.mention("", thread_ts=paste["ts"])
    slack.mention("OCPBUGS-101", thread_ts=paste["ts"])
    assert "reply above" in shown(slack.posts[1])
    assert "sealed before" in shown(slack.posts[2])


def test_the_command_and_the_shortcut_scan_too(slack):
    slack.command("mode mention")
    slack.command(BOTH)
    slack.shortcut("look_up_known_bug", slack.say(BOTH))
    assert all("OCPBUGS-101" in shown(one) and "OCPBUGS-202" in shown(one) for one in slack.responses[1:])
    assert (len(slack.responses), slack.posts) == (3, [])
