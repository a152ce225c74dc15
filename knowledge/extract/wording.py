"""Turns a sentence into features for the classifier: its words, their classes, and the order of both."""

import re
from functools import cache, lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from knowledge.text import wordlists

_TOKEN = re.compile(r"`[^`]{1,400}+`|<[vo]>|[\w/$](?:[\w'’/=$-]|[.:](?=[\w/]))*+|[,:;?(]")
_CODE = re.compile(r"[`_/=.$]|[a-z][A-Z]")
# Users speak of commands, settings and paths, and developers of source files and functions.
_SHAPE = re.compile(
    r"""(?P<command>`.*[ ]) | (?P<link>.*://) | (?P<setting>.*=)
      | (?P<source>.*\.(?:go|java|py|c|h|patch)\b) | (?P<path>.*/) | (?P<version>.*\d\.\d)
      | (?P<function>.*[a-z][A-Z]) | (?P<dotted>.*\.)""",
    re.VERBOSE,
)
_ENDING = re.compile(r"(?<=\w\w\w)(?:ing|ed|(?<!s)s)$")
_CLAUSE_OPENERS = frozenset(("^", ",", ":", ";", "and", "so", "or", "then", "just", "but", "THANKS"))
_ENDINGS = ("", "ing", "ed", "s")
# A sentence's outline is the order of these broad groups of its tags.
_BROAD = {
    **{f"{name}{ending}": f"ACTION{ending}" for name in ("ACT", "DO") for ending in _ENDINGS},
    **{f"{name}{ending}": "GOOD" for name in ("CURE", "WORKS", "GONE") for ending in _ENDINGS},
    **{f"{name}{ending}": "BAD" for name in ("SYMPTOM", "PERSISTS", "EFFECT") for ending in _ENDINGS},
    **{f"{name}{ending}": "INTERIM" for name in ("WORKAROUND", "MEANWHILE") for ending in _ENDINGS},
    **{f"{name}{ending}": "REASON" for name in ("BECAUSE", "CAUSE", "SO") for ending in _ENDINGS},
    **{f"{name}{ending}": name for name in ("HOPE", "PATCH", "DEFECT", "MECHANISM") for ending in _ENDINGS},
    **dict.fromkeys(("not", "no", "don't", "doesn't", "didn't", "won't", "can't", "without", "NOT"), "NOT"),
    "i": "WE",
    "we": "WE",
    "you": "YOU",
    "they": "YOU",
    "would": "WOULD",
    "?": "QUESTION",
    "by": "BY",
}
_NEGATED = 4  # words after "not"
_MOST_WORDS = 80


class _Word(NamedTuple):
    text: str  # in lower case; a name, number or path is only its shape
    stem: str
    tag: str  # its class and ending, or the word itself if it is a function word
    word_class: str
    shape: str = ""  # of a name


class WordFeatures(NamedTuple):
    features: set[str]
    classes: set[str]  # of `data/extract/word-classes.txt`
    topics: set[str]  # the stems of the words that are not function words
    outline: list[str]  # its broad groups of words in order, such as WE ACTIONed GOOD

    @property
    def names_code(self) -> bool:
        return "shape=function" in self.features or "shape=source" in self.features


@cache
def _classes() -> dict[str, tuple[str, str]]:
    """Each listed word in all its forms, with its class and ending."""
    table = wordlists.table("extract/word-classes")
    listed = [(word, name) for name, words in reversed(table.items()) for word in words]
    forms: dict[str, tuple[str, str]] = {}
    for word, name in listed:
        if len(word) > 2 and word not in wordlists.words("text/function-words"):
            base = word.removesuffix("e")
            for stem in (base, word + word[-1], re.sub("y$", "i", word)):
                forms |= {stem + ending: (name, ending) for ending in ("ing", "ed")}
            forms |= dict.fromkeys((f"{word}s", f"{word}es", re.sub("y$", "ies", word)), (name, "s"))
    return forms | {word: (name, "") for word, name in listed}


@lru_cache(maxsize=20_000)
def _word(token: str) -> _Word:
    text = token.lower().replace("’", "'")
    if text.startswith("re-"):
        text = "re" + text[3:]
    word_class, ending = _classes().get(text, ("", ""))
    if text in wordlists.words("text/function-words") or not (text[0].isalnum() or _CODE.match(text)):
        return _Word(text, "", text, word_class)
    stem = _ENDING.sub("", text).removesuffix("e")
    if word_class:
        return _Word(text, stem, word_class.upper() + ending, word_class)
    if text[0].isdigit():
        return _Word("NUMBER", "", "NUMBER", "")
    if _CODE.search(token) or not text.replace("-", "").replace("'", "").isalpha():
        shape = _SHAPE.match(token)
        return _Word("NAME", stem.strip("`"), "NAME", "", f"shape={shape.lastgroup}" if shape else "")
    return _Word(text, stem, "WORD" + "".join(_ENDING.findall(text)), "")


def read_wording(sentence: str) -> WordFeatures:
    words = list(map(_word, _TOKEN.findall(sentence)[:_MOST_WORDS]))
    texts = [word.text for word in words]
    pairs = list(map(" ".join, pairwise(texts)))
    tags, classes, known, negated = ["^"], [], _classes(), 0
    for word, pair in zip(words, ["", *pairs], strict=False):
        word_class, tag = word.word_class, word.tag
        if pair in known:
            word_class = known[pair][0]
            tag = word_class.upper()
        tags.append(tag)
        if word_class:
            classes.append(f"!{word_class}" if negated > 0 else tag if tag[0].isupper() else word_class)
        negated = _NEGATED if word.word_class == "not" else 0 if word.text == "," else negated - 1
    classes = list(dict.fromkeys(classes))
    outline = list(dict.fromkeys(filter(None, map(_BROAD.get, tags))))
    clause_starts = (tag for before, tag in pairwise(tags) if before in _CLAUSE_OPENERS)
    function_words = sum(not word.stem for word in words) * 6 // (len(words) + 1)
    return WordFeatures(
        {
            *texts,
            *pairs,
            *tags,
            *classes,
            *(word.shape for word in words if word.shape),
            *map("+".join, pairwise([*tags, "$"])),
            *map("..".join, combinations(classes[:10], 2)),
            *map("_".join, combinations(outline, 2)),
            *map("_".join, zip(outline, outline[1:], outline[2:], strict=False)),
            *(f"clause={_BROAD.get(tag, tag)}" for tag in clause_starts),
            "+".join(tags[:3]),
            f"length={len(words).bit_length()}",
            f"function-words={function_words}",
        },
        {found[0] for found in map(known.get, texts + pairs) if found},
        {word.stem for word in words} - {""},
        outline,
    )


def topics_of(text: str) -> set[str]:
    """The stems of the words that are not function words."""
    return {_word(token).stem for token in _TOKEN.findall(text)} - {""}


@cache
def words_of(*classes: str) -> frozenset[str]:
    """The single words of the classes, in all their forms."""
    return frozenset(word for word, (name, _) in _classes().items() if name in classes and " " not in word)


def clause_features(clause: str, sentence: str) -> set[str]:
    """The features of a version: its own clause, and the word classes of the whole sentence."""
    return read_wording(clause).features | {f"sentence={name}" for name in read_wording(sentence).classes}
