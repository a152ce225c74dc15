"""A guide's messages as templates, with fixed words and wildcards, and the search for them in a paste."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from knowledge.logs import words
from knowledge.logs.idf import common_terms, public_rarity
from knowledge.logs.lines import Line, LineKind, read_lines
from knowledge.match import tags
from knowledge.match.scheduler import with_deciding_reasons
from knowledge.model.facts import Facts
from knowledge.text import wordlists

_MOST_TEMPLATES = 100  # of a guide
_MOST_WORDS = 60  # of a template
_LONGEST_STATUS = 8  # words
_PATTERN_ANCHORS = 2
_SPECIFIC_IDF = 2  # of a message that nobody chose for being specific

_WORD = re.compile(r"[^\W_]{1,60}+")
_WILDCARD = re.compile(r"<[^<>\n]{1,60}>|\.\.\.|…")
_EXAMPLE_VALUE = re.compile(r"""\\?"[^"\s]{1,200}"|'[^'\s]{1,200}'|(?<!\S)\S{0,200}?[\d/]\S{0,200}""")
# A level or a logfmt key, which is no part of a pasted line's message.
_LOG_SYNTAX = re.compile(r"^\[(?:ERROR|WARN(?:ING)?|FATAL)\] |(?<![\w.])(?:err|error|msg)=")
_NESTED_JSON = re.compile(r'": ?[\[{]')
_ESCAPE = re.compile(r'\\{1,8}(?:[nrt"]|u00(?!27)[0-9a-f]{2})')
_APOSTROPHE = re.compile(r"(?<=\w)(?:''|\\+'|\\+u0027|’)(?=\w)")  # as YAML, Python, JSON and chat write it
_NOT_LITERAL = re.compile(r"\\[a-zA-Z]|\[[^\]]{0,200}\]|\{[\d,]{1,12}\}|\(\?[a-zA-Z]{1,5}[):]")


_LONGEST_LINE = 4000  # characters, from both ends
_WIDEST_GAP = 3  # words that another release may have added inside a message
_SHORT_MESSAGE = 4  # words; with gaps, so few are found in any talk
_WIDEST_WILDCARD = 120  # words; in one line it has no limit
_ACROSS_LINES = 0.8  # what a message counts for if a wildcard joins two lines, which may be two errors
_IDENTIFIER = 14  # letters, which is three words or so
_IDENTIFIER_IDF = 1.8
_WORDS_PER_MISS = 6  # of so many fixed words, one may be missing or changed
_MOST_MISSED = 0.2  # of the IDF sum
_MOST_PLACES = 100  # of one word
_LEAST_IDF = 0.12  # what even "the" adds by standing in the right place
NEGATIONS = frozenset({"no", "not", "never", "without"})


class Template(Struct, frozen=True, array_like=True):
    """One of a guide's messages, or one of its RE2 patterns."""

    text: str  # as the guide gives it
    parts: tuple[str, ...]  # the runs of words between its wildcards
    is_pattern: bool = False  # then `parts` are the literal words of each alternative
    case: str = ""  # the title of the case that it picks
    is_cue: bool = False  # it picks its case, but does not find the guide


class Hit(NamedTuple):
    """A template, where a paste has it."""

    template: Template
    idf: float
    places: tuple[int, ...]  # of its words among the paste's
    lines: range  # their lines' numbers
    line: Line  # the last of them


def read_templates(facts: Facts, curated: bool) -> tuple[Template, ...]:
    """Returns a guide's specific messages and its cases' cues.

    Unless it is `curated`, example values become wildcards.
    """
    messages = facts.error_lines
    if not curated:
        messages = tuple(
            _EXAMPLE_VALUE.sub(_blank, line.message) for text in messages for line in read_lines(text)
        )
    found = [template_of(text) for text in messages]
    for case in facts.cases:
        found += [replace(template_of(text), case=case.title) for text in case.error_lines]
        found += [replace(template_of(text), case=case.title, is_cue=True) for text in case.when]
    found = [
        one
        for one in found[:_MOST_TEMPLATES]
        if one.parts and (one.is_cue or _is_specific(one)) and (curated or specific_idf(one) >= _SPECIFIC_IDF)
    ]
    patterns = (
        Template(text, _parts(_NOT_LITERAL.sub(" ", text).split("|")), is_pattern=True)
        for text in facts.patterns[:_MOST_TEMPLATES]
    )
    return (*found, *(one for one in patterns if _is_specific(one) and specific_idf(one)))


def template_of(message: str) -> Template:
    return Template(message, _parts(_WILDCARD.split(_LOG_SYNTAX.sub(" ", message))))


