"""Fits the weights of `knowledge.family.backports`, and counts the words of the release notes.

usage: python -m fitting.backports NOTES...

NOTES are the published release notes, as `knownbug import` takes them. backports.tsv holds the labels.
"""

import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from knowledge.family import backports
from knowledge.family.wording import RAREST_COUNT, Wording, read_wording, stems
from knowledge.formats.outcomes import Found
from knowledge.model.records import Report
from knowledge.sources.reading import read_paths
from knowledge.sources.registry import traits

_DATA = Path(__file__).parents[1] / "knowledge" / "data" / "family"
_WRITTEN = "# Written by `python -m fitting.backports`"


def main(paths: list[Path]) -> None:
    records = (found.record for found in read_paths(paths) if isinstance(found, Found))
    notes = [one for one in records if isinstance(one, Report) and traits(one.source).note and one.doc_text]
    write_word_counts({note.doc_text for note in notes})
    pairs = labelled_pairs(filter(None, map(read_wording, notes)))
    rows = [backports.features(one, other) for one, other, _ in pairs]
    values, same = (
        np.array([list(row.values()) for row in rows], float),
        np.array([pair[2] for pair in pairs]),
    )
    model = LogisticRegression(C=2, max_iter=1000)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    predicted = cross_val_predict(model, values, same, cv=folds, method="predict_proba")[:, 1]
    print(f"{len(pairs)} pairs, {same.sum()} of one fault. Cross-validated:")
    for least in backports.JOINED, backports.PROBABLE:
        chosen = same[predicted >= least]
        print(f"  at {least}: precision {chosen.mean():.2f}, recall {chosen.sum() / same.sum():.2f}")
    model.fit(values, same)
    weights = {"bias": model.intercept_[0], **dict(zip(rows[0], model.coef_[0], strict=True))}
    lines = [f"{_WRITTEN} from {len(pairs)} pairs.", *(f"{name} = {weights[name]:.3f}" for name in weights)]
    (_DATA / "weights.txt").write_text("\n".join(lines) + "\n")


def write_word_counts(texts: set[str]) -> None:
    by_count = defaultdict(list)
    for stem, count in sorted(Counter(stem for text in texts for stem in set(stems(text))).items()):
        if count > RAREST_COUNT:
            by_count[int(float(f"{count:.2g}"))].append(stem)
    lines = [f"{_WRITTEN}: the number of notes, then how many of them hold each stem.", str(len(texts))]
    for count in sorted(by_count, reverse=True):
        lines += (f"{count} {line}" for line in textwrap.wrap(" ".join(by_count[count]), 100))
    (_DATA / "word-counts.txt").write_text("\n".join(lines) + "\n")


def labelled_pairs(notes: Iterable[Wording]) -> list[tuple[Wording, Wording, bool]]:
    """Returns the labelled pairs whose notes are at hand, and that no rule decides."""
    known: dict[str, Wording] = {}
    for note in notes:
        known.setdefault(f"{note.id} {note.version} {note.kind}", note)
    lines = Path(__file__).with_suffix(".tsv").read_text().splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    pairs = [
        (known[one], known[other], label == "same")
        for label, one, other in rows
        if {one, other} <= known.keys()
    ]
    return [pair for pair in pairs if not backports.are_siblings(*pair[:2])]


if __name__ == "__main__":
    main(list(map(Path, sys.argv[1:])) or sys.exit(__doc__))
