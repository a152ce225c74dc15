"""Plain text as reports hold it: tidy, with code between backticks."""

import re
from collections.abc import Callable

from knowledge.text.terminal import ESCAPE_SEQUENCE

FENCE = "```"
TITLE_LENGTH = 130

# Programs whose names stay in lower case at the start of a title.
_LOWER_CASE_NAMES = frozenset({
    "chrony", "chronyd", "crun", "dnsmasq", "etcd", "iptables", "journald", "kdump", "keepalived",
    "kubectl", "nftables", "oc", "opm", "podman", "runc", "skopeo", "systemd", "udev",
})  # fmt: skip
# Control characters, and halves of surrogate pairs, which JSON can spell but UTF-8 cannot.
_UNPRINTABLE = re.compile(rf"{ESCAPE_SEQUENCE}|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff\u200b]")
_CODE = re.compile(r"(^[ \t]{0,12}```(?s:.*?)(?:\n[ \t]{0,12}```|\Z)|`[^`\n]{1,2000}`)", re.MULTILINE)
_BOLD = re.compile(r"(\*(?<![^\s(]\*)\*?+)([\w+][^*\n]{0,200}+)(?<! )\1(?![^\s.,:;)])")
_DANGLING = re.compile(
    r"(?: (?:the|an?|and|or|to|of|in|on|for|from|with|by|as|that|which|when|if|is|was|were))+$"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\betc\.)(?<!\bvs\.) (?=[A-Z`*(\"])")


def tidy(text: str | None) -> str:
    """The text with Unix line ends, ordinary spaces, and nothing unprintable."""
    text = (text or "").replace("\r\n", "\n")
    if not text.replace("\n", "").replace("\t", "").isprintable():
        text = _UNPRINTABLE.sub("", text.replace("\r", "\n")).replace("\xa0", " ")
    return text.strip()


def one_line(text: str | None) -> str:
    return " ".join(tidy(text).split())


def fenced(code: str) -> str:
    """A block of code, on lines of its own."""
    code = code.strip("\n").rstrip()
    return f"\n{FENCE}\n{code}\n{FENCE}\n" if code.strip() else "\n"


def outside_code(text: str, convert: Callable[[str], str]) -> str:
    """Converts all but the code, which keeps its exact spelling."""
    return "".join(part if odd % 2 else convert(part) for odd, part in enumerate(_CODE.split(text)))


def linked(label: str, url: str) -> str:
    """A link in plain text. An address that means nothing away from its page is dropped."""
    if not url.startswith(("http://", "https://")):
        return label
    return url if label in ("", url) else f"{label} ({url})"


def unbolded(prose: str) -> str:
    return _BOLD.sub(r"\2", prose)


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(one_line(text))


def as_title(text: str) -> str:
    """A sentence as a title: without its full stop, cut at a word if too long, with no code left open."""
    title = one_line(text[: 10 * TITLE_LENGTH]).rstrip(".:,; ")
    if len(title) > TITLE_LENGTH:
        title = _DANGLING.sub("", title[:TITLE_LENGTH].rsplit(" ", 1)[0]).rstrip(".:,; ")
        title += "`…" if title.count("`") % 2 else "…"
    first = title.partition(" ")[0].rstrip(",")
    is_word = first.isalpha() and first.islower() and first not in _LOWER_CASE_NAMES
    return title[:1].upper() + title[1:] if is_word else title
