"""Reads what people said in a thread: for a team entry, or for a support case."""

from collections.abc import Sequence
from itertools import pairwise

from knowledge.ask.intent import plain_speech, read_intent
from knowledge.extract.facts import extract
from knowledge.extract.posts import read_segments
from knowledge.extract.segments import quote
from knowledge.logs.lines import LineKind, read_lines
from knowledge.logs.paste import error_lines
from knowledge.logs.symptoms import has_symptom
from knowledge.model.answer import Intent
from knowledge.model.records import Comment, Report, Source
from knowledge.store.team_edits import Draft
from knowledge.text import wordlists
from knowledge.text.ids import bug_url, find_bug_ids
from knowledge.versions.spelling import cluster_version

_MOST_READ = 20_000  # characters of one message that are searched for what people say


def draft_entry(texts: Sequence[str], chosen: int = 0) -> Draft:
    """The error, the cause and the fix that worked, from a thread's redacted messages.

    The error is that of the `chosen` message if it has one, or else the thread's first.
    """
    first, *later = texts
    later = [wordlists.pattern("thread/remember").sub("", text).lstrip(":,. ") for text in later]
    errors = next(filter(None, map(error_lines, (texts[chosen], *texts))), None) or first.strip().splitlines()
    comments = tuple(Comment(text[:_MOST_READ]) for text in later)
    facts = extract(Report(Source.GITHUB, "", description=first[:_MOST_READ], comments=comments))
    version = next(filter(None, map(cluster_version, texts)), None)
    return Draft(
        title=errors[0] if errors else "",
        error_lines=tuple(errors),
        cause=facts.cause.text if facts.cause else _last_sentence(later, "thread/causes"),
        steps=tuple(step.text for step in facts.steps) or _fix_in_chat(later),
        versions=(str(version),) if version else (),
        # A link makes the entry one with its bug, so a bug that someone else only guessed at is left out.
        url=next(filter(None, map(bug_url, find_bug_ids(texts[chosen]))), ""),
    )


def _fix_in_chat(replies: Sequence[str]) -> tuple[str, ...]:
    """A fix that is too terse for the extractor: "fixed by ...", or whatever "that worked" answers."""
    if said := _last_sentence(replies, "thread/fixes"):
        return (said,)
    said_next = pairwise(zip(replies, map(read_intent, replies), strict=True))
    confirmed = [text for (text, own), (_, reply) in said_next if text and not own and reply is Intent.THANKS]
    return tuple(quote(read_segments(text[:_MOST_READ])) for text in confirmed[-1:])


def _last_sentence(texts: Sequence[str], cues: str) -> str:
    found = [sentence for text in texts for sentence in _statements(text, cues)]
    return found[-1] if found else ""


def _statements(text: str, cues: str) -> list[str]:
    """The sentences that hold one of the cues, and are no questions."""
    sentences = (one for one in read_segments(text[:_MOST_READ]) if one.is_sentence and not one.is_question)
    return [one.text for one in sentences if wordlists.pattern(cues).search(plain_speech(one.text))]


def pasted_errors(text: str) -> list[str]:
    """A message's distinct errors as they were pasted, with their times."""
    wanted = error_lines(text)
    kinds = (LineKind.ERROR, LineKind.FRAME)
    pasted = {line.message: line.shown for line in reversed(list(read_lines(text))) if line.kind in kinds}
    return [pasted[message] for message in wanted]


def attempts(text: str) -> list[str]:
    """The sentences in which a message tells of something that was done, and the commands shown as run."""
    commands = [line.shown for line in read_lines(text[:_MOST_READ]) if line.kind is LineKind.COMMAND]
    prompted = [line for line in commands if not line.startswith(("oc ", "kubectl "))]  # the rest are advice
    return _statements(text, "thread/tried") + prompted


def complaint(text: str) -> str:
    """The sentences in which a message's writer says what is wrong."""
    segments = read_segments(text[:_MOST_READ])
    return " ".join(one.text for one in segments if one.is_sentence and has_symptom(one.text))
