"""Finds the value after a name such as `password`, which an error message also often follows."""

import re
from collections.abc import Iterator

from knowledge.text.cues import matches_at
from knowledge.text.secrets.rules import ASSIGNED, NEXT_VALUE, VALUE
from knowledge.text.secrets.values import Secret, is_invented, is_mixed, is_password

_PASSWORD = re.compile(
    rf"""(?i: pass(?:word|wd|phrase) | (?<=[_-])pass | (?<=[a-z])(?-i:Pass)
            | (?<=[_;?&-])pwd | (?:(?<=[_-])|(?<=bind)|(?<=root))pw )
         (?i: \d | _in | _?hash | _?confirm(?:ation)? | :(?=:[ ]) )?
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
    r"(?i:pass(?:w(?:or)?ds?|phrase|code)|pwd?|creds|credentials?|login|admin(?:istrator)?)\b"
    r"(?::\n)?.{0,120}+\S{0,40}+"
)
# A word that a person made up to meet a policy: it has a symbol, or digits that no capital follows.
_CHOSEN = re.compile(
    r"(?<![^\s:'\"`=|])(?<!/)(?=\w*?(?:\d(?![A-Z\d_])|[!#^*]))"
    r"[A-Za-z\d!#$%^*]{8,40}+(?![^\s'\"`@|,]|@\w++\()",
    re.ASCII,
)
_WORD = re.compile(r"""(?<![^\s:'"`=|(/])[A-Za-z\d!@#$%^&*]{7,40}+(?=[.:]?(?:\s|$)|['"`|,;)\]])""", re.ASCII)
# What stands before a word that names someone or something.
_NAMED = re.compile(
    r"(?:\b(?:user|as|for|on|in|at|from|host|node|server|cluster|namespace|project|secret|-[unhHU])|name|id)\W{1,4}$"
    r"|[/.`-]\S*/$",
    re.IGNORECASE,
)
# An account and its password: `admin/winter24`, `user bob / winter24`, `kubeadmin with winter24`.
_ACCOUNT = re.compile(
    r"""(?: (?<![\w/.:-]) (?i:root|core|(?:kube)?admin(?:istrator)?) (?:@[\w.-]++)?
          | (?: [ ]-u | (?<![\w.-])user(?:name)? ) [ :=]{1,2} [\w.@\\-]++ (?![ ]with)
        ) (?: [ ]?[/:][ ]? | , | [ ](?:with[ ]|p:[ ])? )
        (?P<secret>[\w!\#$%^&*]++) (?![/@=:(-]|\.\w)""",
    re.VERBOSE,
)
_REACH = 120  # characters before the name that can bear on it
_NAMES = ("pass", "pw")
_MENTIONS = ("passw", "pw", "passp", "passc", "cred", "login", "admin")
_ACCOUNTS = ("root", "core", "admin", "kubeadmin", " -u ", "user")
CUES = _NAMES + _MENTIONS + _ACCOUNTS


def find_passwords(text: str, folded: str, cues: set[str]) -> Iterator[Secret]:
    for cue in filter(cues.__contains__, _NAMES):
        for found in matches_at(_PASSWORD, cue, text, folded):
            if is_password(found["secret"]) and (kind := _kind(found)) is not None:
                yield Secret(*found.span("secret"), kind)
    for cue in filter(cues.__contains__, _MENTIONS):
        for mention in matches_at(_MENTION, cue, text, folded):
            yield from _near(mention)
    for cue in filter(cues.__contains__, _ACCOUNTS):
        pairs = matches_at(_ACCOUNT, cue, text, folded)
        yield from (Secret(*pair.span("secret"), "") for pair in pairs if is_invented(pair["secret"]))


def _near(mention: re.Match[str]) -> Iterator[Secret]:
    """The words around a mention of logging in that look like passwords. A plainer one must follow it."""
    text, name, reach = mention.string, mention[0].lower(), max(mention.start() - _REACH, 0)
    for word in _CHOSEN.finditer(
        text, max(text.rfind("\n", reach, mention.start()) + 1, reach), mention.end()
    ):
        if is_mixed(word[0]) and is_password(word[0]) and not name.startswith("credential"):
            yield Secret(*word.span(), "")
    if not name.startswith("admin"):
        for word in _WORD.finditer(text, *mention.span()):
            if is_invented(word[0]) and not _NAMED.search(text, max(word.start() - 30, 0), word.start()):
                yield Secret(*word.span(), "")


def _kind(found: re.Match[str]) -> str | None:
    """The kind of secret that a value is: None for the rest of an error message, and empty if it may be
    either.
    """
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
    """Whether the value begins a sentence, as in "password: prompt does not appear"."""
    following = found.string[found.end() : found.end() + 40].split()[:1]
    return found["secret"].endswith(":") or not all(map(is_password, following))
