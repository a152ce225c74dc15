"""A release note or an update risk as a TF-IDF vector, to recognise the same fault in other words."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from knowledge.logs import words
from knowledge.logs.topics import components, platforms
from knowledge.model.records import Kind, Report
from knowledge.sources.registry import traits
from knowledge.text import wordlists
from knowledge.versions.version import Version

RAREST_COUNT = 4  # a word that fewer notes hold weighs as if this many did
NEIGHBOURING_IDS = 6  # the most that they are apart

# Each stream's note names its own releases and its own bugs.
_VARIES_BY_STREAM = re.compile(r"https?://\S+|(?<![\w.])[45]\.\d{1,2}(?:\.\w{1,3})?\b|\b(?:OCPBUGS-|BZ#)\d+")
_WORD = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|\d+")  # `ConfigMap` is two, as `config map` is
_STEM_LETTERS = 7  # so that a rewritten note's "obfuscation" meets "obfuscator"
_LONGEST_TEXT = 4_000  # characters; a note can carry pages of procedure
_INDEXED_WORDS = 12
_RELEASE_WEIGHT = 0.25  # of a note's release, against 1 for a risk's: enough for a risk and a note to meet
_ID_WEIGHT = 0.4  # enough for neighbouring ids to meet


class Wording(Struct, frozen=True, array_like=True):
    """What is compared of a note or a risk."""

    id: str
    kind: Kind
    weights: dict[str, float]  # TF-IDF by stem, as a vector of length 1
    versions: tuple[str, ...]  # the one that a note is published under, or those that a risk is fixed in
    streams: tuple[str, ...]  # that the note is for, or that the risk lists
    platforms: tuple[str, ...]
    components: tuple[str, ...]
    product: str = ""

    @property
    def is_risk(self) -> bool:
        return self.kind is Kind.UPDATE_RISK

    @property
    def version(self) -> Version | None:
        return Version.parse(self.versions[0]) if self.versions else None

    @property
    def releases(self) -> set[str]:
        """Its z-stream releases. A stream's first release has hundreds of notes, and so singles out none."""
        versions = filter(None, map(Version.parse, self.versions))
        return {str(version) for version in versions if version.is_release and version.patch}

    @property
    def jira_number(self) -> int:
        project, _, number = self.id.partition("-")
        return int(number) if project == "OCPBUGS" and number.isdecimal() else 0

    def index_terms(self) -> dict[str, float]:
        """Returns its heaviest words, its releases and its id, by which similar notes are found."""
        heaviest = sorted(self.weights.items(), key=lambda item: (-item[1], item[0]))[:_INDEXED_WORDS]
        releases = dict.fromkeys(self.releases, 1 if self.is_risk else _RELEASE_WEIGHT)
        run = self.jira_number // NEIGHBOURING_IDS  # a neighbour is in this run of ids or in one next to it
        ids = dict.fromkeys((f"#{run}", f"#{run + 1}") if self.jira_number else (), _ID_WEIGHT)
        return dict(heaviest) | releases | ids


def read_wording(report: Report) -> Wording | None:
    """Returns the wording of a note or a risk. Other reports have none: only ids join them."""
    stated = report.stated
    versions = [fix.version for fix in stated.fixes if fix.version]
    if stated.product and not stated.openshift:
        return None  # with no release, nothing tells a backport from a similar bug
    if report.kind is Kind.UPDATE_RISK and not traits(report.source).curated:
        text, listed = f"{report.id} {report.description}", list(stated.listed)
    elif traits(report.source).note and report.kind in (Kind.BUG, Kind.KNOWN_ISSUE):
        text = report.doc_text
        listed = versions = [*versions, *(mention.version for mention in stated.seen)][:1]
    else:
        return None
    text = text[:_LONGEST_TEXT]
    streams = sorted({str(version.stream) for version in map(Version.parse, listed) if version})
    named = tuple(platforms(text)), tuple(components(text))
    return Wording(
        report.id, report.kind, _weights(text), tuple(versions), tuple(streams), *named, stated.product
    )


def stems(text: str) -> list[str]:
    """Returns a text's stems, without links, versions and bug ids."""
    found = _WORD.findall(_VARIES_BY_STREAM.sub(" ", text[:_LONGEST_TEXT]))
    return [words.stem(word.lower())[:_STEM_LETTERS] for word in found]


def cosine(one: Wording, other: Wording) -> float:
    ours, theirs = one.weights, other.weights
    return math.fsum(ours[stem] * theirs[stem] for stem in ours.keys() & theirs.keys())


def rarity(stem: str) -> float:
    """Returns a stem's IDF in the published release notes, whatever has been imported.

    The counts in `logs.idf` would join unrelated notes: they are of all kinds of report, and omit stop words.
    """
    rarities, rarest = _rarities()
    return rarities.get(stem, rarest)


def is_common(stem: str) -> bool:
    """Whether several of the published notes have a stem."""
    return stem in _rarities()[0]


def _weights(text: str) -> dict[str, float]:
    weights = {stem: (1 + math.log(count)) * rarity(stem) for stem, count in Counter(stems(text)).items()}
    length = math.hypot(*weights.values()) or 1
    return {stem: round(weight / length, 4) for stem, weight in weights.items()}


@cache
def _rarities() -> tuple[Mapping[str, float], float]:
    total, *rows = (line.split() for line in wordlists.entries("family/word-counts"))
    notes = int(total[0])
    rarities = {stem: math.log(notes / int(count)) for count, *counted in rows for stem in counted}
    return rarities, math.log(notes / RAREST_COUNT)
