"""Takes credentials out of text before it is stored, logged or echoed.

Only the secret itself is replaced, so that the rest of an error line still matches its bug. A pattern is
tried only where one of its cues stands, and never reads the same stretch twice, so time stays linear.
"""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from knowledge.text import wordlists

MASK = "[redacted]"

_BASE64 = "[A-Za-z0-9+/=]"
_GAP = r"(?:\s|\\{1,4}[nr])"  # a line break, also as it is spelled inside JSON
_TOKEN = r"[\w.~+/=-]{4,}+"
_ASSIGNED = r"""\\{0,4}["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}"""
_NEXT_VALUE = (
    r"""(?:"?,?\s{1,40}"?value"?:[ ]?|</name>\s{0,40}<value>|>(?=[^\s<]{1,200}</))"""  # env lists, XML
)
_VALUE = r"""(?P<quote>\\{0,4}["'“‘`])?(?!\[redacted)
    (?P<secret>(?(quote) (?:[^"'”’`\\\n]|\\(?![\\"']))++ | (?:[^\s"'“‘`\\<]|<(?!/))++ ))"""
_OVERLAP = 24  # a rejected value may end in the next name, as in "token: token: ..."
_PLACEHOLDER = re.compile(
    r"\$[({]|\$[A-Z_]+$|\$[a-z_]+$|\{\{|%[sv(]|<[\w -]*+>?$|&lt;|\[redacted|[\W_xX]*+$|(?:/[\w.-]++){2,}+$"
)
_OBJECT_NAME = re.compile(r"(?:[a-z0-9]++[-/.])*[a-z]{3,}+(?:[-/.][a-z0-9]++)*+")


def _is_password(value: str) -> bool:
    plain = value.strip(".,:;()[]{}<>").lower() in wordlists.words("redact/not-secrets")
    return not plain and not _PLACEHOLDER.match(value)


def _is_random(value: str) -> bool:
    """Tells `token: 9f3kq0x7` from `token: signature is invalid` and `token: java.io.IOException`."""
    value = value.partition("&")[0]  # the next parameter of a URL
    if len(value) < 8 or "://" in value or "(" in value or not _is_password(value):
        return False
    return any(map(str.isdigit, value)) or (len(value) >= 20 and value.isalpha())


def _is_not_a_name(value: str) -> bool:
    """`secret: builder-token-x7k2p` names a Kubernetes object, which an error line needs."""
    return _is_random(value) and not (len(value) < 200 and _OBJECT_NAME.fullmatch(value.rstrip(".,:;")))


def _is_key(value: str) -> bool:
    return len(value) >= 8 and _is_unlike_a_word(value)


def _is_unlike_a_word(value: str) -> bool:
    return _is_password(value) and (len(value) >= 20 or not value.rstrip(".,:;!?)").isalpha())


def _after(*names: str) -> str:
    """A pattern for the place behind one of the names, as in `apiKey`, `api-key` and `API_KEY`."""
    return "(?i:" + "|".join(f"(?<={name})|(?<={name}[_. -])" for name in names) + ")"


