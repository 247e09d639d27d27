"""Labels that are shapes in one file: COCO, CVAT for images, and Label Studio."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
from pycocotools import mask as rle

from taxiway_core.errors import InputError
from taxiway_filter.rigid import rotate
from taxiway_training.importing.label import NO_AREA, Label, Region

_DAMAGE = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    OverflowError,
    RecursionError,
    ElementTree.ParseError,
)
_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])

Drawing = Callable[[int, int], Iterator[Region]]


def read_export(kind: str, path: Path) -> list[Label]:
    read = {"coco": _coco, "cvat": _cvat, "label_studio": _label_studio}[kind]
    try:
        return [
            Label(str(name), f"{path}: {name}", partial(_drawn, draw))
            for name, draw in read(path.read_bytes())
        ]
    except _DAMAGE as error:
        raise InputError(f"{path} is not a {kind} export: {error!r}") from None


def _drawn(draw: Drawing, height: int, width: int) -> list[Region]:
    try:
        return list(draw(height, width))
    except _DAMAGE as error:
        raise InputError(f"a shape is damaged: {error!r}") from None


def _coco(data: bytes) -> Iterator[tuple[str, Drawing]]:
    saved = json.loads(data)
    names = {category["id"]: category["name"] for category in saved["categories"]}
    shapes = defaultdict(list)
    for shape in saved["annotations"]:
        shapes[shape["image_id"]].append(shape)

    def draw(image: dict[str, Any], height: int, width: int) -> Iterator[Region]:
        _same_size(image["height"], image["width"], height, width)
        for shape in shapes[image["id"]]:
            name, outline = str(names[shape["category_id"]]), shape.get("segmentation")
            if not outline:
                yield (
                    name,
                    _polygon(shape["bbox"][:2] + _CORNERS * shape["bbox"][2:], height, width),
                )
            elif isinstance(outline, list):
                yield from ((name, _polygon(ring, height, width)) for ring in outline)
            elif isinstance(outline["counts"], list):
                yield name, _runs(outline["counts"], width, height).T
            else:
                _same_size(outline["size"][0], outline["size"][1], height, width)
                yield name, _runs(_unpacked(outline["counts"]), width, height).T

    return ((image["file_name"], partial(draw, image)) for image in saved["images"])


def _cvat(data: bytes) -> Iterator[tuple[str, Drawing]]:
    root = ElementTree.fromstring(data)
    if root.find("track") is not None:
        raise InputError('this CVAT export is for video: export as "CVAT for images 1.1"')

    def draw(image: ElementTree.Element, height: int, width: int) -> Iterator[Region]:
        _same_size(int(image.attrib["height"]), int(image.attrib["width"]), height, width)
        for shape in image:
            given = shape.attrib
            if shape.tag == "polygon":
                pixels = _polygon(re.split("[,;]", given["points"]), height, width)
            elif shape.tag == "box":
                low, high = (
                    np.array([given[f"x{c}"], given[f"y{c}"]], float) for c in ("tl", "br")
                )
                turn = np.radians(float(given.get("rotation", 0)))
                corners = rotate((_CORNERS - 0.5) * (high - low), turn) + (low + high) / 2
                pixels = _polygon(corners, height, width)
            elif shape.tag == "mask":
                left, top, wide, tall = (
                    int(given[key]) for key in ("left", "top", "width", "height")
                )
                pixels = np.zeros((height, width), bool)
                window = pixels[top : top + tall, left : left + wide]
                window[:] = _runs([int(run) for run in given["rle"].split(",")], *window.shape)
            else:
                pixels = NO_AREA
            yield given["label"], pixels

    return ((image.attrib["name"], partial(draw, image)) for image in root.iter("image"))


def _label_studio(data: bytes) -> Iterator[tuple[str, Drawing]]:
    def draw(results: list[dict[str, Any]], height: int, width: int) -> Iterator[Region]:
        for result in results:
            value, percent = result.get("value", {}), np.array([width, height]) / 100
            if "original_width" in result:
                _same_size(result["original_height"], result["original_width"], height, width)
            if "points" in value:
                pixels = _polygon(value["points"] * percent, height, width)
            elif "rle" in value:
                pixels = _brush(bytes(value["rle"]), height, width)
            elif "height" in value:
                sides = _CORNERS * (value["width"], value["height"]) * percent
                turned = rotate(sides, np.radians(value.get("rotation", 0)))
                pixels = _polygon((value["x"], value["y"]) * percent + turned, height, width)
            else:
                pixels = NO_AREA
            yield from ((n, pixels) for key in value if key.endswith("labels") for n in value[key])

    for task in json.loads(data):
        # A task that nobody has finished says nothing of its image, not that it is empty.
        if finished := [done for done in task["annotations"] if not done.get("was_cancelled")]:
            url = task["data"].get("image") or next(iter(task["data"].values()))
            path = unquote(url.rpartition("?d=")[2].partition("?")[0])
            latest = max(reversed(finished), key=lambda done: done.get("updated_at") or "")
            yield path, partial(draw, latest["result"])


def _same_size(tall: int, wide: int, height: int, width: int) -> None:
    if (tall, wide) != (height, width):
        raise InputError(f"it was labelled at {wide}x{tall}, and the image is {width}x{height}")


def _polygon(points: Any, height: int, width: int) -> np.ndarray:
    """The pixels whose centres are inside: OpenCV would add half a pixel all round."""
    corners = np.array(points, float).reshape(-1, 2)
    if not (np.abs(corners) < 10 * max(height, width)).all():
        raise ValueError("a point is far outside the image")
    if len(corners) < 3:
        return np.zeros((height, width), bool)
    return rle.decode(rle.frPyObjects([corners.ravel().tolist()], height, width))[..., 0] > 0


def _unpacked(text: str) -> list[int]:
    """COCO's run lengths: signed, five bits a letter, and after three relative to the last but one.

    pycocotools would write past the end of a mask for runs that don't fit it.
    """
    lengths: list[int] = []
    value = shift = 0
    for letter in text.encode():
        group = letter - ord("0")
        value, shift = value | (group & 0x1F) << shift, shift + 5
        if not group & 0x20:
            value -= bool(group & 0x10) << shift
            lengths.append(value + (lengths[-2] if len(lengths) > 2 else 0))
            value = shift = 0
    return lengths


def _runs(lengths: list[int], rows: int, columns: int) -> np.ndarray:
    """Runs of outside and inside in turn, along the rows."""
    if sum(lengths) != rows * columns:
        raise ValueError("its runs don't fill the mask")
    return np.repeat(np.arange(len(lengths)) % 2 == 1, lengths).reshape(rows, columns)


def _brush(data: bytes, height: int, width: int) -> np.ndarray:
    """Label Studio packs RGBA into bits: a header, then stretches, each one value or many."""
    bits, place = f"{int.from_bytes(data):0{8 * len(data)}b}", 0

    def take(count: int) -> int:
        nonlocal place
        place += count
        return int(bits[place - count : place], 2)

    total, word = take(32), take(5) + 1
    length_bits = [take(4) + 1 for _ in range(4)]
    if total != 4 * height * width:
        raise ValueError("the brush is not of the image's size")
    values = bytearray()
    while len(values) < total:
        repeats, length = take(1), take(length_bits[take(2)]) + 1
        values += bytes([take(word)]) * length if repeats else bytes(map(take, [word] * length))
    return np.frombuffer(values, np.uint8).reshape(height, width, 4)[..., 3] > 127
