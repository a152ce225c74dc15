"""Where each cluster of the fleet stands with one bug, risk or CVE."""

from dataclasses import dataclass

from knowledge.model.answer import VersionVerdict
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster


@dataclass(frozen=True, slots=True)
class ClusterExposure:
    cluster: Cluster
    standing: VersionVerdict
    query: str = ""  # the PromQL that would decide a risk
    age_note: str = ""


@dataclass(frozen=True, slots=True)
class FleetExposure:
    bug: Bug
    clusters: tuple[ClusterExposure, ...]  # the most surely affected first
