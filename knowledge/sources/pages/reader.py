"""A page about a fault, or several. Its headings tell which text is the cause and which the remedy."""

import re
from collections.abc import Iterator

from knowledge.formats.file import MARKDOWN, PLAIN, File
from knowledge.formats.markup.markdown import as_passages, as_text, role_of
from knowledge.formats.markup.steps import as_steps
from knowledge.formats.markup.text import as_title, one_line, sentences
from knowledge.model.facts import Facts, Fix, Quote, Step
from knowledge.model.records import Kind, Report, Source
from knowledge.sources.pages.sections import PagePart, PageSection, labels_in, parse_page
from knowledge.sources.threads.comments import first_heading
from knowledge.sources.threads.header import split_header
from knowledge.text import wordlists
from knowledge.text.ids import find_bug_ids, find_errata

_HEADING = re.compile(r"^#{2,6} +(.{1,80})$", re.MULTILINE)
_KIND_OF_PAGE = re.compile(
    r"^(?:post.?mortem|incident(?: report)?|rca|runbook|known issue) ?[:–—-] ", re.IGNORECASE
)
_OF_FAULTS = re.compile(
    r"cause|symptom|work.?around|mitigat|happen|wrong|error|incident|outage|post.?mortem", re.IGNORECASE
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
_QUOTED = re.compile(r'`([^`\n]{1,500})`|"([^"\n]{1,500})"|“([^”\n]{1,500})”')
_COMMAND = re.compile(r"[$#] |(?:oc|kubectl|sudo|curl|ssh|podman|journalctl|systemctl|openshift-install) ")
_WORDS_OF_A_MESSAGE = 4
_SECTIONS_OF_A_MANUAL = 4
_HEDGE = re.compile(
    r"\b(?:we (?:suspect|think|believe)|probably|likely|suspected|unconfirmed)\b", re.IGNORECASE
)


def read(file: File, head: str) -> Iterator[Report]:
    if not _may_be_page(file, head):
        return
    fields, parts = parse_page(file.read_text())
    for part in parts:
        if not _is_about_a_fault(f"{fields.get('title', '')} {part.title}", part.sections):
            continue
        if parts[1:]:
            words = "-".join(re.findall(r"\w+", part.title.lower())[:8])
            yield _report(f"{file.path.stem}-{words}", {"url": _link(fields) or ""}, part)
        else:
            yield _report(file.path.stem, fields, part)


def _is_about_a_fault(title: str, sections: list[PageSection]) -> bool:
    """Whether a page tells of trouble. A design record has a "Problem" and a "Solution" too."""
    roles = {section.role for section in sections} - {"", "other", "setting"}
    if roles.isdisjoint(("cause", "steps")):
        return False
    trouble = wordlists.pattern("sources/trouble")
    has_its_headings = _OF_FAULTS.search(" ".join([title, *(section.heading for section in sections)]))
    if len(roles) > 1:
        return bool(has_its_headings or trouble.search(" ".join([title, *(one.text for one in sections)])))
    plain = [section.text for section in sections if not section.role]
    if len(plain) >= _SECTIONS_OF_A_MANUAL:  # which may well have a heading "Fixes", and tell of some error
        return bool(has_its_headings or trouble.search(title))
    return bool(trouble.search(" ".join([title, *plain])))


def _may_be_page(file: File, head: str) -> bool:
    """Whether a file has a heading for a cause or a remedy, and no tracker's fields or comments."""
    if file.extension in MARKDOWN:
        headings = labels_in(head)
    else:
        headings = _HEADING.findall(head) if file.named or file.extension in PLAIN else []
    if {"cause", "steps"}.isdisjoint(role_of(heading.partition(":")[0]) for heading in headings):
        return False
    header = split_header(head)[0]
    is_bug = header.name.isdecimal() or find_bug_ids(header.name)
    is_tracked = is_bug and header.get("status") and (header.get("product") or header.get("component"))
    return not is_tracked and first_heading(head) is None


def _report(name: str, fields: dict[str, str], part: PagePart) -> Report:
    under = part.under

    def quote(role: str) -> Quote | None:
        found = min(under(role), key=_rank, default=None)
        if found is None:
            return None
        is_hedged = role == "cause" and _HEDGE.search(f"{found.heading} {found.text}")
        return Quote(found.text, found.heading, suspected=bool(is_hedged))

    def steps(role: str) -> tuple[Step, ...]:
        return tuple(step for one in under(role) for step in as_steps(as_passages(one.blocks), one.heading))

    symptom = next((sentences(one.text.partition("\n")[0])[0] for one in under("symptom")), "")
    title = _KIND_OF_PAGE.sub("", fields.get("title") or part.title or symptom or re.sub(r"[-_]+", " ", name))
    ticket = _TICKET.match(title)  # as in "INC-2041: Checkout is down"
    # Timelines and action items tell of attempts and plans, which must not be mined as remedies.
    told = [one for one in part.sections if one.role != "other"]
    shown = [block for one in under("other") for block in one.blocks if "timeline" in one.heading.lower()]
    logged = [as_text([block]) for block in shown if block.type == "fence" and "$ " not in block.content]
    return Report(
        Source.PAGE,
        one_line(fields.get("id")) or (next(iter(find_bug_ids(ticket[1])), ticket[1]) if ticket else name),
        kind=Kind.KNOWN_ISSUE,
        title=as_title(title[ticket.end() :].lstrip(" -–—") if ticket else title),
        url=_link(fields),
        file_name=name,
        description="\n\n".join([*(f"{one.heading}\n{one.text}".strip() for one in told), *logged]),
        stated=Facts(
            cause=quote("cause"),
            impact=quote("impact"),
            checks=steps("checks"),
            steps=steps("steps"),
            error_lines=tuple(dict.fromkeys(line for one in under("symptom") for line in _messages(one))),
            fixes=tuple(fix for one in told for fix in _fixes(one)),
        ),
    )


def _rank(section: PageSection) -> tuple[bool, bool]:
    """Sorts a root cause before contributing causes, and those before "What went wrong"."""
    return "root" not in section.heading.lower(), "cause" not in section.heading.lower()


def _link(fields: dict[str, str]) -> str | None:
    return next((fields[key] for key in ("url", "link") if fields.get(key, "").startswith("http")), None)


def _messages(symptom: PageSection) -> Iterator[str]:
    """The errors that a symptom quotes. They need have no word such as "failed"."""
    quoted = (found[found.lastindex or 0] for found in _QUOTED.finditer(symptom.text))
    blocks = (block.content.strip() for block in symptom.blocks if block.type == "fence")
    for text in *quoted, *(block for block in blocks if "\n" not in block):
        if len(text.split()) >= _WORDS_OF_A_MESSAGE and not _COMMAND.match(text):
            yield text


def _fixes(section: PageSection) -> Iterator[Fix]:
    """The fixes that a section states. Unlike a bug's reporter, a page means the fix of its own fault."""
    for sentence in sentences(f"{section.heading} {section.text}"):
        if (fixed := _FIXED_IN.search(sentence)) and not _NOT_YET.search(sentence):
            yield Fix(fixed[1], next(iter(find_errata(sentence)), None), section.heading or "team page")
