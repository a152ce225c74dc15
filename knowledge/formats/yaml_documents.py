"""Reads YAML with every scalar as text, so that `4.10` stays 4.10 and `no` stays a word."""

import re
from collections.abc import Iterator

import yaml

from knowledge.model.errors import KnownbugError

MAX_DEPTH = 20

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_NULLS = ("", "~", "null", "Null", "NULL")
_SLIPS = (
    (re.compile(r" *+\t"), "indent with spaces, not tabs"),
    (re.compile("```"), "take out the ``` lines around it"),
    (re.compile(r" *+(?:- )?\w++: [^'\"].*?: "), "put quotes around a text that holds `: `"),
)

Value = str | list["Value"] | dict[str, "Value"]


def yaml_documents(text: str) -> list[Value]:
    """The documents, less empty values. Aliases, repeated keys and deep nesting are refused."""
    events: Iterator[yaml.Event] = yaml.parse(text.replace("\xa0", " "), _LOADER)  # as copied from a page
    try:
        starts = (event for event in events if isinstance(event, yaml.NodeEvent))
        return [value for event in starts if (value := _value(event, events, depth=0))]
    except yaml.MarkedYAMLError as error:
        raise KnownbugError(f"not valid YAML{_fault(error, text)}") from error
    except yaml.YAMLError as error:
        raise KnownbugError(f"not valid YAML: {str(error).splitlines()[0]}") from error


def _fault(error: yaml.MarkedYAMLError, text: str) -> str:
    """Where the error is and what it is. For the commonest mistakes, it says what to change."""
    if not error.problem_mark:
        return f": {error.problem}"
    number = error.problem_mark.line
    line = "".join(text.split("\n")[number : number + 1])
    hint = next((hint for slip, hint in _SLIPS if slip.match(line)), error.problem)
    return f" at line {number + 1}: {hint}"


def _value(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Value:
    if isinstance(event, yaml.AliasEvent):
        raise _refusal(event, f"YAML aliases (*{event.anchor}) are refused: write the value out, or quote it")
    if isinstance(event, yaml.ScalarEvent):
        return "" if not event.style and event.value in _NULLS else str(event.value)
    if depth >= MAX_DEPTH:
        raise _refusal(event, f"the YAML is nested too deep: the limit is {MAX_DEPTH} levels")
    if isinstance(event, yaml.SequenceStartEvent):
        return [value for member in _members(events) if (value := _value(member, events, depth + 1))]
    mapping: dict[str, Value] = {}
    for member in _members(events):
        key = str(_value(member, events, depth + 1))
        if key in mapping:
            raise _refusal(member, f"the key `{key}` is given twice")
        mapping[key] = _value(next(events), events, depth + 1)
    return {key: value for key, value in mapping.items() if value}


def _members(events: Iterator[yaml.Event]) -> Iterator[yaml.Event]:
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        yield event


def _refusal(event: yaml.Event, reason: str) -> KnownbugError:
    return KnownbugError(f"line {event.start_mark.line + 1}: {reason}" if event.start_mark else reason)