def anchor_terms(templates: Iterable[Template]) -> Iterator[str]:
    """Yields the terms that a guide is found by. A paste that fits a template has at least one of them."""
    for template in templates:
        if template.is_pattern:
            for run in template.parts:
                yield from map(tags.prefix_anchor_term, sorted(run.split(), key=_telling)[-_PATTERN_ANCHORS:])
        elif not template.is_cue:
            yield tags.anchor_term(max(" ".join(template.parts).split(), key=_telling))


def plain_words(text: str) -> list[str]:
    """Splits a text into stems. Unlike tokens, they keep the numbers and links that tell messages apart."""
    return [_stem(word) for word in _WORD.findall(words.without_contractions(text).lower())]


@lru_cache(maxsize=10_000)
def _stem(word: str) -> str:
    return words.stem(word) if word.isalpha() else word


def _blank(value: re.Match[str]) -> str:
    return value[0] if value[0].startswith("x509") else "<value>"


def _parts(runs: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(plain_words(run)[:_MOST_WORDS]) for run in runs)))


def _is_specific(template: Template) -> bool:
    """Whether a message is more than a bare status, such as `CrashLoopBackOff`, which has many causes."""
    status = _status_words()
    fixed = " ".join(template.parts).split()
    return len(fixed) > _LONGEST_STATUS or any(
        word not in status and not words.is_filler(word) for word in fixed
    )


@cache
def _status_words() -> set[str]:
    return set(plain_words(" ".join(wordlists.words("match/status-words"))))


@lru_cache(maxsize=5000)
def specific_idf(template: Template) -> float:
    """Returns the IDF sum of a template's words outside stock phrases."""
    run = tuple(words.tokens(template.text if template.is_pattern else _WILDCARD.sub(" ", template.text)))
    stock = words.stock_positions(run)
    return sum(map(_rarity, sorted({token for at, token in enumerate(run) if at not in stock})))


class _Word(NamedTuple):
    """A fixed word of a message."""

    stem: str
    idf: float
    follows_wildcard: bool
    is_essential: bool


class _Way(NamedTuple):
    """The start of a message, as a paste has it."""

    lost: float = 0  # the IDF sum of the words that are missing
    missed: int = 0
    added: int = 0
    places: tuple[int, ...] = ()


class MessageFinder:
    """Finds templates in a paste. It reads all lines as one run of words, so line breaks do not matter."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._texts = (
            with_deciding_reasons("\n".join(map(_searched_text, lines))).split("\n") if lines else []
        )
        placed = [(word, number) for number, text in enumerate(self._texts) for word in plain_words(text)]
        self._words = [word for word, _ in placed]
        self._vocabulary = set(self._words)
        self._line_of = [number for _, number in placed]
        self._positions: dict[str, list[int]] = {}
        for at, word in enumerate(self._words):
            self._positions.setdefault(word, []).append(at)

    def anchor_terms(self) -> set[str]:
        return {*map(tags.anchor_term, self._positions), *map(tags.prefix_anchor_term, self._positions)}

    def find(self, templates: Iterable[Template], near: Collection[int] = ()) -> list[Hit]:
        """Returns the templates that the paste has, the most specific first.

        Each is given at its best place, which is in one of the lines `near` if it can be.
        """
        found = (
            max(hits, key=lambda hit: (hit.lines[0] in near, hit.idf, hit.line.kind is LineKind.ERROR))
            for one in templates
            if (hits := list(self._pattern_hits(one) if one.is_pattern else self._message_hits(one)))
        )
        return sorted(found, key=lambda hit: -hit.idf)

    def words_after(self, hit: Hit) -> list[str]:
        """Returns the rest of the message that a template was found in."""
        first = self._line_of.index(hit.lines[-1])
        return plain_words(hit.line.message)[hit.places[-1] + 1 - first :]

    def _hit(self, template: Template, idf: float, places: tuple[int, ...]) -> Hit:
        """Stock phrases count half."""
        lines = range(self._line_of[places[0]], self._line_of[places[-1]] + 1)
        idf = (idf + min(specific_idf(template), idf)) / 2
        if len(lines) > 1 and len(template.parts) > 1:
            idf *= _ACROSS_LINES
        return Hit(template, idf, places, lines, self._lines[lines[-1]])

    def _pattern_hits(self, template: Template) -> Iterator[Hit]:
        literal, search = set(" ".join(template.parts).split()), _searcher(template.text)
        for number, (line, text) in enumerate(zip(self._lines, self._texts, strict=True)):
            if found := search(text) or search(_ends(line.shown)):
                matched = plain_words(found)
                in_line = [at for at, own in enumerate(self._line_of) if own == number]
                if places := [at for at in in_line if self._words[at] in matched] or in_line:
                    idf = sum(map(_idf, sorted(literal.intersection(matched))))
                    yield self._hit(template, idf, tuple(places))

    def _message_hits(self, template: Template) -> Iterator[Hit]:
        """Yields each place where a message's words follow in order."""
        wanted, essential = _fixed_words(template.parts)
        if not essential <= self._vocabulary:
            return
        total, allowed = sum(word.idf for word in wanted), len(wanted) // _WORDS_PER_MISS
        ways = {-1: _Way()}  # by the place reached
        for word in wanted:
            further = self._advance(ways, word, len(wanted))
            if not word.is_essential:
                for at, way in ways.items():
                    if way.missed < allowed and way.lost + word.idf <= _MOST_MISSED * total:
                        further.setdefault(at, way._replace(lost=way.lost + word.idf, missed=way.missed + 1))
            if not (ways := further):
                return
        for way in ways.values():
            yield self._hit(template, total - 2 * way.lost - _LEAST_IDF * way.added, way.places)

    def _advance(self, ways: dict[int, _Way], word: _Word, length: int) -> dict[int, _Way]:
        """Returns the word's places that follow a place reached, each by the closest way there."""
        further = {}
        for place in self._positions.get(word.stem, [])[:_MOST_PLACES]:
            onward = []
            for at, way in ways.items():
                if at < 0 or (word.follows_wildcard and self._is_within_reach(at, place)):
                    onward.append((way.lost, way.added, -at, way))
                elif at < place <= at + _WIDEST_GAP + 1:
                    between = self._words[at + 1 : place]
                    added = way.added + sum(map(str.isalpha, between))
                    if added <= self._most_added(length, place) and NEGATIONS.isdisjoint(between):
                        onward.append((way.lost, added, -at, way))
            if onward:
                lost, added, _, way = min(onward)
                further[place] = _Way(lost, way.missed, added, (*way.places, place))
        return further

    def _is_within_reach(self, at: int, place: int) -> bool:
        return at < place and (place - at <= _WIDEST_WILDCARD or self._line_of[at] == self._line_of[place])

    def _most_added(self, length: int, place: int) -> int:
        """Returns how many words may stand between those of a message. Numbers and hashes do not count."""
        if self._lines[self._line_of[place]].kind is LineKind.PROSE:
            return 0 if length <= _SHORT_MESSAGE else length // 3
        return 1 if length <= _SHORT_MESSAGE else length * 2 // 3


