"""Splits a message into tokens, dropping the values that differ each time it is logged.

A token is a stemmed word (`provision`) or a whole name (`machine-config-daemon`, `waitfordaemonsetrollout`).
Its terms, which the index holds, are the token itself and the words inside it.
"""

import re
from functools import cache, lru_cache

from msgspec import Struct

from knowledge.text import wordlists
from knowledge.text.splitting import Splitter

_LINK = re.compile(r"\bhttps?://[^\s\"'<>)\]]{1,2000}")
_CONTRACTION = re.compile(r"[cCwWnN](?i:(?<=\bc)an(?:['’]?|no)t|(?<=\bw)on['’]t|(?<=n)['’]t)\b")
_CHUNK = re.compile(r"[^\W_](?:[\w.-]{0,200}[^\W_])?")
_LONGEST_CHUNK = 202
_split = Splitter(r"[\w.-]")
_SEPARATOR = re.compile(r"([._-]+)")
_HUMP = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*")
# x509, ipv6, k8s and ptp4l are words; 6d5f8b7c94, x2k8q and 500ms are values.
_WORD_WITH_DIGITS = re.compile(
    r"[a-z]{1,30}\d{1,3}|[a-z]{1,8}\d[a-z]{1,8}|[a-z]*(?:[a-z]{4}\d{1,3})+[a-z]{3,}"
)
_RANDOM_SUFFIX = re.compile(r"(?=[a-z]*\d)[bcdfghjklmnpqrstvwxz\d]{5}|[bcdfghjklmnpqrstvwxz]{5}(?<!http[sd])")
_HEX = re.compile(r"[0-9a-f]{4,}")
_LONGEST_WORD = 60

_SUFFIX = re.compile(r"(?<=...)(?:ations?|ating|ated|ates?|ures?|ings?|ed|ly|(?<![su])s)$")
_LONGEST_SUFFIX = 6
_BRITISH = re.compile(r"(?<=...)is(?=(?:e[ds]?|ing|ations?)$)")


class _Piece(Struct, frozen=True):
    """The part of a name between its dots, hyphens and underscores."""

    stem: str
    terms: tuple[str, ...]
    may_be_suffix: bool  # it looks like the generated end of a pod's name


def tokens(text: str) -> list[str]:
    """Returns a text's words and names in order, without links, numbers, hashes and generated suffixes."""
    return [token for token, _ in map(_read_chunk, _chunks(text)) if token]


def token_parts(text: str) -> list[tuple[str, ...]]:
    """Returns the single words of each token: `GetBucketPolicy` gives get, bucket and policy."""
    return [_parts(chunk) for chunk in _chunks(text) if _read_chunk(chunk)[0]]


@lru_cache(maxsize=10_000)
def _parts(chunk: str) -> tuple[str, ...]:
    return tuple(stem(word.lower()) for word in _HUMP.findall(chunk))


def terms(text: str) -> set[str]:
    """Returns the terms that a text is indexed and searched by."""
    return {term for _, group in map(_read_chunk, set(_chunks(text))) for term in group}


def term_groups(text: str) -> set[tuple[str, ...]]:
    """Returns the terms of each distinct word or name of a text."""
    return {group for _, group in map(_read_chunk, set(_chunks(text)))}


def _chunks(text: str) -> list[str]:
    if "://" in text:
        text = _LINK.sub(" ", text)
    text = without_contractions(text)
    runs = _split(text)
    has_long_run = len(text) > _LONGEST_CHUNK and max(map(len, runs), default=0) > _LONGEST_CHUNK
    return _CHUNK.findall(text) if has_long_run or not text.isascii() else runs


def without_contractions(text: str) -> str:
    has_one = "annot" in text or "'t" in text or "’t" in text or "cant" in text
    return _CONTRACTION.sub(" not", text) if has_one else text


def split_names(run: str) -> str:
    """Replaces the separators inside compound names with spaces."""
    return run.replace("-", " ").replace("_", " ").replace(".", " ")


def canonical_words(text: str) -> set[str]:
    """Returns a text's single words, with each synonym replaced by the word that it stands for."""
    single = (group[1:] if len(group) > 2 else group for group in term_groups(text))
    return {_synonyms().get(term, term) for group in single for term in group}


def names(text: str) -> list[str]:
    """Returns a text's CamelCase names as spelled: alerts, risks, reasons and fields."""
    return [chunk for chunk in _CHUNK.findall(text) if chunk.isalnum() and len(_HUMP.findall(chunk)) > 1]


