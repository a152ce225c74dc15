"""Firing alerts, from the JSON of Prometheus or Alertmanager, or from notifications pasted as text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from knowledge.model.findings import Excerpt, Severity
from knowledge.scan.resources import Fields
from knowledge.sources.times import utc_time
from knowledge.text import wordlists

_NOT_FIRING = ("resolved", "pending", "inactive")
_NAME = r"[A-Za-z][A-Za-z0-9]{2,100}"
_LABELLED_NAME = re.compile(
    rf"""(?i:\balert_?name)["'*]{{0,2}}\s{{0,9}}[=:]\s{{0,9}}["'`*]{{0,2}}({_NAME})"""
)
_HEADLINE = re.compile(rf"(?i:\[(?:firing|resolved)(?::\d{{1,5}})?\]|^\W{{0,5}}alert:)[\s*`]{{1,4}}({_NAME})")
_LEADING_NAME = re.compile(rf"(?:[\W\d]|(?i:critical|warning|info|firing)\b){{0,20}}({_NAME})\b")
_STATE = re.compile(r"(?i)^\W{0,5}(?:alerts[ ])?(firing|resolved)\b|\[(firing|resolved)\b")
_LABEL = re.compile(r"""\b([a-z_]{2,40})["'*]{0,2}[ ]?[=:][ ]?["'`*]{0,3}[ ]?([\w./:-]{1,253})""")
_SEVERITY = re.compile(r"(?i)\b(critical|warning|info)\b")


@dataclass(frozen=True, slots=True)
class Alert:
    name: str
    labels: dict[str, str]
    summary: str
    excerpt: Excerpt
    since: str = ""
    firing: bool = True
    silenced: bool = False

    @property
    def severity(self) -> Severity:
        stated = self.labels.get("severity", "").lower()
        if not stated:
            return (
                Severity.CRITICAL
                if self.name in wordlists.words("scan/critical-alerts")
                else Severity.WARNING
            )
        return {"critical": Severity.CRITICAL, "info": Severity.INFO, "none": Severity.INFO}.get(
            stated, Severity.WARNING
        )


def json_alerts(document: Fields, text: str, file: str) -> Iterator[Alert]:
    """Reads Prometheus's /alerts, /rules and a query for ALERTS, and Alertmanager's list and webhook."""
    rules = [rule for group in document.each("data", "groups") for rule in group.each("rules")]
    lists = [document.each(), document.each("data"), document.each("alerts"), document.each("data", "alerts")]
    lists += [document.each("data", "result"), *(holder.each("alerts") for holder in rules + document.each())]
    line, counted = 1, 0
    for alert in (alert for alerts in lists for alert in alerts):
        labels = alert.texts("labels") or alert.texts("metric")
        if not (name := labels.get("alertname")):
            continue
        if found := re.compile(rf'"alertname": ?"{re.escape(name)}"').search(text, counted):
            line, counted = line + text.count("\n", counted, found.end()), found.end()
        notes = alert.texts("annotations")
        told = notes.get("description") or notes.get("message") or notes.get("summary", "")
        state = alert.text("state") or alert.text("status") or labels.get("alertstate")
        yield Alert(
            name,
            labels,
            notes.get("summary") or told,
            Excerpt(file, line, f"{name}: {told}" if told else name),
            since=utc_time(alert.text("activeAt") or alert.text("startsAt")),
            firing=state not in _NOT_FIRING,
            silenced=bool(alert.each("status", "silencedBy")),
        )


def text_alerts(lines: list[str], file: str, is_alert: Callable[[str], bool]) -> Iterator[Alert]:
    """Each alert runs from the line that names it to the next such. `is_alert` knows the bare names."""
    starts: list[tuple[int, str, bool]] = []
    firing = True
    for at, line in enumerate(lines):
        if state := _STATE.search(line):
            firing = (state[1] or state[2]).lower() == "firing"
        if name := _name_in(line[:1000], is_alert):
            starts.append((at, name, firing))
    for (start, name, firing), (end, _, _) in pairwise([*starts, (len(lines), "", True)]):
        text = "\n".join(lines[start : min(end, start + 30)]).strip()
        labels = dict(reversed(_LABEL.findall(text)))
        if "severity" not in labels and (severity := _SEVERITY.search(lines[start])):
            labels["severity"] = severity[1]
        firing = firing and labels.get("alertstate") not in _NOT_FIRING
        yield Alert(name, labels, "", Excerpt(file, start + 1, text), firing=firing)


def _name_in(line: str, is_alert: Callable[[str], bool]) -> str:
    for pattern in (_LABELLED_NAME, _HEADLINE, _LEADING_NAME):
        found = pattern.match(line) if pattern is _LEADING_NAME else pattern.search(line)
        has_humps = found and re.search("[a-z0-9][A-Z]|[A-Z]{2}[a-z]", found[1])
        if found and (pattern is _LABELLED_NAME or has_humps or found[1] == "Watchdog"):
            return found[1] if pattern is not _LEADING_NAME or is_alert(found[1]) else ""
    return ""
