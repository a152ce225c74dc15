"""The pipeline, in order: read the paste, shortlist, compare, decide, explain."""

from knowledge.match import keywords
from knowledge.match.compare import Comparer
from knowledge.match.decide import WORTH_A_LOOK, Candidate, decide
from knowledge.match.evidence import CLAIM, Comparison
from knowledge.match.explain import explain as explain_verdict
from knowledge.match.index import SearchIndex
from knowledge.match.kinds import is_risk
from knowledge.match.query import Query, read_query
from knowledge.match.rarity import Rarity
from knowledge.match.shortlist import shortlist
from knowledge.model.answer import Answer, Result, Status, Verdict
from knowledge.model.records import Kind
from knowledge.store import Store
from knowledge.store.corrections import Corrections
from knowledge.versions.status import Timeline
from knowledge.versions.version import Version

_RERANKED = 12  # of the shortlist, the reports that are compared line by line
_SHORT_OF_A_CLAIM = CLAIM - 0.01
_CONTENDERS = 10  # bugs that the decision looks at, however few are asked for


class Matcher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._index = SearchIndex(store.db)
        self._corrections = Corrections(store.db)

    def match(
        self,
        text: str,
        version: Version | None,
        limit: int,
        explain: bool = False,
        *,
        platform: str = "",
        guides: bool = True,
    ) -> Answer:
        """The bugs that a paste may be. `version` is one that the asker stated, never an assumed one."""
        rarity = Rarity(self._index)
        query = read_query(text, self._index, rarity)
        candidates = self._candidates(self._compare(query, rarity), max(limit, _CONTENDERS))
        candidates = [one for one in candidates if guides or one.bug.kind != Kind.GUIDE]
        rejected = self._corrections.rejected(query.signature)
        for candidate in candidates:
            if rejected.intersection(candidate.bug.keys):
                candidate.comparison.overrule(0, "someone marked it as the wrong bug for this error")
            elif version:
                self._weigh_version(candidate, version)
        best = max((candidate.comparison.relevance for candidate in candidates), default=0)
        candidates.sort(key=lambda candidate: -candidate.comparison.rank(best))

        verdict = decide(candidates[:_CONTENDERS])
        shown = [
            one for one in candidates if verdict != Verdict.NONE and one.comparison.confidence >= WORTH_A_LOOK
        ]
        return Answer(
            verdict,
            results=tuple(_result(candidate, verdict) for candidate in shown[:limit]),
            signature=query.signature,
            error_lines=tuple(line.shown for line in query.statements),
            symptom=query.symptom,
            candidates=tuple(candidate.bug.id for candidate in candidates[:limit]),
            explanation=explain_verdict(query, candidates, verdict) if explain else (),
        )

    def search(self, text: str) -> list[int]:
        """The families that hold all the keywords, best first."""
        reports = keywords.search(text, self._index)
        families = self._store.bugs.families_of(reports)
        return list(dict.fromkeys(families[report] for report in reports if report in families))

    def _compare(self, query: Query, rarity: Rarity) -> list[Comparison]:
        comparer = Comparer(query, rarity)
        profiles = self._index.profiles(shortlist(query, self._index, rarity))
        comparisons = [comparer.prescore(report, profile) for report, profile in profiles.items()]
        comparisons.sort(key=lambda one: (not comparer.is_pointed_at(one.profile), -one.relevance))
        for comparison in comparisons[:_RERANKED]:
            comparer.rerank(comparison)
        best = max((comparison.relevance for comparison in comparisons), default=0)
        return sorted(comparisons, key=lambda comparison: -comparison.rank(best))

    def _candidates(self, comparisons: list[Comparison], count: int) -> list[Candidate]:
        """The first few families, each with the best of its reports."""
        families = self._store.bugs.families_of(comparison.report for comparison in comparisons)
        best: dict[int, Comparison] = {}
        for comparison in comparisons:
            if comparison.report in families and len(best) < count:
                best.setdefault(families[comparison.report], comparison)
        return [Candidate(self._store.bugs.get(family), comparison) for family, comparison in best.items()]

    def _weigh_version(self, candidate: Candidate, version: Version) -> None:
        """A version raises or lowers a candidate, but never hides it."""
        bug, comparison = candidate.bug, candidate.comparison
        status = Timeline(bug.facts, self._store.catalogue).status(version)
        if status == Status.AFFECTED:
            comparison.reinforce(f"{version} is affected")
        elif status == Status.FIXED:
            comparison.overrule(_SHORT_OF_A_CLAIM, f"{version} has the fix")
        elif status == Status.NOT_AFFECTED and not is_risk(bug.kind):  # a risk may lie ahead
            comparison.overrule(_SHORT_OF_A_CLAIM, f"{version} is not affected")


def _result(candidate: Candidate, verdict: Verdict) -> Result:
    support = candidate.comparison.best_support
    confidence = round(candidate.comparison.confidence, 2)
    suggested = verdict == Verdict.RELATED and confidence >= CLAIM / 2
    return Result(candidate.bug, confidence, support.lines if support else (), suggested=suggested)
