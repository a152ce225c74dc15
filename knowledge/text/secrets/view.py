"""A text as its reader sees it, with the way back to positions in the original."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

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
_ESCAPE = re.compile(
    r"""%(?:25)*(?P<url>[0-7][\dA-Fa-f])
      | (?:&|\\{1,8}+u0026)(?:amp;)*(?P<entity>quot|apos|lt|gt|amp|\#\d{2,3}|\#x[\dA-Fa-f]{2});
      | \\{1,8}+(?: (?:u00|x)(?P<code>[0-7][\dA-Fa-f]) | (?P<letter>["'/nrt]) )""",
    re.VERBOSE,
)
_SPELLED = {"n": "\n", "r": " ", "t": "\t"}
_QUOTED = r"""(?:"[^"\n]{0,300}+"|'[^'\n]{0,300}+')"""
_QUOTED_ITEM = re.compile(_QUOTED)
_QUOTED_LIST = re.compile(rf"[\[{{(]\s{{0,40}}+(?P<items>{_QUOTED}(?:[,\s]{{1,40}}+{_QUOTED})++)")
# YAML's list, or that of `oc describe`, in which each line is one argument.
_LISTED_LINES = re.compile(r"(?:\n[ ]{0,40}+-[ ]\S++(?=\n|$)){2,}+|(?:\n[ ]{1,40}+\S++(?=\n|$)){2,}+")
_LINE_LEAD = re.compile(r"\n[ ]*+(?:-[ ])?")
_FLAG_ITEM = re.compile(r"""["' ]--?[A-Za-z]""")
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


class Rewritten(View):
    """`original` with some stretches, which are given in order, each replaced by one character."""

    def __init__(self, original: str, changes: list[tuple[int, int, str]]) -> None:
        characters = list(original)
        for start, _, character in changes:
            characters[start] = character
        super().__init__("".join(characters), ((start + 1, end) for start, end, _ in changes))

    def span(self, start: int, end: int) -> tuple[int, int]:
        return super().span(start, end)[0], super().span(end, end + 1)[0]


def unescaped(text: str) -> View:
    """The text with the escapes of URLs, JSON and HTML resolved, however often they were applied."""
    changes = [(*escape.span(), _character(escape)) for escape in _ESCAPE.finditer(text)]
    return Rewritten(text, changes)


def _character(escape: re.Match[str]) -> str:
    if digits := escape["url"] or escape["code"]:
        return chr(int(digits, 16))
    if letter := escape["letter"]:
        return _SPELLED.get(letter, letter)
    return html.unescape(f"&{escape['entity']};")[:1] or " "


def as_commands(text: str) -> Iterator[tuple[int, View]]:
    """Where each list of arguments begins, and the command line that it stands for."""
    for listed in _QUOTED_LIST.finditer(text):
        if _FLAG_ITEM.search(items := listed["items"]):
            yield listed.start("items"), Rewritten(items, list(_quotes_and_commas(items)))
    for listed in _LISTED_LINES.finditer(text):
        if _FLAG_ITEM.search(lines := listed[0]):
            yield (
                listed.start(),
                Rewritten(lines, [(*lead.span(), " ") for lead in _LINE_LEAD.finditer(lines)]),
            )


def _quotes_and_commas(items: str) -> Iterator[tuple[int, int, str]]:
    """The punctuation of a list of arguments. An argument of several words keeps its quotes."""
    done = 0
    for item in _QUOTED_ITEM.finditer(items):
        quote = 0 if " " in item[0] else 1
        if done < item.start() + quote:
            yield done, item.start() + quote, " "
        done = item.end() - quote
    if done < len(items):
        yield done, len(items), "\n"


def as_read(text: str) -> View:
    """The text without colours, invisible characters and continued lines, and with plain punctuation."""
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
        if 0 < after <= width and width in _POSSIBLE_WIDTHS:
            alone_fits = width == longest and not _OWN_START.match(text, end + 1)
            fits = width in _USUAL_WIDTHS or width in (before, after) or alone_fits
            if fits and not _INDENT.match(text, end + 1):
                hidden += [(shown, start)] * (shown < start) + [(end, end + 1)]
                shown = min(end + after + 2, len(text))
        start = end + 1
    return View(text, [*hidden, (shown, len(text))]) if hidden else None
