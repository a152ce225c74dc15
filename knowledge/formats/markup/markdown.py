"""Markdown as plain text: a page with its front matter and headings, or a comment in a tracker."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from urllib.parse import urljoin

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from knowledge.formats.markup.text import FENCE, fenced, linked, outside_code, tidy
from knowledge.model.errors import KnownbugError
from knowledge.text import wordlists

MAX_DOCUMENT_KB = 200

FRONT_MATTER = re.compile(r"\A\s*+(---|\+\+\+)[ \t]*+\n((?:.*+\n){0,200}?)\1[ \t]*+(?:\n|\Z)")
_FRONT_FIELD = re.compile(r"""^(\w+) ?[:=] ?["']?(.+?)["']?[ \t]{0,20}$""", re.MULTILINE)
_HUGO_LINK = re.compile(r"""\{\{< ?(?:rel)?ref "(?:\./)?([^"\n]{1,200}?)(?:\.md)?" ?>\}\}""")
_MARKDOWN = MarkdownIt().enable("table")
_MOST_HEADING_WORDS = 7  # a longer heading is a sentence about something else

_FENCE_LINE = re.compile(r"^[ \t]{0,12}(?:```+|~~~+)[ \t]?[\w+-]{0,20}[ \t]{0,9}$", re.MULTILINE)
# The hints of issue templates, and what the writer struck out.
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|(?<!~)~~\w[^~\n]{0,1000}+~~(?!~)", re.DOTALL)
_WRAPPER = re.compile(r"</?(?:details|summary|p|b|br ?/?)>|<img [^<>]{0,1000}+>", re.IGNORECASE)
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,300}+)\]\(([^\s()]{1,2000}+)\)")
_BOLD = re.compile(r"\*\*(?! )([^*\n]{1,300}+)\*\*")
_HEADING = re.compile(r"(?<=\n)#{2,6} ")  # one # is more often a root prompt

Block = SyntaxTreeNode


def parse_document(text: str, rewrite: Callable[[str], str] = str) -> tuple[dict[str, str], list[Block]]:
    """The one-line fields of the front matter, and the blocks of the text below it, after `rewrite`."""
    if len(text) > MAX_DOCUMENT_KB * 1000:
        raise KnownbugError(f"larger than the limit of {MAX_DOCUMENT_KB} KB for a Markdown page")
    text = _HUGO_LINK.sub(lambda link: f"../{link[1].lower()}/", tidy(text))
    front = FRONT_MATTER.match(text)
    fields = {key.lower(): value.strip() for key, value in _FRONT_FIELD.findall(front[2] if front else "")}
    return fields, SyntaxTreeNode(_MARKDOWN.parse(rewrite(text[front.end() if front else 0 :]))).children


def as_text(blocks: Iterable[Block], url: str | None = None) -> str:
    """The blocks as plain text. Relative links are resolved against `url`, or dropped without one."""
    return re.sub(r"\n\n(?=```|\n)", "\n", "".join(_render(block, url) for block in blocks)).strip()


def as_passages(blocks: Sequence[Block], url: str | None = None) -> Iterator[str]:
    """Each paragraph, block of code and list item. A list that a colon introduces stays whole."""
    above = ""
    for block in blocks:
        is_introduced = above.endswith(":") and block.type == "bullet_list"
        parts = block.children if block.type.endswith("_list") and not is_introduced else [block]
        for part in parts:
            above = as_text([part], url)
            yield above.lstrip("0123456789. ").rstrip(":") + ":" if part.type == "heading" else above


def _render(node: SyntaxTreeNode, url: str | None) -> str:
    children = [_render(child, url) for child in node.children]
    match node.type:
        case "text":
            return node.content
        case "html_inline":  # mostly a placeholder, as in <node_name>
            return "" if node.content.startswith(("<!--", "<br")) else node.content
        case "code_inline":
            return f"`{node.content}`"
        case "softbreak":
            return " "
        case "hardbreak":
            return "\n"
        case "inline":  # a hard break within a sentence only wraps it
            return re.sub(r"\n(?=[a-z])", " ", "".join(children))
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


def role_of(heading: str) -> str:
    """What a section with this heading holds: a key of `headings.txt`, or nothing."""
    return next(roles_of(heading), "")


def roles_of(heading: str) -> Iterator[str]:
    if len(heading.split(maxsplit=_MOST_HEADING_WORDS)) <= _MOST_HEADING_WORDS:
        for role, phrases in wordlists.table("sources/headings").items():
            if re.search(rf"\b(?:{'|'.join(phrases)})\b", heading.rstrip(": "), re.IGNORECASE):
                yield role


def markdown_to_text(markdown: str | None) -> str:
    """Converts a tracker's comment, which is nearly plain text already and so is not parsed."""
    return outside_code(plain_fences("\n" + tidy(markdown)), _prose).strip()


def plain_fences(text: str) -> str:
    """Every line that opens or closes a block of code, as three backticks alone."""
    return _FENCE_LINE.sub(FENCE, text)


def _prose(markdown: str) -> str:
    markdown = _WRAPPER.sub("", _HIDDEN.sub("", markdown))
    markdown = _LINK.sub(lambda found: "" if found[1] else linked(found[2], found[3]), markdown)
    return _HEADING.sub("", _BOLD.sub(r"\1", markdown))
