"""What looking a message up has found: one answer, or a scan's findings."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.blockkit.blocks import Message
from bot.slack.views.answer import answer_message
from bot.slack.views.buttons import ButtonState
from bot.state.replies import Reply
from knowledge.ask.question import names_a_subject, read_question
from knowledge.model.answer import Answer, NothingKnown, UpdatePlan, Verdict
from knowledge.model.findings import ScanReport, Severity

_NOTHING = NothingKnown()


@dataclass(frozen=True, slots=True)
class Lookup:
    question: str = ""  # redacted, and without the files
    answer: Answer = _NOTHING  # of a scan, a match that holds the bugs of all its findings
    report: ScanReport | None = None
    note: str = ""  # why a scan lacks a file
    secrets: tuple[str, ...] = ()
    names_own_version: bool = False  # the answer's version is that of the asker's cluster
    wants_help: bool = False
    of_thread: bool = False  # the answer is about an earlier message of the thread
    # By the key of a reply above: what its message gives at the version that this one names.
    read_again: Mapping[str, "Lookup"] = field(default_factory=dict)

    @property
    def asks_more(self) -> bool:
        """Whether this is a question of its own, rather than talk or a version for the thread."""
        if self.report:
            return bool(self.report.findings)
        if self.answer.verdict is not Verdict.LIST:
            return self.answer.verdict is Verdict.MATCH or bool(
                self.answer.signature or (isinstance(self.answer, NothingKnown) and self.answer.url)
            )
        if isinstance(self.answer, UpdatePlan):
            return True
        if not (asked := read_question(self.question)):
            return False
        searches = bool(asked.keywords) and (not asked.is_talk or names_a_subject(asked.keywords))
        return searches or asked.is_upgrade or bool(asked.errata or asked.bug_ids)

    @property
    def only_gives_version(self) -> bool:
        return self.names_own_version and not (self.of_thread or self.asks_more)

    @property
    def claims_a_bug(self) -> bool:
        if self.report:
            return any(one.result and one.severity is not Severity.INFO for one in self.report.findings)
        return self.answer.verdict is Verdict.MATCH

    def repeats(self, reply: Reply) -> bool:
        """Whether a reply has said this already: the same bug, findings or version's list."""
        answer = self.answer
        if not answer.results or answer.verdict is not reply.verdict or answer.verdict is Verdict.RELATED:
            return False
        if reply.is_scan != bool(self.report):
            return False
        count = None if self.report else 1
        shown = {key for bug in reply.bugs[:count] for key in bug}
        same_bugs = all(shown.intersection(result.bug.keys) for result in answer.results[:count])
        return same_bugs and (answer.verdict is Verdict.MATCH or answer.version == reply.version)

    def message(self, state: ButtonState | None, lead: str = "") -> Message:
        """The reply. `lead` goes first, in small print. Without `state` there are no buttons."""
        return answer_message(self.answer, state, " ".join(filter(None, (lead, self.note))))
