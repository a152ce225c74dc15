"""The fields above a saved thread: as a table, one a line, or flattened with the rest."""

import re
from dataclasses import dataclass, field
from functools import cache

from knowledge import wordlists
from knowledge.sources.threads.comments import DATED_HEADING, first_heading

_MOST_CHARACTERS = 30_000
_NAME = re.compile(
    r"""^[\#*|\[ ]{0,9}+(?:Red\ Hat\ Bugzilla\ [–-]\ |Full\ Text\ Bug\ Listing\ )?
    (?: (?i:Bug|Bugzilla|(?:RH)?BZ)[ :\#]{0,3}(?P<number>\d{3,9})\b(?:\ \([^()\n]{1,80}\))?
      | (?P<key>[A-Z][A-Z0-9]{1,19}-\d{1,9})\b(?<!\bCVE-\d{4})(?![:-]\d)
      | (?P<link>https?://\S{1,200}/(?:show_bug\.cgi\?id=\d+|browse/[A-Z0-9]+-\d+))\S{0,40}
    )
    (?: [*\] ]{0,3}[:–—-]\ | \]\ | [*| \t]{0,9}(?:$|(?=[A-Z][a-z]{1,12}:)) | \ (?=[A-Z]) )""",
    re.VERBOSE | re.MULTILINE,
)
_DESCRIPTION = re.compile(r"Description of (?:the )?problem|^[#* ]{0,6}Description\**(?::\**|$)", re.I | re.M)
_RULE = re.compile(r"[-=|+:\s]*")
_CLONES = re.compile(r"(?<!\d)((?:\d{3,9},? ){1,50})\( ?view as bug list")


@dataclass(frozen=True, slots=True)
class Header:
    """An empty one stands for a thread that has none."""

    name: str = ""  # a Bugzilla number, a Jira key or a link
    values: dict[str, str] = field(default_factory=dict)  # by the fields of `header_labels.txt`

    def get(self, name: str) -> str:
        return self.values.get(name, "")


def split_header(text: str) -> tuple[Header, str]:
    """The header, and the text below it."""
    dated = DATED_HEADING.search(text, 0, _MOST_CHARACTERS)
    if dated and not dated["number"] and len(_label().findall(text, 0, dated.start())) > 1:
        end = dated.start()  # a whole page, with menus above the fields and attachments below
    else:
        end = _end_of_fields(text[:_MOST_CHARACTERS])
    above = text[:end]
    name, values = _NAME.search(above), _values(above)
    if not name and len(values) < 2 and "title" not in values:
        return Header(), text
    if name and not values.get("title"):
        values["title"] = _title(above)
    values["same_bugs"] = " ".join([values.get("same_bugs", ""), *_CLONES.findall(above)])
    name = name or _NAME.match(values.get("id", ""))
    spelled = name["number"] or name["key"] or name["link"] if name else values.get("id", "")
    return Header(spelled, values), re.sub(
        r"\A\s*[#* ]*Description\**(?::\**|\n(?!.*\n\d{4}-))", "", text[end:]
    )


def _end_of_fields(text: str) -> int:
    """After the run of lines at the top that hold a name, a label, or a label's value."""
    description = _DESCRIPTION.search(text)
    ends = (first_heading(text), description and description.start(), len(text))
    text = text[: min(end for end in ends if end is not None)]
    end, open_field = 0, ""
    for line in text.splitlines(keepends=True):
        labels = list(_label().finditer(line))
        if (
            line.startswith("|")
            or _NAME.match(line)
            or (labels and _RULE.fullmatch(line, 0, labels[0].start()))
        ):
            open_field = _awaited(labels[-1], line) if labels else open_field
        elif open_field and line.strip():
            open_field = open_field if open_field == "doc_text" else ""
        elif _RULE.fullmatch(line):
            open_field = ""
        else:
            break
        end += len(line)
    return end


def _awaited(label: re.Match[str], line: str) -> str:
    """The field whose value goes on in the next line."""
    name = _field(label)
    return name if name == "doc_text" or not line[label.end() :].strip() else ""


def _values(above: str) -> dict[str, str]:
    labels = list(_label().finditer(above))
    values: dict[str, str] = {}
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(above)], strict=False):
        name, value = _field(label), above[label.end() : end].strip("| \t\n")
        if name != "doc_text":
            value = re.split(r"\n|\t| \| ", value, maxsplit=1)[0].strip("| ")
        values[name] = values.get(name) or value if name != "same_bugs" else f"{values.get(name, '')} {value}"
    return values


def _title(above: str) -> str:
    """What follows the name in "Bug 12 - title". A page may give the bare name first."""
    lines = (above[name.end() :].partition("\n")[0] for name in _NAME.finditer(above))
    return next(filter(None, (_label().split(line, maxsplit=1)[0].strip("|* ") for line in lines)), "")


def _field(label: re.Match[str]) -> str:
    return _fields()[(label[1] or label[2]).lower()]


@cache
def _fields() -> dict[str, str]:
    table = wordlists.table("sources/header_labels")
    return {label.lower(): name for name, labels in table.items() for label in labels}


@cache
def _label() -> re.Pattern[str]:
    """In any letter case where a line or a cell starts, but elsewhere only as the tracker spells it."""
    labels = [label for labels in wordlists.table("sources/header_labels").values() for label in labels]
    names = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    return re.compile(
        rf"(?:(?:^|(?<=\t)|(?<=\| ))\**((?ai:{names}))|(?<=\s)({names}))(?: \(\d+\))?\** ?:\**(?!//)",
        re.MULTILINE,
    )
