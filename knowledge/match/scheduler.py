"""Reads the scheduler's "0/6 nodes are available", which gives a reason for every node of the cluster."""

import re
from itertools import pairwise

_MESSAGE = re.compile(r"\b0/\d{1,5}\s+nodes\s+are\s+available:(?:(?!0/\d{1,5}\s+nodes).){0,2000}", re.DOTALL)
_PREEMPTION = re.compile(r"preemption:\s+0/\d{1,5}\s+nodes\s+are\s+available")
_REASON = re.compile(r"\b\d{1,5}\s+(?:node\(s\)|Insufficient|Too\s+many)")
_SHORTAGE = re.compile(r"\b(\d{1,5})\s+Insufficient\s+[\w./-]{1,200}")
_TAINT = r"had (?:untolerated )?taint \{(?:%s)[^}]{0,200}\}(?:, that the pod didn't tolerate)?"

# The scheduler gives each node's first failed test. These reasons come from the early tests, and say with
# falling certainty that a node was never meant for the pod. Any other reason decides.
_EARLY_REASONS = [
    re.compile((r"\d+ node\(s\) (?:" + "|".join(reasons) + ")").replace(" ", r"\s+"))
    for reasons in (
        [_TAINT % r"node-role\.kubernetes\.io/(?:master|control-plane)", r"had untolerated taint\(s\)"],
        [
            _TAINT % r"(?!node\.(?:cloudprovider\.)?kubernetes\.io/)",
            r"were unschedulable",  # tested first of all, so the node may not have suited the pod either
            r"had taints that the pod didn't tolerate",
            r"didn't match (?:Pod's node affinity(?:/selector)?|node selector)",
            r"didn't satisfy plugin\(s\) \[NodeAffinity\]",
        ],
        [_TAINT % ""],
    )
]
_PLACEMENT = 1  # the second of them


def with_deciding_reasons(text: str) -> str:
    """Blanks out each reason but those of the nodes that came nearest to taking the pod. Lines stay."""
    if "available" not in text:
        return text
    return _MESSAGE.sub(lambda message: _decided(message[0]), _PREEMPTION.sub(_blank, text))


def _decided(message: str) -> str:
    starts = [reason.start() for reason in _REASON.finditer(message)]
    reasons = [message[start:end] for start, end in pairwise([*starts, len(message)])]
    best = max(map(_nearness, reasons), default=(0, 0))
    kept = (
        one if _nearness(one) == best else _EARLY_REASONS[_tests_passed(one)].sub(_blank, one, 1)
        for one in reasons
    )
    return message[: starts[0]] + _without_minor_shortages("".join(kept)) if starts else message


def _without_minor_shortages(reasons: str) -> str:
    """Keeps the resource that most nodes lack. A node is counted under every resource that it lacks."""
    most = max(map(int, _SHORTAGE.findall(reasons)), default=0)
    return _SHORTAGE.sub(lambda found: found[0] if int(found[1]) == most else _blank(found), reasons)


def _nearness(reason: str) -> tuple[int, int]:
    """Rates a reason. Of cordons, selectors and taints, the one that rules out most nodes decides."""
    passed = _tests_passed(reason)
    return passed, int(reason.split()[0]) if passed == _PLACEMENT else 0


def _tests_passed(reason: str) -> int:
    return next((at for at, early in enumerate(_EARLY_REASONS) if early.match(reason)), len(_EARLY_REASONS))


def _blank(found: re.Match[str]) -> str:
    return " " + "\n" * found[0].count("\n")
