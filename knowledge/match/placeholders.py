"""Puts a paste's names into a guide's or a runbook's commands, so that they can be copied and run."""

import re
from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from knowledge.model.bug import Bug
from knowledge.model.facts import Step

# A command that only reads. One that changes something keeps its placeholders, so that it is not run unread.
_READING = re.compile(
    r"\b(?:oc|kubectl)(?: -n \S+)? (?:get|describe|logs|events|adm (?:top|node-logs)) [^`\n|;&]*"
)
_PLACEHOLDER = re.compile(
    r"<(namespace|pod|node|pvc|machine|pool|service)(?:[_-]name)?>"
    r"|(?:(?<=\bpod )|(?<=\bpvc )|(?<=\bnode ))<name>"
)
_NAMESPACE = re.compile(r"(?:-n|--namespace)[ =](\S+)")


def with_names(bug: Bug, names: Mapping[str, str]) -> Bug:
    """Returns the bug with the names, by kind of object, in its read-only commands."""

    def filled(steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(
            step
            if step.hazards
            else structs.replace(step, text=_READING.sub(lambda one: _fill(one[0], names), step.text))
            for step in steps
        )

    facts = bug.facts
    return replace(bug, facts=structs.replace(facts, checks=filled(facts.checks), steps=filled(facts.steps)))


def _fill(command: str, names: Mapping[str, str]) -> str:
    """Fills in a command. One for another namespace is about some other pod or claim than the pasted one."""
    namespace = _NAMESPACE.search(command)
    is_elsewhere = namespace and namespace[1] not in ("<namespace>", names.get("namespace"))

    def name_for(found: re.Match[str]) -> str:
        kind = found[1] or command[: found.start()].split()[-1]
        return found[0] if is_elsewhere and kind != "node" else names.get(kind, found[0])

    return _PLACEHOLDER.sub(name_for, command)
