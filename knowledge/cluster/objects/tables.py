"""Reads the tables that `oc get` prints, of any kind and with or without a header, as resources."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise

from knowledge.cluster.objects.kinds import kind_called, kind_with_columns, kinds, tells_health
from knowledge.cluster.objects.printed import (
    AGE,
    SEEN,
    STATUSES,
    Body,
    Command,
    blank,
    minutes,
    printed_event,
    read_command,
    version_status,
)
from knowledge.cluster.objects.resource import Fields, Form, Resource

Row = dict[str, str]  # by column, with `_` for a space or hyphen in its name

_LONGEST_ROW = 20_000  # characters
_HEADER = re.compile(r"(?:NAMESPACE\s+)?(?:NAME|LAST SEEN)\s+[A-Z][A-Z\d\s()/%_.-]*")
_COLUMN = re.compile(r"\S+(?: \S+)*")
# In a header that chat has squeezed, only these names of several words can be told from two columns.
_SQUEEZED_COLUMN = re.compile(
    r"(?:ACCESS|RECLAIM|NOMINATED|READINESS|ALLOWED|MIN|MAX|LAST|HUB) \S+"
    r"|(?:SYNC|HEALTH) STATUS|NODE SELECTOR|\S+"
)
_NAME = r"(?:(?P<KIND>[a-z][a-z0-9.]{0,100}+)/)?(?P<NAME>[a-z0-9][a-z0-9.:+_-]{0,252}+)"
_NAMESPACE = r"(?:(?P<NAMESPACE>[a-z0-9-]{1,63}+)\s++)??"
_LEAD = re.compile(rf"{_NAMESPACE}{_NAME}\s")
_EVENT = re.compile(
    rf"""{_NAMESPACE}{SEEN}\s+(?P<type>Normal|Warning)\s+(?P<reason>\w+)
         \s+(?P<kind>[\w.]+)(?:/(?P<name>\S+))?\s+(?P<message>.*)""",
    re.VERBOSE,
)
_WIDE_EVENT = re.compile(
    rf"(?:spec\.\S+\s+)?\S+(?:, \S+)?\s\s+(?P<message>.*?)\s+{AGE}\s+\d+\s+\S+\.[0-9a-f]+"
)
_BARE_ROW = re.compile(r"[a-z][a-z0-9.-]++(?:\s{2,}+\S++(?: \S++){0,4}){2,15}")  # aligned, and no sentence
_AGE_OR_STATE = re.compile(rf"\s(?:[A-Z]|{AGE}(?!\S))")  # which any row that is read without a header has
_CELL = re.compile(r"\S+(?: \([^()]*\))?")
_CONDITION = re.compile(r"(?i:(true|false|unknown))(?: \((\w+)\))?")
_STATE = re.compile(r"[A-Z][a-z]++[A-Za-z]*+|HEALTH_\w+")
_STATE_COLUMNS = ("PHASE", "STATUS", "STATE", "CONDITION", "COMPLIANCE_STATE", "SYNC_STATUS", "SYNC")
_AGE_COLUMNS = ("AGE", "SINCE", "STARTTIME")
_HEALTH_COLUMNS = ("HEALTH", "HEALTH_STATUS", "RESULT")


def read_tables(lines: list[str], file: str) -> Iterator[Resource]:
    """Yields a resource for each row that tells of its health, and blanks the lines that it has read."""
    command, header = Command(), ""
    leads: list[int] = []  # the lines of the command and the header
    for at, whole in enumerate(lines):
        line = whole.strip(" \t`>")
        if not line or len(line) > _LONGEST_ROW:
            continue
        if _HEADER.fullmatch(line):
            command = command._replace(kind="") if header else command
            header, leads = line, [*leads, at]
        elif resource := _event(line, command, file, at + 1) or _resource(
            line, header, command, file, at + 1
        ):
            for read in (*leads, at):
                blank(lines, read, read + 1)
            leads = []
            yield resource
        elif typed := read_command(line):
            command, header, leads = typed, "", [at]
        elif not header:
            command = Command()


def _event(line: str, command: Command, file: str, number: int) -> Resource | None:
    found = _EVENT.match(line) if "Normal" in line or "Warning" in line else None
    if not found:
        return None
    if wide := _WIDE_EVENT.fullmatch(found["message"], 0, 2000):
        found = _EVENT.match(line[: found.start("message")] + wide["message"]) or found
    namespace = found["NAMESPACE"] or command.namespace
    return printed_event(found, kind_called(found["kind"]), found["name"] or "", namespace, file, number)


def _resource(line: str, header: str, command: Command, file: str, number: int) -> Resource | None:
    if not _LEAD.match(line) or not (header or _AGE_OR_STATE.search(line)):
        return None
    kind, row = _cells(line, header, command.kind)
    name = re.fullmatch(_NAME, row.get("NAME", ""))
    if not name:
        return None
    if prefix := name["KIND"] or row.get("KIND"):
        kind = kind_called(prefix)
    body = _READERS.get(kind, _any_kind)(row)
    if not body:
        return None
    roles = filter(None, row.get("ROLES", "").split(","))
    metadata = {
        "name": name["NAME"],
        "namespace": row.get("NAMESPACE") or command.namespace,
        "labels": {f"node-role.kubernetes.io/{role}": "" for role in roles},
    }
    restarted = re.search(r"\((\w+) ago", row.get("RESTARTS", ""))
    age, idle = (
        minutes(next(filter(None, map(row.get, _AGE_COLUMNS)), "")),
        minutes(restarted[1] if restarted else ""),
    )
    fields = Fields({"metadata": metadata, **body})
    resource = Resource(kind or "resource", fields, file, number, line, Form.ROW, age, idle, header)
    return resource if tells_health(resource) else None


def _cells(line: str, header: str, asked: str) -> tuple[str, Row]:
    """Returns a row's kind and cells. `asked` is the kind that the command named."""
    kind, columns = _layout(header, asked)
    starts = list(columns.values())
    is_aligned = "  " in header and "\t" not in header + line and "  " in line
    if is_aligned and all(line[start - 2 : start].strip() == "" for start in starts[1:]):
        cells = [line[start:end].strip() for start, end in pairwise([*starts, len(line)])]
        return kind, dict(zip(columns, cells, strict=True))
    for name, shape in _shapes().items():
        if (name == kind or not kind or (not header and not asked)) and (found := shape.fullmatch(line)):
            return name, {column: cell for column, cell in found.groupdict().items() if cell}
    cells = [cell.strip() for cell in line.split("\t")] if "\t" in line else _CELL.findall(line)
    is_row = any(re.fullmatch(AGE, cell) or cell in STATUSES for cell in cells)
    if len(cells) == len(columns) and (is_row or "\t" in line or _STATE.fullmatch(cells[-1])):
        return kind, dict(zip(columns, cells, strict=True))
    is_row |= len(cells) > 2 and all(map(_STATE.fullmatch, cells[1:]))
    if is_row and (header or asked or _BARE_ROW.fullmatch(line)):
        return kind, _guessed(cells, list(columns), kind)
    return kind, {}


