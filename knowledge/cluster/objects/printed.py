"""What the outputs of `oc` have in common: the command before them, ages, and events."""

import re
from typing import NamedTuple

from knowledge.cluster.objects.kinds import kind_called
from knowledge.cluster.objects.resource import Fields, Form, Resource

Body = dict[str, object]

AGE = r"(?:(?:\d{1,5}[ydhms]){1,3}|<unknown>|<invalid>)"
STATUSES = ("True", "False", "Unknown")
# When an event occurred, as in "2m (x70 over 5h43m)".
SEEN = rf"(?P<last>{AGE})(?:\s\(x(?P<count>\d{{1,9}})\sover\s(?P<first>{AGE})\))?"

_MINUTES = {"y": 525_600, "d": 1440, "h": 60, "m": 1, "s": 1 / 60}
_COMMAND = re.compile(
    r"(?:^|[\s$#>%`])(?:oc|kubectl|omc|omg|k)\s(?:.{0,200}?\s)?(?P<verb>get|describe)\s(?P<rest>[^|`]*)"
)
_NAMESPACE = re.compile(r"\s(?:-n|--namespace)[ =]?([a-z0-9-]+)")
_OPTION = re.compile(r"(?<!\S)(?:(?:-[nolL]|--namespace|--output|--selector|--sort-by|--context)\s+\S+|-\S+)")


class Command(NamedTuple):
    """The `oc get` or `oc describe` that some output follows. All is empty if it was not pasted."""

    verb: str = ""
    kind: str = ""
    name: str = ""
    namespace: str = ""


def read_command(line: str) -> Command | None:
    found = _COMMAND.search(line, 0, 500) if " get " in line or " describe " in line else None
    if not found:
        return None
    words = [*_OPTION.sub("", found["rest"]).replace("/", " ").split(), "", ""]
    is_one_kind = words[0] != "all" and "," not in words[0]
    namespace = _NAMESPACE.search(line)
    return Command(
        found["verb"],
        kind_called(words[0]) if is_one_kind else "",
        words[1],
        namespace[1] if namespace else "",
    )


def minutes(age: str | None) -> float | None:
    """Returns an age such as `2d4h` in minutes, or None if it is no age."""
    if not age or age.startswith("<") or not re.fullmatch(AGE, age):
        return None
    return sum(int(number) * _MINUTES[unit] for number, unit in re.findall(r"(\d+)(\w)", age))


def printed_event(
    found: re.Match[str], kind: str, name: str, namespace: str, file: str, line: int
) -> Resource:
    """Returns the event in a line that matched `SEEN` and the groups `type`, `reason` and `message`."""
    body = {
        "metadata": {"namespace": namespace},
        "involvedObject": {"kind": kind, "name": name},
        **{key: found[key] for key in ("type", "reason", "message", "count")},
    }
    age, idle = minutes(found["first"] or found["last"]), minutes(found["last"])
    return Resource("Event", Fields(body), file, line, found[0], Form.ROW, age, idle)


def version_status(version: str | None, summary: str, conditions: list[Body]) -> Body:
    """Returns a ClusterVersion's status from the sentence in which `oc` sums it up.

    `version` is None during the installation, and "" if it is not told.
    """
    history = [{"version": version, "state": "Completed"}] if version is not None else []
    if target := re.search(r"(?:Working towards|Unable to apply) (\S+?):? ", f"{summary} "):
        history.insert(0, {"version": target[1], "state": "Partial"})
        conditions = [{"type": "Progressing", "status": "True", "message": summary}, *conditions]
    if re.search("Unable to apply|Error while reconciling", summary):
        conditions = [*conditions, {"type": "Failing", "status": "True", "message": summary}]
    return {"history": history, "conditions": conditions}


def blank(lines: list[str], start: int, end: int) -> None:
    """Empties lines that have been read, so that no other reader takes them. A fence stays."""
    lines[start:end] = ["```" * line.count("```") for line in lines[start:end]]
