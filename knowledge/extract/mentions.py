"""Gives each OpenShift version in a sentence the clause that says something about it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from knowledge.extract.cues import alternatives
from knowledge.versions.spelling import Named, mentioned_versions
from knowledge.versions.version import Version

_NUMBER = re.compile(r"[345]\.\d")
_FILLERS = re.compile(rf"(?<!\w)(?:{alternatives('versions/fillers')}[ -]?){{1,5}}(?=<[vo]>)")
_ARROW = re.compile(r" ?(?:-{1,2}>|=>|→) ?")
_ERRATUM_BEFORE = re.compile(r"(?<!\S)\S{0,60}rh[sbe]a-\d{4}:\d++,? (?:\(|for |in |which is )")
_LIST_GAP = re.compile(r"(?: \([^()]{1,80}\))?(?:,|,? (?:and|or|&)(?: on| in)?) (?:ocp |openshift )?")
_CLAUSE_BREAK = re.compile(
    r"""; | (?<=<[vo]>)[ ](?=\([^()]{0,80}<[vo]>)  # a remark on another version
      | ,[ ](?=the[ ](?:one|other)\b)
      | ,?[ ](?:but|however|whereas|while|although|though|yet)\b
      | (?:,[ ]and|,[ ]so|,|[ ]and)[ ](?=(?:i|we|it|they|you|<[vo]>[ ](?:is|was|works?|do\w*|has))\b)""",
    re.VERBOSE,
)
_MOST_LISTS = 12


class VersionClause(NamedTuple):
    """Versions that are listed together. In `text` they are `<v>`, and any others `<o>`."""

    versions: list[Version]
    text: str


def versions_in(lowered: str) -> list[Version]:
    return [found.version for found in mentioned_versions(lowered)]


def version_clauses(lowered: str) -> Iterator[VersionClause]:
    if not _NUMBER.search(lowered):
        return
    text = _ERRATUM_BEFORE.sub("", _ARROW.sub(" -> ", lowered.replace("`", "")))
    lists = _lists(text)[:_MOST_LISTS]
    for listed in lists:
        masked = text
        for other in reversed(lists):
            masked = (
                masked[: other[0].start] + ("<v>" if other is listed else "<o>") + masked[other[-1].end :]
            )
        clause = next(clause for clause in _CLAUSE_BREAK.split(_FILLERS.sub("", masked)) if "<v>" in clause)
        yield VersionClause([found.version for found in listed], clause.strip())


def _lists(text: str) -> list[list[Named]]:
    lists: list[list[Named]] = []
    for found in mentioned_versions(text):
        goes_on = lists and _LIST_GAP.fullmatch(text, lists[-1][-1].end, found.start)
        if goes_on and not _starts_clause(text, lists[-1][0], found):
            lists[-1].append(found)
        else:
            lists.append([found])
    return lists


def _starts_clause(text: str, first: Named, found: Named) -> bool:
    """Whether a version begins a new clause, as 4.8.5 does in "fails on 4.9.2 and 4.8.5 is fine"."""
    is_object = text.endswith((" on ", " in ", " with "), 0, first.start)
    return is_object and text.startswith((" is ", " was ", " work"), found.end)
