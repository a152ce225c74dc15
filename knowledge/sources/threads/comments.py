"""Splits a saved thread into its comments, by their headings or else by its lines."""

import re
from collections.abc import Iterator
from itertools import pairwise

from knowledge.formats.markup.markdown import plain_fences
from knowledge.formats.markup.text import FENCE, fenced
from knowledge.formats.markup.wiki import wiki_to_text
from knowledge.formats.times import utc_time
from knowledge.model.records import Comment

_TIME = r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?(?:\ ?(?:UTC|GMT|Z|[ECMP][SD]T|CES?T|[+-]\d{4})\b)?)?"
_GAP = r"[\s|,(•·–—-]{0,20}+"
_AUTHOR = rf"(?:[^\s:|\d][^\s:|]{{0,60}}+{_GAP}){{0,6}}?"

# "Comment 2 A. Name 2020-03-13 14:51:07 UTC", on one line, on three, or in the middle of flattened text.
DATED_HEADING = re.compile(
    rf"""(?:^[-=\#*\[ ]{{1,12}})?
    (?<![^\s|*\[])(?:Description(?!\ of\b)|Comment\ \#?(?P<number>\d{{1,4}}+)){_GAP}{_AUTHOR}
    (?P<time>{_TIME})(?![\d:.T]\d)(?:[ ]?[-=*\]):]{{1,12}}(?=\s)(?!(?<=\ -)\ ))?""",
    re.VERBOSE | re.MULTILINE,
)
_LINE_HEADING = re.compile(
    r"""^[-=\#*\[ ]{0,12}+
    (?: Comment\ \#?(?P<number>\d{1,4}+)
        (?: [-=*\] ]{0,12}+(?::\**|$) | \] | (?:\ (?-i:[A-Z])[\w.'-]{1,30}+){1,4}(?<!\.)$
          | \ (?:\([^()\n]{1,80}\):?|(?:by|from|[-–—|])\ [^:\n]{1,80}+(?::(?!\d)|$)) )
      | Comment\ by\ [^\n\[]{1,80}+\[[^\n\]]{1,40}\]
      | [^\n:]{1,60}\ (?:added\ a\ comment\ -|commented(?:\ on|\ -)?)\ (?=[^\n]{0,20}\d)[^\n]{1,40}$
    )""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_FLATTENED_HEADING = re.compile(
    r"(?<= )(?<!in )(?<!ee )Comment #?(?P<number>\d{1,4})(?: \([^()\n]{1,80}\))?:(?= )"
)
# Words with which Bugzilla opens a comment, wherever flattening has left them.
_OPENING = re.compile(
    r"(?<=[^>] )(?=\(In reply to .{1,80}? comment #\d|Since the problem described in this bug)"
)
_TEMPLATE_LINE = re.compile(
    r"Version-Release|How reproducible|Steps to reproduce|(?:Actual|Expected) results|Additional info",
    re.IGNORECASE,
)
_FOOTER = re.compile(r"(?:Note\s{1,9})?You need to\s{1,9}log in\s{1,9}before you can comment")
_FLAT_BLOCK = re.compile(r"(?<!\S)(```|~~~) ((?:(?!```|~~~).)++)\1(?!\S) ?")
_FLATTENED_LINE = 200  # longer than anyone wraps


def first_heading(text: str) -> int | None:
    """Where the first comment's heading starts."""
    return next((heading.start() for heading in _headings(text)), None)


def split_comments(text: str) -> tuple[str, tuple[Comment, ...]]:
    """The description, and the comments after it."""
    text = _FOOTER.split(text, maxsplit=1)[0]
    headings = _headings(text)
    starts = [*(heading.start() for heading in headings), len(text)]
    description, comments = text[: starts[0]], []
    for heading, end in zip(headings, starts[1:], strict=True):
        said = text[heading.end() : end]
        if _opens_description(heading):
            description += "\n" + said
        else:
            number = int(heading["number"]) if heading["number"] else None
            comments.append(Comment(_clean(said), number, created=utc_time(heading.groupdict().get("time"))))
    if not comments:
        description, *rest = _unheaded(description.strip())
        comments = [Comment(_clean(said)) for said in rest]
    if all(comment.number for comment in comments):
        comments.sort(key=lambda comment: comment.number or 0)  # a page may show the newest first
    return _clean(description), tuple(comment for comment in comments if comment.text)


def _headings(text: str) -> list[re.Match[str]]:
    """The comments' headings, in order. A repeated number, or "Description" within a line, is a quote."""
    kinds = (DATED_HEADING, _LINE_HEADING, _FLATTENED_HEADING)
    headings: list[re.Match[str]] = []
    numbers: set[str] = set()
    for found in sorted((found for kind in kinds for found in kind.finditer(text)), key=re.Match.start):
        is_quoted = found["number"] in numbers or (
            _opens_description(found) and text[found.start() - 1] != "\n"
        )
        if not headings or (not is_quoted and found.start() >= headings[-1].end()):
            headings.append(found)
            numbers.update(filter(None, [found["number"]]))
    return headings


def _opens_description(heading: re.Match[str]) -> bool:
    return heading["number"] == "0" or (heading.re is DATED_HEADING and not heading["number"])


def _unheaded(text: str) -> list[str]:
    """Splits text with no headings into comments. In a flattened page, most line breaks part two."""
    lines = text.split("\n")
    in_long_lines = sum(len(line) for line in lines if len(line) > _FLATTENED_LINE)
    is_flattened = "" not in lines and in_long_lines > len(text) / 2
    return [part for each in (_by_line(lines) if is_flattened else [text]) for part in _OPENING.split(each)]


def _by_line(lines: list[str]) -> Iterator[str]:
    comment, in_code = [lines[0]], False
    for above, line in pairwise(lines):
        in_code ^= above.count(FENCE) % 2 == 1
        if not in_code and _starts_comment(above, line):
            yield "\n".join(comment)
            comment = []
        comment.append(line)
    yield "\n".join(comment)


def _starts_comment(above: str, line: str) -> bool:
    if _TEMPLATE_LINE.match(line) or (above.startswith(">") and len(above) < 2 * _FLATTENED_LINE):
        return False
    ends = len(above) > _FLATTENED_LINE or re.search(r"[.!?)*]$|https?://\S+$|^Verified", above)
    in_words = re.match(r"[A-Z][a-z']*[ ,.]|4\.\d\S*+ [a-z]|[>(@]|\*\*\* ", line)
    as_transcript = (
        min(len(above), len(line)) > _FLATTENED_LINE
        and re.match(r"[$#a-z]", line)
        and not above.endswith(":")
    )
    return bool(ends and (in_words or as_transcript))


def _clean(text: str) -> str:
    if "{code" in text or "{noformat}" in text:
        text = wiki_to_text(text)
    text = _FLAT_BLOCK.sub(lambda found: fenced(found[2]), plain_fences(text.strip()))
    return text.removesuffix(" |").removesuffix("\n|").strip()