@cache
def _shapes() -> dict[str, re.Pattern[str]]:
    def compiled(row: str) -> re.Pattern[str]:
        cells = row.replace(" ", r"\s++").replace("{age}", AGE).replace("{status}", "(?:True|False|Unknown)")
        return re.compile(rf"{_NAMESPACE}{_NAME}\s++{cells}")

    return {name: compiled(one.row) for name, one in kinds().items() if one.row}


@lru_cache(maxsize=16)
def _layout(header: str, asked: str) -> tuple[str, dict[str, int]]:
    """Returns a table's kind, and the names of its columns with where each starts."""
    found = (_COLUMN if "  " in header or "\t" in header else _SQUEEZED_COLUMN).finditer(header)
    columns = {re.sub("[ -]", "_", one[0]): one.start() for one in found}
    return asked if asked in kinds() else kind_with_columns(columns) or asked, columns


def _guessed(cells: list[str], columns: list[str], kind: str) -> Row:
    """Reads a row whose columns cannot be told apart, since some are empty or the header is missing."""
    has_namespace = columns[:1] == ["NAMESPACE"]
    row = dict(zip(("NAMESPACE", "NAME") if has_namespace else ("NAME",), cells, strict=False))
    rest = cells[len(row) :]
    states = [cell for cell in rest if _STATE.fullmatch(cell.partition(" ")[0]) and cell not in STATUSES]
    if not columns and kind == "Endpoints":
        row["ENDPOINTS"] = "".join(rest[:1])
    if states and (not columns or any(column in _STATE_COLUMNS for column in columns)):
        row |= {"STATUS": states[0], "HEALTH": states[-1] if len(states) > 1 else ""}
    return row | {"AGE": next((cell for cell in reversed(rest) if re.fullmatch(AGE, cell)), "")}


def _conditions(row: Row, message: str = "") -> list[Body]:
    """Returns a condition for each column of True or False."""
    return [
        {
            "type": column.title().replace("_", "").replace("Readytouse", "ReadyToUse"),
            "status": found[1].title(),
            "reason": found[2] or row.get("REASON"),
            "message": message,
        }
        for column, cell in row.items()
        if column not in _STATE_COLUMNS + _HEALTH_COLUMNS and (found := _CONDITION.fullmatch(cell))
    ]


