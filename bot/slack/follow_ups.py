"""What a later message in a thread means for the replies above it: it asks for a fact, or gives a version."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile

from msgspec import structs

from bot.slack.answers import Answerer, with_answer
from bot.slack.relevance import (
    SelfContained,
    asks_more,
    claims_a_bug,
    is_about_an_error,
    repeats,
    stated_version,
)
from bot.state.inbox import Incoming
from bot.state.replies import Reply
from knowledge.ask.input import Input
from knowledge.model.answer import Answer, Findings, RequestedFacts, Topic, Verdict
from knowledge.text import wordlists

_SETTLED_BY_A_VERDICT = {Topic.FIX, Topic.AFFECTED}  # "is it fixed in 4.12.0?"
_ASKS_WITHOUT_MARK = re.compile(
    r"(?:any|is there|what(?: i?)?s|how (?:do|can)|why (?:does|is)|which errat\w+)\b"
)


def requested_facts(
    message: Incoming, answer: Answer, answerer: Answerer, active: list[Reply], replies: list[Reply]
) -> RequestedFacts | None:
    """The facts that a message asks for, of the bug that it names or else of the last active match."""
    matches = [reply for reply in active if reply.verdict is Verdict.MATCH]
    has_own_subject = message.files or is_about_an_error(answer) or isinstance(answer, SelfContained)
    if not matches or message.from_bot or has_own_subject:
        return None
    if not (question := message.text if message.addressed else _opening_questions(message.text)):
        return None
    about = answer if answer.verdict is Verdict.MATCH else answerer.recall(matches[-1])
    facts = answerer.follow_up(question, about)
    if facts is None or (stated_version(answer) and _SETTLED_BY_A_VERDICT.issuperset(facts.topics)):
        return None
    is_answered = any(
        reply.topics == facts.topics and reply.created > matches[-1].created for reply in replies
    )
    return facts if message.addressed or not is_answered else None


def version_updates(
    message: Incoming,
    asked: Input,
    answer: Answer,
    answerer: Answerer,
    active: list[Reply],
    reread: Mapping[str, Answer],
) -> Iterator[tuple[Reply, Reply, Answer]]:
    """Each reply that the message's version applies to, with that reply and its answer at this version."""
    if message.from_bot or isinstance(answer, SelfContained) or not stated_version(answer):
        return
    is_new_question = asks_more(asked, answer) and (message.addressed or answer.verdict is Verdict.MATCH)
    for reply in active:
        # Someone else's version does not replace the one that the asker gave.
        may_update = message.addressed or reply.user == message.user or not stated_version(reply)
        if not may_update or (is_new_question and not repeats(answer, reply)):
            continue
        again = reread.get(reply.key)
        if again and _replaces(again, reply) and (answerer.audience.is_public or not reply.is_public):
            yield reply, with_answer(reply, again), again
        elif not reply.is_scan:  # only the message itself tells what its findings are at another version
            revised = structs.replace(
                reply,
                version=answer.version,
                version_assumed=False,
                cluster=answer.cluster,
                other_versions=(),
            )
            yield reply, revised, answerer.recall(revised)


def _replaces(again: Answer, reply: Reply) -> bool:
    """Whether a new answer takes a reply's place: findings for findings, or a match for one of its bugs."""
    if reply.is_scan or isinstance(again, Findings):
        return reply.is_scan and isinstance(again, Findings)
    return claims_a_bug(again) and again.results[0].bug.keys in reply.bugs


def _opening_questions(text: str) -> str:
    """The questions that a message opens with, as far as they can be about nothing but the bug."""
    sentences = re.findall(r"[^?]+\??", text.lower())
    return "".join(f"{each.rstrip('?')}?" for each in takewhile(_can_only_mean_the_bug, sentences))


def _can_only_mean_the_bug(sentence: str) -> bool:
    """Whether a question is for the bot. "Can you check the dashboard?" and "why?" are for a colleague."""
    words = re.findall(r"[^\W\d_]+", sentence)
    is_question = sentence.endswith("?") or bool(_ASKS_WITHOUT_MARK.match(" ".join(words)))
    return is_question and words != ["why"] and wordlists.words("slack/follow-up-words").issuperset(words)
