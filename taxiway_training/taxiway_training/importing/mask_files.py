"""Labels that are pictures: indexed, colour-coded, a file for each class, or our own."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageColor

from taxiway_core.classes import CLASSES
from taxiway_core.errors import InputError
from taxiway_perception.images import read_image
from taxiway_training.importing.description import Description
from taxiway_training.importing.files import Files
from taxiway_training.importing.label import Label, Region

_MOST_VALUES = 64
_JPEG_ERROR = 40


def read_mask_files(description: Description, files: Files) -> tuple[list[Label], set[Path]]:
    """The labels, and the files that they are in."""
    if description.format == "per_class":
        by_image: dict[str, dict[str, Path]] = defaultdict(dict)
        for pattern in {item for items in description.classes.values() for item in items}:
            for name, path in files.matching(pattern).items():
                by_image[os.path.splitext(name)[0]][pattern] = path
        labels = [
            Label(name, str(min(paths.values())), partial(_per_class, paths))
            for name, paths in by_image.items()
        ]
        return labels, {path for paths in by_image.values() for path in paths.values()}
    draw: Callable[..., Iterator[Region]] = (
        _indexed if description.format == "indexed" else _channels
    )
    if description.format == "colour":
        listed = {_rgb(item): item for items in description.classes.values() for item in items}
        draw = partial(_coloured, listed)
    found = files.matching(description.labels)
    labels = [Label(name, str(path), partial(draw, path)) for name, path in found.items()]
    return labels, set(found.values())


def _channels(path: Path, *_: int) -> Iterator[Region]:
    return zip(CLASSES, cv2.split(read_image(path))[::-1], strict=True)


def _indexed(path: Path, *_: int) -> Iterator[Region]:
    values = np.asarray(_open(path))
    if values.ndim == 3:
        if values.shape[2] > 2 and np.ptp(values[..., :3], axis=2).any():
            raise InputError("it has colours, not indices: use `format: colour`")
        values = values[..., 0]
    present = np.flatnonzero(np.bincount(values.ravel()))
    if len(present) > _MOST_VALUES:
        raise InputError(f"it has {len(present)} values: was it resized, or saved as a JPEG?")
    return ((str(value), values == value) for value in present)


def _coloured(listed: dict[tuple[int, ...], str], path: Path, *_: int) -> Iterator[Region]:
    picture = _open(path)
    error = _JPEG_ERROR if picture.format == "JPEG" else 0
    flat = _on_black(picture)
    pixels = np.asarray(flat)
    for rgb, name in listed.items():
        yield name, cv2.inRange(pixels, np.subtract(rgb, error), np.add(rgb, error))
    for _count, rgb in flat.getcolors(_MOST_VALUES) or []:  # type: ignore[assignment]
        if rgb not in listed:
            yield f"#{bytes(rgb).hex()}", cv2.inRange(pixels, np.array(rgb), np.array(rgb))


def _per_class(paths: dict[str, Path], *_: int) -> Iterator[Region]:
    """Marked by opacity where a file has any, and otherwise by anything but black."""
    for pattern, path in paths.items():
        picture = _open(path)
        values = np.asarray(picture)
        if picture.has_transparency_data:
            alpha = np.asarray(picture.convert("RGBA"))[..., 3]
            values = alpha if alpha.min() < 255 else np.asarray(picture.convert("RGB"))
        level = values.max(axis=2) if values.ndim == 3 else values
        yield pattern, level > level.max() / 2


def _open(path: Path) -> Image.Image:
    read_image(path)  # for its limits, and its account of a damaged file
    with Image.open(path) as picture:
        picture.load()
        return picture


def _on_black(picture: Image.Image) -> Image.Image:
    black = Image.new("RGBA", picture.size, "black")
    return Image.alpha_composite(black, picture.convert("RGBA")).convert("RGB")


def _rgb(colour: str) -> tuple[int, ...]:
    try:
        return ImageColor.getrgb(colour)[:3]
    except ValueError:
        raise InputError(f'{colour!r} is no colour: write "#ff8000" or "rgb(255,128,0)"') from None
