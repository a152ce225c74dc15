"""Makes a title for a release note, which has none: the clause that says what breaks, with its component.

The clause that tells of the worst harm leads, and its cause or its setting follows as far as there is room.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

from msgspec.structs import replace

from knowledge.extract.clauses import (
    Clause,
    gist,
    in_sentence_case,
    points_back,
    read_clauses,
    shortened,
    with_short_subject,
)
from knowledge.extract.cues import has, lower
from knowledge.extract.harm import areas_in, harms_in
from knowledge.extract.notes import fault_segments
from knowledge.formats.markup.text import TITLE_LENGTH, as_title, one_line
from knowledge.logs import topics
from knowledge.model.facts import Harm
from knowledge.model.records import Kind, Report
from knowledge.sources.notes.outline import PRODUCT_NAME
from knowledge.sources.registry import traits

_SPELLED_OUT = re.compile(r"\b((?:[\w-]++ ){2,6})\(`?([A-Z][A-Za-z-]{1,7})`?\)")
_A_BEFORE_VOWEL = re.compile(r"\b([Aa]) (?=[AEFHILMNORSX][A-Z]+$)")  # as in "a MCO"
_THE_FOLLOWING = re.compile(r"\bthe following (?=\w)")
_NAME = re.compile(
    r"""\b(?: (?!The\b|An?\b)(?:[A-Z][\w-]+\ ){1,4}Operator\b
            | installation\ program | (?:Agent-based|Assisted)\ [Ii]nstaller )""",
    re.VERBOSE,
)
_SUBJECT = re.compile(r"\b[Tt]he ((?:[\w`./-]+ ){1,3}?[\w`./-]+) (?:was|were|did|does|is|had|could|would)\b")
_CURE = re.compile(
    r"""\b(?: (?P<be>is|are)\ (?:now|(?P<gone>no\ longer))
            | (?: (?P<stopped>no\ longer\ ) | (?:now\ )?(?P<well>(?:correctly|properly)\ ) | now[ ])
              (?P<verb>\w{3,})s )\b""",
    re.VERBOSE,
)

_POINTS = {Harm.EXPOSURE: 4, Harm.DEGRADATION: 3.5, Harm.FAILURE: 3, Harm.HARMLESS: 2}
_WORST = 4.5  # the points of any other harm
_MOST_SENTENCES = 5
_LONGEST_SENTENCE = 700  # characters
_SHORTEST_ALONE = 55  # characters


def titled(report: Report) -> Report:
    """A note with its title, made afresh."""
    if not _needs_title(report):
        return report
    return replace(report, title=note_title(report.doc_text, report.component, report.kind is Kind.BUG))


def as_indexed(report: Report) -> Report:
    """A note with its first sentence for a title. That says when a bug occurs, which a match depends on."""
    if not _needs_title(report):
        return report
    sentence = _plain(next(_sentences(report.doc_text), ""))
    return replace(report, title=as_title(gist(sentence, TITLE_LENGTH)))


def _needs_title(report: Report) -> bool:
    """Whether it is a note. Only a layered product's page may give one a title itself."""
    return (
        traits(report.source).note and bool(report.doc_text) and not (report.title and report.stated.product)
    )


def note_title(text: str, heading: str = "", is_fixed: bool = True) -> str:
    """The title of a note. `heading` is the component that it is listed under, if any."""
    sentences = list(map(_plain, islice(_sentences(text), _MOST_SENTENCES)))
    if sentences and is_fixed and not has("notes/past", lower(text)):
        sentences = [_CURE.sub(_before_the_fix, sentences[0], count=1), *sentences[1:]]
    clauses = [clause for clause in read_clauses(sentences) if clause.text]
    if not clauses:
        return as_title(text)
    _, best = max(enumerate(clauses), key=lambda pair: _points(pair[1]) - pair[0] / 4)
    title = as_title(_with_context(best, TITLE_LENGTH))
    part = "" if _names_a_part(title) else _part(" ".join(sentences), heading)
    if not part or part.lower() in title.lower():
        return title
    return as_title(f"{part}: {in_sentence_case(_with_context(best, TITLE_LENGTH - len(part) - 2))}")


