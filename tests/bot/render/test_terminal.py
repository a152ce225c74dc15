import unicodedata

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.answers import answer_document
from bot.render.terminal import clean, render
from knowledge.model.answer import Listing
from knowledge.model.bug import Bug
from knowledge.model.facts import Quote, Step
from knowledge.model.listing import KeywordHits
from knowledge.model.records import Kind, Source
from knowledge.model.result import Result
from tests.support.asking import facts


def rendered(text, width=40):
    """A list in which every field that a source or an asker controls holds `text`."""
    known = facts(cause=Quote(text, text), steps=(Step(text, text),), condition=text)
    result = Result(Bug(text, (), (), Source.BUGZILLA, Kind.BUG, text, text, known, text), matched=(text,))
    return render(
        answer_document(Listing(KeywordHits((text,)), results=(result, result), notes=(text,))), width
    )


@pytest.mark.parametrize(
    "sequence",
    [
        "\x1b[2J",
        "\x1b[31;1m",
        "\x9b2J",
        "\x1b]0;title\x07",
        "\x1b]8;;https://example.org\x1b\\",
        "\r",
        "\x08",
        "\u202e",
        "\x1b",
    ],
)
def test_foreign_text_cannot_drive_the_terminal(sequence):
    assert clean(f"a{sequence} b") == "a b"
    assert rendered(f"a{sequence} b") == rendered("a b")


@given(st.text(st.characters() | st.sampled_from("\x1b[]`\n")))
def test_no_control_character_is_ever_printed(text):
    assert {c for c in click.unstyle(rendered(text)) if unicodedata.category(c) == "Cc"} <= {"\n", "\t"}


def test_commands_are_never_wrapped_or_reindented():
    inline = "`oc get secret -n kube-system openstack-credentials -o yaml`"
    lines = click.unstyle(
        rendered(f"Run {inline} and apply:\n```\nspec:\n  paused: {'very ' * 20}true\n```")
    ).splitlines()
    assert any(inline in line for line in lines)
    assert f"      paused: {'very ' * 20}true" in lines


def test_prose_fits_the_width():
    text = "many short words " * 10
    assert all(len(line) <= 40 or text.strip() in line for line in click.unstyle(rendered(text)).splitlines())
