"""What holds for a document in every renderer."""

import re
import sys
from html.parser import HTMLParser

import click
import pytest

from bot.render import html, slack, terminal
from bot.render.document import (
    Aside,
    Code,
    Document,
    Heading,
    Item,
    Layout,
    Link,
    Note,
    Paragraph,
    Prose,
    Section,
    Strong,
    Tone,
)
from bot.render.verdict import sentence
from knowledge.model.verdict import Clause, Reason
from tests.support.slack.limits import check_message, shown

FOREIGN = "<script>alert(1)</script><!channel>\x1b[2J{version}"


def everywhere(text, url):
    """A document with the text in each place that can hold one."""
    spans = (text, Link(text, url, spelled_out=True), Strong(text), Aside(text), Code(text), Prose(text, url))
    item = Item(spans, text, text, Tone.DANGER, text, (Paragraph(spans), Note(text)))
    sections = (Section(spans, (item,), layout, text, 1, text) for layout in Layout)
    return Document(text, (Heading(text, url, text, text, Tone.GOOD, (text,)), *sections))


def test_foreign_text_stays_text_in_slack():
    sent = slack.message(everywhere(FOREIGN, "javascript:alert(1)"))
    check_message(sent)
    assert "&lt;script&gt;" in shown(sent)
    assert not re.search("[<\x1b]", shown(sent) + sent["text"])


def test_foreign_text_stays_text_in_a_terminal():
    printed = terminal.render(everywhere(FOREIGN, FOREIGN), sys.maxsize)
    assert "<script>" in printed
    assert "\x1b[2" not in printed.replace("\x1b[2m", "")
    assert "\x1b" not in click.unstyle(printed)


@pytest.mark.parametrize(
    ("url", "is_linked"), [("javascript:alert(1)", False), ('https://a.example/"><script>', True)]
)
def test_foreign_text_stays_text_on_a_page(url, is_linked):
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    page = html.page(everywhere(FOREIGN, url))
    parser.feed(page)
    assert "&lt;script&gt;" in page
    assert ("script" in tags, "a" in tags) == (False, is_linked)


def test_details_go_before_any_item_does():
    details = (Paragraph("detail " * 100),)
    items = tuple(Item(f"row {n}.", details=details, without_details=" (short)") for n in range(40))
    text = shown(slack.message(Document("", (Section("Rows", items, Layout.ROWS),))))
    assert all(f"row {n}." in text for n in range(40))
    assert ("row 0.\ndetail" in text, "row 39. (short)" in text) == (True, True)


def test_a_pinned_item_outlasts_those_before_it():
    items = (*(Item("word " * 50) for _ in range(200)), Item("Keep me.", pinned=True))
    text = shown(slack.message(Document("", (Section("Rows", items),))))
    assert "Keep me." in text
    assert f"{200 - text.count('• word')} more" in text


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_words(reason):
    words = sentence([Clause(reason, "4.16.2", "RHBA-2024:0001", "it rains")], "4.16.1")
    assert not re.search(r"None|[{}]", words)
    assert len(words.split()) > 2
