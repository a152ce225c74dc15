"""Takes the messages out of the wrappers that loggers, runtimes and trackers put around them."""

import json
import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from knowledge.logs.frames import read_frame

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
_STAMP = rf"(?:\d{{2,4}}[-/]\d\d[-/]\d\d[T ]){_CLOCK}(?:Z|[ ]?[+-]\d\d:?\d\d)?"
_SYSLOG = rf"[A-Z][a-z]{{2}}[ ]{{1,2}}\d\d?[ ]{_CLOCK}"
_KLOG = rf"\d{{4}}[ ]{_CLOCK}[ \t]{{1,9}}\d{{1,8}}[ ][\w.-]{{1,80}}:\d{{1,6}}\]"
_LEVELS = "TRACE|DEBUG|INFO|NOTICE|WARNING|WARN|ERROR|SEVERE|CRITICAL|FATAL"

_PREFIX = re.compile(
    rf"""\s*+(?:
      (?P<klog>[IWEF]){_KLOG}
    | (?:{_SYSLOG}|{_STAMP})[ ][\w.-]{{1,253}}[ ][\w.@()-]{{1,80}}(?:\[\d{{1,8}}\]|(?<=kernel)):   # journald
    | \[?(?:{_STAMP}|{_CLOCK})\]?(?:[ ]std(?:out|err)[ ][FP]\b)?(?:[ ]UTC)?                        # CRI
    | \[pod/[\w./-]{{1,300}}\]                                                    # oc logs --prefix
    | (?:\[[^\]\n]{{1,120}}\][ ]{{1,3}}|[|-][ ])?                                 # a thread's name
      (?P<level>(?:{_LEVELS})\b | \[(?i:{_LEVELS})[ ]?\] | (?<=\t)(?i:{_LEVELS})(?=\t)):?
    | Event\(v1\.ObjectReference\{{[^}}\n]{{0,900}}\}}\):
    )[ ]?""",
    re.VERBOSE,
)
_CRI_PART = re.compile(rf" std(?:out|err) P (.*+)\n{_STAMP}(?= std)(?: std(?:out|err) F )?")
_ANSI = re.compile(r"(?:\x1b|\\u001b|\\x1b|#033)\[[\d;]{0,20}[A-Za-z]")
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
      {_STAMP}[ ]++(?:[IWEF]\d{{4}}[ ]|(?:{_LEVELS})\b|std(?:out|err)\b|/|[a-z0-9.]{{1,40}}/|goroutine|panic)
    | {_SYSLOG}[ ][\w.-]{{1,253}}[ ]\S{{1,90}}:[ ]
    | (?<![\dZ][ ])(?<![FP:][ ])[IWEF]{_KLOG}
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
_ALARMING = ("w", "e", "f", "c", "s", "p")  # warning, error, fatal, critical, severe, panic
_MAX_NESTING = 4


class Unwrapped(Struct, frozen=True):
    """One logical line."""

    shown: str  # as it was pasted
    message: str
    logged: bool = False  # a logger's wrapper was around it
    alarming: bool | None = None  # whether its level is a warning or worse; None without a level
    fields: str = ""  # the values that a structured logger put beside the message


def plain_spaces(text: str) -> str:
    """Browsers and chat clients put non-breaking and invisible spaces into what is copied from them."""
    return text if text.isascii() else _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))


def has_prefix(line: str) -> bool:
    """Whether a line begins as a logger begins its lines."""
    return bool(_PREFIX.match(line))


def unflatten(text: str) -> str:
    """Puts newlines back before the log lines, frames and commands of a text that lost them."""
    return "\n".join(map(_unflatten_line, text.split("\n")))


def _unflatten_line(line: str) -> str:
    if len(line) < _FLATTENED_LENGTH or line.startswith("{"):
        return line
    return _LINE_END.sub("\\1\n", _LINE_START.sub("\n", line))


def logical_lines(text: str) -> Iterator[str]:
    """The lines as their program wrote them: split where flattened, joined where folded."""
    text = plain_spaces(text)
    if "\x1b[" in text or "1b[" in text or "#033[" in text:
        text = _ANSI.sub("", text)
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
    """A dead container's message is the end of its log, whose lines stay apart."""
    return bool(line) and not (
        read_frame(line) or _PREFIX.match(line) or line.startswith(("goroutine ", "panic: "))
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
    first, *rest = map(str.strip, message.split("\n"))
    head = line if first == line.message else replace(line, message=first)
    return [head, *[_without_prefixes(Unwrapped(more, more, line.logged)) for more in rest if more]]


def _without_prefixes(line: Unwrapped) -> Unwrapped:
    at, alarming = 0, line.alarming
    while prefix := _PREFIX.match(line.message, at):
        at = prefix.end()
        if level := prefix["klog"] or prefix["level"]:
            alarming = _is_alarming(level)
    return Unwrapped(line.shown, line.message[at:], True, alarming, line.fields) if at else line


def _is_alarming(level: str) -> bool:
    return level.lstrip("[").lower().startswith(_ALARMING)


def _structured(line: Unwrapped) -> Unwrapped | None:
    """The message of a JSON or logfmt line, followed by its error. Text before the fields counts too."""
    lead, fields = _fields(line.message)
    parts = [lead, *(fields.pop(key, "") for key in _MESSAGE_KEYS)]
    message = ": ".join(part for part in parts if part)
    if not message or not (fields or any(parts[1:])):
        return None
    traces = [fields.pop(key) for key in _TRACE_KEYS if key in fields]
    levels = [fields.pop(key) for key in _LEVEL_KEYS if key in fields]
    alarming = _is_alarming(levels[0]) if levels else line.alarming
    values = " ".join([line.fields, *fields.values()]).strip()
    return Unwrapped(line.shown, "\n".join([message, *traces]), True, alarming, values)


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
