"""Tells the JSON formats apart, item by item."""

from collections.abc import Iterator

from knowledge.model.errors import KnownbugError
from knowledge.sources import csaf, github
from knowledge.sources.bugzilla import rest as bugzilla
from knowledge.sources.files.file import File
from knowledge.sources.files.json_stream import Page, json_items
from knowledge.sources.files.shapes import has_keys, shaped
from knowledge.sources.jira import rest as jira
from knowledge.sources.markup.text import one_line
from knowledge.sources.outcomes import Damaged, Item, Skipped, or_else
from knowledge.sources.updates.graph import is_graph, read_graph_apart
from knowledge.sources.updates.risks import Exposure

_NO_COMMENTS = Skipped("a page with no public comments")


def read_json(file: File, *, include_private: bool) -> Iterator[Item | Exposure]:
    """Yields nothing for JSON of some other kind. One bad item does not stop the rest."""
    number, is_ours = 0, False
    for number, (value, page) in enumerate(json_items(file.text()), start=1):
        if jira.lacks_fields(value, page):
            raise KnownbugError("a Jira search that holds only ids: ask for `fields=*all`")
        try:
            items = [*_tracker_item(value, page, include_private), *_other_item(value, file)]
        except KnownbugError as error:
            items = [Damaged(f"item {number}: {error}" if number > 1 or page else str(error))]
        if is_ours and not items:
            items = [Damaged(f"item {number}: not a report, as those before it are")]
        is_ours |= bool(items)
        yield from items
    if not number:
        yield Skipped("an empty list")


def _tracker_item(value: object, page: Page, include_private: bool) -> Iterator[Item]:
    if jira.is_issue(value):
        names = shaped(page.get("names") or {}, dict[str, str], "Jira's names of fields")
        yield jira.read_issue(value, names=names, include_private=include_private)
    elif bugzilla.is_bug(value):
        yield bugzilla.read_bug(value, include_private=include_private)
    elif github.is_issue(value):
        yield github.read_issue(value) or Skipped("a pull request")
    elif github.is_comment(value):
        yield github.read_comment(value) or Skipped("a comment on a pull request")
    elif jira.is_comment_page(value):
        yield from or_else(jira.read_comment_page(value, include_private=include_private), _NO_COMMENTS)
    elif bugzilla.is_comment_page(value):
        yield from or_else(bugzilla.read_comment_page(value, include_private=include_private), _NO_COMMENTS)


def _other_item(value: object, file: File) -> Iterator[Item | Exposure]:
    if csaf.is_csaf(value):
        yield csaf.read_advisory(value) if csaf.is_erratum(value) else Skipped("CSAF that is not an erratum")
    elif is_graph(value):
        records, exposures = read_graph_apart(value, channel=file.path.stem)
        yield from or_else(records, Skipped("an empty update graph"))
        yield from exposures
    elif message := _error_message(value):
        raise KnownbugError(f"holds the service's error instead of data: {one_line(message)[:200]}")


def _error_message(value: object) -> str:
    """What a failed download leaves: an error of Bugzilla, GitHub or Jira."""
    if not isinstance(value, dict):
        return ""
    if has_keys(value, "error", "code", "message") or has_keys(value, "message", "documentation_url"):
        return str(value["message"])
    return str(value.get("errorMessages") or "").strip("[]'")
