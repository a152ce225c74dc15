"""What is read from a paste before any report is looked at."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from knowledge import wordlists
from knowledge.logs import topics, words
from knowledge.logs.lines import Line, LineKind, read_lines
from knowledge.logs.symptoms import has_symptom
from knowledge.logs.traces import Trace, fault_kinds, read_traces
from knowledge.match import profile
from knowledge.match.rarity import Rarity, common_terms, rarity_anywhere
from knowledge.match.spelling import mend
from knowledge.store.index import SearchIndex

# However long the paste, only so much of it is compared.
_MOST_LINES = 30  # of each kind
_MOST_TOKENS = 200  # of a line
_MOST_TRACES = 8
_MOST_TERMS = 400

_CONTEXT = 0.5  # what a term counts for in a healthy line, a command, a log field or a frame's name
_STOCK = 0.25  # and in a stock phrase
_SAME_LINE = 0.5
_LONG_NAME = 1.5  # a name of many words counts for at most this many times its rarest term
_FRAME_DECAY = 0.9  # each frame counts for this much of the one above it

_ALERT_NAME = re.compile(
    r"""(?:\balert_?name["'*]{0,2}\s{0,9}[=:]\s{0,9}["'`*]{0,2}|\[FIRING(?::\d{1,5})?\][\s*]{1,3}|/alerts/[\w-]{1,80}/)
        ([A-Z]\w{2,100})""",
    re.VERBOSE | re.IGNORECASE,
)
_RESOLVED = re.compile(r"\W{0,9}resolved\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-Z])")
_IDENTIFIER = 20  # letters, which is four words or so
_LOOKUP_TOKENS = 8  # an alert's name with no more than this around it is a question about that alert


@dataclass(frozen=True, slots=True)
class Statement:
    """A line that a report may quote."""

    shown: str
    is_error: bool  # a program wrote it
    tokens: tuple[str, ...]
    stock: frozenset[int]  # the positions of tokens that belong to a stock phrase

    @property
    def telling(self) -> list[str]:
        return [token for at, token in enumerate(self.tokens) if at not in self.stock]


@dataclass(frozen=True, slots=True)
class Question:
    statements: tuple[Statement, ...]
    traces: tuple[Trace, ...]
    faults: frozenset[str]
    emphasis: dict[str, float]  # what each term counts for, before its rarity
    described: frozenset[str]  # the terms that tell what is wrong, beyond naming a component or platform
    names: dict[str, str]  # token -> spelling, of what may be an alert's or a risk's name
    identifiers: dict[str, str]  # token -> pasted line, of long and uncommon names
    alerts: frozenset[str]  # those that the paste labels as an alert's name
    platforms: tuple[str, ...]
    components: tuple[str, ...]
    has_symptom: bool
    is_resolved: bool
    is_short: bool
    typos: dict[str, str]
    ignored: Counter[str]  # how many lines were set aside, by reason

    @property
    def has_message(self) -> bool:
        """Whether it is mostly a program's own words, rather than a person's or a status such as Pending."""
        errors = [
            line for line in self.statements if line.is_error and len(line.tokens) > profile.SHORTEST_MESSAGE
        ]
        prose = [line for line in self.statements if not line.is_error]
        return sum(map(_interest, errors)) > sum(map(_interest, prose))

    @property
    def symptom(self) -> str:
        """The line that best stands for the error."""
        if self.traces:
            return self.traces[0].shown
        return self._leading.shown if self._leading and self.has_symptom else ""

    @property
    def signature(self) -> str:
        """The same for every paste of one error, whatever its wrappers and values and whatever is indexed."""
        if self.traces:
            top = self.traces[0].frames[0]
            parts: Sequence[str] = [top.file or top.function]
        else:
            parts = sorted(self.alerts) or (
                self._leading.tokens if self._leading and self.has_symptom else ()
            )
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16] if parts else ""

    @property
    def _leading(self) -> Statement | None:
        return max(self.statements, key=lambda line: (line.is_error, _interest(line)), default=None)


def read_question(text: str, index: SearchIndex, rarity: Rarity) -> Question:
    lines = list(read_lines(text))
    traces = read_traces(lines)[:_MOST_TRACES]
    errors = _distinct(line for line in lines if line.kind == LineKind.ERROR)
    prose = _distinct(
        sentence for line in lines if line.kind == LineKind.PROSE for sentence in _sentences(line)
    )
    healthy = [line for line in lines if line.kind in (LineKind.LOG, LineKind.OUTPUT, LineKind.COMMAND)]
    context = [line.message for line in healthy] if len(healthy) <= _MOST_LINES else []

    written = "\n".join(line.message for line in prose.values())
    told = "\n".join([written, *(line.message for line in errors.values())])
    labels = profile.frame_labels(traces)
    around = "\n".join([labels, *context, *(line.fields for line in errors.values())])
    alerts = {name for name in _ALERT_NAME.findall(text)[:_MOST_LINES] if name[0].isupper()}
    names = {
        token: name for name in [*words.names(f"{told}\n{around}"), *alerts] for token in words.tokens(name)
    }
    whole = "\n".join([told, labels, *(trace.shown for trace in traces)])
    platforms, components = topics.platforms(whole), topics.components(whole)

    rarity.learn(words.terms(f"{told}\n{around}"))
    typos = mend(sorted(words.terms(written.lower()) - names.keys()), index, rarity)
    emphasis = _word_emphasis(around, _CONTEXT, typos, rarity)
    for term, value in _word_emphasis(told, 1, typos, rarity).items():
        emphasis[term] = max(value, emphasis.get(term, 0))
    stock = _stock_only([*errors, *prose])
    named = profile.topic_terms(platforms + components)
    described = (emphasis.keys() - stock - _topic_words(platforms + components)) | named
    emphasis |= dict.fromkeys(stock, _STOCK) | dict.fromkeys(named, 1.0) | _frame_emphasis(traces)
    emphasis |= {profile.fingerprint(" ".join(line.tokens)): 1.0 for line in errors}
    emphasis |= dict.fromkeys(map(profile.name_term, names), 1.0)

    troubled = bool(errors or traces or alerts) or has_symptom(written)
    return Question(
        statements=(*errors, *prose),
        traces=tuple(traces),
        faults=frozenset(fault_kinds(told)),
        emphasis=_most_telling(emphasis, rarity),
        described=frozenset(described),
        names=names,
        identifiers={
            token: statement.shown
            for statement in (*errors, *prose)
            for token in statement.telling
            if len(token) >= _IDENTIFIER and token in described and token not in common_terms()
        },
        alerts=frozenset(token for name in alerts for token in words.tokens(name)),
        platforms=tuple(platforms),
        components=tuple(components),
        has_symptom=troubled and not _RESOLVED.match(text),
        is_resolved=bool(_RESOLVED.match(text)),
        is_short=len(lines) == 1 and len(words.tokens(lines[0].message)) <= _LOOKUP_TOKENS,
        typos=typos,
        ignored=_ignored(lines),
    )


def _sentences(line: Line) -> list[Line]:
    """A line of ordinary length is kept whole, since a quoted message may hold several sentences."""
    if len(line.message) < 5 * _MOST_TOKENS:
        return [line]
    return [line._replace(shown=part, message=part) for part in _SENTENCE_END.split(line.message)]


def _distinct(lines: Iterable[Line]) -> dict[Statement, Line]:
    """The most telling lines, once each, in their order."""
    by_tokens: dict[tuple[str, ...], Line] = {}
    for line in lines:
        run = words.tokens(line.message)
        if len(run) > _MOST_TOKENS:  # an error's cause comes last
            run = run[: _MOST_TOKENS // 2] + run[-_MOST_TOKENS // 2 :]
            line = line._replace(message=" ".join(run))
        by_tokens.setdefault(tuple(run), line)
    found = {
        Statement(line.shown, line.kind == LineKind.ERROR, run, _stock_positions(run)): line
        for run, line in by_tokens.items()
        if run
    }
    kept = set(sorted(found, key=_interest, reverse=True)[:_MOST_LINES])
    return {statement: line for statement, line in found.items() if statement in kept}


def _interest(statement: Statement) -> float:
    return sum(map(rarity_anywhere, sorted(set(statement.telling))))


def _stock_positions(run: tuple[str, ...]) -> frozenset[int]:
    return frozenset(
        position
        for at, token in enumerate(run)
        for phrase in _stock_phrases().get(token, ())
        if run[at : at + len(phrase)] == phrase
        for position in range(at, at + len(phrase))
    )


@cache
def _stock_phrases() -> dict[str, list[tuple[str, ...]]]:
    by_first_token: dict[str, list[tuple[str, ...]]] = {}
    for phrase in map(words.tokens, wordlists.entries("match/stock-phrases")):
        by_first_token.setdefault(phrase[0], []).append(tuple(phrase))
    return by_first_token


def _stock_only(statements: Iterable[Statement]) -> set[str]:
    """The words that stand nowhere but in stock phrases."""
    stock, telling = set(), set()
    for statement in statements:
        stock |= {statement.tokens[at] for at in statement.stock}
        telling |= set(statement.telling)
    return words.terms(" ".join(stock)) - words.terms(" ".join(telling))


def _topic_words(found: Iterable[str]) -> set[str]:
    """A topic's own words. The products that merely imply it, such as `haproxy`, still tell something."""
    spellings = (topics.spellings_of(topic) for topic in found)
    return words.terms(
        " ".join(word for name, *others in spellings for word in (name, *filter(_is_abbreviation, others)))
    )


def _is_abbreviation(spelling: str) -> bool:
    return len(spelling) <= 4


def _frame_emphasis(traces: Iterable[Trace]) -> dict[str, float]:
    emphasis: dict[str, float] = {}
    for trace in traces:
        for depth, frame in enumerate(trace.frames):
            for term in profile.frame_terms(frame):
                emphasis[term] = max(emphasis.get(term, 0), _FRAME_DECAY**depth)
            for term in profile.place_terms(frame):
                emphasis[term] = max(emphasis.get(term, 0), _SAME_LINE * _FRAME_DECAY**depth)
    return emphasis


def _word_emphasis(text: str, value: float, typos: dict[str, str], rarity: Rarity) -> dict[str, float]:
    """A name and the words inside it are one piece of evidence, so they share one weight."""
    emphasis: dict[str, float] = {}
    for group in words.term_groups(text):
        known = [typos.get(term, term) for term in group if term in typos or rarity.is_known(term)]
        rarities = [rarity(term) for term in known]
        share = min(_LONG_NAME * max(rarities) / sum(rarities), 1) if any(rarities) else 0
        for term in known:
            emphasis[term] = max(emphasis.get(term, 0), value * share)
    return emphasis


def _most_telling(emphasis: dict[str, float], rarity: Rarity) -> dict[str, float]:
    rarity.learn(emphasis)
    known = sorted(filter(rarity.is_known, emphasis), key=lambda term: (-emphasis[term] * rarity(term), term))
    return {term: emphasis[term] for term in known[:_MOST_TERMS]}


def _ignored(lines: Iterable[Line]) -> Counter[str]:
    reasons = {
        LineKind.LOG: "log lines with no sign of trouble",
        LineKind.OUTPUT: "lines of output with no sign of trouble",
        LineKind.COMMAND: "commands",
    }
    return Counter(
        reasons.get(line.kind, "frames of a runtime or framework")
        for line in lines
        if line.kind in reasons or (line.frame and line.frame.generic)
    )