def _any_kind(row: Row) -> Body:
    """Reads the columns that many kinds share: a state, conditions, and how many replicas are ready."""
    state, _, reason = next(filter(None, map(row.get, _STATE_COLUMNS)), "").partition(" (")
    status = {
        "phase": state,
        "reason": reason.rstrip(")") or row.get("REASON"),
        "health": next(filter(None, map(row.get, _HEALTH_COLUMNS)), ""),
        "message": row.get("MESSAGE"),
        "errorMessage": row.get("ERROR"),
        "restartCount": row.get("RESTARTS"),
        "conditions": _conditions(row, row.get("MESSAGE", "")),
    }
    ready, _, wanted = row.get("READY", row.get("CURRENT", row.get("CURRENT_NODES", ""))).partition("/")
    wanted = wanted or row.get("DESIRED", row.get("DESIRED_NODES", ""))
    if wanted.isdecimal():
        return {"spec": {"replicas": wanted}, "status": status | {"readyReplicas": ready or 0}}
    return {"status": status} if any(status[key] for key in ("phase", "health", "conditions")) else {}


def _operator(row: Row) -> Body:
    versions = [{"name": "operator", "version": row.get("VERSION")}]
    return {"status": {"conditions": _conditions(row, row.get("MESSAGE", "")), "versions": versions}}


def _cluster_version(row: Row) -> Body:
    return {"status": version_status(row.get("VERSION") or None, row.get("STATUS", ""), _conditions(row))}


def _node(row: Row) -> Body:
    state = row.get("STATUS", "")
    return (
        {"status": {"conditions": [{"type": "Ready", "status": state.startswith("Ready")}]}} if state else {}
    )


def _pod(row: Row) -> Body:
    state, (ready, _, wanted) = row.get("STATUS", ""), row.get("READY", "").partition("/")
    if not state or not wanted:
        return _any_kind(row)
    container: Body = {"restartCount": row.get("RESTARTS", "").partition(" ")[0]}
    status: Body = {"phase": "Running", "conditions": [{"type": "Ready", "status": ready == wanted}]}
    if state in ("Completed", "Succeeded"):
        status["phase"] = "Succeeded"
    elif state in ("Pending", "Terminating", "Unknown", "SchedulingGated"):
        status["phase"] = state
    elif state.startswith(
        ("Evicted", "OutOf", "ContainerStatusUnknown", "NodeAffinity", "Unexpected", "Dead")
    ):
        status |= {"phase": "Failed", "reason": state}
    elif state.removeprefix("Init:").startswith(("Error", "OOMKilled", "ExitCode", "Signal", "StartError")):
        container["state"] = {"terminated": {"reason": state}}
    elif state not in ("Running", "NotReady"):
        container["state"] = {"waiting": {"reason": state}}
    node = row.get("NODE", "").replace("<none>", "")
    return {"spec": {"nodeName": node}, "status": status | {"containerStatuses": [container]}}


def _state_if(column: str, pattern: str, state: str) -> Callable[[Row], Body]:
    """Returns the reader of a kind whose one fault is a column that matches a pattern."""

    def read(row: Row) -> Body:
        found = re.search(pattern, row.get(column, ""))
        return {"status": {"phase": found.expand(state) if found else "Active"}} if column in row else {}

    return read


def _quota(row: Row) -> Body:
    amounts = re.findall(r"(\S+): (\w+)/(\w+)", f"{row.get('REQUEST')} {row.get('LIMIT')}")
    used, hard = ({amount[0]: amount[at] for amount in amounts} for at in (1, 2))
    return {"status": {"used": used, "hard": hard}} if amounts else {}


_READERS: dict[str, Callable[[Row], Body]] = {
    "ClusterOperator": _operator,
    "ClusterVersion": _cluster_version,
    "Node": _node,
    "Pod": _pod,
    "ResourceQuota": _quota,
    "Endpoints": _state_if("ENDPOINTS", "^(<none>)?$", "NoEndpoints"),
    "Service": _state_if("EXTERNAL_IP", "<pending>", "Pending"),
    "Route": _state_if("HOST/PORT", r"^([A-Z]\w+)$", r"\1"),
    "HorizontalPodAutoscaler": _state_if("TARGETS", "<unknown>", "MetricsUnavailable"),
    "PodDisruptionBudget": _state_if("ALLOWED_DISRUPTIONS", "^0$", "NoDisruptionAllowed"),
    "InstallPlan": _state_if("APPROVED", "false", "RequiresApproval"),
}
