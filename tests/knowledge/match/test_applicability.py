from dataclasses import replace

import pytest

from knowledge.match.applicability import Environment, Ground, Limits, applicability
from knowledge.model.facts import Facts, Mention
from knowledge.model.verdict import Status
from knowledge.versions.status import Timeline
from knowledge.versions.version import Version

EARLY, AFFECTED, FIXED = map(Version.parse, ("4.16.1", "4.16.2", "4.16.5"))


@pytest.fixture
def limits(library):
    return Limits.of(library.bugs.find("DEMO-4"), library.catalogue)


def test_an_unknown_cluster_rules_nothing_out(limits):
    assert not applicability(replace(limits, platforms=("AWS",)), Environment()).objections


def test_a_version_with_the_fix_rules_a_bug_out(limits):
    assert (
        applicability(limits, Environment.of(FIXED)).objections[Ground.VERSION].reason == "4.16.5 has the fix"
    )


def test_during_an_update_the_affected_version_decides(limits):
    found = applicability(limits, Environment.of(FIXED, AFFECTED))
    assert (found.version, found.objections) == (AFFECTED, {})


@pytest.mark.parametrize("is_update_risk", [False, True])
def test_only_an_update_risk_may_lie_ahead_of_an_unaffected_version(library, is_update_risk):
    timeline = Timeline(Facts(openshift=True, introduced=(Mention("4.16.2", ""),)), library.catalogue)
    found = applicability(Limits(timeline, is_update_risk), Environment.of(EARLY))
    assert found.status is Status.NOT_AFFECTED
    assert (Ground.VERSION not in found.objections) == is_update_risk


@pytest.mark.parametrize("stated", [(), ("AWS",)])
def test_another_platform_is_certain_only_where_the_bug_is_said_to_belong_there(stated):
    limits = Limits(platforms=("AWS",), stated_platforms=stated)
    assert not applicability(limits, Environment.of(platform="aws")).objections
    objection = applicability(limits, Environment.of(platform="vsphere")).objections[Ground.PLATFORM]
    assert objection.is_certain == bool(stated)


def test_a_scope_needs_a_sign_in_the_cluster():
    scopes = ("single-node clusters",)
    assert Ground.SCOPE in applicability(Limits(scopes=scopes), Environment()).objections
    assert not applicability(Limits(scopes=scopes), Environment(scopes=scopes)).objections
