"""An alert's runbook in Markdown, whoever published it."""

import re
from collections.abc import Iterator
from itertools import filterfalse
from pathlib import PurePosixPath

from msgspec.structs import replace

from knowledge.formats.file import PROSE, File
from knowledge.formats.markup.markdown import Block, as_passages, as_text, parse_document, role_of
from knowledge.formats.markup.steps import as_steps
from knowledge.formats.markup.text import as_title, sentences
from knowledge.formats.outcomes import STRAY, Skipped
from knowledge.model.facts import Facts, Quote, Step
from knowledge.model.records import Kind, Report, Source

_OPENSHIFT_SITE = "https://github.com/openshift/runbooks/blob/master/alerts/"
_REPOSITORY = re.compile(r"\bopenshift[-/]runbooks\b")
_PROMETHEUS_SITE = "https://runbooks.prometheus-operator.dev/runbooks"
# A page is linked to a collection only if it lies in one of its folders, since teams use the same layout.
_OPENSHIFT_FOLDERS = frozenset({
    "HighlyAvailableWorkloadIncorrectlySpread.md", "advanced-cluster-management-operator",
    "cluster-dns-operator", "cluster-etcd-operator", "cluster-image-registry-operator",
    "cluster-kube-apiserver-operator", "cluster-kube-controller-manager-operator",
    "cluster-kube-descheduler-operator", "cluster-kube-scheduler-operator", "cluster-logging-operator",
    "cluster-monitoring-operator", "cluster-network-operator", "cluster-openshift-apiserver-operator",
    "cluster-version-operator", "machine-config-operator", "network-observability-operator",
    "openshift-container-storage-operator", "openshift-virtualization-operator",
})  # fmt: skip
_PROMETHEUS_FOLDERS = frozenset({
    "alertmanager", "etcd", "general", "kube-state-metrics", "kubernetes", "node", "prometheus",
    "prometheus-operator",
})  # fmt: skip

_HEADING = re.compile(r"^# {1,3}`?([^\n`\[]{1,100}+)", re.MULTILINE)
_ALERT_NAME = re.compile(r"[A-Za-z0-9_]*?[a-z0-9][A-Z]\w*|[A-Z]{2,}[a-z]\w*")
_THREE_WORD_NAME = re.compile(r"(?:[A-Z]++[a-z0-9]++){3,}")  # two may be a product, as "OpenShift" is
_SECTION = re.compile(r"^## {1,3}(Meaning|Impact|Diagnosis|Mitigation)\b", re.MULTILINE | re.IGNORECASE)
_ANY_SECTION = re.compile(r"^## {1,3}(.{1,80})$", re.MULTILINE)
_MOVED = re.compile(r"has (?:been )?moved to")
_FIRES = re.compile(
    r"^Th.{0,100}? (?:fires|triggers|is (?:fired|triggered)|indicates)\b[\w ]{0,30}? (?:when|if|that),? "
)
_TRIGGER = re.compile(r"This alert (?:fires|triggers|is fired|is triggered) when ")
_WORDS_OF_A_LEAD_IN = 4  # "two conditions are met:"
_LINK_TARGET = re.compile(r" \(https?://[^\s)]{1,500}+\)")
_SEVERITY = re.compile(r"^(?:- )?(?:Severity|Potential Customer Impact): .{0,60}\n", re.MULTILINE)
_PLACEHOLDER = re.compile(r"(?:TODO|TBD|N/?A)?\.?", re.IGNORECASE)
_LAST_RESORT = re.compile(
    r"last resort|disaster[- ](?:and )?recovery|restor\w+ .{0,40}(?:backup|snapshot)|reinstall the cluster",
    re.IGNORECASE,
)
# Tools, private pages and escalation paths of Red Hat's own site reliability engineers.
_FOR_STAFF = re.compile(
    r"\bocm (?:list|backplane)|\bbackplane\b|\bosdctl\b|openshift/ops-sop|red\.ht/srep|sre-to-engineering"
    r"|[Ee]scalate to (?:the ODF team|Storage\s+SRE)"
)
_Steps = tuple[Step, ...]
_SECTIONS = {"cause": "meaning", "impact": "impact", "checks": "diagnosis", "steps": "mitigation"}


def read_openshift(file: File, _head: str) -> Iterator[Report | Skipped]:
    """Reads a page of openshift/runbooks, or a team's own in the same form."""
    _, in_alerts, below = f"/{file.path}".rpartition("/alerts/")
    top = below.partition("/")[0]
    is_openshifts = in_alerts and (top in _OPENSHIFT_FOLDERS or _REPOSITORY.search(file.origin))
    if name := _alert_name(file):
        folder = top if in_alerts and below.count("/") == 1 else ""
        yield _runbook(
            file, name, Source.RUNBOOKS, folder=folder, url=_OPENSHIFT_SITE + below if is_openshifts else None
        )
    elif is_openshifts:
        yield STRAY


