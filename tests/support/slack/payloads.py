"""What Slack sends, in the shapes of its documentation."""

from html import escape

from tests.support.slack.api import TEAM
from tests.support.slack.limits import Json

_CHANNEL_TYPES = {"C": "channel", "G": "group", "D": "im"}


def typed(text: str) -> str:
    """Text as Slack passes on what a person typed."""
    return escape(text, quote=False)


def message(text: str, ts: str, channel: str, user: str | None, **fields: object) -> Json:
    return {
        "type": "message",
        "text": text,
        "ts": ts,
        "event_ts": ts,
        "channel": channel,
        "channel_type": _CHANNEL_TYPES[channel[0]],
        **({"user": user} if user else {}),
        **fields,
    }


def mention(of: Json) -> Json:
    return {name: value for name, value in of.items() if name != "channel_type"} | {"type": "app_mention"}


def change(before: Json, after: Json | None, ts: str) -> Json:
    """An edit or, without `after`, a deletion."""
    outer = {name: before[name] for name in ("type", "channel", "channel_type")}
    outer |= {"hidden": True, "ts": ts, "event_ts": ts, "previous_message": before}
    if after is None:
        return outer | {"subtype": "message_deleted", "deleted_ts": before["ts"]}
    return outer | {"subtype": "message_changed", "message": after}


def event(inner: Json, is_shared: bool = False) -> Json:
    return {
        "type": "event_callback",
        "team_id": TEAM,
        "api_app_id": "A1",
        "event_id": f"Ev{inner['type']}{inner.get('event_ts')}",
        "event_time": 1,
        "event": inner,
        "is_ext_shared_channel": is_shared,
        "authorizations": [{"team_id": TEAM, "user_id": "UBOT", "is_bot": True}],
    }


def command(text: str, channel: str, user: str, response_url: str) -> Json:
    return {
        "command": "/bug",
        "text": text,
        "user_id": user,
        "user_name": user.lower(),
        "channel_id": channel,
        "team_id": TEAM,
        "api_app_id": "A1",
        "response_url": response_url,
        "trigger_id": "1.2.3",
    }


def press(button: Json, under: Json, channel: str, user: str, response_url: str) -> Json:
    """Slack sends the message along only if it is not ephemeral."""
    is_post = "ts" in under
    container = {"type": "message", "channel_id": channel, "is_ephemeral": not is_post}
    container |= {"thread_ts": under["thread_ts"]} if under.get("thread_ts") else {}
    return _interaction("block_actions", user) | {
        "container": container | {"message_ts": under.get("ts", "1.0")},
        "channel": {"id": channel},
        "response_url": response_url,
        "actions": [button | {"block_id": "b1", "action_ts": "1.0"}],
        **({"message": under} if is_post else {}),
    }


def shortcut(callback_id: str, on: Json, user: str, response_url: str) -> Json:
    return _interaction("message_action", user) | {
        "callback_id": callback_id,
        "channel": {"id": on["channel"]},
        "message_ts": on["ts"],
        "message": on,
        "response_url": response_url,
    }


def submission(view: Json, user: str, **entered: str) -> Json:
    """The form as it was opened, with `entered` typed over it."""
    values = {
        block["block_id"]: {
            block["element"]["action_id"]: {
                "type": "plain_text_input",
                "value": entered.get(block["block_id"], block["element"].get("initial_value")),
            }
        }
        for block in view["blocks"]
        if block["type"] == "input"
    }
    assert entered.keys() <= values.keys()
    return _interaction("view_submission", user) | {"view": view | {"id": "V1", "state": {"values": values}}}


def _interaction(kind: str, user: str) -> Json:
    return {
        "type": kind,
        "team": {"id": TEAM},
        "user": {"id": user, "username": user.lower(), "team_id": TEAM},
        "api_app_id": "A1",
        "trigger_id": "1.2.3",
    }
