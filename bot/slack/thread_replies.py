"""Replies that draw on the whole thread: further advice, a check's output, an entry or a support case."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from bot.render.document import Document, Text, notice
from bot.render.thread import (
    SupportCase,
    entry_document,
    nothing_left,
    other_cases,
    remaining_steps,
    support_case_document,
)
from bot.slack.answers import Answerer
from bot.slack.context import Bot
from bot.slack.post_keys import reply_key
from bot.slack.relevance import SelfContained, claims_a_bug, own_version, stated_version
from bot.slack.threads import Post, read_thread
from bot.slack.views.buttons import save_button
from bot.state.inbox import Incoming
from bot.state.replies import Reply
from knowledge.ask.input import Input
from knowledge.ask.intent import holds_output, read_intent
from knowledge.ask.question import names_a_subject
from knowledge.ask.thread import attempts, complaint, draft_entry, pasted_errors
from knowledge.model.answer import Answer, Intent, Match, NothingKnown, Topic, Verdict
from knowledge.model.errors import KnownbugError
from knowledge.model.result import Result
from knowledge.text.ids import find_bug_ids
from knowledge.versions.products import product_label, products_shown
from knowledge.versions.version import Version

_MOST_PASTES = 8  # that are read together: the first and the latest
_MOST_FILES = 5
_ALL_GIVEN = "nothing left"
_UNCHANGED = (
    "I read that together with the error above, and it points to nothing new. "
    'Say "what else?" for what I have left.'
)
_THANKED = 'Glad to help. If the thread found something that I did not know, say "remember this".'


@dataclass(frozen=True, slots=True)
class ThreadReply:
    """An answer under a line that introduces it, or else a document that claims no bug."""

    answer: Answer = field(default_factory=NothingKnown)
    lead: Text = ""
    document: Document | None = None
    gives: str = ""  # names the advice in the document, so that it is given once


class Thread:
    """A message's thread. `replies` are the bot's other replies in it, and `active` those that name bugs."""

    def __init__(
        self, bot: Bot, answerer: Answerer, message: Incoming, replies: list[Reply], active: list[Reply]
    ) -> None:
        self._bot = bot
        self._answerer = answerer
        self._message = message
        self._replies = replies
        self._active = active

    def reply(self, asked: Input, answer: Answer, was_suggested: bool) -> ThreadReply | None:
        """The reply to the message, or None if its own `answer` serves."""
        message = self._message
        if not message.in_thread or message.from_bot:
            return None
        intent = read_intent(message.text)
        if message.addressed and intent is Intent.REMEMBER:
            return ThreadReply(document=self._entry())
        if message.addressed and intent is Intent.SUPPORT_CASE:
            return ThreadReply(document=support_case_document(self._support_case()))
        if message.addressed and intent is Intent.THANKS and isinstance(answer, NothingKnown):
            return ThreadReply(document=notice(_THANKED))
        if message.addressed and self._active and _only_complains(asked):
            intent = intent or Intent.NEXT
        has_output = bool(message.files) or holds_output(message.text)
        is_after_an_error = was_suggested or any(map(_is_about_a_fault, self._replies))
        if not (is_after_an_error and (has_output or intent is Intent.NEXT)):
            return None
        if isinstance(answer, SelfContained) or self._is_new(answer):
            return None
        try:
            stated = (version for shown in self._shown[::-1] if (version := stated_version(shown)))
            version = own_version(asked, answer) or next(stated, None)
            if has_output and (settled := self._settled(version)):
                return settled
            if intent is Intent.NEXT and (message.addressed or self._is_said_to_us()):
                return self._next(version)
        except KnownbugError:
            if message.addressed and not has_output:
                raise
            return None
        is_stuck = message.addressed and self._active and answer.verdict is Verdict.NONE
        return ThreadReply(document=notice(_UNCHANGED)) if is_stuck else None

    # What was said, and what was given

    @cached_property
    def _posts(self) -> list[Post]:
        """The thread up to this message."""
        self._answerer.require_waiting()
        message = self._message
        posts = read_thread(self._bot, message.channel, message.thread_ts)
        own = Post(message.ts, message.thread_ts, message.user, message.text, message.files)
        return [*(post for post in posts if float(post.ts) < float(own.ts)), own]

    @cached_property
    def _said(self) -> list[Post]:
        return [post for post in self._posts if not post.is_ours]

    @cached_property
    def _shown(self) -> list[Match]:
        """The answer of each active reply, oldest first."""
        return [self._answerer.recall(reply) for reply in self._active]

    @cached_property
    def _claimed(self) -> list[Result]:
        """The bugs and cases that replies have claimed, oldest first."""
        return [
            result
            for reply, shown in zip(self._active, self._shown, strict=True)
            if shown.verdict is Verdict.MATCH
            for result in shown.results[: None if reply.is_scan else 1]
        ]

    def _is_new(self, answer: Answer) -> bool:
        """Whether it claims a bug that the thread has not had, or another case of one that it has."""
        if not claims_a_bug(answer):
            return False
        bug = answer.results[0].bug
        return not any(one.bug.id == bug.id and bug.case in ("", one.bug.case) for one in self._claimed)

    def _is_said_to_us(self) -> bool:
        """Whether the asker is answering the bot, with no colleague's advice in between."""
        user = self._message.user
        if not any(reply.user == user for reply in self._active):
            return False
        speakers = [post for post in self._posts if post.is_ours or post.user not in ("", user)]
        return bool(speakers) and speakers[-1].is_ours

    def _together(self, posts: Sequence[Post]) -> Input:
        """The first message and the later pastes, read as one."""
        answered = {reply.key for reply in self._active if not reply.follows_up}
        pastes = [
            post
            for post in posts[1:]
            if post.files or holds_output(post.text) or reply_key(self._message.channel, post.ts) in answered
        ]
        pastes = [*posts[:1], *pastes[1 - _MOST_PASTES :]]
        files = [file for post in pastes for file in post.files]
        return self._answerer.read("\n".join(post.text for post in pastes), files[-_MOST_FILES:])

    # Further advice

    def _settled(self, version: Version | None) -> ThreadReply | None:
        """The bug or case that the pastes show together, and did not show without this message."""
        given = frozenset(result.bug.advice_key for result in self._claimed)
        after = self._answerer.ask(self._together(self._said), version=version, given=given)
        if not self._is_new(after):
            return None
        before = self._answerer.ask(self._together(self._said[:-1]), version=version, given=given)
        if claims_a_bug(before) and before.results[0].bug.advice_key == after.results[0].bug.advice_key:
            return None
        return ThreadReply(after, "Read together with the error above:")

    def _next(self, version: Version | None) -> ThreadReply | None:
        """The last answer's other steps, a further match, its guide's other cases, or a candidate."""
        done = {reply.gives for reply in self._replies}
        last = self._claimed[-1] if self._claimed and not self._active[-1].is_scan else None
        steps = remaining_steps(last) if last and not self._has_had_steps() else None
        if last and steps and (name := f"steps of {last.bug.advice_key}") not in done:
            return ThreadReply(document=steps, gives=name)
        offered = (one for each in self._shown if each.verdict is Verdict.RELATED for one in each.results)
        given = frozenset(result.bug.advice_key for result in (*self._claimed, *offered))
        found = self._answerer.ask(self._together(self._said), version=version, given=given)
        if isinstance(found, Match) and self._is_new(found):
            return ThreadReply(found, "Then this also fits:")
        if last and (name := f"cases of {last.bug.id}") not in done and (cases := other_cases(last.bug)):
            return ThreadReply(document=cases, gives=name)
        if isinstance(found, Match) and found.verdict is Verdict.RELATED:
            return ThreadReply(found)
        if self._message.addressed or _ALL_GIVEN not in done:
            has_findings = any(reply.is_scan for reply in self._replies)
            return ThreadReply(document=nothing_left(has_findings), gives=_ALL_GIVEN)
        return None

    def _has_had_steps(self) -> bool:
        """Whether "is there a workaround?" has brought all the last match's steps."""
        since = max(reply.created for reply in self._active if reply.verdict is Verdict.MATCH)
        return any(Topic.WORKAROUND in reply.topics and reply.created > since for reply in self._replies)

    # Drafts

    def _entry(self) -> Document:
        message = self._message
        self._answerer.audience.require_member()
        self._bot.config.slack.require_editor(message.user)
        draft = draft_entry(self._answerer.texts_of(self._said))
        return entry_document(draft, save_button(message.channel, message.thread_ts))

    def _support_case(self) -> SupportCase:
        """What the thread says. A channel's default version and cluster were not said, and are left out."""
        texts = self._answerer.texts_of(self._said)
        whole = "\n".join(texts)
        read = [self._answerer.read(text) for text in texts]
        times = [datetime.fromtimestamp(float(post.ts), UTC) for post in self._said]
        errors: dict[str, datetime] = {}
        for text, time in zip(texts, times, strict=True):
            errors = dict.fromkeys(pasted_errors(text), time) | errors
        stated = [
            (post.user, one.version)
            for post, one in zip(self._said, read, strict=True)
            if one.version and (one.is_own_version or one.cluster)
        ]
        versions = [version for user, version in stated if user == self._said[0].user]  # the asker's own
        versions = versions or [version for _, version in stated]
        return SupportCase(
            began=times[0],
            problem=complaint(texts[0]),
            cluster=next((one.cluster.name for one in read if one.cluster), ""),
            version=str(versions[-1]) if versions else "",
            errors=tuple(sorted(errors.items(), key=lambda error: error[1])),
            tried=tuple(dict.fromkeys(attempt for text in texts for attempt in attempts(text))),
            suspected=tuple({one.bug.advice_key: one.bug for one in self._claimed}.values()),
            named=tuple(find_bug_ids(whole)),
            products=tuple(sorted(map(product_label, products_shown(whole)))),
        )


def _is_about_a_fault(reply: Reply) -> bool:
    return reply.verdict is not Verdict.LIST and bool(reply.bugs or reply.signature or reply.is_scan)


def _only_complains(asked: Input) -> bool:
    """Whether it says that something is wrong, with no subject or question of its own."""
    question = asked.question
    if question is None or question.asks or question.bug_ids or question.versions:
        return False
    return question.is_talk and question.has_symptom and not names_a_subject(question.keywords)
