"""A scan's report as one web page that needs no other file and runs no script."""

import re
from pathlib import Path

import jinja2

from bot.render import scan_words
from bot.render.card import card
from bot.render.terminal import clean
from knowledge.model.findings import ScanReport

_TEMPLATE = Path(__file__).with_name("scan_page.html")
_FENCE = re.compile(r"```(?:[a-z]{1,12}\n)?")


def scan_html(report: ScanReport) -> str:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.tests["web_address"] = lambda url: bool(url and url.startswith(("https://", "http://")))
    environment.filters["split_at_fences"] = _FENCE.split
    template = environment.from_string(_TEMPLATE.read_text(encoding="utf-8"))
    return clean(template.render(report=report, words=scan_words, card=card))
