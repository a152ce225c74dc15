"""A verdict in words, as in "4.9.31 is affected; fixed in 4.12.0 (RHSA-2022:7399); no 4.9 fix is known."."""

from collections.abc import Sequence

from knowledge.model.plan import ChannelGap, RouteAdvice
from knowledge.model.preparations import Removal
from knowledge.model.risks import Applies, RiskBasis, RiskEvaluation
from knowledge.model.verdict import (
    Clause,
    ClusterExposure,
    ClusterReason,
    OtherPlatform,
    Reason,
    RiskAhead,
    Status,
    VersionVerdict,
)
from knowledge.versions.version import stream_of

_CLAUSES = {
    Reason.DISMISSED: "This report was closed as not a bug ({quote})",
    Reason.OTHER_PRODUCT: "It depends on the version of {quote}, which is not known, and not on {version}",
    Reason.NO_RELEASE_NAMED: "The report names no release to compare {version} with",
    Reason.NOT_A_DEFECT: "This is no defect of a release: any version can meet it",
    Reason.VERSION_UNKNOWN: "The cluster's version is not known",
    Reason.IS_THE_FIX: "{version} has the fix{with_erratum}",
    Reason.HAS_FIX: "{version} has the fix, which shipped in {release}{with_erratum}",
    Reason.NO_LONGER_FLAGGED: (
        "Updates to {version} are no longer flagged for this risk, as of {release}{with_erratum}"
    ),
    Reason.STATED_UNAFFECTED: "{version} is not affected: the report says so",
    Reason.NOT_LISTED: "{version} is not affected: the update risk does not list it",
    Reason.INTRODUCED_LATER: "{version} is not affected: the bug was introduced in {release}",
    Reason.AFFECTED: "{version} is affected{condition}",
    Reason.LIKELY_AFFECTED: "{version} is likely affected{condition}",
    Reason.UNPLACED_BUILD: "{version} is a build that cannot be placed among the {stream} releases",
    Reason.MIXED_STREAM: "{version} has both affected and unaffected releases, so name the exact version",
    Reason.FIX_UNPLACED: "Whether {version} has the fix is not known",
    Reason.TOO_LONG_AGO: "Whether {version} has this bug is not known",
    Reason.APPLIES_IF: "the bug applies if {quote}",
    Reason.SEEN_AFTER_FIX: "yet it was reported on {release}",
    Reason.SEEN_IN_LATER_STREAM: "yet it was reported in {stream}",
    Reason.FIXED_IN: "fixed in {release}{with_erratum}",
    Reason.UNFLAGGED_IN: "updates are no longer flagged as of {release}{with_erratum}",
    Reason.FIX_CAVEAT: "{release} {quote}",
    Reason.FIX_FELL_SHORT: "the fix in {release}{with_erratum} may have fallen short",
    Reason.LISTED_AGAIN: "the {release} release notes list it again as a known issue",
    Reason.TWIN_FIXED: "{quote}, which is probably the same fault, is fixed in {release}",
    Reason.GRAPH_AND_NOTES_DIFFER: (
        "the update graph unflags {release} while the release notes list the fix under {quote}, "
        "so count on the later"
    ),
    Reason.FIX_INHERITED: "{stream} releases from {release} on came after that fix",
    Reason.FIXED_BY_UNPLACED_ERRATUM: "fixed by {erratum}, whose release is not indexed",
    Reason.GUARDED: "{release} only guards against it",
    Reason.LIST_ENDS: "the risk lists no {stream} release after {release}, but names no fix there",
    Reason.LAST_SEEN: "it was last seen in {release}",
    Reason.NO_FIX: "no fix is known",
    Reason.NO_STREAM_FIX: "no {stream} fix is known",
    Reason.FIX_MAY_EXIST: "{later_releases} are not indexed, so a fix may exist",
    Reason.STREAM_FIX_MAY_EXIST: "{later_releases} are not indexed, so a {stream} fix may exist",
}
_RISKS = {
    Applies.YES: "The risk applies",
    Applies.UNKNOWN: "The risk may apply",
    Applies.NO: "The risk does not apply to this cluster",
}
_BASES = {
    RiskBasis.ALWAYS: "it applies to every cluster",
    RiskBasis.PROMETHEUS: "the cluster's Prometheus says so",
    RiskBasis.FALLBACK: "it applies wherever its query cannot be evaluated",
    RiskBasis.CLUSTER_VERSION: "the cluster's ClusterVersion says so",
    RiskBasis.FACTS: "settled by {facts}",
    RiskBasis.ARRIVED: "only an update into this release meets it, and the cluster already runs it",
    RiskBasis.NO_QUERY: "its query is not indexed; the next sync or import brings it",
    RiskBasis.QUERY_FAILED: "the cluster's Prometheus gave neither 0 nor 1",
    RiskBasis.TOO_FEW_FACTS: "what is known of the cluster does not settle it",
}
_MOST_NAMED = 5


