"""Ways through the update graph."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from knowledge.model.answer import Status
from knowledge.model.facts import Facts
from knowledge.model.records import Edge
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.status import Timeline
from knowledge.versions.version import Version

Route = tuple[Edge, ...]


def best_routes(
    start: Version, edges_from: Callable[[Version], Iterable[Edge]], danger: Callable[[Edge], int]
) -> Iterator[tuple[Version, Route]]:
    """Every version that can be reached, with the safest route to it, and of those the shortest.

    The best come first. Among equal routes, the one through the newest releases wins.
    """
    order = count()
    queue: list[tuple[int, int, tuple[int, int, int], int, Version, Route]] = [
        (0, 0, (0, 0, 0), 0, start, ())
    ]
    best = {str(start): (0, 0)}
    while queue:
        risks, hops, _, _, here, route = heappop(queue)
        if (risks, hops) > best[str(here)]:
            continue
        if route:
            yield here, route
        for edge in edges_from(here):
            cost = (risks + danger(edge), hops + 1)
            if (edge.end not in best or cost < best[edge.end]) and (there := Version.parse(edge.end)):
                best[edge.end] = cost
                newest_first = (-there.major, -there.minor, -(there.patch or 0))
                heappush(queue, (*cost, newest_first, next(order), there, (*route, edge)))


def edges_to_releases(catalogue: Catalogue, start: Version, last_stream: Version) -> list[Edge]:
    """The updates from a version, less those to prereleases and beyond a stream."""
    last = (last_stream.major, last_stream.minor)
    return [
        edge
        for edge in catalogue.edges_from(start)
        if (end := Version.parse(edge.end)) and end.is_release and (end.major, end.minor) <= last
    ]


def find_route(
    catalogue: Catalogue, start: Version, is_goal: Callable[[Version], bool], last_stream: Version
) -> Route:
    """The shortest recommended route to a goal; empty if the graph has none up to `last_stream`.

    An update with a risk is not recommended to every cluster, so it is taken only where no route avoids it.
    """
    routes = best_routes(
        start, lambda here: edges_to_releases(catalogue, here, last_stream), lambda edge: len(edge.risks)
    )
    return next((route for there, route in routes if is_goal(there)), ())


def route_to_fix(facts: Facts, start: Version, first_fixed: Version, catalogue: Catalogue) -> Route:
    """The way to any release that has the fix. That is seldom the first one that had it."""
    timeline = Timeline(facts, catalogue)
    return find_route(
        catalogue, start, lambda there: timeline.status(there) is Status.FIXED, first_fixed.stream
    )


def describe_route(route: Route) -> str:
    """As in "4.9.31 → 4.9.59 → 4.10.67 (risk: SomeName)"."""
    return " → ".join([route[0].start, *map(_stop, route)])


def _stop(edge: Edge) -> str:
    if not edge.risks:
        return edge.end
    return f"{edge.end} ({'risks' if len(edge.risks) > 1 else 'risk'}: {', '.join(edge.risks)})"
