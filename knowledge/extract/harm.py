"""Reads what a bug does to a cluster, which parts of it the bug is in, and which uses it is limited to."""

from collections import defaultdict
from functools import cache

from msgspec.structs import replace

from knowledge.extract.cues import lower
from knowledge.logs import topics
from knowledge.model.facts import Facts, Harm
from knowledge.text import wordlists
from knowledge.text.cues import Cues

INSTALLATION = "installation"
UPDATES = "updates"

_LONGEST = 1500  # characters; what follows is a procedure or a log
_RUNNING = "running"


def with_harm(facts: Facts, fault: str, outcome: str = "") -> Facts:
    """The facts with their harms, areas and scopes.

    `fault` tells what went wrong. `outcome` tells of the fix, which often names the harm that it prevents.
    """
    subject = f"{facts.component}\n{fault}"
    harms = harms_in(f"{fault}\n{outcome}")
    areas = set(areas_in(subject))
    # Updating is how a cluster meets a regression, and a workaround for updating shows that it is met so.
    is_new = bool(facts.listed or facts.introduced)
    if (
        is_new
        or Harm.STUCK_UPDATE in harms
        or any(UPDATES in areas_in(step.text) for step in facts.steps[:1])
    ):
        areas.add(UPDATES)
    return replace(
        facts,
        harms=harms,
        areas=tuple(sorted(areas)),
        scopes=scopes_in(f"{subject}\n{facts.condition}"),
        on_arrival=facts.on_arrival or "is updating" in facts.condition,
    )


def harms_in(text: str) -> tuple[Harm, ...]:
    """The harms that a text tells of, worst first."""
    found = _labels("harms", text)
    return tuple(harm for harm in Harm if harm in found) if found else ()


def areas_in(text: str) -> tuple[str, ...]:
    """The parts of a cluster that a text names: "HAProxy" gives "ingress" and "networking"."""
    return tuple(sorted(_labels("areas", text)))


def scopes_in(text: str) -> tuple[str, ...]:
    """The special uses and kinds of cluster that a text names, such as "installation" and "telco"."""
    found = _labels("scopes", text.replace("installer-provisioned", "provisioned"))
    if _RUNNING in found:
        found -= {_RUNNING, INSTALLATION}
    return tuple(sorted(found.union(topics.scopes(text[:_LONGEST]))))


def _labels(name: str, text: str) -> set[str]:
    cues, labels = _table(name)
    return {label for cue in cues.found_in(lower(text[:_LONGEST])) for label in labels[cue]}


@cache
def _table(name: str) -> tuple[Cues, dict[str, list[str]]]:
    """A file of `label, label = cue` lines: its cues, and the labels of each."""
    labels: dict[str, list[str]] = defaultdict(list)
    for line in wordlists.entries(f"extract/harm/{name}"):
        names, _, cue = line.partition(" = ")
        labels[rf"(?m)\b(?:{cue})\b"] += names.split(", ")
    return Cues((), labels), labels
