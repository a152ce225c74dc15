import textwrap

import pytest

from knowledge.logs.folding import unfold

LINE = 'E0304 09:15:00.000123 1 sync.go:88] giving up on the quarterly rollout of "porter-agent" after draining every spare lane: the daemonset in openshift-parking-operator lost its permit, and no other lane has room for it until the next inspection'
NEXT = "I0304 09:15:01.000123 1 sync.go:90] done"
FOLDS = {
    "a terminal": lambda width: [LINE[at : at + width] for at in range(0, len(LINE), width)],
    "an editor": lambda width: textwrap.wrap(LINE, width),
    "fold -s": lambda width: textwrap.wrap(LINE, width, drop_whitespace=False, break_on_hyphens=False),
}
UNFOLDED = {
    "short lines": "error: the first\nand the second",
    "a table": "NAME                                READY   STATUS             RESTARTS   AGE\nporter-agent-5d9c7b6f4d-x2k8q       0/1     CrashLoopBackOff   12         40m\nporter-agent-5d9c7b6f4d-z7m4p       1/1     Running            0          40m",
    "a command and its error": "$ oc login https://api.example.com:6443 --insecure-skip-tls-verify -w\nerror: no browser",
    "fields": "message: the contents of the parcel have not yet been written to its label\nreason: NotLabelled",
    "frames": "example.com/tally/pkg/ledger.(*Book).Seal(0xc000412000, 0xc000412008, 0x0, 0x0)\nexample.com/tally/pkg/ledger.(*Clerk).CloseDay(0xc0001)",
}


def is_word(word):
    return word in {"permit", "for"}


@pytest.mark.parametrize("width", [72, 80, 120])
@pytest.mark.parametrize("fold", FOLDS.values(), ids=FOLDS)
def test_a_folded_line_is_whole_again(fold, width):
    first, second = unfold("\n".join([*fold(width), NEXT]), is_word).split("\n")
    assert (first.split(), second) == (LINE.split(), NEXT)


@pytest.mark.parametrize("text", UNFOLDED.values(), ids=UNFOLDED)
def test_other_lines_stay_apart(text):
    assert unfold(text, is_word) == text


def test_a_line_that_fills_the_width_by_chance_keeps_its_space():
    line = "error: no permit".rjust(80, "x")
    assert unfold(f"{line}\nfor this lane", is_word) == f"{line} for this lane"


def test_odd_spaces_become_plain():
    assert unfold("no\u00a0such\u202fho\u200bst", is_word) == "no such host"
