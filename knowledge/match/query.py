"""The query: a paste, prepared for comparison with reports."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from knowledge.logs import topics, words
from knowledge.logs.idf import common_terms
from knowledge.logs.lines import Line, LineKind
from knowledge.logs.paste import Paste
from knowledge.logs.recovery import recovered
from knowledge.logs.symptoms import has_symptom, is_over
from knowledge.logs.traces import Trace, fault_kinds, frame_labels
from knowledge.match import tags
from knowledge.match.applicability import Environment
from knowledge.match.index import Rarity, SearchIndex
from knowledge.match.profile import SHORTEST_MESSAGE
from knowledge.match.query_terms import CONTEXT, STOCK, VARIANT, TermWeights, variants
from knowledge.match.statements import MOST_LINES, Statement, read_statements, stock_terms
from knowledge.match.tasks import asked_task
from knowledge.versions.products import products_shown

_MOST_TRACES = 8
_SHORT_TRACE = 3  # frames
_MOST_PHRASES = 40
_FUNCTION_WORDS = 0.3  # their least share of a narrative
_LONGEST_LINE = 2000  # characters that are searched for a product
_IDENTIFIER = 20  # letters, which is four words or so
_LOOKUP_TOKENS = 8  # an alert's name with no more than this around it is a question about that alert

_CONVERSATION = re.compile(
    r"[?!]|\b(?:I|(?i:we|our|my|me|us|anyone|someone|thanks|fyi|today|tomorrow|week))\b"
)
_HEALTHY = {
    LineKind.LOG: "log lines with no sign of trouble",
    LineKind.OUTPUT: "lines of output with no sign of trouble",
    LineKind.COMMAND: "commands",
}


@dataclass(frozen=True, slots=True)
class Query:
    statements: tuple[Statement, ...]  # errors, then prose
    traces: tuple[Trace, ...]
    faults: frozenset[str]
    term_weights: dict[str, float]
    stock: frozenset[str]  # the terms that stand only in stock phrases
    described: frozenset[str]  # the terms that say what is wrong; a component or platform is one term
    names: dict[str, str]  # token -> spelling, of what may be an alert's or a risk's name
    identifiers: dict[str, str]  # token -> pasted line, of long and uncommon names
    alerts: frozenset[str]  # the names that the paste labels as an alert's
    components: tuple[str, ...]
    products: frozenset[str]  # the keys of the layered products that it shows
    task: str  # what it asks how to do
    environment: Environment
    phrases: dict[str, float]  # pairs of neighbouring words, with their mean IDF
    lines: tuple[Line, ...]  # the statements and some healthy lines, in the order pasted
    pasted: tuple[str, ...]  # every line, as it was pasted
    has_symptom: bool
    is_logged: bool  # it has error lines or traces
    has_message: bool  # it is mostly a program's own words, rather than a person's or a mere status
    is_resolved: bool
    is_conversation: bool  # a person wrote it, which tells it from an alert's text
    is_short: bool  # a single line of a few words
    spellings: dict[str, str]  # token -> the pasted word
    ignored: Counter[str]  # how many lines were set aside, by reason

    def spell(self, tokens: Iterable[str], separator: str = " ") -> str:
        """Joins tokens as the paste spelled them."""
        return separator.join(self.spellings.get(token, token.lstrip(tags.TOPIC)) for token in tokens)

    @property
    def is_narrative(self) -> bool:
        """Whether it is all in full sentences, which have more function words than programs' messages."""
        tokens = [token for statement in self.statements for token in statement.tokens]
        return not self.is_logged and sum(map(words.is_filler, tokens)) >= _FUNCTION_WORDS * len(tokens)

    @property
    def symptom(self) -> str:
        """The line that best stands for the error."""
        if self.traces:
            return self.traces[0].shown
        return self.leading.shown if self.leading else ""

    @property
    def error_lines(self) -> tuple[str, ...]:
        """The lines that were compared, and the frame nearest each fault."""
        lines = (*(statement.shown for statement in self.statements), *(trace.shown for trace in self.traces))
        return tuple(dict.fromkeys(lines))

    @property
    def leading(self) -> Statement | None:
        """The statement that says most, preferring errors to prose."""
        statements = self.statements if self.has_symptom else ()
        return max(statements, key=lambda line: (line.is_error, line.idf), default=None)


