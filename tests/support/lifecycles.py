"""Invented life cycles, in the shape of the service's reply."""

from datetime import date, timedelta

from knowledge.model.lifecycle import OPENSHIFT
from knowledge.sources.lifecycle.reader import read_life_cycles
from knowledge.store.lifecycles import today

PHASES = (
    "General availability",
    "Full support",
    "Maintenance support",
    "Extended update support",
    "Extended update support Term 2",
    "Extended life phase",
)


def day(days_from_today: int) -> date:
    return today() + timedelta(days=days_from_today)


def version(name, *ends, openshift=None, status="Full Support"):
    """`ends` are those of `PHASES`: days from today, or words."""
    phases = [
        {
            "name": phase,
            "end_date": f"{day(end)}T00:00:00.000Z" if isinstance(end, int) else end,
            "end_date_format": "date" if isinstance(end, int) else "string",
        }
        for phase, end in zip(PHASES, (*ends, *["N/A"] * len(PHASES)), strict=False)
    ]
    return {"name": name, "type": status, "openshift_compatibility": openshift, "phases": phases}


def product(name, *versions, package=None, former_names=()):
    link = "https://example.org/policy"
    return {
        "name": name,
        "former_names": former_names,
        "package": package,
        "link": link,
        "versions": versions,
    }


def reply():
    return {
        "data": [
            product(
                OPENSHIFT,
                version("4.17", -30, "GA of 4.18 + 3 Months", 500),
                version("4.16", -300, -100, 200, 400, 760),
                version("4.15", -500, -250, 20),
                version("4.14", -700, -450, -200, -20, 345),
                version("4.13", -900, -700, -400, "N/A", "N/A", 50),
            ),
            product(
                "Red Hat OpenShift GitOps",
                version("1.9", -40, "Release of 1.10", "Release of 1.11", openshift="4.17, 4.15, 4.16"),
                version("1.8", -200, "Release of 1.9", "Release of 1.9 + 6 months", openshift="4.14, 4.15"),
                version("1.7", -400, -200, "Next release", openshift="N/A", status="End of life"),
                package="openshift-gitops-operator",
            ),
            product(
                "lantern keeper operator",
                version("0.3", -100, -50, 200, openshift="4.16"),
                version("0.3", -100, -50, 20, openshift="4.14 EUS, 4.15"),
                version("2.x", -10, 300),
                package="lantern-keeper",
            ),
        ]
    }


def life_cycles():
    return read_life_cycles(reply())
