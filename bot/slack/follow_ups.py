"""Tells whether a message in a thread asks for a fact about the thread's bug."""

import re
from itertools import takewhile

from bot.slack.answering import Answering, is_about_an_error, states_version
from bot.slack.lookup import Lookup
from bot.slack.thread import MessageThread
from knowledge.model.answer import RequestedFacts, Topic, UpdatePlan, Verdict
from knowledge.text import wordlists

_SETTLED_BY_A_VERDICT = {Topic.FIX, Topic.AFFECTED}  # "is it fixed in 4.12.0?"
_ASKS_WITHOUT_MARK = re.compile(
    r"(?:any|is there|what(?: i?)?s|how (?:do|can)|why (?:does|is)|which errat\w+)\b"
)


def follow_up(thread: MessageThread, answering: Answering, lookup: Lookup) -> RequestedFacts | None:
    """The facts that were asked for, of the bug that the message names or else of the thread's last match."""
    message, answer = thread.message, lookup.answer
    matches = [reply for reply in thread.active if reply.verdict is Verdict.MATCH]
    if (
        not matches
        or message.from_bot
        or message.files
        or is_about_an_error(answer)
        or isinstance(answer, UpdatePlan)
    ):
        return None
    if not (question := message.text if message.addressed else _opening_questions(message.text)):
        return None
    about = answer if answer.verdict is Verdict.MATCH else answering.recall(matches[-1])
    facts = answering.follow_up(question, about)
    if facts is None or (states_version(answer) and _SETTLED_BY_A_VERDICT.issuperset(facts.topics)):
        return None
    is_answered = any(
        reply.topics == facts.topics and reply.created > matches[-1].created for reply in thread.others
    )
    return facts if message.addressed or not is_answered else None


def _opening_questions(text: str) -> str:
    """The questions that a message opens with, as far as they can be about nothing but the bug."""
    sentences = re.findall(r"[^?]+\??", text.lower())
    return "".join(f"{each.rstrip('?')}?" for each in takewhile(_can_only_mean_the_bug, sentences))


def _can_only_mean_the_bug(sentence: str) -> bool:
    """Without a mention, "can you check the dashboard?" and a bare "why?" are meant for a colleague."""
    words = re.findall(r"[^\W\d_]+", sentence)
    is_question = sentence.endswith("?") or bool(_ASKS_WITHOUT_MARK.match(" ".join(words)))
    return is_question and words != ["why"] and wordlists.words("slack/follow-up-words").issuperset(words)
