import pytest

from knowledge.opinion.client import ModelSettings
from tests.support.services.model import Model
from tests.support.slack.examples import DESCRIBED
from tests.support.slack.limits import shown


@pytest.fixture
def model(slack):
    with Model() as model:
        slack.configure(model=ModelSettings(url=model.url, name="stand-in"))
        model.choose("OCPBUGS-101")
        yield model


def calls(slack, outcome):
    return slack.bot.metrics.registry.get_sample_value("knownbug_model_calls_total", {"outcome": outcome})


def test_the_reply_says_that_a_model_chose_even_after_an_update(slack, model):
    paste = slack.say(DESCRIBED)
    slack.say("we're on 4.14.3", thread_ts=paste["ts"])
    assert "4.14.3 is affected" in shown(*slack.posts)
    assert "model chose" in shown(*slack.posts)
    assert "model chose" in shown(slack.command(DESCRIBED))
    assert (len(model.requests), calls(slack, "answered"), calls(slack, "cached")) == (1, 1, 1)


def test_a_failing_model_changes_nothing_and_is_counted(slack, model):
    model.status = 500
    slack.say(DESCRIBED)
    assert (slack.posts, calls(slack, "failed")) == ([], 1)


def test_the_quick_worker_never_calls_the_model(slack, model):
    del slack.workers[1]
    slack.say(DESCRIBED)
    assert (model.requests, slack.posts) == ([], [])
    assert slack.thread(slack.say("4.14.3")["ts"])
