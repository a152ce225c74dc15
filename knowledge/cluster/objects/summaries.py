"""Reads what other commands sum up as resources: `ceph status`, `oc adm upgrade` and the installer's log."""

import re
from collections.abc import Iterator

from knowledge.cluster.objects.printed import Body, blank, version_status
from knowledge.cluster.objects.resource import Fields, Form, Resource

_CEPH_HEALTH = re.compile(r"\s*(?:health:\s+)?(HEALTH_(?:OK|WARN|ERR))(?:\s+([^:=].*))?")
_CEPH_PART = re.compile(r"\s*(?:cluster|services|data|io|progress|task status):|\s+\S|\[(?:WRN|ERR)\] |$")
_CEPH_CHECK = re.compile(r"(?:\[(?:WRN|ERR)\] )?[A-Z]+_[A-Z_]+:? ")
_CEPH_OSD = re.compile(r"\s*\d+\s+(?:[a-z]+\s+)?[\d.]+\s+(osd\.\d+)\s+(up|down)\s.*")

_UPGRADE = re.compile(
    r"Cluster version is (\d\S+)$|info: An upgrade is in progress\. (.*)|(Error while rec.*)"
)
_UPGRADE_CONDITION = re.compile(r"(Failing|Upgradeable|ReleaseAccepted)=(True|False):?$")
_INSIGHT = re.compile(r"\s*(?:now|-|[\dhms]+)\s+(Info|Warning|Error)\s+\w+(?: \w+)??\s{2,}(\S.*)")
_NO_UPDATES = "warning: Cannot display available updates:"

_INSTALLER_LINE = re.compile(
    r"""\s*(?:time="[^"]+"\s)?
        (?: level=(?P<named>[a-z]+)(?:\smsg="?|\s*$)
          | (?P<level>DEBUG|INFO|WARNING|ERROR|FATAL)(?:\[\d+\])?(?:\s+|$) )
        (?P<text>.*)""",
    re.VERBOSE,
)
_INSTALLER = re.compile(
    r"Waiting up to \d+m|Cluster operator \S+ \w+ is \w+ with |Install complete!|Creating infrastructure res"
    r"|Bootstrap failed to complete|failed to initialize the cluster|failed to fetch Cluster: "
)
_ENDING = re.compile(r"Install complete!|\b(?:ERROR|FATAL)\b|level=(?:error|fatal)|Cluster operator ")
_OPERATOR = re.compile(r"Cluster operator (\S+) (\w+) is (True|False|Unknown) with (\S*): ?(.*)")
# The stage that an installation is in after a line. kinds.toml has a guide for each.
_STAGES = {
    "Creating infrastructure resources": "creating the infrastructure",
    "Waiting up to .* machines": "waiting for the machines",
    "Waiting up to .* Kubernetes API|Failed waiting for Kubernetes API": "waiting for the API",
    r"API v\S+ up|Waiting up to .* bootstrapping|to wait for bootstrapping": "waiting for bootstrapping",
    "Waiting up to .* to initialize|failed to initialize the cluster": "waiting for the operators",
}


def read_summaries(lines: list[str], file: str) -> Iterator[Resource]:
    """Yields the resources that such output tells of, and blanks the lines that it has read."""
    text = "\n".join(lines)
    if "HEALTH_" in text or "osd." in text:
        yield from _ceph(lines, file)
    if "Cluster version is " in text or "An upgrade is in progress" in text or "Error while rec" in text:
        yield from _upgrade(lines, file)
    if "= Update Health =" in text:
        yield from _update_health(lines, file)
    if _INSTALLER.search(text) and _ENDING.search(text):  # one that has not ended is matched as a log
        yield from _installation(lines, file)


def _resource(kind: str, name: str, status: Body, file: str, at: int, source: str) -> Resource:
    body = {"metadata": {"name": name}, "status": status}
    return Resource(kind, Fields(body), file, at + 1, source, Form.DESCRIPTION)


