"""Judges by its looks whether a value is a secret."""

import re
from typing import NamedTuple

from knowledge.text import wordlists

BASE64 = "[A-Za-z0-9+/=]"

_PLACEHOLDER = re.compile(
    r"\$[({]|\$[A-Z_]+$|\$[a-z_]+$|\{\{|%[sv(]|<[\w -]*+>?$|&lt;|\[redacted|[\W_xX]*+$|[|>][-+]?$|arn:"
    r"|[~.]?(?:/[\w.-]++){2,}+:?$|(?:oc|kubectl|podman|sudo) "  # a path, or the command that gives the value
)
_OBJECT_NAME = re.compile(r"(?:[a-z0-9]++[-/.])*[a-z]{3,}+(?:[-/.][a-z0-9]++)*+")
_WORD = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{4,}|\d{4,}|[\da-f]{8,}|[\dA-F]{8,}|[-_/]")
_CHANGE_OF_CASE = re.compile(r"[a-z]\d*+[A-Z]")
_CAMEL_CASE = re.compile(r"(?:[A-Z]?[a-z]{2,}+|[A-Z]{2,}(?![a-z])|[A-Za-z]?\d++|[-_/])++")
_INVENTED = re.compile(r"(?=(?:[^A-Za-z]*+[A-Za-z]){3})(?=.*\d)[A-Za-z\d!@#$%^&*]{7,40}")
_TECHNICAL = re.compile(r"0x[\da-f]++|[\da-f]{7,14}|(?:\d++[a-z]{1,3})++|v\d++(?:alpha|beta)\d++")
_OPAQUE = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?:[a-z]*+\d++){3}[a-z\d]*+", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_SYMBOL = re.compile(r"[!@#$%^&*]")


class Secret(NamedTuple):
    start: int
    end: int
    kind: str  # such as "OpenShift token"; empty if it only may be a secret


def is_password(value: str) -> bool:
    """Whether a value may be a password.

    A placeholder, a path, a flag or the start of an error message is none.
    """
    plain = value.strip(".,:;!?()[]{}<>*_").lower() in wordlists.words("redact/not-secrets")
    return not plain and not _PLACEHOLDER.match(value)


def is_token(value: str) -> bool:
    """Tells `token: 9f3kq0x7` from `token: signature is invalid` and `token: java.io.IOException`."""
    value = re.split("[&,]", value)[0]  # the next parameter of a URL, or field of a struct
    if len(value) < 8 or "://" in value or "(" in value or not is_password(value):
        return False
    return any(map(str.isdigit, value)) or (len(value) >= 20 and value.isalpha())


def is_not_a_name(value: str) -> bool:
    """Whether a value is not the name of a Kubernetes object, as in `secret: builder-token-x7k2p`."""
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


def is_invented(value: str) -> bool:
    """Whether a value is a word with digits, as people choose, and no term like `ed25519` or `worker01`."""
    lower = value.lower()
    return (
        _INVENTED.fullmatch(value) is not None
        and not _TECHNICAL.fullmatch(lower)
        and re.sub(r"\d.*", "", lower) not in wordlists.words("redact/numbered-words")
        and (value[1:] == lower[1:] or not _CAMEL_CASE.fullmatch(value))
        and is_password(value)
    )


def is_opaque(value: str) -> bool:
    """Whether a value looks generated. Ids and digests do too, so its place must tell that it is a secret."""
    return len(value) >= 16 and not value.isdigit() and bool(_OPAQUE.fullmatch(value) or is_random(value))


def is_made_up(value: str) -> bool:
    """Whether a word after a secret's name, with no sign of assignment, is a secret and not more of the
    sentence.
    """
    value = re.split(r"[&,;)}\]]|\.$", value)[0]
    return is_invented(value) or is_opaque(value)


def is_mixed(value: str) -> bool:
    """Whether a value has capitals, small letters and digits, as no digest, UUID or Kubernetes name has."""
    return value not in (value.lower(), value.upper()) and _DIGIT.search(value) is not None


def is_random(value: str) -> bool:
    """Whether few of a value's characters stand in anything like a word. In an identifier, most do."""
    if not _DIGIT.search(value) or len(_CHANGE_OF_CASE.findall(value)) < max(2, len(value) // 16):
        return False
    return not _CAMEL_CASE.fullmatch(value) and sum(map(len, _WORD.findall(value))) < 0.55 * len(value)


def is_strong_password(value: str) -> bool:
    """Whether a value meets a password policy, with more kinds of symbol than `Class#method2` has."""
    symbols = set(_SYMBOL.findall(value.replace("&#", ""))) - {"%"}
    return is_mixed(value) and ("!" in symbols or len(symbols) > 1) and is_password(value)
