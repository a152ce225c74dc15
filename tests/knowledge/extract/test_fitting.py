"""The labelled threads are read as they are meant, and a fit learns from them."""

from fitting.extraction import labels, models
from knowledge.extract.classifier import Classifier
from knowledge.extract.wording import read_wording
from knowledge.model.records import Comment, Report, Source


def test_nearly_every_mark_finds_its_sentence():
    written = sum(path.read_text(encoding="utf-8").count("[C]") for path in labels.FOLDER.glob("openshift-*"))
    found = sum("C" in marks for thread in labels.invented_threads() for marks in thread.marks.values())
    assert 0.95 * written <= found / 2 <= written


def test_a_public_thread_is_labelled_by_checksum(tmp_path, monkeypatch):
    cause = "The keeper drops its lease."
    (tmp_path / "public.txt").write_text(f"KEEP-1 C:{labels.checksum(cause)}\n")
    (tmp_path / "public-sentences.txt").write_text("")
    monkeypatch.setattr(labels, "FOLDER", tmp_path)
    reports = [
        Report(Source.JIRA, key, comments=(Comment(f"Hello there. {cause}"),)) for key in ("KEEP-1", "KEEP-2")
    ]
    (thread,) = labels.public_threads(reports)
    assert [thread.marks_of(each) for each in thread.posts[1].segments] == ["", "C"]


def test_a_fit_tells_advice_from_its_failure():
    threads = [thread for thread in labels.loose_sentences() if thread.corpus != "varied"]
    versions = labels.version_sentences(composed=False)
    classifier = Classifier(models.fit_wording(models.wording_rows(threads), versions, openshift=True), {})
    advice, failure = (
        classifier.acts(read_wording(text).features)
        for text in ("Restarting the keeper fixes it.", "That did not help either.")
    )
    assert advice.advises > failure.advises
    assert failure.failed > advice.failed
