"""Reads messages from a POSIX terminal, where a paste of many lines must count as one."""

import os
import select
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.render.terminal import clean
from knowledge.text.decoding import decode_text
from knowledge.text.redact import redact

_PAUSE = 0.1  # seconds without input that end a paste
_LOCAL_MODES, _CONTROL_CHARACTERS = 3, 6  # positions in the list that termios works with


def messages() -> Iterator[str]:
    """Ends at Ctrl-D or Ctrl-C."""
    with suppress(ImportError):
        import readline  # gives `input` editing and history

        readline.parse_and_bind("set enable-bracketed-paste on")
    while True:
        print()
        try:
            text = f"{input('> ')}\n{_rest_of_paste()}".strip()
        except (EOFError, KeyboardInterrupt):
            print()
            return
        if text:
            yield text


def _rest_of_paste() -> str:
    """Where a terminal does not mark its pastes, their further lines follow faster than anyone types."""
    data = bytearray()
    with _without(termios.ICANON | termios.ECHO):
        while select.select([sys.stdin], [], [], _PAUSE)[0] and (chunk := os.read(sys.stdin.fileno(), 65536)):
            data += chunk
    text = decode_text(bytes(data)).replace("\r\n", "\n").replace("\r", "\n")
    if text.strip():
        print(redact(clean(text)).rstrip("\n"))
    return text


@contextmanager
def _without(modes: int) -> Iterator[None]:
    before, changed = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    changed[_LOCAL_MODES] &= ~modes
    changed[_CONTROL_CHARACTERS][termios.VMIN], changed[_CONTROL_CHARACTERS][termios.VTIME] = 1, 0
    termios.tcsetattr(sys.stdin, termios.TCSANOW, changed)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
