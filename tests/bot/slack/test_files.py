import gzip
from types import SimpleNamespace

import httpx
import pytest

from bot.slack import files
from bot.slack.files import is_slack
from knowledge.web import client as web
from tests.support.screenshots import screenshot
from tests.support.slack.api import Fault, SlackApi
from tests.support.slack.examples import LEDGER
from tests.support.slack.limits import shown


def share(slack, content, **changes):
    slack.files["log"] = content
    slack.say("", channel="D1", subtype="file_share", files=[slack.file("log") | changes])
    return shown(slack.posts[-1])


@pytest.mark.parametrize(
    "content",
    [LEDGER.encode(), LEDGER.encode("utf-16"), gzip.compress(LEDGER.encode(), mtime=0)],
    ids=["utf-8", "utf-16", "gzip"],
)
def test_a_log_file_is_read(slack, content):
    assert "OCPBUGS-101" in share(slack, content)


def test_a_file_without_an_address_is_asked_for(slack):
    assert "OCPBUGS-101" in share(slack, LEDGER.encode(), url_private=None, file_access="check_file_info")


def test_a_download_is_retried(slack):
    slack.fail("/files/log", Fault(status=503))
    assert "OCPBUGS-101" in share(slack, LEDGER.encode())


def test_a_messages_files_share_one_time_limit(slack, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(files, "time", clock)
    monkeypatch.setattr(web, "time", clock)
    slack.files["log"] = LEDGER.encode()
    slack.fail("/files/log", Fault(status=503, meanwhile=lambda: setattr(clock, "monotonic", lambda: 31)))
    slack.say("", channel="D1", subtype="file_share", files=[slack.file("log")] * 3)
    assert "too long" in shown(*slack.posts)


def test_the_sign_in_page_is_not_taken_for_the_file(slack):
    slack.scopes.remove("files:read")
    assert "files:read" in share(slack, LEDGER.encode())


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_over_the_limit_is_refused_clearly(slack, pack):
    assert "10 MB" in share(slack, pack(b"x" * 11 * 2**20))


def test_a_screenshot_is_answered_as_text_and_said_to_be_one(slack):
    reply = share(slack, screenshot(LEDGER), mimetype="image/png")
    assert "OCPBUGS-101" in reply
    assert "from an image" in reply


def test_without_tesseract_the_reply_says_what_to_install(slack, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "tesseract-ocr" in share(slack, screenshot(LEDGER), mimetype="image/png")


def test_a_huge_picture_is_not_downloaded(slack):
    assert "not downloaded" in share(slack, b"", mimetype="image/png", original_w=9000, original_h=9000)


def test_a_secret_in_a_file_is_pointed_out(slack):
    share(slack, f"{LEDGER}\nAuthorization: Bearer {'aB3' * 12}".encode())
    assert "secret" in shown(*slack.ephemerals)


def test_the_token_goes_to_no_other_server_even_by_redirect(slack):
    with SlackApi() as elsewhere:
        assert "not kept on Slack" in share(slack, b"", url_private=f"{elsewhere.url}/files/log")
        slack.fail("/files/log", Fault(status=302, headers={"Location": f"{elsewhere.url}/files/log"}))
        assert "not kept on Slack" in share(slack, b"")
        assert elsewhere.authorizations == []


@pytest.mark.parametrize(
    ("url", "trusted"),
    [
        ("https://files.slack.com/a", True),
        ("https://files.slack-gov.com/a", True),
        ("http://files.slack.com/a", False),
        ("https://files.slack.com.example/a", False),
        ("https://notslack.com/a", False),
        ("https://files.slack.com@other.example/a", False),
    ],
)
def test_which_addresses_are_slacks(url, trusted):
    assert is_slack(httpx.URL(url), "https://slack.com/api/") is trusted
