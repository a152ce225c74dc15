"""Which names a cluster may have, and where a text means one.

A cluster may be called "prod" or "test", so a word counts only where a cluster's name is to be expected.
"""

import re
from collections.abc import Collection, Iterator

from knowledge.logs.lines import LineKind, classify
from knowledge.logs.topics import components
from knowledge.model.errors import KnownbugError
from knowledge.text import wordlists
from knowledge.text.ids import find_bug_ids, find_errata
from knowledge.versions.version import Version

_LONGEST_NAME = 63
_SEARCHED = 100_000  # characters of a paste
_LONGEST_SENTENCE = 300

_NAME = r"[a-z0-9](?:[a-z0-9._-]{0,61}[a-z0-9])?"
_WORD = re.compile(rf"(?<![\w./@=-])(?>{_NAME})(?![\w/@=])", re.IGNORECASE | re.ASCII)
_LABEL = re.compile(
    rf"""(?<![\w.-]) _? (?:(?:managed|k8s|openshift)[_ -]?)? cluster (?:[_ -]?(?:name|id))?
    ["'*`_\\\ ]{{0,4}} (?: = | : (?=[^\n]{{0,70}}?\w(?:["'*`,;)}}\]\\]|\ \w+[=:]|\s*$)) ) ["'*`_\\\ ]{{0,5}}
    (?>({_NAME})) (?!\ [a-z]+(?:\ |$))""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE | re.ASCII,
)
_HOST = re.compile(r"\b(?:api|api-int|apps)\.([a-z0-9-]{1,63})\.", re.IGNORECASE | re.ASCII)
_OTHER_OBJECT = re.compile(r"(?:\b(?:namespace|project|ns|pod|node|user|branch)|\s-n)[\s:\"'`]{1,4}$", re.I)
_UPDATE = re.compile(r"\b[3-9]\.\d[\w.]{0,9}\s*(?:to|[-=]+>|→)\s*v?[3-9]\.\d", re.IGNORECASE)
_LEADS_TO_A_NAME = re.compile(
    r"""(?: ^ | \b(?:on|in|for|from|is|does|can|affects?|cluster|up(?:grad|dat)(?:e|ing)|move|take|bump)\s )
    [\s"'`*]{0,3}$""",
    re.IGNORECASE | re.VERBOSE,
)
_FOLLOWS_A_NAME = re.compile(
    r"""["'`*]?\s*(?: $ | [?!,] | \.(?:\s|$) | -+> | => | → | to\ (?:ocp\ |openshift\ )?v?\d
    | to\ (?:the\ )?(?:latest|newest)\b | ready\ to\ up
    | from\ v?\d
    | (?:cluster|affected|exposed|vulnerable|safe|safely|have|go|move|be|up(?:grade|date))\b )""",
    re.IGNORECASE | re.VERBOSE,
)


def checked_name(name: str) -> str:
    """The name in lower case. Raises for one that a question could not tell from something else."""
    name = name.strip().lower()
    if not re.fullmatch(_NAME, name, re.ASCII):
        raise KnownbugError(
            f"A cluster's name has at most {_LONGEST_NAME} letters, digits, dots, hyphens and underscores, "
            "and begins and ends with a letter or digit."
        )
    if Version.parse(name) or not re.search("[a-z]", name):
        raise KnownbugError(f"{name} cannot name a cluster: it reads as a version or a number.")
    if find_bug_ids(name) or find_errata(name) or re.fullmatch(r"cve-\d+-\d+", name):
        raise KnownbugError(f"{name} cannot name a cluster: it reads as the id of a bug or an erratum.")
    if name in wordlists.words("fleet/reserved-names"):
        raise KnownbugError(f"{name} cannot name a cluster: commands use that word.")
    return name


def find_names(text: str, names: Collection[str]) -> set[str]:
    """The names that a text most surely means: in a label, else in a sentence, else in a host's name."""
    head = text[:_SEARCHED].replace("\xa0", " ")
    labelled = (found[1] for found in _LABEL.finditer(head))
    spoken = (word[0] for line in _sentences(head) for word in _spoken(line, names))
    hosts = (found[1] for found in _HOST.finditer(head))
    for words in labelled, spoken, hosts:
        if meant := {word.lower() for word in words}.intersection(names):
            return meant
    return set()


def with_version(question: str, name: str, version: str) -> str:
    """A one-line question with the version in the place of the cluster's name.

    A paste stays as it is, and so does a question that names both ends of an update.
    """
    question = question.replace("\xa0", " ")
    is_question = _sentences(question) == [question] and not _UPDATE.search(question)
    if is_question and (word := next(_spoken(question, [name]), None)):
        return question[: word.start()] + version + question[word.end() :]
    return question


def _sentences(text: str) -> list[str]:
    """What a person may have written around a paste: its first and last lines, unless a program did."""
    lines = text.strip().splitlines()
    ends = dict.fromkeys((*lines[:1], *lines[-1:]))
    return [line for line in ends if len(line) <= _LONGEST_SENTENCE and classify(line) is LineKind.PROSE]


def _spoken(line: str, names: Collection[str]) -> Iterator[re.Match[str]]:
    for word in _WORD.finditer(line):
        before, after = line[: word.start()], line[word.end() :]
        if word[0].lower() not in names or _OTHER_OBJECT.search(before):
            continue
        is_in_place = _LEADS_TO_A_NAME.search(before) and _FOLLOWS_A_NAME.match(after)
        is_search = not before and len(after.split()) == 1 and components(after)  # "prod etcd"
        if is_in_place or is_search or not word[0].isalpha():
            yield word
