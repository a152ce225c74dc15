import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.logs.lines import LineKind, classify, read_lines
from knowledge.logs.paste import error_lines
from knowledge.logs.symptoms import has_symptom
from knowledge.logs.unwrap import unflatten

MESSAGE = "failed to fold widget: ledger is sealed"
KLOG = f"E0304 09:15:00.000123       1 widget.go:41] {MESSAGE}"

WRAPPED = {
    "bare": MESSAGE,
    "klog": KLOG,
    "timestamps": f"2024-03-04T09:15:00.000123456Z {KLOG}",
    "cri": f"2024-03-04T09:15:00.000123456+00:00 stderr F {KLOG}",
    "cri in parts": f"2024-03-04T09:15:00.1Z stderr P {KLOG[:60]}\n2024-03-04T09:15:00.2Z stderr F {KLOG[60:]}",
    "journald": f"Mar  4 09:15:00 node-a.example.com kubenswrapper[2211]: {KLOG}",
    "journald, ISO times": f"2024-03-04T09:15:00+0000 node-a crio[7]: {MESSAGE}",
    "oc logs --prefix": f"[pod/widget-7c9/manager] {KLOG}",
    "json": json.dumps({"log": KLOG + "\n", "stream": "stderr"}),
    "json in json": json.dumps({"log": json.dumps({"level": "error", "msg": MESSAGE})}),
    "json with an error key": json.dumps({"msg": "failed to fold widget", "error": "ledger is sealed"}),
    "logfmt": f'time="2024-03-04T09:15:00Z" level=error msg="{MESSAGE}" widget=blue',
    "structured klog": 'E0304 09:15:00.000123 1 widget.go:41] "failed to fold widget" err="ledger is sealed" pod="a/b"',
    "zap": '2024-03-04T09:15:00.000Z\tERROR\tfailed to fold widget\t{"error": "ledger is sealed"}',
    "log4j": f"2024-03-04 09:15:00,123 [pool-1 thread-2] ERROR {MESSAGE}",
    "colours": f"\x1b[31mERROR\x1b[0m {MESSAGE}",
    "code fence": f"```{MESSAGE}```",
    "inline code": f"`{KLOG}`",
    "block quote": f"> {KLOG}",
    "windows line ends": f"{KLOG}\r\n",
}


@pytest.mark.parametrize("text", WRAPPED.values(), ids=WRAPPED)
def test_every_wrapper_gives_the_same_error(text):
    assert [(line.kind, line.message) for line in read_lines(text)] == [(LineKind.ERROR, MESSAGE)]


def test_a_folded_condition_is_one_line():
    text = "  - message: 'failed to fold widget:\n      ledger is sealed'\n    status: \"True\""
    assert error_lines(text) == [f"- message: '{MESSAGE}'"]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("I0304 09:15:00.000123 1 widget.go:41] Folded 3 widgets", LineKind.LOG),
        ("I0304 09:15:00.000123 1 widget.go:41] could not fold the widget", LineKind.ERROR),
        ('level=info msg="folded" err=nil', LineKind.LOG),
        ("$ oc delete secret broken-key", LineKind.COMMAND),
        ("widget-7c9   1/1   Running   0   6d", LineKind.OUTPUT),
        ("widget-7c9   0/1   CrashLoopBackOff   9   6d", LineKind.ERROR),
        ("NAME   VERSION   AVAILABLE   PROGRESSING   DEGRADED", LineKind.OUTPUT),
        ("    type: Degraded", LineKind.OUTPUT),
        ("\tat org.example.Widget.fold(Widget.java:12)", LineKind.FRAME),
        ("goroutine 7 [running]:", LineKind.FRAME),
        ("java.io.IOException: ledger is sealed", LineKind.ERROR),
        ("The widget fails to fold. Any idea why?", LineKind.PROSE),
        ("message-broker crashes after the upgrade", LineKind.PROSE),
        ("error-pages fails whenever a node drains", LineKind.PROSE),
        ("error - the widget could not be folded", LineKind.ERROR),
        ("", LineKind.PROSE),
    ],
)
def test_kinds_of_line(line, kind):
    assert classify(line) == kind


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the router keeps restarting", True),
        ("pods don’t start", True),
        ("reason: ProvisioningFailed", True),
        ("the update finished with no errors", False),
        ("Degraded=False, unavailable: 0", False),
        ("we scaled down the pool", False),
    ],
)
def test_symptoms(text, expected):
    assert has_symptom(text) is expected


def test_flattened_lines_get_their_newlines_back():
    lines = ["The widget controller logs this each time that the ledger is closed for the night:", KLOG, KLOG]
    assert unflatten(" ".join(lines)).splitlines()[-1] == KLOG


def test_error_lines_are_distinct_and_leave_out_generic_frames():
    frames = "k8s.io/apimachinery/pkg/util/wait.Until(0x1)\nexample.com/widget.(*Folder).Fold(0xc0)"
    text = f"hello\n{KLOG}\n{KLOG.replace('09:15', '10:30')}\n{frames}"
    assert error_lines(text) == [MESSAGE, "example.com/widget.(*Folder).Fold(0xc0)"]


@given(st.text())
def test_unflattening_twice_changes_nothing(text):
    once = unflatten(f"{KLOG} {text} {KLOG} {KLOG}")
    assert unflatten(once) == once
