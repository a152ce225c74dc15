"""Gives each sentence of a thread its chance of being the cause or a remedy."""

from knowledge.extract.classifier import Classifier
from knowledge.extract.context import context_features
from knowledge.extract.replies import pass_verdicts_back, with_plain_verdicts
from knowledge.extract.segments import Form, Heading, Post, Segment
from knowledge.extract.sentences import Sentence
from knowledge.extract.wording import read_wording, words_of
from knowledge.text.splitting import Splitter

_UNREAD = (Heading.BOILERPLATE, Heading.EXPECTED, Heading.FREQUENCY)
_TELLING = ("because", "cause", "defect", "problem", "workaround", "cure", "gone")
_split = Splitter("[a-z]")
_MOST_SENTENCES = 400  # of a post


def score_sentences(posts: list[Post], title: str, classifier: Classifier, openshift: bool) -> list[Sentence]:
    sentences = read_sentences(posts, classifier, skim=not openshift)
    if not sentences:
        return []
    for sentence, features in context_features(sentences, title):
        sentence.chances = classifier.chances(features)
    return sentences


def read_sentences(posts: list[Post], classifier: Classifier, skim: bool = False) -> list[Sentence]:
    """Classifies each sentence by its wording.

    With `skim`, a report without comments is read only where it has a telling word.

    Large exports of other products are mostly such reports, and few of their sentences have one.
    """
    sentences = []
    for post in posts:
        readable = [at for at, s in enumerate(post.segments) if s.is_sentence and s.section not in _UNREAD]
        if skim and len(posts) == 1:
            readable = [at for at in readable if _is_telling(post.segments[at])]
        for at in readable[:_MOST_SENTENCES]:
            wording = read_wording(_with_its_command(post.segments, at))
            acts = classifier.acts(wording.features)
            acts = with_plain_verdicts(acts, wording, post.segments[at]) if post.number else acts
            sentences.append(Sentence(post, at, wording, acts))
    pass_verdicts_back(sentences)
    return sentences


def _is_telling(sentence: Segment) -> bool:
    if sentence.section in (Heading.CAUSE, Heading.WORKAROUND):
        return True
    return not words_of(*_TELLING).isdisjoint(_split(sentence.lowered))


def _with_its_command(segments: list[Segment], at: int) -> str:
    """A sentence with the command inside it: "I ran", the command, "and it came back"."""
    sentence, *following = segments[at : at + 3]
    if not following or following[0].form is not Form.COMMAND or sentence.text.endswith((".", "?", "!")):
        return sentence.text
    rest = [each.text for each in following[1:] if each.is_sentence and each.text[0].islower()]
    return " ".join([sentence.text, "`command`", *rest])
