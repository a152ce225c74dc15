import pytest

from knowledge.model.answer import Verdict
from knowledge.model.facts import Facts, Quote
from knowledge.model.records import Kind, Report, Source
from knowledge.sources.entries.reader import read_entries
from tests.support.matching import match_text
from tests.support.records import ingest, issue


def guide(name, title, *errors, source=Source.ENTRY, patterns=()):
    stated = Facts(cause=Quote(title, "guide"), error_lines=errors, patterns=patterns)
    return Report(source, name, kind=Kind.GUIDE, title=title, stated=stated)


GUIDES = [
    guide("gate", "The toll gate has no record of the vehicle", "toll gate <name> would not open for the vehicle with plate <plate>: unknown subscriber"),
    guide("seal", "A seal is not trusted", "wax seal pressed by an unknown guild"),
    guide("courier-seal", "The courier's seal is not trusted", "greeting courier <name>: wax seal pressed by an unknown guild"),
    guide("oven", "The oven ran out of fuel", "baking step <step> ended with status 137"),
    guide("status", "A pod keeps restarting", "CrashLoopBackOff"),
    guide("mined-seal", "Seals", 'E0101 10:00:00.000001 1 seal.go:5] letter "l-17" refused: wax seal pressed by an unknown guild', source=Source.DOCS),
    guide("mined", "Kilns", 'E0101 10:00:00.000001 1 kiln.go:5] kiln "east-2" cracked during glaze firing at 900 degrees', source=Source.DOCS),
    guide("pattern", "Too many barges", source=Source.HIVE, patterns=(r"BargeLimit(Exceeded|Reached): .* moorings", r"(?:stalling+)+$", "(unclosed")),
]  # fmt: skip
GATE = 'toll gate "north-3" would not open for the vehicle with plate KX-19: unknown subscriber'
CASES = {
    "the message": (f"E0304 09:15:00.000123 1 gate.go:8] {GATE}", "gate"),
    "inside a sentence": (f"anyone? we get `{GATE}` all morning", "gate"),
    "over two lines": (GATE.replace(" for ", "\nfor "), "gate"),
    "a word added": (GATE.replace("the vehicle", "the heavy vehicle"), "gate"),
    "a word changed": (GATE.replace("with plate", "having plate"), "gate"),
    "another ending": (GATE.replace("subscriber", "weather"), None),
    "the opposite": (GATE.replace("would not", "would"), None),
    "in another order": ("error: unknown subscriber, plate with vehicle, open not would toll gate", None),
    "the general message": ("error: wax seal pressed by an unknown guild", "seal"),
    "the narrower message": ("error: greeting courier bob: wax seal pressed by an unknown guild", "courier-seal"),
    "a written guide before a mined one": ('letter "l-9" refused: wax seal pressed by an unknown guild', "seal"),
    "a written guide before a more specific pattern": ("error: BargeLimitReached: all moorings have a wax seal pressed by an unknown guild", "seal"),
    "its number": ("error: baking step 4 ended with status 137", "oven"),
    "another number": ("error: baking step 4 ended with status 1", None),
    "a bare status": ("cart-5d9c7b6f4d-x2k8q   0/1   CrashLoopBackOff   12   40m", None),
    "an example with other values": ('error: kiln "west" cracked during glaze firing at 1100 degrees', "mined"),
    "a pattern": ("level=error msg=BargeLimitReached: all 5 of your moorings are taken", "pattern"),
    "part of a pattern": ("level=error msg=BargeLimitReached", None),
    "a pattern that backtracks": ("error: " + "stalling" * 3 + " stallin" + "g" * 3000 + "!", None),
    "trouble that is over": (f"RESOLVED: {GATE}", None),
}  # fmt: skip


@pytest.fixture
def library(library):
    ingest(library, *GUIDES)
    return library


def ids(answer):
    return [result.bug.id for result in answer.results]


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_a_guide_is_claimed_only_for_its_message(match, text, expected):
    answer = match(text)
    assert (ids(answer)[0] if answer.verdict == Verdict.MATCH else None) == expected


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("our vehicle is stuck at the toll gate, which has no record of it", Verdict.MATCH),
        ("the toll is failing again", Verdict.RELATED),
    ],
)
def test_a_described_fault_is_claimed_only_where_it_is_plainly_the_guides(match, text, verdict):
    answer = match(text)
    assert (answer.verdict, ids(answer)[0]) == (verdict, "gate")


def test_a_bug_that_quotes_the_error_comes_before_the_guide(library, match):
    error = "error: renewing the harbour charter after midnight: wax seal pressed by an unknown guild"
    ingest(library, issue("DEMO-9", title="Charters are not renewed", description=error))
    answer = match(error)
    assert (answer.verdict, ids(answer)[:2]) == (Verdict.MATCH, ["DEMO-9", "seal"])
    assert answer.results[1].worth_showing


def test_a_guide_comes_before_a_bug_that_shares_its_words(library, match):
    ingest(library, issue("DEMO-9", title="Unknown guild fails to press its seal in wax"))
    assert ids(match("error: wax seal pressed by an unknown guild"))[0] == "seal"


def test_guides_can_be_switched_off(library):
    answer = match_text(library, f"error: {GATE}", None, 10, guides=False)
    assert not [result for result in answer.results if result.bug.kind == Kind.GUIDE]


LOCK = """
id: lock
kind: guide
title: The lock will not open for a boat
errors:
  example/canal: ['lock keeper refuses passage to <boat>']
steps: [Open the gates by hand.]
cases:
  - title: A tanker needs an escort
    when: [tanker]
    steps: ['Restart the escort with `systemctl restart escort`.']
  - title: The canal is frozen
    errors: ['icebreaker has not cleared the upper pound']
    cause: Frost.
"""


@pytest.mark.parametrize(
    ("text", "title", "steps"),
    [
        ("error: lock keeper refuses passage to dinghy-4", "The lock will not open for a boat", [()]),
        ("error: lock keeper refuses passage to tanker-2", "A tanker needs an escort", [("restarts",)]),
        ("error: icebreaker has not cleared the upper pound", "The canal is frozen", []),
    ],
)
def test_the_case_that_a_paste_shows_answers_in_the_guides_place(library, match, text, title, steps):
    ingest(library, *read_entries(LOCK, "lock"))
    answer = match(text)
    bug = answer.results[0].bug
    assert (answer.verdict, bug.title) == (Verdict.MATCH, title)
    assert [step.hazards for step in bug.facts.steps] == steps


def test_advice_that_was_given_makes_way_for_the_next(library):
    ingest(library, *read_entries(LOCK, "lock"))
    text = "error: lock keeper refuses passage to tanker-2: icebreaker has not cleared the upper pound"
    given = []
    while keys := [one.bug.advice_key for one in match_text(library, text, None, 1, given=given).results]:
        given += keys
    assert sorted(given[:2]) == ["lock: A tanker needs an escort", "lock: The canal is frozen"]
    assert "lock" not in given  # the general steps may harm a case
