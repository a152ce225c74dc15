"""Takes out of a comment what its writer did not say: quoted replies, forms' sample answers, tools' hints."""

import re

from knowledge.extract.cues import cues, has, lower

_REPLY = re.compile(r"\(In reply to [^\n]{0,120}?comment #?\d{1,5}\)")
_MARKER = re.compile(r"(?:^|(?<=\s))(?:> ?)++")
_SENTENCE_END = re.compile(r"[.?!](?=\s)")
_QUOTED_LINE = re.compile(r"\n([ \t]*+>.*+)")  # far faster to search for than `^`
_WRAP_WIDTH = 100  # trackers wrap what they quote
_LONGEST_QUOTE = 400  # in words


def without_quotations(text: str) -> str:
    """Drops the lines that a comment quotes. A quoted question stays, as it may head the answer."""
    if ">" not in text:
        return text
    return _QUOTED_LINE.sub(lambda line: "\n" + _question(line[1]), "\n" + _REPLY.sub("", text))[1:]


def without_flattened_quotations(text: str, earlier: str) -> str:
    """Drops quotations from text that lost its newlines. Each ends where it stops repeating `earlier`."""
    if ">" not in text:
        return text
    return "\n".join(_own_words(line, earlier) for line in text.split("\n"))


def _own_words(line: str, earlier: str) -> str:
    if not (line.lstrip().startswith(">") or _REPLY.search(line) or "wrote: >" in line or "? > " in line):
        return line
    own, *quoted = _MARKER.split(_REPLY.sub("\n", line))
    for position, stretch in enumerate(quoted, 1):
        wrapped = len(stretch) <= _WRAP_WIDTH and (position < len(quoted) or not own.strip())
        cut = _repeated(stretch, earlier) or _first_sentence(stretch, wrapped)
        own += f"\n{_question(stretch[:cut])}\n{stretch[cut:]}"
    return own


def _repeated(stretch: str, earlier: str) -> int:
    """The length of the stretch's beginning that was said before, if that is more than chance."""
    length = 0
    for count, word in enumerate(re.finditer(r"\S++", stretch), 1):
        if count > _LONGEST_QUOTE or stretch[: word.end()] not in earlier:
            break
        if count > 3 or word[0][-1] in ".?!" or word.end() == len(stretch.rstrip()):
            length = word.end()
    ends_cleanly = stretch[length - 1 : length] in ".?!:" or not stretch[length:].lstrip()[:1].islower()
    return length if ends_cleanly else 0


def _first_sentence(stretch: str, wrapped: bool) -> int:
    end = _SENTENCE_END.search(stretch)
    return end.end() if end and (end[0] == "?" or not wrapped) else len(stretch)


def _question(quoted: str) -> str:
    question = quoted.strip("> \t")
    return question if question.endswith("?") else ""


def without_questionnaire(text: str) -> str:
    """Drops a blank impact-statement form, up to where its first question is asked again to be answered."""
    if "mpact" not in text:
        return text
    lowered = lower(text)
    if form := cues("text/questionnaire").search(lowered):
        last_question = lowered.find("is this a regression", form.end())
        answers = _answers_after(lowered, last_question) if last_question >= 0 else len(text)
        if has("text/sample-answers", lowered[form.end() : answers]) or "sample" in lowered[:answers]:
            return text[: form.start()] + "\n" + text[answers:]
    return text


def _answers_after(lowered: str, at: int) -> int:
    again = re.compile(r"\(in reply to|(?:> )?who is impacted|(?:> )?which 4\.y\.z to").search(lowered, at)
    return again.start() if again else len(lowered)
