"""Firing alerts, from the JSON of Prometheus or Alertmanager, or from notifications pasted as text."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from knowledge.cluster.objects.resource import Fields
from knowledge.formats.times import utc_time
from knowledge.logs.times import time_of
from knowledge.model.findings import Excerpt, Severity
from knowledge.text import wordlists

_NOT_FIRING = ("resolved", "pending", "inactive")
_SEVERITIES = {"critical": Severity.CRITICAL, "info": Severity.INFO, "none": Severity.INFO}
_MOST_LINES = 30  # of one alert as text
_HUMP = re.compile("[a-z0-9][A-Z]|[A-Z]{2}[a-z]")
_NAME = r"[A-Za-z][A-Za-z0-9]{2,100}"
_LABELLED_NAME = re.compile(rf"""(?i:\balert_?name)["'*]{{0,2}}\s{{0,9}}[=:][\s"'`*]{{0,12}}({_NAME})""")
_JSON_NAME = re.compile(r'"alertname"\s*+:\s*+"([^"]*+)"')
_HEADLINE = re.compile(rf"(?i:\[(?:firing|resolved)(?::\d{{1,5}})?\]|^\W{{0,5}}alert:)[\s*`]{{1,4}}({_NAME})")
_LEADING_NAME = re.compile(rf"(?:[\W\d]|(?i:critical|warning|info|firing)\b){{0,20}}({_NAME})\b")
_STATE = re.compile(r"(?i)^\W{0,5}(?:alerts[ ])?(firing|resolved)\b|\[(firing|resolved)\b")
_OPENING = re.compile(r"(?i)\W{0,5}(?:alert|labels)\W{0,2}:")
_LABEL = re.compile(r"""\b([a-z_]{2,40})["'*]{0,2}[ ]?[=:][ "'`*]{0,6}([\w./:-]{1,253})""")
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
        if not stated and self.name in wordlists.words("scan/critical-alerts"):
            return Severity.CRITICAL
        return _SEVERITIES.get(stated, Severity.WARNING)


def json_alerts(document: Fields, text: str, file: str, line: int) -> Iterator[Alert]:
    """Reads Prometheus's /alerts, /rules and a query for ALERTS, and Alertmanager's list and webhook."""
    rules = [rule for group in document.each("data", "groups") for rule in group.each("rules")]
    lists = [document.each(), document.each("data"), document.each("alerts"), document.each("data", "alerts")]
    lists += [document.each("data", "result"), *(holder.each("alerts") for holder in rules + document.each())]
    counted, places = 0, defaultdict[str, deque[int]](deque)
    for found in _JSON_NAME.finditer(text):
        places[found[1]].append(found.end())
    for alert in (alert for alerts in lists for alert in alerts):
        labels = alert.texts("labels") or alert.texts("metric")
        if not (name := labels.get("alertname")):
            continue
        while places[name]:
            if (place := places[name].popleft()) > counted:
                line, counted = line + text.count("\n", counted, place), place
                break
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
    """Reads notifications as chat and mail show them. `is_alert` knows the names that need no label."""
    for start, told, firing in _paragraphs(lines, is_alert):
        names = [name for line in told if (name := _name_in(line, is_alert))]
        if not names:
            continue
        text = "\n".join(told).rstrip()
        labels = dict(reversed(_LABEL.findall(text)))
        if "severity" not in labels and (severity := _SEVERITY.search(told[0])):
            labels["severity"] = severity[1]
        firing = firing and labels.get("alertstate") not in _NOT_FIRING
        yield Alert(names[0], labels, "", Excerpt(file, start + 1, text), firing=firing)


def _paragraphs(lines: list[str], is_alert: Callable[[str], bool]) -> Iterator[tuple[int, list[str], bool]]:
    """The lines of each alert, with the place of the first and whether it is firing.

    The next begins at a heading or at another name. A logged line that quotes an alert is not one.
    """
    start, name, firing = 0, "", True
    told: list[str] = []
    for at, line in enumerate(lines):
        if not line and not told:
            continue
        is_logged = "level=" in line or bool(time_of(line[:40]) and not _HEADLINE.search(line))
        named = "" if is_logged else _name_in(line, is_alert)
        state = None if is_logged else _STATE.search(line)
        opens = state or _OPENING.match(line)
        if is_logged or len(told) == _MOST_LINES or (name and (opens or named not in ("", name))):
            yield start, told, firing
            name, told = "", []
        if state:
            firing = (state[1] or state[2]).lower() == "firing"
        if not name and (opens or (named and not told)):
            start, told = at, [line]
        elif told:
            told.append(line)
        name = name or named
    yield start, told, firing


def _name_in(line: str, is_alert: Callable[[str], bool]) -> str:
    if labelled := _LABELLED_NAME.search(line, 0, 2000):
        return labelled[1]
    headline = _HEADLINE.search(line, 0, 200)
    found = headline or _LEADING_NAME.match(line)
    if not found or not (_HUMP.search(found[1]) or found[1] == "Watchdog"):
        return ""
    return found[1] if headline or is_alert(found[1]) else ""
