"""Looks for a guide's messages in a paste."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from knowledge.logs.lines import Line
from knowledge.match import tags
from knowledge.match.common import rarity_anywhere
from knowledge.match.features import Feature, FeatureValue
from knowledge.match.index import SearchIndex
from knowledge.match.query import Query
from knowledge.match.templates import Template, plain_words, telling_idf, template_of
from knowledge.model.bug import Bug

_LONGEST_LINE = 4000  # characters, from both ends
_WIDEST_GAP = 3  # words that another release may have added inside a message
_WIDEST_WILDCARD = 120
_WORDS_PER_MISS = 6  # of so many fixed words, one may be missing or changed
_MOST_MISSED = 0.2  # of the IDF sum
_MOST_PLACES = 100  # of one word
_LEAST_IDF = 0.12  # what even "the" adds by standing in the right place
_NEGATIONS = frozenset({"no", "not", "never", "without"})


def fitting_guides(query: Query, index: SearchIndex) -> dict[int, FeatureValue]:
    """The guides that have a message in the paste, each with its most specific one."""
    if not index.counts([tags.GUIDE]):
        return {}
    finder = _MessageFinder(query.lines)
    anchored = index.profiles(index.holding_any(index.counts(finder.anchor_terms())))
    return {report: fit for report, profile in anchored.items() if (fit := finder.find(profile.templates))}


def in_its_case(guide: Bug, query: Query) -> Bug:
    """The guide narrowed to the first of its cases that the paste shows, or whole if it shows none."""
    if guide.facts.cases:
        finder = _MessageFinder(query.lines)
        for case in guide.facts.cases:
            if finder.find([template_of(text) for text in (*case.error_lines, *case.when)]):
                return guide.narrowed_to(case)
    return guide


class _MessageFinder:
    """Reads the paste as one run of words, so a message is found wherever its lines were broken."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._texts = [_ends(f"{line.message} {line.fields}") for line in lines]
        placed = [(word, number) for number, text in enumerate(self._texts) for word in plain_words(text)]
        self._words = [word for word, _ in placed]
        self._vocabulary = set(self._words)
        self._line_of = [number for _, number in placed]
        self._positions: dict[str, list[int]] = {}
        for at, word in enumerate(self._words):
            self._positions.setdefault(word, []).append(at)

    def anchor_terms(self) -> set[str]:
        return set(map(tags.anchor_term, self._positions))

    def find(self, templates: Sequence[Template]) -> FeatureValue | None:
        """The most specific of a guide's messages that the paste has. Stock phrases count half."""
        found = (
            FeatureValue(
                Feature.GUIDE_MESSAGE,
                f'the paste has its message "{one.text}"',
                1,
                (line.shown,),
                (idf + min(telling_idf(one), idf)) / 2,
            )
            for one in templates
            for idf, line in (self._pattern_fits(one) if one.is_pattern else self._message_fits(one))
        )
        return max(found, key=lambda fit: fit.idf, default=None)

    def _pattern_fits(self, template: Template) -> Iterator[tuple[float, Line]]:
        literal = set(" ".join(template.parts).split())
        for line, text in zip(self._lines, self._texts, strict=True):
            if found := _searcher(template.text)(text) or _searcher(template.text)(_ends(line.shown)):
                yield sum(map(_idf, sorted(literal.intersection(plain_words(found))))), line

    def _message_fits(self, template: Template) -> Iterator[tuple[float, Line]]:
        every = " ".join(template.parts).split()
        allowed = len(every) // _WORDS_PER_MISS
        if len(set(every) - self._vocabulary) > allowed:
            return
        wanted = [
            (word, _WIDEST_GAP if at else _WIDEST_WILDCARD)
            for part in template.parts
            for at, word in enumerate(part.split())
        ]
        total = sum(_idf(word) for word, _ in wanted)
        rarest = max((word for word, _ in wanted), key=_idf)
        essential = {rarest, *_NEGATIONS}
        essential.update(word for part in template.parts if part.count(" ") < 2 for word in part.split())
        reached: dict[int, tuple[float, int]] = {-1: (0, 0)}  # position -> the IDF and number of words missed
        for number, (word, gap) in enumerate(wanted, start=1):
            further = self._advance(reached, word, gap)
            # The cause comes last, so the last word is never spared.
            if number < len(wanted) and word not in essential and not word.isdigit():
                for at, (lost, missed) in reached.items():
                    if missed < allowed and lost + _idf(word) <= _MOST_MISSED * total:
                        further.setdefault(at, (lost + _idf(word), missed + 1))
            reached = further
        yield from ((total - 2 * lost, self._lines[self._line_of[at]]) for at, (lost, _) in reached.items())

    def _advance(
        self, reached: dict[int, tuple[float, int]], word: str, gap: int
    ) -> dict[int, tuple[float, int]]:
        """The places of the word that follow a position reached, each with the least missed on the way."""
        further = {}
        for place in self._positions.get(word, [])[:_MOST_PLACES]:
            ways = [cost for at, cost in reached.items() if at < 0 or self._follows(at, place, gap)]
            if ways:
                further[place] = min(ways)
        return further

    def _follows(self, at: int, place: int, gap: int) -> bool:
        if not at < place <= at + gap + 1:
            return False
        return gap == _WIDEST_WILDCARD or _NEGATIONS.isdisjoint(self._words[at + 1 : place])


def _ends(text: str) -> str:
    half = _LONGEST_LINE // 2
    return text if len(text) <= _LONGEST_LINE else f"{text[:half]} {text[-half:]}"


def _idf(word: str) -> float:
    return max(rarity_anywhere(word), _LEAST_IDF)


@lru_cache(maxsize=1000)
def _searcher(pattern: str) -> Callable[[str], str]:
    """Gives the text that a pattern matches. RE2 takes linear time, so no pattern can stall the bot."""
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