def read_prometheus(file: File, _head: str) -> Iterator[Report | Skipped]:
    """Reads a page of prometheus-operator/runbooks."""
    folder = file.path.parent.name
    is_known = folder in _PROMETHEUS_FOLDERS
    if not (is_known and file.path.parts[-4:-2] == ("content", "runbooks")):
        return
    if _alert_name(file):
        name = file.path.stem  # which alerts link to; a heading may have been copied from another page
        url = f"{_PROMETHEUS_SITE}/{folder}/{file.path.stem.lower()}/"
        yield _runbook(
            file, name, Source.PROMETHEUS_RUNBOOKS, folder=folder, url=url, publisher="prometheus-operator"
        )
    else:
        yield STRAY


def _alert_name(file: File) -> str | None:
    """The alert that a page is for. None for any other page, such as the helpers that runbooks link to."""
    return _name_in(file.head, file.path) if file.named or file.extension in PROSE else None


def _name_in(head: str, path: PurePosixPath) -> str | None:
    heading = _HEADING.search(head)
    if not heading:
        return None
    name, sections = heading[1].strip(), {section.lower() for section in _SECTION.findall(head)}
    if _ALERT_NAME.fullmatch(name) and (sections or (path.suffix == ".md" and "alert" in head.lower())):
        return name
    roles = set(map(role_of, _ANY_SECTION.findall(head)))
    if _THREE_WORD_NAME.fullmatch(name) and "steps" in roles and "cause" not in roles:
        return name
    if "meaning" in sections and len(sections) > 1:
        return path.stem if " " in name else name
    is_in_place = (
        "alerts" in path.parts[-3:] and path.stem[0].isupper() and _ALERT_NAME.fullmatch(path.stem[:100])
    )
    return path.stem if is_in_place else None


def _runbook(
    file: File, name: str, source: Source, *, folder: str, url: str | None, publisher: str = ""
) -> Report | Skipped:
    """The page as a report. `folder` tells two pages for one alert apart, and `publisher` is cited."""
    sections = _sections(parse_document(file.read_text())[1])
    said = {title: as_text(blocks, url) for title, blocks in sections.items()}
    if len(said) == 1 and _MOVED.search(said[""]):
        return Skipped("a runbook that has moved")
    only_text = said[""] if len(said) == 1 else ""
    said = {title: text for title, text in said.items() if not _PLACEHOLDER.fullmatch(text)}
    description = "\n\n".join(f"{title.capitalize()}\n{text}".strip() for title, text in said.items())

    def cited(title: str) -> str:
        return f"{publisher} {title.capitalize()}".strip()

    def steps_under(title: str) -> tuple[Step, ...]:
        steps = as_steps(as_passages(sections[title], url), cited(title)) if title in said else ()
        return tuple(filter(None, map(_without_staff_advice, steps))) if url else steps

    checks, steps = steps_under("diagnosis"), steps_under("mitigation")
    if "deprecated" in only_text:
        steps = (Step(only_text, "runbook"),)
    checks, steps = _diagnosis_first(checks, steps)
    return Report(
        source,
        name,
        part=folder,
        kind=Kind.RUNBOOK,
        title=as_title(_summary(said.get("meaning") or description)) or name,
        url=url,
        file_name=file.path.stem if file.path.stem != name else "",
        component=folder,
        description=description,
        stated=Facts(
            cause=Quote(said["meaning"], cited("meaning")) if "meaning" in said else None,
            impact=Quote(_SEVERITY.sub("", said["impact"]), cited("impact")) if "impact" in said else None,
            checks=checks,
            steps=steps,
            openshift=True,
        ),
    )


def _without_staff_advice(step: Step) -> Step | None:
    """A published step without its sentences for Red Hat's staff. None if its commands are for them."""
    if not _FOR_STAFF.search(step.text):
        return step
    if "```" in step.text:
        return None
    lines = (" ".join(filterfalse(_FOR_STAFF.search, sentences(line))) for line in step.text.split("\n"))
    text = "\n".join(filter(None, lines))
    return replace(step, text=text) if text else None


def _diagnosis_first(checks: _Steps, steps: _Steps) -> tuple[_Steps, _Steps]:
    """The checks and the steps. If the steps open with a last resort, the checks become the first steps."""
    return ((), checks + steps) if steps and _LAST_RESORT.search(steps[0].text) else (checks, steps)


def _summary(text: str) -> str:
    """What follows "This alert fires when", or else the first sentence, which may stand under a table."""
    lines = _LINK_TARGET.sub("", text).split("\n")
    prose = [line for line in lines if _FIRES.match(line) or ". " in line or line.endswith(".")]
    told = sentences(" ".join(prose[:1]) or lines[0]) + sentences(" ".join(prose[1:2]))
    trigger = next(filter(_TRIGGER.match, told), told[0])
    summary = _FIRES.sub("", told[0] if _FIRES.match(told[0]) else trigger)
    return "" if summary.endswith(":") and len(summary.split()) <= _WORDS_OF_A_LEAD_IN else summary


def _sections(page: list[Block]) -> dict[str, list[Block]]:
    """The blocks under each second-level heading, by its usual name. Those above the first are under ""."""
    sections: dict[str, list[Block]] = {"": []}
    blocks = sections[""]
    for block in page:
        if block.tag == "h2":
            title = as_text([block]).rstrip(":").lower()
            blocks = sections.setdefault(_SECTIONS.get(role_of(title), title), [])
        elif block.tag != "h1":
            blocks.append(block)
    return sections
