"""Finds secrets by their known shapes, and by the names that stand before them.

A pattern is tried only where one of its cues stands, and never reads the same stretch twice, so time stays
linear.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from knowledge.text.cues import Cues, matches_at
from knowledge.text.secrets.generic import decode_base64
from knowledge.text.secrets.values import (
    BASE64,
    Secret,
    is_key,
    is_mixed,
    is_not_a_name,
    is_password,
    is_token,
    is_unlike_a_word,
)

_GAP = r"(?:[\s>]|\\{1,4}[nr])"  # a line break, also as it is spelled inside JSON or in a quotation
_KINDS_OF_KEY = ("api", "access", "secret", "account", "private", "routing", "service", "license")
_TOKEN = r"[\w.~+/=-]{4,}+"
# A name may be bold or code: `*password:* x`. A YAML value may stand on the next line.
ASSIGNED = r"""(?:\\{0,4}["']|[*_`]{1,2})?[ \t]{0,40}(?:=>|:=|[:=])(?:[*_`]{1,2}(?=\s))?
    (?:[ \t]{0,40}(?:[|>][-+]?)?\n[ \t]{1,40}+(?![\w"'.-]++:(?:\s|$)|-[ ]|\#)|[ \t]{0,40})
    (?:!!str[ ]|&\w++[ ](?=\S++(?:\n|$)))?+"""
NEXT_VALUE = (
    r"""(?:"?,?\s{1,40}"?value"?:[ ]?|</name>\s{0,40}<value>|>(?=[^\s<]{1,200}</))"""  # env lists, XML
)
VALUE = r"""(?P<quote>\\{0,4}["']|`{1,3})?(?!\[redacted)
    (?P<secret>(?(quote) (?:[^"'`\\\n]|\\(?![\\"']))++ | (?:[^\s"'`\\<]|<(?!/))++ ))"""


def _after(*names: str) -> str:
    """A pattern for the place behind one of the names, as in `apiKey`, `api-key` and `API_KEY`."""
    return "(?i:" + "|".join(f"(?<={name})|(?<={name}[_. -])" for name in names) + ")"


def _is_secret_like(value: str) -> bool:
    """For a name that only may be a secret's, as `key` and `credentials` are."""
    is_plain = re.fullmatch(r"[\w!@#$%^&*+/~-]{8,}+=*+[.,;]?", value) is not None
    return is_plain and is_password(value) and (is_mixed(value) or bool(re.fullmatch(r"[\da-f]{32,}", value)))


def _is_chosen(value: str) -> bool:
    """After "the password is", only what mixes letters with digits or symbols is sure to be no more words."""
    return re.fullmatch(
        r"(?=.*[A-Za-z])(?=.*[\d!@#$%^&*].|.*\d)[^\s():=]{6,}", value
    ) is not None and is_password(value)


@dataclass(frozen=True, slots=True)
class _Rule:
    kind: str  # empty if what it finds only may be a secret
    cues: tuple[str, ...]  # in lower case
    pattern: re.Pattern[str]  # is tried where a cue begins; its group "secret" is replaced
    confirms: Callable[[str], object]


def _rule(kind: str, cues: str, pattern: str, confirms: Callable[[str], object] = bool) -> _Rule:
    return _Rule(kind, tuple(cues.split("|")), re.compile(pattern, re.VERBOSE | re.ASCII), confirms)


_RULES = (
    _rule(
        "private key",
        "private key",
        rf"""PRIVATE[ ]KEY(?:[ ]BLOCK)?-----{_GAP}*+(?:
              (?P<secret>(?:[^-]|-(?!----))++(?=-----END) | {BASE64}{{16,}}+(?:{_GAP}++{BASE64}{{16,}}+)*+)
            )""",
    ),
    _rule("OpenShift token", "sha256~", r"(?P<secret>sha256~[\w-]{16,}+)"),
    _rule("JSON web token", "eyj", r"(?P<secret>eyJ[\w-]{8,}+(?:\.[\w-]{6,}+){1,4}) | eyJ[\w-]*+"),
    _rule("Slack token", "xox|xapp-", r"(?<![a-z])(?P<secret>(?:xox[a-z](?:\.xox[a-z])?|xapp)-[\w-]{10,}+)"),
    _rule("Slack webhook", "hooks.slack", r"hooks\.slack(?:-gov)?\.com/[a-z]{1,12}/(?P<secret>[\w/-]{16,}+)"),
    _rule("GitHub token", "gh|github_pat_", r"(?P<secret>(?:gh[pousr]|github_pat)_\w{20,}+)"),
    _rule("access token", "glpat-|atatt3", r"(?P<secret>(?:glpat-|ATATT3)[\w=-]{20,}+)"),
    _rule("AWS key", "akia|asia", rf"\b(?P<secret>A[KS]IA[A-Z0-9]{{16}}(?:[\s,:]{BASE64}{{40}}(?!\S))?)"),
    _rule("Google Cloud key", "aiza|ya29.|gocspx-", r"(?P<secret>(?:AIza|ya29\.|GOCSPX-)[\w.-]{20,}+)"),
    _rule("Azure secret", "q~", r"(?<=\d)Q~(?P<secret>[\w~.-]{30,}+)"),
    _rule("signed URL", "sig=|signature=", r"(?<=[?&;-])\w++=(?P<secret>[\w%+/=-]{16,}+)"),
    _rule(
        "password",
        "://",  # digits before a slash are a port, and an image's digest follows an @ too
        r"""://[^\s/:"\[]{0,200}+:(?!\d*+/(?:[\w.~%-]++[/:])*+[\w.~%-]*+(?:[?\#;]|@sha\d)|\d{2,5}/)
            (?P<secret>[^\s"<>|]{1,300})@(?!sha\d{3}:)(?=[\w\[$<{])""",
        is_password,
    ),
    _rule(
        "password",
        "proxy",
        rf"""(?i:proxy)(?:{ASSIGNED}|[ ])["']?[\w.@%\\-]{{1,100}}+:(?!//)(?P<secret>[^\s"<>|]{{1,300}})@\w""",
        is_password,
    ),
    _rule(
        "authorization header",
        "authorization",
        rf"""\w{{13}}{ASSIGNED}[\["'\\]{{0,4}}(?i:bearer|basic|token|negotiate)[ ]++(?P<secret>{_TOKEN})""",
        is_password,
    ),
    _rule("authorization header", "bearer ", rf"\w{{6}}[ ]++(?P<secret>{_TOKEN})", is_token),
    _rule("session cookie", "cookie: ", r"""\w{6}:[ ](?P<secret>[\w.-]++=(?:;[ ]|[^\s"'])++)"""),
    _rule(
        "pull secret",
        'auth"|auth\\',
        rf"""auth\\{{0,4}}"{ASSIGNED}\\{{0,4}}"(?P<secret>{_TOKEN})""",
        is_password,
    ),
    _rule("pull secret", ".dockerc", rf"\.dockerc(?:onfigjson|fg){ASSIGNED}{VALUE}", decode_base64),
    _rule("password", "pass", rf"(?<=-)pass(?:word|wd|phrase)?[ ]++(?!-){VALUE}", is_unlike_a_word),
    _rule("", "password ", rf"(?<=--)password[ ]++(?!-){VALUE}(?=[ ]++-|[ ]*+$|\n)", is_password),
    _rule(
        "password",
        "password ",
        rf"(?i:password)[ ](?:for[ ]\S{{1,60}}+[ ])?(?:is|was):?[ ]{VALUE}",
        _is_chosen,
    ),
    _rule("", "password ", rf"(?i:password)[ ](?:to[ ]|of[ ])?{VALUE}", _is_chosen),
    _rule("password", "pass:", rf"(?<=[ ])pass:{VALUE}", is_password),  # OpenSSL's
    _rule(
        "password", "$2|$apr1$|$6$|$5$", r"(?P<secret>\$(?:2[aby]\$\d\d|apr1|[56])\$[\w./$=]{20,}+)"
    ),  # a hash
    _rule(
        "password",
        "htpasswd ",
        rf"""htpasswd(?=(?:[ ]-\w++){{0,5}}[ ]-\w*?b)(?P<no_file>(?=(?:[ ]-\w++){{0,5}}[ ]-\w*?n))?+
             (?:[ ]-\w++)++(?(no_file)|[ ]\S{{1,200}}+)[ ]\S{{1,200}}+[ ]{VALUE}""",
        is_password,
    ),
    _rule(
        "password",
        " -u|-user|-creds|-credentials|-auth",
        r"""(?:[ ]-[uU][ ]*+|-(?:user|creds|credentials|auth)(?:=|[ ]++))
            ["']?(?!\d++:|system:|kube:)[\w.@+$|\\-]{1,100}+:
            (?!\w{0,20}:?//)(?P<secret>[^\s"'`]++)""",
        is_password,
    ),
    _rule("password", " -u ", r"[ ]-U[ ][\w.\\/-]{1,100}+%(?P<secret>[^\s'\"]++)", is_password),  # Samba's
    _rule(
        "password",
        "echo |printf ",
        rf"""\w++[ ](?:-n[ ])?(?=[^|\n]{{1,300}}+\|[^|\n]{{0,40}}?(?:login|passwd)\b){VALUE}""",
        is_password,
    ),
    _rule(
        "access key",
        "key",
        rf"""(?i:{_after(*_KINDS_OF_KEY)}key(?:_id)?|key-data)
             (?:{NEXT_VALUE}|{ASSIGNED}){VALUE}""",
        is_key,
    ),
    _rule(
        "client secret",
        "secret",
        rf"""{_after("client", "credential", "app", "api", "signing", "cookie")}\w{{6}}
             (?:{NEXT_VALUE}|{ASSIGNED}){VALUE}""",
        is_password,
    ),
    _rule("token", "token", rf"(?:(?<=--)token[ ]|\w{{5}}(?:{NEXT_VALUE}|{ASSIGNED})){VALUE}", is_token),
    _rule("secret", "secret|auth", rf"(?i:secret|auth){ASSIGNED}{VALUE}", is_not_a_name),
    _rule(
        "",
        "key|cred|secret|token|auth|psk|pass",
        rf"(?!author)(?:[\w.-]{{3,30}}+{ASSIGNED}|(?<=-)[a-z-]{{3,30}}+[ ]){VALUE}",
        _is_secret_like,
    ),
)
_CUES = Cues(cue for rule in _RULES for cue in rule.cues)
# The installer's passwords have four groups of five, and no 0, 1, O or l.
_KUBEADMIN = re.compile(r"-(?<=(?<![\w-])\w{5}-)\w{5}-\w{5}-\w{5}(?![\w-])", re.ASCII)
# A user and password before a host, with no scheme: `bob:s3cret@proxy.example.com:3128`.
_BARE_USERINFO = re.compile(
    r"""(?<![^\s"'=])(?!jdbc:)[\w.\\-]{1,60}+:(?!//)([^\s"<>|]{3,100})@[\w.-]++:\d{2,5}\b"""
)
_HOST_AND_PORT = re.compile(r"@(?!sha\d)[\w.-]++:\d{2,5}\b")
_SECRET_MANIFEST = re.compile(r"""kind"?: ?"?secret\b""")
_MANIFEST_VALUE = re.compile(rf"""(?<=\w)"?: "?({BASE64}{{8,}}+)(?![^\s"])""")
_STRING_DATA = re.compile(r"^( *+)stringData:\n(?P<entries>(?:\1 .*+\n?)++)", re.MULTILINE)
_STRING_VALUE = re.compile(r"^ *+[\w.-]++: ++(\S.*+)", re.MULTILINE)
_KEY_WITHOUT_START = re.compile(
    rf"(?<!\\)({BASE64}{{40,}}+(?:{_GAP}++{BASE64}++)*+){_GAP}*+(-----END [A-Z ]*?PRIV)?"
)


def find_by_rules(text: str, folded: str) -> Iterator[Secret]:
    cues = _CUES.found_in(folded)
    for rule in _RULES if cues else ():
        for cue in filter(cues.__contains__, rule.cues):
            for found in matches_at(rule.pattern, cue, text, folded):
                if found["secret"] and rule.confirms(found["secret"]):
                    yield Secret(*found.span("secret"), rule.kind)
    if "private key" in cues:
        yield from (
            Secret(*key.span(1), "private key") for key in _KEY_WITHOUT_START.finditer(text) if key[2]
        )
    if "secret" in cues and _SECRET_MANIFEST.search(folded):
        values = _MANIFEST_VALUE.finditer(text)
        yield from (Secret(*value.span(1), "Secret data") for value in values if decode_base64(value[1]))
        for block in _STRING_DATA.finditer(text):
            values = _STRING_VALUE.finditer(text, *block.span("entries"))
            yield from (Secret(*value.span(1), "") for value in values if is_password(value[1]))
    for found in _KUBEADMIN.finditer(text):
        password = text[found.start() - 5 : found.end()]
        if (
            not re.search(r"[01Ol_]", password)
            and re.search(r"[a-z\d][A-Z]", password)
            and not password.isupper()
        ):
            yield Secret(found.start() - 5, found.end(), "kubeadmin password")
    if _HOST_AND_PORT.search(text):
        yield from (
            Secret(*found.span(1), "") for found in _BARE_USERINFO.finditer(text) if is_password(found[1])
        )
