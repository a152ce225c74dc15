"""Decides whether an update risk applies to a cluster: by its Prometheus, ClusterVersion or facts."""

import hashlib
import re
import shlex
from collections.abc import Sequence

from knowledge.cluster.fleet.clusters import Registration
from knowledge.cluster.fleet.spelling import is_elsewhere
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster, ConditionalUpdate, UpdateRisk
from knowledge.model.facts import RiskRule
from knowledge.model.risks import Applies, RiskBasis, RiskEvaluation
from knowledge.sources.registry import traits

_ALWAYS = RiskEvaluation(Applies.YES, RiskBasis.ALWAYS)
_NO_QUERY = RiskEvaluation(Applies.UNKNOWN, RiskBasis.NO_QUERY)
_PROMTOOL = "oc -n openshift-monitoring exec prometheus-k8s-0 -c prometheus -- promtool query instant"


def query_key(query: str) -> str:
    """The key of a stored evaluation, which holds only for the very query that it was made with."""
    return hashlib.sha256(query.encode()).hexdigest()[:16]


def query_command(query: str) -> str:
    """A command that prints 1 if the risk applies and 0 if not, when run by someone logged in."""
    line = query if "#" in query else " ".join(map(str.strip, query.splitlines()))  # a comment ends a line
    return f"{_PROMTOOL} http://localhost:9090 {shlex.quote(line.strip())}"


def rules_of(bug: Bug, name: str) -> list[RiskRule]:
    """A bug may hold several risks. One that was stored without rules and has no condition always applies."""
    rules = [rule for rule in bug.facts.rules if rule.risk.lower() == name.lower()]
    return rules if rules or bug.facts.rules or bug.facts.condition else [RiskRule(name)]


def risk_names(bug: Bug) -> list[str]:
    return list(dict.fromkeys(rule.risk for rule in bug.facts.rules)) or [bug.id]


def evaluate(
    name: str,
    rules: Sequence[RiskRule],
    registration: Registration,
    release: str = "",
    bug: Bug | None = None,
) -> RiskEvaluation:
    """Whether a risk applies to a cluster.

    `release` picks which of the ClusterVersion's conditional updates is read. With none, all are.
    `bug` tells the platforms of a risk whose query is not indexed.
    """
    cluster = registration.cluster
    if rules and not rules[0].promql:
        return _ALWAYS
    if decided := _by_prometheus(rules, registration) or _by_cluster_version(name, cluster, release):
        return decided
    if not rules:
        return _by_platform(bug, cluster) if bug else _NO_QUERY
    query = rules[0].promql
    if query_key(query) in registration.evaluations:
        return RiskEvaluation(Applies.UNKNOWN, RiskBasis.QUERY_FAILED, query)
    return _by_facts(query, cluster)


def evaluate_bug(bug: Bug, registration: Registration) -> RiskEvaluation:
    """Whether a bug applies to a cluster, as it does if any of its risks does."""
    return min(
        (evaluate(name, rules_of(bug, name), registration, bug=bug) for name in risk_names(bug)), key=gravity
    )


def gravity(evaluation: RiskEvaluation) -> int:
    """Sorts what applies before what may, and that before what does not."""
    return (Applies.YES, Applies.UNKNOWN, Applies.NO).index(evaluation.applies)


def _by_prometheus(rules: Sequence[RiskRule], registration: Registration) -> RiskEvaluation | None:
    """What Prometheus said of a risk. As in the cluster, the first rule that can be evaluated decides."""
    for rule in rules:
        if not rule.promql:
            return RiskEvaluation(Applies.YES, RiskBasis.FALLBACK)
        if query_key(rule.promql) not in registration.evaluations:
            break
        if (applies := registration.evaluations[query_key(rule.promql)]) is not None:
            return RiskEvaluation(Applies.YES if applies else Applies.NO, RiskBasis.PROMETHEUS)
    return None


def _by_cluster_version(name: str, cluster: Cluster, release: str) -> RiskEvaluation | None:
    said = {
        _reading(update, risk)
        for update in cluster.conditional_updates
        for risk in update.risks
        if risk.name == name and release in ("", update.version)
    }
    applies = next((each for each in (Applies.YES, Applies.NO) if each in said), None)
    return RiskEvaluation(applies, RiskBasis.CLUSTER_VERSION) if applies else None


def _reading(update: ConditionalUpdate, risk: UpdateRisk) -> Applies:
    """What the `Recommended` condition, which is about all of an update's risks, tells of one of them."""
    if update.recommended:
        return Applies.UNKNOWN if "accept" in update.reason.lower() else Applies.NO
    message = " ".join(update.message.split())
    if re.search(rf"[Ee]xposure to (?:update risk )?{re.escape(risk.name)}\b", message):
        return Applies.UNKNOWN  # its evaluation failed
    if update.recommended is None:
        return Applies.UNKNOWN
    if len(update.risks) == 1 or update.reason == risk.name or _is_quoted(risk, message):
        return Applies.YES
    is_explained = any(_is_quoted(other, message) for other in update.risks)
    return Applies.NO if is_explained and risk.url and risk.url not in message else Applies.UNKNOWN


def _is_quoted(risk: UpdateRisk, message: str) -> bool:
    return bool(risk.message) and " ".join(risk.message.split()) in message


def _by_platform(bug: Bug, cluster: Cluster) -> RiskEvaluation:
    """Rules a risk out by the platforms that its entry limits it to. Mined ones are too unsure."""
    if traits(bug.source).curated and is_elsewhere(cluster, ", ".join(bug.facts.platforms)):
        return RiskEvaluation(Applies.NO, RiskBasis.FACTS, facts=(f"platform {cluster.platform}",))
    return _NO_QUERY


def _by_facts(query: str, cluster: Cluster) -> RiskEvaluation:
    # The parser takes long to load, and most questions never need it.
    from knowledge.cluster.fleet.promql import settle
    from knowledge.cluster.fleet.series import known_metrics

    applies, facts = settle(query, known_metrics(cluster))
    if applies is None:
        return RiskEvaluation(Applies.UNKNOWN, RiskBasis.TOO_FEW_FACTS, query)
    return RiskEvaluation(Applies.YES if applies else Applies.NO, RiskBasis.FACTS, facts=facts)
