"""Makes a guide of a section that shows an error and says what to do about it.

Most sections that hold the word "error" do neither, so each part must be announced by the text itself.
"""

import hashlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from knowledge.formats.markup.steps import as_steps
from knowledge.formats.markup.text import FENCE, as_title, one_line, sentences
from knowledge.model.facts import Facts, Quote, Step
from knowledge.model.records import Kind, Report, Source
from knowledge.text import wordlists

_SOURCE = "documentation"
_LONGEST_ERROR = 600
_MOST_PASSAGES = 200  # a longer section is not about one fault
_MOST_ERRORS = 4  # of one block: the rest is mostly a trace or a repetition

_ABOUT_A_FAULT = re.compile(
    r"""(?:Troubleshooting|Resolving|Addressing|Diagnosing|Debugging|Fixing|Avoiding|Recovering|Unable)\b
    | (?!\w+ing\b).*\b(?:errors?|fail(?:s|ed|ing|ures?)?|issues?|stuck|problems?)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_ANNOUNCES_ERROR = re.compile(
    r"""
      \b(?:following|this|these)\ (?:[\w-]+\ ){0,2}(?:errors?|failures?)\b
    | \berrors?\b.{0,40}\b(?:similar\ to|such\ as|resembl|like\ the|shown\ below
        |appears|is\ (?:reported|displayed))
    | \b(?:fails?|failing)\ (?:\w+\ )?with\b
    | ^Example\ (?:\w+\ ){0,2}error
    | \berror(?:\ message)?s?\b.{0,100}For\ example:?$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_HINTS_AT_ERROR = re.compile(r"\b(?:errors?|fail\w*|messages?)\b", re.IGNORECASE)
_ERROR = re.compile(
    r"error|\berr\b|fail|fatal|panic|unable|cannot|can't|could not|denied|forbidden|invalid|not found"
    r"|does not exist|exceeded|too many|not ready|conflicts|rejected",
    re.IGNORECASE,
)
_NOT_A_MESSAGE = re.compile(
    r"[$#|]|-\w |(?:- )?(?:reason|type|status|name|phase):|(?-i:[A-Z]{4,} [A-Z]{4,} )|- \w+: ", re.IGNORECASE
)
_OPENS_MESSAGE = re.compile(r"(?:- )?\w+:(?: |$)|[A-Z\d\[]|time=|level=|error\b")
_REMEDY = re.compile(
    r"""
      \b(?:to|you\ can)\ (?:resolve|fix|correct|work\ around|avoid|prevent
        |recover|address|mitigate|remedy)\b
    | \bas\ a\ (?:workaround|solution) | ^(?:Resolution|Solution|Workaround)\b
    | \bresolved\ by\b
    | ^(?:In\ (?:this|that)\ (?:case|scenario)|If\ (?:so|this\ (?:\w+\ )?(?:occurs|happens))),\ (?!the\b)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORD = re.compile(r"(?<![^\s\"])[A-Za-z][\w.-]+(?![^\s\":,])")
_ITEM = re.compile(r"(?:\d{1,2}\.|\*) ")
_CHANGE = re.compile(
    r"""(?:^|[.,]\ |you\ (?:must|can)\ )
    (?: Add | Apply | Change | Configure | Correct | Create | Delete | Disable | Edit | Enable | Grant
      | Increase | Manually | Modify | Patch | Re-?create | Reboot | Reinstall | Remove | Replace(?!\ <)
      | Resize | Restart | Retry | Set | Specify | Update | Wait | Use(?!\ the\ \w+\ \w+\ command) )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_PREREQUISITE = re.compile(r"\* (?:You (?:have|are|installed|must have)|Access to|Install the|Log in)")
_CAUSE = re.compile(
    r"\b(?:because|caused by|due to|(?:occur|happen)s? (?:when|if)|indicates|the cause|as a result)\b"
    r"|^(?:If|When)\b.*, ",
    re.IGNORECASE,
)


class DocSection(NamedTuple):
    page: str  # the page's title
    heading: str
    passages: list[str]  # lines of prose and blocks of code


def as_guide(section: DocSection, url: str) -> Report | None:
    passages = section.passages
    if len(passages) > _MOST_PASSAGES:
        return None
    names_a_fault = bool(_ABOUT_A_FAULT.match(section.heading))
    blocks = (at for at in range(1, len(passages)) if passages[at].startswith(FENCE))
    shown = {at: found for at in blocks if (found := list(_errors(passages, at, names_a_fault)))}
    if not shown:
        return None
    first, last = min(shown), max(shown)
    is_about_it = names_a_fault or "troubleshooting" in url
    if is_about_it:
        steps = _procedure(passages[last + 1 :]) or _procedure(passages[first + 1 :])
    else:  # the error is an aside in a procedure, whose other steps are no remedy
        last, shown, steps = first, {first: shown[first]}, _aside(passages[first + 1 :])
    if not steps:
        return None
    errors = tuple(dict.fromkeys(error for found in shown.values() for error in found))
    account = [
        one
        for one in (passages[:first] if is_about_it else passages[max(0, first - 2) : first])
        if _is_prose(one)
    ]
    slug = "-".join(re.findall(r"[a-z0-9]+", section.heading.lower())[:8])
    return Report(
        Source.DOCS,
        f"docs-{slug}-{fingerprint(errors[0])[:4]}",
        kind=Kind.GUIDE,
        title=as_title(section.heading if is_about_it else f"An error in “{section.heading}”"),
        url=url,
        description="\n".join([section.page, *account]),
        stated=Facts(
            cause=_cause([*account, *filter(_is_prose, passages[last + 1 : last + 2])]),
            steps=steps,
            error_lines=errors,
            openshift=True,
        ),
    )


def fingerprint(error: str) -> str:
    """The same for an error whose times and numbers differ."""
    return hashlib.sha256(" ".join(re.findall(r"\b[a-z]{3,}\b", error.lower())[:25]).encode()).hexdigest()


def _is_prose(passage: str) -> bool:
    return not passage.startswith((FENCE, "Example ")) and not _ITEM.match(passage)


def _errors(passages: list[str], at: int, names_a_fault: bool) -> Iterator[str]:
    """The messages in a block of code that the line above calls an error. Under a fault, a hint is enough."""
    block = passages[at]
    lead = passages[at - 2 if passages[at - 1].rstrip(":") == "Example output" and at > 1 else at - 1][-200:]
    if lead.endswith(FENCE) or block.startswith(f"{FENCE}\n$"):
        return
    is_announced = _ANNOUNCES_ERROR.search(lead)
    if is_announced or (names_a_fault and _HINTS_AT_ERROR.search(lead)):
        messages = [one for one in _messages(block) if len(one.split()) >= 4 and len(_WORD.findall(one)) >= 2]
        if len(messages) > 1 or not is_announced:
            messages = list(filter(_ERROR.search, messages))
        for message in messages[:_MOST_ERRORS]:
            if not (
                _NOT_A_MESSAGE.match(message) or wordlists.pattern("sources/common_errors").search(message)
            ):
                yield message[:_LONGEST_ERROR]


def _messages(block: str) -> list[str]:
    """Wrapped lines are joined, since a piece such as "index out of range" fits any fault."""
    messages, indent, above = [""], -1, ""
    for line in block.split("\n")[1:-1]:
        text = line.strip().strip("`")
        depth = len(line) - len(line.lstrip())
        goes_on = (
            above.endswith(("\\", ","))
            or not _OPENS_MESSAGE.match(text)
            or (depth > indent >= 0 and " " in messages[-1])
        )
        if above and text and goes_on:
            messages[-1] += f" {text}"
        else:
            messages.append(text)
            indent = depth
        above = text
    return [re.sub(r"^[Mm]essage: '?", "", one_line(message.replace("\\ ", " "))) for message in messages]


def _procedure(passages: list[str]) -> tuple[Step, ...]:
    """From the first passage that gives a remedy or opens a numbered list, if any step is a change."""
    told = [one for one in passages if not _PREREQUISITE.match(one)]
    start = next((at for at, one in enumerate(told) if one.startswith("1. ") or _advises(one)), len(told))
    return _steps(told[start:]) if any(map(_advises, told[start:])) else ()


def _aside(passages: list[str]) -> tuple[Step, ...]:
    """The passage just after the error, if it gives a remedy, with what it introduces."""
    if not passages or not (_REMEDY.search(passages[0]) or passages[0].startswith("Wait")):
        return ()
    end = 1
    while end < len(passages) and passages[0].endswith(":") and passages[end].startswith((FENCE, "* ")):
        end += 1
    return _steps(passages[:end])


def _advises(passage: str) -> bool:
    return not passage.startswith(FENCE) and bool(
        _REMEDY.search(passage) or _CHANGE.search(_ITEM.sub("", passage, count=1))
    )


def _steps(passages: list[str]) -> tuple[Step, ...]:
    """Less the sample output, which would bury the commands."""
    kept: list[str] = []
    for above, passage in zip(["", *passages], passages, strict=False):
        if passage != "Example output" and above != "Example output":
            kept.append(_ITEM.sub("", passage, count=1) if _ITEM.match(passage) else passage)
    while kept and not kept[-1].endswith((".", FENCE)):  # the titles of related pages
        kept.pop()
    return as_steps(kept, _SOURCE)


def _cause(passages: list[str]) -> Quote | None:
    said = [
        one
        for passage in passages
        for one in sentences(passage)
        if not (_REMEDY.search(one) or _CHANGE.match(one))
    ]
    said = [
        one for one in said if not one.startswith(("Resolve ", "Troubleshoot ", "This helps"))
    ]  # abstracts
    causes = [one.removeprefix("Note: ").rstrip(":.") + "." for one in said if _CAUSE.search(one)]
    return Quote(" ".join(causes[:2]), _SOURCE) if causes else None
