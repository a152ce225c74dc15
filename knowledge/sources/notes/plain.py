"""Release notes as the plain text that Red Hat renders for OpenShift Lightspeed."""

import re

from knowledge.model.records import Record
from knowledge.sources.notes.notices import read_notices
from knowledge.sources.notes.outline import outline
from knowledge.sources.notes.records import note_records, stream_of

_TITLE = re.compile(
    r"^#{1,3} (?:RH[SBE]A-\d{4}:\d{1,7} - )?(?:Red Hat )*OpenShift(?: Container Platform)? [3-9]\.\d{1,2}"
    r"(?: release notes|\.\d{1,3} .{0,30}(?:update|fix))",
    re.MULTILINE | re.IGNORECASE,
)


def is_plain_notes(head: str) -> bool:
    return bool(_TITLE.search(head))


def read_plain_notes(text: str, name: str) -> list[Record]:
    stream = stream_of(name, text)
    text = text.replace("&#160;", " ").replace("Red Hat OpenShift Container", "OpenShift Container")
    if stream.minor % 10 == 0:  # rendered as a number, 4.20 lost its zero
        text = re.sub(rf"(?<=Platform ){stream.major}\.{stream.minor // 10}(?!\d)", str(stream), text)
    lines = text.splitlines()
    return [*note_records(outline(lines), stream, edition="text"), *read_notices(lines, stream, "text")]
