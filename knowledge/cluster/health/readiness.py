"""What a dump tells of whether its cluster is ready for an update."""

import re
from collections.abc import Iterator

from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.objects.resource import Fields, Resource
from knowledge.model.cluster import (
    OVERRIDES_SET,
    BlockedDrain,
    ConditionalUpdate,
    FiringAlert,
    UpdateRisk,
    UpgradeBlocker,
)
from knowledge.model.facts import RiskRule
from knowledge.model.findings import Severity
from knowledge.text.redact import redact

MACHINE_CONFIG = "machineconfiguration.openshift.io"

_RELAYED = re.compile(r"Cluster operator (\S+) (?:should not|cannot) be upgraded[^:]*:(?: (\w+):)?")
_LIST_HEADING = re.compile(r"Multiple cluster operators|Cluster should not be upgraded .* multiple reasons")


def upgrade_blockers(dump: Dump) -> Iterator[tuple[UpgradeBlocker, Resource]]:
    """Each `Upgradeable=False` once: the ClusterVersion repeats those of the operators."""
    told = set()
    for operator in dump.all("ClusterOperator"):
        if condition := operator.condition("Upgradeable", "False"):
            told.add(operator.name)
            yield (
                UpgradeBlocker(operator.name, condition.text("reason"), redact(condition.text("message"))),
                operator,
            )
    for version in dump.all("ClusterVersion")[:1]:
        condition = version.condition("Upgradeable", "False")
        own = list(_own_blockers(version, condition, told)) if condition else []
        is_overridden = any(
            one.text("unmanaged") == "true" for one in version.fields.each("spec", "overrides")
        )
        if is_overridden and not any(one.is_of_overrides for one in own):
            own.append(
                UpgradeBlocker("version", OVERRIDES_SET, "Its `spec.overrides` leaves a resource unmanaged.")
            )
        yield from ((blocker, version) for blocker in own)


def _own_blockers(version: Resource, summary: Fields, told: set[str]) -> Iterator[UpgradeBlocker]:
    """Yields the ClusterVersion's blockers. Its summary lists the messages, and a condition names each."""
    reasons = {}
    for condition in version.fields.each("status", "conditions"):
        if condition.text("type").startswith("Upgradeable"):
            is_ack = "AdminAck" in condition.text("type")
            reasons[condition.text("message").strip()] = (
                "AdminAckRequired" if is_ack else condition.text("reason")
            )
    for message in map(str.strip, summary.text("message").split("\n* ")):
        relayed = _RELAYED.match(message)
        if not _LIST_HEADING.match(message) and not (relayed and relayed[1] in told):
            reason = reasons.get(message) or (relayed and relayed[2]) or summary.text("reason")
            yield UpgradeBlocker(relayed[1] if relayed else "version", reason, redact(message))


def conditional_update(update: Fields) -> ConditionalUpdate:
    verdict = next(
        (one for one in update.each("conditions") if one.text("type") == "Recommended"), Fields(None)
    )
    return ConditionalUpdate(
        update.text("release", "version"),
        {"true": True, "false": False}.get(verdict.text("status").lower()),
        verdict.text("reason"),
        redact(verdict.text("message")),
        tuple(map(_risk, update.each("risks"))),
    )


def _risk(risk: Fields) -> UpdateRisk:
    name = risk.text("name")
    known = (rule for rule in risk.each("matchingRules") if rule.text("type") in ("Always", "PromQL"))
    rules = tuple(RiskRule(name, rule.text("promql", "promql").strip()) for rule in known)
    return UpdateRisk(name, risk.text("message"), risk.text("url"), rules)


def critical_alerts(dump: Dump) -> Iterator[FiringAlert]:
    for alert in dump.alerts:
        if alert.firing and alert.severity is Severity.CRITICAL:
            yield FiringAlert(
                alert.name, redact(alert.summary), alert.labels.get("namespace", ""), alert.since
            )


def blocked_drains(dump: Dump) -> Iterator[BlockedDrain]:
    budgets = {
        f"{one.namespace}/{one.name}": "It allows no disruption."
        for one in dump.all("PodDisruptionBudget")
        if one.fields.number("status", "expectedPods")
        and not one.fields.number("status", "disruptionsAllowed")
    }
    for alert in dump.alerts:
        if (
            alert.firing
            and alert.name.startswith("PodDisruptionBudget")
            and "poddisruptionbudget" in alert.labels
        ):
            name = f"{alert.labels.get('namespace', '')}/{alert.labels['poddisruptionbudget']}"
            budgets[name] = redact(alert.excerpt.text)
    yield from (BlockedDrain(f"PodDisruptionBudget {name}", message) for name, message in budgets.items())
    for node in dump.nodes:
        reason = node.fields.text("metadata", "annotations", f"{MACHINE_CONFIG}/reason")
        if "failed to drain" in reason:
            yield BlockedDrain(f"Node {node.name}", redact(reason))
