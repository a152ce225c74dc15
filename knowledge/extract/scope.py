"""Whom a report concerns: its product, component and platform, and the condition that it depends on."""

import re

from knowledge.extract.cues import cues, has, lower
from knowledge.extract.mentions import versions_in
from knowledge.extract.pieces import Post, Section, quote
from knowledge.facts import Quote
from knowledge.logs import topics
from knowledge.records import Report

_CLUSTERS = re.compile(
    r"""(?:\b(?!(?:all|any|only|on|in|for|the|of|words|with|affects?|impacts?|to|those|and|are)\ )[\w-]++\ ){0,3}clusters
    (?:\ (?:with|without|on|that|which|where|whose|using|running|behind|in|\w+ed|(?:originally|first|initially)\ \w+)\ (?:[^.;(]|\.(?=\w)){3,140}+)?""",
    re.VERBOSE | re.IGNORECASE,
)
_CLAUSE = re.compile(r" (?:when|if) ((?:the|an?|you|there) (?:[^.,;(]|\.(?=\w)){8,140}+)(?=[.,;(]|$)")
_PLACE = re.compile(r" (?:on |in )?([\w -]{2,30}?)(?:[.,;]|$)")


def is_openshift(report: Report) -> bool:
    product = lower(report.product)
    if report.id.startswith("OCPBUGS-"):
        return True
    if product:
        return bool(re.search(r"openshift|\bokd\b|\bocp", product)) and not has("versions/layered", product)
    text = lower(
        "\n".join((report.title, report.description, *(comment.text for comment in report.comments)))
    )
    return has("versions/openshift", text) or (has("versions/kubernetes", text) and bool(versions_in(text)))


def find_platforms(report: Report, posts: list[Post], condition: str) -> tuple[str, ...]:
    """Where a fix was verified says nothing, and a description that names several platforms is tied to none."""
    described = [piece for piece in posts[0].sentences if piece.section is not Section.BOILERPLATE]
    field = " ".join(piece.text for piece in described if piece.section is Section.PLATFORM)
    if named := topics.platforms(f"{report.title}\n{condition}\n{field}"):
        return tuple(named)
    named = [] if field else topics.platforms(" ".join(piece.text for piece in described))
    return tuple(named) if len(named) == 1 else ()


def find_condition(posts: list[Post]) -> str:
    """Words that complete "4.3.5 is affected if ...". The last statement wins, as threads narrow things down."""
    condition = ""
    for post in posts:
        for sentence in post.sentences:
            if sentence.is_question or sentence.section is Section.BOILERPLATE:
                continue
            limit = cues("conditions").search(sentence.lowered)
            if (limit or sentence.section is Section.AUDIENCE) and not has(
                "conditions-doubted", sentence.lowered
            ):
                condition = _condition(sentence.text[limit.end() if limit else 0 :], bool(limit)) or condition
    return condition


def _condition(text: str, is_limit: bool) -> str:
    if is_limit and (clause := _CLAUSE.match(text)):
        return clause[1].strip()
    if (clusters := _CLUSTERS.search(text)) and clusters[0].lower() != "clusters":
        phrase = clusters[0].strip(" ,")
        if not re.search(
            r"(?:upgrad|updat)\w+ (?:from|to|into)|(?:on|running) 4\.\S+$|^[\d.z ]*clusters$", phrase
        ):
            return f"yours is one of the {phrase.replace('Clusters', 'clusters')}"
    place = _PLACE.match(text) if is_limit else None
    platforms = topics.platforms(place[1]) if place else []
    return f"the cluster is on {' or '.join(platforms)}" if platforms else ""


def find_impact(posts: list[Post]) -> Quote | None:
    """The answer to "What is the impact?"."""
    for post in reversed(posts):
        if answer := [sentence for sentence in post.sentences if sentence.section is Section.IMPACT]:
            return Quote(quote(answer[:3]).removeprefix("- ").removeprefix("* "), post.source)
    return None


def find_dismissal(report: Report, posts: list[Post]) -> str:
    """The resolution if it is "not a bug". A thread saved without its header says so in its last word on it."""
    if report.resolution or report.status:
        resolution = report.resolution or report.status.removeprefix("CLOSED ")
        return resolution if cues("dismissed").fullmatch(lower(resolution)) else ""
    dismissal = ""
    for sentence in (sentence for post in posts for sentence in post.sentences):
        text = sentence.lowered
        if has("fixes/reopened", text) or has("fixes/closing", text):
            dismissal = ""
        elif has("dismissals", text) and not sentence.is_question:
            dismissal = "NOTABUG"
    return dismissal
