"""A text as its reader sees it, with the way back to positions in the original."""

import re
from bisect import bisect_right
from collections.abc import Iterable

_LOOKALIKES = str.maketrans("“”„«»‘’–—−‑：＝\xa0\u2007\u202f", '"""""\'\'----:=   ')
_UNSEEN = re.compile(
    r"""[\x1b\\\r\u200b-\u200d\u2060\ufeff\xad] (?:
        (?<=\x1b) \[ [\d;]{0,30} [mK]                      # a colour
      | (?<=\\) (?:u001[bB]|x1[bB]|033|e) \[ [\d;]{0,30} m  # one that is spelled out in a log
      | (?<=\\) [ \t]{0,4} \r? \n                          # a continued line of a shell command
      | (?<![\x1b\\])
    )""",
    re.VERBOSE,
)
_INDENT = re.compile(r"\t|\s\s")
_OWN_START = re.compile(r"[A-Za-z][a-z_-]++[ :]|[ -]")  # of a line that continues no other
_USUAL_WIDTHS = {60, 64, 70, 72, 76, 78, 79, 80, 100, 120, 132}
_POSSIBLE_WIDTHS = range(40, 240)


class View:
    """`original` without some stretches, which are given in order."""

    def __init__(self, original: str, hidden: Iterable[tuple[int, int]]) -> None:
        pieces, done = [], 0
        self._starts, self._shifts = [0], [0]
        for start, end in hidden:
            pieces.append(original[done:start])
            self._starts.append(start - self._shifts[-1])
            self._shifts.append(self._shifts[-1] + end - start)
            done = end
        self.text = "".join(pieces) + original[done:]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of the view stands in the original."""
        first, last = (at + self._shifts[bisect_right(self._starts, at) - 1] for at in (start, end - 1))
        return first, last + 1


def as_read(text: str) -> View:
    """Without colours, invisible characters and continued lines, and with plain quotes and dashes."""
    plain = text if text.isascii() else text.translate(_LOOKALIKES)
    if plain.isascii() and "\\" not in plain and "\x1b" not in plain and "\r" not in plain:
        return View(plain, ())
    return View(plain, (unseen.span() for unseen in _UNSEEN.finditer(plain)))


def unwrapped(text: str) -> View | None:
    """Only the lines that a terminal may have wrapped, each made whole again. None if there are none."""
    if "\n" not in text:
        return None
    widths = list(map(len, text.split("\n")))
    longest = max(widths)
    hidden: list[tuple[int, int]] = []
    start = shown = 0
    for before, width, after in zip([0, *widths], widths, widths[1:], strict=False):
        end = start + width
        if width in _POSSIBLE_WIDTHS and 0 < after <= width and not _INDENT.match(text, end + 1):
            alone_fits = width == longest and not _OWN_START.match(text, end + 1)
            if width in _USUAL_WIDTHS or width in (before, after) or alone_fits:
                hidden += [(shown, start)] * (shown < start) + [(end, end + 1)]
                shown = min(end + after + 2, len(text))
        start = end + 1
    return View(text, [*hidden, (shown, len(text))]) if hidden else None
