"""Finds the components, platforms and kinds of cluster that a text names, under any spelling."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import compress, count

from knowledge.text import wordlists
from knowledge.text.splitting import Splitter

_split = Splitter("[a-z0-9]")
_LARGE_NUMBER = re.compile(r"(?<![\w./:-])(?:[5-9]\d|[1-9]\d{2,4})(?: or more|\+)?(?= [a-z])")

Spellings = dict[str, list[tuple[list[str], str]]]  # first word -> (all the words, topic), longest first


def components(text: str) -> list[str]:
    """The OpenShift components named, in order, once each: "KCM" gives "kube-controller-manager"."""
    return _named(text, _spellings("logs/components"))


def platforms(text: str) -> list[str]:
    """The infrastructure platforms named, in order, once each: "RHOSP" gives "OpenStack"."""
    return _named(text, _spellings("logs/platforms"))


def scopes(text: str) -> list[str]:
    """The special kinds of cluster named, in order, once each: "SNO" gives "single-node clusters"."""
    return _named(_LARGE_NUMBER.sub("many", text), _spellings("logs/scopes"))


def differ(ours: Collection[str], theirs: Collection[str]) -> bool:
    """Whether both sides name topics, and none in common."""
    return bool(ours and theirs) and set(ours).isdisjoint(theirs)


def spellings_of(topic: str) -> tuple[str, ...]:
    """Every way to write a component or platform, its own name first."""
    return (topic, *all_topics()[topic])


@cache
def all_topics() -> dict[str, tuple[str, ...]]:
    """Every component and platform, with its other spellings."""
    return wordlists.table("logs/components") | wordlists.table("logs/platforms")


def _named(text: str, spellings: Spellings) -> list[str]:
    words = _words(text)
    found: dict[str, None] = {}
    free = 0  # "windows machine config operator" does not also name the machine config operator
    for at in compress(count(), map(spellings.__contains__, words)):
        if at >= free:
            for spelling, topic in spellings[words[at]]:
                if words[at : at + len(spelling)] == spelling:
                    found[topic], free = None, at + len(spelling)
                    break
    return list(found)


@lru_cache(maxsize=4)  # a text is asked for its components, then for its platforms
def _words(text: str) -> list[str]:
    return _split(text.lower())


@cache
def _spellings(name: str) -> Spellings:
    every = [
        (_split(spelling.lower()), topic)
        for topic, others in wordlists.table(name).items()
        for spelling in (topic, *others)
    ]
    by_first_word: Spellings = {}
    for words, topic in sorted(every, key=lambda pair: -len(pair[0])):
        by_first_word.setdefault(words[0], []).append((words, topic))
    return by_first_word
