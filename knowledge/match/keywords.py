"""Finds the reports that hold all of a few keywords, under any spelling."""

from knowledge.logs import topics, words
from knowledge.match.index import SearchIndex
from knowledge.match.rarity import Rarity
from knowledge.match.tags import topic_terms

_MOST_RANKED = 2000  # the newest; the rest follow in that order


def search(keywords: str, index: SearchIndex) -> list[int]:
    """Report ids, those whose title or component has the keywords first."""
    rarity = Rarity(index)
    tokens = [token for token in words.tokens(keywords) if not words.is_filler(token)]
    named = [*topics.platforms(keywords), *topics.components(keywords)]
    implied = words.terms(" ".join(spelling for topic in named for spelling in topics.spellings_of(topic)))

    required = topic_terms(named)
    for token in tokens:
        if token not in implied:
            required |= {token} if rarity.reports(token) else words.terms(token)
    found = index.holding(*sorted(required))[::-1] if required else []

    wanted = {*tokens, *words.terms(" ".join(named))}
    profiles = index.profiles(found[:_MOST_RANKED])
    in_subject = {report: len(wanted.intersection(one.subject.split())) for report, one in profiles.items()}
    return sorted(found, key=lambda report: -in_subject.get(report, 0))
