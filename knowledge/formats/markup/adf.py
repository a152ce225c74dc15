"""Atlassian Document Format, the trees that Jira's REST v3 gives for text."""

import re

from msgspec import Struct

from knowledge.formats.markup.text import fenced, linked, tidy
from knowledge.formats.shapes import shaped


class _AdfNode(Struct, frozen=True):
    type: str = ""
    text: str = ""
    content: tuple["_AdfNode", ...] = ()
    marks: tuple["_AdfNode", ...] = ()
    attrs: dict[str, object] | None = None

    def attribute(self, name: str) -> str:
        value = (self.attrs or {}).get(name)
        return value if isinstance(value, str) else ""


def adf_to_text(document: object) -> str:
    """The tree as plain text. Nodes of an unknown type give the text inside them."""
    text = _render(shaped(document, _AdfNode, "an Atlassian document"))
    return tidy(re.sub(r"\n{3,}", "\n\n", text))


def _render(node: _AdfNode) -> str:
    if node.type == "codeBlock":
        return fenced("".join(child.text or "\n" for child in node.content)) + "\n"
    children = list(map(_render, node.content))
    match node.type:
        case "text":
            return _marked(node)
        case "hardBreak" | "rule":
            return "\n"
        case "paragraph" | "heading":
            return "".join(children) + "\n\n"
        case "bulletList" | "taskList" | "decisionList":
            return "".join(f"- {item.strip()}\n" for item in children) + "\n"
        case "orderedList":
            return "".join(f"{n}. {item.strip()}\n" for n, item in enumerate(children, start=1)) + "\n"
        case "blockquote":
            return "".join(f"> {line}\n" for line in "".join(children).strip().splitlines()) + "\n"
        case "tableRow":
            return " | ".join(cell.strip() for cell in children) + "\n"
    url = node.attribute("url")  # of a card; a mention, an emoji and a status have `text`
    return "".join(children) or node.text or node.attribute("text") or (url and f" {url} ")


def _marked(node: _AdfNode) -> str:
    kinds = {mark.type for mark in node.marks}
    if "strike" in kinds:  # its writer took it back
        return ""
    text = f"`{node.text}`" if "code" in kinds else node.text
    urls = [mark.attribute("href") for mark in node.marks if mark.type == "link"]
    return linked(text, urls[0]) if urls else text
