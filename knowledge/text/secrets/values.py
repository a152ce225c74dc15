"""Judges by its looks whether a value is a secret."""

import re
from typing import NamedTuple

from knowledge.text import wordlists

BASE64 = "[A-Za-z0-9+/=]"

_PLACEHOLDER = re.compile(
    r"\$[({]|\$[A-Z_]+$|\$[a-z_]+$|\{\{|%[sv(]|<[\w -]*+>?$|&lt;|\[redacted|[\W_xX]*+$|[|>][-+]?$"
    r"|[~.]?(?:/[\w.-]++){2,}+:?$"
)
_OBJECT_NAME = re.compile(r"(?:[a-z0-9]++[-/.])*[a-z]{3,}+(?:[-/.][a-z0-9]++)*+")
_WORD = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{4,}|\d{4,}|[\da-f]{8,}|[\dA-F]{8,}|[-_/]")
_CHANGE_OF_CASE = re.compile(r"[a-z]\d*+[A-Z]")
_CAMEL_CASE = re.compile(r"(?:[A-Z]?[a-z]{2,}+|[A-Z]{2,}(?![a-z])|[A-Za-z]?\d++|[-_/])++")
_DIGIT = re.compile(r"\d")
_SYMBOL = re.compile(r"[!@#$%^&*]")


class Secret(NamedTuple):
    start: int
    end: int
    kind: str  # such as "OpenShift token"; empty if it only may be a secret


def is_password(value: str) -> bool:
    """Anything but a placeholder, a path, a flag's value or the first word of an error message."""
    plain = value.strip(".,:;!?()[]{}<>*_").lower() in wordlists.words("redact/not-secrets")
    return not plain and not _PLACEHOLDER.match(value)


def is_token(value: str) -> bool:
    """Tells `token: 9f3kq0x7` from `token: signature is invalid` and `token: java.io.IOException`."""
    value = re.split("[&,]", value)[0]  # the next parameter of a URL, or field of a struct
    if len(value) < 8 or "://" in value or "(" in value or not is_password(value):
        return False
    return any(map(str.isdigit, value)) or (len(value) >= 20 and value.isalpha())


def is_not_a_name(value: str) -> bool:
    """`secret: builder-token-x7k2p` names a Kubernetes object, which an error line needs."""
    return (
        is_token(value)
        and value.count(":") < 2
        and not (len(value) < 200 and _OBJECT_NAME.fullmatch(value.rstrip(".,:;")))
    )


def is_unlike_a_word(value: str) -> bool:
    letters = value.rstrip(".,:;!?)").replace("-", "").replace("'", "")
    return is_password(value) and (not letters.isalpha() or (len(value) >= 20 and "-" not in value))


def is_key(value: str) -> bool:
    return len(value) >= 8 and is_unlike_a_word(value)


def is_mixed(value: str) -> bool:
    """Capitals, small letters and digits, which no digest, UUID or Kubernetes name has together."""
    return value not in (value.lower(), value.upper()) and _DIGIT.search(value) is not None


def is_random(value: str) -> bool:
    """In a generated secret, few characters stand in anything like a word. In an identifier, most do."""
    if not _DIGIT.search(value) or len(_CHANGE_OF_CASE.findall(value)) < max(2, len(value) // 16):
        return False
    return not _CAMEL_CASE.fullmatch(value) and sum(map(len, _WORD.findall(value))) < 0.55 * len(value)


def is_strong_password(value: str) -> bool:
    """It meets a password policy. So do `Class#method2` and `Red&#160`, with fewer kinds of symbol."""
    symbols = set(_SYMBOL.findall(value.replace("&#", ""))) - {"%"}
    return is_mixed(value) and ("!" in symbols or len(symbols) > 1) and is_password(value)
