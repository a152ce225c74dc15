"""A Markdown document: its front matter, its sections, and their blocks as plain text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from urllib.parse import urljoin

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from knowledge.formats.markup.text import fenced, linked, tidy
from knowledge.model.errors import KnownbugError

MAX_DOCUMENT_KB = 200

FRONT_MATTER = re.compile(r"\A\s*+(---|\+\+\+)[ \t]*+\n((?:.*+\n){0,200}?)\1[ \t]*+(?:\n|\Z)")
_FRONT_FIELD = re.compile(r"""^(\w+) ?[:=] ?["']?(.+?)["']?[ \t]{0,20}$""", re.MULTILINE)
_HUGO_LINK = re.compile(r"""\{\{< ?(?:rel)?ref "(?:\./)?([^"\n]{1,200}?)(?:\.md)?" ?>\}\}""")
_MARKDOWN = MarkdownIt().enable("table")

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
    """Relative links are resolved against `url`, or dropped without one."""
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
