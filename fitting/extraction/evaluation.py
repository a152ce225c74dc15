"""Judges the quotes that come out of threads which the weights were not fitted to."""

from collections import Counter
from collections.abc import Iterable

from fitting.extraction.labels import LabelledThread
from knowledge.extract.cause import find_cause
from knowledge.extract.classifier import Classifier
from knowledge.extract.remedies import find_steps
from knowledge.extract.scores import score_sentences

_TRAPS = {"C": "T", "R": "AV"}


def quotes(thread: LabelledThread, classifier: Classifier, openshift: bool) -> dict[str, str]:
    """The cause and the remedies, by their marks."""
    sentences = score_sentences(thread.posts, thread.title, classifier, openshift)
    cause, steps = find_cause(sentences, openshift), find_steps(thread.posts, sentences, openshift)
    return {"C": cause.text if cause else "", "R": "\n".join(step.text for step in steps)}


def judge(thread: LabelledThread, mark: str, quote: str) -> Counter[str]:
    """A quote is right if it holds a sentence with the mark. One of only arguable sentences is not judged."""
    marked = [(thread.marks_of(each), each.text) for post in thread.posts for each in post.segments]
    plain = quote.replace("`", "")
    held = "".join(marks for marks, text in marked if len(text) > 12 and text.replace("`", "") in plain)
    if "X" in held and mark not in held:
        return Counter()
    return Counter(
        quoted=bool(quote),
        stated=any(mark in marks for marks, _ in marked),
        right=mark in held,
        traps=not set(held).isdisjoint(_TRAPS[mark]),
    )


def figures(results: Iterable[tuple[LabelledThread, dict[str, str]]]) -> str:
    totals: dict[str, Counter[str]] = {}
    for thread, quoted in results:
        for mark, fact in ("C", "cause"), ("R", "remedy"):
            name = f"{'invented' if thread.corpus == 'invented' else 'public'} {fact}"
            totals.setdefault(name, Counter()).update(judge(thread, mark, quoted[mark]))
    return "\n".join(
        f"{name}: precision {n['right'] / max(n['quoted'], 1):.2f} ({n['right']} of {n['quoted']}), "
        f"recall {n['right'] / max(n['stated'], 1):.2f} (of {n['stated']}), traps quoted {n['traps']}"
        for name, n in sorted(totals.items())
    )
