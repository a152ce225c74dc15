"""Finds secrets by their known shapes, and by the names that stand before them.

A pattern is tried only where one of its cues stands, and never reads the same stretch twice, so time stays
linear.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from knowledge.text.cues import matches_at
from knowledge.text.secrets.generic import decode_base64
from knowledge.text.secrets.values import (
    BASE64,
    Secret,
    is_invented,
    is_key,
    is_made_up,
    is_mixed,
    is_not_a_name,
    is_opaque,
    is_password,
    is_token,
    is_unlike_a_word,
)

_GAP = r"(?:[\s>]|\\{1,4}[nr])"  # a line break, also as it is spelled inside JSON or in a quotation
_KINDS_OF_KEY = (
    "api",
    "access",
    "secret",
    "account",
    "private",
    "routing",
    "service",
    "license",
    "activation",
    "encryption",
    "signing",
    "shared",
    "subscription",
    "integration",
    "unseal",
)
_TOKEN = r"[\w.~+/=-]{4,}+"
# A name may be bold or code: `*password:* x`. A YAML value may stand on the next line.
ASSIGNED = r"""(?:\\{0,4}["']\]?|[*_`]{1,2})?[ \t]{0,40}(?:=>|:=|[:=])(?:[*_`]{1,2}(?=\s))?
    (?:[ \t]{0,40}(?:[|>][-+]?)?\n[ \t]{1,40}+(?![\w"'.-]++:(?:\s|$)|-[ ]|\#)|[ \t]{0,40})
    (?:!!str[ ]|&\w++[ ](?=\S++(?:\n|$)))?+"""
NEXT_VALUE = r"""(?: ["']?[,\s]{1,40}["']?[Vv]alue["']?[:=](?![,}]|[ ]ValueFrom)[ ]?  # a list of variables
    | [ ]-v[ ]                                                                      # iscsiadm
    | </name>\s{0,40}<value> | >(?=[^\s<]{1,200}</) )"""
VALUE = r"""(?:[bu](?=['"]))?(?P<quote>\\{0,4}["']|`{1,3})?(?!\[redacted)
    (?P<secret>(?(quote) (?:[^"'`\\\n]|\\(?![\\"']))++ | (?:[^\s"'`\\<]|<(?!/))++ ))"""


def _after(*names: str) -> str:
    """A pattern for the place behind one of the names, as in `apiKey`, `api-key` and `API_KEY`."""
    return "(?i:" + "|".join(f"(?<={name})|(?<={name}[_. -])" for name in names) + ")"


def _is_secret_like(value: str) -> bool:
    """Whether a value is a secret, behind a name such as `key` that only may be a secret's."""
    is_plain = re.fullmatch(r"[\w!@#$%^&*+/~-]{8,}+=*+[.,;]?", value) is not None
    return is_plain and is_password(value) and (is_mixed(value) or bool(re.fullmatch(r"[\da-f]{32,}", value)))


def _is_credential(value: str) -> bool:
    """Whether what follows an unknown scheme is a credential. It may have parts, as `account:key` has."""
    return any(map(is_made_up, re.split("[.:]", value))) or _is_secret_like(value.rpartition(":")[2])


def _is_chosen(value: str) -> bool:
    """Whether what follows "the password is" mixes letters with digits or symbols, and so is no ordinary
    word.
    """
    return re.fullmatch(
        r"(?=.*[A-Za-z])(?=.*[\d!@#$%^&*].|.*\d)[^\s():=]{6,}", value
    ) is not None and is_password(value)


@dataclass(frozen=True, slots=True)
class _Rule:
    kind: str  # empty if what it finds only may be a secret
    cues: tuple[str, ...]  # in lower case
    pattern: str  # is tried where a cue begins; its group "secret" is replaced
    confirms: Callable[[str], object]


def _rule(kind: str, cues: str, pattern: str, confirms: Callable[[str], object] = bool) -> _Rule:
    return _Rule(kind, tuple(cues.split("|")), pattern, confirms)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """Compiles a pattern on first use. Most texts need few, and compiling all would slow every start."""
    return re.compile(pattern, re.VERBOSE | re.ASCII)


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
    _rule(
        "access token",
        "sk-|sk_|rk_|hvs.|hvb.|npm_|hf_|pypi-|dckr_pat_|glsa_|glrt-|glptt-|dop_v1_|sg.|age-secret-key-",
        r"(?<![\w.-])(?P<secret>[A-Za-z]++[_.-][\w.-]{20,}+)",
        lambda token: any(map(is_opaque, re.split("[_.-]", token))),
    ),
    _rule("AWS key", "akia|asia", rf"\b(?P<secret>A[KS]IA[A-Z0-9]{{16}}(?:[\s,:]{BASE64}{{40}}(?!\S))?)"),
    _rule("Google Cloud key", "aiza|ya29.|gocspx-", r"(?P<secret>(?:AIza|ya29\.|GOCSPX-)[\w.-]{20,}+)"),
    _rule("Azure secret", "q~", r"(?<=\d)Q~(?P<secret>[\w~.-]{30,}+)"),
    _rule("signed URL", "sig=|signature=", r"(?<=[?&;-])\w++=(?P<secret>[\w%+/=-]{16,}+)"),
    _rule(
        "password",
        "://",  # digits before a slash are a port, and an image's digest follows an @ too
        r"""://[^\s/:"\[]{0,200}+:(?!\d*+/(?:[\w.~%-]++[/:])*+[\w.~%-]*+(?:[?\#;]|@sha\d)|\d{2,5}/)
            (?P<secret>[^\s"<>|]{1,300})@(?!sha\d{3}:)(?=[\w\[$<{/(%])""",
        is_password,
    ),
    _rule("access token", "://", r"://(?P<secret>[\w-]{16,200}+)(?::[\w-]{0,20}+)?@", is_opaque),
    _rule("token", "token=", r"(?<=[?&_])\w{5}=(?P<secret>[\w.~%+-]{6,}+)", is_password),
    _rule("", "key=|code=|session|ticket=", r"(?:(?<=[?&;])|(?<=[Jj]))\w++=(?P<secret>[\w-]++)", is_opaque),
    _rule("password", ":5432:", r":5432:[\w*-]++:[\w*-]++:(?P<secret>\S++)", is_password),  # .pgpass
    _rule(
        "password",
        "proxy",
        rf"""(?i:proxy)(?:{ASSIGNED}|[ ])["']?[\w.@%\\-]{{1,100}}+:(?!//)(?P<secret>[^\s"<>|]{{1,300}})@\w""",
        is_password,
    ),
    _rule(
        "authorization header",
        "authorization",
        rf"""\w{{13}}{ASSIGNED}[\["'\\]{{0,4}}
             (?i:bearer|basic|token|negotiate|ntlm|[a-z-]{{0,20}}key)[ ]++(?P<secret>{_TOKEN})""",
        is_password,
    ),
    _rule(
        "authorization header",
        "authorization",  # of any other scheme, or of none
        rf"""\w{{13}}{ASSIGNED}[\["'\\]{{0,4}}(?:[A-Za-z][\w-]{{1,30}}+[ ])?
             (?P<secret>[\w.~+/:-]{{8,}}+=*+)(?![\w"']*+[=(]|(?<==)["']?\w)""",
        _is_credential,
    ),
    _rule(
        "authorization header",
        "authorization",
        r"""\w{13}[^\n]{1,500}?(?i:response|signature|mac|\bkey)=\\?"?(?P<secret>[\w%+/=-]{16,}+)""",
    ),
    _rule("authorization header", "bearer ", rf"\w{{6}}[ ]++(?P<secret>{_TOKEN})", is_token),
    _rule(
        "token",
        "x-",
        rf"(?<![\w-])[Xx]-[\w-]{{0,40}}(?i:token|key|secret|auth){ASSIGNED}\[?{VALUE}",
        is_password,
    ),
    _rule("session cookie", "cookie: ", r"""\w{6}:[ ](?P<secret>[\w.-]++=(?:;[ ]|[^\s"'])++)"""),
    _rule(
        "pull secret",
        'auth"|auth\\',
        rf"""auth\\{{0,4}}"{ASSIGNED}\\{{0,4}}"(?P<secret>{_TOKEN})""",
        is_password,
    ),
    _rule("pull secret", ".dockerc", rf"\.dockerc(?:onfigjson|fg){ASSIGNED}{VALUE}", decode_base64),
    _rule("password", "pass", rf"(?<=-)pass(?:word|wd|phrase)?[ ]++(?!-){VALUE}", is_unlike_a_word),
    _rule(
        "",
        "--",
        rf"--(?!no-|ask-)(?:[a-z]{{1,20}}+-){{0,4}}?pass(?:word|wd|phrase)[ ]++(?!-){VALUE}",
        is_password,
    ),
    _rule(
        "password",
        "password ",
        rf"(?i:password)[ ](?:for[ ]\S{{1,60}}+[ ])?(?:is|was):?[ ]{VALUE}",
        _is_chosen,
    ),
    _rule("", "password ", rf"(?i:password)[ ](?:to[ ]|of[ ])?{VALUE}", _is_chosen),
    _rule("password", "pass:", rf"(?<=[ ])pass:{VALUE}", is_password),  # OpenSSL's
    _rule(
        "password",
        "$2|$apr1$|$6$|$5$|$1$|$y$|$argon2|{ssha|{sha}|grub.pbkdf2.",
        r"(?<![\w$])(?P<secret>(?:\$(?:2[aby]\$\d\d|apr1|[156y]|argon2\w++)\$|\{S?SHA\d*+\}|grub\.pbkdf2\.)[\w./$=+]{20,}+)",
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
        rf"""\w++[ ](?:-n[ ])?
             (?=[^|\n]{{1,300}}+\|[^|\n]{{0,40}}?(?:login|passwd|sudo[ ]-S|kinit|cryptsetup)\b){VALUE}""",
        is_password,
    ),
    _rule(
        "",
        "echo |printf ",
        r"""\w++[ ](?:-n[ ])?["']?(?:[\w.@+-]++:)?(?P<secret>[^\s"'|]++)["']?[ ]?\|[ ]?base64(?![ ]-++d)""",
        is_unlike_a_word,
    ),
    _rule(
        "", "token, |password, |secret, |key, ", rf"(?<=-)[a-z]++,[ ]{VALUE}", is_made_up
    ),  # `[--token, x]`
    _rule(
        "password", "auth-pass |masterauth ", rf"(?:auth-pass[ ]\S++|masterauth)[ ]{VALUE}", is_key
    ),  # Redis's
    _rule("", "key is |secret is ", rf"\w++[ ]is[ ]{VALUE}", is_made_up),
    _rule("", "<<<", rf"<<<[ ]?{VALUE}", is_invented),
    _rule(
        "password", "identified ", rf"(?i:identified[ ](?:with[ ]\w++[ ])?by)[ ](?=['\"]){VALUE}", is_password
    ),
    _rule(
        "password", "password", rf"(?i:password)(?:[ ](?=')|\((?=['\"])){VALUE}", is_password
    ),  # SQL, setters
    _rule("password", "machine ", rf"machine[ ]\S++\s++login[ ]\S++\s++password[ ]{VALUE}", is_password),
    _rule(
        "password",
        "auth=(|auth(|credential(|credentials(",
        rf"""\w++=?\(["'][^"'\n]{{1,100}}+["'],[ ]?(?=["']){VALUE}""",
        is_password,
    ),
    _rule(
        "password",
        "alias set |host add |add_user |change_password ",  # MinIO's client, rabbitmqctl
        rf"(?:\w++[ ]\w++[ ]\S++[ ]http\S++|[a-z]++_\w++)[ ]\S++[ ]{VALUE}",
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
        "access key",
        "activation",
        rf"(?i:activation[_-]?key)(?:{ASSIGNED}|[ ](?!-)){VALUE}",
        lambda key: not key.isalpha() and is_password(key),
    ),
    _rule("access key", "psk", rf"(?<![A-Za-z])psk{ASSIGNED}{VALUE}", is_password),
    _rule("token", "-token ", r"-token[ ](?P<secret>[a-z\d]{6}\.[a-z\d]{16})\b"),  # kubeadm's
    _rule(
        "",
        "pass|pwd|secret|token|key|psk|community",
        rf"""(?i: (?<!by)pass(?:word|wd|phrase|code)? | pwd | psk | community(?:[ _]?string)? | token
                | (?<=[\w-])secret(?:_?id)? | secret_?id | (?<=[a-z][_-])key | (?<=[a-z])(?-i:Key)
                | (?:{_after(*_KINDS_OF_KEY)})key )
             (?:{NEXT_VALUE}|{ASSIGNED}|[ \t]{{1,40}}+(?:(?:is|was|->|=>):?[ ])?){VALUE}""",
        is_made_up,
    ),
    _rule(
        "client secret",
        "secret",
        rf"""{_after("client", "credential", "app", "api", "signing", "cookie")}\w{{6}}
             (?:{NEXT_VALUE}|{ASSIGNED}){VALUE}""",
        is_password,
    ),
    _rule("token", "token", rf"(?:(?<=--)token[ ]|\w{{5}}(?:{NEXT_VALUE}|{ASSIGNED})){VALUE}", is_token),
    _rule("", "token", rf"\w{{5}}{ASSIGNED}(?=['\"]\w{{8,}}+['\"]){VALUE}", is_password),
    _rule("password", "authtok", rf"authtok{ASSIGNED}{VALUE}", is_password),  # SSSD's
    _rule("secret", "secret|auth", rf"(?i:secret|auth){ASSIGNED}{VALUE}", is_not_a_name),
    _rule(
        "",
        "key|cred|secret|token|auth|psk|pass",
        rf"(?!author)(?:[\w.-]{{3,30}}+{ASSIGNED}|(?<=-)[a-z-]{{3,30}}+[ ]){VALUE}",
        _is_secret_like,
    ),
)
_RULES_BY_CUE = {
    cue: [place for place, other in enumerate(_RULES) if cue in other.cues]
    for rule in _RULES
    for cue in rule.cues
}
CUES = (*_RULES_BY_CUE, "-----end ")
# The installer's passwords have four groups of five, and no 0, 1, O or l.
KUBEADMIN_CUE = r"\b\w{5}-\w{5}-\w{5}-\w{5}\b"
_KUBEADMIN = re.compile(r"-(?<=(?<![\w-])\w{5}-)\w{5}-\w{5}-\w{5}(?![\w-])", re.ASCII)
_KEY_WITHOUT_START = re.compile(
    rf"(?<!\\)({BASE64}{{40,}}+(?:{_GAP}++{BASE64}++)*+){_GAP}*+(-----END [A-Z ]*?PRIV)?"
)


def find_by_rules(text: str, folded: str, cues: set[str]) -> Iterator[Secret]:
    for place, cue in sorted((at, one) for one in cues for at in _RULES_BY_CUE.get(one, ())):
        rule = _RULES[place]
        for found in matches_at(_compiled(rule.pattern), cue, text, folded):
            if found["secret"] and rule.confirms(found["secret"]):
                yield Secret(*found.span("secret"), rule.kind)
    if "private key" in cues and "-----end " in cues:
        yield from (
            Secret(*key.span(1), "private key") for key in _KEY_WITHOUT_START.finditer(text) if key[2]
        )


def find_kubeadmin_passwords(text: str) -> Iterator[Secret]:
    for found in _KUBEADMIN.finditer(text):
        password = text[found.start() - 5 : found.end()]
        if (
            not re.search(r"[01Ol_]", password)
            and re.search(r"[a-z\d][A-Z]", password)
            and not password.isupper()
        ):
            yield Secret(found.start() - 5, found.end(), "kubeadmin password")
