"""Takes the messages out of the wrappers that loggers, runtimes and trackers put around them."""

import json
import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from knowledge.logs.frames import read_frame
from knowledge.logs.prefixes import KLOG, LEVELS, SYSLOG, Level, has_prefix, level_named, split_prefixes
from knowledge.logs.times import STAMP
from knowledge.text.terminal import without_escapes

_CRI_PART = re.compile(rf" std(?:out|err) P (.*+)\n{STAMP}(?= std)(?: std(?:out|err) F )?")
_ODD_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u2060\ufeff]")
_ESCAPED_BREAK = re.compile(r"(?:\\{1,4}r)?\\{1,4}n|#012")
_ESCAPED_TAB = re.compile(r"\\{1,4}t|#011")
_FIELD = re.compile(r'(?<![\w.])"?([\w.]{1,40}+)"?=("(?:[^"\\]|\\.)*+"?|\S*+)')
_LOGFMT = re.compile(r'(?:^|\s)"?(?:msg|level|err|error)"?=')
_LOGFMT_END = re.compile(r'=(?<=[glr"]=)')  # a quick first test
_FOLDED_KEY = re.compile(r"""([ ]*+(?:-[ ])?)(?i:message|description|summary|error|reason):[ ]""")

# Where a line began before its newline was lost, and where one ended.
_LINE_START = re.compile(
    rf"""[ ](?<=\S[ ])[ ]*+(?=
      {STAMP}[ ]++(?:[IWEF]\d{{4}}[ ]|(?:{LEVELS})\b|std(?:out|err)\b|/|[a-z0-9.]{{1,40}}/|goroutine|panic)
    | {SYSLOG}[ ][\w.-]{{1,253}}[ ]\S{{1,90}}:[ ]
    | (?<![\dZ][ ])(?<![FP:][ ])[IWEF]{KLOG}
    | time="\d | goroutine[ ]\d{{1,9}}[ ]\[ | panic:[ ] | created[ ]by[ ]\S{{1,300}}[ ]/
    | at[ ][\w$]{{1,80}}+\.[\w$.<>]{{1,300}}+\( | Caused[ ]by:[ ] | File[ ]"[^"]{{1,300}}",[ ]line[ ]\d
    | [$\#❯][ ](?:oc|kubectl|sudo|curl|openstack|podman|systemctl|journalctl)[ ] | ~~~
    )""",
    re.VERBOSE,
)
_LINE_END = re.compile(
    r"""( \.(?:go|s):\d{1,6}[ ]\+0x[0-9a-f]{1,8} | \[running\]:
        | \((?:0x|\{0x|\.\.\.)[0-9a-fx?,{}. _]{0,400}\)
        | pc=0x[0-9a-f]{1,16}\] | ~~~ )[ ]++(?=\S)""",
    re.VERBOSE,
)
_FLATTENED_LENGTH = 160  # a shorter line is taken to be one line

_MESSAGE_KEYS = ("log", "msg", "message", "MESSAGE", "error", "err")
_TRACE_KEYS = ("stacktrace", "stack", "stack_trace", "errorVerbose")
_LEVEL_KEYS = ("level", "severity", "lvl")
_MAX_NESTING = 4


class Unwrapped(Struct, frozen=True):
    """One logical line."""

    shown: str  # as it was pasted
    message: str
    logged: bool = False  # a logger's wrapper was around it
    level: Level | None = None
    fields: str = ""  # the values that a structured logger put beside the message


def as_printed(text: str) -> str:
    """Returns a text without a terminal's escapes, and the odd spaces that browsers and chat clients add."""
    text = without_escapes(text)
    return text if text.isascii() else _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))


def unflatten(text: str) -> str:
    """Puts newlines back before the log lines, frames and commands of a text that lost them."""
    return "\n".join(map(_unflatten_line, text.split("\n")))


def _unflatten_line(line: str) -> str:
    if len(line) < _FLATTENED_LENGTH or line.startswith("{"):
        return line
    return _LINE_END.sub("\\1\n", _LINE_START.sub("\n", line))


