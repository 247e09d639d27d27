"""Finding a user's files by pattern and by name. Nothing here writes."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from taxiway_core.errors import InputError
from taxiway_core.names import IMAGE_SUFFIXES, Names


class Files:
    """The images under a root. `broken` collects the links that lead nowhere, even by name."""

    def __init__(self, root: Path, ignored: Path) -> None:
        self.root, self._ignored = root, os.path.realpath(ignored)
        self.broken: list[Path] = []
        self.mended = 0

    def path(self, given: str) -> Path:
        return self.root / Path(given.replace("\\", "/")).expanduser()

    def matching(self, pattern: str) -> dict[str, Path]:
        """The real file for each name. A pattern is a folder, or has one * for the name."""
        whole = self.path(pattern if "*" in pattern else f"{pattern}/*").as_posix()
        before, _, after = whole.partition("*")
        folder, prefix = os.path.split(before)
        if "*" in after:
            raise InputError(f"{pattern}: a pattern has one *, which stands for the frame's name")
        if not os.path.isdir(folder or "."):
            raise InputError(f"{folder}: no such folder")
        ending = re.escape(after) + ("" if Path(f"x{after}").suffix else r"(?:\.\w+)")
        rule = re.compile(rf"((?:.*/)?){re.escape(prefix)}([^/]+){ending}", re.IGNORECASE)
        found: dict[str, Path] = {}
        for path in self._walk(Path(folder)):
            named = rule.fullmatch(path.relative_to(folder).as_posix())
            if named and (real := self.follow(path)):
                found[named[1] + named[2] + path.suffix] = real
        return found

    def follow(self, path: Path) -> Path | None:
        """A link's file; for a broken one, the file here that has the name it points to."""
        if path.exists():
            return path.resolve()
        target = os.readlink(path)
        real = self._real.find(target)
        if real and real.suffix.lower() == Path(target).suffix.lower():
            self.mended += 1
            return real
        self.broken.append(path)
        return None

    @cached_property
    def _real(self) -> Names[Path]:
        real = {path.resolve() for path in self._walk(self.root) if path.exists()}
        return Names((str(path), path) for path in sorted(real))

    def _walk(self, top: Path) -> Iterator[Path]:
        visited = {self._ignored}
        for folder, folders, names in os.walk(top, followlinks=True):
            if (real := os.path.realpath(folder)) in visited:
                folders.clear()
                continue
            visited.add(real)
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
            for name in sorted(names):
                if Path(name).suffix.lower() in IMAGE_SUFFIXES and not name.startswith("."):
                    yield Path(folder, name)
