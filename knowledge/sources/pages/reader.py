"""A page about one fault. Its headings tell which text is the cause and which the remedy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from knowledge.model.facts import Facts, Fix, Quote, Step
from knowledge.model.records import Kind, Report, Source
from knowledge.sources.files.file import MARKDOWN, PLAIN, File
from knowledge.sources.markup.document import Block, as_passages, as_text, parse_document
from knowledge.sources.markup.headings import role_of
from knowledge.sources.markup.steps import as_steps
from knowledge.sources.markup.text import as_title, one_line, sentences
from knowledge.sources.threads.comments import first_heading
from knowledge.sources.threads.header import split_header
from knowledge.text import wordlists
from knowledge.text.ids import find_bug_ids, find_errata

_HEADING = re.compile(r"^#{2,6} +(.{1,80})$", re.MULTILINE)
# In a file that is known to be Markdown, bold words or a short line with a colon may stand for a heading.
_LABEL = re.compile(
    r"""^(?: (?:\#{1,6}\ +)(?P<heading>[^\n]{1,80})$
          | (?P<underlined>\w[^\n]{1,60})\n[-=]{3,}$
          | (?:-\ )?(?:\*\*|__)(?P<bold>\w[^*_\n]{1,40}?)(?::(?:\*\*|__)|(?:\*\*|__)(?::|$))
          | (?<=\n\n)(?P<plain>[A-Z][a-z]+(?:\ [A-Za-z]+){0,2}):(?=\s) )""",
    re.VERBOSE | re.MULTILINE,
)
_FENCED = re.compile(r"(^ *(?:```|~~~)(?s:.*?)(?:\n *(?:```|~~~)|\Z))", re.MULTILINE)
_KIND_OF_PAGE = re.compile(
    r"^(?:post.?mortem|incident(?: report)?|rca|runbook|known issue) ?[:–—-] ", re.IGNORECASE
)
_UNSTATED = re.compile(
    r"\W*(?:TODO|TBD|N/?A|none(?: yet| known)?|unknown|not (?:yet )?known|)\W*", re.IGNORECASE
)
_OF_FAULTS = re.compile(
    r"cause|symptom|work.?around|mitigat|happen|incident|outage|post.?mortem", re.IGNORECASE
)
_TICKET = re.compile(r"\[?((?:BZ ?#?|(?!CVE-)[A-Z]{2,20}-)\d{3,9})\]?[:\s]")
_FIXED_IN = re.compile(
    r"\bfix(?:ed| (?:is|was|shipped|landed))(?: available| released)? in:? "
    r"(?:OpenShift |OCP )?([4-9]\.\d{1,2}\.\d{1,3})\b",
    re.IGNORECASE,
)
_NOT_YET = re.compile(
    r"\b(?:not|never|will|should|would|may|might|planned|expected|hope\w*)\b|n't|\?", re.IGNORECASE
)
_HEDGE = re.compile(
    r"\b(?:we (?:suspect|think|believe)|probably|likely|suspected|unconfirmed)\b", re.IGNORECASE
)


@dataclass(slots=True)
class _PageSection:
    heading: str
    level: int
    role: str
    blocks: list[Block] = field(default_factory=list)

    @property
    def text(self) -> str:
        return as_text(self.blocks)


def read(file: File, head: str) -> Iterator[Report]:
    if not _may_be_page(file, head):
        return
    fields, blocks = parse_document(_with_labels_as_headings(file.read_text()))
    title, sections = _outline(blocks)
    stated = [section for section in sections if not _UNSTATED.fullmatch(section.text)]
    if _is_about_a_fault(f"{fields.get('title', '')} {title}", stated):
        yield _report(file.path.stem, fields, title, stated)


def _is_about_a_fault(title: str, sections: list[_PageSection]) -> bool:
    """A design record or a how-to has a "Problem" and a "Solution" too, but tells of no trouble."""
    roles = {section.role for section in sections} - {"", "other"}
    told = " ".join(section.text for section in sections if len(roles) > 1 or not section.role)
    headings = " ".join([title, *(section.heading for section in sections)])
    has_trouble = wordlists.pattern("sources/trouble").search(f"{title} {told}")
    return bool(
        roles & {"cause", "steps"} and (has_trouble or (len(roles) > 1 and _OF_FAULTS.search(headings)))
    )


def _may_be_page(file: File, head: str) -> bool:
    """A saved thread has such headings too, but also a tracker's fields or comments."""
    if file.extension in MARKDOWN:
        headings = [label[label.lastgroup or 0] for label in _LABEL.finditer(head)]
    else:
        headings = _HEADING.findall(head) if file.named or file.extension in PLAIN else []
    if {"cause", "steps"}.isdisjoint(role_of(heading.partition(":")[0]) for heading in headings):
        return False
    header = split_header(head)[0]
    is_bug = header.name.isdecimal() or find_bug_ids(header.name)
    is_tracked = is_bug and header.get("status") and (header.get("product") or header.get("component"))
    return not is_tracked and first_heading(head) is None


def _with_labels_as_headings(text: str) -> str:
    def promote(label: re.Match[str]) -> str:
        words = label["bold"] or label["plain"]
        return f"\n###### {words}\n" if words and role_of(words) else label[0]

    return "".join(
        part if odd % 2 else _LABEL.sub(promote, part) for odd, part in enumerate(_FENCED.split(text))
    )


def _outline(blocks: list[Block]) -> tuple[str, list[_PageSection]]:
    """The title and the sections. A subheading stays in its section, unless it names another role."""
    title, sections = "", [_PageSection("", 7, "")]
    for position, block in enumerate(blocks):
        current = sections[-1]
        if block.type != "heading":
            current.blocks.append(block)
            continue
        heading, level = as_text([block]).lstrip("0123456789. ").rstrip(":"), int(block.tag[1])
        label, colon, rest = heading.partition(": ")  # "Root cause: an expired certificate"
        role = role_of(label)
        if position == 0 and level < 6 and (not role or colon or (level == 1 and len(heading.split()) > 2)):
            title = as_text([block])
        elif level > current.level and (
            current.role == "other" or (current.role and role in ("", current.role))
        ):
            current.blocks.append(block)
        else:
            sections.append(_PageSection(label, level, role, parse_document(rest)[1]))
    return title, sections


def _report(name: str, fields: dict[str, str], title: str, sections: list[_PageSection]) -> Report:
    def under(role: str) -> list[_PageSection]:
        return [section for section in sections if section.role == role]

    def quote(role: str) -> Quote | None:
        # "Root cause" outranks "Contributing causes" or "Why it took so long".
        found = min(under(role), key=lambda one: "root" not in one.heading.lower(), default=None)
        if found is None:
            return None
        is_hedged = role == "cause" and _HEDGE.search(f"{found.heading} {found.text}")
        return Quote(found.text, found.heading, suspected=bool(is_hedged))

    def steps(role: str) -> tuple[Step, ...]:
        return tuple(step for one in under(role) for step in as_steps(as_passages(one.blocks), one.heading))

    symptom = next((sentences(one.text.partition("\n")[0])[0] for one in under("symptom")), "")
    title = _KIND_OF_PAGE.sub("", fields.get("title") or title or symptom or re.sub(r"[-_]+", " ", name))
    ticket = _TICKET.match(title)  # as in "INC-2041: Checkout is down"
    link = next((fields[key] for key in ("url", "link") if fields.get(key, "").startswith("http")), None)
    # Timelines and action items tell of attempts and plans, which must not be mined as remedies.
    told = [one for one in sections if one.role != "other"]
    shown = [block for one in under("other") for block in one.blocks if "timeline" in one.heading.lower()]
    logged = [as_text([block]) for block in shown if block.type == "fence" and "$ " not in block.content]
    return Report(
        Source.PAGE,
        one_line(fields.get("id")) or (next(iter(find_bug_ids(ticket[1])), ticket[1]) if ticket else name),
        kind=Kind.KNOWN_ISSUE,
        title=as_title(title[ticket.end() :].lstrip(" -–—") if ticket else title),
        url=link,
        file_name=name,
        description="\n\n".join([*(f"{one.heading}\n{one.text}".strip() for one in told), *logged]),
        stated=Facts(
            cause=quote("cause"),
            impact=quote("impact"),
            checks=steps("checks"),
            steps=steps("steps"),
            fixes=tuple(fix for one in told for fix in _fixes(one)),
        ),
    )


def _fixes(section: _PageSection) -> Iterator[Fix]:
    """Unlike a bug's reporter, who can only mean another bug, a page that names a fix means its own."""
    for sentence in sentences(f"{section.heading} {section.text}"):
        if (fixed := _FIXED_IN.search(sentence)) and not _NOT_YET.search(sentence):
            yield Fix(fixed[1], next(iter(find_errata(sentence)), None), section.heading or "team page")
