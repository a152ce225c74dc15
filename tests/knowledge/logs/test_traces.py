import json

import pytest

from knowledge.logs.lines import read_lines
from knowledge.logs.traces import read_traces

GO = """\
panic: runtime error: index out of range [2] with length 2

goroutine 88 [running]:
k8s.io/apimachinery/pkg/util/runtime.HandleCrash({0x0, 0x0, 0xc0001?})
\t/src/vendor/k8s.io/apimachinery/pkg/util/runtime/runtime.go:56 +0xd7
example.com/widgets/pkg/ledger.(*Book).Seal.func1(0xc000123400)
\t/src/widgets/pkg/ledger/book.go:71 +0x2b
example.com/widgets/pkg/folder.Fold(...)
\t/go/pkg/mod/example.com/widgets@v1.2.3/pkg/folder/fold.go:19
created by k8s.io/apimachinery/pkg/util/wait.(*Group).Start in goroutine 1
\t/src/vendor/k8s.io/apimachinery/pkg/util/wait/wait.go:70 +0x73
"""
FORMS = {
    "plain": GO,
    "escaped": "E0304 09:15:00.000123 1 a.go:1] " + json.dumps(GO)[1:-1],
    "a JSON record a line": "\n".join(json.dumps({"log": line}) for line in GO.splitlines()),
    "journald": "\n".join(
        f"Mar 04 09:15:00 node-a conmon[9]: {line}".replace("\t", "#011") for line in GO.splitlines()
    ),
    "another build": GO.replace("/src/", "/remote-source/app/")
    .replace(":71", ":93")
    .replace("0xc000", "0xc123"),
}


def names(text):
    return [[frame.name for frame in trace.frames] for trace in read_traces(read_lines(text))]


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_go_frames_without_the_generic_ones(text):
    assert names(text) == [["ledger.book.seal", "folder.fold"]]


def test_a_trace_that_lost_its_newlines():
    assert names(" ".join(GO.split()))[0][0] == "ledger.book.seal"


def test_a_trace_knows_whether_its_top_is_there():
    (whole,) = read_traces(read_lines(GO))
    (cut,) = read_traces(read_lines(GO[GO.index("example.com/widgets/pkg/folder") :]))
    assert (whole.whole, cut.whole) == (True, False)


def test_idle_goroutines_are_not_the_fault():
    assert names(GO + "\ngoroutine 9 [chan receive]:\nexample.com/widgets/pkg/tick.Wait(0x1)") == names(GO)


def test_java_causes_are_traces_of_their_own():
    text = """java.lang.IllegalStateException: sealed
        at java.util.ArrayList.get(ArrayList.java:1)
        at org.example.Folder$1.run(Folder.java:9)
    Caused by: java.io.IOException: gone
        at org.example.Book.seal(Book.java:3)
        ... 2 more"""
    assert names(text) == [["folder.run"], ["book.seal"]]


def test_python_frames_start_at_the_fault():
    text = """Traceback (most recent call last):
      File "/app/folder.py", line 9, in fold
        book.seal()
      File "/app/book.py", line 3, in seal
        raise KeyError(page)
    KeyError: 4"""
    assert names(text) == [["book.seal", "folder.fold"]]


def test_a_method_named_in_a_sentence():
    assert names("it dies in `ledger.(*Book).Seal`, any idea?") == [["ledger.book.seal"]]
