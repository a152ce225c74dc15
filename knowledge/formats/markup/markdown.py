"""Markdown as people write it in trackers, which is nearly our plain text already."""

import re

from knowledge.formats.markup.text import FENCE, linked, outside_code, tidy

_FENCE_LINE = re.compile(r"^[ \t]{0,12}(?:```+|~~~+)[ \t]?[\w+-]{0,20}[ \t]{0,9}$", re.MULTILINE)
# The hints of issue templates, and what the writer struck out.
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|(?<!~)~~\w[^~\n]{0,1000}+~~(?!~)", re.DOTALL)
_WRAPPER = re.compile(r"</?(?:details|summary|p|b|br ?/?)>|<img [^<>]{0,1000}+>", re.IGNORECASE)
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,300}+)\]\(([^\s()]{1,2000}+)\)")
_BOLD = re.compile(r"\*\*(?! )([^*\n]{1,300}+)\*\*")
_HEADING = re.compile(r"(?<=\n)#{2,6} ")  # one # is more often a root prompt


def markdown_to_text(markdown: str | None) -> str:
    return outside_code(plain_fences("\n" + tidy(markdown)), _prose).strip()


def plain_fences(text: str) -> str:
    """Every line that opens or closes a block of code, as three backticks alone."""
    return _FENCE_LINE.sub(FENCE, text)


def _prose(markdown: str) -> str:
    markdown = _WRAPPER.sub("", _HIDDEN.sub("", markdown))
    markdown = _LINK.sub(lambda found: "" if found[1] else linked(found[2], found[3]), markdown)
    return _HEADING.sub("", _BOLD.sub(r"\1", markdown))
