"""Alert runbooks in Markdown, as in openshift/runbooks."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from urllib.parse import urljoin

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Facts, Quote, Step
from knowledge.model.records import Kind, Report, Source
from knowledge.sources.files.file import PROSE, File
from knowledge.sources.markup.text import FENCE, as_title, fenced, linked, sentences, tidy
from knowledge.sources.outcomes import Skipped

MAX_RUNBOOK_KB = 200

_SITE = "https://github.com/openshift/runbooks/blob/master/"
_HEADING = re.compile(r"^# {1,3}`?([^\n`\[]{1,100}+)", re.MULTILINE)
_ALERT_NAME = re.compile(r"[A-Za-z0-9_]*?[a-z0-9][A-Z]\w*|[A-Z]{2,}[a-z]\w*")
_SECTION = re.compile(r"^## {1,3}(Meaning|Impact|Diagnosis|Mitigation)\b", re.MULTILINE | re.IGNORECASE)
_MOVED = re.compile(r"has (?:been )?moved to")
_FIRES = re.compile(
    r"^Th.{0,100}? (?:fires|triggers|is (?:fired|triggered)|indicates)\b[\w ]{0,30}? (?:when|if|that),? "
)
_TRIGGER = re.compile(r"This alert (?:fires|triggers|is fired|is triggered) when ")
_WORDS_OF_A_LEAD_IN = 4  # "two conditions are met:"
_LINK_TARGET = re.compile(r" \(https?://[^\s)]{1,500}+\)")
_SEVERITY = re.compile(r"^(?:- )?(?:Severity|Potential Customer Impact): .{0,60}\n", re.MULTILINE)
_OTHER_NAMES = {"troubleshooting": "diagnosis", "resolution": "mitigation", "remediation": "mitigation"}


def read(file: File, head: str) -> Iterator[Report | Skipped]:
    if (file.named or file.extension in PROSE) and (alert := _alert_name(head, file.path)):
        yield _runbook(file.read_text(), alert, file.path)


def _alert_name(head: str, path: PurePosixPath) -> str | None:
    """The alert that a page is for. None for any other page, such as the helpers that runbooks link to."""
    heading = _HEADING.search(head)
    if not heading:
        return None
    name, sections = heading[1].strip(), {section.lower() for section in _SECTION.findall(head)}
    if _ALERT_NAME.fullmatch(name) and (sections or (path.suffix == ".md" and "alert" in head.lower())):
        return name
    if "meaning" in sections and len(sections) > 1:
        return path.stem if " " in name else name
    is_in_place = (
        "alerts" in path.parts[-3:] and path.stem[0].isupper() and _ALERT_NAME.fullmatch(path.stem[:100])
    )
    return path.stem if is_in_place else None


def _runbook(text: str, name: str, path: PurePosixPath) -> Report | Skipped:
    if len(text) > MAX_RUNBOOK_KB * 1000:
        raise KnownbugError(f"larger than the limit of {MAX_RUNBOOK_KB} KB for a runbook")
    place = path.parts[-path.parts[::-1].index("alerts") - 1 :] if "alerts" in path.parts[-3:] else ()
    url = _SITE + "/".join(place) if place else None
    sections = _sections(SyntaxTreeNode(MarkdownIt().enable("table").parse(tidy(text))))
    said = {title: _text(blocks, url) for title, blocks in sections.items()}
    if len(said) == 1 and _MOVED.search(said[""]):
        return Skipped("a runbook that has moved")
    description = "\n\n".join(f"{title.capitalize()}\n{text}".strip() for title, text in said.items() if text)
    steps = _steps(sections.get("mitigation", []), url, "Mitigation")
    if len(said) == 1 and "deprecated" in said[""]:
        steps = (Step(said[""], "runbook"),)
    return Report(
        Source.RUNBOOKS,
        name,
        part=place[1] if len(place) > 2 else "",
        kind=Kind.RUNBOOK,
        title=as_title(_summary(said.get("meaning") or description)) or name,
        url=url,
        file_name=path.stem if path.stem != name else "",
        component=place[1] if len(place) > 2 else "",
        description=description,
        stated=Facts(
            cause=Quote(said["meaning"], "Meaning") if said.get("meaning") else None,
            impact=Quote(_SEVERITY.sub("", said["impact"]), "Impact") if said.get("impact") else None,
            checks=_steps(sections.get("diagnosis", []), url, "Diagnosis"),
            steps=steps,
            openshift=True,
        ),
    )


def _summary(text: str) -> str:
    """What follows "This alert fires when", or else the first sentence, which may stand under a table."""
    lines = _LINK_TARGET.sub("", text).split("\n")
    prose = [line for line in lines if _FIRES.match(line) or ". " in line or line.endswith(".")]
    told = sentences(" ".join(prose[:1]) or lines[0]) + sentences(" ".join(prose[1:2]))
    trigger = next(filter(_TRIGGER.match, told), told[0])
    summary = _FIRES.sub("", told[0] if _FIRES.match(told[0]) else trigger)
    return "" if summary.endswith(":") and len(summary.split()) <= _WORDS_OF_A_LEAD_IN else summary


def _sections(page: SyntaxTreeNode) -> dict[str, list[SyntaxTreeNode]]:
    """The blocks under each second-level heading. Those above the first are under ""."""
    sections: dict[str, list[SyntaxTreeNode]] = {"": []}
    blocks = sections[""]
    for block in page.children:
        if block.tag == "h2":
            title = _render(block, None).strip().rstrip(":").lower()
            blocks = sections.setdefault(
                "mitigation" if "mitigat" in title else _OTHER_NAMES.get(title, title), []
            )
        elif block.tag != "h1":
            blocks.append(block)
    return sections


def _steps(blocks: Sequence[SyntaxTreeNode], url: str | None, source: str) -> tuple[Step, ...]:
    """A step is a paragraph or a list item, with the lines that lead to it and the code that follows."""
    steps: list[list[str]] = []
    for piece in filter(None, _pieces(blocks, url)):
        if steps and (piece.startswith(FENCE) or steps[-1][-1].endswith(":")):
            steps[-1].append(piece)
        else:
            steps.append([piece])
    return tuple(Step("\n".join(step), source) for step in steps)


def _pieces(blocks: Sequence[SyntaxTreeNode], url: str | None) -> Iterator[str]:
    above = ""
    for block in blocks:
        is_introduced = above.endswith(":") and block.type == "bullet_list"
        parts = block.children if block.type.endswith("_list") and not is_introduced else [block]
        for part in parts:
            above = _text([part], url)
            yield above.lstrip("0123456789. ").rstrip(":") + ":" if part.type == "heading" else above


def _text(blocks: Sequence[SyntaxTreeNode], url: str | None) -> str:
    return re.sub(r"\n\n(?=```|\n)", "\n", "".join(_render(block, url) for block in blocks)).strip()


def _render(node: SyntaxTreeNode, url: str | None) -> str:
    children = [_render(child, url) for child in node.children]
    match node.type:
        case "text":
            return node.content
        case "html_inline":  # mostly a placeholder, as in <node_name>
            return "" if node.content.startswith(("<!--", "<br")) else node.content
        case "code_inline":
            return f"`{node.content}`"
        case "softbreak" | "hardbreak":
            goes_on = node.next_sibling and node.next_sibling.content[:1].islower()
            return " " if node.type == "softbreak" or goes_on else "\n"
        case "fence" | "code_block":
            return fenced(node.content)
        case "link":
            target = str(node.attrs["href"])
            return linked("".join(children), urljoin(url, target) if url and target[:1] != "#" else target)
        case "bullet_list" | "ordered_list":
            return "".join(f"- {item.strip()}\n" for item in children)
        case "tr":
            return " | ".join(children) + "\n"
        case "paragraph" | "heading":
            return "".join(children) + "\n"
    return "" if node.type == "image" else "".join(children)
