"""Counts the errors of logs and warning events by their form and component, and keeps one example of each."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TextIO

from knowledge.cluster.dump import events, layout
from knowledge.cluster.dump.layout import Component
from knowledge.cluster.objects.resource import Resource
from knowledge.formats.times import utc_time
from knowledge.logs.forms import RecentForms, form_of
from knowledge.logs.paste import Message
from knowledge.logs.prefixes import Level, split_level, without_transport
from knowledge.logs.stream import Entry, EntryReader
from knowledge.logs.times import minutes_between, time_of, with_year
from knowledge.model.findings import Excerpt
from knowledge.text import wordlists

MAX_ERRORS = 30_000  # distinct ones, each in one component

_LONGEST_EXAMPLE = 12_000  # characters


@dataclass(slots=True)
class LoggedError:
    """One form of error in one component."""

    form: str
    component: Component
    example: Excerpt  # the latest, not yet redacted
    count: int  # 0 for the end of a log, whose lines are counted singly
    first: str
    last: str
    recurs: bool = False  # one log repeats it over a while, so it is not just said at each start
    event: str = ""  # the reason, if it is a warning event
    is_given: bool = False  # somebody pasted it or named its file, and no dump tells whose it is
    about: str = ""  # the object of an event
    has_passed: bool = False  # a later event, or its object's health, shows that an event is history

    @property
    def message(self) -> Message:
        """What is matched for it."""
        origin = " ".join(filter(None, self.component))
        return Message(without_transport(self.example.text), origin, is_log=not self.event)

    @property
    def level(self) -> Level:
        """The level that its author gave it. A line with none, such as a panic, is an error."""
        return split_level(self.example.text)[0] or Level.ERROR

    @property
    def is_routine(self) -> bool:
        """Whether it is mere information, or caused by any restart of the API server. A log's end is not."""
        is_passing = wordlists.pattern("scan/passing-errors", 0).search(self.example.text.lower())
        return bool(self.count and (is_passing or self.level is Level.INFO))


class LoggedErrors:
    """The errors of all the logs and events of a dump. `on_sample` is told of each sample as it is chosen."""

    def __init__(self, on_sample: Callable[[Message], None] = lambda _: None) -> None:
        self.limit = MAX_ERRORS
        self.samples: dict[str, Message] = {}  # the first of each form that is neither routine nor a variant
        self.endings: dict[str, Excerpt] = {}  # of each previous log, by its path
        self.lines = 0
        self.error_lines = 0
        self.dropped: Counter[str] = Counter()  # the error lines past the limit, by file
        self.latest = ""  # time of any line or event
        self._by_form: dict[str, dict[Component, LoggedError]] = {}
        self._count = 0
        self._on_sample = on_sample
        self._recent = RecentForms()
        self._reader = EntryReader()

    @property
    def forms(self) -> int:
        """The number of distinct errors in the logs."""
        examples = (next(iter(components.values())) for components in self._by_form.values())
        return sum(bool(one.count) and not one.event for one in examples)

    def dated(self, now: str) -> Iterator[LoggedError]:
        """Yields every error, with the year in its times if `now` has it."""
        for components in self._by_form.values():
            for one in components.values():
                yield replace(one, first=with_year(one.first, now), last=with_year(one.last, now))

    def read_log(self, text: TextIO, file: str, path: str, *, is_given: bool) -> None:
        component = layout.component_of(path)
        is_given = is_given and not any(component)
        seen: dict[str, tuple[Entry, Entry, int]] = {}  # the first, the last and their number
        try:
            for entry in self._reader.read(text):
                form = "\n".join(entry.forms)
                if form in seen or len(seen) < self.limit:
                    first, _, count = seen.get(form) or (entry, entry, 0)
                    seen[form] = first, entry, count + 1
                else:
                    self.dropped[file] += 1
        finally:  # a log that is cut off counts up to there
            for form, (first, last, count) in seen.items():
                self.error_lines += count
                example, times = _excerpt(last, file), (_time(first), _time(last))
                recurs = _recurs(count, *times)
                self._add(LoggedError(form, component, example, count, *times, recurs, is_given=is_given))
        self.lines += self._reader.last_lines.line + len(self._reader.last_lines.lines) - 1
        self.latest = max(self.latest, time_of(self._reader.last_lines.text.rpartition("\n")[2]))
        if layout.is_previous_log(path) or not any(component):
            self._add_ending(component, file, path, is_given)

    def add_event(self, event: Resource, *, is_given: bool, has_passed: bool) -> None:
        reason, count = events.reason_of(event), events.count_of(event)
        kind, name = (events.subject_of(event).text(key) for key in ("kind", "name"))
        first, last = (
            event.fields.text("firstTimestamp") or event.fields.text("eventTime"),
            events.last_seen(event),
        )
        times = utc_time(first or last), utc_time(last)
        self._add(
            LoggedError(
                f"{reason}: {form_of(events.message_of(event))}",
                Component(event.namespace, name if kind == "Node" else layout.workload(name)),
                events.event_excerpt(event),
                count,
                *times,
                _recurs(count, *times),
                event=reason,
                is_given=is_given,
                about="/".join(filter(None, (event.namespace if kind != "Node" else "", name))),
                has_passed=has_passed,
            )
        )

    def _add_ending(self, component: Component, file: str, path: str, is_given: bool) -> None:
        """Adds the errors that a log ends with as one, since they often make sense only together."""
        run = list(self._reader.last_run)
        errors = [entry for entry in run if entry.forms]
        lines = [line for entry in run for line in entry.lines]
        ending = _excerpt(Entry(run[0].line, lines, []) if errors else self._reader.last_lines, file)
        if layout.is_previous_log(path):
            self.endings[path] = ending
        if errors:
            form = "\n".join(dict.fromkeys(form for entry in errors for form in entry.forms))
            time = _time(errors[-1])
            self._add(LoggedError(f"{form}\n", component, ending, 0, time, time, is_given=is_given))

    def _add(self, new: LoggedError) -> None:
        self.latest = max(self.latest, new.last)
        old = self._by_form.get(new.form, {}).get(new.component)
        if old:
            old.count += new.count
            old.first = min(filter(None, (old.first, new.first)), default="")
            if old.has_passed and not new.has_passed:
                old.has_passed, old.is_given, old.about, old.example = (
                    False,
                    new.is_given,
                    new.about,
                    new.example,
                )
            if new.last > old.last:
                old.last, old.example, old.recurs = new.last, new.example, new.recurs
        elif self._count >= self.limit:
            self.dropped[new.example.file] += new.count
        else:
            self._count += 1
            if new.form not in self._by_form and not new.is_routine and self._recent.add_if_new(new.form):
                self.samples[new.form] = new.message
                self._on_sample(self.samples[new.form])
            self._by_form.setdefault(new.form, {})[new.component] = new


def _recurs(count: int, first: str, last: str) -> bool:
    return count >= 3 and minutes_between(first, last) > 10


def _excerpt(entry: Entry, file: str) -> Excerpt:
    return Excerpt(file, entry.line, entry.text[:_LONGEST_EXAMPLE])


def _time(entry: Entry) -> str:
    return time_of(entry.lines[0][:200].decode(errors="replace"))
