"""The spellings of bug ids and errata, and the links that they stand for."""

import re
from urllib.parse import urlsplit

_RED_HAT_BUGZILLA = "bugzilla.redhat.com"

_BUG = re.compile(
    r"""
      https?://(?P<host>[\w.:-]{1,100})/(?:[\w-]{1,40}/){0,3}show_bug\.cgi\?id=(?P<hosted>\d{1,9})
    | https?://bugzilla\.redhat\.com/(?P<short>\d{1,9})\b
    | https?://[\w.:-]{1,100}/(?:[\w-]{1,40}/){0,3}browse/(?P<browsed>[A-Z][A-Z0-9_]{1,19}-\d{1,9})
    | https?://github\.com/(?P<repo>[\w.-]{1,100}/[\w.-]{1,100})/issues/(?P<issue>\d{1,9})
    | \b(?i:(?:rh)?bz)[ ]?\#?[ ]?(?P<number>\d{4,9})\b
    | \b(?P<key>(?i:OCPBUGS)-\d{1,9})\b
    """,
    re.VERBOSE | re.ASCII,
)
_ERRATUM = re.compile(r"\b(RH[SBE]A)[- ](\d{4})[:_-](\d{1,7})\b", re.IGNORECASE | re.ASCII)


def bugzilla_id(number: str | int, url: str | None = None) -> str:
    """`BZ#12`, or `host#12` where `url` shows that the Bugzilla is not Red Hat's."""
    host = urlsplit(url).hostname if url else None
    return f"BZ#{number}" if host in (None, _RED_HAT_BUGZILLA) else f"{host}#{number}"


def find_bug_ids(text: str) -> list[str]:
    """The bugs that a text names beyond doubt, by link or as `BZ#` or `OCPBUGS-`, in order, once each."""
    return list(dict.fromkeys(map(_bug_id, _BUG.finditer(text))))


def _bug_id(found: re.Match[str]) -> str:
    if found["host"]:
        return bugzilla_id(found["hosted"], f"//{found['host']}")
    if found["repo"]:
        return f"{found['repo']}#{found['issue']}"
    if number := found["short"] or found["number"]:
        return bugzilla_id(number)
    return (found["browsed"] or found["key"]).upper()


def bug_url(bug_id: str) -> str | None:
    """The page of a Red Hat bug. Other ids do not tell where they live."""
    if re.fullmatch(r"BZ#\d+", bug_id):
        return f"https://{_RED_HAT_BUGZILLA}/show_bug.cgi?id={bug_id[3:]}"
    if re.fullmatch(r"OCPBUGS-\d+", bug_id):
        return f"https://redhat.atlassian.net/browse/{bug_id}"
    return None


def find_errata(text: str) -> list[str]:
    """The errata in a text or link, in order, once each, spelled as `RHSA-2022:0399`."""
    spelled = (f"{kind.upper()}-{year}:{int(number):04}" for kind, year, number in _ERRATUM.findall(text))
    return list(dict.fromkeys(spelled))


def erratum_key(erratum: str) -> str:
    """What identifies an advisory: its year and number. Sources disagree on the prefix and the padding."""
    year, _, number = erratum.partition("-")[2].partition(":")
    return f"{year}:{number.lstrip('0')}"


def erratum_url(erratum: str) -> str:
    return f"https://access.redhat.com/errata/{erratum}"
