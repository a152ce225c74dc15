"""What a list of bugs is a list of. `bot.render.notes` makes its heading and notes from this."""

from dataclasses import dataclass
from enum import Enum, auto

from knowledge.model.lifecycle import Support
from knowledge.model.plan import NotesGap


class Group(Enum):
    """A part of a list."""

    # Of a version's bugs, in the order shown.
    ON_PLATFORM = auto()
    SERIOUS_ANYWHERE = auto()
    SERIOUS = auto()
    LESS_SERIOUS = auto()
    IN_PASSING = auto()  # it has the keywords, but is in another area
    NICHE = auto()
    NOT_KNOWN_FIXED = auto()
    # Of its CVEs.
    FIXED_LATER_IN_STREAM = auto()
    NO_STREAM_FIX = auto()
    # Of an erratum's.
    FIXED_BY_ERRATUM = auto()
    FIXED_IN_RELEASE = auto()
    CVES_OF_RELEASE = auto()
    # Of an update's.
    RISKS = auto()
    LOST = auto()
    FIXED_BY_UPDATE = auto()
    CVES_OF_UPDATE = auto()


@dataclass(frozen=True, slots=True)
class NewestRelease:
    version: str
    erratum: str | None = None
    date: str | None = None


@dataclass(frozen=True, slots=True)
class BestUpdate:
    """The release of a version's stream that fixes the most of its serious bugs."""

    version: str
    channel: str  # empty if no update graph tells
    fixes: int


@dataclass(frozen=True, slots=True)
class SeparateProduct:
    """A layered product that keywords name. Its bugs go by its own versions, not by OpenShift's."""

    name: str
    newest: str = ""  # of its indexed releases


@dataclass(frozen=True, slots=True)
class VersionBugs:
    version: str
    keywords: tuple[str, ...] = ()
    newest: NewestRelease | None = None  # of its stream
    serious: frozenset[str] = frozenset()  # the ids of those that are, on every page
    platform: str = ""  # if the list is of one
    product: SeparateProduct | None = None
    update: BestUpdate | None = None
    support: Support | None = None
    has_lead: bool = True  # its first bug stands out enough to be shown in full
    is_candidate: bool = False
    is_too_new: bool = False  # newer than any known release, and so perhaps mistyped
    open_cves: int = 0  # which are not listed
    fixed_in_later_streams: int = 0  # likewise
    gaps: tuple[NotesGap, ...] = ()


@dataclass(frozen=True, slots=True)
class ReleaseFixes:
    """The bugs that one release fixes, or that all the releases since an earlier one do."""

    version: str
    since: str = ""
    keywords: tuple[str, ...] = ()
    gaps: tuple[NotesGap, ...] = ()


@dataclass(frozen=True, slots=True)
class ErratumBugs:
    erratum: str
    releases: tuple[str, ...]
    keywords: tuple[str, ...] = ()
    title: str = ""
    severity: str = ""
    date: str | None = None
    indexed: int = 0  # of the bugs that it fixes, whatever the keywords
    unindexed: int = 0
    gaps: tuple[NotesGap, ...] = ()
    other_errata: tuple[str, ...] = ()  # that the question named too


@dataclass(frozen=True, slots=True)
class Cves:
    """The CVEs that an erratum or a version fixes, or that a version still has."""

    ids: tuple[str, ...]  # of every page
    erratum: str = ""
    version: str = ""
    are_open: bool = False


@dataclass(frozen=True, slots=True)
class UpdateBugs:
    """The bugs that an update risks, loses and fixes. The counts are of those that hold the keywords."""

    keywords: tuple[str, ...] = ()
    fixes: int | None = None  # None if it is no update to a later version
    lost: int = 0


@dataclass(frozen=True, slots=True)
class KeywordHits:
    keywords: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NamedBugs:
    unindexed: tuple[str, ...] = ()  # the other names


Subject = VersionBugs | ReleaseFixes | ErratumBugs | Cves | UpdateBugs | KeywordHits | NamedBugs