def _sentences(text: str) -> Iterator[str]:
    """The sentences on the fault. One that ends by announcing a message takes that message's first line."""
    segments = fault_segments(text)
    for segment, following in zip(segments, [*segments[1:], None], strict=False):
        if segment.is_sentence:
            sentence = segment.text[:_LONGEST_SENTENCE]
            if (
                sentence.endswith(":")
                and following
                and not (following.is_sentence or following.text.startswith("- "))
            ):
                sentence += f" `{one_line(following.text.replace('`', ''))[:TITLE_LENGTH]}`"
            yield sentence


@lru_cache(maxsize=1024)  # a note's first sentence is read for its title, and again for the index
def _plain(sentence: str) -> str:
    sentence = _SPELLED_OUT.sub(_abbreviation, PRODUCT_NAME.sub("OpenShift", sentence))
    return _THE_FOLLOWING.sub("the ", sentence).rstrip(".: ")


def _abbreviation(found: re.Match[str]) -> str:
    """Drops the words that an abbreviation stands for: "the Machine Config Operator (MCO)" is "the MCO"."""
    words, short = found[1].split(), found[2]
    capitals = sum(map(str.isupper, short))
    for count in (capitals, capitals - 1, capitals + 1, capitals - 2):
        if 2 <= count <= len(words) and words[-count][0].upper() == short[0]:
            return _A_BEFORE_VOWEL.sub(r"\1n ", " ".join([*words[:-count], short]))
    return found[0]


def _before_the_fix(cure: re.Match[str]) -> str:
    """For a note that tells only of its fix: "now removes" becomes "did not remove"."""
    if cure["be"]:
        return f"{'was' if cure['be'] == 'is' else 'were'}{'' if cure['gone'] else ' not'}"
    verb = re.sub(r"(?<=[^aeiou])ie$", "y", re.sub(r"(?<=ch|sh|ss|.x)e$", "", cure["verb"]))
    return f"could {verb}" if cure["stopped"] else f"did not {cure['well'] or ''}{verb}"


def _points(clause: Clause) -> float:
    """How well a clause says what breaks, judged by as much of it as a title can hold."""
    text = with_short_subject(shortened(clause.text, TITLE_LENGTH), TITLE_LENGTH)
    lowered = lower(text[:TITLE_LENGTH])
    harms = harms_in(lowered)
    points = _POINTS.get(harms[0], _WORST) if harms else 2 * has("titles/faults", lowered)
    points += clause.is_effect * (1.25 if points else 1) - clause.is_fragment - (len(text) > TITLE_LENGTH) / 2
    return points - 3 * points_back(text) - 3 * has("titles/vague", lowered) - 1.5 * (len(text.split()) < 3)


def _with_context(clause: Clause, room: int) -> str:
    """The clause with the first context that fits. One that is too short to stand alone takes any."""
    if len(clause.text) > room:
        return with_short_subject(shortened(clause.text, room), room)
    left = room - len(clause.text) - 1
    fitting = (short for context in clause.contexts if len(short := shortened(context, left)) <= left)
    needed = clause.contexts if len(clause.text) < _SHORTEST_ALONE else ()
    return " ".join([clause.text, *islice(chain(fitting, needed), 1)])


def _names_a_part(title: str) -> bool:
    return bool(areas_in(title) or topics.components(title) or topics.platforms(title) or _NAME.search(title))


def _part(fault: str, heading: str) -> str:
    """The part of OpenShift that a note is about: by its name, its heading, its topics or its subject."""
    name, subject = _NAME.search(fault), _SUBJECT.search(fault)
    areas = [area.upper() if len(area) < 4 else area for area in areas_in(fault)]
    named: Sequence[str] = (
        name[0] if name else heading.partition(" (")[0],
        *topics.components(fault),
        *topics.platforms(fault),
        *areas,
        subject[1] if subject else "",
    )
    return next(filter(None, named), "")
