import re
import sqlite3
from pathlib import Path

import yaml
from slack_bolt import BoltRequest

from bot.slack import app
from bot.slack.client import SCOPES
from bot.slack.views.buttons import Action
from bot.state.inbox import Inbox
from tests.support.slack import payloads

ROOT = Path(__file__).parents[3]
MANIFEST = yaml.safe_load((ROOT / "manifest.yaml").read_text())
EVENTS = MANIFEST["settings"]["event_subscriptions"]["bot_events"]

# The scopes that Slack requires for each event and method.
NEEDS = {
    "app_home_opened": [],
    "app_mention": ["app_mentions:read"],
    "message.channels": ["channels:history"],
    "message.groups": ["groups:history"],
    "message.im": ["im:history"],
    "message.mpim": ["mpim:history"],
    "apps_connections_open": [],
    "auth_test": [],
    "chat_postEphemeral": ["chat:write"],
    "chat_postMessage": ["chat:write"],
    "chat_update": ["chat:write"],
    "conversations_history": ["channels:history", "groups:history"],
    "conversations_info": ["channels:read", "groups:read"],
    "conversations_replies": ["channels:history", "groups:history"],
    "files_info": ["files:read"],
    "users_conversations": ["channels:read", "groups:read", "im:read", "mpim:read"],
    "users_info": ["users:read"],
    "views_open": [],
    "views_publish": [],
    "views_update": [],
}


def test_the_manifest_names_just_the_registered_listeners():
    features = MANIFEST["features"]
    assert {event.partition(".")[0] for event in EVENTS} == app.EVENTS.keys()
    assert {command["command"] for command in features["slash_commands"]} == app.COMMANDS.keys()
    assert {shortcut["callback_id"] for shortcut in features["shortcuts"]} == app.SHORTCUTS.keys()
    assert all(len(shortcut["name"]) <= 24 for shortcut in features["shortcuts"])
    assert set(Action) == app.ACTIONS.keys()


def test_the_manifest_asks_for_just_the_scopes_used():
    source = "".join(path.read_text() for path in (ROOT / "bot").rglob("*.py"))
    methods = re.findall(r"client\.([a-z]+_\w+)\b(?<!base_url)", source)
    used = {"commands", *(scope for name in [*EVENTS, *methods] for scope in NEEDS[name])}
    assert set(MANIFEST["oauth_config"]["scopes"]["bot"]) == used == set(SCOPES)


def test_a_message_that_cannot_be_recorded_is_not_acknowledged(slack, monkeypatch):
    def full(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(Inbox, "add", full)
    event = payloads.event(payloads.message("hello", "1.1", "C1", "U1"))
    assert slack.app.dispatch(BoltRequest(mode="socket_mode", body=event)).status == 500


def test_other_events_are_acknowledged_and_ignored(slack):
    slack.deliver(payloads.event({"type": "reaction_added", "user": "U1"}))
    slack.say("4.14.3", subtype="channel_topic")
    assert slack.posts == []
