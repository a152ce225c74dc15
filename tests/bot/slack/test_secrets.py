import json
import sqlite3

import pytest
from sqlite_utils import Database

import migrations
from bot.state.inbox import Inbox
from bot.state.outbox import Outbox
from bot.state.replies import Replies
from knowledge.database.connection import connect
from tests.support.slack import payloads
from tests.support.slack.examples import LEDGER

PASSWORD = "Tr0ub4dorx3"


def section(text):
    return {"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": text}}]}


@pytest.mark.parametrize(
    "fields",
    [
        {"text": f"{LEDGER} *password:* {PASSWORD}"},
        {"text": f"{LEDGER} _password_: `{PASSWORD}`"},
        {"text": f"{LEDGER} password=~{PASSWORD}~"},
        {"text": f"{LEDGER} via admin:<mailto:{PASSWORD}@proxy.example|{PASSWORD}@proxy.example>:3128"},
        {"text": f"{LEDGER} via <http://admin:{PASSWORD}@proxy.example:3128>"},
        {"text": f"{LEDGER}\n&gt; oc login \\\n&gt;   -u kim -p {PASSWORD}"},
        section(f"{LEDGER} *Password:* {PASSWORD}"),
        {"attachments": [{"text": LEDGER, "fields": [{"title": "Password", "value": PASSWORD}]}]},
    ],
)
def test_a_secret_behind_slacks_markup_is_never_stored(slack, stored, monkeypatch, fields):
    with monkeypatch.context() as patch:
        patch.setattr(slack, "settle", lambda: None)
        slack.deliver(payloads.event(payloads.message("", slack.new_ts(), "C1", "U1") | fields))
    assert PASSWORD.encode() not in stored()
    slack.settle()
    assert slack.posts
    assert PASSWORD not in str(slack.calls)


@pytest.mark.parametrize(
    "text", ["open /etc/passwd: read-only file system", "error while reading password: dial tcp: i/o timeout"]
)
def test_an_error_about_passwords_gets_no_warning(slack, text):
    slack.say(text)
    assert slack.ephemerals == []


def test_an_upgrade_redacts_what_an_earlier_release_stored(tmp_path, stored):
    line = f"ipmitool -U admin -P {PASSWORD} power status failed"
    message = {"channel": "C1", "ts": "1.0", "thread_ts": "1.0", "text": line}
    post = {"text": "a bug", **section(f"Matched ```{line}```")}
    evidence = {"matched": [[line]], "explanation": [f"words: {PASSWORD}"]}
    db = Database(sqlite3.connect(tmp_path / "knownbug.db"))
    migrations.load().apply(db, stop_before=migrations.names()[4])
    db.execute("INSERT INTO inbox VALUES (1, 'C1 1.0', 0, ?, 1, 0)", [json.dumps(message)])
    db.execute("INSERT INTO outbox (key, channel, message) VALUES ('k', 'C1', ?)", [json.dumps(post)])
    db.execute("INSERT INTO replies VALUES ('k', 'C1', '1.0', 1, '{}', ?)", [json.dumps(evidence)])
    db.execute("INSERT INTO unanswered VALUES ('C1', '1.0', 'signature', ?, 1)", [line])
    db.close()

    db = connect(tmp_path / "knownbug.db")
    clean = line.replace(PASSWORD, "[redacted]")
    assert Inbox(db).next(is_slow=False, after="", busy=()).message.text == clean
    assert Inbox(db).next(is_slow=False, after="", busy={"C1"}) is None
    assert Outbox(db).next_due().message == {"text": "a bug", **section(f"Matched ```{clean}```")}
    assert Replies(db).evidence("k").matched == ((clean,),)
    db.close()
    assert PASSWORD.encode() not in stored()
