"""Jira's XML export, an RSS feed whose texts are rendered HTML."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from knowledge.formats.file import File
from knowledge.formats.markup.html import html_to_text
from knowledge.formats.outcomes import Item
from knowledge.formats.times import utc_time
from knowledge.formats.xml_stream import text_of, texts, xml_elements
from knowledge.model.records import Comment
from knowledge.sources.jira.report import DOC_TEXT_FIELDS, TARGET_FIELDS, JiraIssue, as_report, site_of


def read(file: File, root_name: str) -> Iterator[Item]:
    for item, _ in xml_elements(file.text(), "item") if root_name == "rss" else ():
        if text_of(item, "key"):  # else it is some other feed
            yield as_report(_issue(item, file.include_private), include_private=file.include_private)


def _issue(item: Element, include_private: bool) -> JiraIssue:
    custom = {
        text_of(field, "customfieldname").lower(): texts(field, "customfieldvalues/customfieldvalue")
        for field in item.iterfind("customfields/customfield")
    }
    return JiraIssue(
        key=text_of(item, "key"),
        number=next(key.get("id", "") for key in item.iterfind("key")),
        site=site_of(text_of(item, "link")),
        title=text_of(item, "summary") or text_of(item, "title").partition("] ")[2],
        project=text_of(item, "project"),
        components=texts(item, "component"),
        status=text_of(item, "status"),
        resolution=text_of(item, "resolution"),
        versions=texts(item, "version"),
        targets=(
            *texts(item, "fixVersion"),
            *(each for name in TARGET_FIELDS for each in custom.get(name, ())),
        ),
        doc_text=next((html_to_text(each) for name in DOC_TEXT_FIELDS for each in custom.get(name, ())), ""),
        description=html_to_text(text_of(item, "description")),
        links=tuple(
            (text_of(kind, "name"), key)
            for kind in item.iterfind("issuelinks/issuelinktype")
            for key in texts(kind, "*/issuelink/issuekey")
        ),
        comments=tuple(
            Comment(
                html_to_text(each.text or ""), id=each.get("id", ""), created=utc_time(each.get("created"))
            )
            for each in item.iterfind("comments/comment")
            if include_private or not any(map(each.get, ("level", "grouplevel", "rolelevel")))
        ),
        updated=text_of(item, "updated"),
        restricted=bool(text_of(item, "security")),
    )
