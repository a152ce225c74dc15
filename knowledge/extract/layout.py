"""Cuts a text into sentences, commands and output, and finds its lines again where newlines were lost."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from textwrap import dedent

from knowledge.extract.commands import PROMPT, is_command, split_commands
from knowledge.extract.segments import Form, Heading
from knowledge.logs.lines import is_sentence
from knowledge.logs.unwrap import unflatten
from knowledge.text import wordlists

Stretch = tuple[Form, str]  # an empty sentence ends a paragraph

BULLET = re.compile(r"(?:[-*•]|\d\d?[.)]|\d,)[ ]++")
_LONGEST_LINE = 20_000
_LONGEST_HEADING = 70
_MOST_CONTINUATIONS = 30
_LONGEST_BLOCK = 4000
# Most lines of most reports are frames and timed log lines. This passes over a run of them in one step.
_MACHINE_RUN = re.compile(
    r"""((?: ^[ \t]*+
        (?: at[ ][\w$]++[.$] | Caused[ ]by:[ ] | \.\.\.[ ]\d | \#\d++[ ] | java\.
          | \[?\d++[-/:]\d\d[-/:]\d | [IWEF]\d{4}[ ] | \[junit\] )
        .*+\n? )++)""",
    re.MULTILINE | re.VERBOSE,
)
_LIST_ITEM = re.compile(r"(?<!\S)(?=(\d\d?)(?:[.)] \S|, [A-Z])|[-*•] [A-Z`])")
_TESTER = re.compile(r"(?:Failed|Unable|Cannot|Could not).{1,12}(?:QA|QE|verif|reproduc)")
_HEREDOC = re.compile(
    rf"""^[ \t]*+(?:{PROMPT})?(?P<script>[a-z].{{0,300}}?<<-?[ ]?['"]?(?P<end>\w++).*+\n
        (?:.*+\n){{1,80}}?[ \t]*+(?P=end))$""",
    re.MULTILINE | re.VERBOSE,
)
_NESTED_SETTING = re.compile(r"[ ]{2,}+(?:(?:-[ ])?[\w./-]++:[ ]|--?[a-z])")  # YAML, or a command's flag
_LEADING_PROMPT = re.compile(PROMPT)
_CAPITALISED = re.compile(r"(?<=[^:=\s] )[A-Z][a-z']*+(?=[,:]? )")


@cache
def _sections() -> dict[str, Heading]:
    table = wordlists.table("extract/text/headings")
    return {name: Heading(section) for section, names in table.items() for name in names}


_HEADING_END = r"(?:[ ]?\([^()\n]{0,80}\)){0,3}[*_]{0,2}[ ]?"
_HEADING = re.compile(
    rf"(?:\#{{1,4}} |[*_]{{1,2}})?([A-Za-z][\w '/.-]{{1,80}}?){_HEADING_END}(?:[:?][*_]{{0,2}}(?:\s++|$)|$)"
)


@lru_cache(maxsize=256)  # a line is asked about several times
def heading(line: str) -> tuple[Heading, str] | None:
    """The section that a line opens, and the rest of the line."""
    found = _HEADING.match(line) if len(line) < _LONGEST_HEADING or ":" in line or "?" in line else None
    section = _sections().get(found[1].lower()) if found else None
    return (section, line[found.end() :]) if found and section else None


@cache
def _inner_heading() -> re.Pattern[str]:
    names = sorted(_sections(), key=len, reverse=True)
    labelled = rf"(?i:{'|'.join(map(re.escape, names))}){_HEADING_END}[:?](?!\S)"
    bare = r"(?<![^.:\n] )(?:Root [Cc]ause|Workaround|Mitigation|Analysis)(?= (?:[A-Z][a-z]*+ |1\. ))"
    return re.compile(rf"(?<!\S)(?=[A-Z])(?:{labelled}|{bare})")


def read_layout(text: str, flattened: bool) -> Iterator[Stretch]:
    for position, part in enumerate(text.replace("~~~", "```").split("```")):
        if position % 2:
            yield Form.BLOCK, _block(part)
            continue
        done = 0
        for document in _HEREDOC.finditer(part) if "<<" in part else ():
            yield from _unfenced(part[done : document.start()].rstrip(), flattened)
            yield Form.COMMAND, document["script"]
            done = document.end()
        yield from _unfenced(part[done:], flattened)


def _unfenced(text: str, flattened: bool) -> Iterator[Stretch]:
    if flattened:
        return _joined(line for whole in _restored(text) for line in _flattened_line(whole))
    return _joined(_plain_lines(text))


def _block(fenced: str) -> str:
    if len(fenced) > _LONGEST_BLOCK // 4:
        return fenced[:_LONGEST_BLOCK].strip("\n")
    return dedent(re.sub(r"\A[a-z]{1,12}\n", "", fenced)).strip()


def _plain_lines(text: str) -> Iterator[Stretch]:
    for position, run in enumerate(_MACHINE_RUN.split(text)):
        if position % 2:
            yield Form.OUTPUT, run.rstrip()
            continue
        for line in run.removesuffix("\n").split("\n"):
            stripped = line[:_LONGEST_LINE].strip()
            if not stripped:
                yield Form.SENTENCE, ""
            elif is_command(stripped) and (command := _whole_command(stripped)):
                yield Form.COMMAND, command
            elif not _NESTED_SETTING.match(line) and _is_prose(stripped):
                yield Form.SENTENCE, stripped
            else:
                yield Form.OUTPUT, line.rstrip()


def _whole_command(line: str) -> str:
    if prompt := _LEADING_PROMPT.match(line):
        return line[prompt.end() :]
    return line if not next(split_commands(line))[0] else ""


def _is_prose(line: str) -> bool:
    """Whether a line is read as prose. Headings, links, testers' verdicts and commands in lists are too."""
    if heading(line) or _TESTER.match(line) or line.startswith("http"):
        return True
    if BULLET.match(line) and ("`" in line or is_command(BULLET.sub("", line, 1))):
        return True
    is_terse = line.endswith(".") and ", " in line and ": " not in line  # "vSphere, SDN, since Monday."
    return is_terse or is_sentence(line)


def _restored(text: str) -> Iterator[str]:
    """Breaks lines at the headings, logs and list items inside them."""
    text = "\n".join(line[:_LONGEST_LINE] for line in text.split("\n"))
    number = 0
    for line in unflatten(_inner_heading().sub(_on_its_own_line, text)).split("\n"):
        done = 0
        for item in _LIST_ITEM.finditer(line):
            in_order = _starts_list(line, item.start()) if item[1] == "1" else item[1] == str(number + 1)
            if item[1] and not in_order:
                continue
            number = int(item[1] or number)
            if line[done : item.start()].strip():
                yield line[done : item.start()]
            done = item.start()
        yield line[done:]


def _starts_list(line: str, at: int) -> bool:
    """Tells "do this: 1. Drain" from "scale it to 1. Then"."""
    before = line[max(0, at - 8) : at].strip()
    return not before or before[-1] in ".:" or re.search(r" 2[.)] ", line[at : at + 400]) is not None


def _on_its_own_line(found: re.Match[str]) -> str:
    """Breaks the line before a heading, unless that only ends another label, as in "Client Version:"."""
    before = found.string[max(0, found.start() - 30) : found.start()].rpartition("\n")[2].split()
    if (
        before
        and before[-1][-1] != "."
        and " " not in found[0]
        and found[0].startswith(("Version", "Reason", "Platform", "Result"))
    ):
        return found[0]
    return f"\n{found[0]}\n" if before else f"{found[0]}\n"


def _flattened_line(line: str) -> Iterator[Stretch]:
    if not line.strip():
        yield Form.SENTENCE, ""
    if _NESTED_SETTING.match(line):
        yield Form.OUTPUT, line.rstrip()
        return
    for stretch, command in split_commands(line.strip()):
        text = stretch.strip()
        if command:
            yield Form.COMMAND, text
        elif text and _is_prose(text) and not _is_output(text):
            yield Form.SENTENCE, text
        elif text:
            start = _prose_start(text)
            yield Form.OUTPUT, line.rstrip() if text[:start] == line.strip() else text[:start].strip()
            if text[start:]:
                yield Form.SENTENCE, text[start:]


def _is_output(text: str) -> bool:
    """Whether a stretch is a table or a manifest on one line, which has hardly any small words."""
    words = text.split(None, 14)[:14]
    if "`" in text or heading(text) or words[0] in wordlists.words("text/openers"):
        return False
    is_terse = len(words) > 10 and not _function_words(words) and not text.endswith(".")
    return words[0] in ("NAME", "apiVersion:") or is_terse


def _prose_start(text: str) -> int:
    """Where a person's words follow a program's on the same line."""
    for word in _CAPITALISED.finditer(text):
        following = text[word.start() : word.start() + 200].split()[:10]
        needed = 1 if word[0] in wordlists.words("text/openers") else 4
        after_prefix = text[word.start() - 2] == "]" or text[word.start() - 2].isupper()
        in_quotes = text.count('"', 0, word.start()) % 2
        if _function_words(following[1:]) >= needed and not in_quotes and not (after_prefix and needed > 1):
            return word.start()
    return len(text)


def _function_words(words: list[str]) -> int:
    return sum(map(wordlists.words("text/function-words").__contains__, words))


def _joined(lines: Iterator[Stretch]) -> Iterator[Stretch]:
    """Joins what was wrapped: a sentence's lines, a command's continuations, a run of output."""
    form, held = Form.SENTENCE, [""]
    for next_form, text in lines:
        if form is Form.COMMAND:
            goes_on = bool(text) and len(held) < _MOST_CONTINUATIONS and _is_unfinished("".join(held))
        else:
            goes_on = next_form is form and (form is Form.OUTPUT or _wraps(held[-1], text))
        if goes_on:
            held.append(text)
        else:
            yield form, (" " if form is Form.SENTENCE else "\n").join(held)
            form, held = next_form, [text]
    yield form, (" " if form is Form.SENTENCE else "\n").join(held)


def _is_unfinished(command: str) -> bool:
    return command.endswith(("\\", "|", "&&")) or ("'{" in command and command.count("'") % 2 == 1)


def _wraps(line: str, following: str) -> bool:
    if not line or not following or line[-1] in ".:?!" or BULLET.match(following) or heading(following):
        return False
    return 55 <= len(line) <= 100 or (following[0].islower() and len(line) > 30)
