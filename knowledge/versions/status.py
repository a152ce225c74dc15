"""Decides whether a version has a bug. docs/asking.md tells what each status means."""

from collections.abc import Iterable

from knowledge.model.facts import Facts, Fix, Mention
from knowledge.model.verdict import Status
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.products import is_rolling, versioned_product
from knowledge.versions.version import Version, are_siblings, streams_between

EXPOSED = (Status.AFFECTED, Status.LIKELY_AFFECTED)
_STREAMS_UNTIL_STALE = 3  # a bug with no fix that nobody has seen for so many is no longer presumed


class Timeline:
    """The versions in one bug's facts, placed among the known releases."""

    def __init__(self, facts: Facts, catalogue: Catalogue) -> None:
        self.facts = facts
        self.catalogue = catalogue
        self.product = versioned_product(facts.product)
        self._is_cve = bool(facts.severity)
        self.seen = _versions(facts.seen)
        self.introduced = _versions(facts.introduced)
        self.unaffected = _versions(facts.unaffected)
        self.listed = set(filter(None, map(Version.parse, facts.listed)))
        placed = [(version, fix) for fix in facts.fixes if (version := Version.parse(fix.version or ""))]
        self.fixes: dict[Version, Fix] = dict(sorted(placed, key=lambda pair: pair[0]))

    def status(self, version: Version) -> Status:
        if self.facts.dismissed or not self.is_about(version):
            return Status.UNKNOWN
        if not version.is_stream and (version in self.seen or version in self.listed):
            return Status.AFFECTED
        if version.is_stream or version.is_build:
            return self._of_stream(version)
        if self.fix_in(version):
            if relisted := self.relisting(version):
                return Status.LIKELY_AFFECTED if relisted.stream == version.stream else Status.UNKNOWN
            return Status.FIXED
        if self.spares(version):
            return Status.NOT_AFFECTED
        if self._may_have_fix(version) or self.twins_fix(version) or self.is_stale(version):
            return Status.UNKNOWN
        return Status.AFFECTED if self.introduced else Status.LIKELY_AFFECTED

    def is_about(self, version: Version) -> bool:
        """Whether the bug's versions are of the same product as this one."""
        return self.facts.openshift and self.product == version.product

    def may_affect(self, version: Version) -> bool:
        """Whether the bug belongs in the version's list: it is exposed, or nothing speaks against that."""
        status = self.status(version)
        if status is not Status.UNKNOWN or self.facts.dismissed or not self.is_about(version):
            return status in EXPOSED
        return not (self.fix_in(version) or self.twins_fix(version) or self.is_stale(version))

    def is_stale(self, version: Version) -> bool:
        """Whether the bug has no fix, and its sightings are too far off to tell anything of the version.

        An old block of some updates, which has no list and no condition, tells only of the releases it names.
        """
        facts, last = self.facts, self.last_seen()
        if facts.fixes or self._is_cve or last is None:
            return False
        if facts.on_arrival and not (facts.listed or facts.condition):
            return version not in self.seen
        first = min(self.seen | self.introduced | self.listed).stream
        nearest = min(max(version.stream, first), last)
        return len(streams_between(*sorted((nearest, version.stream)))) > _STREAMS_UNTIL_STALE

    def last_seen(self) -> Version | None:
        """The last stream that is known to have had the bug."""
        return max((one.stream for one in self.seen | self.introduced | self.listed), default=None)

    def twins_fix(self, version: Version) -> Version | None:
        """The fix of the bug's probable twin that a release holds, unless the bug is known to outlast it."""
        if not self.facts.twin or self.own_fix(version):
            return None
        fixed = Timeline(Facts(fixes=self.facts.twin.fixes, product=self.product), self.catalogue).fix_in(
            version
        )
        outlasts = fixed and any(fixed <= seen <= version for seen in self.seen if seen.is_release)
        return None if outlasts else fixed

    def relisting(self, version: Version) -> Version | None:
        """The last release or stream whose notes, written after the version's fix, list the bug again.

        Those of a later stream than the version's do not count.
        """
        fixed = self.fix_in(version)
        if fixed is None or self.listed:
            return None
        noted = _versions(mention for mention in self.facts.seen if mention.in_notes)
        return max(
            (one for one in noted if one.stream <= version.stream and self._follows(one, fixed)), default=None
        )

    def _follows(self, noted: Version, fixed: Version) -> bool:
        if noted.stream <= fixed.stream:
            return noted > fixed
        return self._opens_stream(fixed) or self._is_newer(
            self.catalogue.first(noted) if noted.is_stream else noted, fixed
        )

    def own_fix(self, version: Version) -> Version | None:
        """The first fixed release of the version's stream."""
        return next((fixed for fixed in self.fixes if fixed.stream == version.stream), None)

    def fix_in(self, version: Version) -> Version | None:
        """The fix that a release holds: its own stream's, or else one that it inherits."""
        if own := self.own_fix(version):
            return own if version >= own and not self._is_unplaced(own) else None
        earlier = [fixed for fixed in self.fixes if fixed < version and not are_siblings(fixed, version)]
        # A bug is fixed in the newest stream first. A CVE's fixes reach the streams in any order.
        by_date = not self._is_cve
        inherited = (
            f for f in reversed(earlier) if self._opens_stream(f) or (by_date and self._is_newer(version, f))
        )
        return next(inherited, None)

    def next_fix(self, version: Version) -> Version | None:
        """The nearest fix in the version's stream or a later one."""
        return next((fixed for fixed in self.fixes if fixed.stream >= version.stream), None)

    def introduction(self, version: Version) -> Version | None:
        """Where the bug began in the version's own stream, or else at the earliest."""
        own = [began for began in self.introduced if began.stream == version.stream]
        return min(own or self.introduced, default=None)

    def spares(self, version: Version) -> bool:
        """Whether the version is known never to have had the bug."""
        if version in self.unaffected or version.stream in self.unaffected:
            return True
        if self.listed and not self._is_beyond_list(version):
            return True
        began = self.introduction(version)
        if began is None or (began.stream > version.stream and self.own_fix(version)):
            return False  # a stream that needed a fix had the bug, whichever later one is said to begin it
        return version < began

    def _is_beyond_list(self, version: Version) -> bool:
        """Whether the notes of a risk's bug show it in a release that the risk does not list."""
        own = self.own_fix(version)
        needed_fix = own is not None and not self.fixes[own].unflags
        listed = [release for release in self.listed if release.stream == version.stream]
        if listed:
            return needed_fix and version > max(listed)
        return needed_fix or any(seen.stream == version.stream for seen in self.seen)

    def _may_have_fix(self, version: Version) -> bool:
        """Whether a fix exists of which nothing tells if it came before or after this version."""
        if (own := self.own_fix(version)) and self._is_unplaced(own):
            return True
        if not own and any(are_siblings(fixed, version) for fixed in self.fixes):
            return True
        if self.next_fix(version):
            return False
        if not self.fixes:
            return bool(self.facts.fixes)  # an erratum whose release is not known
        return self._is_cve or not all(self.catalogue.date(release) for release in (version, *self.fixes))

    def _is_newer(self, version: Version, other: Version) -> bool:
        if is_rolling(version.product):
            return version > other
        date, other_date = self.catalogue.date(version), self.catalogue.date(other)
        return bool(date and other_date and date > other_date)

    def _opens_stream(self, fixed: Version) -> bool:
        return fixed <= self.catalogue.first(fixed) and not self._is_unplaced(fixed)

    def _is_unplaced(self, fixed: Version) -> bool:
        """Whether it is a CVE's fix "in 4.15", which unlike a bug's may be in any release of that stream."""
        return fixed.is_stream and self._is_cve

    def _of_stream(self, version: Version) -> Status:
        """What holds for all of a stream, which is also all that can be said of a nightly build."""
        stream = version.stream
        if version.is_build and self.own_fix(version):
            return Status.UNKNOWN  # it may have been built before or after the fix
        first = self.catalogue.first(stream)
        named = {*self.seen, *self.introduced, *self.unaffected, *self.listed, *self.fixes}
        # A risk's list can have gaps anywhere. Otherwise the status changes only at a named release.
        shipped = self.catalogue.shipped_in(stream)
        releases = {first, *(shipped if self.listed else shipped[-1:])}
        releases |= {
            other for other in named if other.stream == stream and other.is_release and other > first
        }
        found = set(map(self.status, releases))
        if found <= set(EXPOSED):
            is_sure = Status.LIKELY_AFFECTED not in found or (version.is_stream and stream in self.seen)
            return Status.AFFECTED if is_sure else Status.LIKELY_AFFECTED
        if found <= {Status.FIXED, Status.NOT_AFFECTED}:
            return Status.FIXED if found == {Status.FIXED} else Status.NOT_AFFECTED
        return Status.UNKNOWN


def _versions(mentions: Iterable[Mention]) -> set[Version]:
    return {version for mention in mentions if (version := Version.parse(mention.version))}
