"""Joins two streams of messages that come from the same frames."""

from collections import deque
from collections.abc import Callable
from typing import Any

from taxiway_core.stamps import stamp_ns

_MOST_WAITING = 8


class Pairs:
    """Calls `on_pair(first, second)` once both have come with one stamp, in either order.

    Each stream is in order, so what waited from before a pair will never find its own.
    """

    def __init__(self, on_pair: Callable[[Any, Any], None]) -> None:
        self._on_pair, self._lost = on_pair, 0
        self._firsts: deque[Any] = deque(maxlen=_MOST_WAITING)
        self._seconds: deque[Any] = deque(maxlen=_MOST_WAITING)

    def add_first(self, message: Any) -> None:
        self._lost += len(self._firsts) == _MOST_WAITING
        self._firsts.append(message)
        self._match(stamp_ns(message))

    def add_second(self, message: Any) -> None:
        self._seconds.append(message)
        self._match(stamp_ns(message))

    def take_lost(self) -> int:
        """How many firsts have been given up since the last call."""
        lost, self._lost = self._lost, 0
        return lost

    def _match(self, stamp: int) -> None:
        firsts, seconds = ([*map(stamp_ns, waiting)] for waiting in (self._firsts, self._seconds))
        if stamp in firsts and stamp in seconds:
            *passed, first = (self._firsts.popleft() for _ in range(firsts.index(stamp) + 1))
            *_, second = (self._seconds.popleft() for _ in range(seconds.index(stamp) + 1))
            self._lost += len(passed)
            self._on_pair(first, second)
