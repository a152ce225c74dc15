"""Picks out of a paste the lines that identify its error."""

from knowledge.logs.lines import LineKind, read_lines
from knowledge.logs.words import tokens

_MOST_ERRORS = 8
_MOST_FRAMES = 6


def error_lines(text: str) -> list[str]:
    """The distinct error messages and the first telling frames, in order, without their wrappers."""
    room = {LineKind.ERROR: _MOST_ERRORS, LineKind.FRAME: _MOST_FRAMES}
    found: dict[tuple[str, ...], str] = {}
    for line in read_lines(text):
        telling = line.kind == LineKind.ERROR or (line.frame and not line.frame.generic)
        if telling and room[line.kind] and (key := tuple(tokens(line.message))) not in found:
            found[key] = line.message
            room[line.kind] -= 1
    return list(found.values())
