"""The fields above a saved thread: as a table, one a line, or flattened with the rest."""

import re
from dataclasses import dataclass, field
from functools import cache

from knowledge.sources.threads.comments import DATED_HEADING, first_heading
from knowledge.text import wordlists

_MOST_CHARACTERS = 30_000
_LONGEST_VALUE = 250  # what runs on after a label for longer is the description, flattened

_NAME = re.compile(
    r"""^[\#*|\[ ]{0,9}+(?:Red\ Hat\ Bugzilla\ [–-]\ |Full\ Text\ Bug\ Listing\ )?
    (?: (?i:Bug|Bugzilla|(?:RH)?BZ)[ :\#]{0,3}(?P<number>\d{3,9})\b(?:\ \([^()\n]{1,80}\))?
      | (?P<key>OCPBUGS-\d{1,9}|(?!CVE-|RH[SBE]A-|SHA-)[A-Z][A-Z0-9]{1,19}-\d{3,9})\b
      | (?P<link>https?://\S{1,200}/(?:show_bug\.cgi\?id=\d{1,9}|browse/[A-Z0-9]{1,20}-\d{1,9}))\S{0,40}+
    )
    (?: [*\] ]{0,3}[:–—-]\ | \]\ | [*\]| \t]{0,9}+(?:$|(?=[A-Z"`\[])) | \t )""",
    re.VERBOSE | re.MULTILINE,
)
_DESCRIPTION = re.compile(r"Description of (?:the )?problem|^[#* ]{0,6}Description\**(?::|$)", re.I | re.M)
_DESCRIPTION_HEADING = re.compile(r"\A\s*+[#* ]*+Description\**+(?::\**|\n(?!.*+\n\d{4}-))", re.IGNORECASE)
_RULE = re.compile(r"[-=|+:*\s]*")
# Menus, section names and fields that we do not know. They are part of a header only between its fields.
_FILLER = re.compile(r"(?:[A-Z][\w /()+-]{1,30}:.{0,80}|\S{1,30}(?: \S{1,30}){0,4}(?<![.:,]))\s*")
_SHORT_VALUE = re.compile(r"\s*\S+(?: [A-Z]{3,}\b)?")  # "4.9", "CLOSED ERRATA"
_CLONES = re.compile(r"(?<!\d)((?:\d{3,9},? ){1,50})\( ?view as bug list")


@dataclass(frozen=True, slots=True)
class ThreadHeader:
    """The fields above a thread. It is empty for a thread that has none."""

    name: str = ""  # a Bugzilla number, a Jira key or a link
    values: dict[str, str] = field(default_factory=dict)  # by the fields of `header_labels.txt`

    def get(self, name: str) -> str:
        return self.values.get(name, "")


def split_header(text: str) -> tuple[ThreadHeader, str]:
    """The header, and the text below it."""
    above = text[: _end_of_header(text[:_MOST_CHARACTERS])]
    values = _values(above)
    if len(_label().findall(above)) < 2 and "title" not in values and not _NAME.match(above):
        return ThreadHeader(), text
    values["title"] = values.get("title") or _title(above)
    values["same_bugs"] = " ".join([values.get("same_bugs", ""), *_CLONES.findall(above)])
    given = values.get("id", "")
    name = _NAME.search(above) or _NAME.match(given) or _NAME.match(f"Bug {given}")
    spelled = (name["number"] or name["key"] or name["link"]) if name else ""
    return ThreadHeader(spelled, values), _DESCRIPTION_HEADING.sub("", text[len(above) :])


def _end_of_header(text: str) -> int:
    dated, description = DATED_HEADING.search(text), _DESCRIPTION.search(text)
    if dated and not dated["number"] and len(_label().findall(text, 0, dated.start())) > 1:
        return dated.start()  # a whole page, with menus above the fields and attachments below
    ends = (first_heading(text), description.start() if description else None, len(text))
    return _end_of_fields(text[: min(end for end in ends if end is not None)])


def _end_of_fields(text: str) -> int:
    """Where the lines at the top that hold a name, a label or a label's value end."""
    end = at = 0
    awaited = ""  # the field whose value goes on in the next line
    for number, line in enumerate(text.splitlines(keepends=True)):
        start, at = at, at + len(line)
        labels, name = list(_label().finditer(line)), _NAME.match(line)
        last = labels[-1] if labels else name
        if last and (name or line.startswith("|") or _RULE.fullmatch(line, 0, labels[0].start())):
            awaited = _awaited(last, line) if labels else ""
            if awaited != "doc_text" and len(line) - last.end() > _LONGEST_VALUE:
                value = _SHORT_VALUE.match(line, last.end()) if labels else None
                return start + (value or last).end()
            end = at
        elif not line.strip():
            awaited = ""
        elif awaited or (end == start and (line.startswith("|") or _RULE.fullmatch(line))):
            end, awaited = at, awaited if awaited == "doc_text" else ""
        elif not (_FILLER.fullmatch(line) or line.startswith("|") or (number < 2 and _is_title(line))):
            break
    return end


def _awaited(label: re.Match[str], line: str) -> str:
    name = _field(label)
    return name if name == "doc_text" or not line[label.end() :].strip() else ""


def _values(above: str) -> dict[str, str]:
    labels = list(_label().finditer(above))
    values: dict[str, str] = {}
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(above)], strict=False):
        name, value = _field(label), above[label.end() : end].strip("| \t\n")
        if name != "doc_text":
            value = re.split(r"\n|\t| \| ", value, maxsplit=1)[0].strip("| ")
        if name == "same_bugs":
            values[name] = f"{values.get(name, '')} {value}"
        elif not values.get(name):
            values[name] = value
    return values


def _title(above: str) -> str:
    """What follows the name, as in "Bug 12 - title". Else a line of its own, above or below the bare name."""
    lines = (above[name.end() :].partition("\n")[0] for name in _NAME.finditer(above))
    beside = (_label().split(line, maxsplit=1)[0].strip("|* ") for line in lines)
    alone = (line.strip("#* ") for line in above.split("\n", 2)[:2] if _is_title(line))
    return next(filter(None, beside), "") or next(alone, "")


def _is_title(line: str) -> bool:
    is_field = _NAME.match(line) or _label().search(line) or line.startswith("|")
    return not is_field and len(line.split()) >= 3 and len(line) <= _LONGEST_VALUE


def _field(label: re.Match[str]) -> str:
    return _fields()[label[label.lastindex or 0].lower()]


@cache
def _fields() -> dict[str, str]:
    table = wordlists.table("sources/header_labels")
    return {label.lower(): name for name, labels in table.items() for label in labels}


@cache
def _label() -> re.Pattern[str]:
    labels = [label for labels in wordlists.table("sources/header_labels").values() for label in labels]
    names = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    colon = r"(?:\ \(\d{1,4}\))?\*{0,2}\ ?:\*{0,2}(?!//)"
    return re.compile(
        rf"""(?:^|(?<=\t)|(?<=\|\ ))\*{{0,2}}((?ai:{names})){colon} # in any case, at a line's or cell's start
        | (?<=\s)\*{{0,2}}({names}){colon}                          # elsewhere, as the tracker spells it
        | ^\|\ ?\*{{0,2}}((?ai:{names}))\*{{0,2}}\ {{0,30}}(?=\|)   # no colon, in a first column""",
        re.VERBOSE | re.MULTILINE,
    )
