"""How the kind of a report changes the way that it is matched."""

from knowledge.model.records import Kind


def is_alert(kind: Kind) -> bool:
    """A runbook's component is whoever raises the alert, and its errors are only examples."""
    return kind == Kind.RUNBOOK


def is_risk(kind: Kind) -> bool:
    """An update risk has a name, describes its bug in other words, and may lie ahead of a cluster."""
    return kind == Kind.UPDATE_RISK
