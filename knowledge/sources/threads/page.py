"""A bug's web page, saved from a browser. It is laid out as text, and then read as any saved thread."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from knowledge.formats.file import File
from knowledge.formats.markup.html import PAGE_ROOTS, html_to_text
from knowledge.model.records import Report, Withdrawal
from knowledge.sources.threads.text import is_from_tracker, read_thread

# Browsers note the address in a comment; the page may also name it in a `link` or `base` tag.
_ADDRESS = re.compile(
    r"""(?:saved\ from\ url=\(\d{1,5}\)|rel="(?:canonical|shortlink)"\ href="|<base\ href=")
    (https?://[^\s"<>]{1,200}/(?:show_bug\.cgi\?id=\d{1,9}|browse/[A-Z0-9]{1,20}-\d{1,9}))""",
    re.VERBOSE,
)


def read(file: File, root_name: str) -> Iterator[Report | Withdrawal]:
    if root_name not in PAGE_ROOTS or file.extension == ".xml":
        return
    seen: set[str] = set()

    def override(element: LexborNode) -> str | None:
        classes = set((element.attributes.get("class") or "").split())
        seen.update(classes)
        if "bz_private" in classes and not file.include_private:
            return ""
        if classes & {"bz_comment_text", "uneditable_textarea"}:  # prose, though in a `pre`
            return f"\n{element.text()}\n"
        if classes & {"bz_comment_user", "bz_comment_time"}:  # only the style sheet keeps these apart
            return f" {' '.join(element.text().split())} "
        return None

    text = html_to_text(file.read_text(), override, links=False)
    if is_from_tracker(text):
        address = _ADDRESS.search(file.read_text())
        report = read_thread(text, file.path.stem, link=address[1] if address else "")
        restricted = any(name.startswith("bz_group_") for name in seen)
        yield Withdrawal.restricting(report) if restricted and not file.include_private else report
