"""Sorts the lines of a text into errors, frames, healthy logs, commands, output and prose."""

import re
from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from knowledge.logs.frames import Frame, read_frame
from knowledge.logs.prefixes import Level
from knowledge.logs.symptoms import has_symptom
from knowledge.logs.unwrap import Unwrapped, logical_lines, unwrap
from knowledge.text import wordlists

_LONGEST_MESSAGE = 4000  # beyond this a line is a dump of data, and only its two ends are read
_LONGEST_PHRASE = 70  # anything longer that a person wrote has function words in it

FENCE = re.compile(r"```(?:[a-z]{1,12}$)?|~~~+|\{(?<=^\{)(?:code|noformat)[^}\n]{0,40}\}", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^(?:>[ ]?){1,9}", re.MULTILINE)
_COMMAND = re.compile(
    r"""(?:\[[^\]\n]{1,80}\]|[\w@:~/.-]{0,60}[ ]?)[$\#❯][ ]{1,3}[a-z./][\w./-]{0,60}(?:[ ]|$)
      | (?:oc|kubectl)[ ]
        (?:-|(?:get|describe|logs|adm|apply|create|delete|patch|edit|exec|debug|rsh|rollout)[ ])
        (?!.{0,200}[ ](?:the|is|and|on|for|with|when|fails?|stopped|hangs|gives|returns|says)[ ])  # prose
    """,
    re.VERBOSE,
)
_TABLE_ROW = re.compile(r"\S(?:[ ]{2,}+|\t++)\S++(?:[ ]\S++){0,3}(?:[ ]{2,}+|\t++)\S")
_TABLE_HEADER = re.compile(r"[A-Z][A-Z()/ \t-]{8,}+$")
_SETTING = re.compile(
    r"""(?:[-•][ ]{1,3})?["']?[\w./-]{1,80}+["']?[ ]?[:=](?:\s++(?:\S++|.{0,3}))?$|[][{},]++$"""
)
TRACE_NOTE = re.compile(
    r"goroutine \d{1,9} (?:gp=.{0,60})?\[|\[signal SIG|\.\.\. \d{1,5} (?:more|common)|Traceback \(most"
)
_MACHINE_MADE = re.compile(
    r"""(?:[-•][ ])?["']?
        (?i:error|fatal|panic|warning|failed|unable|cannot|could[ ]not|message|caused[ ]by(?=:))\b(?!-\w)
      | (?:Exception[ ]in[ ]thread[ ].{1,80}[ ])?(?:\w{1,60}+\.){0,12}+[\w$]{1,80}(?:Exception|Error)\b
    """,
    re.VERBOSE,
)
_COLUMN_GAP = re.compile(r"\w[ ]{4,}+\w")
_ERROR_CHAIN = re.compile(r":(?<=[\w\"')\]]:) [\w\"'\[]")


class LineKind(StrEnum):
    PROSE = "prose"
    ERROR = "error"
    LOG = "log"  # logged, and with no sign of trouble
    FRAME = "frame"
    COMMAND = "command"
    OUTPUT = "output"  # tables and settings with no sign of trouble


class Line(Struct, frozen=True):
    kind: LineKind
    shown: str  # as it was pasted
    message: str  # without its wrappers
    fields: str = ""
    frame: Frame | None = None


def classify(line: str) -> LineKind:
    """The kind of one line, seen without its surroundings."""
    return _read(unwrap(line)[0], in_block=False).kind


def is_sentence(line: str) -> bool:
    """Whether a person wrote a line that is not blank. It may quote an error, and is not source code."""
    words = line.split()
    if words[0] in wordlists.words("text/openers") or " I " in line or " we " in line:
        return True
    function_words = sum(map(wordlists.words("text/function-words").__contains__, words))
    is_data = not function_words and (len(line) > _LONGEST_PHRASE or "=" in line or _COLUMN_GAP.search(line))
    if is_data or line[-1] in ";{}>":
        return False
    if len(words) == 1:
        return line.endswith(".")
    return (function_words > 3 and ": " not in line) or classify(line) is LineKind.PROSE


def without_quote_marks(text: str) -> str:
    """Returns a text without the `>` that chat and mail put before quoted lines."""
    return _QUOTE_MARK.sub("", text) if text.startswith(">") or "\n>" in text else text


def read_lines(text: str, *, is_output: bool = False) -> Iterator[Line]:
    """Every line of a text that holds something, unwrapped and sorted. Output reads as a code block does."""
    for position, block in enumerate(FENCE.split(without_quote_marks(text))):
        for line in logical_lines(block):
            stripped = line.strip()
            if stripped.count("`") == 2 and stripped[0] == stripped[-1] == "`":
                stripped = stripped[1:-1].strip()
            if frame := read_frame(stripped):  # most lines of most reports, so tried before unwrapping
                yield Line(LineKind.FRAME, stripped, stripped, frame=frame)
            elif stripped:
                in_block = is_output or position % 2 == 1
                yield from [_read(part, in_block) for part in unwrap(stripped) if part.message]


def logged_lines(error: str) -> list[Line]:
    """The lines of an error that a program wrote. Backticks around the words of a person do not count."""
    return [line for line in read_lines(error.strip("`")) if line.kind is not LineKind.PROSE]


def _read(line: Unwrapped, in_block: bool) -> Line:
    message = line.message
    if frame := read_frame(message):
        return Line(LineKind.FRAME, line.shown, message, frame=frame)
    if len(message) > _LONGEST_MESSAGE and (line.logged or in_block):
        message = f"{message[: _LONGEST_MESSAGE // 2]} {message[-_LONGEST_MESSAGE // 2 :]}"
    return Line(_kind(line, message, in_block), line.shown, message, line.fields)


def _kind(line: Unwrapped, message: str, in_block: bool) -> LineKind:
    if TRACE_NOTE.match(message):
        return LineKind.FRAME
    if line.logged:
        is_alarming = line.level in (Level.WARNING, Level.ERROR)
        return LineKind.ERROR if is_alarming or has_symptom(message) else LineKind.LOG
    if _COMMAND.match(message):
        return LineKind.COMMAND
    if _TABLE_HEADER.match(message):
        return LineKind.OUTPUT
    if in_block or _SETTING.match(message) or _is_table_row(message):
        return LineKind.ERROR if has_symptom(message) else LineKind.OUTPUT
    looks_logged = _MACHINE_MADE.match(message) or _is_error_chain(message)
    return LineKind.ERROR if looks_logged and has_symptom(message) else LineKind.PROSE


def _is_table_row(message: str) -> bool:
    return ("  " in message or "\t" in message) and _TABLE_ROW.search(message, 0, 400) is not None


def _is_error_chain(message: str) -> bool:
    """Whether it reads `outer: inner: cause`, as Go wraps errors and as people rarely write."""
    return len(message) < _LONGEST_MESSAGE and ". " not in message and len(_ERROR_CHAIN.findall(message)) > 1
