"""What is known about releases and errata, with the sources' disagreements settled."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from knowledge.model.records import Advisory, Authority, Edge, Release
from knowledge.text import wordlists
from knowledge.text.ids import erratum_key, find_errata
from knowledge.versions.version import Version


@dataclass(frozen=True, slots=True)
class KnownRelease:
    version: Version
    erratum: str | None
    date: str | None
    shipped: bool  # False only for a known candidate: a release that is merely named counts as shipped
    noted: bool  # its release notes are indexed


class Graphs(Protocol):
    """The indexed update graphs, which are too large to keep in memory."""

    def channels(self) -> list[str]: ...

    def edges_in(self, channel: str) -> Iterable[Edge]: ...

    def edges_from(self, version: Version) -> Mapping[str, Iterable[Edge]]:
        """The updates from a version, by channel."""


class Catalogue:
    """An unchanging view of the known releases, errata and update graphs.

    Errata may have any prefix and padding.
    """

    def __init__(
        self,
        releases: Iterable[Release] = (),
        advisories: Iterable[Advisory] = (),
        graphs: Graphs | None = None,
    ) -> None:
        self._graphs = graphs
        self._channels: list[str] | None = None
        self._in_channel: dict[str, frozenset[Version]] = {}
        self._newest_in: dict[str, dict[Version, Version]] = {}
        self._firsts: dict[Version, Version] = {}
        self._advisories = {erratum_key(advisory.id): advisory for advisory in advisories}
        self._spellings = {key: advisory.id for key, advisory in self._advisories.items()}
        self._named_by: dict[str, set[Version]] = defaultdict(set)
        accounts: dict[Version, list[Release]] = defaultdict(list)
        for release in sorted(releases, key=lambda release: (-release.authority, release.version)):
            if version := Version.parse(release.version):
                accounts[version].append(release)
                self._learn_erratum(version, release.erratum)
                self._learn_erratum(version, release.packages)
        announced = self._announcements()
        self._releases = {
            version: self._settle(version, accounts[version], announced.get(version))
            for version in sorted({*accounts, *announced})
        }
        self._shipped: dict[Version, list[Version]] = defaultdict(list)
        for version, known in self._releases.items():
            if known.shipped and version.is_release:
                self._shipped[version.stream].append(version)

    @property
    def releases(self) -> list[KnownRelease]:
        """OpenShift's releases, oldest first, candidates included."""
        return [known for version, known in self._releases.items() if not version.product]

    @property
    def streams(self) -> list[Version]:
        """OpenShift's streams that have a shipped release, oldest first."""
        return self.streams_of_product("")

    @property
    def shipped(self) -> list[Version]:
        """The shipped releases of OpenShift and of every layered product."""
        return [version for versions in self._shipped.values() for version in versions]

    def released_since(self, day: str) -> list[KnownRelease]:
        """The releases of OpenShift and of every layered product that are dated this day or later."""
        return [known for known in self._releases.values() if (known.date or "") >= day]

    def streams_of_product(self, product: str) -> list[Version]:
        """A product's streams, oldest first. There are none unless its release notes are indexed."""
        return [stream for stream in self._shipped if stream.product == product]

    def release(self, version: Version) -> KnownRelease | None:
        return self._releases.get(version)

    def date(self, version: Version) -> str | None:
        known = self.release(version)
        return known.date if known else None

    def shipped_in(self, stream: Version) -> list[Version]:
        """A stream's shipped releases, oldest first."""
        return list(self._shipped.get(stream.stream, ()))

    def newest(self, stream: Version) -> Version | None:
        return max(self.shipped_in(stream), default=None)

    def newest_noted(self, stream: Version) -> Version | None:
        """The last release of a stream whose notes are indexed."""
        noted = (version for version in self.shipped_in(stream) if self._releases[version].noted)
        return max(noted, default=None)

    def first(self, stream: Version) -> Version:
        """The release that opened a stream, which is not always x.y.0."""
        if (stream := stream.stream) not in self._firsts:
            self._firsts[stream] = self.shipped_from(_opening(stream)) or _opening(stream)
        return self._firsts[stream]

    def shipped_from(self, version: Version) -> Version | None:
        """The release that brought users what is in `version`: itself, unless it remained a candidate."""
        version = max(version, _opening(version.stream))
        known = self.release(version)
        if known is None or (known.shipped and version.is_release):
            return version
        return next((later for later in self.shipped_in(version) if later > version), None)

    def releases_of(self, erratum: str) -> list[Version]:
        """The shipped releases that an erratum belongs to, oldest first. Seldom more than one."""
        named = self._named_by.get(erratum_key(erratum), set())
        named = {version for version in named if not version.product} or named  # OpenShift's comes first
        return sorted(version for version in named if version.is_release and self._releases[version].shipped)

    def release_of(self, erratum: str) -> Version | None:
        """The release that surely has an erratum's fixes: the advisory's own, else the last one issued."""
        advisory = self.advisory(erratum)
        if advisory and (stated := Version.parse(advisory.release or "")) and stated.is_release:
            return self.shipped_from(stated)
        shipped = self.releases_of(erratum)
        return max(shipped, key=lambda version: (self.date(version) is not None, version), default=None)

    def errata_in(self, stream: Version, after: Version | None = None) -> set[str]:
        """Every erratum of a stream's releases, or of those after one. Those for packages are included."""
        stream = stream.stream
        return {
            self._spellings[key]
            for key, versions in self._named_by.items()
            if any(version.stream == stream and (after is None or version > after) for version in versions)
        }

    def spelling(self, erratum: str) -> str:
        """As the advisory spells its own id, else as the highest authority does."""
        return self._spellings.get(erratum_key(erratum), erratum)

    def advisory(self, erratum: str) -> Advisory | None:
        """An advisory without its list of bugs, which can be long."""
        return self._advisories.get(erratum_key(erratum))

    @property
    def channels(self) -> list[str]:
        """The channels whose graph is indexed."""
        if self._channels is None:
            self._channels = self._graphs.channels() if self._graphs else []
        return self._channels

    def releases_in(self, channel: str) -> frozenset[Version]:
        """The versions that a channel has an update from or to; none if it is not indexed."""
        if channel not in self._in_channel:
            edges = self._graphs.edges_in(channel) if self._graphs else ()
            names = {name for edge in edges for name in (edge.start, edge.end)}
            self._in_channel[channel] = frozenset(filter(None, map(Version.parse, names)))
        return self._in_channel[channel]

    def newest_in(self, channel: str, stream: Version) -> Version | None:
        """The last release of a stream that a channel has."""
        if channel not in self._newest_in:
            releases = sorted(version for version in self.releases_in(channel) if version.is_release)
            self._newest_in[channel] = {release.stream: release for release in releases}
        return self._newest_in[channel].get(stream.stream)

    def offers_from(self, version: Version) -> dict[Edge, set[str]]:
        """The updates from a version, each with the supported channels that offer it.

        Graphs differ in age, so an update has every risk that any channel gives it.
        """
        risks: dict[str, set[str]] = defaultdict(set)
        channels: dict[str, set[str]] = defaultdict(set)
        for channel, edges in self._graphs.edges_from(version).items() if self._graphs else ():
            for edge in edges:
                risks[edge.end].update(edge.risks)
                channels[edge.end].add(channel)
        start = str(version)
        return {Edge(start, end, tuple(sorted(risks[end]))): channels[end] for end in sorted(risks)}

    def _learn_erratum(self, version: Version, erratum: str | None) -> None:
        for spelled in find_errata(erratum or ""):
            self._spellings.setdefault(erratum_key(spelled), spelled)
            self._named_by[erratum_key(spelled)].add(version)

    def _announcements(self) -> dict[Version, Advisory]:
        """Of each release that advisories name, the one for its images if that can be told."""
        announced = {}
        for advisory in sorted(self._advisories.values(), key=_stands_for_release):
            if (version := Version.parse(advisory.release or "")) and version.is_release:
                announced[version] = advisory
                self._learn_erratum(version, advisory.id)
        return announced

    def _settle(self, version: Version, accounts: list[Release], advisory: Advisory | None) -> KnownRelease:
        """Merges the accounts of one release, which come highest authority first."""
        errata = [account.erratum for account in accounts] + [advisory.id if advisory else None]
        dates = [account.date for account in accounts] + [advisory.date if advisory else None]
        erratum = next(filter(None, errata), None)
        return KnownRelease(
            version,
            erratum=self.spelling(erratum) if erratum else None,
            date=next(filter(None, dates), None),
            shipped=_has_shipped(version, accounts, advisory),
            noted=any(account.authority == Authority.RELEASE_NOTES for account in accounts),
        )


def _has_shipped(version: Version, accounts: list[Release], advisory: Advisory | None) -> bool:
    """Whether a release has shipped.

    A candidate can ship later, so one list that says so outweighs older ones.

    Notes and advisories are no such proof for the opening of a stream, which they call x.y.0 regardless.
    """
    said = {account.shipped for account in accounts if account.authority > Authority.RELEASE_NOTES}
    if True in said:
        return True
    if version < _opening(version.stream):
        return False
    return False not in said or (advisory is not None and version.patch != 0)


@cache
def _opening(stream: Version) -> Version:
    late = filter(None, map(Version.parse, wordlists.words("versions/late-openings")))
    usual = stream.with_patch(0)
    return next((version for version in late if version.stream == stream), usual)


def _stands_for_release(advisory: Advisory) -> tuple[bool, str]:
    """Whether an advisory is the one for a release's images, which bugs cite, and not for its packages."""
    return not any(word in advisory.title.lower() for word in ("packages", "extras")), advisory.id
