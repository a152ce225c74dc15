"""A thread saved as text. Its newlines may be flattened, its header missing and its end cut off."""

import re
from collections.abc import Iterator
from itertools import islice

from knowledge.formats.file import PLAIN, File
from knowledge.formats.markup.text import TITLE_LENGTH, as_title, one_line, sentences, tidy
from knowledge.formats.times import utc_time
from knowledge.logs.unwrap import unflatten
from knowledge.model.records import Report, Source
from knowledge.sources.bugzilla.report import same_bug_numbers, set_values
from knowledge.sources.jira.report import cloned_from
from knowledge.sources.threads.comments import first_heading, split_comments
from knowledge.sources.threads.header import ThreadHeader, split_header
from knowledge.text import wordlists
from knowledge.text.ids import bug_url, find_bug_ids

_TRACKER_WORDS = re.compile(
    r"Description of (?:the )?problem|Steps to Reproduce|resolved in a recent\s+advisory|\(In reply to ",
    re.IGNORECASE,
)
_FAULT_WORDS = re.compile(r"\b(?:bug|issue|problem|work ?around|root cause)\b", re.IGNORECASE)
_STATUS = re.compile(r"(CLOSED|RESOLVED|VERIFIED) ([A-Z_]{3,})(?: of bug (\d{1,9}))?", re.IGNORECASE)
_PROBLEM = re.compile(r"(?:Description of (?:the )?problem|Problem)\**:", re.IGNORECASE)
_NOT_PROSE = re.compile(r"```|\d\d:\d\d:\d\d|0x[0-9a-f]{2}|://|[{}]|^[$#>]|^\s*+(?:Caused by:|at \S++$)|\?$")
_OPENING_SENTENCES = 6  # later ones are about attempts and theories
_SENTENCE_BREAK = re.compile(
    r"\n\n|\n(?![a-z])|(?<=\.)\n|:? - |(?:Version-Release|How reproducible|Steps to Reproduce).*"
)
_LICENCE = re.compile(
    r"WITHOUT WARRANT|GENERAL PUBLIC LICENSE|Public License|TERMS AND CONDITIONS|Apache License"
)


def read(file: File, head: str) -> Iterator[Report]:
    may_be_informal = (file.named or file.extension in PLAIN) and not _LICENCE.search(head)
    if is_from_tracker(head) or (may_be_informal and _tells_of_a_fault(head)):
        yield read_thread(file.read_text(), file.path.stem)


def is_from_tracker(text: str) -> bool:
    """Whether a text has the fields, headings or stock phrases of a bug tracker."""
    header = split_header(text)[0]
    return bool(
        _TRACKER_WORDS.search(text)
        or (header.name and header.get("status"))
        or first_heading(text) is not None
    )


def _tells_of_a_fault(text: str) -> bool:
    return bool(wordlists.pattern("sources/trouble").search(text) or _FAULT_WORDS.search(text))


def read_thread(text: str, file_name: str, *, link: str = "") -> Report:
    """The thread as a report. `link` is the address that it was saved from, if known."""
    header, body = split_header("\n".join(line.rstrip() for line in tidy(text).split("\n")))
    description, comments = split_comments(body)
    link = header.name if "://" in header.name else link
    bug = _bug_id(header, link) or file_name
    status = _STATUS.match(header.get("status"))
    numbers = re.findall(r"(?<![\w-])\d{3,9}\b", header.get("same_bugs"))
    numbers += [status[3]] if status and status[3] else []
    numbers += same_bug_numbers([description, *(comment.text for comment in comments)])
    prefix = bug.rpartition("#")[0] or "BZ"
    aliases = [f"{prefix}#{number}" for number in numbers]
    aliases += find_bug_ids(header.get("same_bugs")) + cloned_from(description)
    return Report(
        Source.THREAD,
        bug,
        title=one_line(header.get("title")) or _title(description, file_name),
        url=link or bug_url(bug),
        aliases=tuple(alias for alias in dict.fromkeys(aliases) if alias != bug),
        file_name=file_name,
        product=header.get("product"),
        component=header.get("component").removesuffix("(Show other bugs)").strip(),
        status=status[1].upper() if status else header.get("status"),
        resolution=status[2].upper() if status else "".join(set_values([header.get("resolution")])),
        versions=set_values(header.get("versions").split(",")),
        target_versions=set_values(header.get("targets").split(",")),
        fixed_in=header.get("fixed_in"),
        doc_text=header.get("doc_text"),
        description=description,
        comments=comments,
        updated=utc_time(header.get("updated").partition(" by ")[0].removesuffix("(History)")),
    )


def _bug_id(header: ThreadHeader, link: str) -> str:
    if linked := find_bug_ids(link):
        return linked[0]
    return f"BZ#{header.name}" if header.name.isdecimal() else header.name


def _title(description: str, file_name: str) -> str:
    """A heading, else the first sentence that tells of the fault, else the file's name."""
    if heading := _heading(description):
        return as_title(heading)
    problem = unflatten(_PROBLEM.split(description[:5000])[-1])
    said = (sentence for part in _SENTENCE_BREAK.split(problem) for sentence in sentences(part))
    prose = (sentence for sentence in said if len(sentence.split()) >= 4 and not _NOT_PROSE.search(sentence))
    for sentence in islice(prose, _OPENING_SENTENCES):
        if wordlists.pattern("sources/trouble").search(sentence):
            return as_title(sentence.lstrip("-* "))
    return re.sub(r"[-_]+", " ", file_name).strip()


def _heading(description: str) -> str:
    """A short line that stands apart above the text."""
    first, _, rest = description.partition("\n")
    first = first.lstrip("# ")
    stands_apart = rest.startswith("\n") or _PROBLEM.match(rest)
    is_short = len(first.split()) >= 3 and len(first) <= TITLE_LENGTH and not first.endswith((":", ",", "."))
    is_title = stands_apart and is_short and not _NOT_PROSE.search(first) and not _TRACKER_WORDS.search(first)
    return first if is_title else ""
