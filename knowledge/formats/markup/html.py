"""HTML as text, laid out as a browser would, with table cells parted by `|`."""

import re
from collections.abc import Callable
from itertools import accumulate

from selectolax.lexbor import LexborHTMLParser, LexborNode

from knowledge.formats.markup.text import fenced, linked, tidy
from knowledge.model.errors import KnownbugError

MAX_DEPTH = 300  # the parser's time grows with the square of the depth
PAGE_ROOTS = {"html", "head", "body", "title", "meta", "div", "table"}

_CONTAINER = re.compile(r"<(/?)(?:div|ul|ol|dl|table|section|blockquote|span)\b", re.IGNORECASE)
_AROUND = {
    **dict.fromkeys(("div", "tr", "dt", "dd", "title", "caption", "section", "form"), ("\n", "\n")),
    **dict.fromkeys(("p", "ul", "ol", "table", "blockquote", *(f"h{n}" for n in range(1, 7))), ("\n\n",) * 2),
    **dict.fromkeys(("br", "hr"), ("\n", "")),
    **dict.fromkeys(("td", "th"), ("", " | ")),
    **dict.fromkeys(("code", "tt"), ("`", "`")),
    "li": ("\n- ", ""),
}

Override = Callable[[LexborNode], str | None]  # gives the text of an element, or None for the usual layout


def html_to_text(html: str, override: Override = lambda _: None, *, links: bool = True) -> str:
    too_deep = KnownbugError(f"the HTML is nested too deep: the limit is {MAX_DEPTH} levels")
    if max(accumulate(-1 if closing else 1 for closing in _CONTAINER.findall(html)), default=0) > MAX_DEPTH:
        raise too_deep
    page = LexborHTMLParser(html)
    page.strip_tags(["script", "style", "template", "textarea", "select"])
    parts = ["\n"]

    def write(node: LexborNode) -> None:
        if node.is_text_node:
            words = re.sub(r"\s+", " ", node.text_content or "")
            parts.extend(filter(None, [words.lstrip() if parts[-1].endswith(("\n", " ")) else words]))
        elif not node.is_element_node:
            return
        elif (text := override(node)) is not None:
            parts.extend(filter(None, [text]))
        elif node.tag == "pre":
            pieces = node.traverse(include_text=True)
            parts.append(
                fenced("".join("\n" if one.tag == "br" else one.text_content or "" for one in pieces))
            )
        else:
            (before, after), start = _AROUND.get(node.tag or "", ("", "")), len(parts)
            parts.extend(filter(None, [before]))
            for child in node.iter(include_text=True):
                write(child)
            if links and node.tag == "a":
                after = linked("".join(parts[start:]).strip(), node.attributes.get("href") or "")
                del parts[start:]
            parts.extend(filter(None, [after]))

    try:
        write(page.root) if page.root else None
    except RecursionError:
        raise too_deep from None
    return tidy(re.sub(r"\n{3,}", "\n\n", "".join(parts)))
