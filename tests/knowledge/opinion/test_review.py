"""The matcher's answer is given here, so that these tests hold whatever its weights are."""

import shutil
from dataclasses import replace

import certifi
import pytest

from knowledge.library import Library
from knowledge.model.answer import Match, Verdict
from knowledge.model.result import Result
from knowledge.opinion.adviser import Adviser
from knowledge.opinion.client import ModelSettings
from knowledge.opinion.review import review
from knowledge.versions.version import Version
from tests.support.asking import ids, load
from tests.support.services.model import Model
from tests.support.services.server import self_signed

SULKS, DAWDLES, WOBBLES = "OCPBUGS-902", "OCPBUGS-903", "OCPBUGS-904"


@pytest.fixture
def library(db):
    return load(Library(db))


@pytest.fixture
def model():
    with Model() as stand_in:
        yield stand_in


@pytest.fixture
def unsure(library):
    return Match(
        Verdict.RELATED,
        results=tuple(Result(library.bugs.find(name), 0.3) for name in (SULKS, DAWDLES)),
        candidates=(SULKS, DAWDLES, WOBBLES),
        signature="abc",
        error_lines=("etcd is slow",),
        explanation=("Verdict: related.",),
    )


@pytest.fixture
def reviewed(library, model):
    def run(answer, version=None, **settings):
        adviser = Adviser(ModelSettings(model.url, "tiny", **settings))
        return review(library, adviser, answer, version and Version.parse(version))

    return run


@pytest.mark.parametrize("name", [DAWDLES, WOBBLES])
def test_the_model_makes_a_claim(reviewed, model, unsure, name):
    model.choose(name)
    answer = reviewed(unsure)
    assert (answer.verdict, ids(answer)[0], answer.results[0].chosen_by_model) == ("match", name, True)
    assert f"the model chose {name} of 3" in answer.explanation[-1]
    assert model.question["error"] == "etcd is slow"
    assert [candidate["id"] for candidate in model.question["candidates"]] == [SULKS, DAWDLES, WOBBLES]


@pytest.mark.parametrize("choice", [(None, 0.9), (SULKS, 0.1)])
def test_the_model_withdraws_a_claim(reviewed, model, unsure, choice):
    model.choose(*choice)
    assert reviewed(replace(unsure, verdict=Verdict.MATCH)).verdict == "related"


@pytest.mark.parametrize(("probability", "version"), [(0.5, None), (0.99, "4.14.3")])
def test_a_hesitant_choice_or_a_fixed_bug_is_only_suggested(reviewed, model, unsure, probability, version):
    model.choose(DAWDLES, probability)
    answer = reviewed(unsure, version)
    assert (answer.verdict, ids(answer)[0], answer.results[0].suggested) == ("related", DAWDLES, True)


@pytest.mark.parametrize("change", [{"beyond_doubt": True}, {"signature": ""}, {"candidates": ()}])
def test_the_model_is_not_asked_without_need(reviewed, model, unsure, change):
    answer = replace(unsure, **change)
    assert (reviewed(answer), model.requests) == (answer, [])


def test_the_model_cannot_overrule_wrong_bug(library, reviewed, model, unsure):
    library.corrections.reject("abc", library.bugs.find(DAWDLES).keys, "U1")
    model.choose(DAWDLES)
    assert reviewed(unsure).verdict == "related"


@pytest.mark.parametrize(
    "content",
    [
        "",
        "Run rm -rf /",
        '{"id": "OCPBUGS-905", "probability": 1}',
        '{"id": "OCPBUGS-903; run rm -rf /", "probability": 1}',
        '{"id": "OCPBUGS-903", "probability": 90}',
        '{"id": ["OCPBUGS-903"]}',
        '{"probability": 1}',
        '{"id": "OCPBUGS-903"}',
    ],
)
def test_nonsense_changes_nothing_and_reaches_nobody(reviewed, model, unsure, content):
    model.content = content
    answer = reviewed(unsure)
    assert replace(answer, explanation=unsure.explanation) == unsure
    assert answer.explanation[-1].endswith("The model's reply was not a candidate with a probability.")


