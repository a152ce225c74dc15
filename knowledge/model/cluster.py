"""One cluster, whether it came from a question, a dump or the fleet. What is not known of it is empty.

Times are ISO 8601 strings in UTC. Names of platforms, plugins and the like are spelled as the cluster does.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from knowledge.model.facts import RiskRule, Stored

OVERRIDES_SET = "ClusterVersionOverridesSet"  # the reason that holds up a patch update too


class HistoryEntry(Stored, frozen=True):
    """An installation or an update, from the ClusterVersion's history."""

    version: str
    completed: bool = True  # False while it is under way, and if the next one began before it was done
    started: str = ""
    finished: str = ""


class UpgradeBlocker(Stored, frozen=True):
    """An `Upgradeable=False` condition. Most hold up only an update to another minor version."""

    operator: str  # "version" for the ClusterVersion's own
    reason: str = ""  # such as AdminAckRequired
    message: str = ""

    @property
    def awaits_acknowledgment(self) -> bool:
        return self.reason == "AdminAckRequired"

    @property
    def is_of_overrides(self) -> bool:
        """Whether the ClusterVersion has overrides. Among several reasons, only the message may tell."""
        return self.reason == OVERRIDES_SET or "cluster version overrides" in self.message


class UpdateRisk(Stored, frozen=True):
    name: str
    message: str = ""
    url: str = ""
    rules: tuple[RiskRule, ...] = ()


class ConditionalUpdate(Stored, frozen=True):
    """An update with risks, and the cluster's own evaluation of them: its `Recommended` condition."""

    version: str
    recommended: bool | None = None  # None if the cluster could not tell
    reason: str = ""  # a risk's name, MultipleReasons, EvaluationFailed and so on
    message: str = ""  # holds the message and link of each risk that applies or could not be evaluated
    risks: tuple[UpdateRisk, ...] = ()


class FiringAlert(Stored, frozen=True):
    name: str
    summary: str = ""
    namespace: str = ""
    since: str = ""


class BlockedDrain(Stored, frozen=True):
    """Something that keeps a node from being drained, and so stalls an update."""

    subject: str  # "PodDisruptionBudget shop/cart", "MachineConfigPool worker"
    message: str = ""


class HealthCheck(StrEnum):
    """A part of a cluster whose health can be read."""

    OPERATORS = "operators"
    NODES = "nodes"
    ALERTS = "alerts"


class HealthFault(Stored, frozen=True):
    """An operator, a node or a pool that is not well."""

    heading: str  # "Unavailable operator"
    name: str
    message: str = ""
    critical: bool = False
    kind: str = ""  # of the resource: ClusterOperator, Node, MachineConfigPool


class InstalledOperator(Stored, frozen=True):
    """A ClusterServiceVersion that has succeeded."""

    name: str  # with its version, as in "kubevirt-hyperconverged-operator.v4.14.1"
    namespace: str = ""


class Cluster(Stored, frozen=True):
    name: str = ""
    id: str = ""  # the ClusterVersion's `clusterID`
    observed: str = ""  # when these facts were true

    version: str = ""  # the last that was completely applied; during the installation, the one installed
    target: str = ""  # of an update that is under way
    history: tuple[HistoryEntry, ...] = ()  # newest first; whole or empty
    channel: str = ""

    platform: str = ""  # AWS, Azure, BareMetal, GCP, VSphere, None...
    network: str = ""  # OVNKubernetes, OpenShiftSDN...
    topology: str = ""  # of the control plane: HighlyAvailable, SingleReplica, or External if it is hosted
    architecture: str = ""  # amd64, arm64, ppc64le, s390x or multi
    nodes: int = 0
    feature_set: str = ""  # Default, TechPreviewNoUpgrade...
    capabilities: tuple[str, ...] = ()  # those that are enabled
    proxy: bool | None = None  # whether a cluster-wide proxy is set
    fips: bool | None = None
    ipsec: bool | None = None
    operators: tuple[InstalledOperator, ...] = ()  # those that were seen; a dump need not hold them all

    failing: str = ""  # the message of the ClusterVersion's Failing=True
    upgrade_blockers: tuple[UpgradeBlocker, ...] = ()
    acknowledgments: tuple[str, ...] = ()  # the keys that are "true" in the admin-acks ConfigMap
    offered_in: str = ""  # the channel of the next two, if another has been chosen since they were read
    available_updates: tuple[str, ...] = ()  # recommended with no risk
    conditional_updates: tuple[ConditionalUpdate, ...] = ()
    critical_alerts: tuple[FiringAlert, ...] = ()
    blocked_drains: tuple[BlockedDrain, ...] = ()
    faults: tuple[HealthFault, ...] = ()
    checked: tuple[HealthCheck, ...] = ()  # of any other part, no fault is known because none was looked for
    unread: tuple[str, ...] = ()  # why some of its input was not read, each as a clause

    @property
    def is_hosted(self) -> bool:
        """Whether its control plane runs on a management cluster."""
        return self.topology == "External"

    @property
    def is_single_node(self) -> bool:
        return self.topology == "SingleReplica"

    @property
    def is_platform_agnostic(self) -> bool:
        """Whether its platform type says nothing of what it runs on. It then has no machines to manage."""
        return self.platform in ("None", "External")

    @property
    def has_own_pools(self) -> bool:
        """Whether it may have workers that its own machine config pools update."""
        return not (self.is_hosted or self.is_single_node)

    @property
    def first_version(self) -> str:
        """The version that the cluster was installed with."""
        return self.history[-1].version if self.history else ""


@dataclass(frozen=True, slots=True)
class FactsAge:
    """How old the facts about a registered cluster are."""

    cluster: str
    observed: datetime
    days: int
    is_unreachable: bool  # its Prometheus has failed since
