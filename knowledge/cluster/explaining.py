"""Decides what explains an error on this cluster, and whether the cluster speaks against it."""

from collections.abc import Mapping
from typing import NamedTuple

from knowledge.cluster.faults import ALERT, Fault
from knowledge.cluster.screening import Lead
from knowledge.cluster.sightings import Sighting
from knowledge.logs import topics
from knowledge.logs.paste import read_paste
from knowledge.match.applicability import Environment, Ground, Limits, applicability
from knowledge.match.matcher import Matcher
from knowledge.model.answer import Result, Verdict
from knowledge.model.cluster import Cluster
from knowledge.model.records import Kind
from knowledge.store import Store
from knowledge.text.redact import redact
from knowledge.versions.judging import judge
from knowledge.versions.spelling import cluster_version
from knowledge.versions.version import Version


class Explanation(NamedTuple):
    result: Result  # with the verdict for the cluster's version
    objection: str = ""  # why it is probably not this cluster's fault


class Explainer:
    def __init__(
        self,
        store: Store,
        matcher: Matcher,
        cluster: Cluster,
        alerts: set[str] | None,
        leads: Mapping[str, Lead | None],
        guides: bool,
    ) -> None:
        """`alerts` are those that are firing or about to, if the input tells."""
        self._store, self._matcher, self._guides = store, matcher, guides
        self._alerts, self._leads = alerts, leads
        self._versions = list(filter(None, map(Version.parse, (cluster.version, cluster.target))))
        self._platform = next(iter(topics.platforms(cluster.platform)), "")
        self._claims: dict[str, Result | None] = {}

    def of_fault(self, fault: Fault, screened: str) -> Result | None:
        """A state is not put down to a bug that the cluster speaks against."""
        claim = self._claim(screened) if self._leads.get(screened) else None
        if claim and not (explanation := self._judged(claim)).objection:
            return explanation.result
        runbook = self._store.bugs.find(fault.subject.name) if fault.subject.kind == ALERT else None
        return Result(runbook) if runbook and runbook.kind is Kind.RUNBOOK else None

    def of_sighting(self, sighting: Sighting, screened: str, matters: bool) -> Explanation | None:
        """`screened` stood for its form. If it matters, its own words are matched, on this cluster."""
        lead = self._leads.get(screened)
        claim = self._claim(sighting.paste) if lead and matters else None
        result = claim or (lead.result if lead and lead.is_claimed else None)
        # Prometheus and the operators log the names of alerts that are not firing.
        if not result or (result.bug.kind is Kind.RUNBOOK and result.bug.id in sighting.example.text):
            return None
        return self._judged(
            result, "The match is not sure for this cluster." if matters and not claim else ""
        )

    def _claim(self, text: str) -> Result | None:
        if text not in self._claims:
            paste = read_paste(redact(text), self._matcher.is_word)
            versions = (*self._versions,) or (cluster_version(text),)
            environment = Environment.of(*versions, platform=self._platform)
            answer = self._matcher.match(paste, environment, 1, guides=self._guides)
            self._claims[text] = answer.results[0] if answer.verdict is Verdict.MATCH else None
        return self._claims[text]

    def _judged(self, result: Result, doubt: str = "") -> Explanation:
        catalogue, environment = (
            self._store.catalogue,
            Environment.of(*self._versions, platform=self._platform),
        )
        fit = applicability(Limits.of(result.bug, catalogue), environment)
        result = judge(result, fit.version, catalogue)
        if objection := fit.objections.get(Ground.VERSION):
            return Explanation(result, f"{objection.reason}.")
        if result.bug.kind is Kind.RUNBOOK and self._alerts is not None and result.bug.id not in self._alerts:
            return Explanation(result, f"The alert {result.bug.id} is not firing.")
        if objection := fit.objections.get(Ground.PLATFORM):
            return Explanation(result, f"{objection.reason[0].upper()}{objection.reason[1:]}.")
        return Explanation(result, doubt)
