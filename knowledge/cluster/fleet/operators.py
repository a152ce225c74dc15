"""Which of a cluster's operators must be updated on the way to another OpenShift version, and when."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from knowledge.model.cluster import Cluster
from knowledge.model.preparations import OperatorSupport, OperatorUpdate
from knowledge.store.lifecycles import LifeCycles
from knowledge.versions.products import product_named
from knowledge.versions.version import Version

_CSV_NAME = re.compile(r"(?P<package>.+?)[.-]v?(?P<number>\d+\.\d+(?:\.\d+)?).*")
_BUILT_IN = "packageserver"  # OLM's own, which every cluster has


def operator_support(
    life_cycles: LifeCycles, cluster: Cluster, streams: Sequence[Version]
) -> OperatorSupport:
    """Checks each installed operator against the life-cycle data. `streams` begin with the present one."""
    updates, supported, unknown = list[OperatorUpdate](), list[str](), list[str]()
    for name in dict.fromkeys(one.name for one in cluster.operators if one.name != _BUILT_IN):
        csv = _CSV_NAME.fullmatch(name)
        if not csv:
            unknown.append(name)
            continue
        product, number = product_named(csv["package"]), csv["number"]
        label = product.label if product else csv["package"]
        listed = (product and product.life_cycle) or csv["package"]
        if any(life_cycles.runs_on(listed, number, stream) is None for stream in streams[1:]):
            unknown.append(f"{label} {number}")
        elif needed := list(_updates(life_cycles, listed, label, number, streams)):
            updates += needed
        else:
            supported.append(f"{label} {number}")
    return OperatorSupport(tuple(dict.fromkeys(updates)), tuple(dict.fromkeys(supported)), tuple(unknown))


def _updates(
    life_cycles: LifeCycles, listed: str, label: str, number: str, streams: Sequence[Version]
) -> Iterator[OperatorUpdate]:
    """Yields an update wherever the operator's version is not listed for the next stream.

    A version that runs on both streams is installed beforehand. One that runs only on the next follows it.
    """
    versions = life_cycles.versions(listed)
    names = list(dict.fromkeys(support.version.name for support in versions))
    runs_on = {name: set[str]() for name in names}
    for support in versions:
        runs_on[support.version.name].update(support.version.openshift)
    for position, (here, there) in enumerate(pairwise(streams), start=1):
        own = life_cycles.compatible(listed, number)
        # The lists drop a stream once its support has ended, which leaves gaps that an update passes through.
        stream = life_cycles.openshift(there)
        if there in own or (own[0] < there < own[-1] and stream and stream.has_ended):
            continue
        present = life_cycles.support(listed, number)[-1].version.name
        later = [name for name in names[names.index(present) + 1 :] if str(there) in runs_on[name]]
        ahead = {str(stream) for stream in streams[position:]}
        best = max(later, key=lambda one: (str(here) in runs_on[one], len(ahead & runs_on[one])), default="")
        is_after = bool(best) and str(here) not in runs_on[best]
        yield OperatorUpdate(label, number, str(there), best, is_after)
        if not best:
            return
        number = best
