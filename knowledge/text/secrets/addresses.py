"""Finds the secrets in webhook addresses and in connection strings that have no scheme."""

import re
from collections.abc import Iterator

from knowledge.text.cues import matches_at
from knowledge.text.secrets.values import Secret, is_invented, is_opaque, is_password

_URL = re.compile(r"""://(?P<host>[^\s/"'<>|]{1,300}+)(?P<path>/[^\s"'<>|?\#\\]{0,600}+)""")
# Whoever knows such an address can post to it.
_RECEIVERS = (
    "hook",
    "/bot",
    "/integration",
    "/trigger",
    "ping.",
    "/ping/",
    "/push/",
    "/heartbeat",
    "nosnch.in",
)
CUES = (*_RECEIVERS, "://", "@")
_SEGMENT = re.compile(r"(?<=[/@:])[\w=~+%-]++")
_PUBLIC_PATH = re.compile(r"/(?:commits?|blobs?|tree|raw|pull|manifests|pods|artifacts)/|sha256")
_BUILD_HOOK = re.compile(r"/webhooks/([^/]++)/(?:generic|github|gitlab|bitbucket)\b")
_KEY_ALONE = re.compile(r"(?:://nosnch\.in/|hooks?/(?=[a-z\d]{24,}+/?$))(\w++)")

_HOST = re.compile(
    r"""@(?! sha\d | [A-Z]++\.[A-Z.]++(?![\w:]) )  # neither a digest nor a Kerberos realm
        (?: (?P<sure> (?:tcp|unix)?\( | [\w.-]++:\d{2,5}\b ) | [\w/-] )""",
    re.VERBOSE,
)
_USER_AND_PASSWORD = re.compile(
    r"""(?<![^\s"'`=(\[,])(?!jdbc:)(?P<user>[\w.@\\-]{1,60}+):(?!//)(?P<secret>[^\s"<>|]{3,100})$"""
)
_ORACLE = re.compile(r"""(?:oracle:\w++:|(?<![^\s"'=]))[A-Za-z]\w{0,30}+/(?P<secret>[^\s"'/@]{3,60})$""")
_ORACLE_TOOLS = ("sqlplus ", "sqlldr ", "impdp ", "expdp ", "rman target ")
_LABELS = {"mailto", "user", "email", "group", "serviceaccount", "from", "to", "cc", "sip", "principal"}
_REACH = 170
_NAME_REACH = 20  # as in `webhook_url: https`


def find_in_addresses(text: str, folded: str, cues: set[str]) -> Iterator[Secret]:
    if "://" in cues and not cues.isdisjoint(_RECEIVERS):
        for url in matches_at(_URL, "://", text, folded):
            named = folded[max(url.start() - _NAME_REACH, 0) : url.end()]
            if any(word in named for word in _RECEIVERS):
                yield from (Secret(*span, "webhook address") for span in _keys_in(url))
    for host in _HOST.finditer(text) if "@" in cues else ():
        yield from _before(host)


def _keys_in(url: re.Match[str]) -> Iterator[tuple[int, int]]:
    text = url.string
    for pattern in _BUILD_HOOK, _KEY_ALONE:
        if (known := pattern.search(text, *url.span())) and is_password(known[1]):
            yield known.span(1)
    if not _PUBLIC_PATH.search(url["path"]):
        yield from (part.span() for part in _SEGMENT.finditer(text, *url.span("path")) if is_opaque(part[0]))


def _before(host: re.Match[str]) -> Iterator[Secret]:
    """The password of `user:password@host`, or of Oracle's `user/password@host`."""
    text, end = host.string, host.start()
    start = max(text.rfind(" ", max(end - _REACH, 0), end), end - _REACH, 0)
    if found := _USER_AND_PASSWORD.search(text, start, end):
        is_likely = is_invented(found["secret"]) and found["user"].lower() not in _LABELS
        if is_password(found["secret"]) and (host["sure"] or is_likely):
            yield Secret(*found.span("secret"), "")
    if (found := _ORACLE.search(text, start, end)) and is_password(found["secret"]):
        is_oracles = found[0].startswith("oracle:") or text.endswith(_ORACLE_TOOLS, 0, found.start())
        if is_oracles or is_invented(found["secret"]):
            yield Secret(*found.span("secret"), "password" if is_oracles else "")
