"""Takes the sentences of a note apart into clauses that can stand alone, and shortens them.

"When X, Y did Z, causing W to fail" has the setting "when X", the main clause "Y did Z" and the effect
"W could fail".
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from knowledge.extract.cues import alternatives, has, lower

_FLAGS = re.VERBOSE | re.IGNORECASE
_OPENING = re.compile(rf"^(?:{alternatives('titles/openings')}[,:]? )+", re.IGNORECASE)
_CONSEQUENCE = re.compile(rf"^{alternatives('titles/consequences')},? ", re.IGNORECASE)
# "When you did this, that and more, the pod failed": the setting ends at a clause with a subject of its own.
_SETTING = re.compile(
    r"""(?P<setting>(?: when(?:ever)?|if|while|after|during|because|due\ to|on|in|for|with|as|since|by|upon
                      | starting|although|under|before|from|at )\b.{1,400}?),\ (?:then\ )?
    (?! (?:and|or|but|which|such|for\ example|including|as|like|where|with|without|in|on|instead|so|that)\b
      | \w+ing\ (?:an?|the|in)\b(?!.{0,90}\b(?:fail(?:s|ed)|caus(?:es|ed)|result(?:s|ed)|did|does|would)\b)
      | [^,]{0,30},\ (?:and|or)\ | \S+,\ | \S+\ (?:and|or)\ \S+, )""",
    _FLAGS,
)
_EFFECT = re.compile(
    r"""(?:,?\ (?:which|that|and(?:\ it|\ this(?:\ \w+)?)?|thereby|thus))?,?
    \ (?:(?:in\ turn|then|also|\w+ly)\ )?
    (?: (?:could|can|would|might|may|will)\ (?:\w+ly\ |also\ |have\ )? | (?:was|were|is|are)\ (?=\w+ing) )?
    (?:sometimes\ |often\ )?
    (?: (?<!the\ )(?<!root\ )caus(?:e|es|ed|ing)(?!\ (?:by|of)\b) | (?:leads?|led|leading)\ to
      | result(?:s|ed|ing)?\ in | (?:(?<=,\ )|(?<=which\ )|(?<=this\ ))trigger(?:s|ed|ing)
      | (?P<prevents>prevent(?:s|ed|ing)? | block(?:s|ed|ing)(?=\ .{3,80}\ from\ \w+ing)) )\ (?!from\b)""",
    _FLAGS,
)
_NEW_CLAUSE = re.compile(
    r"""(?:,?\ and,?|[,;])\ (?:as\ a\ (?:result|consequence)(?!\ of)|consequently|therefore),?[ ]
      | ,\ (?:and\ )?so\ (?!that) | ;[ ]
      | ,?\ (?:which\ mean[st]|meaning)\ (?:that\ )? | ,?\ and\ (?=this\ )""",
    _FLAGS,
)
_INFINITIVE = re.compile(
    r"(?<!able)(?<!used)(?<!access)(?<! due)(?<!attempts)(?<!requests)(?<!failure)(?<!ability)"
    rf" (?:(?P<denied>not to|to not)|to) (?=(?:\w+ly |sometimes )?{alternatives('titles/infinitives')}\b)"
)
_FROM = re.compile(r" from (?=(?:\w+ly )?\w+ing\b)")
_LOOSE_END = re.compile(r"(?:,? (?:and|in|this|which|that|turn|then))+,?$")
_POINTS_BACK = re.compile(r"(?:it(?! \w+ (?:not )?possible)|its|the(?:y|ir|m|se)|this|those|such)\b", re.I)
_AFTERTHOUGHT = re.compile(
    rf"(?<!only)(?<!even),? {alternatives('titles/afterthoughts')}\b|, (?:and|but|so|\w+ing)\b"
)
_ASIDE = re.compile(
    r"""\ \([^()]{1,120}\) | ,\ (?:which|such\ as|for\ example|including)\ [^,]{3,150},(?=\ )
      | \ that(?:\ \S+){2,20}?(?=\ could\ |\ might\ )""",
    _FLAGS,
)
_PREDICATE = re.compile(
    r"""\ (?: could|would|might|may|can(?:not)? | (?:did|does|do|was|were|is|are)\ not
            | fail(?:s|ed)? | caus(?:es|ed) | result(?:s|ed) )\b""",
    _FLAGS,
)
_TAIL = re.compile(r",? (?:because|which|causing|resulting|leading|even though|due to|so that)\b|, so\b|; ")
_PLAIN_SUBJECT = re.compile(r"(?:the|an?|you|users?|some|all|no|there|pods?|nodes?) |[`A-Z]")
_FEWEST_WORDS = 5  # that are left of a clause when its end is cut


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    contexts: tuple[str, ...] = ()  # its causes and settings, worded to follow it, best first
    is_effect: bool = False
    is_fragment: bool = False  # it has no verb, as in "network outages"


def read_clauses(sentences: Iterable[str]) -> Iterator[Clause]:
    """Each sentence's main clause and its effects. Later ones also have the first sentence as a context."""
    opening: tuple[str, ...] = ()
    for sentence in sentences:
        rest, follows = _CONSEQUENCE.subn("", _without_opening(sentence))
        setting, rest = _split_setting(_without_opening(rest))
        main, *effects = _chain(rest)
        settings = (in_sentence_case(setting),) if setting else ()
        stands_alone = len(main.text.split()) > 3 and not points_back(main.text) and _has_verb(main.text)
        if stands_alone or not effects:
            yield Clause(main.text, settings + opening, bool(follows))
        elif not points_back(rest):
            yield Clause(rest, settings + opening, is_effect=True)  # "A typo caused the pod to fail"
        contexts = (*_as_reason(main.text, stands_alone), *settings)
        yield from (Clause(one.text, contexts + opening, True, one.is_fragment) for one in effects)
        opening = opening or contexts