def _decoded(value: str) -> str:
    """The text in a base64 value, even one that is cut off. Empty if it is not text."""
    digits = value.partition("=")[0]
    try:
        return b64decode(digits[: len(digits) // 4 * 4]).decode()
    except ValueError:
        return ""


def _encodes_text(value: str) -> bool:
    text = "".join(_decoded(value).split())
    return bool(text) and text.isascii() and text.isprintable()


def _encodes_secret(value: str) -> bool:
    text = _decoded(value)
    return "PRIVATE KEY" in text or '"auths"' in text or bool(find_secrets(text))


@dataclass(frozen=True, slots=True)
class _Rule:
    kind: str
    cues: tuple[str, ...]  # in lower case
    pattern: re.Pattern[str]  # is tried where a cue begins; its group "secret" is replaced
    confirms: Callable[[str], bool]

    def spans(self, text: str, folded: str, cue: str) -> Iterator[tuple[int, int]]:
        at = folded.find(cue)
        while at >= 0:
            if found := self.pattern.match(text, at):
                secret = found["secret"]
                if secret and secret != MASK and self.confirms(secret):
                    yield found.span("secret")
                at = max(at, found.end() - _OVERLAP)
            at = folded.find(cue, at + 1)


def _rule(kind: str, cues: str, pattern: str, confirms: Callable[[str], bool] = bool) -> _Rule:
    return _Rule(kind, tuple(cues.split("|")), re.compile(pattern, re.VERBOSE | re.ASCII), confirms)


_RULES = (
    _rule(
        "private key",
        "private key",
        rf"""PRIVATE[ ]KEY(?:[ ]BLOCK)?-----{_GAP}*+(?:
              (?P<secret>(?:[^-]|-(?!----))++(?=-----END) | {_BASE64}{{16,}}+(?:{_GAP}++{_BASE64}{{16,}}+)*+)
            )""",
    ),
    _rule("OpenShift token", "sha256~", r"(?P<secret>sha256~[\w-]{16,}+)"),
    _rule("JSON web token", "eyj", r"(?P<secret>eyJ[\w-]{8,}+(?:\.[\w-]{6,}+){1,4}) | eyJ[\w-]*+"),
    _rule(
        "encoded credentials",
        "ls0tls1crudjti|eyjhdxrocy|ewogicjhdxro|ewojimf1dghz|yxbpvmvyc2lvbj",  # PEM, pull secrets, kubeconfig
        rf"(?P<secret>{_BASE64}{{32,}}+)",
        _encodes_secret,
    ),
    _rule("Slack token", "xox|xapp-", r"(?P<secret>(?:xox[a-z](?:\.xox[a-z])?|xapp)-[\w-]{10,}+)"),
    _rule("Slack webhook", "hooks.slack", r"hooks\.slack(?:-gov)?\.com/[a-z]{1,12}/(?P<secret>[\w/-]{16,}+)"),
    _rule("GitHub token", "gh|github_pat_", r"(?P<secret>(?:gh[pousr]|github_pat)_\w{20,}+)"),
    _rule("access token", "glpat-|atatt3", r"(?P<secret>(?:glpat-|ATATT3)[\w=-]{20,}+)"),
    _rule("AWS key", "akia|asia", rf"\b(?P<secret>A[KS]IA[A-Z0-9]{{16}}(?:[\s,:]{_BASE64}{{40}}(?!\S))?)"),
    _rule("Google Cloud key", "aiza|ya29.|gocspx-", r"(?P<secret>(?:AIza|ya29\.|GOCSPX-)[\w.-]{20,}+)"),
    _rule("Azure secret", "q~", r"(?<=\d)Q~(?P<secret>[\w~.-]{30,}+)"),
    _rule("signed URL", "sig=|signature=", r"(?<=[?&;-])\w++=(?P<secret>[\w%+/=-]{16,}+)"),
    _rule("password", "://", r"""://[^\s/:"]{0,200}+:(?P<secret>[^\s/"<>|]{1,300})@""", _is_password),
    _rule(
        "authorization header",
        "authorization",
        rf"""\w{{13}}{_ASSIGNED}[\["'\\]{{0,4}}(?i:bearer|basic|token|negotiate)[ ]++(?P<secret>{_TOKEN})""",
        _is_password,
    ),
    _rule("authorization header", "bearer ", rf"\w{{6}}[ ]++(?P<secret>{_TOKEN})", _is_random),
    _rule("session cookie", "cookie: ", r"""\w{6}:[ ](?P<secret>[\w.-]++=(?:;[ ]|[^\s"'])++)"""),
    _rule("pull secret", 'auth"|auth\\', rf"""auth\\{{0,4}}"{_ASSIGNED}\\{{0,4}}"(?P<secret>{_TOKEN})"""),
    _rule("pull secret", ".dockerc", rf"\.dockerc(?:onfigjson|fg){_ASSIGNED}{_VALUE}", _encodes_text),
    _rule(
        "password",
        "pass|pwd",
        rf"(?i:pass(?:word|wd|phrase)|(?<=_)pass|(?<=[_;-])pwd)(?:{_ASSIGNED}|{_NEXT_VALUE}){_VALUE}",
        _is_password,
    ),
    _rule(
        "password",
        "password",
        rf"(?:(?<=-)password[ ]|(?i:password)[ ]is[ ])(?!-){_VALUE}",
        _is_unlike_a_word,
    ),
    _rule(
        "password",
        "login |sshpass |htpasswd ",
        rf"""(?: \w++(?:[ ]++(?!-p)\S{{1,200}}+){{0,8}}[ ]++-p[ =]?
               | htpasswd(?:[ ]-\w++)++(?:[ ]\S{{1,200}}+){{2}}[ ] ){_VALUE}""",
        _is_password,
    ),
    _rule(
        "password",
        " -u |--user|--creds",
        r"""(?:[ ]-u|--user|--creds)[ =]["']?(?!\d++:)[\w.@+$-]{1,100}+:
            (?!\w{0,20}:?//)(?P<secret>[^\s"']++)""",
        _is_password,
    ),
    _rule(
        "access key",
        "key",
        rf"""(?i:{_after("api", "access", "secret", "account", "private")}key(?:_id)?|key-data)
             (?:{_ASSIGNED}|{_NEXT_VALUE}){_VALUE}""",
        _is_key,
    ),
    _rule(
        "client secret",
        "secret",
        rf"""{_after("client", "credential", "app", "api", "signing", "cookie")}\w{{6}}
             (?:{_ASSIGNED}|{_NEXT_VALUE}){_VALUE}""",
        _is_password,
    ),
    _rule("token", "token", rf"(?:(?<=--)token[ ]|\w{{5}}(?:{_ASSIGNED}|{_NEXT_VALUE})){_VALUE}", _is_random),
    _rule("secret", "secret|auth", rf"(?i:secret|auth){_ASSIGNED}{_VALUE}", _is_not_a_name),
)
_SECRET_MANIFEST = re.compile(r"""kind"?: ?"?secret\b""")
_MANIFEST_VALUE = re.compile(rf"""(?<=\w)"?: "?({_BASE64}{{8,}}+)(?![^\s"])""")
_KEY_WITHOUT_START = re.compile(
    rf"(?<!\\)({_BASE64}{{40,}}+(?:{_GAP}++{_BASE64}++)*+){_GAP}*+(-----END [A-Z ]*?PRIV)?"
)


@dataclass(frozen=True, slots=True)
class Redacted:
    text: str  # with `[redacted]` in place of every secret, so that scanning it again changes nothing
    kinds: tuple[str, ...] = ()  # of the secrets that were there, such as "OpenShift token", once each


def scan_secrets(text: str) -> Redacted:
    kinds = []
    while secrets := sorted(_secrets(text), key=lambda secret: secret[0]):
        pieces, done = [], 0
        for start, end, kind in secrets:
            if start >= done:
                pieces += [text[done:start], MASK]
                kinds.append(kind)
            done = max(done, end)
        text = "".join(pieces) + text[done:]
    return Redacted(text, tuple(dict.fromkeys(kinds)))


def redact(text: str) -> str:
    return scan_secrets(text).text


def find_secrets(text: str) -> list[str]:
    return list(scan_secrets(text).kinds)


def _secrets(text: str) -> Iterator[tuple[int, int, str]]:
    folded = _fold(text)
    for rule in _RULES:
        for cue in rule.cues:
            if cue in folded:
                yield from ((start, end, rule.kind) for start, end in rule.spans(text, folded, cue))
    if "private key" in folded:
        yield from ((*key.span(1), "private key") for key in _KEY_WITHOUT_START.finditer(text) if key[2])
    if "secret" in folded and _SECRET_MANIFEST.search(folded):
        values = _MANIFEST_VALUE.finditer(text)
        yield from ((*value.span(1), "Secret data") for value in values if _encodes_text(value[1]))


def _fold(text: str) -> str:
    """Lower case, with every character in its place, which `str.lower` does not promise."""
    return (text if text.isascii() else text.encode("ascii", "replace").decode()).lower()
