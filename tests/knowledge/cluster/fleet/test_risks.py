import shlex

import pytest

from knowledge.cluster.fleet.clusters import Registration
from knowledge.cluster.fleet.risks import evaluate, query_command, query_key
from knowledge.model.cluster import Cluster, ConditionalUpdate, HistoryEntry, InstalledOperator, UpdateRisk
from knowledge.model.facts import RiskRule
from tests.support.fleet import HAS_LANTERNS, ON_AWS

PROVIDER = "cluster_infrastructure_provider"
BY_TYPE = (
    f'group by (type) ({PROVIDER}{{_id="",type=~"AWS|GCP"}}) or 0 * group by (type) ({PROVIDER}{{_id=""}})'
)
UNGROUPED = f'topk(1, {PROVIDER}{{type="AWS"}} or 0 * {PROVIDER})'
AND_LANTERNS = f"({ON_AWS}) * on () group_left (colour) ({HAS_LANTERNS})"
BORN_EARLY = (
    'label_replace(group(cluster_version{type="initial",version=~"4[.][0-9][.].*"}), "early", "yes", "", "")'
    ' or label_replace(0 * group(cluster_version{type="initial",version!~"4[.][0-9][.].*"}), "early", "no", "", "")'
)
NOT_HOSTED = '0 * group(cluster_installer{invoker="hypershift"}) or group(cluster_installer)'
HAS_TRIMMER = 'group(csv_succeeded{name=~"trimmer[.].*"}) or 0 * group(csv_count)'
ON_OVN = (
    'group(max_over_time(apiserver_storage_objects{resource="egressips.k8s.ovn.org"}[1h]))'
    " or 0 * group(max_over_time(apiserver_storage_objects[1h]))"
)
IS_ARO = 'group(cluster_operator_conditions{name="aro"}) or 0 * group(cluster_operator_conditions)'
AWS, AZURE = {"platform": "AWS"}, {"platform": "Azure"}


def applies(query, evaluations=None, then=(), **known):
    rules = [RiskRule("Risk", each) for each in (query, *then)]
    stored = {query_key(each): value for each, value in (evaluations or {}).items()}
    return evaluate("Risk", rules, Registration(Cluster(**known), evaluations=stored)).applies


@pytest.mark.parametrize(
    ("query", "known", "wanted"),
    [
        ("", {}, "yes"),
        *((query, {}, "unknown") for query in (ON_AWS, BY_TYPE, BORN_EARLY, NOT_HOSTED, ON_OVN)),
        *((query, AWS, "yes") for query in (ON_AWS, BY_TYPE, UNGROUPED)),
        *((query, AZURE, "no") for query in (ON_AWS, BY_TYPE, UNGROUPED, AND_LANTERNS)),
        (AND_LANTERNS, AWS, "unknown"),
        (f"({ON_AWS}) or ({HAS_LANTERNS})", AZURE, "no"),
        (f"({HAS_LANTERNS}) or ({ON_AWS})", AZURE, "unknown"),
        (f"1 - max({ON_AWS})", AZURE, "yes"),
        (f"bottomk(1, ({ON_AWS}) or on (colour) 0 * lanterns)", AWS, "unknown"),
        (f"({ON_AWS}) and on () lanterns", AWS, "unknown"),
        (f"({ON_AWS}) unless on () lanterns", AWS, "unknown"),
        (f'group({PROVIDER}{{region="north"}}) or 0 * group({PROVIDER})', AWS, "unknown"),
        (f'group({PROVIDER}{{type="AW"}}) or 0 * group({PROVIDER})', AWS, "no"),
        (f'group({PROVIDER}{{type=~"AW"}}) or 0 * group({PROVIDER})', AWS, "no"),
        (f'group({PROVIDER}{{type="AWS"}})', AZURE, "unknown"),
        (f'group({PROVIDER}{{type="AWS"}} offset 1d) or 0 * group({PROVIDER})', AZURE, "unknown"),
        (f'absent({PROVIDER}{{type="AWS"}}) or 0 * group({PROVIDER})', AZURE, "unknown"),
        (f"-1 * group({PROVIDER})", AWS, "unknown"),
        (BORN_EARLY, {"history": (HistoryEntry("4.14.1"), HistoryEntry("4.8.2"))}, "yes"),
        (BORN_EARLY, {"history": (HistoryEntry("4.10.1"),)}, "no"),
        (BORN_EARLY, {"version": "4.14.1"}, "unknown"),
        (NOT_HOSTED, {"topology": "SingleReplica"}, "yes"),
        (NOT_HOSTED, {"topology": "External"}, "unknown"),
        (HAS_TRIMMER, {"operators": (InstalledOperator("trimmer.v1"),)}, "yes"),
        (HAS_TRIMMER, {"operators": (InstalledOperator("other.v1"),)}, "unknown"),
        (ON_OVN, {"network": "OVNKubernetes"}, "yes"),
        (ON_OVN, {"network": "OpenShiftSDN"}, "no"),
        (IS_ARO, AWS, "no"),
        (IS_ARO, AZURE, "unknown"),
        ("group(", AWS, "unknown"),
        pytest.param("(" * 9000 + PROVIDER + ")" * 9000, AWS, "unknown", id="too long"),
    ],
)
def test_facts_settle_a_query_only_where_they_leave_one_outcome(query, known, wanted):
    assert applies(query, **known) == wanted


def test_prometheus_overrules_the_facts_and_a_failed_evaluation_passes_to_the_next_rule():
    assert applies(ON_AWS, {ON_AWS: False}, **AWS) == "no"
    assert applies(ON_AWS, {ON_AWS: None}, **AZURE) == "unknown"
    assert applies(ON_AWS, {ON_AWS: None, HAS_LANTERNS: True}, then=[HAS_LANTERNS]) == "yes"
    assert applies(ON_AWS, {ON_AWS: None}, then=[""]) == "yes"
    assert applies(ON_AWS, {HAS_LANTERNS: False}, then=[HAS_LANTERNS]) == "unknown"


MOTHS = UpdateRisk("Risk", "Moths gather.", "https://example.org/moths")
SOOT = UpdateRisk("Soot", "Soot builds up.", "https://example.org/soot")


@pytest.mark.parametrize(
    ("recommended", "reason", "message", "wanted"),
    [
        (True, "AsExpected", "", "no"),
        (True, "AllRisksAccepted", "", "unknown"),
        (False, "Risk", "", "yes"),
        (False, "MultipleReasons", "Moths\ngather. https://example.org/moths\n\nSoot builds up.", "yes"),
        (False, "Soot", "Soot builds up. https://example.org/soot", "no"),
        (
            False,
            "MultipleReasons",
            "Exposure to Risk is unknown\nMoths gather.\n\nSoot builds up.",
            "unknown",
        ),
        (False, "MultipleReasons", "", "unknown"),
        (
            None,
            "EvaluationFailed",
            "Could not evaluate exposure to update risk Risk\nMoths gather.",
            "unknown",
        ),
    ],
)
def test_a_saved_cluster_version_tells_of_each_risk(recommended, reason, message, wanted):
    update = ConditionalUpdate("4.14.2", recommended, reason, message, (MOTHS, SOOT))
    assert applies(HAS_LANTERNS, conditional_updates=(update,)) == wanted


@pytest.mark.parametrize(
    ("query", "argument"), [("a{b='c; d'}\n  or $e", "a{b='c; d'} or $e"), ("a # why\nor b", "a # why\nor b")]
)
def test_the_command_holds_the_query_as_one_argument(query, argument):
    assert shlex.split(query_command(query))[-1] == argument
