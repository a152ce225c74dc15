"""A queue in which each channel gets its turn."""

import threading
from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class RoundRobin(Generic[T]):
    """The items of one channel keep their order. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._channels: dict[str, deque[T]] = {}  # in the order of their turns

    def put(self, channel: str, item: T) -> None:
        with self._lock:
            self._channels.setdefault(channel, deque()).append(item)

    def take(self) -> T:
        """There must be an item."""
        with self._lock:
            channel = next(iter(self._channels))
            items = self._channels.pop(channel)
            if len(items) > 1:
                self._channels[channel] = items
            return items.popleft()
