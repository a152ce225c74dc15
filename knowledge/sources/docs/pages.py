"""The pages of the documentation, in the plain text that Red Hat renders for OpenShift Lightspeed."""

import re
from collections.abc import Iterator

from knowledge.formats.file import File
from knowledge.formats.markup.text import FENCE, one_line, tidy
from knowledge.formats.outcomes import Fragment, Piece, Skipped, or_else
from knowledge.model.records import Report
from knowledge.sources.docs.guides import DocSection, as_guide, fingerprint
from knowledge.versions.version import Version

_SITE = "https://docs.openshift.com/container-platform"
_PATH = re.compile(
    r"(?:^|/)(?P<top>ocp-product-docs-plaintext/)?(?P<major>[4-9])\.(?P<minor>\d{1,2})/(?P<page>[\w./-]+)\.(?i:txt)$"
)
_NOT_GUIDES = re.compile(r"release.?notes|[-/]rn\b|rest_api/")  # layered products have versions of their own
_UNFINISHED = re.compile(r".{0,2000}[^.:`]")  # a line that was wrapped
_NO_GUIDE = Skipped("a page of the documentation that shows no error with its remedy", stray=True)
_BLOCK = re.compile(
    r"""^\ *```\w*\n(?P<code>(?s:.*?))(?:^\ *```|\Z)
      | ^\#{1,6}\ (?P<heading>.+)
      | ^\[(?P<admonition>[A-Z]{3,9})\]\n----\n
      | ^(?!----$)(?P<line>.+)""",
    re.VERBOSE | re.MULTILINE,
)


def read(file: File, head: str) -> Iterator[Piece]:
    path = _PATH.search(str(file.path)[-500:])
    if not (
        path and (path["top"] or (head.startswith("# ") and "Red Hat OpenShift Container Platform" in head))
    ):
        return
    stream = Version(int(path["major"]), int(path["minor"]))
    sections = () if _NOT_GUIDES.search(path["page"]) else _sections(file.read_text())
    guides = (as_guide(section, f"{_SITE}/{stream}/{path['page']}.html") for section in sections)
    yield from or_else((Fragment((stream, guide), _newest) for guide in guides if guide), _NO_GUIDE)


def _sections(text: str) -> list[DocSection]:
    sections, label = [DocSection("", "", [])], ""
    text = "\n".join(map(str.rstrip, tidy(text.replace("&#160;", " ")).split("\n")))
    for block in _BLOCK.finditer(text.replace("Red Hat OpenShift Container Platform", "OpenShift")):
        if block["heading"]:
            heading = one_line(block["heading"])
            sections.append(DocSection(sections[-1].page or heading, heading, []))
        elif block["admonition"]:
            label = f"{block['admonition'].capitalize()}: "
        elif passage := (block["line"] or "").lstrip():
            passages = sections[-1].passages
            if passages and _UNFINISHED.fullmatch(passages[-1]) and passage[0].islower():
                passage = f"{passages.pop()} {passage}"
            passages.append(label + passage)
            label = ""
        elif code := (block["code"] or "").strip("\n").rstrip():
            sections[-1].passages.append(f"{FENCE}\n{code.lstrip()}\n{FENCE}")
    return sections


def _newest(held: list[tuple[tuple[Version, Report], str]]) -> Iterator[tuple[Report, str]]:
    """A section recurs in every minor version, and often on several pages, with small edits."""
    seen: set[str] = set()
    for (_, guide), origin in sorted(
        held, key=lambda one: (one[0][0], "trouble" in one[1], one[1]), reverse=True
    ):
        identities = {guide.id, fingerprint(guide.stated.error_lines[0])}
        if seen.isdisjoint(identities):
            yield guide, origin
        seen |= identities
