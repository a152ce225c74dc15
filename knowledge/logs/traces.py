"""Gathers frames into stack traces, nearest the fault first."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from knowledge.logs.frames import Frame, frames_named_in
from knowledge.logs.lines import Line, LineKind
from knowledge.text import wordlists

_DEEPEST = 30  # frames further from the fault tell nothing more
_DESCRIBED = 4
_IDLE_GOROUTINE = re.compile(r"goroutine \d+ (?:gp=.{0,60})?\[(?!running)")


class Trace(Struct, frozen=True, array_like=True):
    frames: tuple[Frame, ...]  # without the generic ones
    whole: bool  # its top is there, so the first frame is where the fault happened
    wraps: bool = False  # a "Caused by:" follows, so the fault is in that trace
    shown: str = ""  # the line of the first frame, as it was pasted

    @property
    def is_java(self) -> bool:
        """Whether it is a Java exception's. Only those frames are kept without their file."""
        return not any(frame.file for frame in self.frames)


def read_traces(lines: Iterable[Line]) -> list[Trace]:
    """The distinct traces among the lines. One of nothing but generic frames is left out."""
    traces: list[Trace] = []
    for before, run in _runs(lines):
        if traces and before and before.message.startswith("Caused by:"):
            traces[-1] = replace(traces[-1], wraps=True)
        traces.append(_trace(run, before))
    return list({trace.frames: trace for trace in traces if trace.frames}.values())


def _runs(lines: Iterable[Line]) -> Iterator[tuple[Line | None, list[Line]]]:
    """Each unbroken run of frames, with the line before it."""
    before: Line | None = None
    for is_frame, run in groupby(_without_python_source(lines), lambda line: line.frame is not None):
        if is_frame:
            if not (before and _IDLE_GOROUTINE.match(before.message)):
                yield before, list(run)
            continue
        for before in run:
            if before.kind != LineKind.LOG and (named := _named_frames(before)):
                yield None, [replace(before, frame=frame) for frame in named]


def _named_frames(line: Line) -> list[Frame]:
    """Returns the frames that a line spells out. A lone file and line in an error is only who logged it."""
    named = frames_named_in(line.message)
    return named if line.kind == LineKind.PROSE or len(named) > 1 or any(f.function for f in named) else []


def _without_python_source(lines: Iterable[Line]) -> Iterator[Line]:
    """Leaves out the line of source, and the row of carets, that Python prints under each frame."""
    under_frame = False
    for line in lines:
        is_python = bool(line.frame and line.frame.outermost_first)
        if is_python or not (under_frame or line.message.startswith(("^", "~"))):
            yield line
        under_frame = is_python


def _trace(run: list[Line], before: Line | None) -> Trace:
    frames: list[tuple[Frame, str]] = []
    for line in run:
        assert line.frame
        above = frames[-1][0] if frames else None
        if above and above.function and not above.file and not line.frame.function:
            generic, label = above.generic or line.frame.generic, f"{above.label} {line.frame.label}"
            frames[-1] = Frame(above.function, line.frame.file, generic, label), frames[-1][1]
        else:
            frames.append((line.frame, line.shown))
    if frames[0][0].outermost_first:
        frames.reverse()
    whole = frames[0][0].generic or (before is not None and before.kind in (LineKind.FRAME, LineKind.ERROR))
    own = [(frame, shown) for frame, shown in frames if not frame.generic]
    return Trace(
        tuple(dict.fromkeys(frame for frame, _ in own))[:_DEEPEST], whole, shown=own[0][1] if own else ""
    )


def frame_labels(traces: Iterable[Trace]) -> str:
    """The names of the frames nearest each fault, whose words a description of it may use."""
    return " ".join(frame.label for trace in traces for frame in trace.frames[:_DESCRIBED])


def fault_kinds(message: str) -> set[str]:
    """What went wrong at the top of a trace: a Go runtime error, or an exception's class."""
    return {kind.lower() for kind in wordlists.pattern("logs/fault-kinds", 0).findall(message)}
