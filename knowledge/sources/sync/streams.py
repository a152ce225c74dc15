"""Finds the OpenShift streams that a service has, since none of them publishes a list."""

from collections.abc import Callable, Collection, Iterator
from itertools import count
from typing import TypeVar

from knowledge.versions.version import Version

_FIRST = Version(4, 1)
# Streams known to exist. A mirror may hold only a few of them, so no gap before these ends the search.
_LANDMARKS = (Version(4, 22), Version(5, 0))
_GAP = 2  # missing streams in a row that end a major version
_LAST_MAJOR, _LAST_MINOR = 9, 99  # ends the search on a service that has an answer for everything

_Result = TypeVar("_Result")


def explore(fetch: Callable[[Version], list[_Result]], known: Collection[Version]) -> Iterator[_Result]:
    """What `fetch` gives for each stream, oldest first. It gives nothing for one that does not exist."""
    known = {*known, *_LANDMARKS}
    for major in range(_FIRST.major, _LAST_MAJOR + 1):
        reach = max((stream.minor for stream in known if stream.major == major), default=-1)
        for minor in count(_FIRST.minor if major == _FIRST.major else 0):
            if minor > min(reach + _GAP, _LAST_MINOR):
                break
            if results := fetch(Version(major, minor)):
                reach = max(reach, minor)
                yield from results
        if reach < 0:
            return
