"""Lists the sentences of a thread that may explain its fault, less the theories that it takes back."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge.extract.cues import begins, count, cues, has, lower, topic_words
from knowledge.extract.explanations import Signs, chance, signs_in
from knowledge.extract.retractions import affirmed, denial_in, denied_words
from knowledge.extract.segments import Heading, Post, Segment, cited_comments

_A_THEORY = 0.15  # the chance from which a sentence may be what a retraction means
_MOST_CLAIMS = 400
_FULL_STATEMENT = 12  # words that carry a topic
_LONGEST_ANNOUNCEMENT = 70
_EXPLAINING = (Heading.FAULT, Heading.CAUSE)
_SILENT = (Heading.REPRODUCTION, Heading.EXPECTED, Heading.PATCH, Heading.FAILED, Heading.BOILERPLATE)
_NO_DIAGNOSIS = (
    "remedy/named",
    "remedy/recoveries",
    "remedy/done",
    "remedy/orders",
    "remedy/advised",
    "remedy/failures",
)


@dataclass(eq=False)
class Claim:
    post: Post
    sentences: list[Segment]  # of the whole post
    at: int
    signs: Signs

    @property
    def sentence(self) -> Segment:
        return self.sentences[self.at]

    @property
    def place(self) -> tuple[int, int]:
        return id(self.post), self.sentence.paragraph

    @cached_property
    def chance(self) -> float:
        return chance(self.signs)

    @property
    def is_hedged(self) -> bool:
        announcement = filter(announces, self.sentences[max(0, self.at - 1) : self.at])
        return any(has("cause/hedges", segment.lowered) for segment in (self.sentence, *announcement))

    @property
    def is_firm(self) -> bool:
        """It calls itself the cause, without a hedge."""
        return not self.is_hedged and any(map(self.signs.get, ("stated", "cause-heading")))


def standing_claims(posts: list[Post], title: str, openshift: bool) -> list[Claim]:
    claims: list[Claim] = []
    topic = topic_words(lower(title))
    for post in posts:
        sentences = [segment for segment in post.sentences if segment.section not in _SILENT]
        denials: list[int] = []
        advising = None  # the paragraph that has turned to a workaround
        for at, sentence in enumerate(sentences):
            if post.number and denial_in(sentence):
                surviving = _surviving(claims, sentence.lowered, topic)
                if len(surviving) < len(claims) or has("cause/turns", sentence.lowered):
                    denials.append(at)
                _silence([claim for claim in claims if claim not in surviving])
                claims, sentences[at] = surviving, affirmed(sentence)
            if has("cause/admissions", sentence.lowered):
                claims = [claim for claim in claims if claim.is_firm]
            lead = _lead(sentences, at, denials[-1:])
            if openshift and sentence.paragraph != advising:
                if has("remedy/named", sentence.lowered):
                    advising = sentence.paragraph
                elif post.number or sentence.section in _EXPLAINING:
                    lead |= _as_diagnosis(sentences[at].lowered)
            if signs := signs_in(sentences[at], topic, lead):
                claims = [*claims, Claim(post, sentences, at, signs)][-_MOST_CLAIMS:]
    return [replace(claim, signs=claim.signs | _setting(claim, len(claims), openshift)) for claim in claims]


def announces(sentence: Segment) -> bool:
    """As "Found it" does."""
    short = len(sentence.text) < _LONGEST_ANNOUNCEMENT or sentence.text.endswith(":")
    return short and has("cause/announced", sentence.lowered) and not has("cause/unrelated", sentence.lowered)


def _as_diagnosis(text: str) -> Signs:
    """In OpenShift's threads, a full statement that is no advice is usually the diagnosis."""
    if (
        begins("remedy/acts", text)
        or begins("remedy/doings", text)
        or any(has(name, text) for name in _NO_DIAGNOSIS)
    ):
        return {}
    topics = len(topic_words(cues("cause/triage").sub("", text)))
    return {"diagnosis": min(topics / _FULL_STATEMENT, 1), "triage": min(count("cause/triage", text), 3)}


def _lead(sentences: list[Segment], at: int, denials: list[int]) -> Signs:
    sentence, previous = sentences[at], sentences[at - 1] if at else None
    if sentence.section is Heading.CAUSE and (previous is None or previous.section is not Heading.CAUSE):
        return {"cause-heading": 1}
    preface, colon, _ = sentence.lowered.partition(": ")
    is_announced = (previous and announces(previous) and not announces(sentence)) or (
        colon and has("cause/announced", preface + colon)
    )
    return {"announced": 1} if is_announced or any(at - denial < 3 for denial in denials) else {}


def _setting(claim: Claim, rivals: int, openshift: bool) -> Signs:
    following = claim.sentences[claim.at + 1 : claim.at + 3]
    return {
        "before-mending": any(has("cause/mending", sentence.lowered) for sentence in following),
        "mending": has("cause/mending", claim.sentence.lowered),
        "complaint": openshift and not claim.post.number and claim.sentence.section not in _EXPLAINING,
        "late": min(max(claim.post.number - 4, 0), 8),
        "rivals": math.log(rivals),
    }


def _surviving(claims: list[Claim], denial: str, topic: set[str]) -> list[Claim]:
    """Drops the theory that a denial is about: by its comment's number, its words, or as the last one."""
    retracts = has("cause/retractions", denial)
    named = [claim for claim in claims if retracts and claim.post.number in cited_comments(denial)]
    subject = denied_words(denial) - topic
    named = named or [claim for claim in claims if subject & topic_words(claim.sentence.lowered)]
    if not named and retracts:
        named = [claim for claim in claims if claim.chance >= _A_THEORY][-1:]
    refuted = {claim.place for claim in named}
    return [claim for claim in claims if claim.place not in refuted]


def _silence(refuted: list[Claim]) -> None:
    """Keeps refuted sentences from being quoted as the context of others."""
    for claim in refuted:
        claim.sentences[claim.at] = replace(claim.sentence, text="", lowered="")
