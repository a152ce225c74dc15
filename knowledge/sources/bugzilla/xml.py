"""Bugzilla's `show_bug.cgi?ctype=xml`, with one bug or many."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from knowledge.formats.file import File
from knowledge.formats.outcomes import Damaged, Item, Skipped
from knowledge.formats.xml_stream import text_of, texts, xml_elements
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Comment
from knowledge.sources.bugzilla.report import BugzillaBug, as_report, comment


def read(file: File, root_name: str) -> Iterator[Item]:
    if root_name != "bugzilla" and (file.extension != ".xml" or root_name == "rss"):
        return
    include_private = file.include_private
    for bug, root in xml_elements(file.text(), "bug"):
        if bug.get("error"):
            yield Skipped("a bug that Bugzilla would not export (missing, or not permitted)")
            continue
        try:
            yield as_report(
                _fields(bug, root.get("urlbase"), include_private), include_private=include_private
            )
        except KnownbugError as error:
            yield Damaged(str(error))


def _fields(bug: Element, site: str | None, include_private: bool) -> BugzillaBug:
    return BugzillaBug(
        number=text_of(bug, "bug_id"),
        site=site,
        title=text_of(bug, "short_desc"),
        product=text_of(bug, "product"),
        component=", ".join(texts(bug, "component")),
        status=text_of(bug, "bug_status"),
        resolution=text_of(bug, "resolution"),
        versions=texts(bug, "version"),
        targets=texts(bug, "target_release") or texts(bug, "target_milestone"),
        fixed_in=text_of(bug, "cf_fixed_in"),
        doc_text=text_of(bug, "cf_release_notes"),
        same_bugs=texts(bug, "cf_clone_of") + texts(bug, "dup_id"),
        comments=None if bug.find("long_desc") is None else tuple(_comments(bug, include_private)),
        updated=text_of(bug, "delta_ts"),
        restricted=bug.find("group") is not None,
    )


def _comments(bug: Element, include_private: bool) -> Iterator[Comment]:
    for position, each in enumerate(bug.iterfind("long_desc")):
        if include_private or each.get("isprivate", "0") == "0":
            count = text_of(each, "comment_count")[:9]
            number = int(count) if count.isdecimal() else position
            yield comment(
                text_of(each, "thetext"), number, text_of(each, "commentid"), text_of(each, "bug_when")
            )