@lru_cache(maxsize=5000)
def _fixed_words(parts: tuple[str, ...]) -> tuple[tuple[_Word, ...], frozenset[str]]:
    """Returns a message's words, and those that a paste must have.

    These are the ones that decide what it is about: numbers, negations, uncommon names, the rarest and
    last word of each part, and all of a short part.
    """
    found = []
    for part in parts:
        run = part.split()
        essential = {
            max(run, key=_telling),
            run[-1],
            *NEGATIONS,
            *(run if len(run) < _WORDS_PER_MISS else ()),
        }
        found += [
            _Word(word, _idf(word), not at, word in essential or word.isdigit() or public_rarity(word) == 1)
            for at, word in enumerate(run)
        ]
    return tuple(found), frozenset(word.stem for word in found if word.is_essential)


def _searched_text(line: Line) -> str:
    """Returns a line's message and fields. Nested JSON, or a line that breaks in a quote, is as pasted."""
    is_nested = _NESTED_JSON.search(line.shown) and not _NESTED_JSON.search(line.message)
    is_broken = line.fields and _ESCAPE.sub("", line.shown).count('"') % 2
    if is_broken:
        text = _ESCAPE.sub(" ", line.shown)
    else:
        text = f"{line.message} {_ESCAPE.sub(' ', line.shown) if is_nested else line.fields}"
    return _APOSTROPHE.sub("'", _ends(text)).replace("\n", " ")


def _ends(text: str) -> str:
    half = _LONGEST_LINE // 2
    return text if len(text) <= _LONGEST_LINE else f"{text[:half]} {text[-half:]}"


def _telling(word: str) -> tuple[float, int, str]:
    return public_rarity(word), len(word), word


def _rarity(word: str) -> float:
    """Returns a word's IDF. A name such as `InsufficientInstanceCapacity` tells as much as its words."""
    is_identifier = len(word) >= _IDENTIFIER and word.isalpha() and word not in common_terms()
    return _IDENTIFIER_IDF if is_identifier else public_rarity(word)


def _idf(word: str) -> float:
    return max(_rarity(word), _LEAST_IDF)


@lru_cache(maxsize=1000)
def _searcher(pattern: str) -> Callable[[str], str]:
    """Compiles a pattern to a function that returns its match. RE2 takes linear time, so it cannot stall."""
    import re2  # few pastes get this far

    options = re2.Options()
    options.case_sensitive, options.log_errors = False, False
    try:
        search = re2.compile(pattern, options).search
    except re2.error:
        return lambda _: ""
    return lambda text: (
        str(found.group()) if (found := search(text.encode(errors="replace").decode())) else ""
    )
