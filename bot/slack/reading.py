"""Gathers what a message asks (its text, its files, or its thread's first message) and looks that up."""

from dataclasses import dataclass, replace

from slack_sdk import WebClient

from bot.slack.answering import Answering, states_version
from bot.slack.client import CALL_FAULTS, error_code
from bot.slack.content import Payload, files_of, text_of
from bot.slack.files import read_files
from bot.state.inbox import Attachment, Incoming
from bot.state.replies import Reply
from knowledge.model.answer import Answer, Verdict
from knowledge.model.errors import KnownbugError
from knowledge.questions.question import names_a_subject, read_question
from knowledge.text.redact import Redacted, redact, scan_secrets
from knowledge.versions.spelling import cluster_version
from knowledge.versions.version import Version

_NOTHING = Answer(Verdict.NONE)


def may_fetch(message: Incoming) -> bool:
    """Whether reading it may call Slack, for a file or for its thread's first message."""
    return bool(message.files or (message.in_thread and (message.addressed or cluster_version(message.text))))


@dataclass(frozen=True, slots=True)
class Lookup:
    question: str = ""  # redacted, and without the files
    answer: Answer = _NOTHING
    secrets: tuple[str, ...] = ()
    wants_help: bool = False
    of_thread: bool = False  # the answer is about the thread's first message
    claim: Answer | None = None  # the match that the thread's first message has become at this version

    @property
    def asks_more(self) -> bool:
        """Whether this is a question of its own, rather than talk or a version for the thread."""
        if self.answer.verdict is not Verdict.LIST:
            return self.answer.verdict is Verdict.MATCH or bool(self.answer.signature or self.answer.url)
        if not (asked := read_question(self.question)):
            return False
        searches = bool(asked.keywords) and (not asked.is_talk or names_a_subject(asked.keywords))
        return searches or asked.is_upgrade or bool(asked.errata or asked.bug_ids)


@dataclass(frozen=True, slots=True)
class MessageReader:
    client: WebClient
    answering: Answering
    channel: str

    def read(self, message: Incoming, own: Reply | None, active: list[Reply]) -> Lookup:
        """`own` is the reply that the message has already; `active` are its thread's other replies."""
        if not message.text and not message.files:
            if message.addressed and message.in_thread:
                return self._first_of_thread(message.thread_ts, None)
            return Lookup(wants_help=True)
        if message.text.lower() == "help":
            return Lookup(wants_help=True)
        # An edit that names no version keeps the one that was given further down the thread.
        keeps_version = own and states_version(own) and not cluster_version(message.text)
        lookup = self._ask(message.text, message.files, _version(own) if own and keeps_version else None)
        secrets = tuple(dict.fromkeys(message.secrets + lookup.secrets))
        if message.in_thread and not lookup.asks_more:
            lookup = self._in_context(message, lookup, active)
        return replace(lookup, secrets=secrets)

    def read_payload(self, message: Payload, version: Version | None = None) -> Lookup:
        """A message that someone points at. They did not post it, so they get no warning of secrets."""
        return replace(self._ask(redact(text_of(message)), files_of(message), version), secrets=())

    def _ask(self, text: str, files: tuple[Attachment, ...], version: Version | None) -> Lookup:
        attached, problem = read_files(self.client, files)
        scanned = scan_secrets(attached)  # `text` is redacted already
        answer = self.answering.ask(Redacted(f"{text}\n{scanned.text}"), self.channel, version=version)
        if problem and answer.verdict is Verdict.NONE:
            answer = replace(answer, heading=problem, notes=())
        elif problem:
            answer = replace(answer, notes=(problem, *answer.notes))
        return Lookup(text, answer, scanned.kinds)

    def _in_context(self, message: Incoming, lookup: Lookup, active: list[Reply]) -> Lookup:
        """For a message in a thread that asks nothing of its own."""
        if not (active and states_version(lookup.answer)):
            return self._prefer_thread(message.thread_ts, lookup) if message.addressed else lookup
        # A version that has the fix turns a match into a related report, so another version may undo that.
        if cluster_version(message.text) and any(reply.verdict is Verdict.RELATED for reply in active):
            first = self._prefer_thread(message.thread_ts, lookup).answer
            return replace(lookup, claim=first if first.verdict is Verdict.MATCH else None)
        return lookup

    def _prefer_thread(self, thread_ts: str, lookup: Lookup) -> Lookup:
        """In a thread, "@knownbug any idea?" and "@knownbug 4.16.3" mean its first message, if that fits."""
        try:
            first = self._first_of_thread(thread_ts, _version(lookup.answer))
        except KnownbugError:
            return lookup
        return first if first.answer.verdict in (Verdict.MATCH, Verdict.RELATED) else lookup

    def _first_of_thread(self, thread_ts: str, version: Version | None) -> Lookup:
        try:
            found = self.client.conversations_replies(channel=self.channel, ts=thread_ts, limit=1)
        except CALL_FAULTS as fault:
            cause = error_code(fault)
            raise KnownbugError(f"I could not read this thread ({cause}). Paste the error here.") from fault
        posts: list[Payload] = found.get("messages", [])
        return replace(self.read_payload(posts[0] if posts else {}, version), of_thread=True)


def _version(source: Answer | Reply) -> Version | None:
    return Version.parse(source.version or "") if states_version(source) else None
