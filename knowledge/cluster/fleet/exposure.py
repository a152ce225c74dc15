"""Which clusters a bug, an update risk or a CVE affects."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec import structs

from knowledge.cluster.fleet.clusters import Fleet, Registration, facts_age
from knowledge.cluster.fleet.preparations import from_notes
from knowledge.cluster.fleet.risks import evaluate_bug
from knowledge.cluster.fleet.spelling import platform_name
from knowledge.match.applicability import Environment, Ground, Limits, applicability
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.risks import Applies, RiskBasis, RiskEvaluation
from knowledge.model.verdict import (
    Clause,
    ClusterExposure,
    FleetExposure,
    OtherPlatform,
    Reason,
    RiskAhead,
    Status,
    VersionVerdict,
)
from knowledge.store import Store
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.products import versioned_product
from knowledge.versions.status import EXPOSED, Timeline
from knowledge.versions.verdict import in_channel, version_verdict
from knowledge.versions.version import Version, installed_versions, running_versions, streams_between

_ORDER = (Status.AFFECTED, Status.LIKELY_AFFECTED, Status.UNKNOWN, Status.NOT_AFFECTED, Status.FIXED)
_NO_VERSIONS = VersionVerdict(Status.UNKNOWN, clauses=(Clause(Reason.NOT_A_DEFECT),))


def exposure(store: Store, bug: Bug) -> FleetExposure:
    judge = ExposureJudge(bug, store.catalogue)
    rows = sorted(
        map(judge.of, Fleet(store).registrations()), key=lambda row: _ORDER.index(row.verdict.status)
    )
    return FleetExposure(bug, tuple(rows))


def exposed_clusters(
    bugs: Iterable[Bug], registrations: Iterable[Registration], catalogue: Catalogue
) -> Iterator[tuple[Bug, ClusterExposure]]:
    """Each bug with each cluster that is exposed to it. Only a cluster on an exposed version is judged."""
    fleet: dict[Version, dict[Version, list[Registration]]] = defaultdict(lambda: defaultdict(list))
    for registration in registrations:
        for version in running_versions(registration.cluster).values():
            fleet[version.stream][version].append(registration)
    for bug in bugs:
        judge, timeline = ExposureJudge(bug, catalogue), Timeline(bug.facts, catalogue)
        # A risk lists all its releases, and so spares every stream that it does not name.
        named = {version.stream for version in (*timeline.listed, *timeline.seen, *timeline.fixes)}
        suspects = [
            registration
            for stream in (named.intersection(fleet) if timeline.listed else fleet)
            for version, same in fleet[stream].items()
            if timeline.status(version) in EXPOSED
            for registration in same
        ]
        rows = map(judge.of, sorted(suspects, key=lambda one: one.cluster.name))
        yield from ((bug, row) for row in rows if row.verdict.status in EXPOSED)


def cluster_verdict(store: Store, bug: Bug, cluster: Cluster) -> VersionVerdict:
    """The verdict for the cluster's version, corrected by all else that is known of the cluster."""
    verdict = ExposureJudge(bug, store.catalogue).of(Fleet(store).registration_of(cluster)).verdict
    start, end = Version.parse(cluster.version), Version.parse(verdict.update_to or "")
    entered = streams_between(start, end)[1:] if start and end and start < end and not end.product else []
    editions = [edition for stream in entered for edition in store.notices.of(stream)]
    removals = (one.removal for one in from_notes(cluster, editions) if one.removal and one.blocks)
    return next(map(verdict.adding, removals), verdict)


def fleet_verdicts(store: Store, bug: Bug) -> tuple[ClusterExposure, ...]:
    """The fleet's exposure for a bug's card. Empty for what has no affected versions."""
    has_verdicts = bug.kind.has_versions and bug.facts.openshift and not bug.facts.dismissed
    return exposure(store, bug).clusters if has_verdicts else ()


def is_serious_cve(bug: Bug) -> bool:
    return bug.facts.severity.lower() in ("critical", "important")


class ExposureJudge:
    """Judges any number of clusters against one bug."""

    def __init__(self, bug: Bug, catalogue: Catalogue) -> None:
        self._bug = bug
        self._catalogue = catalogue
        self._is_layered = bool(versioned_product(bug.facts.product))
        self._limits = Limits.of(bug, catalogue)
        self._verdicts: dict[tuple[Version, str], VersionVerdict] = {}

    def of(self, registration: Registration) -> ClusterExposure:
        bug, cluster, query = self._bug, registration.cluster, ""
        installed = installed_versions(cluster).get(bug.facts.product) if self._is_layered else None
        version = installed or Version.parse(cluster.version)
        if version is None:
            verdict = VersionVerdict(Status.UNKNOWN, clauses=(Clause(Reason.VERSION_UNKNOWN),))
        elif not bug.kind.has_versions:
            verdict = _NO_VERSIONS
        elif bug.facts.listed:
            verdict, query = self._of_risk(version, registration)
        else:
            verdict = self._on_platform(self._verdict(version, bug.facts.condition), cluster)
        if version:
            verdict = in_channel(verdict, version, self._catalogue, cluster.channel)
        return ClusterExposure(cluster, verdict, query, facts_age(registration))

    def _verdict(self, version: Version, condition: str) -> VersionVerdict:
        if (version, condition) not in self._verdicts:
            facts = structs.replace(self._bug.facts, condition=condition)
            self._verdicts[version, condition] = version_verdict(facts, version, self._catalogue)
        return self._verdicts[version, condition]

    def _of_risk(self, version: Version, registration: Registration) -> tuple[VersionVerdict, str]:
        verdict = self._verdict(version, self._bug.facts.condition)
        evaluation = evaluate_bug(self._bug, registration)
        if verdict.status.is_clear:
            ahead = self._ahead(version, evaluation)
            return verdict.adding(ahead) if ahead else verdict, ""
        if self._bug.facts.on_arrival and not registration.cluster.target:
            evaluation = RiskEvaluation(Applies.NO, RiskBasis.ARRIVED)
        if evaluation.applies is Applies.NO:
            return VersionVerdict(Status.NOT_AFFECTED, str(version)).adding(evaluation), ""
        if evaluation.applies is Applies.YES:
            return self._verdict(version, "").adding(evaluation), ""
        status = Status.LIKELY_AFFECTED if verdict.status in EXPOSED else verdict.status
        return replace(verdict, status=status).adding(evaluation), evaluation.query

    def _ahead(self, version: Version, evaluation: RiskEvaluation) -> RiskAhead | None:
        """The later releases with the risk, which a cluster that is clear of it may still be heading for."""
        listed = filter(None, map(Version.parse, self._bug.facts.listed))
        later = sorted(release for release in listed if release > version and release.is_release)
        if not later or evaluation.applies is Applies.NO:
            return None
        return RiskAhead(str(later[0]), str(later[-1]), evaluation.applies is Applies.YES)

    def _on_platform(self, verdict: VersionVerdict, cluster: Cluster) -> VersionVerdict:
        """Corrects a verdict for the cluster's platform. A bug only seen elsewhere is not ruled out."""
        own = platform_name(cluster)
        objection = applicability(self._limits, Environment.of(platform=own)).objections.get(Ground.PLATFORM)
        if verdict.status not in EXPOSED or not objection:
            return verdict
        elsewhere = OtherPlatform(self._limits.platforms, own, objection.is_certain)
        if objection.is_certain:
            return VersionVerdict(Status.NOT_AFFECTED, verdict.version).adding(elsewhere)
        return replace(verdict, status=Status.UNKNOWN).adding(elsewhere)
