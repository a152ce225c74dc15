"""One version or stream of OpenShift or of a layered product, ordered as numbers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache, total_ordering

from msgspec import structs

from knowledge.model.cluster import Cluster, InstalledOperator
from knowledge.versions.products import product_label, product_named

_SPELLING = re.compile(
    r"""
    v?(?P<major>[3-9])\.(?P<minor>\d{1,2})
    (?: \.[zx]
      | \.(?P<patch>\d{1,3}) (?:-(?P<suffix>[0-9a-z][0-9a-z.-]{0,60}))?
    )?
    (?:\+\w{1,20})?  # an architecture
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# A build's suffix, as in "4.16.3-rhodf" or "2.6.2-0", does not make a product's version a prerelease.
_OF_PRODUCT = re.compile(
    r"""
    (?P<name>[a-z][a-z\ _-]{0,70}?3?) (?:\ v?|[.-]v?|v)
    (?P<major>\d{1,2})\.(?P<minor>\d{1,3}) (?: \.[zx] | \.(?P<patch>\d{1,3}) (?:[-+][\w.+-]{1,60})? )?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_ARCHITECTURE = re.compile(r"(?:^|-)(?:s390x|ppc64le|aarch64|arm64|amd64|multi)$")
_LAST_BEFORE_FIVE = 22  # the minor version of OpenShift 4 that leads to 5.0


@total_ordering
@dataclass(frozen=True, slots=True)
class Version:
    """A version. Those of two products are never equal, and one's text names its product: "OADP 1.4.2"."""

    major: int
    minor: int
    patch: int | None = None  # None for a whole stream
    suffix: str = ""  # "rc.1", "0.nightly-2024-05-01-111111"
    product: str = ""  # the key of a layered product; empty for OpenShift
    _order: tuple[str, int, int, int, bool, str, str] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        """Makes the sort key. A stream sorts before its versions, and a prerelease before its release."""
        padded = re.sub(r"\d+", lambda digits: digits[0].zfill(12), self.suffix) if self.suffix else ""
        patch = -1 if self.patch is None else self.patch
        order = self.product, self.major, self.minor, patch, not self.suffix, padded, self.suffix
        object.__setattr__(self, "_order", order)

    @staticmethod
    @lru_cache(maxsize=8192)
    def parse(text: str) -> "Version | None":
        """Reads `4.16`, `4.16.z`, `4.16.3`, prereleases and builds; None for anything else.

        A product's version follows one of its names, as in `logging 5.8.4` or `oadp-operator.v1.4.2`.
        """
        found = _SPELLING.fullmatch(text.strip())
        if not found:
            return _of_product(text.strip())
        patch = int(found["patch"]) if found["patch"] else None
        suffix = _ARCHITECTURE.sub("", (found["suffix"] or "").lower())
        return Version(int(found["major"]), int(found["minor"]), patch, suffix)

    @property
    def stream(self) -> "Version":
        return _stream(self.major, self.minor, self.product)

    def with_patch(self, patch: int | None) -> "Version":
        """Another release of the same stream."""
        return replace(self, patch=patch, suffix="")

    @property
    def is_stream(self) -> bool:
        return self.patch is None

    @property
    def is_build(self) -> bool:
        """Whether this is a nightly, CI or OKD build, whose `.0` does not tell which release it is near."""
        return any(mark in self.suffix for mark in ("nightly", ".ci", "okd"))

    @property
    def is_prerelease(self) -> bool:
        """Whether this is a candidate that leads to its release, such as 4.16.0-rc.3."""
        return bool(self.suffix) and not self.is_build

    @property
    def is_release(self) -> bool:
        return self.patch is not None and not self.suffix

    @property
    def number(self) -> str:
        """The version without its product's name."""
        if self.patch is None:
            return f"{self.major}.{self.minor}"
        return f"{self.major}.{self.minor}.{self.patch}" + (f"-{self.suffix}" if self.suffix else "")

    def __str__(self) -> str:
        return f"{product_label(self.product)} {self.number}" if self.product else self.number

    def __lt__(self, other: "Version") -> bool:
        return self._order < other._order


@lru_cache(maxsize=1024)
def _stream(major: int, minor: int, product: str) -> Version:
    return Version(major, minor, product=product)


def _of_product(text: str) -> Version | None:
    found = _OF_PRODUCT.fullmatch(text)
    product = product_named(found["name"]) if found else None
    if not found or not product:
        return None
    patch = int(found["patch"]) if found["patch"] else None
    return Version(int(found["major"]), int(found["minor"]), patch, product=product.key)


def openshift_version(text: str) -> Version | None:
    """Reads a version where only OpenShift's will do."""
    version = Version.parse(text)
    return None if version and version.product else version


def stream_of(version: str | None) -> Version | None:
    parsed = Version.parse(version or "")
    return parsed.stream if parsed else None


def installed_versions(cluster: Cluster) -> dict[str, Version]:
    """The versions of a cluster's layered products, by key. Of a product's operators, the oldest counts."""
    versions = filter(None, (Version.parse(operator.name) for operator in cluster.operators))
    return {version.product: version for version in sorted(versions, reverse=True) if version.product}


def running_versions(cluster: Cluster) -> dict[str, Version]:
    """The versions of a cluster's products, with OpenShift's under the empty key."""
    own = Version.parse(cluster.version)
    return installed_versions(cluster) | ({"": own} if own else {})


def with_products(cluster: Cluster, versions: Iterable[Version]) -> Cluster:
    """The cluster with these versions of layered products, in place of those that it was known to have."""
    told = {version.product: InstalledOperator(str(version)) for version in versions}
    kept = (
        one for one in cluster.operators if not (own := Version.parse(one.name)) or own.product not in told
    )
    return structs.replace(cluster, operators=(*kept, *told.values())) if told else cluster


def are_siblings(one: Version, other: Version) -> bool:
    """Whether two versions are of 4.23 and 5.0. Both follow 4.22, and neither leads to the other."""
    return {one.stream, other.stream} == {Version(4, _LAST_BEFORE_FIVE + 1), Version(5, 0)}


def streams_between(start: Version, end: Version) -> list[Version]:
    """The streams that an update passes through, from that of `start` to that of `end`."""
    if start.major == end.major:
        between = [replace(start.stream, minor=minor) for minor in range(start.minor, end.minor)]
    elif start.product:
        between = []  # where its earlier major version ended is not known
    else:
        between = [Version(4, minor) for minor in range(1, _LAST_BEFORE_FIVE + 1)]
        between += [Version(end.major, minor) for minor in range(end.major == 4, end.minor)]
    steps = (stream for stream in between if start < stream < end and not are_siblings(start, stream))
    return sorted({start.stream, *steps, end.stream})


def in_order(versions: Iterable[str]) -> tuple[str, ...]:
    """The versions, each once, oldest first."""
    return tuple(sorted(set(versions), key=lambda text: (Version.parse(text) or Version(0, 0), text)))
