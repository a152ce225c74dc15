import pytest

from bot.render.answers import answer_document
from bot.render.contract import answer_json
from bot.render.terminal import render
from knowledge.ask.service import QuestionService
from knowledge.database.connection import connect
from knowledge.library import Library
from knowledge.model.answer import FleetOverview, Listing, ReleaseFacts
from knowledge.model.records import Edge, UpdateGraph
from knowledge.versions.version import Version
from tests.support.asking import WORLD, load
from tests.support.fleet import add
from tests.support.lifecycles import day, life_cycles

STABLE = (Edge("4.14.0", "4.14.1"), Edge("4.14.1", "4.14.2"))
CHANNELS = [UpdateGraph("stable-4.14", STABLE), UpdateGraph("fast-4.14", (*STABLE, Edge("4.14.2", "4.14.3")))]


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Library(connect(tmp_path_factory.mktemp("releases") / "knownbug.db")) as library:
        load(library, [*WORLD, *CHANNELS, *life_cycles()])
        add(library, "prod-eu", "4.14.1", channel="fast-4.14")
        yield QuestionService(library)


def reply(service, question, **options):
    answer = service.ask(question, **options)
    assert isinstance(answer, ReleaseFacts)
    return render(answer_document(answer), 1000)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("is 4.16 still supported?", f"OpenShift 4.16 is supported: maintenance support ends on {day(200)}."),
        ("My manager asks by when we must be off 4.15", str(day(20))),
        ("has Red Hat nudged 4.14.3 into stable?", "only in fast-4.14"),
        ("4.13 EOL", f"no longer supported: support ended on {day(-400)}."),
        (
            "is 4.14.2 out of support",
            f"past its standard support: extended update support Term 2 ends on {day(345)}",
        ),
        ("how much longer can we stay on OCP4.15", str(day(20))),
        ("Audit time. Does 4.15 still get bug fixes?", str(day(20))),
        ("when does full support end for 4.16?", f"For OpenShift 4.16, full support ended on {day(-100)}."),
        ("is 4.15 an EUS release?", "No extended support is listed for OpenShift 4.15"),
        ("when is prod-eu end of life?", "OpenShift 4.14 is past"),
        ("which OpenShift versions are supported?", "OpenShift 4.17, 4.16, 4.15 and 4.14."),
        ("which releases are EUS?", "OpenShift 4.16 and 4.14."),
        ("is 4.30 supported?", "OpenShift 4.30 is not known"),
        ("when is ARO 4.16 EOL?", "ARO 4.16 is not known"),
        ("when was 4.16 released?", f"was released on {day(-300)}."),
        ("when did 4.14.2 come out", "4.14.2 was released on 2024-03-01."),
        (
            "what's the latest 4.14",
            "4.14.2 (2024-03-01) in stable-4.14, and 4.14.3 (2024-03-20) in fast-4.14.",
        ),
        ("tip of fast-4.14?", "The latest 4.14 is 4.14.3"),
        ("how far behind is prod-eu?", "4.14.1 is 2 releases behind in fast-4.14."),
        ("newest 4.15 in stable?", "The graph of stable-4.15 is not indexed"),
        ("latest 4.19", "is not known"),
        ("is 4.14.3 in stable?", "4.14.3 is not in stable-4.14 yet: it is only in fast-4.14."),
        ("has 4.14.2 reached the stable channel", "4.14.2 is in stable-4.14"),
        ("which channels have 4.14.3?", "4.14.3 is in fast-4.14 and fast-4.16."),
        ("is 4.14.9 in fast?", "in none of the indexed channels"),
        ("is 4.19.2 in fast?", "are not known"),
        ("k8s version of 4.2.9", "Kubernetes 1.14."),
        ("which Kubernetes is in 4.39?", "is not known"),
        ("v1.28.15+0a1b2c3", "Kubernetes 1.28 is OpenShift 4.15."),
        ("A vendor needs Kubernetes 1.15. Which OpenShift has it?", "No OpenShift 4 version"),
        ("which OpenShift does GitOps 1.9.2 support?", "GitOps 1.9 runs on OpenShift 4.15, 4.16 and 4.17."),
        ("does gitops 1.8 work on 4.16?", "is not listed as compatible with OpenShift 4.16."),
        ("is gitops 1.9 supported on 4.18?", "is not known"),
        ("which GitOps version can I run on 4.15?", "OpenShift 4.15 can run GitOps 1.9 and 1.8."),
        ("is GitOps 1.9 still supported?", 'maintenance support ends at "Release of 1.11"'),
        ("GitOps 1.7 compatibility", "states no compatibility for GitOps 1.7"),
        ("latest gitops version", "GitOps 1.9"),
        (
            "lantern keeper 0.3 end of support",
            f"on OpenShift 4.14 and 4.15 is supported: maintenance support ends on {day(20)}",
        ),
        ("is logging 6.2 supported?", "lacks that product"),
    ],
)
def test_a_question_about_releases_gets_a_sentence(service, question, words):
    assert words in reply(service, question)


@pytest.mark.parametrize(
    "question",
    [
        "is SDN supported in 4.16?",
        "when does Kuryr support end in 4.16",
        "are worker nodes supported on 4.16?",
        "latest 4.14 bugs",
        "4.14.2 is stable for us",
        "4.14.2 eus",
        "4.14 kubelet",
        "node stuck in maintenance on 4.14",
        "4.14 is EOL and the router keeps crashing",
        "can I update 4.14.1 to the latest 4.15?",
        "how do I switch to the channel stable-4.15?",
        "which clusters are affected by OCPBUGS-902?",
        "how do I update our clusters?",
        "is Python 3.9 EOL?",
        "does 4.16 support lanterns?",
        "when does the wick burn down on 4.16?",
        "how long does a 4.16 update take?",
        "4.14.1 -> 4.15 in fast-4.15",
        "gitops 1.9 won't install on 4.16",
        "is postgres 12.4 supported?",
    ],
)
def test_other_questions_are_left_to_their_handlers(service, question):
    assert not isinstance(service.ask(question), ReleaseFacts | FleetOverview)


def test_we_means_the_channels_version(service):
    assert "OpenShift 4.15 is supported" in reply(
        service, "are we still supported?", default_version=Version(4, 15, 1)
    )


def test_a_kubelets_version_stands_for_its_stream(service):
    answer = service.ask("kubelet v1.27.8+0a1b2c3 any known issues?")
    assert (type(answer), answer.version, answer.subject.keywords) == (Listing, "4.14", ())


def test_another_distributions_node_is_not_taken_for_openshift(service):
    assert service.ask("nodes at v1.27.8+k3s1 hang").version is None


def test_the_json_has_the_sentence_the_dates_and_the_source(service):
    found = answer_json(service.ask("is 4.16 supported?"))
    assert found["heading"].startswith("OpenShift 4.16 is supported")
    assert str(day(760)) in found["notes"][0]
    assert (found["url"], found["results"]) == ("https://example.org/policy", [])


@pytest.mark.parametrize(
    "question", ["is 4.16 supported?", "latest 4.16", "which OpenShift does GitOps 1.9 support?"]
)
def test_without_data_the_answer_is_not_known(library, question):
    assert "is not known" in reply(QuestionService(library), question)


@pytest.mark.parametrize(
    "question", ["which of our clusters need patching?", "fleet status", "any clusters out of support?"]
)
def test_a_question_about_the_fleet_gets_its_table(service, question):
    (row,) = answer_json(service.ask(question))["clusters"]
    assert (row["name"], row["latest"], row["behind"]) == ("prod-eu", "4.14.3", 2)
