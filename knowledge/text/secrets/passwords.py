"""Finds the value after a name such as `password`, which an error message also often follows."""

import re
from collections.abc import Iterator

from knowledge.text.cues import Cues, matches_at
from knowledge.text.secrets.rules import ASSIGNED, NEXT_VALUE, VALUE
from knowledge.text.secrets.values import Secret, is_mixed, is_password

_PASSWORD = re.compile(
    rf"""(?i: pass(?:word|wd|phrase) | (?<=[_-])pass | (?<=[_;-])pwd | (?:(?<=[_-])|(?<=bind)|(?<=root))pw )
         (?P<separator>{NEXT_VALUE}|{ASSIGNED}){VALUE}""",
    re.VERBOSE | re.ASCII,
)
_PATH = re.compile(r"(?:^|[\s\"'=(])[.~]?/(?!/)[\w./-]*+$")
_KEY_OF_ITS_LINE = re.compile(r"(?:^|[{,])\W*+[\w.-]*+$")
_TROUBLE = re.compile(
    r"\b(?:err|fail|unable|can ?not|could ?n|invalid|fatal|\w+ing (?:\w+ )?\S*$)", re.IGNORECASE
)
# How a Go or Java error goes on: a word, `x509:`, `i/o`, a status code, a class, an address.
_MESSAGE_WORD = re.compile(r"[A-Za-z][A-Za-z'/.-]*+[,;]?|[\w./-]++:|\d{3}|\d++(?:\.\d++){3}\S*+")
# A line that speaks of logging in, with the next if it ends in a colon.
_MENTION = re.compile(
    r"(?:(?<![a-z.])|(?<=ch)|(?<=kube))"
    r"(?i:passw(?:or)?ds?|pwd?|creds|login|admin(?:istrator)?)\b(?::\n)?.{0,120}+\S{0,40}+"
)
# A word that a person made up to meet a policy: it has a symbol, or digits that no capital follows.
_CHOSEN = re.compile(
    r"(?<![^\s:'\"`=|])(?<!/)(?=\w*?(?:\d(?![A-Z\d_])|[!#^*]))"
    r"[A-Za-z\d!#$%^*]{8,40}+(?![^\s'\"`@|,]|@\w++\()",
    re.ASCII,
)
_REACH = 120  # characters before the name that can bear on it
_NAMES = ("pass", "pw")
_MENTIONS = ("passw", "pw", "creds", "login", "admin")
_CUES = Cues(_NAMES + _MENTIONS)


def find_passwords(text: str, folded: str) -> Iterator[Secret]:
    cues = _CUES.found_in(folded)
    for cue in filter(cues.__contains__, _NAMES):
        for found in matches_at(_PASSWORD, cue, text, folded):
            if is_password(found["secret"]) and (kind := _kind(found)) is not None:
                yield Secret(*found.span("secret"), kind)
    for cue in filter(cues.__contains__, _MENTIONS):
        for mention in matches_at(_MENTION, cue, text, folded):
            line_start = text.rfind("\n", max(mention.start() - _REACH, 0), mention.start()) + 1
            words = _CHOSEN.finditer(text, max(line_start, mention.start() - _REACH), mention.end())
            yield from (
                Secret(*word.span(), "") for word in words if is_mixed(word[0]) and is_password(word[0])
            )


def _kind(found: re.Match[str]) -> str | None:
    """None for the rest of an error message, and empty for a value that may be either."""
    text = found.string
    lead = text[max(found.start() - _REACH, 0) : found.start()].rpartition("\n")[2]
    if ":" not in found["separator"] or "value" in found["separator"]:
        return "password"
    if _PATH.search(lead):
        return None
    if found["quote"] or not _MESSAGE_WORD.fullmatch(found["secret"]):
        return "password"
    goes_on = bool(text[found.end() : found.end() + 2].partition("\n")[0].strip())
    if goes_on:
        return None if _TROUBLE.search(lead) or "\n" in found["separator"] or _is_sentence(found) else ""
    return "password" if _KEY_OF_ITS_LINE.search(lead) else ""


def _is_sentence(found: re.Match[str]) -> bool:
    """In "password: prompt does not appear", the next word is no password either."""
    following = found.string[found.end() : found.end() + 40].split()[:1]
    return found["secret"].endswith(":") or not all(map(is_password, following))