def name_parts(name: str) -> list[str]:
    """Returns the words of a CamelCase name as spelled."""
    return _HUMP.findall(name)


def spellings(text: str) -> dict[str, str]:
    """Maps each token or term of a text to the word that it came from, for display."""
    chunks = set(_CHUNK.findall(text))
    inner = {word.lower() for chunk in chunks for word in _HUMP.findall(chunk)}
    whole = (chunk for chunk in chunks if chunk.isalnum())
    return {stem(word.lower()): word for word in [*sorted(inner, reverse=True), *sorted(whole, reverse=True)]}


def stock_positions(run: tuple[str, ...]) -> frozenset[int]:
    """Returns the positions of the tokens that belong to a phrase said of many unrelated faults."""
    return frozenset(
        position
        for at, token in enumerate(run)
        for phrase in _stock_phrases().get(token, ())
        if run[at : at + len(phrase)] == phrase
        for position in range(at, at + len(phrase))
    )


def is_filler(token: str) -> bool:
    """Whether a token is a stop word."""
    return token in _fillers()


@lru_cache(maxsize=30_000)
def stem(word: str) -> str:
    """Strips a lower-case word's inflection, more lightly than Porter, to keep technical names distinct."""
    short = _BRITISH.sub("iz", word) if "is" in word else word
    if short.endswith(("ies", "ied")) and len(short) > 4:
        short = short[:-3] + "y"
    elif suffix := _SUFFIX.search(short, max(len(short) - _LONGEST_SUFFIX, 0)):
        short = short[: suffix.start()]
    if len(short) > 3 and (short[-1] == "e" or (short[-1] == short[-2] != "s")):
        short = short[:-1]
    return word if short == word else stem(short)


@lru_cache(maxsize=60_000)
def _read_chunk(chunk: str) -> tuple[str, tuple[str, ...]]:
    """Returns the token and the terms of a run of letters, digits, dots, hyphens and underscores."""
    chunk = chunk.strip("._-")
    if chunk in wordlists.words("logs/telling-numbers"):
        return chunk, (chunk,)
    if chunk.isalnum():
        word = _read_piece(chunk)
        return (word.stem, word.terms) if word else ("", ())
    first, *rest = _SEPARATOR.split(chunk)
    kept = [("", first, word)] if (word := _read_piece(first)) else []
    kept += [
        (separator[0], piece, word)
        for separator, piece in zip(rest[::2], rest[1::2], strict=True)
        if (word := _read_piece(piece)) and not word.may_be_suffix
    ]
    if len(kept) < 2:
        return (kept[0][2].stem, kept[0][2].terms) if kept else ("", ())
    token = "".join([separator + piece for separator, piece, _ in kept]).removeprefix(kept[0][0]).lower()
    found = [*_indexed([token]), *[term for _, _, word in kept for term in word.terms]]
    return token, tuple(dict.fromkeys(found))


@lru_cache(maxsize=60_000)
def _read_piece(piece: str) -> _Piece | None:
    """Reads one part of a name. Returns None for a value, such as a hash or a number."""
    lowered = piece.lower()
    if _is_value(lowered):
        return None
    found = [stem(lowered), *[stem(word.lower()) for word in _HUMP.findall(piece)]]
    return _Piece(found[0], _indexed(found), bool(_RANDOM_SUFFIX.fullmatch(lowered)))


def _indexed(found: list[str]) -> tuple[str, ...]:
    """Returns the words with those that they are synonyms of, and without stop words."""
    synonyms, fillers = _synonyms(), _fillers()
    found += [synonyms[word] for word in found if word in synonyms]
    return tuple([term for term in dict.fromkeys(found) if len(term) > 1 and term not in fillers])


def _is_value(piece: str) -> bool:
    if len(piece) > _LONGEST_WORD:
        return True
    return not piece.isalpha() and (bool(_HEX.fullmatch(piece)) or not _WORD_WITH_DIGITS.fullmatch(piece))


@cache
def _fillers() -> frozenset[str]:
    return frozenset(map(stem, wordlists.words("logs/filler-words")))


@cache
def _synonyms() -> dict[str, str]:
    table = wordlists.table("logs/synonyms")
    return {stem(word): stem(meaning) for meaning, words in table.items() for word in words}


@cache
def _stock_phrases() -> dict[str, list[tuple[str, ...]]]:
    by_first_token: dict[str, list[tuple[str, ...]]] = {}
    for phrase in map(tokens, wordlists.entries("match/stock-phrases")):
        by_first_token.setdefault(phrase[0], []).append(tuple(phrase))
    return by_first_token
