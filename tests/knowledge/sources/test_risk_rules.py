import pytest

from knowledge.model.facts import RiskRule
from tests.support.reading import read

RULES = [{"type": "Future"}, {"type": "PromQL", "promql": {"promql": "group(wicks)\n"}}, {"type": "Always"}]
KEPT = (RiskRule("WetWick", "group(wicks)"), RiskRule("WetWick"))


def risk(message="Wicks get wet.", rules=RULES):
    edge = f"to: 4.16.3\nfrom: .*\nfixedIn: 4.16.5\nname: WetWick\nmessage: {message}\nmatchingRules: {rules}"
    return read("4.16.3-WetWick.yaml", edge.replace("'", '"')).report.stated


def test_a_blocked_edge_keeps_the_rules_that_a_cluster_knows_in_order():
    assert risk().rules == KEPT
    assert risk(rules=[]).rules == (RiskRule("WetWick"),)
    assert [fix.unflags for fix in risk().fixes] == [True]


def test_an_update_graph_keeps_them_too():
    flagged = {
        "edges": [{"from": "4.16.2", "to": "4.16.3"}],
        "risks": [{"name": "WetWick", "matchingRules": RULES}],
    }
    graph = {
        "nodes": [{"version": "4.16.2"}, {"version": "4.16.3"}],
        "edges": [],
        "conditionalEdges": [flagged],
    }
    assert read("fast-4.16.json", graph).report.stated.rules == KEPT


@pytest.mark.parametrize(
    ("sentence", "is_advice"),
    [
        ("Please update the lantern operator first.", True),
        ("Update to 4.16.9 instead.", True),
        ("Clusters with lanterns should stay on 4.15.", True),
        ("Upgrade to 4.16 will fail on such clusters.", False),
        ("The messages should be clear.", False),
    ],
)
def test_what_the_message_advises_is_a_step(sentence, is_advice):
    assert [step.text for step in risk(f"Wicks get wet. {sentence}").steps] == [sentence] * is_advice
