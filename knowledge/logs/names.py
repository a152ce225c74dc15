"""Finds the namespace, pod, node and claim that a paste names."""

import re
from collections.abc import Iterable
from functools import cache

from knowledge.text import wordlists

_NAME = r"[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?"
_END = r"""(?=[\s"',:;)\]]|\.(?:\s|$)|$)"""
_KIND = re.compile(r"<(namespace|pod|node|pvc)>")
_MOST_CHARACTERS = 50_000


def named_objects(lines: Iterable[str]) -> dict[str, str]:
    """Returns the name of each kind of object, where the lines give just one and it is a valid name."""
    text = "\n".join(lines)[:_MOST_CHARACTERS].replace('\\"', '"')
    names: dict[str, set[str]] = {}
    for pattern in _patterns():
        for found in pattern.finditer(text):
            for kind, name in found.groupdict().items():
                if name:
                    names.setdefault(kind, set()).add(name)
    return {kind: min(found) for kind, found in names.items() if len(found) == 1}


def is_valid_name(name: str) -> bool:
    """Whether Kubernetes would take a name, which makes it safe in a command."""
    return bool(re.fullmatch(_NAME, name))


@cache
def _patterns() -> list[re.Pattern[str]]:
    forms = wordlists.entries("logs/object-names")
    return [
        re.compile(_KIND.sub(rf"(?P<\1>{_NAME})", form).replace("<end>", _END), re.MULTILINE)
        for form in forms
    ]
