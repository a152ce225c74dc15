"""The job that reads each cluster's Prometheus."""

from bot.jobs.tally import Tally
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.library import Library


def has_prometheus(library: Library) -> bool:
    return any(registration.prometheus for registration in Fleet(library).registrations())


def refresh_clusters(library: Library, tally: Tally) -> None:
    from knowledge.cluster.fleet.registering import refresh  # which loads the scanner

    for registration in refresh(library):
        if registration.fault:
            tally.faults.append(f"{registration.cluster.name}: {registration.fault}")
        else:
            tally.clusters += 1
