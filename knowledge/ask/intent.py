"""What a message wants of its thread, as against what it asks of the index."""

from knowledge.ask.question import asked_topics
from knowledge.logs.lines import LineKind, read_lines
from knowledge.model.answer import Intent
from knowledge.text import wordlists

_LONGEST_REQUEST = 600  # characters of a person's own words; more is a story
_PASTED_BELOW = 4000  # characters after which a message is not searched for them


def read_intent(text: str) -> Intent | None:
    """The first intent that the writer's own words show. Pasted lines do not count."""
    prose = [line.shown for line in read_lines(text[:_PASTED_BELOW]) if line.kind is LineKind.PROSE]
    said = plain_speech(". ".join(prose))
    if not said or len(said) > _LONGEST_REQUEST:
        return None
    return next((one for one in Intent if wordlists.pattern(f"thread/{one}").search(said)), None)


def points_back(text: str) -> bool:
    """Whether a sentence asks about the messages before it, as "any idea?" does."""
    return read_intent(text) in (Intent.LOOK, Intent.NEXT) or bool(asked_topics(text))


def holds_output(text: str) -> bool:
    """Whether a program wrote some of a text."""
    return any(line.kind not in (LineKind.PROSE, LineKind.COMMAND) for line in read_lines(text))


def plain_speech(text: str) -> str:
    """The text in lower case and without apostrophes, which people type in several ways or not at all."""
    return " ".join(text.lower().replace("'", "").replace("’", "").split())
