"""Asks Slack about people and conversations, above all to find the audience of a request or a post."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from slack_sdk import WebClient
from slack_sdk.web import SlackResponse

from bot.audience import Audience
from bot.slack.client import CALL_FAULTS, Identity, error_code
from bot.slack.content import Payload
from bot.state.inbox import Incoming

log = logging.getLogger(__name__)

_REMEMBERED_SECONDS = 60
_RETRY_SECONDS = 5  # after a failed call
_NOT_MEMBERS = ("is_restricted", "is_ultra_restricted", "is_stranger", "deleted")
_UNSEEN = ("channel_not_found", "not_in_channel")
_NOT_IN_IT = (
    "I am not in this channel, so I cannot post here. Invite me with `/invite`, then subscribe again."
)


@dataclass(frozen=True, slots=True)
class _Record:
    """What Slack said of a user or a conversation, or else its error."""

    fields: Payload
    error: str
    expires: float


class Directory:
    """A short-lived cache of Slack's users and conversations. Whoever Slack cannot place is an outsider.

    Any thread may use it, but not inside a transaction: a call may take seconds.
    """

    def __init__(self, client: WebClient, me: Identity) -> None:
        self._client = client
        self._me = me
        self._lock = threading.Lock()
        self._records: dict[str, _Record] = {}

    def of_person(self, user: str, team: str = "") -> Audience:
        """The audience of what only this person sees. `team` is theirs, if the request names it."""
        record = self._look_up(user, "user", self._client.users_info)
        person, me = record.fields, self._me
        enterprise = (person.get("enterprise_user") or {}).get("enterprise_id") or person.get("enterprise_id")
        is_ours = {team, person.get("team_id")} - {"", None} == {me.team_id} or (
            bool(me.enterprise_id) and enterprise == me.enterprise_id
        )
        is_member = bool(person) and is_ours and not any(map(person.get, _NOT_MEMBERS))
        return Audience(is_member, doubt=record.error)

    def of_channel(self, channel: str) -> Audience:
        """The audience of an unprompted post. Never cached, since a channel can be shared at any time."""
        return Audience(is_member=True, reaches_outsiders=self._reaches_outsiders(channel, None))

    def of_message(self, message: Incoming) -> Audience:
        """The audience of the reply to a message. An app that posts an alert counts as a member."""
        if message.from_bot or not message.user:
            asker = Audience(is_member=message.from_bot)
        else:
            asker = self.of_person(message.user, message.team)
        is_shared = message.is_shared is True
        if not message.is_direct:
            is_shared = is_shared or self._reaches_outsiders(message.channel, message.is_shared)
        return Audience(asker.is_member, is_shared, asker.doubt)

    def may_browse(self, user: str, team: str, channel: str) -> bool:
        """Whether a person can open a channel uninvited: it is public now, and in their own workspace."""
        person = self._look_up(user, "user", self._client.users_info).fields if user else {}
        if person.get("team_id") != self._me.team_id or not self.of_person(user, team).is_member:
            return False
        info = self._look_up(channel, "channel", self._client.conversations_info, anew=True).fields
        is_ours = info.get("context_team_id", self._me.team_id) == self._me.team_id
        return is_ours and info.get("is_private") is False

    def time_zone(self, user: str) -> str:
        """The user's time zone, or UTC if Slack does not tell."""
        person = self._look_up(user, "user", self._client.users_info).fields
        try:
            return ZoneInfo(person.get("tz") or "UTC").key
        except (ZoneInfoNotFoundError, ValueError):
            return "UTC"

    def why_cannot_post(self, channel: str) -> str | None:
        """Why the bot cannot post to a channel. None if it can, or if Slack does not tell."""
        record = self._look_up(channel, "channel", self._client.conversations_info, anew=True)
        if record.error:
            return _NOT_IN_IT if record.error in _UNSEEN or not self._can_read(channel) else None
        info = record.fields
        if info.get("is_archived"):
            return "this channel is archived."
        return _NOT_IN_IT if info.get("is_member") is False and not info.get("is_im") else None

    def _can_read(self, channel: str) -> bool:
        try:
            self._client.conversations_history(channel=channel, limit=1)
        except CALL_FAULTS as fault:
            return error_code(fault) not in _UNSEEN
        return True

    def _reaches_outsiders(self, channel: str, event_says: bool | None) -> bool:
        record = self._look_up(channel, "channel", self._client.conversations_info, anew=event_says is None)
        info = record.fields
        if not info:
            return event_says is not False
        if info.get("is_im") and not (info.get("user") and self.of_person(info["user"]).is_member):
            return True
        return is_shared_outside(info)

    def _look_up(
        self, name: str, kind: str, method: Callable[..., SlackResponse], *, anew: bool = False
    ) -> _Record:
        now = time.monotonic()
        if not anew and (known := self._records.get(name)) and known.expires > now:
            return known
        try:
            record = _Record(method(**{kind: name}).get(kind) or {}, "", now + _REMEMBERED_SECONDS)
        except CALL_FAULTS as fault:
            record = _Record({}, error_code(fault), now + _RETRY_SECONDS)
            log.warning("cannot tell who is outside the team %s=%s error=%r", kind, name, record.error)
        with self._lock:
            self._records = {key: one for key, one in self._records.items() if one.expires > now}
            self._records[name] = record
        return record


def is_shared_outside(conversation: Payload) -> bool:
    """Whether another organisation is in it, or is invited. An Enterprise Grid is one organisation."""
    is_shared = conversation.get("is_shared") and not conversation.get("is_org_shared")
    return bool(is_shared or conversation.get("is_ext_shared") or conversation.get("is_pending_ext_shared"))
