"""A bug's web page, saved from a browser. It is laid out as text, and then read as any saved thread."""

import re
from collections.abc import Iterator

from knowledge.model.records import Report, Withdrawal
from knowledge.sources.markup.html import Tag, TextWriter, tokens
from knowledge.sources.threads.text import has_tracker_marks, read_thread

# Browsers note the address in a comment; the page may also name it in a `link` or `base` tag.
_ADDRESS = re.compile(
    r"""(?:saved\ from\ url=\(\d{1,5}\)|rel="(?:canonical|shortlink)"\ href="|<base\ href=")
    (https?://[^\s"<>]{1,200}/(?:show_bug\.cgi\?id=\d{1,9}|browse/[A-Z0-9]{1,20}-\d{1,9}))""",
    re.VERBOSE,
)


def read_page(html: str, file_name: str, *, include_private: bool) -> Report | Withdrawal | None:
    """None if it is not a bug's page."""
    writer, restricted = TextWriter(links=False), False
    stream = tokens(html)
    for token in stream:
        classes = token.classes if isinstance(token, Tag) else []
        restricted |= any(name.startswith("bz_group_") for name in classes)
        if isinstance(token, Tag) and "bz_private" in classes and not include_private:
            _text_inside(token, stream)
        elif isinstance(token, Tag) and {"bz_comment_text", "uneditable_textarea"} & set(classes):
            writer.write_verbatim(_text_inside(token, stream))  # prose, though in a `pre`
        elif {"bz_comment_user", "bz_comment_time"} & set(classes):
            writer.write(" ")  # only the style sheet keeps these apart
        else:
            writer.write(token)
    text = writer.text()
    if not has_tracker_marks(text):
        return None
    address = _ADDRESS.search(html)
    report = read_thread(text, file_name, link=address[1] if address else "")
    return Withdrawal(report.key) if restricted and not include_private else report


def _text_inside(opening: Tag, stream: Iterator[Tag | str]) -> str:
    """Takes an element's content off the stream."""
    text, depth = [], 1
    for token in stream:
        if isinstance(token, str):
            text.append(token)
        elif token.name == opening.name:
            depth += -1 if token.closing else 1
            if not depth:
                break
    return "".join(text)