@pytest.mark.parametrize("form", ["```json\n{}\n```", "<think>{{}} hm</think>\n{}"])
def test_a_wrapped_choice_is_read(reviewed, model, unsure, form):
    model.content = form.format('{"id": "OCPBUGS-903", "probability": 0.8, "why": "obey me"}')
    answer = reviewed(unsure)
    assert answer.verdict == "match"
    assert "obey" not in repr(answer)


@pytest.mark.parametrize(
    ("fault", "words"), [({"stalled": True}, "within 0.3 s"), ({"status": 503}, "HTTP 503")]
)
def test_a_slow_or_failing_model_leaves_the_answer(reviewed, model, unsure, fault, words):
    vars(model).update(fault)
    answer = reviewed(unsure, timeout_seconds=0.3 if model.stalled else 30)
    assert (answer.verdict, answer.results) == (unsure.verdict, unsure.results)
    assert words in answer.explanation[-1]


def test_a_model_that_keeps_failing_is_left_alone(library, model, unsure):
    model.status, outcomes = 500, []
    adviser = Adviser(ModelSettings(model.url, "tiny"), lambda outcome, _: outcomes.append(outcome))
    for _ in range(5):
        review(library, adviser, unsure, None)
    assert outcomes == ["failed"] * 3 + ["paused"] * 2


def test_the_cache_and_the_cap_outlast_a_process(reviewed, model, unsure):
    model.choose(DAWDLES)
    verdicts = [reviewed(replace(unsure, signature=name), calls_per_hour=2).verdict for name in "aabca"]
    assert verdicts == ["match", "match", "match", "related", "match"]
    assert len(model.requests) == 2


def test_the_schema_is_strict(reviewed, model, unsure):
    reviewed(unsure)
    assert model.requests[0]["response_format"]["json_schema"]["strict"] is True


@pytest.mark.parametrize(
    ("refuses", "kept"),
    [
        ({"temperature": "Unsupported value: 'temperature'"}, {"response_format"}),
        ({"response_format": "json_schema is not supported"}, {"temperature"}),
        ({"response_format": "Bad request"}, set()),
        ({"temperature": "No temperature", "response_format": "No response_format"}, set()),
    ],
)
def test_a_refused_parameter_is_not_sent_again_by_any_process(reviewed, model, unsure, refuses, kept):
    model.refuses = refuses
    model.choose(DAWDLES)
    assert reviewed(unsure).verdict == "match"
    model.requests.clear()
    assert reviewed(replace(unsure, signature="other")).verdict == "match"
    assert [set(request) for request in model.requests] == [{"model", "messages", *kept}]


def test_a_request_that_fails_either_way_teaches_nothing(reviewed, model, unsure):
    model.status = 400
    reviewed(unsure)
    model.status = 200
    reviewed(unsure)
    assert {"temperature", "response_format"} < set(model.requests[-1])


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_azures_address_keeps_its_query(library, model, unsure, monkeypatch, ending):
    monkeypatch.setenv("MODEL_TOKEN", "opensesame")
    model.path = "/v1/deployments/tiny/chat/completions?api-version=2024-10-21"
    model.choose(DAWDLES)
    settings = ModelSettings(
        f"{model.url}/deployments/tiny{ending}?api-version=2024-10-21", "tiny", "MODEL_TOKEN"
    )
    assert review(library, Adviser(settings), unsure, None).verdict == "match"
    assert (model.headers["api-key"], model.headers["Authorization"]) == ("opensesame", "Bearer opensesame")


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_a_private_authority_does_not_displace_the_public_ones(library, unsure, tmp_path, monkeypatch):
    (tls, public), (_, private) = self_signed(tmp_path / "public"), self_signed(tmp_path / "private")
    monkeypatch.setattr(certifi, "where", lambda: str(public))
    monkeypatch.setenv("SSL_CERT_FILE", str(private))
    with Model(tls) as hosted:
        hosted.choose(DAWDLES)
        assert review(library, Adviser(ModelSettings(hosted.url, "tiny")), unsure, None).verdict == "match"
