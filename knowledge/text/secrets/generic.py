"""Finds values that look like secrets, whatever their name. It spares digests, ids and certificates."""

import re
from base64 import urlsafe_b64decode
from collections.abc import Callable, Iterator

from knowledge.text.secrets.values import Secret, is_random, is_strong_password

# Every text that is imported passes here. Searching a mask of it is ten times as fast as a pattern of words.
_WORD_MASK = bytes(b"x"[0] if re.match(rb"[\w+/~-]", bytes([code])) else b" "[0] for code in range(256))
_LONG_WORD = re.compile(b"x" * 20 + b"x*+")
_HEXADECIMAL_TEXT = re.compile(r"(?:[2-7][\da-fA-F]|0[aA])++")
_SYMBOLS = "!#^&*"
_SYMBOL = re.compile(f"[{_SYMBOLS}]")
_VALUE = re.compile(r"""(?<=[ ="'`])[\w!@#$%^&*+?~-]{8,40}+(?![^\s"'`,;])""", re.ASCII)
_LONGEST_VALUE = 40
# What stands before a value that is random, but public.
_PUBLIC = re.compile(
    r"""(?: (?:[\W_]|^)(?i:ids?|uu?ids?|guid) | I[dD]s?
          | (?i:sha-?\d{1,3}|md5|h1|etag|hash|digest|checksum|fingerprint|revision|version|nonce|serial)
          | (?i:ssh-rsa|ssh-ed25519|nistp\d{3}|public.?key|base64,)
        )(?:-2)?\W{0,6}$
      | ://[^\s?]*$""",
    re.VERBOSE,
)
_PUBLIC_START = re.compile(r"sha\d{3}-|AAAA[A-Z]")  # an integrity hash, an SSH public key
_CERTIFICATE = re.compile(r"-----BEGIN (?:CERTIFICATE|PUBLIC KEY)[A-Z ]{0,10}-----[^-]*+")
_REACH = 120
# Go prints bytes as `[104 105]` or `{0x68, 0x69}`.
_BYTE = r"(?:0x[\da-f]{1,2}|\d{1,3})"
_BYTE_LIST = re.compile(rf"[\[{{]({_BYTE}(?:,? {_BYTE}){{3,}}+)")
BYTE_LIST_CUE = rf"[\[{{]{_BYTE}(?:,? {_BYTE}){{3}}"
_SECRET_NAME = re.compile(r"(?:pass|pwd|token|secret|key|cred|auth)\S*+ ?$|data: ?map\[", re.IGNORECASE)


def find_generic(text: str, holds_secret: Callable[[str], bool]) -> Iterator[Secret]:
    """Finds secrets by their look alone. `holds_secret` judges the text in a base64 or hexadecimal value."""
    certificates = _CERTIFICATE.finditer(text)
    certificate = next(certificates, None)
    for word in _LONG_WORD.finditer(text.encode("ascii", "replace").translate(_WORD_MASK)):
        start = word.start() + text.endswith(
            "\\", 0, word.start()
        )  # the n of a spelled line break is no part
        value = text[start : word.end()]
        if (
            value[0].isdigit()
            and _HEXADECIMAL_TEXT.fullmatch(value)
            and holds_secret(bytes.fromhex(value).decode())
        ):
            yield Secret(start, word.end(), "encoded credentials")
        if value.islower() or not is_random(value):
            continue
        while certificate and certificate.end() <= start:
            certificate = next(certificates, None)
        end = word.end() + text.startswith("=", word.end()) + text.startswith("==", word.end())
        if decoded := decode_base64(value):
            if holds_secret(decoded):
                yield Secret(start, end, "encoded credentials")
        elif not (certificate and certificate.start() <= start) and not _is_public(text, start):
            yield Secret(start, end, "")
    yield from _strong_passwords(text)


def find_byte_lists(text: str, holds_secret: Callable[[str], bool]) -> Iterator[Secret]:
    """Lists of bytes that follow a secret's name, or spell a secret."""
    for found in _BYTE_LIST.finditer(text):
        spelled = "".join(chr(int(byte, 16 if "x" in byte else 10)) for byte in re.split(",? ", found[1]))
        is_named = _SECRET_NAME.search(text, max(found.start() - _REACH, 0), found.start())
        if (is_named and "".join(spelled.split()).isprintable()) or holds_secret(spelled):
            yield Secret(*found.span(1), "encoded credentials")


def _is_public(text: str, start: int) -> bool:
    return bool(_PUBLIC_START.match(text, start) or _PUBLIC.search(text[max(start - _REACH, 0) : start]))


def _strong_passwords(text: str) -> Iterator[Secret]:
    done = min((at for symbol in _SYMBOLS if (at := text.find(symbol)) >= 0), default=len(text))
    while symbol := _SYMBOL.search(text, done):
        first, done = max(symbol.start() - _LONGEST_VALUE, 0), symbol.end() + _LONGEST_VALUE
        for value in _VALUE.finditer(text, first, done + _LONGEST_VALUE + 1):
            if value.start() < done and is_strong_password(value[0]):
                yield Secret(*value.span(), "")


def decode_base64(value: str) -> str:
    """The text in a base64 value, even one that is cut off. Empty if it is not text."""
    digits = value.partition("=")[0]
    try:
        text = urlsafe_b64decode(digits[: len(digits) // 4 * 4]).decode("ascii")
    except ValueError:
        return ""
    return text if "".join(text.split()).isprintable() else ""
