from dataclasses import dataclass

from sqlite_utils import Database

from knowledge.answer import Answer, Result, Verdict
from knowledge.logs import topics, words
from knowledge.match.compare import Comparer
from knowledge.match.question import read_question
from knowledge.match.rarity import Rarity
from knowledge.match.shortlist import shortlist
from knowledge.store.bugs import Bugs
from knowledge.store.index import SearchIndex
from knowledge.versions.version import Version


class Matcher:
    def __init__(self, db: Database, bugs: Bugs) -> None:
        self._index = SearchIndex(db)
        self._bugs = bugs

    def match(self, text: str, version: Version | None, limit: int, explain: bool = False) -> Answer:
        rarity = Rarity(self._index)
        question = read_question(text, self._index, rarity)
        comparer = Comparer(question, rarity)
        profiles = self._index.profiles(shortlist(question, self._index, rarity))
        found = sorted((comparer.glance(*pair) for pair in profiles.items()), key=lambda one: -one.relevance)[
            :20
        ]
        for one in found:
            comparer.examine(one)
        top = max((one.relevance for one in found), default=1)
        found.sort(key=lambda one: -(one.confidence + one.relevance / top))
        families = self._bugs.families_of([one.report for one in found])
        best = {}
        for one in found:
            best.setdefault(families[one.report], one)
        results = tuple(
            Result(
                self._bugs.get(family),
                round(one.confidence, 2),
                one.best_support.lines if one.best_support else (),
            )
            for family, one in list(best.items())[:limit]
        )
        verdict = (
            Verdict.NONE
            if not results
            else Verdict.MATCH
            if results[0].confidence >= 0.7
            else Verdict.RELATED
        )
        return Answer(
            verdict,
            results=results,
            candidates=tuple(r.bug.id for r in results),
            signature=question.signature,
            symptom=question.symptom,
        )

    def search(self, keywords: str) -> list[int]:
        terms = words.terms(keywords)
        return (
            list(dict.fromkeys(self._bugs.families_of(self._index.holding(*terms)).values())) if terms else []
        )
