"""Finds where shell commands begin and end in running text, so that they can be shown exactly, as code."""

import re
from collections.abc import Iterator
from functools import cache

from knowledge.extract.cues import alternatives
from knowledge.text import wordlists

PROMPT = r"(?:\[[^\]\n]{1,80}\][ ]?|sh-\d\.\d|[\w.-]{1,40}@[\w.:~/-]{1,80})?[$#❯][ ]"
_ARGUMENT = re.compile(r"""\s*+((?:'[^']{0,2000}+'|"(?:[^"\\]|\\.){0,2000}+"|<[\w -]{1,40}>|\S)++)""")
_NEXT_THING = re.compile(
    rf"""{PROMPT}
      | \d\d?[.),][ ] | [-*][ ][A-Z] | \([a-z]++[ ]                   # a list's item, a remark
      | [A-Z]{{3,}}[ ][A-Z]{{3,}} | \w++(?:[ ][A-Z][a-z]++)?:[ ]\S  # a table's header, a label
      | \S++(?:[ ]"\S++)?[ ](?:deleted|patched|created)\b""",
    re.VERBOSE,
)
_SHELL_WORDS = frozenset({"do", "in", "for", "if", "while", "all", "up", "on", "a", "i", "no", "out"})
_CONNECTORS = ("|", "&&", "||", ";", "--", "do", "sudo", "xargs", "-c", "/host", "watch", "then", "\\")
_LOOP = re.compile(r"(?:for|while) .{1,600}?; ?done\b")
_CODE = re.compile(r"(```.*?```|`[^`\n]++`)", re.DOTALL)


@cache
def _program() -> re.Pattern[str]:
    return re.compile(rf"(?<![\w/.-]){alternatives('text/programs')}(?![\w-])")


@cache
def _set_apart() -> re.Pattern[str]:
    """Matches a command behind a prompt, a colon or a full stop, or at the start of a line."""
    any_program = r"[a-z./][\w./-]++(?: (?!(?:[a-z]++ ){4})|$)"  # four plain words are a remark
    prompted = rf"(?<!\S){PROMPT}(?={any_program}|{_program().pattern})"
    return re.compile(rf"{prompted}|(?:^|(?<=[:.] )(?<!\d\. ))(?={_program().pattern})")


def is_command(line: str) -> bool:
    return _set_apart().match(line) is not None


def split_commands(line: str) -> Iterator[tuple[str, bool]]:
    """The stretches of a line, each with whether it is a command. Prompts are dropped."""
    done = at = 0
    while found := _set_apart().search(line, at):
        end = at = max(_end(line, found.end()), found.end() + 1)
        runs_on = (
            not found[0]
            and line[end : end + 2].strip(" .")[:1].islower()
            and not _program().match(line, end + 1)
        )
        if runs_on or line.count("`", max(done, found.start() - 500), found.start()) % 2:
            continue  # "oc logs fails on every node" is a sentence
        yield line[done : found.start()], False
        yield line[found.end() : end], True
        done = end
    yield line[done:].removeprefix(".") if done else line, False


def mark_commands(text: str) -> str:
    """Puts the commands inside sentences between backticks."""
    parts = _CODE.split(text)
    parts[::2] = ["\n".join(map(_marked, prose.split("\n"))) for prose in parts[::2]]
    return "".join(parts)


def _marked(line: str) -> str:
    pieces, done = [], 0
    while found := _program().search(line, done):
        start = found.start()
        quote = line[start - 1 : start]
        closing = line.find(quote, start) if quote in ("'", '"') else -1
        if closing > 0:
            pieces += [line[done : start - 1], f"`{line[start:closing]}`"]
            done = closing + 1
        else:
            end = max(_end(line, start), found.end())
            pieces += [line[done:start], f"`{line[start:end]}`"]
            done = end
    return "".join(pieces) + line[done:]


def _end(line: str, start: int) -> int:
    """Where the command that begins at `start` gives way to prose, output or another command."""
    if loop := _LOOP.match(line, start):
        return loop.end()
    program = _program().match(line, start)
    end, previous = (line.rfind(" ", start, program.end()) if program and " " in program[0] else start), "|"
    while found := _ARGUMENT.match(line, end):
        word = found[1]
        joined = previous in _CONNECTORS or previous.endswith(";")
        if not joined and _leaves_command(line, found.start(1), word, previous):
            break
        bare = _without_punctuation(word, line[start : found.end()])
        end, previous = found.start(1) + len(bare), word
        if bare != word:
            break
    return end


def _leaves_command(line: str, at: int, word: str, previous: str) -> bool:
    if word not in ("--", "-") and _NEXT_THING.match(line, at):
        return True
    if _program().match(line, at) or word.rstrip(",:") in wordlists.words("text/openers"):
        return previous != "-n"
    if previous.startswith("-") and "=" not in previous and len(previous) == 2:
        return False
    following = line[at : at + 60].split()[1:3]
    function_words = wordlists.words("text/function-words")
    if word in _SHELL_WORDS:
        return bool(following) and following[0] in function_words | {"every"}
    if word in function_words or word in wordlists.words("extract/text/verbs"):
        return True
    return word.istitle() and word.isalpha() and not function_words.isdisjoint(following)


def _without_punctuation(word: str, command: str) -> str:
    """Leaves out the sentence's own full stop, comma or closing bracket."""
    bare = word.rstrip(".,:?!") if word.strip(".") else word
    return bare[:-1] if bare.endswith(")") and command.count(")") > command.count("(") else bare
