"""Reads the labelled threads. `fitting/threads/README.md` gives the formats."""

import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from fitting.extraction.templates import compose
from knowledge.extract.facts import own_title
from knowledge.extract.posts import read_posts
from knowledge.extract.segments import Post, Segment
from knowledge.model.records import Comment, Report, Source
from knowledge.sources.threads.text import read_thread

FOLDER = Path(__file__).parents[1] / "threads"
_MARKS = re.compile(r"((?:\[[CTRAFWDVX]\])+)")
_SEEN = "[S]"
_OPENING = 24  # characters by which a marked sentence is found again


@dataclass(slots=True)
class LabelledThread:
    name: str  # forms of one thread share it, and so stay in one fold
    corpus: str  # "invented", "sentences", "composed", or the tracker of a public thread
    title: str
    posts: list[Post]
    openshift: bool = True
    is_whole: bool = True  # if not, it only teaches wording
    marks: dict[int, str] = field(default_factory=dict)  # by the `id` of a segment

    def marks_of(self, segment: Segment) -> str:
        return self.marks.get(id(segment), "")


def invented_threads() -> Iterator[LabelledThread]:
    """Each twice: as a tracker gives it, and as text saved without its comments' headings."""
    for title, lines in _invented():
        plain = [_MARKS.sub("", line).replace(_SEEN, "") for line in lines]
        comments = tuple(map(Comment, plain[1:]))
        tracked = Report(Source.JIRA, "OCPBUGS-1", title=title, description=plain[0], comments=comments)
        for report in (tracked, read_thread("\n".join(plain), "saved")):
            thread = LabelledThread(title, "invented", own_title(report), read_posts(report))
            yield _marked(thread, lines)


def loose_sentences() -> Iterator[LabelledThread]:
    for corpus, lines in (
        ("sentences", _lines("sentences.txt")),
        ("varied", _lines("varied-sentences.txt")),
        ("composed", compose(_lines("templates.txt"))),
    ):
        for line in lines:
            report = Report(Source.JIRA, "OCPBUGS-1", comments=(Comment(_MARKS.sub("", line)),))
            yield _marked(
                LabelledThread(line, corpus, "", read_posts(report), is_whole=corpus == "sentences"), [line]
            )


def version_sentences(composed: bool = True) -> Iterator[tuple[str, set[str]]]:
    """Comments, each with the versions that it says have the fault."""
    templates = compose(_lines("version-templates.txt")) if composed else ()
    for line in [
        *_lines("versions.txt"),
        *templates,
        *(line for _, lines in _invented() for line in lines[1:]),
    ]:
        yield _MARKS.sub("", line).replace(_SEEN, ""), set(re.findall(r"(\d[\d.]*)\[S\]", line))


def public_threads(reports: Iterable[Report]) -> Iterator[LabelledThread]:
    """The threads among the reports that have labels, whole or cut down to their labelled sentences."""
    whole, partial = _checksums("public.txt"), _checksums("public-sentences.txt")
    for report in reports:
        if (marks := whole.pop(report.id, None)) is not None:
            yield _public(report, marks, read_posts(report), is_whole=True)
        elif marks := partial.pop(report.id, None):
            posts = read_posts(report)
            for post in posts:
                post.segments = [each for each in post.sentences if checksum(each.text) in marks]
            yield _public(report, marks, posts, is_whole=False)


def _public(report: Report, marks: dict[str, str], posts: list[Post], is_whole: bool) -> LabelledThread:
    by_id = {id(each): marks.get(checksum(each.text), "") for post in posts for each in post.sentences}
    return LabelledThread(report.id, report.source, report.title, posts, False, is_whole, by_id)


def _checksums(name: str) -> dict[str, dict[str, str]]:
    """For each thread, its sentences' marks by their checksums."""
    rows = map(str.split, _lines(name))
    return {bug: {label[-8:]: label[:-9] for label in labels} for bug, *labels in rows}


def checksum(sentence: str) -> str:
    return f"{zlib.crc32(sentence.encode()):08x}"


def _marked(thread: LabelledThread, lines: list[str]) -> LabelledThread:
    """A mark belongs to the next segment that holds the words after it. [V] runs to its comment's end."""
    segments = [segment for post in thread.posts for segment in post.segments]
    done = 0
    for line in lines:
        plain = _MARKS.sub("", line).replace(_SEEN, "")
        _, *parts = _MARKS.split(line.replace(_SEEN, ""))
        for marks, text in zip(parts[::2], parts[1::2], strict=True):
            opening = text.strip()[:_OPENING]
            for at in range(done, len(segments)):
                if opening.startswith(segments[at].text[:_OPENING]) or opening in segments[at].text:
                    thread.marks[id(segments[at])], done = re.sub(r"\W", "", marks), at
                    break
            if "V" in marks:
                thread.marks |= {id(each): "V" for each in segments[done:] if each.text in plain}
    return thread


def _invented() -> Iterator[tuple[str, list[str]]]:
    for path in sorted(FOLDER.glob("openshift-*.txt")):
        for thread in path.read_text(encoding="utf-8").split("=== ")[1:]:
            title, *lines = thread.strip().split("\n")
            yield title, lines


def _lines(name: str) -> list[str]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
