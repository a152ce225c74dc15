"""Hive's `install-log-regexes` ConfigMap. Each failure that it can name becomes a guide."""

import re
from collections.abc import Iterator
from itertools import chain

import re2
from msgspec import Struct

from knowledge.formats.file import File
from knowledge.formats.markup.text import as_title, one_line, sentences
from knowledge.formats.outcomes import Damaged, Item, Skipped
from knowledge.formats.shapes import shaped
from knowledge.formats.yaml_documents import Value, yaml_documents
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Facts, Quote, Step
from knowledge.model.records import Kind, Report, Source

MAX_PATTERN_LENGTH = 1000

_URL = "https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml"
_SOURCE = "Hive"
# Hive tries these last, or they name only the stage at which the installer gave up.
_CATCH_ALL_NAME = re.compile(r"Fallback|General|Generic")
_CATCH_ALL_MESSAGE = re.compile(r"Unknown\b|(?:Timeout|Failed|Error) (?:waiting|to wait) for\b")
_FEWEST_LETTERS = 14  # of a pattern's fixed text: "LimitExceeded" fits any limit, "TooManyBuckets" only one
_ADVICE = re.compile(r"(?:Please|Verify|Ensure|Check|Make sure|Try|Contact)\b")
_TOKEN = re.compile(
    r"""
      (?P<varying> (?:\[(?:\\.|[^\]\\])*+\] | \\[dswDSW])[*+?]* | \.[*+]\?? | \([^()]*[|*+][^()]*\)[*+?]* )
        (?:\{[\d,]+\})?
    | \\(?P<escaped>\W)
    | (?P<syntax> \(\?[a-zA-Z]*[:)] | \\\w | [()^$*+?|] )
    """,
    re.VERBOSE,
)


class _Failure(Struct, frozen=True, rename="camel"):
    name: str
    search_regex_strings: tuple[str, ...]
    install_failing_message: str


def read(_file: File, documents: list[Value]) -> Iterator[Item]:
    match documents[0]:
        case {"data": {"regexes": str(listed)}, "metadata": {"name": name}} if "searchRegexStrings" in listed:
            url = _URL if name == "install-log-regexes" else None  # a team adds its own under another name
        case _:
            return
    # Go's YAML allows \' between double quotes.
    failures = yaml_documents(re.sub(r"\\.", lambda pair: "'" if pair[0] == "\\'" else pair[0], listed))
    for number, failure in enumerate(
        chain(*shaped(failures, list[list[object]], "a list of patterns")), start=1
    ):
        try:
            yield _guide(shaped(failure, _Failure, "one of Hive's patterns"), url)
        except KnownbugError as error:
            yield Damaged(f"pattern {number}: {error}")


def _guide(failure: _Failure, url: str | None) -> Report | Skipped:
    name, message = one_line(failure.name), one_line(failure.install_failing_message)
    texts = {pattern: _error_texts(_checked(pattern)) for pattern in failure.search_regex_strings}
    specific = {
        pattern: alternatives
        for pattern, alternatives in texts.items()
        if min(map(_fixed_letters, alternatives)) >= _FEWEST_LETTERS and not re2.search(pattern, "")
    }
    if not specific or _CATCH_ALL_NAME.match(name) or _CATCH_ALL_MESSAGE.match(message):
        return Skipped("a pattern that names no cause")
    said = sentences(message)
    cause = " ".join(sentence for sentence in said if not _ADVICE.match(sentence))
    return Report(
        Source.HIVE,
        f"hive-{name}",
        kind=Kind.GUIDE,
        title=as_title(said[0]),
        url=url,
        component="installer",
        description=message,
        stated=Facts(
            cause=Quote(cause, _SOURCE) if cause else None,
            steps=tuple(Step(sentence, _SOURCE) for sentence in said if _ADVICE.match(sentence)),
            error_lines=tuple(text for alternatives in specific.values() for text in alternatives),
            patterns=tuple(specific),
            openshift=True,
        ),
    )


def _checked(pattern: str) -> str:
    """The pattern, if RE2 accepts it. RE2 takes linear time, so such a pattern cannot stall a lookup."""
    if len(pattern) > MAX_PATTERN_LENGTH:
        raise KnownbugError(f"longer than the limit of {MAX_PATTERN_LENGTH:,} characters")
    options = re2.Options()
    options.log_errors = False
    try:
        re2.compile(pattern, options)
    except re2.error as error:
        raise KnownbugError(f"`{one_line(pattern)[:60]}` is not a regular expression of Go") from error
    return pattern


def _error_texts(pattern: str) -> list[str]:
    """The message that each alternative of a pattern stands for, with `<value>` where it varies."""

    def plain(token: re.Match[str]) -> str:
        return " <value> " if token["varying"] else "\n" if token[0] == "|" else token["escaped"] or ""

    alternatives = _TOKEN.sub(plain, pattern).split("\n")
    return [one_line(re.sub(r"^(?:\s*<value>)+|(?:<value>\s*)+$", "", text)) for text in alternatives]


def _fixed_letters(text: str) -> int:
    return sum(map(str.isalnum, text.replace("<value>", "")))
