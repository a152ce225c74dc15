"""A guide's messages as templates, with fixed words and wildcards, and the search for them in a paste."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache

from msgspec import Struct

from knowledge.logs import words
from knowledge.logs.idf import public_rarity
from knowledge.logs.lines import Line, read_lines
from knowledge.match import tags
from knowledge.match.features import Feature, FeatureValue
from knowledge.model.bug import Bug
from knowledge.model.facts import Facts
from knowledge.text import wordlists

_MOST_TEMPLATES = 60  # of a guide
_MOST_WORDS = 60  # of a template
_LONGEST_STATUS = 8  # words
_ANCHORS = 2  # so that a paste may lack one
_SPECIFIC_IDF = 2  # of a message that nobody chose for being specific

_WORD = re.compile(r"[^\W_]{1,60}+")
_WILDCARD = re.compile(r"<[^<>\n]{1,60}>|\.\.\.|…")
_EXAMPLE_VALUE = re.compile(r"""\\?"[^"\s]{1,200}"|'[^'\s]{1,200}'|(?<!\S)\S{0,200}?[\d/]\S{0,200}""")
_NOT_LITERAL = re.compile(r"\\[a-zA-Z]|\[[^\]]{0,200}\]|\{[\d,]{1,12}\}|\(\?[a-zA-Z]{1,5}[):]")


_LONGEST_LINE = 4000  # characters, from both ends
_WIDEST_GAP = 3  # words that another release may have added inside a message
_WIDEST_WILDCARD = 120
_WORDS_PER_MISS = 6  # of so many fixed words, one may be missing or changed
_MOST_MISSED = 0.2  # of the IDF sum
_MOST_PLACES = 100  # of one word
_LEAST_IDF = 0.12  # what even "the" adds by standing in the right place
_NEGATIONS = frozenset({"no", "not", "never", "without"})


class Template(Struct, frozen=True, array_like=True):
    """One of a guide's messages, or one of its RE2 patterns."""

    text: str  # as the guide gives it
    parts: tuple[str, ...]  # the runs of words between its wildcards
    is_pattern: bool = False  # then `parts` are the literal words of each alternative


def read_templates(facts: Facts, curated: bool) -> tuple[Template, ...]:
    """Returns a guide's specific messages. Unless it is `curated`, example values become wildcards."""
    messages = (*facts.error_lines, *(line for case in facts.cases for line in case.error_lines))
    if not curated:
        messages = tuple(
            _EXAMPLE_VALUE.sub(_blank, line.message) for text in messages for line in read_lines(text)
        )
    found = [template_of(text) for text in messages[:_MOST_TEMPLATES]]
    found = [one for one in found if _is_specific(one) and (curated or specific_idf(one) >= _SPECIFIC_IDF)]
    patterns = (
        Template(text, _parts(_NOT_LITERAL.sub(" ", text).split("|")), is_pattern=True)
        for text in facts.patterns[:_MOST_TEMPLATES]
    )
    return (*found, *(one for one in patterns if _is_specific(one) and specific_idf(one)))


def template_of(message: str) -> Template:
    return Template(message, _parts(_WILDCARD.split(message)))


def anchors(templates: Iterable[Template]) -> Iterator[str]:
    """Yields each template's rarest words. A paste that fits a template has at least one of them."""
    for template in templates:
        for run in template.parts if template.is_pattern else [" ".join(template.parts)]:
            yield from sorted(run.split(), key=lambda word: (public_rarity(word), len(word)))[-_ANCHORS:]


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


def specific_idf(template: Template) -> float:
    """Returns the IDF sum of a template's words outside stock phrases."""
    run = tuple(words.tokens(template.text if template.is_pattern else _WILDCARD.sub(" ", template.text)))
    stock = words.stock_positions(run)
    return sum(map(public_rarity, sorted({token for at, token in enumerate(run) if at not in stock})))


def narrow_to_case(guide: Bug, lines: Sequence[Line], given: Collection[str] = ()) -> Bug:
    """Returns the guide with only the first case that the paste shows, or whole if it shows none.

    Cases whose advice was `given` come last.
    """
    if not guide.facts.cases:
        return guide
    finder = MessageFinder(lines)
    shown = (
        guide.narrowed_to(case)
        for case in guide.facts.cases
        if finder.find([template_of(text) for text in (*case.error_lines, *case.when)])
    )
    return min(shown, key=lambda one: one.advice_key in given, default=guide)


class MessageFinder:
    """Finds templates in a paste. It reads all lines as one run of words, so line breaks do not matter."""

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
        """Returns the most specific template that the paste has. Stock phrases count half."""
        found = (
            FeatureValue(
                Feature.GUIDE_MESSAGE,
                f'the paste has its message "{one.text}"',
                1,
                (line.shown,),
                (idf + min(specific_idf(one), idf)) / 2,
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
        """Yields the IDF sum and the line of each place where a message's words follow in order."""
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
        """Returns the word's places that follow a position reached, each with the least missed so far."""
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
    return max(public_rarity(word), _LEAST_IDF)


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
