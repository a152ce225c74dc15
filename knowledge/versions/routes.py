"""Ways through the update graph."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from knowledge.model.facts import Facts
from knowledge.model.records import Edge
from knowledge.model.verdict import Status
from knowledge.versions.channels import ChannelPath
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


def route_to_fix(facts: Facts, start: Version, path: ChannelPath) -> Route:
    """The shortest recommended route to any release that has the fix; empty if the channels have none.

    An update with a risk is not recommended to every cluster, so it is taken only where no route avoids it.
    """
    timeline = Timeline(facts, path.catalogue)
    routes = best_routes(start, path.edges_from, lambda edge: len(edge.risks))
    return next((route for there, route in routes if timeline.status(there) is Status.FIXED), ())
