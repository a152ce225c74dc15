"""Renders a document as one web page that needs no other file and runs no script."""

from pathlib import Path

import jinja2

from bot.render.document import Document
from bot.render.terminal import clean

_TEMPLATE = Path(__file__).with_name("page.html")


def page(document: Document) -> str:
    """The whole page. Every text is escaped, and only web addresses are linked."""
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.tests["web_address"] = lambda url: bool(url and url.startswith(("https://", "http://")))
    environment.tests["a"] = lambda value, *names: type(value).__name__ in names
    template = environment.from_string(_TEMPLATE.read_text(encoding="utf-8"))
    return clean(template.render(document=document))
