"""Every bundled guide is claimed for its own messages, so no two collide."""

import re
from collections import Counter

import pytest

from knowledge.ask.service import QuestionService
from knowledge.database.connection import connect
from knowledge.ingest.starter import FOLDER
from knowledge.library import Library
from knowledge.model.answer import Verdict
from knowledge.sources.entries.reader import read_entries
from tests.support.matching import match_text

FILES = {path.stem: path for path in sorted(FOLDER.glob("guides/**/*.yaml"))}


def guides_in(name):
    return read_entries(FILES[name].read_text(), name)


def pastes_of(guide):
    """Each message with its wildcards filled in, and the title that it should get."""
    general = guide.stated.error_lines
    pastes = [(message, guide.title) for message in general]
    for case in guide.stated.cases:
        pastes += [(message, case.title) for message in case.error_lines]
        pastes += [(f"{message} {words}", case.title) for message in general[:1] for words in case.when]
    return [("error: " + re.sub(r"<[^<>]+>", "zq7", text), title) for text, title in pastes]


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    with Library(connect(tmp_path_factory.mktemp("guides") / "knownbug.db")) as library:
        library.update_starter(wanted=True)
        yield library


@pytest.mark.parametrize("name", FILES)
def test_a_guide_is_claimed_for_its_own_messages(bundled, name):
    wrong = []
    for guide in guides_in(name):
        for paste, title in pastes_of(guide):
            answer = match_text(bundled, paste, None, 1)
            bug = answer.results[0].bug if answer.verdict == Verdict.MATCH else None
            if not bug or (bug.id, bug.title) != (guide.id, title):
                wrong.append(f"{guide.id}: {paste!r} got {bug and (bug.id, bug.title)}")
    assert not wrong, "\n".join(wrong)


def test_the_guides_have_distinct_ids():
    ids = Counter(guide.id for name in FILES for guide in guides_in(name))
    assert len(ids) > 150
    assert [name for name, count in ids.items() if count > 1] == []


@pytest.mark.parametrize(
    ("row", "guide"),
    [
        (
            "nvidia-cuda-validator-x7k2p   0/1   Init:CrashLoopBackOff   6 (2m ago)   9m",
            "gpu-policy-not-ready",
        ),
        ("affinity-assistant-5f8d2c7b4a-0   0/1   Pending   0   42m", "tekton-affinity-assistant"),
        (
            "openshift-gitops-application-controller-0   0/1   OOMKilled   9 (1m ago)   3h",
            "argocd-controller-memory",
        ),
        ("shop-validator-x7k2p   0/1   Init:CrashLoopBackOff   6 (2m ago)   9m", "crashloop"),
        ("shop-application-controller-0   0/1   OOMKilled   9 (1m ago)   3h", "oom-killed"),
    ],
)
@pytest.mark.parametrize("header", ["", "NAME   READY   STATUS   RESTARTS   AGE\n"])
def test_a_pods_row_gets_the_guide_that_knows_it_or_else_its_states(bundled, header, row, guide):
    assert QuestionService(bundled).ask(header + row).results[0].bug.id == f"guide-{guide}"
