"""Reads the tables that `oc get` prints as the resources that they stand for."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from knowledge.cluster.objects.resource import Fields, Resource

Row = dict[str, str]
Body = dict[str, object]

_HEADER = re.compile(r"^[ \t`>]*((?:NAMESPACE[ \t]+)?NAME[ \t]+[A-Z][A-Z \t-]*)$")

_NAME = re.compile(r"(?:[a-z.]+/)?([a-z0-9][a-z0-9.-]*)")
_STATUSES = ("True", "False", "Unknown")
_AGO = re.compile(r" \(\w+ ago\)")  # after a pod's restarts


def table_resources(lines: list[str], file: str) -> Iterator[Resource]:
    """A resource for each row of a table of operators, versions, pools, nodes or pods."""
    header = ""
    for number, line in enumerate(lines, 1):
        if found := _HEADER.match(line):
            header = found[1]
        elif header and (resource := _resource(_cells(header, line.strip(" \t`>")), file, number, line)):
            yield resource


def _cells(header: str, line: str) -> Row:
    """Splits a row by position if its columns line up, and else at its spaces, which chat squeezes."""
    names = header.split()
    starts = [column.start() for column in re.finditer(r"\S+", header)]
    if "  " in header and all(line[start - 1 : start] in (" ", "") for start in starts[1:]):
        cells = [line[start:end].strip() for start, end in pairwise([*starts, len(line)])]
    else:
        cells = _AGO.sub("", line).split(None, len(names) - 1)
        if names[:2] == ["NAME", "VERSION"] and cells[1:2] and cells[1] in _STATUSES:
            cells = [cells[0], "", *line.split(None, len(names) - 2)[1:]]
    return dict(zip(names, cells, strict=False))


def _resource(row: Row, file: str, number: int, line: str) -> Resource | None:
    name = _NAME.fullmatch(row.get("NAME", ""))
    for kind, columns, read in _TABLES:
        if name and all(re.fullmatch(shape, row.get(column, "")) for column, shape in columns.items()):
            metadata = {"name": name[1], "namespace": row.get("NAMESPACE")}
            return Resource(kind, Fields({"metadata": metadata, **read(row)}), file, number, line)
    return None


def _conditions(row: Row, message: str = "") -> list[Row]:
    return [
        {"type": column.title(), "status": status, "message": message}
        for column, status in row.items()
        if status in _STATUSES
    ]


def _operator(row: Row) -> Body:
    versions = [{"name": "operator", "version": row.get("VERSION")}]
    return {"status": {"conditions": _conditions(row, row.get("MESSAGE", "")), "versions": versions}}


def _cluster_version(row: Row) -> Body:
    message = row.get("STATUS", "")
    history = [{"version": row["VERSION"], "state": "Completed"}] if row.get("VERSION") else []
    if target := re.match(r"(?:Working towards|Unable to apply) (\S+?):? ", f"{message} "):
        history.insert(0, {"version": target[1], "state": "Partial"})
    failing = str(message.startswith(("Unable to apply", "Error while reconciling")))
    conditions = [*_conditions(row), {"type": "Failing", "status": failing, "message": message}]
    return {"status": {"history": history, "conditions": conditions}}


def _pool(row: Row) -> Body:
    return {"status": {"conditions": _conditions(row)}}


def _node(row: Row) -> Body:
    ready = {"type": "Ready", "status": str(row["STATUS"].startswith("Ready"))}
    return {"status": {"conditions": [ready]}}


def _pod(row: Row) -> Body:
    status = row["STATUS"].removeprefix("Init:")
    container = {"restartCount": row["RESTARTS"].split()[0], "state": {"waiting": {"reason": status}}}
    return {"status": {"containerStatuses": [container]}}


_STATUS = "|".join(_STATUSES)
# A row is of the first kind whose columns it has, with cells of these shapes.
_TABLES: tuple[tuple[str, Row, Callable[[Row], Body]], ...] = (
    ("MachineConfigPool", {"UPDATED": _STATUS, "DEGRADED": _STATUS}, _pool),
    ("ClusterOperator", {"AVAILABLE": _STATUS, "DEGRADED": _STATUS}, _operator),
    ("ClusterVersion", {"AVAILABLE": _STATUS, "PROGRESSING": _STATUS, "STATUS": ".+"}, _cluster_version),
    ("Node", {"STATUS": r"(?:Not)?Ready\S*", "ROLES": r"\S+"}, _node),
    ("Pod", {"READY": r"\d+/\d+", "STATUS": r"\S+", "RESTARTS": r"\d.*"}, _pod),
)