def verdict_text(verdict: VersionVerdict) -> str:
    """One sentence on the version, and one for each thing that its cluster adds."""
    text = sentence(verdict.clauses, verdict.version)
    for reason in verdict.for_cluster:
        if isinstance(reason, OtherPlatform) and not reason.is_certain:
            text = f"{_cluster_reason(reason)} By version, {text}"
        else:
            text = f"{text} {_cluster_reason(reason)}".lstrip()
    return text


def sentence(clauses: Sequence[Clause], version: str = "") -> str:
    return "; ".join(_clause(clause, version).rstrip(".") for clause in clauses) + "." if clauses else ""


def status_words(verdict: VersionVerdict) -> str:
    """As in "likely affected"."""
    is_unflagged = verdict.status is Status.FIXED and verdict.only_unflagged
    return "no longer flagged" if is_unflagged else verdict.status.replace("-", " ")


def fleet_summary(clusters: Sequence[ClusterExposure]) -> str:
    """As in "Fleet of 12: 2 affected (prod-eu, prod-us), 1 unknown (lab), 9 fixed."; empty with no fleet."""
    groups: dict[str, list[ClusterExposure]] = {}
    for row in clusters:
        groups.setdefault(status_words(row.verdict), []).append(row)
    parts = []
    for words, rows in groups.items():
        names = [row.cluster.name for row in rows]
        listed = ", ".join(names[:_MOST_NAMED]) + (", …" if names[_MOST_NAMED:] else "")
        is_clear = rows[0].verdict.status.is_clear
        parts.append(f"{len(rows)} {words}" + ("" if is_clear else f" ({listed})"))
    return f"Fleet of {len(clusters)}: {', '.join(parts)}." if parts else ""


def risk_reason(evaluation: RiskEvaluation) -> str:
    """A clause, such as "the cluster's Prometheus says so"."""
    return _BASES[evaluation.basis].format(facts=" and ".join(evaluation.facts))


def channel_gap(gap: ChannelGap) -> str:
    return f"{gap.release} is only in {' and '.join(gap.only_in)}, not in {gap.channel}."


def removal_clause(removal: Removal) -> str:
    """As in "4.17 removes Kuryr"."""
    return f"{removal.stream} removes " + (removal.network or f'a feature ("{removal.title}")')


def channels_in_turn(channels: Sequence[str]) -> str:
    """As in "the channel stable-4.15, then stable-4.16"."""
    return f"the channel {', then '.join(channels)}"


def other_tier_advice(advice: RouteAdvice) -> str:
    channels = channels_in_turn(advice.other_channels)
    return f"There is a route in {channels}: ask for the plan in {advice.other_tier}."


def _clause(clause: Clause, version: str) -> str:
    stream, release = stream_of(version), clause.release
    return _CLAUSES[clause.reason].format(
        version=version,
        stream=stream,
        release=release,
        erratum=clause.erratum,
        with_erratum=f" ({clause.erratum})" if clause.erratum else "",
        later_releases=f"{stream} releases after {release}" if release else f"later {stream} releases",
        quote=clause.quote,
        condition=f" if {clause.quote}" if clause.quote else "",
    )


def _cluster_reason(reason: ClusterReason) -> str:
    match reason:
        case RiskEvaluation():
            return f"{_RISKS[reason.applies]}: {risk_reason(reason)}."
        case RiskAhead(first, last, is_sure):
            releases = first if first == last else f"some releases from {first} to {last}"
            return f"It {'would' if is_sure else 'may'} apply on updating to {releases}."
        case OtherPlatform(platforms, own, is_certain):
            if is_certain:
                return f"The bug is on {' or '.join(platforms)}, and the cluster on {own}."
            return f"It was reported only on {' or '.join(platforms)}, and the cluster is on {own}."
        case ChannelGap():
            return channel_gap(reason)
        case Removal():
            return f"{removal_clause(reason)}, which the cluster uses: move off it first."