def read_query(paste: Paste, environment: Environment, index: SearchIndex, rarity: Rarity) -> Query:
    """Prepares a paste for comparison. A platform that it names replaces the cluster's."""
    passed, traces = recovered(paste.lines), paste.traces[:_MOST_TRACES]
    lines = [line for at, line in enumerate(paste.lines) if at not in passed]
    errors = read_statements(lines, LineKind.ERROR, rarity)
    prose = read_statements(lines, LineKind.PROSE, rarity)
    is_logged = bool(errors or traces)

    written = "\n".join(line.message for line in prose)
    told = "\n".join([written, *(line.message for line in errors)])
    labels = frame_labels(traces)
    around = "\n".join([labels, paste.origin, *_context(lines, is_logged), *(line.fields for line in errors)])
    alerts = paste.alerts[:MOST_LINES]
    names = _by_token([*words.names(f"{told}\n{around}"), *alerts])

    rarity.prefetch(words.terms(f"{told}\n{around}"))
    whole = "\n".join([told, labels, *(trace.shown for trace in traces)])
    platforms, components = topics.platforms(whole), topics.components(whole)
    stock = stock_terms([*errors, *prose])

    term_weights = TermWeights(rarity)
    term_weights.add_words(told, 1)
    term_weights.add_words(around, CONTEXT)
    if not any(len(trace.frames) > _SHORT_TRACE for trace in traces):  # a long trace has words enough
        term_weights.add(variants([*errors, *prose], term_weights.values, index, rarity), VARIANT)
    term_weights.add(tags.topic_terms(platforms + components))
    described = term_weights.values.keys() - stock - tags.topic_words(platforms + components)
    term_weights.lower(stock, STOCK)
    term_weights.add_frames(traces)
    term_weights.add(
        [*(line.fingerprint for line in errors if line.specific_tokens), *map(tags.name_term, names)]
    )

    is_resolved = paste.is_resolved or (not is_logged and is_over(written))
    compared = _compared(lines, [*errors, *prose])
    return Query(
        statements=(*errors, *prose),
        traces=traces,
        faults=frozenset(fault_kinds(told)),
        term_weights=term_weights.heaviest(),
        stock=frozenset(stock),
        described=frozenset(described),
        names=names,
        identifiers=_identifiers([*errors, *prose], described),
        alerts=frozenset(_by_token(alerts)),
        environment=Environment(
            environment.versions,
            tuple(platforms) or environment.platforms,
            (*environment.scopes, *topics.scopes(f"{told}\n{around}")),
            environment.products,
        ),
        phrases=_phrases([*errors, *prose], rarity),
        lines=compared,
        pasted=tuple(line.shown for line in paste.lines),
        products=products_shown("\n".join([around, *(line.shown[:_LONGEST_LINE] for line in compared)])),
        task=asked_task(lines),
        components=tuple(components),
        has_symptom=(is_logged or bool(alerts) or has_symptom(written)) and not is_resolved,
        is_logged=is_logged,
        has_message=_total_idf(errors) > _total_idf(prose),
        is_resolved=is_resolved,
        is_conversation=bool(_CONVERSATION.search(written)),
        is_short=len(lines) == 1 and len(words.tokens(lines[0].message)) <= _LOOKUP_TOKENS,
        spellings=words.spellings(f"{told}\n{labels}"),
        ignored=_ignored(lines) + Counter({"errors that a later line shows to have passed": len(passed)}),
    )


def _context(lines: Iterable[Line], has_errors: bool) -> list[str]:
    """Returns a few healthy lines, which tell where an error happened; none if a whole log buries it."""
    healthy = [line.message for line in lines if line.kind in _HEALTHY]
    return [] if has_errors and len(healthy) > MOST_LINES else healthy[:MOST_LINES]


def _compared(lines: Sequence[Line], statements: Iterable[Statement]) -> tuple[Line, ...]:
    healthy = [line for line in lines if line.kind in (LineKind.LOG, LineKind.OUTPUT)][-MOST_LINES:]
    shown = {line.shown for line in statements} | {line.shown for line in healthy}
    return tuple({line.message: line for line in lines if line.shown in shown}.values())


def _phrases(statements: Iterable[Statement], rarity: Rarity) -> dict[str, float]:
    pairs = {pair for statement in statements for pair in pairwise(statement.words)}
    rarity.prefetch({word for pair in pairs for word in pair})
    known = (pair for pair in pairs if all(map(rarity.reports, pair)) and all(map(rarity, pair)))
    weighed = sorted(((sum(map(rarity, pair)) / 2, " ".join(pair)) for pair in known), reverse=True)
    return {phrase: idf for idf, phrase in weighed[:_MOST_PHRASES]}


def _by_token(names: Iterable[str]) -> dict[str, str]:
    return {token: name for name in names for token in words.tokens(name)}


def _identifiers(statements: Iterable[Statement], described: set[str]) -> dict[str, str]:
    return {
        token: statement.shown
        for statement in statements
        for token in statement.specific_tokens
        if len(token) >= _IDENTIFIER and token in described and token not in common_terms()
    }


def _total_idf(statements: Iterable[Statement]) -> float:
    return sum(line.idf for line in statements if len(line.tokens) > SHORTEST_MESSAGE)


def _ignored(lines: Iterable[Line]) -> Counter[str]:
    return Counter(
        _HEALTHY.get(line.kind, "frames of a runtime or framework")
        for line in lines
        if line.kind in _HEALTHY or (line.frame and line.frame.generic)
    )
