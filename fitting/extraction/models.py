"""Fits the two logistic models of `knowledge.extract.classifier`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from fitting.extraction.labels import LabelledThread
from knowledge.extract.classifier import INTERCEPT, Classifier, DialogueActs, Weights, feature_value
from knowledge.extract.context import context_features
from knowledge.extract.mentions import version_clauses
from knowledge.extract.posts import read_segments
from knowledge.extract.scores import read_sentences
from knowledge.extract.wording import clause_features

# Each act's marks, and what an example of it counts. Rare acts count more, or they would never seem likely.
_ACTS = {
    "explains": ("CT", 1),
    "advises": ("RA", 1),
    "attempts": ("A", 1.5),
    "failed": ("F", 3),
    "worked": ("W", 3),
    "denies": ("D", 5),
    "tests": ("V", 1.5),
}
# What a corpus counts for another product, and for OpenShift. An invented thread is there in two forms.
_CORPORA = {"invented": (0.1, 0.6), "sentences": (0.5, 2.0), "composed": (0.3, 1.0), "varied": (0.1, 1.0)}
_PUBLIC = (1.0, 0.3)
# Other products' developers often explain a fault as they report it. OpenShift's reporters seldom do.
_PUBLIC_FOR_A_CAUSE = (1.0, 0.1)
_UNMARKED = {"varied": "FDV", "bugzilla": "V", "jira": "V"}  # acts that a corpus has no marks for
_LEAST_WEIGHT = 0.05
_FEWEST_THREADS = 4
_SMOOTHING = 10
_WORDING_C = 0.1  # scikit-learn's inverse strength of regularisation
_CONTEXT_C = 0.3
_NO_WEIGHTS = Classifier({INTERCEPT: (0.0,) * len(DialogueActs._fields)}, {})


class LabelledRow(NamedTuple):
    thread: LabelledThread
    marks: str
    features: Mapping[str, float]


def wording_rows(threads: Sequence[LabelledThread]) -> list[LabelledRow]:
    """Keeps the features that several threads have. A word of one public tracker alone is its jargon."""
    read = [(each, sentence) for each in threads for sentence in read_sentences(each.posts, _NO_WEIGHTS)]
    names, corpora = defaultdict(set), defaultdict(set)
    for thread, sentence in read:
        for feature in sentence.wording.features:
            names[feature].add(thread.name)
            corpora[feature].add(thread.corpus)
    general = {
        feature
        for feature, found_in in corpora.items()
        if len(names[feature]) >= _FEWEST_THREADS and (len(found_in) > 1 or found_in <= _CORPORA.keys())
    }
    return [
        LabelledRow(thread, thread.marks_of(each.segment), _valued(each.wording.features, general))
        for thread, each in read
    ]


def _valued(features: set[str], kept: set[str]) -> dict[str, float]:
    return dict.fromkeys(sorted(features & kept), feature_value(features))


def fit_wording(
    rows: list[LabelledRow], versions: Iterable[tuple[str, set[str]]], openshift: bool
) -> Weights:
    columns = _fit(rows, list(_ACTS.values()), openshift, is_wording=True)
    seen = _fit(list(version_rows(versions)), [("S", 1)], openshift, is_wording=True) if openshift else [{}]
    return _table(columns + seen, _LEAST_WEIGHT)


def version_rows(comments: Iterable[tuple[str, set[str]]]) -> Iterator[LabelledRow]:
    thread = LabelledThread("", "invented", "", [])
    for comment, seen in comments:
        for segment in read_segments(comment):
            for clause in version_clauses(segment.lowered):
                features = clause_features(clause.text, segment.lowered)
                yield LabelledRow(
                    thread, "S" * (str(clause.versions[0]) in seen), _valued(features, features)
                )


def context_rows(thread: LabelledThread, wording: Weights) -> Iterator[LabelledRow]:
    """The wording's weights were fitted without the thread, as they will have been for a new one."""
    sentences = read_sentences(thread.posts, Classifier(wording, {}), skim=not thread.openshift)
    for sentence, features in context_features(sentences, thread.title):
        marks = thread.marks_of(sentence.segment)
        is_left_standing = thread.corpus == "sentences" and "T" in marks
        yield LabelledRow(thread, "X" if is_left_standing else marks, features)


def fit_context(rows: list[LabelledRow], openshift: bool) -> Weights:
    return _table(_fit(rows, [("C", 1), ("R", 1)], openshift, is_wording=False), 0)


def _fit(
    rows: list[LabelledRow], targets: Sequence[tuple[str, float]], openshift: bool, is_wording: bool
) -> list[dict[str, float]]:
    """The weights for each target, which is the marks that count as positive and what such a row counts."""
    rows = [row for row in rows if "X" not in row.marks]
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(row.features for row in rows)
    columns = []
    for wanted, boost in targets:
        positive = [not set(row.marks).isdisjoint(wanted) for row in rows]
        sample = [
            _count(row, wanted, openshift) * (boost if yes else 1)
            for row, yes in zip(rows, positive, strict=True)
        ]
        scale = (
            _telling(matrix, np.array(positive), np.array(sample)) if is_wording else np.ones(matrix.shape[1])
        )
        model = LogisticRegression(C=_WORDING_C if is_wording else _CONTEXT_C, max_iter=2000)
        model.fit(matrix @ sparse.diags(scale), positive, sample)
        weights = dict(zip(vectorizer.feature_names_, map(float, model.coef_[0] * scale), strict=True))
        weights[INTERCEPT] = float(model.intercept_[0])
        columns.append(weights)
    return columns


def _count(row: LabelledRow, wanted: str, openshift: bool) -> float:
    """An attempt is only told from a remedy."""
    corpus = row.thread.corpus
    if wanted in _UNMARKED.get(corpus, "") or (wanted == "A" and set(row.marks).isdisjoint("RA")):
        return 0
    return _CORPORA.get(corpus, _PUBLIC_FOR_A_CAUSE if wanted == "C" else _PUBLIC)[openshift]


def _telling(
    matrix: sparse.csr_matrix, positive: NDArray[np.bool_], counts: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Naive Bayes' log-count ratio. Scaled by it, a feature that tells the classes apart is shrunk less."""
    with_it, without = matrix.T @ (counts * positive), matrix.T @ (counts * ~positive)
    share = with_it.sum() / (with_it.sum() + without.sum())
    ratio = (with_it / share + _SMOOTHING) / (without / (1 - share) + _SMOOTHING)
    return np.asarray(np.abs(np.log(ratio)) ** 0.6)


def _table(columns: list[dict[str, float]], least: float) -> Weights:
    rows = {
        name: tuple(round(column.get(name, 0), 2) for column in columns) for name in set().union(*columns)
    }
    return {
        name: row for name, row in sorted(rows.items()) if max(map(abs, row)) >= least or name == INTERCEPT
    }
