"""Gathers what a message asks (its text, its files, or its thread's first message) and looks that up."""

from contextlib import suppress
from dataclasses import dataclass, replace

from slack_sdk import WebClient

from bot.slack.answering import Answering, states_version
from bot.slack.client import CALL_FAULTS, error_code
from bot.slack.content import Payload, files_of, text_of
from bot.slack.files import download_files, text_of_files
from bot.slack.lookup import Lookup
from bot.slack.post_keys import answered_ts
from bot.state.inbox import Attachment, Incoming
from bot.state.replies import Reply
from knowledge.ask.follow_ups import asked_topics
from knowledge.model.answer import Answer, NothingKnown, Verdict
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import Redacted, redact, scan_secrets
from knowledge.versions.version import Version

_LONG_LOG = 50  # lines; matching each of its errors can take seconds


@dataclass(frozen=True, slots=True)
class MessageReader:
    client: WebClient
    answering: Answering
    channel: str

    def read(self, message: Incoming, own: Reply | None, active: list[Reply]) -> Lookup:
        """`own` is the reply that the message has already; `active` are its thread's other replies."""
        if not message.text and not message.files:
            if message.addressed and message.in_thread:
                return self._read_again(message.thread_ts, message.thread_ts, None)
            return Lookup(wants_help=True)
        if message.text.lower() == "help":
            return Lookup(wants_help=True)
        # An edit that names no version keeps the one that was given further down the thread.
        keeps_version = own and states_version(own) and not self.answering.names_own_version(message.text)
        lookup = self.look_up(message.text, message.files, _version(own) if own and keeps_version else None)
        secrets = tuple(dict.fromkeys(message.secrets + lookup.secrets))
        if message.in_thread and not lookup.asks_more:
            lookup = self._in_context(message, lookup, active)
        return replace(lookup, secrets=secrets)

    def look_up(
        self, text: str, files: tuple[Attachment, ...] = (), version: Version | None = None
    ) -> Lookup:
        """`text` must be redacted. Several faults get a scan, and anything else one answer."""
        if files or text.count("\n") > _LONG_LOG:
            self.answering.require_waiting()
        downloads, missing = download_files(self.client, files)
        attached, unreadable = text_of_files(downloads)
        scanned = scan_secrets(attached)
        if lookup := self.answering.scan(text, downloads, self.channel, version):
            return replace(lookup, secrets=scanned.kinds, note=missing)
        answer = self.answering.ask(Redacted(f"{text}\n{scanned.text}"), self.channel, version=version)
        problem = missing or unreadable
        if problem and answer.verdict is Verdict.NONE:
            answer = NothingKnown(
                problem,
                version=answer.version,
                version_assumed=answer.version_assumed,
                signature=answer.signature,
                symptom=answer.symptom,
            )
        elif problem:
            answer = replace(answer, notes=(problem, *answer.notes))
        is_own = bool(files) or self.answering.names_own_version(text)
        return Lookup(text, answer, secrets=scanned.kinds, names_own_version=is_own)

    def _in_context(self, message: Incoming, lookup: Lookup, active: list[Reply]) -> Lookup:
        """For a message in a thread that asks nothing of its own."""
        if not (active and states_version(lookup.answer)):
            is_follow_up = asked_topics(message.text) and any(reply.keys for reply in active)
            means_first = message.addressed and not is_follow_up
            return self.prefer_thread(message.thread_ts, lookup) if means_first else lookup
        # The version decides between a match and a related report, and how severe a scan's findings are.
        stale = [reply for reply in active if reply.verdict is Verdict.RELATED or reply.is_scan]
        if not (stale and lookup.names_own_version):
            return lookup
        again = {}
        for reply in stale:
            with suppress(KnownbugError):
                ts = reply.is_scan and answered_ts(reply.key)
                again[reply.key] = self._read_again(
                    message.thread_ts, ts or message.thread_ts, _version(lookup.answer)
                )
        return replace(lookup, read_again=again)

    def prefer_thread(self, thread_ts: str, lookup: Lookup) -> Lookup:
        """In a thread, "@knownbug any idea?" and "@knownbug 4.16.3" mean its first message, if that fits."""
        try:
            first = self._read_again(thread_ts, thread_ts, _version(lookup.answer))
        except KnownbugError:
            return lookup
        fits = first.report or first.answer.verdict in (Verdict.MATCH, Verdict.RELATED)
        return replace(first, secrets=lookup.secrets) if fits else lookup

    def _read_again(self, thread_ts: str, ts: str, version: Version | None) -> Lookup:
        """An earlier message of the thread, which is not stored."""
        self.answering.require_waiting()
        try:
            found = self.client.conversations_replies(
                channel=self.channel, ts=thread_ts, oldest=ts, latest=ts, inclusive=True
            )
        except CALL_FAULTS as fault:
            cause = error_code(fault)
            raise KnownbugError(f"I could not read this thread ({cause}). Paste the error here.") from fault
        posts: list[Payload] = found.get("messages", [])
        post = next((post for post in posts if post["ts"] == ts), {})
        lookup = self.look_up(redact(text_of(post)), files_of(post), version)
        return replace(lookup, secrets=(), of_thread=True)  # whoever points at a secret did not post it


def _version(source: Answer | Reply) -> Version | None:
    return Version.parse(source.version or "") if states_version(source) else None
