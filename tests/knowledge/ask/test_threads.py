import pytest

from knowledge.ask.intent import read_intent
from knowledge.ask.thread import attempts, draft_entry
from knowledge.model.answer import Intent, Listing, NothingKnown

ERROR = "error: failed to calibrate harbour gauge: barnacle threshold exceeded"
WORDINGS = {
    Intent.NEXT: (
        "nope, didn't work",
        "That didn’t do it",
        "Still the same :(",
        "restarting the operator made no difference",
        "we did all that already",
        "anything else I can try?",
        "followed your steps but it keeps failing",
        "the workaround does not work for us",
        "doesn't seem to have helped",
        "ok what should I try next?",
        "thanks, but no luck",
        "we tried that yesterday",
        "I don't think that's it",
        f"didn't help, now I get\n{ERROR}",
    ),
    Intent.REMEMBER: ("remember this please", "can you save this for next time?", "add this to known issues"),
    Intent.SUPPORT_CASE: (
        "could you draft a ticket for Red Hat?",
        "support case please",
        "nothing helped, open a case",
    ),
    Intent.THANKS: ("thanks!", "that did the trick"),
    Intent.LOOK: ("any idea?", "have you seen this before?", "is this known?"),
    None: (
        "the console doesn't work",
        "I don't remember this happening before",
        "I am still looking into it",
        "we opened a support case yesterday",
        "in that case we should drain the node",
        "can you make the case for upgrading?",
        "Kim is back",
        "I have no change window until Friday",
        "E0102 03:04:05.678901       1 tide.go:12] gauge is still failing, no change",
    ),
}


@pytest.mark.parametrize(
    ("text", "intent"), [(text, one) for one, texts in WORDINGS.items() for text in texts]
)
def test_what_a_message_wants_of_its_thread(text, intent):
    assert read_intent(text) is intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("who has the lantern this week?", None),
        ("can you bring me a lantern?", None),
        ("remember this", Intent.REMEMBER),
        ("that didn't work, what else?", Intent.NEXT),
        ("write a support case", Intent.SUPPORT_CASE),
    ],
)
def test_a_sentence_that_the_index_cannot_answer_is_not_searched_for(service, text, intent):
    answer = service.ask(text)
    assert isinstance(answer, NothingKnown)
    assert (answer.is_off_topic, answer.intent) == (True, intent)


@pytest.mark.parametrize(
    "text", ["lantern", "are there any bugs with lantern?", "what do you know about lantern"]
)
def test_a_search_may_be_a_sentence(service, text):
    assert isinstance(service.ask(text), Listing)


@pytest.mark.parametrize(
    ("replies", "cause", "fix"),
    [
        (["turns out the PV was full", "fixed by expanding the PVC"], "the PV was full", "expanding the PVC"),
        (["oc debug node/w1 -- chroot /host crictl rmi --prune", "that worked"], "", "crictl rmi"),
        (
            ["try oc delete pod gauge", "still failing", "then run oc adm uncordon w1", "works now"],
            "",
            "uncordon",
        ),
        (["Remember this: the fix is to scale the gauge to 0 and back"], "", "the fix is to scale"),
        (["was it caused by DNS?", "no clue, sorry"], "", ""),
        (["still failing", "thanks"], "", ""),
    ],
)
def test_an_entry_is_drafted_from_a_terse_chat(replies, cause, fix):
    draft = draft_entry([ERROR, *replies])
    assert "barnacle" in draft.error_lines[0]
    assert (cause in draft.cause, bool(draft.cause)) == (True, bool(cause))
    assert [fix in step and "Remember" not in step for step in draft.steps] == ([True] if fix else [])


def test_only_what_was_done_counts_as_tried():
    said = "We drained it. Have you restarted it? Try a reboot.\noc delete pod gauge\n$ oc get pods"
    assert attempts(said) == ["We drained it.", "$ oc get pods"]
