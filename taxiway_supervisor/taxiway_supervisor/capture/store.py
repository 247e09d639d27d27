"""A folder of captures. It deletes only files that it wrote, in folders that it named."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import numpy as np

from taxiway_core.bags import RawRecord, write_raw_bag
from taxiway_core.errors import InputError
from taxiway_core.files import whole
from taxiway_core.stamps import NS_PER_S

FORMAT_VERSION = 1
MANIFEST = "capture.json"
# Thumbnails that differ by less, in grey levels, are of the same scene.
_ALIKE = 5.0
# What a bag adds to each message, and to the whole.
_BYTES_A_RECORD, _BYTES_A_BAG = 64, 64_000


@dataclass(frozen=True)
class Capture:
    """`capture.json`. `trust` is the least, and `epistemic` the most, from the moment on.
    `files` has the size of each file that was written."""

    stamp_ns: int
    cause: str
    reason: str
    mode: str
    trust: float
    epistemic: float
    thumbnail: list[int]
    name: str = ""
    files: dict[str, int] | None = None
    written: int = 0
    format_version: int = FORMAT_VERSION

    @property
    def doubt(self) -> float:
        """What captures are ranked by."""
        return (1 - self.trust + self.epistemic) / 2

    def is_like(self, other: "Capture") -> bool:
        same_kind = (self.cause, len(self.thumbnail)) == (other.cause, len(other.thumbnail))
        return same_kind and are_alike(np.array(self.thumbnail), np.array(other.thumbnail))


def are_alike(first: np.ndarray, second: np.ndarray, levels: float = _ALIKE) -> bool:
    return bool(np.square(first - second.astype(float)).sum() <= levels**2 * first.size)


def read_capture(folder: Path) -> Capture:
    try:
        saved = json.loads((folder / MANIFEST).read_bytes())
        if (version := saved["format_version"]) != FORMAT_VERSION:
            raise InputError(f"{folder}: its format_version is {version!r}, not {FORMAT_VERSION}")
        capture = Capture(**saved)
        return replace(
            capture,
            trust=float(capture.trust),
            epistemic=float(capture.epistemic),
            thumbnail=[*map(int, capture.thumbnail)],
            files={str(name): int(size) for name, size in dict(capture.files or {}).items()},
            written=int(capture.written),
        )
    except (OSError, ValueError, KeyError, TypeError, OverflowError) as error:
        raise InputError(f"{folder / MANIFEST} is damaged: {error!r}") from None


class Store:
    def __init__(self, folder: Path, quota_bytes: float) -> None:
        self.folder, self._quota_bytes = folder, quota_bytes
        folder.mkdir(parents=True, exist_ok=True)

    def save(self, capture: Capture, records: Sequence[RawRecord]) -> Path | None:
        """None for a near-duplicate of one that is kept."""
        ours = self._ours()
        if any(map(capture.is_like, ours)):
            return None
        size = _BYTES_A_BAG + sum(len(data) + _BYTES_A_RECORD for *_, data in records)
        if size > self._quota_bytes:
            raise InputError(f"a capture of {size / 1e6:.0f} MB is over capture_quota_mb")
        when = datetime.fromtimestamp(capture.stamp_ns / NS_PER_S, UTC)
        stem = f"{when:%Y%m%dT%H%M%SZ}_" + re.sub(r"\W+", "_", capture.cause).strip("_")
        names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        path = next(self.folder / name for name in names if not (self.folder / name).exists())
        with whole(path) as partial:
            write_raw_bag(records, partial)
            files = {file.name: file.stat().st_size for file in partial.iterdir()}
            written = ours[-1].written + 1 if ours else 1
            saved = asdict(replace(capture, name=path.name, files=files, written=written))
            (partial / MANIFEST).write_text(json.dumps(saved))
        # Only now, so that a failed write costs no older capture.
        while ours and size + sum(map(_size, ours)) > self._quota_bytes:
            self._delete(ours.pop(0))
        return path

    def _ours(self) -> list[Capture]:
        """The oldest first. One that was renamed, copied, changed or added to is the user's."""
        ours = []
        for folder in self.folder.iterdir():
            with suppress(InputError, OSError):
                capture = read_capture(folder)
                sizes = {f.name: f.lstat().st_size for f in folder.iterdir() if f.name != MANIFEST}
                if (capture.name, capture.files) == (
                    folder.name,
                    sizes,
                ) and not folder.is_symlink():
                    ours.append(capture)
        return sorted(ours, key=lambda capture: capture.written)

    def _delete(self, capture: Capture) -> None:
        for name in (MANIFEST, *(capture.files or ())):
            (self.folder / capture.name / name).unlink()
        (self.folder / capture.name).rmdir()


def _size(capture: Capture) -> int:
    return sum((capture.files or {}).values()) + 4 * len(capture.thumbnail)
