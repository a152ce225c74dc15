"""Fits the sentence classifier, prints its cross-validated figures, and writes its weights."""

import argparse
import zlib
from collections import Counter
from pathlib import Path

import knowledge
from fitting.extraction import evaluation, labels, models
from fitting.extraction.labels import LabelledThread
from knowledge.extract.classifier import Chances, Classifier, DialogueActs, Weights
from knowledge.formats.outcomes import Found
from knowledge.model.records import Report
from knowledge.sources.reading import read_paths

_FOLDER = Path(knowledge.__file__).parent / "data" / "extract" / "weights"
_FOLDS = 5


def fold(name: str) -> int:
    return zlib.crc32(name.encode()) % _FOLDS


def fit(threads: list[LabelledThread], openshift: bool) -> tuple[Classifier, list[Classifier]]:
    """The classifier fitted to everything, and for each fold the one fitted to the others."""
    rows, versions = models.wording_rows(threads), list(labels.version_sentences())
    wordings = [
        models.fit_wording(_without(rows, n), [each for each in versions if fold(each[0]) != n], openshift)
        for n in range(_FOLDS)
    ]
    whole = (thread for thread in threads if thread.is_whole)
    context = [row for each in whole for row in models.context_rows(each, wordings[fold(each.name)])]
    held_out = [
        Classifier(wording, models.fit_context(_without(context, n), openshift))
        for n, wording in enumerate(wordings)
    ]
    final = Classifier(models.fit_wording(rows, versions, openshift), models.fit_context(context, openshift))
    return final, held_out


def _without(rows: list[models.LabelledRow], left_out: int) -> list[models.LabelledRow]:
    return [row for row in rows if fold(row.thread.name) != left_out]


def thread_figures(threads: list[LabelledThread], held_out: list[Classifier], openshift: bool) -> str:
    own = (each for each in threads if each.corpus != "sentences" and (openshift or not each.openshift))
    whole = (each for each in own if each.is_whole)
    return evaluation.figures(
        (one, evaluation.quotes(one, held_out[fold(one.name)], openshift)) for one in whole
    )


def version_figures(held_out: list[Classifier]) -> str:
    calls = Counter(
        (held_out[fold(comment[0])].acts(row.features).seen >= 0.5, bool(row.marks))
        for comment in labels.version_sentences(composed=False)
        for row in models.version_rows([comment])
    )
    right, wrong, missed = calls[True, True], calls[True, False], calls[False, True]
    return f"version seen: precision {right / (right + wrong):.2f}, recall {right / (right + missed):.2f}"


def write(classifier: Classifier, threads: list[LabelledThread], openshift: bool) -> None:
    kinds = Counter({each.name: each.corpus + " in part" * (not each.is_whole) for each in threads}.values())
    inputs = ", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items()))
    origin = f"Written by `python -m fitting.extraction` from: {inputs}."
    product = "openshift" if openshift else "other"
    _write(f"{product}-wording", classifier.wording, origin, DialogueActs._fields)
    _write(f"{product}-context", classifier.context, origin, Chances._fields)


def _write(name: str, weights: Weights, origin: str, columns: tuple[str, ...]) -> None:
    rows = (
        f"{feature}\t{' '.join(f'{weight + 0:g}' for weight in row)}\n" for feature, row in weights.items()
    )
    text = f"# {origin}\n# Columns: {', '.join(columns)}.\n{''.join(rows)}"
    (_FOLDER / f"{name}.txt").write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting.extraction", description=__doc__)
    parser.add_argument("exports", nargs="*", type=Path, help="tracker exports that hold the public threads")
    parser.add_argument("--write", action="store_true", help="write the weights even without public threads")
    options = parser.parse_args()
    records = (outcome.record for outcome in read_paths(options.exports) if isinstance(outcome, Found))
    public = list(labels.public_threads(record for record in records if isinstance(record, Report)))
    public.sort(key=lambda thread: thread.name)
    threads = [*labels.invented_threads(), *labels.loose_sentences(), *public]
    for openshift in (True, False) if public or options.write else (True,):
        classifier, held_out = fit(threads, openshift)
        print("The weights for OpenShift:" if openshift else "The weights for other products:")
        print(thread_figures(threads, held_out, openshift))
        if openshift:
            print(version_figures(held_out))
        if public or options.write:
            write(classifier, threads, openshift)
    if not (public or options.write):
        print("The weights were not written, as no public thread was read. See fitting/threads/README.md.")


if __name__ == "__main__":
    main()
