import pytest

from knowledge.match.index import SearchIndex
from knowledge.match.profile import build_profile
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Facts
from tests.support.records import issue


def profile(text):
    return build_profile(issue("DEMO-1", title=text, description=""), Facts())


def test_replacing_and_removing_leave_nothing_behind(db):
    index = SearchIndex(db)
    index.put({1: profile("walnut pecan"), 2: profile("walnut")})
    index.put({1: profile("almond")})
    assert (index.holding("walnut"), index.holding("pecan"), index.holding("almond")) == ([2], [], [1])
    index.remove([2])
    assert (index.size(), index.counts(["walnut", "pecan", "almond"])) == (1, {"almond": 1})


@pytest.mark.parametrize("term", ['"', "NOT", "kube-apiserver", "4.14.1", "x509:", "naïve…café", "日本語"])
def test_a_term_is_never_a_query(db, term):
    index = SearchIndex(db)
    index.put({1: profile("walnut")})
    assert index.holding(term) == []


def test_a_profile_in_another_format_is_named_and_can_be_replaced(db):
    index = SearchIndex(db)
    index.put({1: profile("walnut")})
    db.execute("UPDATE profiles SET body = x'90'")
    with pytest.raises(KnownbugError, match="reindex"):
        index.profiles([1])
    index.put({1: profile("walnut")})
    assert index.profiles([1]) == {1: profile("walnut")}
