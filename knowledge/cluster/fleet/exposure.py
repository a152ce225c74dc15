"""Which clusters a bug, an update risk or a CVE affects."""

from collections import defaultdict
from dataclasses import replace

from msgspec import structs

from knowledge.cluster.fleet.clusters import Fleet, Registration, age_note
from knowledge.cluster.fleet.preparations import Use, from_notes
from knowledge.cluster.fleet.risks import evaluate_bug
from knowledge.cluster.fleet.spelling import platform_name
from knowledge.match.applicability import Environment, Ground, Limits, applicability
from knowledge.model.answer import Status, VersionVerdict
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.exposure import ClusterExposure, FleetExposure
from knowledge.model.plan import Applies, RiskEvaluation
from knowledge.store import Store
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.judging import in_channel
from knowledge.versions.status import EXPOSED
from knowledge.versions.verdict import standing
from knowledge.versions.version import Version, streams_between

_ORDER = (Status.AFFECTED, Status.LIKELY_AFFECTED, Status.UNKNOWN, Status.NOT_AFFECTED, Status.FIXED)
_NO_VERSIONS = VersionVerdict(Status.UNKNOWN, "This is no defect of a release: any version can meet it.")
_MOST_NAMED = 5


def exposure(store: Store, bug: Bug) -> FleetExposure:
    judge = ExposureJudge(bug, store.catalogue)
    rows = sorted(
        map(judge.of, Fleet(store).registrations()), key=lambda row: _ORDER.index(row.standing.status)
    )
    return FleetExposure(bug, tuple(rows))


def cluster_standing(store: Store, bug: Bug, cluster: Cluster) -> VersionVerdict:
    """The verdict for the cluster's version, corrected by all else that is known of the cluster."""
    verdict = ExposureJudge(bug, store.catalogue).of(Fleet(store).registration_of(cluster)).standing
    start, end = Version.parse(cluster.version), Version.parse(verdict.update_to or "")
    entered = streams_between(start, end)[1:] if start and end and start < end else []
    editions = [edition for stream in entered for edition in store.notices.of(stream)]
    if removal := next((clause for use, clause, _ in from_notes(cluster, editions) if use is Use.SURE), ""):
        return replace(verdict, text=f"{verdict.text} {removal}, which the cluster uses: move off it first.")
    return verdict


def fleet_summary(store: Store, bug: Bug) -> str:
    """One line for a bug's card. Empty with no fleet, and for what has no affected versions."""
    has_verdicts = bug.kind.has_versions and bug.facts.openshift and not bug.facts.dismissed
    return summary(exposure(store, bug)) if has_verdicts else ""


def is_serious_cve(bug: Bug) -> bool:
    return bug.facts.severity.lower() in ("critical", "important")


def summary(found: FleetExposure) -> str:
    """As in "Fleet of 12: 2 affected (prod-eu, prod-us), 1 unknown (lab), 9 fixed."."""
    groups: dict[str, list[ClusterExposure]] = defaultdict(list)
    for row in found.clusters:
        groups[row.standing.in_brief].append(row)
    parts = []
    for words, rows in groups.items():
        names = [row.cluster.name for row in rows]
        listed = ", ".join(names[:_MOST_NAMED]) + (", …" if names[_MOST_NAMED:] else "")
        is_clear = rows[0].standing.status in (Status.FIXED, Status.NOT_AFFECTED)
        parts.append(f"{len(rows)} {words}" + ("" if is_clear else f" ({listed})"))
    return f"Fleet of {len(found.clusters)}: {', '.join(parts)}." if parts else ""


class ExposureJudge:
    """Judges any number of clusters against one bug."""

    def __init__(self, bug: Bug, catalogue: Catalogue) -> None:
        self._bug = bug
        self._catalogue = catalogue
        self._limits = Limits.of(bug, catalogue)
        self._standings: dict[tuple[Version, str], VersionVerdict] = {}

    def of(self, registration: Registration) -> ClusterExposure:
        bug, cluster, query = self._bug, registration.cluster, ""
        version = Version.parse(cluster.version)
        if version is None:
            verdict = VersionVerdict(Status.UNKNOWN, "The cluster's version is not known.")
        elif not bug.kind.has_versions:
            verdict = _NO_VERSIONS
        elif bug.facts.listed:
            verdict, query = self._of_risk(version, registration)
        else:
            verdict = self._on_platform(self._standing(version, bug.facts.condition), cluster)
        if version:
            verdict = in_channel(verdict, version, self._catalogue, cluster.channel)
        return ClusterExposure(cluster, verdict, query, age_note(registration))

    def _standing(self, version: Version, condition: str) -> VersionVerdict:
        if (version, condition) not in self._standings:
            facts = structs.replace(self._bug.facts, condition=condition)
            self._standings[version, condition] = standing(facts, version, self._catalogue)
        return self._standings[version, condition]

    def _of_risk(self, version: Version, registration: Registration) -> tuple[VersionVerdict, str]:
        verdict = self._standing(version, self._bug.facts.condition)
        evaluation = evaluate_bug(self._bug, registration)
        if verdict.status in (Status.FIXED, Status.NOT_AFFECTED):
            return replace(verdict, text=verdict.text + self._ahead(version, evaluation)), ""
        if evaluation.applies is Applies.NO:
            text = f"The risk does not apply to this cluster: {evaluation.reason}."
            return VersionVerdict(Status.NOT_AFFECTED, text), ""
        if evaluation.applies is Applies.YES:
            verdict = self._standing(version, "")
            return replace(verdict, text=f"{verdict.text} The risk applies: {evaluation.reason}."), ""
        status = Status.LIKELY_AFFECTED if verdict.status in EXPOSED else verdict.status
        text = f"{verdict.text} The risk may apply: {evaluation.reason}."
        return replace(verdict, status=status, text=text), evaluation.query

    def _ahead(self, version: Version, evaluation: RiskEvaluation) -> str:
        """A risk is met by updating, so a cluster that is clear of it may still be heading for it."""
        listed = filter(None, map(Version.parse, self._bug.facts.listed))
        later = sorted(release for release in listed if release > version and release.is_release)
        if not later or evaluation.applies is Applies.NO:
            return ""
        releases = f"some releases from {later[0]} to {later[-1]}" if later[1:] else later[0]
        return (
            f" It {'would' if evaluation.applies is Applies.YES else 'may'} apply on updating to {releases}."
        )

    def _on_platform(self, verdict: VersionVerdict, cluster: Cluster) -> VersionVerdict:
        """Corrects a verdict for the cluster's platform. A bug only seen elsewhere is not ruled out."""
        own = platform_name(cluster)
        objection = applicability(self._limits, Environment.of(platform=own)).objections.get(Ground.PLATFORM)
        if verdict.status not in EXPOSED or not objection:
            return verdict
        platforms = " or ".join(self._limits.platforms)
        if objection.is_certain:
            return VersionVerdict(
                Status.NOT_AFFECTED, f"The bug is on {platforms}, and the cluster on {own}."
            )
        text = f"It was reported only on {platforms}, and the cluster is on {own}. By version, {verdict.text}"
        return replace(verdict, status=Status.UNKNOWN, text=text)
