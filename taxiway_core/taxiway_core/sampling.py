"""A few items at even steps through many."""

from collections.abc import Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")


def spread(items: Sequence[Item], most: int) -> list[Item]:
    """The first and the last are among them."""
    if len(items) <= most:
        return list(items)
    return [items[round(n * (len(items) - 1) / max(most - 1, 1))] for n in range(most)]


class Thinned(Generic[Item]):
    """The same of a stream whose length is unknown, holding at most twice as many."""

    def __init__(self, most: int) -> None:
        self._most, self._offered, self._step = most, 0, 1
        self._kept: list[Item] = []

    def offer(self, item: Item) -> None:
        if self._offered % self._step == 0:
            self._kept.append(item)
        self._offered += 1
        if len(self._kept) == 2 * self._most:
            self._kept, self._step = self._kept[::2], 2 * self._step

    def items(self) -> list[Item]:
        return spread(self._kept, self._most)
