"""Decides what explains an error on this cluster, and whether the cluster speaks against it."""

from dataclasses import replace
from typing import NamedTuple

from knowledge.cluster.dump.errors import LoggedError
from knowledge.cluster.health.faults import ALERT, Fault
from knowledge.cluster.scan.screening import Screening, own_environment, read_redacted
from knowledge.logs.paste import Message
from knowledge.match.applicability import Environment, Ground, Limits, applicability
from knowledge.model.answer import Verdict
from knowledge.model.cluster import Cluster
from knowledge.model.records import Kind
from knowledge.model.result import Result
from knowledge.store import Store
from knowledge.versions.verdict import judge
from knowledge.versions.version import Version, installed_versions


class Explanation(NamedTuple):
    result: Result  # with the verdict for the cluster's version
    objection: str = ""  # why it is probably not this cluster's fault


class Explainer:
    """Matches the errors that passed the screening again, with what is known of the cluster."""

    def __init__(self, store: Store, screening: Screening, cluster: Cluster, alerts: set[str] | None) -> None:
        """`alerts` are those that are firing or about to, if the input tells."""
        self._store, self._screening, self._alerts = store, screening, alerts
        versions = map(Version.parse, (cluster.version, cluster.target))
        self._environment = Environment.of(
            *versions, *installed_versions(cluster).values(), platform=cluster.platform
        )
        self._claims: dict[Message, Result | None] = {}

    def of_fault(self, fault: Fault, first: Fault) -> Result | None:
        """Returns a fault's match, unless the cluster speaks against it, or else its alert's runbook.

        `first` is the first fault with the same cause, which is matched for them all.
        """
        message = first.message
        claim = self._claim(message) if message and self._screening.best(message) else None
        if not claim or claim.bug.id == fault.guide:
            claim = self._guide_to_row(first.row) or claim
        if claim and not (explanation := self._judged(claim)).objection:
            return explanation.result
        runbook = self._store.bugs.find(fault.subject.name) if fault.subject.kind == ALERT else None
        return Result(runbook) if runbook and runbook.kind is Kind.RUNBOOK else None

    def _guide_to_row(self, row: Message | None) -> Result | None:
        """Returns the guide of a product that knows this very row, as it tells more than the state's."""
        best = self._screening.best(row) if row else None
        if best and best.is_claimed and best.result.bug.kind is Kind.GUIDE and best.result.bug.facts.product:
            return best.result
        return None

    def general_guide(self, guide_id: str) -> Result | None:
        """Returns the guide to a state, which is given where no message tells more."""
        guide = self._store.bugs.find(guide_id) if guide_id and self._screening.guides else None
        return Result(guide) if guide else None

    def of_error(self, error: LoggedError, sample: Message | None, matters: bool) -> Explanation | None:
        """Explains an error by its form's `sample`. If it matters, its own words are matched too."""
        best = self._screening.best(sample) if sample else None
        claim = self._claim(error.message) if best and matters else None
        result = claim or (best.result if best and best.is_claimed else None)
        # Prometheus and the operators log the names of alerts that are not firing.
        if not result or (result.bug.kind is Kind.RUNBOOK and result.bug.id in error.example.text):
            return None
        return self._judged(
            result, "The match is not sure for this cluster." if matters and not claim else ""
        )

    def of_paste(self, text: str) -> Explanation | None:
        """Explains a short text as a whole, as it would be if it were asked about alone."""
        claim = self._claim(Message(text, is_log=True))
        return self._judged(claim) if claim else None

    def _claim(self, message: Message) -> Result | None:
        if message not in self._claims:
            self._claims[message] = self._match(message)
        return self._claims[message]

    def _match(self, message: Message) -> Result | None:
        screening, environment = self._screening, self._environment
        if not environment.versions:
            own = own_environment(message)
            environment = replace(environment, versions=own.versions)
            if environment == own and (best := screening.best(message)):  # the screening knew as much
                return best.result if best.is_claimed else None
        paste = read_redacted(message, screening.matcher)
        answer = screening.matcher.match(paste, environment, 1, guides=screening.guides)
        return answer.results[0] if answer.verdict is Verdict.MATCH else None

    def _judged(self, result: Result, doubt: str = "") -> Explanation:
        catalogue, environment = self._store.catalogue, self._environment
        fit = applicability(Limits.of(result.bug, catalogue), environment)
        result = judge(result, fit.version, catalogue)
        if objection := fit.objections.get(Ground.VERSION):
            return Explanation(result, f"{objection.reason}.")
        if result.bug.kind is Kind.RUNBOOK and self._alerts is not None and result.bug.id not in self._alerts:
            return Explanation(result, f"The alert {result.bug.id} is not firing.")
        if objection := fit.objections.get(Ground.PLATFORM):
            return Explanation(result, f"{objection.reason[0].upper()}{objection.reason[1:]}.")
        return Explanation(result, doubt)
