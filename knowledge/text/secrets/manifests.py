"""Finds the values of Kubernetes Secrets, whatever their keys are called."""

import re
from collections.abc import Iterator

from knowledge.text.secrets.generic import decode_base64
from knowledge.text.secrets.values import BASE64, Secret, is_made_up, is_password

CUES = ("secret", "stringdata")
_SECRET_MANIFEST = re.compile(r"""kind"?: ?"?secret\b""")
_MANIFEST_VALUE = re.compile(rf"""(?<=\w)"?: "?({BASE64}{{8,}}+)(?![^\s"])""")
_STRING_DATA = re.compile(r"^( *+)stringData:\n(?P<entries>(?:\1 .*+\n?)++)", re.MULTILINE)
_STRING_VALUE = re.compile(r"^ *+[\w.-]++: ++(\S.*+)", re.MULTILINE)
# Where a Secret's values are written out on one line, and how each of them is.
_INLINE_DATA = re.compile(r"""stringData["']?: ?\{[^}\n]*+|(?:create|set data) secret\b.*+""")
_INLINE_VALUE = re.compile(r"""(?:": ?"|(?:--from-literal[= ]| )["']?\w[\w.-]*+=["']?)([^\s"']++)""")


def find_secret_data(text: str, folded: str, cues: set[str]) -> Iterator[Secret]:
    if cues.isdisjoint(CUES):
        return
    if _SECRET_MANIFEST.search(folded):
        values = _MANIFEST_VALUE.finditer(text)
        yield from (Secret(*value.span(1), "Secret data") for value in values if decode_base64(value[1]))
        for block in _STRING_DATA.finditer(text):
            values = _STRING_VALUE.finditer(text, *block.span("entries"))
            yield from (Secret(*value.span(1), "") for value in values if is_password(value[1]))
    for data in _INLINE_DATA.finditer(text):
        values = _INLINE_VALUE.finditer(text, *data.span())
        yield from (Secret(*value.span(1), "") for value in values if is_made_up(value[1]))
