"""Decides what explains an error on this cluster, and whether the cluster speaks against it."""

from typing import NamedTuple

from knowledge.logs import topics
from knowledge.match.matcher import Matcher
from knowledge.model.answer import Result, Status, Verdict
from knowledge.model.cluster import Cluster
from knowledge.model.records import Kind
from knowledge.scan.screening import Lead
from knowledge.store import Store
from knowledge.text.redact import redact
from knowledge.versions.judging import judge
from knowledge.versions.version import Version

_RULED_OUT = (Status.FIXED, Status.NOT_AFFECTED)


class Explanation(NamedTuple):
    result: Result  # with the verdict for the cluster's version
    objection: str = ""  # why it is probably not this cluster's fault


class Explainer:
    def __init__(self, store: Store, cluster: Cluster, alerts: set[str] | None, *, guides: bool) -> None:
        """`alerts` are those that are firing or about to, if the input tells."""
        self._alerts = alerts
        self._store, self._matcher, self._guides = store, Matcher(store), guides
        self._versions = list(filter(None, map(Version.parse, (cluster.version, cluster.target))))
        self._platform = next(iter(topics.platforms(cluster.platform)), "")

    def explain(self, text: str, lead: Lead | None, *, matters: bool) -> Explanation | None:
        """A promising error that matters is matched again, now with the cluster's version and platform."""
        if lead is None:
            return None
        doubt = ""
        if matters and (self._versions or self._platform):
            for version in [*self._versions] or (None,):
                answer = self._matcher.match(
                    redact(text), version, 1, platform=self._platform, guides=self._guides
                )
                if answer.verdict is Verdict.MATCH:
                    return self._judged(answer.results[0])
            doubt = "The match is not sure for this cluster's version and platform."
        return self._judged(lead.result, doubt) if lead.is_claimed else None

    def runbook(self, alert: str) -> Result | None:
        bug = self._store.bugs.find(alert)
        return Result(bug) if bug and bug.kind is Kind.RUNBOOK else None

    def _judged(self, result: Result, doubt: str = "") -> Explanation:
        """During an update both versions are running, so one that is affected decides."""
        judged = [judge(result, version, self._store.catalogue) for version in self._versions] or [result]
        result = next((one for one in judged if not _is_ruled_out(one)), judged[0])
        if result.standing and _is_ruled_out(result):
            return Explanation(result, result.standing.text)
        if result.bug.kind is Kind.RUNBOOK and self._alerts is not None and result.bug.id not in self._alerts:
            return Explanation(result, f"The alert {result.bug.id} is not firing.")
        platforms = topics.platforms(" ".join(result.bug.facts.platforms))
        if self._platform and platforms and self._platform not in platforms:
            return Explanation(
                result, f"It is known on {', '.join(platforms)}; this cluster is on {self._platform}."
            )
        return Explanation(result, doubt)


def _is_ruled_out(result: Result) -> bool:
    return result.standing is not None and result.standing.status in _RULED_OUT