def gist(sentence: str, room: int) -> str:
    """The sentence in its own order. If too long, it loses its reason or result, and then its setting."""
    sentence = _without_opening(sentence)
    setting, rest = _split_setting(sentence)
    if len(sentence) <= room:
        return sentence
    if not _PLAIN_SUBJECT.match(rest):
        setting, rest = "", sentence
    main = _TAIL.split(rest)[0]
    main = main if len(main.split()) >= _FEWEST_WORDS and _is_balanced(main) else rest
    whole = sentence.removesuffix(rest) + main
    return main if setting and len(whole) > room else whole


def _without_opening(sentence: str) -> str:
    """The sentence without "Previously," and the like."""
    return _OPENING.sub("", sentence)


def points_back(text: str) -> bool:
    """Whether it begins with a word that means nothing without the sentence before."""
    return _POINTS_BACK.match(text) is not None


def in_sentence_case(text: str) -> str:
    """The text as it reads within a sentence. Only common words lose their capital, since names must not."""
    return text[0].lower() + text[1:] if has("titles/openers", lower(text.partition(" ")[0])) else text


def shortened(clause: str, room: int) -> str:
    """The clause without as many of its asides and afterthoughts as it takes to fit, if that can be done."""
    if len(clause) > room and _is_balanced(bare := _ASIDE.sub("", clause)):
        clause = bare
    if len(clause) <= room:
        return clause
    cuts = [clause[: found.start()] for found in _AFTERTHOUGHT.finditer(clause) if found.start() <= room]
    whole = (cut for cut in reversed(cuts) if len(cut.split()) >= _FEWEST_WORDS and _is_balanced(cut))
    return next(filter(_has_verb, whole), clause)


def with_short_subject(clause: str, room: int) -> str:
    """Cuts a subject that is so long that the room would end before the clause says what goes wrong."""
    verb = _PREDICATE.search(clause) if len(clause) > room else None
    if not verb or verb.start() < room * 2 // 3:
        return clause
    subject = clause[: max(room // 3, room - len(clause) + verb.start() - 2)].rpartition(" ")[0]
    return f"{subject}…{clause[verb.start() :]}" if _is_balanced(subject) else clause


def _split_setting(sentence: str) -> tuple[str, str]:
    """The last of the settings that open a sentence, and what follows them."""
    setting = ""
    while (found := _SETTING.match(sentence)) and _is_balanced(found["setting"]):
        setting, sentence = found["setting"], _without_opening(sentence[found.end() :])
    return setting, sentence


def _chain(sentence: str) -> list[Clause]:
    """A sentence's main clause, and then each thing that is said to follow. A quoted message stays whole."""
    clauses = []
    for part in [sentence] if ": " in sentence else _NEW_CLAUSE.split(sentence):
        links = [link for link in _EFFECT.finditer(part) if _is_balanced(part[: link.start()])]
        ends = [*(link.start() for link in links), len(part)]
        clauses.append(Clause(_LOOSE_END.sub("", part[: ends[0]])))
        for link, end in zip(links, ends[1:], strict=True):
            clauses.append(_effect(_without_opening(part[link.end() : end]), bool(link["prevents"])))
    return clauses


def _effect(text: str, is_prevented: bool) -> Clause:
    """Words what is caused or prevented: "the pod to fail" becomes "the pod could fail"."""
    if is_prevented:
        worded, count = _FROM.subn(" could be prevented from ", text, count=1)
        return Clause(worded if count else f"{text} could be blocked")
    found = _INFINITIVE.search(text)
    if not found or _AFTERTHOUGHT.search(text, 0, found.start()):
        return Clause(text, is_fragment=True)
    modal = "might not" if found["denied"] else "could"
    return Clause(f"{text[: found.start()]} {modal} {text[found.end() :]}")


def _as_reason(cause: str, is_clause: bool) -> tuple[str, ...]:
    """A cause in words that can follow its effect. Nothing for one that explains nothing."""
    if not cause or points_back(cause) or has("titles/vague", lower(cause)):
        return ()
    cause = in_sentence_case(cause)
    if cause.startswith(("when ", "if ", "after ", "while ")):
        return (cause,)
    if is_clause:
        return (f"because {cause}",)
    return (f"{'on' if cause.partition(' ')[0].endswith('ing') else 'due to'} {cause}",)


def _has_verb(text: str) -> bool:
    return has("titles/verbs", lower(text))


def _is_balanced(text: str) -> bool:
    """Whether it ends outside code, quotes and brackets."""
    return text.count("`") % 2 == 0 and text.count('"') % 2 == 0 and text.count("(") == text.count(")")
