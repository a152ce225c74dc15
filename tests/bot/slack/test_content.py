import pytest

from bot.slack.content import is_resolved_notice, text_of
from tests.support.slack.examples import LEDGER
from tests.support.slack.limits import shown
from tests.support.slack.payloads import typed


def rich(*elements, kind="rich_text_preformatted"):
    return [{"type": "rich_text", "elements": [{"type": kind, "elements": list(elements)}]}]


def words(text):
    return {"type": "text", "text": text}


SECTION = {"type": "section", "text": {"type": "mrkdwn", "text": typed(LEDGER)}}
SHAPES = {
    "rich text": {"blocks": rich(words(LEDGER))},
    "section": {
        "bot_id": "B2",
        "blocks": [{"type": "header", "text": {"type": "plain_text", "text": "Alert"}}, SECTION],
    },
    "fields": {"bot_id": "B2", "blocks": [{"type": "section", "fields": [SECTION["text"]]}]},
    "attachment field": {
        "bot_id": "B2",
        "attachments": [{"fields": [{"title": "message", "value": typed(LEDGER)}]}],
    },
    "attachment blocks": {"bot_id": "B2", "attachments": [{"blocks": [SECTION]}]},
    "fallback": {"bot_id": "B2", "attachments": [{"fallback": typed(LEDGER)}]},
    "forwarded": {
        "attachments": [{"is_share": True, "from_url": "https://x.example", "text": typed(LEDGER)}]
    },
    "forwarded blocks": {
        "attachments": [{"is_share": True, "message_blocks": [{"message": {"blocks": rich(words(LEDGER))}}]}]
    },
    "broadcast": {"subtype": "thread_broadcast", "thread_ts": "1.1", "blocks": rich(words(LEDGER))},
}


@pytest.mark.parametrize("shape", SHAPES)
def test_an_error_is_found_however_it_arrives(slack, shape):
    slack.say("", **SHAPES[shape])
    assert "OCPBUGS-101" in shown(*slack.posts)


def test_rich_text_is_read_once_and_exactly():
    message = {
        "text": "```at <http://k8s.io/x|k8s.io/x> fe80:100:1 &lt;nil&gt; <https://a.example/b>```",
        "blocks": rich(
            words("at "),
            {"type": "link", "url": "http://k8s.io/x", "text": "k8s.io/x"},
            words(" fe80"),
            {"type": "emoji", "name": "100"},
            words("1 <nil> "),
            {"type": "link", "url": "https://a.example/b"},
        ),
    }
    assert text_of(message) == "at k8s.io/x fe80:100:1 <nil> https://a.example/b"


@pytest.mark.parametrize(
    ("title", "is_over"),
    [
        ("[RESOLVED] KubePodCrashLooping", True),
        (":white_check_mark: *Resolved*: etcd is slow", True),
        ("Status: resolved", True),
        ("KubePodCrashLooping - RESOLVED", True),
        ("[FIRING:1, RESOLVED:2] KubePodCrashLooping", False),
        ("host api.example could not be resolved", False),
        ("systemd-resolved failed", False),
    ],
)
def test_resolved_notices(title, is_over):
    assert is_resolved_notice({"attachments": [{"title": title}]}) is is_over


@pytest.mark.parametrize(
    ("signs", "is_over"),
    [
        ({"color": "good"}, True),
        ({"color": "2eb886"}, True),
        ({"color": "#2EB886"}, True),
        ({"fallback": "[RESOLVED] LedgerDown"}, True),
        ({"color": "a30200"}, False),
        ({"color": "2eb886", "fallback": "[FIRING:1] LedgerDown"}, False),
    ],
)
def test_a_notice_whose_title_does_not_tell_its_state(signs, is_over):
    assert is_resolved_notice({"attachments": [{"title": "LedgerDown"} | signs]}) is is_over
