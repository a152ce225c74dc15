"""Tells the bugs that a note is about from those that it merely mentions."""

import re

_ID = r"(?:(?:RH)?BZ\ ?\#?\ ?\d{5,9}|(?!CVE-|RH[SBE]A-|SHA-|AES-|ISO-|RFC-)[A-Z][A-Z0-9]{1,14}-\d{1,9})"
_IDS = rf"{_ID}(?:(?:[\s,;()*]|and){{1,8}}+{_ID}){{0,30}}+"
# In brackets after a sentence; at the end of a line, where one bracket may be lost; or bare after the text.
_REFERENCE = re.compile(
    rf"""(?=[-\ (*]{{0,5}}+(?:link:[*\ ]{{0,2}}+)?[A-Z][A-Z\d])  # a quick first test
    (?:
      (?:(?<=[.:;)`"])\ {{0,2}}|^)\([* ]{{0,2}}{_IDS}[* ]{{0,2}}\)\.?
    | \ ?\((?:link:)?[* ]{{0,2}}{_IDS}[* ]{{0,2}}\){{0,2}}(?=\.?$)
    | \ (?=OCPBUGS-|BZ\#){_IDS}\)$
    | (?:(?<=\.)\ {{0,2}}|^-?\ ?){_IDS}\)?\.?$
    )""",
    re.VERBOSE | re.MULTILINE,
)
_ONE_ID = re.compile(_ID, re.VERBOSE)
# Before the text, as in "OSSM-1 Previously, ...".
_LEADING = re.compile(rf"\A\(?{_IDS}\)?[:.]?(?:\ ++(?!(?:is|was|has|and)\b)(?:-\ )?|\Z)", re.VERBOSE)
# With no reference, a last sentence such as "For more information, see BZ#1" names the note's own bug.
_POINTER = re.compile(
    rf"(?<!lso\ )\b(?:[Ss]ee|tracked\ (?:in|by))\ {{1,2}}\(?({_ID})(?![^.]{{0,150}}\.\s)",
    re.VERBOSE,
)
_ASIDE = re.compile(r"(?:\b(?:also|see|and|to|of|by|in|for|with)[ :]{0,2})$", re.IGNORECASE)


def split_references(text: str) -> tuple[str, list[str]]:
    """The note without its references, and the bugs that they name, Red Hat's own trackers first."""
    bugs: list[str] = []

    def take(found: re.Match[str]) -> str:
        if _ASIDE.search(text, max(0, found.start() - 8), found.start()):
            return found[0]
        bugs.extend(map(_spelled, _ONE_ID.findall(found[0])))
        return ""

    rest = _REFERENCE.sub(take, _LEADING.sub(take, text)).strip().removesuffix(" (")
    if not bugs and (pointer := _POINTER.search(rest[-200:])):
        bugs.append(_spelled(pointer[1]))
    return rest, sorted(dict.fromkeys(bugs), key=lambda bug: not bug.startswith(("BZ#", "OCPBUGS-")))


def starts_with_reference(line: str) -> bool:
    return bool(_LEADING.match(line))


def is_reference(line: str) -> bool:
    return bool(_LEADING.fullmatch(line))


def ends_with_reference(line: str) -> bool:
    end = line[-1000:]
    if not end.rstrip(".)* ")[-1:].isdigit():
        return False
    return any(not end[found.end() :].strip(". ") for found in _REFERENCE.finditer(end))


def _spelled(bug: str) -> str:
    if "-" not in bug:
        return "BZ#" + re.sub(r"\D", "", bug)
    return bug[max(0, bug.find("OCPBUGS-")) :]  # less a stray letter in front
