"""Suggestions, and what people's answers to them teach."""

import hashlib

import pytest

from knowledge.logs.words import tokens
from knowledge.model.answer import Verdict

SPROCKET = 'update of "blue" failed: sprocket checksum drifted, refusing to engage the flywheel'
UNKNOWN = 'error: pod "cart-5d9c7b6f4d-x2k8q" in namespace shop cannot reach 192.0.2.7: abacus beads jammed'
SAME_ERROR = {
    "in a wrapper": f"Mar 04 09:15:00 node-a crio[7]: {UNKNOWN}",
    "other names": 'error: pod "ledger-0" in namespace billing cannot reach 192.0.2.99: abacus beads jammed',
    "under a question": f"has anyone had this?\n```\n{UNKNOWN}\n```",
    "folded": f"{UNKNOWN[:80]}\n{UNKNOWN[80:]}",
    "with non-breaking spaces": UNKNOWN.replace(" ", "\u00a0"),
}


def confirm(library, answer, name, user="U1"):
    library.corrections.confirm(answer.signature, library.bugs.find(name).keys, user)


@pytest.mark.parametrize("text", SAME_ERROR.values(), ids=SAME_ERROR)
def test_a_confirmation_claims_the_same_error_even_for_a_bug_with_no_word_of_it(library, match, text):
    first = match(UNKNOWN)
    confirm(library, first, "DEMO-5")
    answer = match(text)
    assert (answer.verdict, answer.signature, answer.beyond_doubt) == (Verdict.MATCH, first.signature, True)
    assert (answer.results[0].bug.id, answer.results[0].confirmed_by) == ("DEMO-5", "U1")


def test_a_confirmed_error_is_found_among_others(library, match):
    confirm(library, match(UNKNOWN), "DEMO-5")
    other = "error: weathervane bearings seized while the northern turret rotated through a hailstorm"
    assert match(f"{other}\n{UNKNOWN}").results[0].confirmed_by == "U1"


def test_a_confirmation_does_not_reach_other_errors_and_can_be_undone(library, match):
    answer = match(UNKNOWN)
    confirm(library, answer, "DEMO-5")
    assert match(UNKNOWN.replace("jammed", "missing")).verdict != Verdict.MATCH
    library.corrections.withdraw(answer.signature, library.bugs.find("DEMO-5").keys)
    assert match(UNKNOWN).verdict != Verdict.MATCH


def test_the_same_message_about_another_component_is_another_error(match):
    daemon, server = (match(f"error: daemonset machine-config-{one} is late") for one in ("daemon", "server"))
    assert daemon.signature != server.signature


def test_a_correction_that_was_stored_with_the_objects_names_still_holds(library, match):
    stored = hashlib.sha256(" ".join(tokens(SPROCKET)).encode()).hexdigest()[:16]
    library.corrections.reject(stored, library.bugs.find("DEMO-4").keys, "U1")
    assert match(SPROCKET).signature != stored
    assert "DEMO-4" not in [result.bug.id for result in match(SPROCKET).results]


def test_a_bug_that_the_version_has_the_fix_for_is_suggested_and_can_be_confirmed(library, match):
    answer = match(SPROCKET, "4.16.5")
    assert (answer.verdict, answer.results[0].suggested) == (Verdict.RELATED, True)
    confirm(library, answer, "DEMO-4")
    assert match(SPROCKET, "4.16.5").verdict == Verdict.MATCH


@pytest.mark.parametrize(
    "text",
    [
        SPROCKET,
        "error: snapshot quiescing was vetoed by the guest freezer helper\non AWS",
        "we rename the lighthouse beacon for the kube-controller-manager on Friday",
    ],
    ids=["a claim", "a contradiction", "talk"],
)
def test_nothing_is_suggested_for(match, text):
    assert not any(result.suggested for result in match(text).results)


def test_a_weak_candidate_is_kept_but_not_shown(match):
    (result, *_) = match("error: the quarterly rollout of the wiki ran out of tape").results
    assert (result.bug.id, result.worth_showing, result.suggested) == ("DEMO-2", False, False)
