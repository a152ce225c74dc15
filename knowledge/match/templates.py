"""A guide's messages, as templates: fixed words in order, with wildcards between. And its RE2 patterns."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec import Struct

from knowledge.logs import words
from knowledge.logs.lines import read_lines
from knowledge.match.common import rarity_anywhere, stock_positions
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


class Template(Struct, frozen=True, array_like=True):
    text: str  # as the guide gives it
    parts: tuple[str, ...]  # the runs of words between its wildcards
    is_pattern: bool = False  # then `parts` are the literal words of each alternative


def read_templates(facts: Facts, curated: bool) -> tuple[Template, ...]:
    """The specific ones. A message that is not `curated` is an example, with some cluster's own values."""
    messages = (*facts.error_lines, *(line for case in facts.cases for line in case.error_lines))
    if not curated:
        messages = tuple(
            _EXAMPLE_VALUE.sub(_blank, line.message) for text in messages for line in read_lines(text)
        )
    found = [template_of(text) for text in messages[:_MOST_TEMPLATES]]
    found = [one for one in found if _is_specific(one) and (curated or telling_idf(one) >= _SPECIFIC_IDF)]
    patterns = (
        Template(text, _parts(_NOT_LITERAL.sub(" ", text).split("|")), is_pattern=True)
        for text in facts.patterns[:_MOST_TEMPLATES]
    )
    return (*found, *(one for one in patterns if _is_specific(one) and telling_idf(one)))


def template_of(message: str) -> Template:
    return Template(message, _parts(_WILDCARD.split(message)))


def anchors(templates: Iterable[Template]) -> Iterator[str]:
    """Words of which a paste has at least one if it fits any of the templates."""
    for template in templates:
        for run in template.parts if template.is_pattern else [" ".join(template.parts)]:
            yield from sorted(run.split(), key=lambda word: (rarity_anywhere(word), len(word)))[-_ANCHORS:]


def plain_words(text: str) -> list[str]:
    """Unlike tokens, these keep numbers and links, which tell one guide's message from another's."""
    return [_stem(word) for word in _WORD.findall(words.without_contractions(text).lower())]


@lru_cache(maxsize=10_000)
def _stem(word: str) -> str:
    return words.stem(word) if word.isalpha() else word


def _blank(value: re.Match[str]) -> str:
    return value[0] if value[0].startswith("x509") else "<value>"


def _parts(runs: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(plain_words(run)[:_MOST_WORDS]) for run in runs)))


def _is_specific(template: Template) -> bool:
    """A bare status, such as `CrashLoopBackOff`, has too many causes."""
    status = _status_words()
    fixed = " ".join(template.parts).split()
    return len(fixed) > _LONGEST_STATUS or any(
        word not in status and not words.is_filler(word) for word in fixed
    )


@cache
def _status_words() -> set[str]:
    return set(plain_words(" ".join(wordlists.words("match/status-words"))))


def telling_idf(template: Template) -> float:
    """The IDF sum of its words outside stock phrases."""
    run = tuple(words.tokens(template.text if template.is_pattern else _WILDCARD.sub(" ", template.text)))
    stock = stock_positions(run)
    return sum(map(rarity_anywhere, sorted({token for at, token in enumerate(run) if at not in stock})))
