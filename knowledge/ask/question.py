"""Reads a short message as a question: the bugs, errata, versions and keywords that it names."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.family.wording import is_common, stems
from knowledge.logs.lines import LineKind, read_lines
from knowledge.logs.symptoms import has_symptom
from knowledge.logs.topics import all_topics, components, platforms
from knowledge.model.answer import Topic
from knowledge.text import wordlists
from knowledge.text.ids import bugzilla_id, find_bug_ids, find_errata
from knowledge.text.redact import MASK
from knowledge.versions.channels import TIERS
from knowledge.versions.product_spelling import asked_product_versions
from knowledge.versions.products import product_named, product_of_bug
from knowledge.versions.spelling import Named, named_versions
from knowledge.versions.version import Version

FEW_KEYWORDS = 3  # the most in a search that is answered unasked, or that tells of a fault

_MOST_KEYWORDS = 6  # of any other search, or beside an id
_LONGEST = 500  # characters; a longer message is a paste or a story
_PASTED = (LineKind.ERROR, LineKind.LOG, LineKind.FRAME)

_ARROW = re.compile(
    r"\s*(?:[-=–—]{0,3}>|[-–—]|[→⇒⇨⟶⟹➔➜➝➞➡⮕]\ufe0f?|:arrow_right:|to|vs\.?)\s*(?:ocp\s*)?", re.IGNORECASE
)
_BETWEEN = re.compile(r"\bbetween (\S{3,20}) and (?=v?\d)", re.IGNORECASE)
_CHANNEL = re.compile(rf"(?P<onward>(?:\bto|>|→) ?)?\b(?:{'|'.join(TIERS)})-(?P<stream>\d\.\d\d?)\b", re.I)
_SPACED_KEY = re.compile(r"\bocpbugs[ #]{1,2}(?=\d{2,9}\b(?!\.\d))", re.IGNORECASE)
_CVE = re.compile(r"\bCVE[-–‑ ](\d{4})[-–‑ ](\d{4,7})\b", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:\b(?:bug|bugzilla)\s*#?\s*|^#?)(\d{5,9})\b", re.IGNORECASE)
# "BZ 1234" and "RHSA 2022:7399" are one word each.
_WORD = re.compile(r"(?:\b(?:(?:rh)?bz|rh[sbe]a)[ #]{1,3})?\w(?:[^\s,;()<>|]*\w)?", re.IGNORECASE)
_PRODUCT = re.compile(r"\b(?:red hat|container platform)\b", re.IGNORECASE)
_TICKET = re.compile(r"[A-Z][A-Z0-9]{1,19}-\d[\d-]{2,20}|[\w-]{1,100}[./][\w./-]{1,100}#\d{1,9}")
_PLAIN = re.compile(r"[\w\s.,:/#+?`'\"*-]*")
_ASKS = re.compile(r"\?|^\W*(?:what|show|tell|explain|is|does|are)\b", re.IGNORECASE)
_FIX = re.compile(r"\b(?:fix(?:ed|es)?|patched|resolved|change[ds]|changelog|release notes)\b", re.IGNORECASE)
_UPDATE = re.compile(r"\bup(?:grad|dat)e\b", re.IGNORECASE)
_UPDATE_TO = re.compile(rf"{_UPDATE.pattern} to (?:ocp |openshift )?v?$", re.IGNORECASE)
_IDENTIFIER = re.compile(r"[-#_\d]|[a-z][A-Z]")
_LONGEST_FOLLOW_UP = 200  # characters; a longer message tells more than it asks
_OPENS_QUESTION = re.compile(
    r"\?|^\W*(?:whats?|which|why|how|when|where|is|are|was|does|do|can|any|show|tell)\b"
)
_MOST_BARE_WORDS = 2  # "workaround please" asks without being a question


@dataclass(frozen=True, slots=True)
class Question:
    bug_ids: tuple[str, ...]
    errata: tuple[str, ...]
    versions: tuple[Version, ...]  # of OpenShift
    is_upgrade: bool  # from the first version to the last
    keywords: tuple[str, ...]
    name: str  # the one word that the message asks about, which may be an alias or an alert's name
    is_talk: bool  # it holds more than ids, versions and keywords
    is_remark: bool  # talk that asks nothing and tells of no fault: "I closed BZ#1 yesterday"
    has_symptom: bool
    asks: bool
    asks_for_fix: bool  # as in "is it fixed in 4.12.0?"
    product_versions: tuple[Version, ...] = ()  # of layered products
    is_product_upgrade: bool = False  # from the first of those to the last

    @property
    def is_description(self) -> bool:
        """Whether it has too many words for a lookup or a search."""
        asks_for_a_verdict = (
            self.bug_ids and (self.versions or self.product_versions) and self.asks and not self.has_symptom
        )
        if asks_for_a_verdict or any(name.startswith("CVE-") for name in self.bug_ids):
            return False
        return len(self.keywords) > (FEW_KEYWORDS if self.has_symptom else _MOST_KEYWORDS)

    def is_just_a_version(self, first_title: str) -> bool:
        """Whether it is a version with at most a few search words, given the first title that they find.

        This makes the bot speak unasked, so whatever could be talk does not count: "4.14 nodes rebooted".
        """
        if self.is_talk or self.bug_ids or len(self.versions) != 1 or len(self.keywords) > FEW_KEYWORDS:
            return False
        others = [
            word.lower() for word in self.keywords if not names_a_subject((word,)) and not has_symptom(word)
        ]
        if any(word not in first_title.lower() or word.endswith(("ed", "ing")) for word in others):
            return False
        return not self.keywords or names_a_subject(self.keywords)


def read_question(text: str) -> Question | None:
    """Reads a short message. Returns None for a paste, even one that holds a link or an id."""
    if len(text) > _LONGEST or any(line.kind in _PASTED for line in read_lines(text.strip("`"))):
        return None
    text = _SPACED_KEY.sub("OCPBUGS-", _BETWEEN.sub(r"from \1 to ", text.replace("’", "'").replace(MASK, "")))
    cves = [f"CVE-{year}-{number}" for year, number in _CVE.findall(text)]
    text = _CVE.sub(" ", re.sub(r"https?://\S*(?=CVE-)", "", text, flags=re.IGNORECASE))
    text = _without_channels(text)
    layered = asked_product_versions(text)
    is_product_upgrade = _is_upgrade(text, layered) and len({one.version.product for one in layered}) == 1
    text = _without(text, layered, is_product_upgrade)
    versions = named_versions(text)
    is_upgrade = _is_upgrade(text, versions)
    rest = _PRODUCT.sub(" ", _without(text, versions, is_upgrade))
    numbers = _NUMBERED.findall(text)
    words = [
        word
        for word in _WORD.findall(rest)
        if not (find_bug_ids(word) or find_errata(word) or word in numbers)
    ]
    talk, neutral = wordlists.words("questions/talk"), wordlists.words("questions/neutral")
    keywords = tuple(word for word in words if word.lower() not in talk and word.lower() not in neutral)
    is_talk = any(word.lower() in talk for word in words) or not _PLAIN.fullmatch(rest)
    troubled = has_symptom(" ".join(words))
    tickets = [
        word for word in keywords if (len(keywords) == 1 or product_of_bug(word)) and _TICKET.fullmatch(word)
    ]
    return Question(
        bug_ids=tuple(dict.fromkeys([*find_bug_ids(text), *map(bugzilla_id, numbers), *cves, *tickets])),
        errata=tuple(find_errata(text)),
        versions=tuple(named.version for named in versions),
        is_upgrade=is_upgrade,
        keywords=keywords,
        name=_name(text, keywords) if not is_talk or _ASKS.search(text) or "://" in text else "",
        is_talk=is_talk,
        is_remark=is_talk and bool(keywords) and not (troubled or _ASKS.search(text)),
        has_symptom=troubled,
        asks=bool(_ASKS.search(text)),
        asks_for_fix=bool(_FIX.search(text)),
        product_versions=tuple(dict.fromkeys(named.version for named in layered)),
        is_product_upgrade=is_product_upgrade,
    )


def _is_upgrade(text: str, versions: list[Named]) -> bool:
    """Whether arrows lead from each version to the next."""
    return len(versions) > 1 and all(_ARROW.fullmatch(text[a.end : b.start]) for a, b in pairwise(versions))


def names_a_subject(keywords: tuple[str, ...]) -> bool:
    """Whether the words name a component, a platform or another part of a cluster, give or take a typo."""
    text = " ".join(keywords)
    if components(text) or platforms(text):
        return True
    subjects = [*wordlists.words("questions/subjects"), *map(str.lower, all_topics())]
    return any(
        process.extractOne(word, subjects, scorer=OSA.distance, score_cutoff=int(len(word) > 6))
        for word in text.lower().split()
    )


def _without_channels(text: str) -> str:
    """Makes a channel a version where it is the target ("4.18.3 to eus-4.20"), and else drops it."""
    text = _CHANNEL.sub(
        lambda found: found["onward"] + found["stream"] if found["onward"] else found[0], text
    )
    bare = _CHANNEL.sub(" ", text)
    return bare if bare != text and named_versions(bare) else text


def _without(text: str, versions: list[Named], is_upgrade: bool) -> str:
    """The text with its versions blanked out, and where it asks about an update also the word and arrows."""
    has_target = any(_UPDATE_TO.search(text, 0, version.start) for version in versions)
    spans = [(versions[0].start, versions[-1].end)] if is_upgrade else [(v.start, v.end) for v in versions]
    for start, end in reversed(spans):
        text = f"{text[:start]} {text[end:]}"
    return _UPDATE.sub(" ", text) if is_upgrade or has_target else text


def _name(text: str, keywords: tuple[str, ...]) -> str:
    """Returns the one word that may name a bug or an alert. A plain word does so only on its own."""
    if len(keywords) != 1:
        return ""
    word = keywords[0]
    if "://" in word:  # a runbook's link ends in its alert's name
        return re.split(r"[.#?]", word.rpartition("/")[2])[0]
    return word if word == text or _IDENTIFIER.search(word) else ""


def asked_topics(text: str) -> tuple[Topic, ...]:
    """The facts of a bug that a follow-up question asks for."""
    text = text.lower().strip()
    if len(text) > _LONGEST_FOLLOW_UP or not (
        _OPENS_QUESTION.search(text) or len(text.split()) <= _MOST_BARE_WORDS
    ):
        return ()
    cues = wordlists.table("questions/follow-ups")
    return tuple(topic for topic in Topic if any(re.search(cue, text) for cue in cues[topic]))


def is_topic(word: str) -> bool:
    return bool(components(word) or platforms(word))


def is_product_word(word: str) -> bool:
    """Whether it names a component, a platform or a product, or is common in the release notes."""
    return (
        is_topic(word) or bool(product_named(word)) or (word.isascii() and all(map(is_common, stems(word))))
    )
