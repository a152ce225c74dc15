"""Makes a title for a note, which has none, from its first sentence."""

import re

from knowledge.formats.markup.text import TITLE_LENGTH, as_title, sentences
from knowledge.sources.notes.outline import PRODUCT_NAME

_OPENING = re.compile(
    r"""^(?: Previously | Currently | (?:Before|Prior\ to|With|In)\ this\ (?:update|release)
           | In\ (?:previous|earlier)\ (?:releases|versions)(?:\ of\ OpenShift)?
           | There\ is\ (?:currently\ )?a\ known\ issue\ (?:where|in\ which|that)
        )\b[,:]?\ """,
    re.VERBOSE | re.IGNORECASE,
)
_SPELLED_OUT = re.compile(r"\b(?:[A-Z][a-z]++ (?:Hat )?){2,5}(?:\w++ )?\(([A-Z]{2,6})\)")
_AFTERTHOUGHT = re.compile(
    r",? (?:because|which|causing|resulting|leading|even though|due to|so that)\b|, so\b|; "
)
# "When you did this and that, the pod failed": the fault is in the clause that has a subject of its own.
_SETTING = re.compile(
    r"""(?:when|if|while|after|during|because|due\ to|on|in|for)\b.{1,400}?,\ (?:then\ )?
    (?=(?:the|an?|you|users?|some|all|no|there|pods?|nodes?)\ |`|(?-i:[A-Z]))""",
    re.VERBOSE | re.IGNORECASE,
)
_FEWEST_WORDS = 7


def note_title(text: str) -> str:
    sentence = sentences(text[:2000].partition("\n")[0])[0]
    sentence = _OPENING.sub("", PRODUCT_NAME.sub("OpenShift", sentence))
    for shorten in _abbreviated, _without_afterthought, _without_setting, _without_afterthought:
        if len(sentence) > TITLE_LENGTH and len((shorter := shorten(sentence)).split()) >= _FEWEST_WORDS:
            sentence = shorter
    return as_title(sentence)


def _abbreviated(sentence: str) -> str:
    return _SPELLED_OUT.sub(r"\1", sentence)


def _without_afterthought(sentence: str) -> str:
    setting = _SETTING.match(sentence)
    tail = _AFTERTHOUGHT.search(sentence, setting.end() if setting else 0)
    return _whole(sentence[: tail.start()]) if tail else sentence


def _without_setting(sentence: str) -> str:
    setting = _SETTING.match(sentence)
    return _whole(sentence[setting.end() :]) if setting else sentence


def _whole(clause: str) -> str:
    """The clause, or nothing if it was cut inside code or brackets."""
    return clause if clause.count("`") % 2 == 0 and clause.count("(") == clause.count(")") else ""
