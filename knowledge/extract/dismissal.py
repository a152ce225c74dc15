"""Tells whether a report was closed as not a bug."""

from knowledge.extract.cues import cues, has, lower
from knowledge.extract.segments import Post
from knowledge.model.records import Report


def find_dismissal(report: Report, posts: list[Post]) -> str:
    """The resolution, if it says so. For a thread saved without its header, the last word on it counts."""
    if report.resolution or report.status:
        resolution = report.resolution or report.status.removeprefix("CLOSED ")
        return resolution if cues("dismissal/resolutions").fullmatch(lower(resolution)) else ""
    for post in reversed(posts):
        statements = [sentence.lowered for sentence in post.sentences if not sentence.is_question]
        if any(has("fixes/reopened", text) or has("fixes/closing", text) for text in statements):
            return ""
        if has("dismissal/comments", " ".join(statements)):
            return "NOTABUG"
    return ""
