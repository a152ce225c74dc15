"""Weighs the guides that have a message in a paste, so that the one for the innermost cause wins."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from knowledge.logs import words
from knowledge.logs.idf import common_terms, public_rarity
from knowledge.logs.lines import LineKind
from knowledge.logs.symptoms import has_symptom
from knowledge.match.features import Feature, FeatureValue
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.templates import Hit, MessageFinder, plain_words, specific_idf
from knowledge.model.bug import Bug
from knowledge.model.facts import Role
from knowledge.versions.products import product_label

# What a guide's best message counts for, and what adds to it.
_IN_A_HEALTHY_LINE = 0.8
_BEFORE_A_CAUSE = 0.7  # if another guide's message follows it in the same error
_OWN_PRODUCT = 1.4  # if the paste shows the guide's product
_FURTHER_MESSAGE = 0.3  # of its own IDF
_CASE = 0.7

_COVERED = 0.6  # the share of a message's words from which another guide accounts for it
_DISTINCTIVE_IDF = 2  # a product's message this specific is its own, whatever else the paste names
_UNEXPLAINED_IDF = 1.5  # some three telling words
_EXPLAINED = 0.6  # the share of an error's IDF that a guide about it has
_WORDS_OF_TALK = 4  # around a message
_LONGEST_IN_TALK = 6  # words; nobody says more of a message by chance
_QUOTING = re.compile(
    r"""[:=`"“/\[?]|\b(?:alert\w*|get(?:s|ting)?|got|see(?:s|ing)?|say(?:s|ing)|show(?:s|ing)|keeps?|paged|logs?)\b""",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class GuideFit:
    """What a paste has of one guide."""

    profile: Profile
    messages: Sequence[Hit]  # the most specific first
    finder: MessageFinder

    @cached_property
    def lines(self) -> set[int]:
        """The numbers of the lines that its messages are in."""
        return {line for hit in self.messages for line in hit.lines}

    @cached_property
    def cues(self) -> list[Hit]:
        """The pasted words that pick its cases."""
        return self.finder.find((one for one in self.profile.templates if one.is_cue), self.lines)

    @cached_property
    def cases(self) -> list[str]:
        """The cases that the paste shows: first those in the lines of its messages, in the guide's order."""
        order = list(dict.fromkeys(one.case for one in self.profile.templates if one.is_cue or one.case))
        shown = [hit for hit in (*self.messages, *self.cues) if hit.template.case]
        shown.sort(key=lambda hit: (self.lines.isdisjoint(hit.lines), order.index(hit.template.case)))
        return list(dict.fromkeys(hit.template.case for hit in shown))

    @cached_property
    def places(self) -> frozenset[int]:
        """The positions of the pasted words that it accounts for."""
        return frozenset(place for hit in (*self.messages, *self.cues) for place in hit.places)

    @property
    def role(self) -> Role | None:
        """Its role in this paste. With a case, it names a cause."""
        return None if self.cases else self.profile.role

    def wrapped(self) -> list[str]:
        """Returns the words of the innermost error that follows its last message in that line."""
        message = max(self.messages, key=lambda hit: hit.places[-1])
        innermost = plain_words(message.line.message.rstrip(": ").rpartition(": ")[2])
        return self.finder.words_after(message)[-len(innermost) :] if innermost else []

    def accounts_for(self, other: "GuideFit") -> bool:
        places = other.messages[0].places
        return len(self.places.intersection(places)) >= _COVERED * len(places)

    def leads_to(self, other: "GuideFit") -> bool:
        """Whether the other's message comes after all of this guide's, in the same line."""
        ours, theirs = self.messages[0], other.messages[0]
        in_line = (hit for hit in self.messages if hit.lines[-1] == ours.lines[-1])
        return ours.lines[-1] == theirs.lines[0] and max(hit.places[-1] for hit in in_line) < theirs.places[0]


def fit_guide(profile: Profile, finder: MessageFinder) -> GuideFit:
    return GuideFit(profile, finder.find(one for one in profile.templates if not one.is_cue), finder)


def narrow_to_case(guide: Bug, shown: Sequence[str], given: Collection[str] = ()) -> Bug:
    """Returns the guide as it reads for the first of the cases `shown`. Those `given` before come last."""
    cases = {case.title: case for case in guide.facts.cases}
    narrowed = (guide.narrowed_to(cases[title]) for title in shown if title in cases)
    return min(narrowed, key=lambda one: one.advice_key in given, default=guide)


def weigh_guides(fits: Mapping[int, GuideFit], query: Query) -> dict[int, list[FeatureValue]]:
    """Returns each guide's message with its specificity, followed by what keeps it from being claimed."""
    objections = {report: list(_objections(fit, query)) for report, fit in fits.items()}
    sound = [fit for report, fit in fits.items() if not objections[report]]
    weighed = {}
    for report, fit in fits.items():
        others = [one for one in sound if one is not fit and not fit.accounts_for(one)]
        best = fit.messages[0]
        message = FeatureValue(
            Feature.GUIDE_MESSAGE,
            f'the paste has its message "{best.template.text}"',
            1,
            (best.line.shown,),
            _specificity(fit, others, query),
        )
        weighed[report] = [message, *objections[report], *_gives_way(fit, others, query)]
    return weighed


def _specificity(fit: GuideFit, others: Sequence[GuideFit], query: Query) -> float:
    best, *rest = fit.messages
    further = next((hit.idf for hit in rest if set(best.places).isdisjoint(hit.places)), 0)
    is_cued = any(not set(hit.places) <= set(best.places) for hit in fit.cues if hit.lines[0] in best.lines)
    idf = best.idf + _FURTHER_MESSAGE * further + (_CASE if is_cued else 0)
    if best.line.kind in (LineKind.LOG, LineKind.OUTPUT):
        idf *= _IN_A_HEALTHY_LINE
    if not query.products.isdisjoint(fit.profile.products[:1]):
        idf *= _OWN_PRODUCT
    elif not fit.cases and any(fit.leads_to(one) for one in others if one.role is None):
        idf *= _BEFORE_A_CAUSE
    return idf


def _objections(fit: GuideFit, query: Query) -> Iterator[FeatureValue]:
    """Yields what shows that a message is not this guide's, though its words are in the paste."""
    products = fit.profile.products
    is_foreign = products and query.products and query.products.isdisjoint(products)
    if is_foreign and max(specific_idf(hit.template) for hit in fit.messages) < _DISTINCTIVE_IDF:
        reason = f"it is about {product_label(products[0])}, and the paste about another product"
        yield FeatureValue(Feature.OTHER_PRODUCT, reason)
    if not query.is_logged and all(map(_is_in_passing, fit.messages)):
        yield FeatureValue(Feature.NO_TROUBLE, "its words only occur in talk of no trouble")


def _is_in_passing(hit: Hit) -> bool:
    """Whether a short message is a small part of a sentence that neither quotes it nor tells of trouble."""
    if hit.line.kind is not LineKind.PROSE or len(hit.places) > _LONGEST_IN_TALK:
        return False
    own = set(" ".join(hit.template.parts).split())
    around = [word for word in hit.line.message.split() if words.stem(word.lower().strip(".,!")) not in own]
    return len(around) >= _WORDS_OF_TALK and not (
        has_symptom(" ".join(around)) or _QUOTING.search(hit.line.message)
    )


def _gives_way(fit: GuideFit, others: Sequence[GuideFit], query: Query) -> Iterator[FeatureValue]:
    """Yields a veto if the guide's messages name no cause, and the paste has one."""
    if fit.role is None:
        return
    lines = {hit.line.shown for hit in fit.messages}
    errors = (plain_words(one.message) for one in query.statements if one.is_error and one.shown not in lines)
    if fit.role is Role.SIDE_REMARK:
        has_guide = any(one.role is not Role.SIDE_REMARK for one in others)
        if has_guide or any(_is_unexplained(error, fit.profile) for error in errors):
            yield FeatureValue(Feature.SIDE_REMARK, "its message is a side remark beside another error")
    elif any(_is_nearer_the_cause(one, fit) for one in others):
        yield FeatureValue(Feature.WRAPPER, "its message says what failed, and another guide's says why")
    elif fit.role is Role.WRAPPER and any(
        _is_unexplained(error, fit.profile) for error in (fit.wrapped(), *errors)
    ):
        yield FeatureValue(Feature.WRAPPER, "the paste gives a reason that the guide does not cover")


def _is_nearer_the_cause(other: GuideFit, fit: GuideFit) -> bool:
    if fit.role is Role.CONSEQUENCE and fit.profile.products and not other.profile.products:
        return False  # a product's guide knows what a general error means there
    if other.role is Role.CONSEQUENCE and fit.role is Role.WRAPPER:
        return True
    return other.role is None or (other.role is not Role.SIDE_REMARK and fit.leads_to(other))


def _is_unexplained(error: Sequence[str], profile: Profile) -> bool:
    """Whether an error's words say much that a guide does not. Uncommon ones are left out: most are names."""
    stock = words.stock_positions(tuple(error))
    said = sorted({word for at, word in enumerate(error) if at not in stock and word in common_terms()})
    total = sum(map(public_rarity, said))
    lacking = sum(public_rarity(word) for word in said if word not in profile.term_set)
    return lacking >= _UNEXPLAINED_IDF and lacking > (1 - _EXPLAINED) * total
