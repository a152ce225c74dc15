"""What an answer means for its conversation: whether it is about an error, asks more, or repeats a reply."""

from bot.state.replies import Reply
from knowledge.ask.input import Input
from knowledge.ask.question import names_a_subject
from knowledge.logs.lines import logged_lines
from knowledge.model.answer import (
    Answer,
    Findings,
    FleetOverview,
    Listing,
    NothingKnown,
    ReleaseFacts,
    UpdatePlan,
    Verdict,
)
from knowledge.model.findings import Severity
from knowledge.versions.version import Version

# Answers that are never about a thread's bug, though their questions name a version.
SelfContained = UpdatePlan | ReleaseFacts | FleetOverview


def is_about_an_error(answer: Answer) -> bool:
    """Whether a program wrote the symptom. "My error, sorry" has a signature too, but is chat."""
    return bool(answer.signature and logged_lines(answer.symptom))


def stated_version(source: Answer | Reply) -> Version | None:
    """The version that it is about, unless that was only assumed."""
    return None if source.version_assumed else Version.parse(source.version or "")


def own_version(asked: Input, answer: Answer) -> Version | None:
    """The version of the asker's cluster, if the message or its dump gives it, unlike "fixed in 4.12.0?"."""
    return stated_version(answer) if asked.is_own_version or isinstance(answer, Findings) else None


def claims_a_bug(answer: Answer) -> bool:
    if isinstance(answer, Findings):
        return any(one.result and one.severity is not Severity.INFO for one in answer.report.findings)
    return answer.verdict is Verdict.MATCH


def asks_more(asked: Input, answer: Answer) -> bool:
    """Whether a message is a question of its own, rather than talk or a version for its thread."""
    match answer:
        case Findings():
            return bool(answer.report.findings)
        case UpdatePlan() | ReleaseFacts() | FleetOverview():
            return True
        case Listing():
            if not (question := asked.question):
                return False
            searches = bool(question.keywords) and (
                not question.is_talk or names_a_subject(question.keywords)
            )
            return searches or question.is_upgrade or bool(question.errata or question.bug_ids)
        case NothingKnown() if answer.url:
            return True
    return answer.verdict is Verdict.MATCH or bool(answer.signature)


def repeats(answer: Answer, reply: Reply) -> bool:
    """Whether a reply has said this already: the same bug and case, findings, or version's list."""
    if not answer.results or answer.verdict is not reply.verdict or answer.verdict is Verdict.RELATED:
        return False
    if reply.is_scan != isinstance(answer, Findings):
        return False
    if not reply.is_scan and answer.results[0].bug.case not in ("", *reply.cases[:1]):
        return False
    count = None if reply.is_scan else 1
    shown = {key for bug in reply.bugs[:count] for key in bug}
    same_bugs = all(shown.intersection(result.bug.keys) for result in answer.results[:count])
    return same_bugs and (answer.verdict is Verdict.MATCH or answer.version == reply.version)
