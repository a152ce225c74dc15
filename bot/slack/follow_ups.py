"""Tells whether a message in a thread asks for a fact about the thread's bug."""

import re

from bot.slack.answering import Answering, is_about_an_error, states_version
from bot.slack.lookup import Lookup
from bot.slack.thread import MessageThread
from knowledge.model.answer import Answer, Topic, Verdict
from knowledge.text import wordlists

_SETTLED_BY_A_VERDICT = {Topic.FIX, Topic.AFFECTED}  # "is it fixed in 4.12.0?"


def follow_up(thread: MessageThread, answering: Answering, lookup: Lookup) -> Answer | None:
    """The facts that were asked for, of the bug that the message names or else of the thread's last match."""
    message, answer = thread.message, lookup.answer
    matches = [reply for reply in thread.active if reply.verdict is Verdict.MATCH]
    if not matches or message.from_bot or message.files or is_about_an_error(answer) or answer.updating_from:
        return None
    if not (message.addressed or _can_only_mean_the_bug(message.text)):
        return None
    about = answer if answer.verdict is Verdict.MATCH else answering.recall(matches[-1])
    facts = answering.follow_up(message.text, about)
    if facts is None or (states_version(answer) and _SETTLED_BY_A_VERDICT.issuperset(facts.topics)):
        return None
    is_answered = any(
        reply.topics == facts.topics and reply.created > matches[-1].created for reply in thread.others
    )
    return facts if message.addressed or not is_answered else None


def _can_only_mean_the_bug(text: str) -> bool:
    """Without a mention, "can you check the dashboard?" and a bare "why?" are meant for a colleague."""
    words = re.findall(r"[^\W\d_]+", text.lower())
    return "?" in text and words != ["why"] and wordlists.words("slack/follow-up-words").issuperset(words)
