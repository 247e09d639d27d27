"""Finds an image by the end of its path, so a name written on another machine still finds it."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Generic, TypeVar

from taxiway_core.errors import InputError

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp", ".ppm", ".pgm"}

Item = TypeVar("Item")


class Names(Generic[Item]):
    def __init__(self, named: Iterable[tuple[str, Item]]) -> None:
        self._by_stem: dict[str, list[tuple[str, list[str], Item]]] = defaultdict(list)
        self._folders: set[tuple[str, ...]] = set()
        for name, item in named:
            parts = _parts(name)
            self._folders.update(tuple(parts[1 : depth + 1]) for depth in range(len(parts)))
            self._by_stem[parts[0]].append((name, parts, item))

    def find(self, name: str) -> Item | None:
        """The item that shares the most folders with `name`, and then its file type."""
        wanted = _parts(name)
        ranked = defaultdict(list)
        for own, parts, item in self._by_stem.get(wanted[0], []):
            shared = sum(takewhile(bool, map(eq, parts, wanted)))
            if (
                shared < min(len(parts), len(wanted))
                and tuple(wanted[1 : shared + 1]) in self._folders
            ):
                continue  # the name is of a folder that we have, and this is a namesake in another
            fit = shared, shared == len(parts), Path(own).suffix == Path(name).suffix
            ranked[fit].append((own, item))
        if not ranked:
            return None
        (first, item), *rivals = ranked[max(ranked)]
        if rivals:
            raise InputError(f"{name} could be {first} or {rivals[0][0]}")
        return item


def _parts(name: str) -> list[str]:
    """From the stem up through the folders."""
    stem, suffix = os.path.splitext(name)
    return re.split(r"[/\\]", stem if suffix.lower() in IMAGE_SUFFIXES else name)[::-1]
