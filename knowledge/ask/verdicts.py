"""Completes an answer's results for the asker's versions, cluster and fleet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from knowledge.cluster.fleet.exposure import cluster_verdict, fleet_verdicts
from knowledge.model.answer import Answer, Listing, Verdict
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.result import Result
from knowledge.model.verdict import Status
from knowledge.store import Store
from knowledge.versions.products import versioned_product
from knowledge.versions.verdict import judge, judge_others
from knowledge.versions.version import Version, running_versions


@dataclass(frozen=True, slots=True)
class VerdictScope:
    """What the verdicts are about."""

    version: Version | None
    other_versions: Sequence[Version] = ()
    cluster: Cluster | None = None  # only if it runs `version`
    by_product: Mapping[str, Version] = field(default_factory=dict)  # OpenShift's has the empty key

    def version_for(self, bug: Bug) -> Version | None:
        """The version of the bug's own product, if that is known."""
        return self.by_product.get(versioned_product(bug.facts.product), self.version)

    def cluster_for(self, bug: Bug) -> Cluster | None:
        """The cluster, unless the bug is judged by a version that it does not run."""
        runs_it = self.cluster and self.version_for(bug) in running_versions(self.cluster).values()
        return self.cluster if runs_it else None


def scope_of(
    version: Version | None,
    cluster: Cluster | None,
    compared: Sequence[Version] = (),
    beside: Iterable[Version | None] = (),
) -> VerdictScope:
    """The scope for a version and other products' `beside` it. A cluster on another version is left out."""
    running = running_versions(cluster) if cluster else {}
    runs_it = version in running.values()
    told = {one.product: one for one in (*beside, version) if one}
    others = [other for other in compared if other != version]
    return VerdictScope(version, others, cluster if runs_it else None, running | told if runs_it else told)


def with_verdicts(store: Store, answer: Answer, scope: VerdictScope) -> tuple[Result, ...]:
    """The results with their verdicts. The one shown in full also gets a route and the fleet's exposure."""
    has_card = not isinstance(answer, Listing) or answer.leads_with_bug
    results = [
        _judged(store, result, scope, with_route=has_card and not position)
        for position, result in enumerate(answer.results)
    ]
    if results and has_card and answer.verdict is not Verdict.RELATED:
        results[0] = replace(results[0], fleet=fleet_verdicts(store, results[0].bug))
    return tuple(results)


def _judged(store: Store, result: Result, scope: VerdictScope, *, with_route: bool) -> Result:
    cluster = scope.cluster_for(result.bug)
    channel = cluster.channel if cluster else ""
    judged = judge(result, scope.version_for(result.bug), store.catalogue, with_route, channel)
    if cluster and judged.verdict and not result.verdict:
        verdict = cluster_verdict(store, result.bug, cluster)
        judged = replace(
            judged, verdict=verdict, route=() if verdict.status is Status.NOT_AFFECTED else judged.route
        )
    return judge_others(judged, scope.other_versions, store.catalogue)
