"""Reads the output of `oc describe` as the resources and events that it shows."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from knowledge.cluster.objects.kinds import kind_described_by
from knowledge.cluster.objects.printed import SEEN, Body, Command, blank, printed_event, read_command
from knowledge.cluster.objects.resource import Fields, Form, Resource

CUE = re.compile(r"Name:[ \t]|describe ")  # a text without it holds no description

_ENTRY = re.compile(r"(?P<key>[\w./()-]++(?: [\w./()-]++){0,9}+):(?:\s++(?P<value>.*))?")
_NAME = re.compile(r"Name:\s+[a-z0-9][\w.:-]*")
_EVENT = re.compile(
    rf"(?P<type>Normal|Warning)\s+(?P<reason>\w+)\s+{SEEN}\s+(?:[a-z]\S*(?:, \S+)?\s+)?(?P<message>.*)"
)
_DATE = r"\w{3}, \d\d \w{3} \d{4} [\d:]{8} [+-]\d{4}"
_CONDITION = re.compile(
    rf"""(?P<type>\w+)\s+(?P<status>True|False|Unknown)(?:\s+{_DATE}\s+(?P<lastTransitionTime>{_DATE}))?
         (?:\s+(?P<reason>\w+))?(?:\s+(?P<message>.*))?""",
    re.VERBOSE,
)
_TRAILER = re.compile(
    r"No (?:resource quota|LimitRange resource|events)\."
    r"|Resource (?:Quotas|Limits)|Resource\s+Used\s+Hard|-[- ]+"
)
_ELISION = re.compile(r"[\[(<]?\s*(?:[.…]++|-*snip\w*-*|output (?:omitted|truncated))\s*[\])>]?")
_AMOUNTS = re.compile(r"([a-z][\w./-]*)\s+(\d\S*)\s+(\d\S*)")  # of a quota
_LISTS = ("Conditions", "History", "Versions", "Related Objects")
_LONGEST_MESSAGE = 80  # lines
_DEEPEST = 30


@dataclass(slots=True)
class _Entry:
    """A line, with the lines that are indented under it. One that is no `Key: value` has no key."""

    key: str
    value: str
    text: str
    at: int
    indent: int
    children: list["_Entry"] = field(default_factory=list)

    def __getitem__(self, key: str) -> "_Entry":
        return next((one for one in self.children if one.key == key), None) or _Entry("", "", "", 0, 0)

    def numbers(self, pattern: str) -> int:
        found = re.search(pattern, self.value)
        return int(found[1]) if found else 0


def read_descriptions(lines: list[str], file: str) -> Iterator[Resource]:
    """Yields each described resource that has a status, and its events, and blanks their lines."""
    command, prompt, at = Command(), -1, 0
    while at < len(lines):
        line = lines[at].strip(" \t`")
        # What `oc describe ... | tail` prints has its name in the command alone.
        is_part = command.kind and line in ("Events:", "Conditions:", "Status:")
        if not (is_part or _NAME.fullmatch(line)):
            if line and not _ELISION.fullmatch(line):
                typed = read_command(line)
                command, prompt = (typed, at) if typed and typed.verb == "describe" else (Command(), -1)
            at += 1
            continue
        root, end = _outline(lines, at)
        if found := list(_resources(root, command, file, "\n".join(lines[at:end]))):
            blank(lines, prompt if prompt >= 0 else at, end)
            yield from found
        at, prompt, command = end, -1, command._replace(name="")


def _outline(lines: list[str], start: int) -> tuple[_Entry, int]:
    """Returns the description that begins at a line, and where it ends."""
    # Chat trims the first line of an indented paste, so the second tells the margin.
    second = "".join(lines[start + 1 : start + 2])
    is_level = "Name:" in lines[start] and _ENTRY.fullmatch(second.strip())
    margin = _indent(second if is_level else lines[start])
    stack = [_Entry("", "", "", start, -1)]
    at = end = start
    while at < len(lines):
        text = lines[at].strip(" \t`")
        text = "" if _ELISION.fullmatch(text) else text
        indent = margin if at == start else _indent(lines[at])
        found = _ENTRY.fullmatch(text)
        if text and indent <= margin and at > start and _is_past_the_end(text, found, stack[0]):
            break
        if text:
            while stack[-1].indent >= indent or len(stack) > _DEEPEST:
                stack.pop()
            key, value = (found["key"], found["value"] or "") if found else ("", "")
            entry = _Entry(key, value, text, at, indent)
            if key == "Message" and indent > margin:
                more = _continuation(lines, at, indent, margin)
                entry.value = "\n".join([value, *map(str.strip, more)]).strip()
                at += len(more)
            stack[-1].children.append(entry)
            stack.append(entry)
            end = at + 1
        at += 1
    return stack[0], end


def _is_past_the_end(text: str, entry: re.Match[str] | None, root: _Entry) -> bool:
    """Whether a line at the margin is no longer part of a description."""
    if not entry:
        return not (_TRAILER.fullmatch(text) or _AMOUNTS.fullmatch(text))
    is_last = root.children[-1].key == "Events"
    return is_last or entry["key"] in ("Name", "Error", "Error from server (NotFound)") or text[0].islower()


def _continuation(lines: list[str], at: int, indent: int, margin: int) -> list[str]:
    """Returns a message's further lines, which are printed as they are, up to the key that follows it."""
    following = lines[at + 1 : at + _LONGEST_MESSAGE]
    for count, line in enumerate(following):
        entry = _ENTRY.fullmatch(line.strip())
        if entry and margin < _indent(line) <= indent and entry["key"][0].isupper():
            return following[:count]
        if entry and entry["key"] in ("Name", "Events"):
            break
    return []


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _resources(root: _Entry, command: Command, file: str, source: str) -> Iterator[Resource]:
    keys = {one.key or " ".join(one.text.split()) for one in root.children}
    name = root["Name"].value or command.name
    kind = root["Kind"].value or (command.kind if command.kind[:1].isupper() else "")
    kind = kind or (kind_described_by(keys) if "Name" in keys else "") or command.kind
    if not kind:
        return
    namespace = root["Namespace"].value or ("" if "Name" in keys else command.namespace)
    events = [
        printed_event(found, kind, name, namespace, file, one.at + 1)
        for one in root["Events"].children
        if (found := _EVENT.fullmatch(one.text))
    ]
    yield from events
    is_custom = "Kind" in keys or (root["Status"].children and kind != "PodDisruptionBudget")
    body = _mapping(root) if is_custom else _READERS.get(kind, _built_in)(root)
    if Fields(body).at("status") and keys != {"Events"}:
        metadata = {
            **Fields(body).texts("metadata"),
            "name": name,
            "namespace": namespace,
            "labels": _pairs(root["Labels"], "="),
            "annotations": _pairs(root["Annotations"], ":"),
            "ownerReferences": [{"name": root["Controlled By"].value.rpartition("/")[2]}],
        }
        # Events are kept for an hour or more, so only the one that a life begins with tells an age.
        born = (one.age for one in events if one.fields.text("reason") == "Scheduled")
        fields = Fields(body | {"metadata": metadata})
        yield Resource(kind, fields, file, root.at + 1, source, Form.DESCRIPTION, next(born, None))


