"""Counts each error of the logs and events by its form and its component, and keeps one example."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TextIO

from knowledge.cluster import layout
from knowledge.cluster.entries import Entry, EntryReader
from knowledge.cluster.forms import Level, form_of, level_of, without_transport
from knowledge.cluster.layout import Component
from knowledge.cluster.resources import Resource
from knowledge.cluster.times import minutes_between, time_of, with_year
from knowledge.model.findings import Excerpt
from knowledge.sources.times import utc_time
from knowledge.text import wordlists

_LONGEST_EXAMPLE = 12_000  # characters


@dataclass(slots=True)
class Sighting:
    """One form of error in one component."""

    form: str
    component: Component
    example: Excerpt  # the latest, not yet redacted
    count: int  # 0 for the end of a log, whose lines are counted singly
    first: str
    last: str
    recurs: bool = False  # one log repeats it over a while, so it is not just said at each start
    event: str = ""  # the reason, if it is a warning event

    @property
    def paste(self) -> str:
        """As somebody would paste it, under the command that tells where it is from."""
        text = "\n".join(map(without_transport, self.example.text.split("\n")))
        namespace, name = self.component
        if self.event:
            return f"$ oc get events -n {namespace}\n```\n{text}\n```"
        if namespace:
            return f"$ oc logs -n {namespace} {name}\n{text}"
        return f"$ journalctl -u {name}\n{text}" if name else text

    @property
    def is_routine(self) -> bool:
        """Logged as information, or caused by any restart of the API server. A log's end never is."""
        text = self.example.text
        is_passing = wordlists.pattern("scan/passing-errors", 0).search(text.lower())
        return bool(self.count and (is_passing or level_of(text) is Level.INFORMATION))


class Sightings:
    def __init__(self, on_new_form: Callable[[Sighting], None], limit: int) -> None:
        self.limit = limit
        self.lines = 0
        self.by_form: dict[str, dict[Component, Sighting]] = {}
        self.endings: dict[str, Excerpt] = {}  # of each previous log, by its path
        self.error_lines = 0
        self.dropped = 0  # error lines past the limit
        self.latest = ""  # time of any line or event
        self._count = 0
        self._on_new_form = on_new_form
        self._reader = EntryReader()

    @property
    def error_forms(self) -> int:
        examples = (next(iter(components.values())) for components in self.by_form.values())
        return sum(bool(one.count) and not one.event for one in examples)

    def dated(self, now: str) -> Iterator[Sighting]:
        """All of them, with the year in their times if `now` has it."""
        for components in self.by_form.values():
            for one in components.values():
                yield replace(one, first=with_year(one.first, now), last=with_year(one.last, now))

    def read_log(self, text: TextIO, file: str, path: str) -> None:
        component = layout.component_of(path)
        seen: dict[str, tuple[Entry, Entry, int]] = {}  # the first, the last and their number
        try:
            for entry in self._reader.read(text):
                form = "\n".join(entry.forms)
                if form in seen or len(seen) < self.limit:
                    first, _, count = seen.get(form) or (entry, entry, 0)
                    seen[form] = first, entry, count + 1
                else:
                    self.dropped += 1
        finally:  # a log that is cut off counts up to there
            for form, (first, last, count) in seen.items():
                self.error_lines += count
                times = _time(first), _time(last)
                self._add(
                    Sighting(form, component, _excerpt(last, file), count, *times, _recurs(count, *times))
                )
        self.lines += self._reader.last_lines.line + len(self._reader.last_lines.lines) - 1
        self.latest = max(self.latest, time_of(self._reader.last_lines.text.rpartition("\n")[2]))
        if layout.is_previous_log(path) or not any(component):
            self._add_ending(component, file, path)

    def add_event(self, event: Resource) -> None:
        fields, reason = event.fields, event.fields.text("reason") or "Warning"
        subject = fields.at("involvedObject") or fields.at("regarding")
        message = fields.text("message") or fields.text("note")
        about = " ".join(filter(None, (reason, subject.text("kind"), subject.text("name"))))
        first = fields.text("firstTimestamp") or fields.text("eventTime")
        last = fields.text("series", "lastObservedTime") or fields.text("lastTimestamp") or first
        count = fields.number("series", "count") or fields.number("count") or 1
        times = utc_time(first or last), utc_time(last)
        self._add(
            Sighting(
                f"{reason}: {form_of(message)}",
                Component(event.namespace, layout.workload(subject.text("name"))),
                event.excerpt(f"Warning {about}: {message}"[:_LONGEST_EXAMPLE], "message"),
                count,
                *times,
                _recurs(count, *times),
                event=reason,
            )
        )

    def _add_ending(self, component: Component, file: str, path: str) -> None:
        """The errors that a log ends with often make sense only together."""
        run, is_previous = list(self._reader.last_run), layout.is_previous_log(path)
        errors = [entry for entry in run if entry.forms]
        lines = [line for entry in run for line in entry.lines]
        ending = _excerpt(Entry(run[0].line, lines, []) if errors else self._reader.last_lines, file)
        if is_previous:
            self.endings[path] = ending
        if errors:
            form = "\n".join(dict.fromkeys(form for entry in errors for form in entry.forms))
            time = _time(errors[-1])
            self._add(Sighting(f"{form}\n", component, ending, 0, time, time))

    def _add(self, new: Sighting) -> None:
        self.latest = max(self.latest, new.last)
        old = self.by_form.get(new.form, {}).get(new.component)
        if old:
            old.count += new.count
            old.first = min(filter(None, (old.first, new.first)), default="")
            if new.last > old.last:
                old.last, old.example, old.recurs = new.last, new.example, new.recurs
        elif self._count >= self.limit:
            self.dropped += new.count
        else:
            self._count += 1
            if new.form not in self.by_form:
                self._on_new_form(new)
            self.by_form.setdefault(new.form, {})[new.component] = new


def _recurs(count: int, first: str, last: str) -> bool:
    return count >= 3 and minutes_between(first, last) > 10


def _excerpt(entry: Entry, file: str) -> Excerpt:
    return Excerpt(file, entry.line, entry.text[:_LONGEST_EXAMPLE])


def _time(entry: Entry) -> str:
    return time_of(entry.lines[0][:200].decode(errors="replace"))
