"""Joins the lines of a paste that a terminal, an editor or a mail program folded."""

import re
from collections.abc import Callable
from itertools import pairwise

from knowledge.logs.frames import read_frame
from knowledge.logs.prefixes import has_prefix
from knowledge.logs.unwrap import as_printed

_USUAL_WIDTHS = (72, 80, 100, 120, 132)
_NARROWEST = 60
_LARGEST_TEXT = 200_000  # characters: a larger one is a file, which nothing has folded

_LETTERS = re.compile(r"[^\W_]++")
_FENCE = re.compile(r"(```)")
_RECORD = re.compile(
    r"""[{$\#] | (?:time|ts|level)= | goroutine[ ]\d | panic:[ ] | \[signal | Caused[ ]by: | Traceback
      | -[ ]\S{1,60}[ ]?[:=][ ] | (?:Warning|Normal)[ ]{2}
      | (?:message|reason|type):[ ] | \S{1,60}\[\d{1,8}\]:[ ]""",
    re.VERBOSE,
)
_OPENING = re.compile(r"(?i:error|warning|fatal)(?: from server[^:]{0,40})?: |[A-Z]\w{1,60}: ")


def unfold(text: str, is_word: Callable[[str], bool]) -> str:
    """The text with plain spaces, and with each folded line whole again."""
    if len(text) > _LARGEST_TEXT:
        return text
    blocks = _FENCE.split(as_printed(text).replace("\r\n", "\n"))
    return "".join(_unfold_block(block, is_word) for block in blocks)


def _unfold_block(block: str, is_word: Callable[[str], bool]) -> str:
    lines = block.split("\n")
    width = _width(lines)
    if not width:
        return block
    pairs = list(pairwise(lines))
    folded = [_is_folded(line, following, width) for line, following in pairs]
    # A terminal cuts at the last column, even inside a word. An editor does so only in a very long word.
    cuts = [
        pair for is_folded, pair in zip(folded, pairs, strict=True) if is_folded and _is_full(pair[0], width)
    ]
    is_terminal = 2 * len(cuts) > sum(folded) and not all(_is_between_words(*cut, is_word) for cut in cuts)
    parts = [lines[0]]
    for is_folded, (line, following) in zip(folded, pairs, strict=True):
        if not is_folded or (is_terminal and not _is_full(line, width)):
            parts.append("\n")
        elif not (is_terminal or _is_inside_a_word(line, following, width)):
            parts.append(" ")
        parts.append(following)
    return "".join(parts)


def _width(lines: list[str]) -> int:
    """The column that the lines may have been folded at, or 0. A single word may overrun it."""
    lengths = [len(line) for line in lines if " " in line.strip()]
    longest = max(lengths, default=0)
    if longest < _NARROWEST:
        return 0
    if lengths.count(longest) > 2:
        return longest
    return next((width for width in _USUAL_WIDTHS if width >= longest), 0)


def _is_full(line: str, width: int) -> bool:
    return width in (len(line), len(line.expandtabs()))


def _is_folded(line: str, following: str, width: int) -> bool:
    if not following.strip() or has_prefix(following) or _RECORD.match(following):
        return False
    if _is_full(line, width):
        return not _are_rows(line, following)
    is_out_of_room = len(line) + 1 + len(following.split()[0]) > width
    starts_anew = _OPENING.match(following) and not line.rstrip().endswith((":", ","))
    is_apart = starts_anew or following[0].isspace() or read_frame(following) or _are_rows(line, following)
    return bool(line) and is_out_of_room and not is_apart


def _are_rows(line: str, following: str) -> bool:
    """Whether two columns or more start at the same place in both."""
    ours, theirs = ({gap.end() for gap in re.finditer(r"[ ]{2,}+(?=\S)", row)} for row in (line, following))
    return len(ours & theirs) > 1


def _is_inside_a_word(line: str, following: str, width: int) -> bool:
    if line.endswith(" ") or (line.endswith("-") and line[-2:-1].isalnum()):
        return True
    rest = len(line.rpartition(" ")[2]) + len(following.partition(" ")[0])
    return len(line) == width and rest > width


def _is_between_words(line: str, following: str, is_word: Callable[[str], bool]) -> bool:
    """Whether a line that fills the width may do so by chance, and has lost the space after it."""
    last, first = line.rpartition(" ")[2], following.partition(" ")[0]
    if not (last and first):
        return False
    if not (last[-1].isalnum() and first[0].isalnum()):
        return last[-1] in ",;" or (last[-1] == ":" and first[0].isalpha())
    last, first = _LETTERS.findall(last)[-1], _LETTERS.findall(first)[0]
    return is_word(last) and is_word(first) and not is_word(last + first)