def _mapping(entry: _Entry) -> Body:
    """Returns the fields of a custom resource, whose keys `oc` prints as words."""
    return {_camel_case(one.key): _value(one) for one in entry.children if one.key}


def _value(entry: _Entry) -> object:
    if entry.key not in _LISTS:
        return entry.value or _mapping(entry)
    items: list[Body] = []
    last = "~"
    for one in entry.children:  # nothing marks an item, but its keys are in order
        key = _camel_case(one.key)
        if key and key <= last:
            items.append({})
        if key:
            items[-1][key], last = _value(one), key
    return items


def _camel_case(key: str) -> str:
    first, _, rest = key.partition(" ")
    return first.lower() + rest.replace(" ", "")


def _pairs(entry: _Entry, separator: str) -> dict[str, str]:
    """Returns labels or annotations. A long value stands on the lines under its key."""
    pairs = {}
    key = ""
    for line in (entry.value, *(one.text for top in entry.children for one in (top, *top.children))):
        if found := re.match(rf"([\w.-]+/[\w.-]+|[a-z][\w.-]*(?==)){separator}\s*(.*)", line):
            key = found[1]
            pairs[key] = found[2]
        elif key:
            pairs[key] = f"{pairs[key]} {line}".strip()
    return pairs


def _built_in(root: _Entry) -> Body:
    """Reads what the descriptions of Kubernetes' own kinds share."""
    rows = (_CONDITION.fullmatch(one.text) for one in root["Conditions"].children)
    state, _, remark = root["Status"].value.partition(" (")
    status = {
        "phase": state,
        "reason": root["Reason"].value or ("" if remark.startswith("lasts") else remark.rstrip(")")),
        "message": root["Message"].value,
        "conditions": [row.groupdict() for row in rows if row],
    }
    return {"status": {key: value for key, value in status.items() if value}}


