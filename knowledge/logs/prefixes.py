"""What runtimes, the journal and loggers put before a message: a time, a source and a level."""

import re
from enum import Enum, auto

from knowledge.logs.times import CLOCK, STAMP

SYSLOG = rf"[A-Z][a-z]{{2}}[ ]{{1,2}}\d\d?[ ]{CLOCK}"
KLOG = rf"\d{{4}}[ ]{CLOCK}[ \t]{{1,9}}\d{{1,8}}[ ][\w.-]{{1,80}}:\d{{1,6}}\]"  # after the level's letter
LEVELS = "TRACE|DEBUG|INFO|NOTICE|WARNING|WARN|ERROR|SEVERE|CRITICAL|FATAL"

# The journal, the runtime and `oc logs --prefix` mark every line, even one that continues a message.
_JOURNAL = rf"(?:{SYSLOG}|{STAMP})[ ][\w.-]{{1,253}}[ ][\w.@()-]{{1,80}}(?:\[\d{{1,8}}\]|(?<=kernel)):"
_STREAM = r"(?:[ ]std(?:out|err)[ ][FP]\b)?"
_POD = r"\[pod/[\w./-]{1,300}\]"
_TRANSPORT = re.compile(
    rf"^(?:{_POD} )?(?:{_JOURNAL} |{STAMP}{_STREAM}(?: |$)(?:{_JOURNAL} )?)?", re.MULTILINE
)

_PREFIX = re.compile(
    rf"""\s*+(?:
      (?P<klog>[IWEF]){KLOG}
    | {_JOURNAL}
    | \[?(?:{STAMP}|{CLOCK})\]?{_STREAM}(?:[ ]UTC)?
    | {_POD}
    | (?:\[[^\]\n]{{1,120}}\][ ]{{1,3}}|[|-][ ])?                                 # a thread's name
      (?P<level>(?:{LEVELS})\b | \[(?i:{LEVELS})[ ]?\] | (?<=\t)(?i:{LEVELS})(?=\t)):?
    | Event\(v1\.ObjectReference\{{[^}}\n]{{0,900}}\}}\):
    )[ ]?""",
    re.VERBOSE,
)
_LEVEL_FIELD = re.compile(
    rf"""(?:\b(?:level|lvl|severity)"?[=:][ ]?"?|[\[|\t])((?i:{LEVELS}|DBG|ERR|PANIC))(?=["\]|\s])
       | (?<![\w-])({LEVELS}|DBG|ERR|PANIC)(?![\w-])""",
    re.VERBOSE,
)
_LEVEL_WITHIN = 100  # characters


class Level(Enum):
    INFO = auto()
    WARNING = auto()
    ERROR = auto()


_BY_INITIAL = {"w": Level.WARNING} | dict.fromkeys("escfp", Level.ERROR)  # severe, critical, fatal, panic


def level_named(name: str) -> Level:
    """Returns the level that a word, or klog's letter, stands for."""
    return _BY_INITIAL.get(name.lstrip("[")[:1].lower(), Level.INFO)


def has_prefix(line: str) -> bool:
    """Whether a line begins as a logger begins its lines."""
    return bool(_PREFIX.match(line))


def split_prefixes(line: str) -> tuple[Level | None, str]:
    """Returns the level that a line's prefixes state, and the message after them."""
    at, level = 0, None
    while prefix := _PREFIX.match(line, at):
        at = prefix.end()
        if name := prefix["klog"] or prefix["level"]:
            level = level_named(name)
    return level, line[at:]


def split_level(line: str) -> tuple[Level | None, str]:
    """As `split_prefixes`, but also finds a level among the message's first fields, without parsing them."""
    level, message = split_prefixes(line)
    if level is None and (field := _LEVEL_FIELD.search(message, 0, _LEVEL_WITHIN)):
        return level_named(field[1] or field[2]), message
    return level, message


def without_transport(text: str) -> str:
    """Returns lines as their program wrote them, with its own prefixes but not those of the runtime."""
    return _TRANSPORT.sub("", text)
