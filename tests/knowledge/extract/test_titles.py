import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from knowledge.extract.notes import read_note
from knowledge.extract.titles import as_indexed, note_title, titled
from knowledge.formats.markup.text import TITLE_LENGTH
from tests.support.records import ingest, note, reindex, stated

TITLES = {
    "the opening goes": ("Before this update, the router failed. Now it starts.", "The router failed"),
    "an empty announcement goes": (
        "There is a known issue in OpenShift Container Platform 4.18 which causes the kubelet to lose its wicks.",
        "The kubelet could lose its wicks",
    ),
    "the consequence leads, with its cause": (
        "Previously, the router kept every wick in memory. As a consequence, router pods crashed. With this release, it trims them.",
        "Router pods crashed because the router kept every wick in memory",
    ),
    "what is caused gets a verb": (
        "Previously, the kubelet counted wicks twice, which caused nodes to reboot unexpectedly and crash.",
        "Nodes could reboot unexpectedly and crash because the kubelet counted wicks twice",
    ),
    "the setting follows": (
        "Previously, when you lit two lanterns, the Machine Config Operator (MCO) stopped rendering.",
        "The MCO stopped rendering when you lit two lanterns",
    ),
    "a vague consequence loses": (
        "Previously, the kubelet did not trim its wicks. As a consequence, the user experience was disrupted.",
        "The kubelet did not trim its wicks",
    ),
    "a clause that names no part gets one": (
        "Previously, the Lantern Keeper Operator took its time over each of the many wicks that a large and old lantern can come to have. As a result, the change might fail on arbitrary nodes or be left half done.",
        "Lantern Keeper Operator: the change might fail on arbitrary nodes or be left half done",
    ),
    "an announced message stays": (
        "The web console shows the following warning:\n```\nwick: unknown length\n```\nIt can be ignored.",
        "The web console shows the warning: `wick: unknown length`",
    ),
    "a note that tells only of its fix": (
        "With this release, the router now retries a lost connection.",
        "The router did not retry a lost connection",
    ),
    "the fix is never the title": (
        "Previously, the kubelet miscounted wicks. With this release, nodes no longer crash.",
        "The kubelet miscounted wicks",
    ),
}


@pytest.mark.parametrize(("text", "title"), TITLES.values(), ids=TITLES)
def test_a_title_says_what_breaks(text, title):
    assert note_title(text) == title


def test_the_heading_names_the_part_where_the_text_does_not():
    assert (
        note_title("Previously, some wicks were not trimmed.", "Lanterns (LT)")
        == "Lanterns: some wicks were not trimmed"
    )


WORDS = ["when", "caused", "which", "to", "fail", "prevented", "from", "`", "(", ")", ",", ".", ":", "\n", "As a result,", "Wick", "With this release,", "now"]  # fmt: skip


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=60).map(" ".join))
def test_any_text_gets_one_short_line(text):
    title = note_title(text)
    assert "\n" not in title
    assert len(title) <= TITLE_LENGTH + 2


def test_a_rebuild_retitles_a_stored_note(library):
    text, title = TITLES["the consequence leads, with its cause"]
    ingest(library, replace(note("OCPBUGS-1", "4.16.3", text), title="The router kept every wick in memory"))
    library.db.execute("UPDATE reports SET card = json_set(card, '$.title', 'The router kept every wick')")
    assert library.bugs.find("OCPBUGS-1").title != title
    reindex(library)
    assert library.bugs.find("OCPBUGS-1").title == title


def test_a_note_is_indexed_under_its_first_sentence():
    text, _ = TITLES["the consequence leads, with its cause"]
    assert as_indexed(note("OCPBUGS-1", "4.16.3", text)).title == "The router kept every wick in memory"


def test_a_title_from_a_products_page_is_kept():
    report = replace(note("OADP-1", "4.16.3"), title="Backups hum", stated=stated(product="oadp"))
    assert titled(report).title == "Backups hum"


@pytest.mark.parametrize("known_issue", [True, False])
def test_a_quote_that_announces_an_error_keeps_it(known_issue):
    text = "Wicks were wet. As a result, lighting failed with the following error:\n```\nno spark\n```\n"
    facts = read_note(
        text if known_issue else f"Previously, {text}With this update, they dry.", "notes", known_issue
    )
    assert facts.impact.text.endswith("error:\n```\nno spark\n```")
