import pytest

from knowledge.ask.knowledgebase import KnowledgebaseSettings
from tests.support.services.knowledgebase import ERROR, KnowledgebaseServer
from tests.support.slack.examples import LEDGER
from tests.support.slack.limits import shown


@pytest.fixture
def service(slack):
    with KnowledgebaseServer() as server:
        slack.configure(knowledgebase=KnowledgebaseSettings(url=server.url))
        yield server


def test_someone_who_asks_gets_the_articles(slack, service):
    slack.say(ERROR, channel="D1")
    assert "<https://kb.example/solutions/1|Tide gauge" in shown(*slack.posts)


def test_nothing_is_sent_for_a_known_error_or_one_that_nobody_asked_about(slack, service):
    slack.say(ERROR)
    slack.say(LEDGER, channel="D1")
    assert (len(slack.posts), service.requests) == (1, [])