def _ceph(lines: list[str], file: str) -> Iterator[Resource]:
    """Reads `ceph status`, `ceph health`, `ceph health detail` and `ceph osd tree`."""
    for at, line in enumerate(lines):
        if osd := _CEPH_OSD.fullmatch(line):
            blank(lines, at, at + 1)
            yield _resource("OSD", osd[1], {"phase": osd[2]}, file, at, line)
        found = _CEPH_HEALTH.fullmatch(line.strip("`"))
        if not found:
            continue
        end = at + 1
        while end < len(lines) and (_CEPH_PART.match(lines[end]) or _CEPH_CHECK.match(lines[end])):
            end += 1
        below = [one.strip() for one in lines[at + 1 : end]]
        told = next((count for count, one in enumerate(below) if one in ("", "services:")), len(below))
        checks = [*filter(None, (found[2] or "").split("; ")), *below[:told]]
        checks.sort(key=lambda check: not check.startswith("[ERR]"))
        details = {str(count): {"message": check} for count, check in enumerate(checks)}
        source = "\n".join(lines[at:end])
        blank(lines, at, end)
        yield _resource(
            "CephCluster", "", {"ceph": {"health": found[1], "details": details}}, file, at, source
        )


def _upgrade(lines: list[str], file: str) -> Iterator[Resource]:
    """Reads `oc adm upgrade`. Its list of updates is left, since their risks are worth matching."""
    stripped = [line.strip(" \t`") for line in lines]
    heads = [(at, found) for at, line in enumerate(stripped) if (found := _UPGRADE.match(line))]
    conditions: list[Body] = []
    for at, line in enumerate(stripped if heads else ()):
        found = _UPGRADE_CONDITION.match(line)
        if found or line == _NO_UPDATES:
            end = at + 1
            while end < len(lines) and re.match(r"$|Reason: |Message: |\* ", stripped[end]):
                end += 1
            told = "\n".join(stripped[at:end])
            reason, message = re.search(r"Reason: (\w+)", told), told.partition("Message: ")[2].strip()
            name, status = found.groups() if found else ("RetrievedUpdates", "False")
            conditions.append(
                {"type": name, "status": status, "reason": reason and reason[1], "message": message}
            )
            blank(lines, at, end)
    for at, head in heads[:1]:
        if conditions or not head[3]:
            status = version_status(head[1] or "", head[2] or head[3] or "", conditions)
            blank(lines, at, at + 1)
            yield _resource("ClusterVersion", "version", status, file, at, stripped[at])


def _update_health(lines: list[str], file: str) -> Iterator[Resource]:
    """Reads the table that `oc adm upgrade status` ends with."""
    for at, line in enumerate(lines):
        if found := _INSIGHT.fullmatch(line):
            told = found[2].strip()
            status: Body = {
                "phase": "Active" if found[1] == "Info" else "Error",
                "reason": told,
                "message": told,
            }
            blank(lines, at, at + 1)
            yield _resource("Update", "", status, file, at, line)


def _installation(lines: list[str], file: str) -> Iterator[Resource]:
    """Reads the installer's log: the operators that it reports, and how and in which stage it ended."""
    operators: dict[str, tuple[int, list[dict[str, str]]]] = {}
    errors: dict[str, int] = {}
    stage, has_failed, is_read = "", False, False
    condition: dict[str, str] | None = None  # that the line before reported
    for at, line in enumerate(lines):
        found = _INSTALLER_LINE.match(line.strip("`"))
        if not found and not (condition and re.match(r"\w+(?:Degraded|Available|Progressing): ", line)):
            continue
        is_read = True
        text = (found["text"] if found else line).strip().removesuffix('"').replace('\\"', '"')
        level = (found["named"] or found["level"]).lower() if found else ""
        blank(lines, at, at + 1)
        stage = next((name for pattern, name in _STAGES.items() if re.search(pattern, text)), stage)
        if reported := _OPERATOR.match(text):
            condition = dict(zip(("type", "status", "reason", "message"), reported.groups()[1:], strict=True))
            operators.setdefault(reported[1], (at, []))[1].append(condition)
            has_failed = True
        elif condition and re.match(r"\w+(?:Degraded|Available|Progressing): ", text):
            condition["message"] += f"\n{text}"
        elif text.startswith("Install complete!"):
            operators, errors, has_failed = {}, {}, False
        elif level in ("error", "fatal") and text:
            errors.setdefault(text, at)
            has_failed = True
    for name, (at, conditions) in operators.items():
        yield _resource("ClusterOperator", name, {"conditions": conditions}, file, at, "")
    if is_read:
        status: Body = {
            "phase": "Failed" if has_failed else "Active",
            "reason": stage,
            "message": "\n".join(errors),
        }
        yield _resource("Installation", "", status, file, min(errors.values(), default=0), "")
