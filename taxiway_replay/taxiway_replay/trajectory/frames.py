"""The recording's pictures, each with its stamp."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image

from taxiway_core.errors import InputError
from taxiway_core.names import Names
from taxiway_core.stamps import NS_PER_S
from taxiway_perception.images import read_image
from taxiway_perception.media import find_files, read_video
from taxiway_replay.trajectory.description import Description
from taxiway_replay.trajectory.poses import Track
from taxiway_replay.trajectory.table import Table

_JPEG_QUALITY = 95
# A stamp, the width and height, a format, and the bytes in it.
Picture = tuple[int, tuple[int, int], str, np.ndarray]


def pictures(description: Description, table: Table, track: Track) -> Iterator[Picture]:
    """In order of time."""
    start_ns = track.stamps_ns[0] + round(description.settings.first_frame_s * NS_PER_S)
    if description.frames.is_file():
        return _of_video(description.frames, _numbered(table, track), start_ns)
    stamped = _stamped_files(description, table, track, start_ns)
    return (_of_file(stamp_ns, path) for stamp_ns, path in sorted(stamped))


def _numbered(table: Table, track: Track) -> dict[int, int]:
    """The stamp of each frame that the `frame` column counts, from 0: that of its first row."""
    if "frame" not in table.cells:
        return {}
    pairs = sorted(
        zip(track.row_stamps_ns, table.numbers("frame").astype(int).tolist(), strict=True)
    )
    return {number: stamp_ns for stamp_ns, number in reversed(pairs)}


def _of_video(path: Path, numbered: dict[int, int], start_ns: int) -> Iterator[Picture]:
    for index, (seconds, image) in enumerate(read_video(path)):
        if index in numbered or not numbered:
            yield _encoded(numbered.get(index, start_ns + round(seconds * NS_PER_S)), image)


def _stamped_files(
    description: Description, table: Table, track: Track, start_ns: int
) -> list[tuple[int, Path]]:
    files = sorted(find_files([description.frames], [], videos=False), key=_in_natural_order)
    if "image" in table.cells:
        names, stamps = Names((str(path), path) for path in files), dict[Path, int]()
        for row, name in enumerate(table.cells["image"]):
            if path := names.find(name):
                stamps[path] = min(stamps.get(path, 2**63), track.row_stamps_ns[row])
            elif name:
                raise table.error("image", row, f"is not in {description.frames}")
        return [(stamp_ns, path) for path, stamp_ns in stamps.items()]
    if numbered := _numbered(table, track):
        return [(numbered[index], path) for index, path in enumerate(files) if index in numbered]
    if rate := description.settings.frame_rate:
        return [(start_ns + round(n * NS_PER_S / rate), path) for n, path in enumerate(files)]
    if len(files) != len(table.lines):
        raise InputError(
            f"{len(files)} images and {len(table.lines)} rows: to tell when each was taken, "
            "name an `image` or `frame` column, or give `frame_rate`"
        )
    return list(zip(sorted(track.row_stamps_ns), files, strict=True))


def _in_natural_order(path: Path) -> list[object]:
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"(\d+)", str(path)))]


def _of_file(stamp_ns: int, path: Path) -> Picture:
    """A JPEG or a PNG goes in as it is, unless it is stored on its side."""
    image, data = read_image(path), path.read_bytes()
    with Image.open(io.BytesIO(data)) as saved:
        upright = saved.getexif().get(ExifTags.Base.Orientation, 1) == 1
    if upright and saved.format in ("JPEG", "PNG"):
        return (
            stamp_ns,
            (saved.width, saved.height),
            saved.format.lower(),
            np.frombuffer(data, np.uint8),
        )
    return _encoded(stamp_ns, image)


def _encoded(stamp_ns: int, image: np.ndarray) -> Picture:
    jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])[1]
    return stamp_ns, (image.shape[1], image.shape[0]), "jpeg", jpeg
