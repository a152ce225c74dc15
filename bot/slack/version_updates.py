"""Applies a version that is given later in a thread to the replies above it."""

from msgspec import structs

from bot.slack.answering import Answering, states_version, with_answer
from bot.slack.lookup import Lookup
from bot.slack.thread import MessageThread
from bot.slack.views.answer import reply_state
from bot.state.replies import Reply
from knowledge.model.answer import UpdatePlan, Verdict


def update_version(thread: MessageThread, answering: Answering, lookup: Lookup) -> Lookup | None:
    """The thread's answer for the version that the message names, if it names one.

    The reply itself changes only for the cluster's version, not for "is it fixed in 4.12.0?".
    """
    message, answer, audience = thread.message, lookup.answer, answering.audience
    if message.from_bot or lookup.of_thread or isinstance(answer, UpdatePlan) or not states_version(answer):
        return None
    updated = None
    for reply in thread.active:
        # Someone else's version does not replace the one that the asker gave.
        may_update = message.addressed or reply.user == message.user or not states_version(reply)
        is_new_question = lookup.asks_more and (message.addressed or answer.verdict is Verdict.MATCH)
        if not may_update or (is_new_question and not lookup.repeats(reply)):
            continue
        revised = structs.replace(
            reply, version=answer.version, version_assumed=False, cluster=answer.cluster, other_versions=()
        )
        again = lookup.read_again.get(reply.key)
        if again and _replaces(again, reply) and (audience.is_public or not reply.is_public):
            revised, updated = with_answer(reply, again.answer), again
        elif reply.is_scan:
            continue  # only the message itself tells what its findings are at another version
        else:
            updated = Lookup(answer=answering.recall(revised))
        may_change = audience.is_member or reply.user == message.user
        if may_change and lookup.names_own_version and revised != reply:
            thread.show(revised, updated.answer, updated.message(reply_state(revised)))
            thread.load()
    return updated


def _replaces(again: Lookup, reply: Reply) -> bool:
    """A scan replaces the scan, and a match the list of related reports that held its bug."""
    if reply.is_scan or again.report:
        return reply.is_scan and again.report is not None
    return again.claims_a_bug and again.answer.results[0].bug.keys in reply.bugs
