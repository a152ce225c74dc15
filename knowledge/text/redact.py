"""Takes credentials out of text before it is stored, logged or echoed.

Only the secret itself is replaced, so that the rest of an error line still matches its bug.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from knowledge.text.cues import Cues
from knowledge.text.secrets import addresses, commands, generic, manifests, passwords, rules
from knowledge.text.secrets.values import Secret, is_random
from knowledge.text.secrets.view import View, as_commands, as_read, unescaped, unwrapped

MASK = "[redacted]"

_NEXT_LINE = re.compile(
    r"""[ \t]*+\n[ \t>]*+(?P<rest>[\w+/~.-]++=*+)(?P<alone>["'`,}\s]*?(?:\n|$))?""", re.ASCII
)
_NEW_SENTENCE = re.compile(r"\n(?:[A-Za-z][a-z]++(?::| [a-z])|-----)")
_ENDS_A_CLAUSE = re.compile(r"[),;\]]\n")
_SHORTEST_PIECE = 8  # characters of a secret that may be all of it
_SHORTEST_WRAPPED = 16  # characters of a secret that may go on in the next line
_CREDENTIALS = re.compile(
    r'PRIVATE KEY|"auths"|^[\w.@+|-]{2,80}:[^\s/]\S{5,}\n?$'
)  # the last is `user:password`
# Rewriting a text is slow, so it is done only where an escape may hide a secret, or a list holds a flag.
_ESCAPED = (
    r"(?:pass\w*|pwd?|token|secret(?:_?id)?|key|cred\w*|auth(?:orization)?|bearer|sig(?:nature)?|hooks?)"
    r" ?[:=]? ?(?:%[\da-f]{2}|\\|&[#aqgl])"
    r"""|%(?:25)?40|:\\/|\\"-"""
)
_ESCAPE_SIGN = re.compile(r"[%\\&]")
_LISTED = r"""["']--?[a-z]|\n *(?:- | )--?[a-z]\S*\n"""
_CUES = Cues(
    (*rules.CUES, *passwords.CUES, *commands.CUES, *addresses.CUES, *manifests.CUES),
    (_ESCAPED, _LISTED, generic.BYTE_LIST_CUE, rules.KUBEADMIN_CUE),
)


@dataclass(frozen=True, slots=True)
class Redacted:
    text: str  # with `[redacted]` in place of every secret, so that scanning it again changes nothing
    kinds: tuple[str, ...] = ()  # of those that surely were secrets, such as "OpenShift token", once each


def scan_secrets(text: str) -> Redacted:
    kinds = []
    while secrets := sorted(_as_a_reader_finds(text), key=lambda secret: secret.start):
        pieces, done, is_named = [], 0, False
        for start, end, kind in secrets:
            if start >= done:
                pieces += [text[done:start], MASK]
                is_named = False
            if kind and not is_named:
                kinds.append(kind)
                is_named = True
            done = max(done, end)
        text = "".join(pieces) + text[done:]
    return Redacted(text, tuple(dict.fromkeys(kinds)))


def redact(text: str) -> str:
    return scan_secrets(text).text


def _as_a_reader_finds(original: str) -> Iterator[Secret]:
    view = as_read(original)
    for start, end, kind in (*_find(view.text), *_across_wrapped_lines(view.text)):
        if view.text[start:end] not in MASK:
            yield Secret(*view.span(start, _end_of_its_lines(view.text, start, end)), kind)


def _across_wrapped_lines(text: str) -> Iterator[Secret]:
    """Finds secrets that a terminal wrapped. None is certain, as lines may have the same length by chance."""
    joined = unwrapped(text)
    if joined is None:
        return
    for secret in _find(joined.text):
        start, end = joined.span(secret.start, secret.end)
        last_break = text.rfind("\n", start, end)
        if (
            last_break > start
            and _NEW_SENTENCE.match(text, last_break)
            and (last_break - start >= _SHORTEST_PIECE)
        ):
            end = last_break
        if _ENDS_A_CLAUSE.search(text, start, end):
            continue
        if secret.kind or (is_random(joined.text[secret.start : secret.end]) and "CERTIFICATE" not in text):
            yield Secret(start, end, "")


def _end_of_its_lines(text: str, start: int, end: int) -> int:
    """Where a secret ends, counting the following lines that hold only more of it."""
    while end - start >= _SHORTEST_WRAPPED and (more := _NEXT_LINE.match(text, end)):
        rest = more["rest"]
        is_word = rest.istitle() or rest.islower() or not any(map(str.isalnum, rest))
        is_tail = more["alone"] is not None and (
            rest.endswith("=") or not (is_word and rest.rstrip(".").isalpha())
        )
        if rest.startswith("--") or not (is_tail or (len(rest) >= _SHORTEST_WRAPPED and is_random(rest))):
            break
        end = more.end("rest")
    return end


def _fold(text: str) -> str:
    """In lower case with every character in its place, which `str.lower` does not promise."""
    return (text if text.isascii() else text.encode("ascii", "replace").decode()).lower()


def _find(text: str, *, is_unescaped: bool = False) -> Iterator[Secret]:
    folded = _fold(text)
    cues = _CUES.found_in(folded)
    if cues:
        yield from rules.find_by_rules(text, folded, cues)
        yield from manifests.find_secret_data(text, folded, cues)
        yield from passwords.find_passwords(text, folded, cues)
        yield from commands.find_flag_passwords(text, folded, cues)
        yield from addresses.find_in_addresses(text, folded, cues)
    if rules.KUBEADMIN_CUE in cues:
        yield from rules.find_kubeadmin_passwords(text)
    yield from generic.find_generic(text, _holds_secret)
    if generic.BYTE_LIST_CUE in cues:
        yield from generic.find_byte_lists(text, _holds_secret)
    if _LISTED in cues:
        for offset, command in as_commands(text):
            yield from _in_view(command, offset)
    if _ESCAPED in cues and not is_unescaped:
        offset = 0
        for line in text.split("\n"):
            if _ESCAPE_SIGN.search(line) and _ESCAPED in _CUES.found_in(_fold(line)):
                yield from _in_view(unescaped(line), offset)
            offset += len(line) + 1


def _in_view(view: View, offset: int) -> Iterator[Secret]:
    """The secrets in a rewritten stretch, placed in the text where that begins at `offset`."""
    for secret in _find(view.text, is_unescaped=True):
        if view.text[secret.start : secret.end] not in MASK:
            start, end = view.span(secret.start, secret.end)
            yield Secret(offset + start, offset + end, secret.kind)


def _holds_secret(decoded: str) -> bool:
    return bool(_CREDENTIALS.search(decoded)) or any(secret.kind for secret in _find(decoded))
