"""How the kind of a report changes the way that it is matched."""

from knowledge.model.records import Kind


def is_alert(kind: Kind) -> bool:
    """A runbook's component is whoever raises the alert, and its errors are only examples."""
    return kind == Kind.RUNBOOK


def is_risk(kind: Kind) -> bool:
    """An update risk has a name, describes its bug in other words, and may lie ahead of a cluster."""
    return kind == Kind.UPDATE_RISK


def is_guide(kind: Kind) -> bool:
    """A guide competes only with other guides, and is claimed only for one of its messages."""
    return kind == Kind.GUIDE


def is_defect(kind: Kind) -> bool:
    """A defect is in certain components, platforms and versions."""
    return kind.has_versions


def is_matched(kind: Kind) -> bool:
    """A CVE has no symptom to paste. It is found by its id, or by keywords."""
    return kind != Kind.CVE