def _with(root: _Entry, spec: Body | None = None, **status: object) -> Body:
    shared = _built_in(root)["status"]
    assert isinstance(shared, dict)
    return {"spec": spec, "status": shared | status}


def _pod(root: _Entry) -> Body:
    has_state = any(one["State"].value for one in root["Containers"].children)
    if not (has_state or root["Status"].value or root["Conditions"].children):
        return {}  # it is cut, so its events speak for themselves
    claims = (volume["ClaimName"].value for volume in root["Volumes"].children)
    spec: Body = {
        "nodeName": root["Node"].value.partition("/")[0].replace("<none>", ""),
        "volumes": [{"persistentVolumeClaim": {"claimName": claim}} for claim in claims if claim],
    }
    return _with(
        root,
        spec,
        initContainerStatuses=[_container(one) for one in root["Init Containers"].children],
        containerStatuses=[_container(one) for one in root["Containers"].children],
    )


def _container(entry: _Entry) -> Body:
    state, last = ({one.value.lower(): _mapping(one)} for one in (entry["State"], entry["Last State"]))
    return {
        "name": entry.key,
        "state": state,
        "lastState": last,
        "restartCount": entry["Restart Count"].value,
    }


def _workload(root: _Entry) -> Body:
    replicas = root["Replicas"]
    ready = replicas.numbers(r"(\d{1,9}) available") or root["Pods Status"].numbers(r"(\d{1,9}) Running")
    return _with(root, {"replicas": replicas.numbers(r"(\d{1,9}) desired")}, readyReplicas=ready)


def _daemon_set(root: _Entry) -> Body:
    return _with(
        root,
        desiredNumberScheduled=root["Desired Number of Nodes Scheduled"].value,
        numberReady=root["Number of Nodes Scheduled with Available Pods"].value,
    )


def _job(root: _Entry) -> Body:
    active, failed = (root["Pods Statuses"].numbers(rf"(\d{{1,9}}) {word}") for word in ("Active", "Failed"))
    if root["Completed At"].value:
        return _with(root, phase="Complete")
    return _with(root, phase="Failed" if failed and not active else "Running")


def _service(root: _Entry) -> Body:
    endpoints = [one.value for one in root.children if one.key == "Endpoints"]
    if root["Selector"].value != "<none>" and endpoints and set(endpoints) <= {"", "<none>"}:
        return _with(root, phase="NoEndpoints")
    is_waiting = root["Type"].value == "LoadBalancer" and not root["LoadBalancer Ingress"].value
    return _with(root, phase="Pending" if is_waiting else "Active")


def _endpoints(root: _Entry) -> Body:
    has_none = root["Subsets"]["Addresses"].value in ("", "<none>")
    return _with(root, phase="NoEndpoints" if has_none else "Active")


def _route(root: _Entry) -> Body:
    lines = "\n".join(one.text for top in root["Requested Host"].children for one in (top, *top.children))
    refusal = re.search(r"rejected by router .*: (\w+) \(.*\n?(.*)", lines)
    return _with(root, phase=refusal[1], message=refusal[2]) if refusal else _with(root, phase="Active")


def _budget(root: _Entry) -> Body:
    status = root["Status"]
    allowed = status["Allowed disruptions"].value
    return _with(root, disruptionsAllowed=allowed, expectedPods=status["Total"].value)


def _quota(root: _Entry) -> Body:
    rows = [found for one in root.children if (found := _AMOUNTS.fullmatch(one.text))]
    return _with(root, used={row[1]: row[2] for row in rows}, hard={row[1]: row[3] for row in rows})


_READERS: dict[str, Callable[[_Entry], Body]] = {
    "Pod": _pod,
    "Deployment": _workload,
    "ReplicaSet": _workload,
    "StatefulSet": _workload,
    "DaemonSet": _daemon_set,
    "Job": _job,
    "Service": _service,
    "Endpoints": _endpoints,
    "Route": _route,
    "ResourceQuota": _quota,
    "PodDisruptionBudget": _budget,
}
