"""Completes an answer's results for the asker's versions, cluster and fleet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge.cluster.fleet.exposure import cluster_verdict, fleet_verdicts
from knowledge.model.answer import Answer, Listing, Result, Verdict
from knowledge.model.cluster import Cluster
from knowledge.model.verdict import Status
from knowledge.store import Store
from knowledge.versions.verdict import judge, judge_others
from knowledge.versions.version import Version


@dataclass(frozen=True, slots=True)
class VerdictScope:
    """What the verdicts are about."""

    version: Version | None
    other_versions: Sequence[Version] = ()
    cluster: Cluster | None = None  # only if it runs `version`


def scope_of(
    version: Version | None, cluster: Cluster | None, compared: Sequence[Version] = ()
) -> VerdictScope:
    """The scope for a version. The cluster is left out if it runs another."""
    runs_it = cluster is not None and cluster.version == str(version)
    return VerdictScope(
        version, [other for other in compared if other != version], cluster if runs_it else None
    )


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
    channel = scope.cluster.channel if scope.cluster else ""
    judged = judge(result, scope.version, store.catalogue, with_route, channel)
    if scope.cluster and judged.verdict and not result.verdict:
        verdict = cluster_verdict(store, result.bug, scope.cluster)
        judged = replace(
            judged, verdict=verdict, route=() if verdict.status is Status.NOT_AFFECTED else judged.route
        )
    return judge_others(judged, scope.other_versions, store.catalogue)