def logical_lines(text: str) -> Iterator[str]:
    """The lines as their program wrote them: split where flattened, joined where folded."""
    text = as_printed(text)
    if " P " in text:
        text = _CRI_PART.sub(r" stderr F \1", text)
    folded: list[str] = []
    depth = 0
    for line in text.splitlines():
        if folded and len(line) - len(line.lstrip(" ")) > depth and _continues(line.strip()):
            folded.append(line.strip())
            continue
        if folded:
            yield " ".join(folded)
            folded = []
        if key := _FOLDED_KEY.match(line):
            folded, depth = [line], len(key[1])
        elif len(line) < _FLATTENED_LENGTH:
            yield line
        else:
            yield from _unflatten_line(line).split("\n")
    if folded:
        yield " ".join(folded)


def _continues(line: str) -> bool:
    """Whether a line continues a folded message. The lines of a log that the message quotes do not."""
    return bool(line) and not (
        read_frame(line) or has_prefix(line) or line.startswith(("goroutine ", "panic: "))
    )


def unwrap(line: str) -> list[Unwrapped]:
    """The messages in one line. There are several where it holds an escaped stack trace."""
    return _unwrap(Unwrapped(line, line), _MAX_NESTING)


def _unwrap(outer: Unwrapped, nesting: int) -> list[Unwrapped]:
    line = _without_prefixes(outer)
    message = line.message
    if nesting and ("=" in message or '{"' in message) and (inner := _structured(line)):
        return _unwrap(inner, nesting - 1)
    if "\\" in message or "#01" in message:
        message = _ESCAPED_TAB.sub("\t", _ESCAPED_BREAK.sub("\n", message)).replace('\\"', '"')
    if "\n" not in message and message.strip() == line.message:
        return [line]
    first, *rest = map(str.strip, message.split("\n"))
    head = replace(line, message=first)
    return [head, *[_without_prefixes(Unwrapped(more, more, line.logged)) for more in rest if more]]


def _without_prefixes(line: Unwrapped) -> Unwrapped:
    level, message = split_prefixes(line.message)
    if len(message) == len(line.message):
        return line
    return Unwrapped(line.shown, message, True, level or line.level, line.fields)


def _structured(line: Unwrapped) -> Unwrapped | None:
    """The message of a JSON or logfmt line, followed by its error. Text before the fields counts too."""
    lead, fields = _fields(line.message)
    parts = [lead, *(fields.pop(key, "") for key in _MESSAGE_KEYS)]
    message = ": ".join(part for part in parts if part)
    if not message or not (fields or any(parts[1:])):
        return None
    traces = [fields.pop(key) for key in _TRACE_KEYS if key in fields]
    levels = [fields.pop(key) for key in _LEVEL_KEYS if key in fields]
    level = level_named(levels[0]) if levels else line.level
    values = " ".join([line.fields, *fields.values()]).strip()
    return Unwrapped(line.shown, "\n".join([message, *traces]), True, level, values)


def _fields(message: str) -> tuple[str, dict[str, str]]:
    if (brace := message.find('{"')) >= 0 and message.rstrip(", ").endswith("}"):
        try:
            record = json.loads(message[brace:].rstrip(", "), strict=False)
        except (ValueError, RecursionError):
            return "", {}
        return message[:brace].strip(), {key: text for key, text in record.items() if isinstance(text, str)}
    if _has_logfmt_key(message) and (found := list(_FIELD.finditer(message))):
        between = _FIELD.sub("", message[found[0].start() :])
        if len(between.split()) <= 1:  # more is a sentence that merely holds `err=`
            return message[: found[0].start()].strip(' "'), {pair[1]: _unquoted(pair[2]) for pair in found}
    return "", {}


def _has_logfmt_key(message: str) -> bool:
    return bool(_LOGFMT_END.search(message) and _LOGFMT.search(message))


def _unquoted(value: str) -> str:
    return value[1:].removesuffix('"') if value.startswith('"') else value
