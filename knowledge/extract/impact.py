"""Reads who is hit by a bug, and how."""

import re

from knowledge.extract.cues import cues, has
from knowledge.extract.segments import Heading, Post, Segment, quote
from knowledge.logs import topics
from knowledge.model.facts import Quote

_REST = r"(?:[^.;(]|\.(?=\w))"  # of the sentence
_CLUSTERS = re.compile(
    rf"""(?: \b(?!(?:all|any|only|on|in|for|the|of|with|affects?|impacts?|to|those|and|are)\b)
             [\w-]++[ ] ){{0,3}}
    clusters
    (?: [ ](?:with|without|on|in|that|which|where|whose|using|running|behind|first|\w+ed|\w+ly)
        [ ]{_REST}{{3,140}}+ )?""",
    re.VERBOSE | re.IGNORECASE,
)
_ONLY_VERSIONS = re.compile(r"(?:upgrad|updat)\w+ (?:from|to|into)|(?:on|running) 4\.\S+$|^[\d.z ]*clusters$")
_CLAUSE = re.compile(rf" (?:when|if) ((?:the|an?|you|there) (?:(?!, ){_REST}){{8,140}}+)(?=[.,;(]|$)")
_PLACE = re.compile(r" (?:on |in )?([\w -]{2,30}?)(?:[.,;]|$)")
_MOST_SENTENCES = 3


def find_impact(posts: list[Post]) -> Quote | None:
    """The last answer to "What is the impact?"."""
    for post in reversed(posts):
        if answer := [sentence for sentence in post.sentences if sentence.section is Heading.IMPACT]:
            return Quote(quote(answer[:_MOST_SENTENCES]), post.source)
    return None


def find_condition(posts: list[Post]) -> str:
    """Words that complete "4.3.5 is affected if ...". The last wins, as threads narrow things down."""
    sentences = (sentence for post in reversed(posts) for sentence in reversed(post.sentences))
    return next(filter(None, map(_condition, sentences)), "")


def _condition(sentence: Segment) -> str:
    limit = cues("impact/limits").search(sentence.lowered)
    if not (limit or sentence.section is Heading.AUDIENCE) or sentence.section is Heading.BOILERPLATE:
        return ""
    if sentence.is_question or has("impact/doubts", sentence.lowered):
        return ""
    if not limit:
        return _kind_of_cluster(sentence.text)
    rest = sentence.text[limit.end() :]
    clause = _CLAUSE.match(rest)
    return clause[1].strip() if clause else _kind_of_cluster(rest) or _platform(rest)


def _kind_of_cluster(text: str) -> str:
    found = _CLUSTERS.search(text)
    phrase = found[0].strip(" ,").replace("Clusters", "clusters") if found else ""
    return f"yours is one of the {phrase}" if phrase and not _ONLY_VERSIONS.search(phrase) else ""


def _platform(text: str) -> str:
    place = _PLACE.match(text)
    platforms = topics.platforms(place[1]) if place else []
    return f"the cluster is on {' or '.join(platforms)}" if platforms else ""
