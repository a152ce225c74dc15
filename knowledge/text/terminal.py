"""Removes a terminal's escape sequences, from what is read and from what is printed."""

import re

# A colour or a movement of the cursor, or a command with a text, such as a window's title.
ESCAPE_SEQUENCE = (
    r"(?:\x1b\[|\x9b)[0-?]{0,64}+[ -/]{0,8}+[@-~]"
    r"|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c\n]{0,2048}+(?:\x07|\x1b\\|\x9c)"
)
# A colour as JSON, Go, a shell and syslog spell it out.
SPELLED_COLOUR = r"(?:\\(?:u001[bB]|x1[bB]|033|e)|\#033)\[[\d;]{0,30}[mK]"

_ESCAPE = re.compile(f"{ESCAPE_SEQUENCE}|{SPELLED_COLOUR}")
_SPELLED_START = re.compile(r"\[(?:(?<=1[bB]\[)|(?<=033\[)|(?<=\\e\[))")  # a literal first is found fastest


def without_escapes(text: str) -> str:
    """Returns a text without escape sequences, whether they are real or spelled out."""
    may_have_one = "\x1b" in text or ("[" in text and _SPELLED_START.search(text))
    return _ESCAPE.sub("", text) if may_have_one else text
