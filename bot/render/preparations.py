"""What stands in the way of an update, in words, and where that is known from."""

from knowledge.model.cluster import BlockedDrain, Cluster, FiringAlert, HealthFault, UpgradeBlocker
from knowledge.model.preparations import OperatorUpdate, Preparation, StreamNotice, UpdateState


def preparation_text(preparation: Preparation, cluster: Cluster) -> str:
    """The fault, blocker or notice, mostly in its source's own words."""
    match preparation.about:
        case HealthFault() as fault:
            text = f"{fault.heading} {fault.name}. {fault.message}"
        case UpgradeBlocker(awaits_acknowledgment=True) as blocker:
            text = f"An administrator's acknowledgment is pending. {blocker.message}"
        case UpgradeBlocker() as blocker:
            who = "The ClusterVersion" if blocker.operator == "version" else f"Operator {blocker.operator}"
            reason = f" ({blocker.reason})" if blocker.reason else ""
            text = f"{who} reports Upgradeable=False{reason}. {blocker.message}"
        case UpdateState.UNDER_WAY:
            text = f"Let the update to {cluster.target} finish."
        case UpdateState.FAILING:
            text = f"The ClusterVersion is failing: {cluster.failing}"
        case FiringAlert() as alert:
            where = f" in {alert.namespace}" if alert.namespace else ""
            text = f"The critical alert {alert.name} is firing{where}. {alert.summary}"
        case BlockedDrain() as drain:
            text = f"{drain.subject} can hold up a node's drain. {drain.message}"
        case StreamNotice(notice):
            text = f"{notice.title}: {notice.text}" if notice.text else f"{notice.title}."
            text += f" Removed: {', '.join(notice.apis)}." if notice.apis else ""
        case OperatorUpdate() as update:
            text = unsupported_text(update)
    return text.strip()


def preparation_source(preparation: Preparation, cluster: Cluster) -> str:
    """As in "4.17 release notes" or "the cluster, 2025-03-01"."""
    if isinstance(preparation.about, StreamNotice):
        return f"{preparation.about.stream} release notes"
    if isinstance(preparation.about, OperatorUpdate):
        return "Red Hat's life-cycle data"
    return ", ".join(filter(None, (cluster.name or "the cluster", cluster.observed[:10])))


def unsupported_text(update: OperatorUpdate) -> str:
    text = f"{update.operator} {update.version} is not supported on {update.stream}"
    return (
        f"{text}; {update.wanted} is." if update.wanted else f"{text}, and no later version is listed for it."
    )
