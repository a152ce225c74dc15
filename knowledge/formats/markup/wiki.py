"""Jira's wiki markup as text. People paste logs outside code blocks too, so only sure markup is changed."""

import re

from knowledge.formats.markup.text import fenced, linked, outside_code, tidy, unbolded

_BLOCK = re.compile(
    r"\{(code|noformat)(?::[^}\n]{0,200})?\}([^{]*+(?:\{(?!\1\})[^{]*+)*+)(?:\{\1\})?", re.IGNORECASE
)
_QUOTE = re.compile(r"\{quote\}(.*?)(?:\{quote\}|\Z)", re.DOTALL)
_MONOSPACE = re.compile(r"\{\{(?:\{\})?((?:[^{}\n]|\{[^{}\n]{0,200}\}(?!\}(?!\}))){1,1000}?)(?:\{\})?\}\}")
_DECORATION = re.compile(r"\{(?:color|panel|anchor)(?::[^}\n]{0,200})?\}|\{[*_+-]\}")
_LINK = re.compile(r"\[(?:([^\[\]|\n]{0,300}+)\|)?(https?://[^\s\[\]|]{1,2000}+)(?:\|smart-\w{1,9})?\]")
_ATTACHMENT_OR_PERSON = re.compile(r"\[[~^]([^\[\]\n]{1,200}+)\]")
_IMAGE = re.compile(r"![\w .-]{1,200}\.(?:png|jpe?g|gif)(?:\|[^!\n]{0,200})?!", re.IGNORECASE)
_LINE_START = re.compile(r"\n(?:(h[1-6]\. ?)|(bq\. ?)| ?\*{1,4} )")
_ESCAPE = re.compile(r"\\([{}\[\]*_!-])")


def wiki_to_text(wiki: str) -> str:
    parts = _BLOCK.split(tidy(wiki))
    text = [_prose(parts[0])]
    for code, after in zip(parts[2::3], parts[3::3], strict=True):
        text += fenced(code), _prose(after)
    return "".join(text).strip()


def _prose(wiki: str) -> str:
    if "{" in wiki:
        wiki = _MONOSPACE.sub(lambda found: "`" + _ESCAPE.sub(r"\1", found[1]) + "`", wiki)
        wiki = _QUOTE.sub(_quoted, _DECORATION.sub("", wiki))
    wiki = _LINE_START.sub(lambda found: "\n" if found[1] else "\n> " if found[2] else "\n- ", "\n" + wiki)
    return (outside_code(wiki, _inline) if "`" in wiki else _inline(wiki)).strip("\n")


def _quoted(found: re.Match[str]) -> str:
    return "".join(f"\n> {line}" for line in found[1].strip().splitlines()) + "\n"


def _inline(wiki: str) -> str:
    wiki = _LINK.sub(lambda found: linked(found[1] or "", found[2]), wiki)
    wiki = _IMAGE.sub("", _ATTACHMENT_OR_PERSON.sub(r"\1", wiki))
    return _ESCAPE.sub(r"\1", unbolded(wiki))
