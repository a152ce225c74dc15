"""Scores answers against labelled pastes."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import msgspec

from knowledge.formats.file import File
from knowledge.model.answer import Answer, Verdict
from knowledge.model.errors import KnownbugError


class Case(msgspec.Struct, frozen=True):
    text: str
    expect: tuple[str, ...]  # any of these ids is right; none means that nothing should be claimed
    id: str = ""
    kind: str = ""  # "chatter" for plain talk
    origin: str = ""  # "real" if somebody really pasted it


@dataclass(frozen=True, slots=True)
class Outcome:
    is_known: bool
    verdict: Verdict
    leader: str
    confidence: float
    rank: int | None  # of the first right result, from 1

    @property
    def answered(self) -> bool:
        return self.verdict == Verdict.MATCH and self.rank == 1

    @property
    def wrong(self) -> bool:
        return self.verdict == Verdict.MATCH and self.rank != 1


class Figures(msgspec.Struct, frozen=True):
    """The scores of a run. The three shares are of the known pastes, and None without any."""

    messages: int
    known: int
    first: float | None
    top3: float | None
    answered: float | None
    wrong: int


def read_cases(path: Path) -> list[Case]:
    with path.open("rb") as raw:
        text = File(str(path), PurePosixPath(path.name), io.BufferedReader(raw), named=True).read_text()
    cases = []
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            try:
                case = msgspec.json.decode(line, type=Case)
            except (msgspec.DecodeError, RecursionError) as fault:
                raise KnownbugError(f"{path}, line {number}: {fault}") from fault
            cases.append(msgspec.structs.replace(case, id=case.id or f"line {number}"))
    if not cases:
        raise KnownbugError(f"{path} holds no cases.")
    return cases


def judge(case: Case, answer: Answer) -> Outcome:
    expected = {name.casefold() for name in case.expect}
    ranks = (
        rank
        for rank, result in enumerate(answer.results, start=1)
        if expected.intersection(name.casefold() for name in (result.bug.id, *result.bug.aliases))
    )
    leader, confidence = next(((result.bug.id, result.confidence) for result in answer.results), ("", 0.0))
    return Outcome(bool(expected), answer.verdict, leader, confidence, next(ranks, None))


def summarise(outcomes: Sequence[Outcome]) -> Figures:
    known = [outcome for outcome in outcomes if outcome.is_known]

    def share(count: int) -> float | None:
        return round(count / len(known), 3) if known else None

    return Figures(
        messages=len(outcomes),
        known=len(known),
        first=share(sum(outcome.rank == 1 for outcome in known)),
        top3=share(sum(outcome.rank in (1, 2, 3) for outcome in known)),
        answered=share(sum(outcome.answered for outcome in known)),
        wrong=sum(outcome.wrong for outcome in outcomes),
    )
