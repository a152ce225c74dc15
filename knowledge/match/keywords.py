"""Keyword search: finds the reports that hold all of a few words."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.logs import topics, words
from knowledge.match.common import common_terms
from knowledge.match.index import SearchIndex
from knowledge.match.rarity import Rarity
from knowledge.match.tags import topic_terms

_MOST_RANKED = 2000  # the newest; the rest follow in that order
_SHORTEST_TYPO = 5  # shorter words are one edit away from too many others


def search(keywords: str, index: SearchIndex) -> list[int]:
    """Returns report ids, first those whose title or component has the keywords."""
    rarity = Rarity(index)
    keywords = " ".join(_corrected(word, rarity) for word in keywords.split())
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


def _corrected(word: str, rarity: Rarity) -> str:
    """Returns the word, or a common one an edit away if no report has it. Every keyword must be found."""
    term = words.stem(word.lower())
    is_unknown = len(term) >= _SHORTEST_TYPO and term.isalpha() and not rarity.is_known(term)
    if not is_unknown or words.is_filler(term) or topics.platforms(word) or topics.components(word):
        return word
    similar = [common for common in common_terms() if common[0] == term[0]]
    nearest = process.extractOne(term, similar, scorer=OSA.distance, score_cutoff=1)
    return nearest[0] if nearest else word
