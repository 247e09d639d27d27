"""Matches images with labels, and writes a dataset that links to the images where they are."""

import hashlib
import json
import os
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from taxiway_core.classes import CLASSES, PAVEMENT
from taxiway_core.errors import InputError
from taxiway_core.files import whole, write_csv
from taxiway_core.names import Names
from taxiway_perception.images import read_image, write_masks
from taxiway_training.dataset import refuse_copies
from taxiway_training.importing.description import COVER, Description, read_description
from taxiway_training.importing.exports import read_export
from taxiway_training.importing.files import Files
from taxiway_training.importing.label import NO_AREA, Label
from taxiway_training.importing.mask_files import read_mask_files
from taxiway_training.importing.splits import as_described, split
from taxiway_training.recordings import part_of

MANIFEST, UNMATCHED = "import.json", "unmatched.csv"
_FORMAT_VERSION = 1
_EXPORTS = ("coco", "cvat", "label_studio")
# What Label Studio puts before the name of an uploaded file.
_UPLOAD_PREFIX = re.compile(r"(?<=/)[0-9a-f]{8}-(?=[^/]+$)")


@dataclass(frozen=True)
class Imported:
    """What was left out and why, and the number of frames with each label that is in no class."""

    mended_links: int
    unmatched: dict[str, int]
    other_labels: dict[str, int]


def import_dataset(path: Path, folder: Path) -> Imported:
    """Does nothing more if `folder` is already the import of this description."""
    description, manifest = read_description(path), folder / MANIFEST
    said = vars(description) | {"root": description.root.resolve()}
    digest = hashlib.sha256(ascii(said).encode()).hexdigest()
    if manifest.is_file() and digest in manifest.read_text():
        return Imported(**json.loads(manifest.read_bytes())["found"])
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} holds something else, and is never overwritten")

    files = Files(description.root, ignored=folder)
    images, labels, label_files, unmatched = _match(description, files)
    described, unknown = as_described(description, images, files, label_files)
    splits = split(description, [name for name in images if name in labels], described)
    unmatched += [(entry, "in a split, but no such image") for entry in unknown]
    unmatched += [(str(images[name]), "in no split") for name in labels if name not in splits]
    unmatched += [(str(link), "broken link") for link in dict.fromkeys(files.broken)]
    refuse_copies({s: [images[n] for n in splits if splits[n] == s] for s in set(splits.values())})

    places = _places(splits, description.condition)
    with whole(folder) as partial, ThreadPoolExecutor(min(os.cpu_count() or 1, 16)) as pool:

        def convert(name: str) -> set[str]:
            masks, seen = _masks(labels[name], read_image(images[name]).shape[:2], description)
            write_masks(partial / splits[name] / "masks" / f"{places[name]}.png", masks)
            link = Path(splits[name], "images", places[name] + images[name].suffix)
            (partial / link).parent.mkdir(parents=True, exist_ok=True)
            (partial / link).symlink_to(
                os.path.relpath(images[name], folder.resolve() / link.parent)
            )
            return seen

        converted = tqdm(
            pool.map(convert, splits), "importing", len(splits), unit="frame", disable=None
        )
        others = _other_labels(Counter(name for seen in converted for name in seen), description)
        found = Imported(files.mended, dict(Counter(why for _, why in unmatched)), others)
        write_csv(partial / UNMATCHED, ("file", "problem"), unmatched)
        saved = {"format_version": _FORMAT_VERSION, "description": digest, "found": vars(found)}
        (partial / MANIFEST).write_text(json.dumps(saved, indent=1))
    return found


def _match(
    description: Description, files: Files
) -> tuple[dict[str, Path], dict[str, Label], set[Path], list[tuple[str, str]]]:
    """The images and the labels by name, the files of labels, and what is left over."""
    if description.format in _EXPORTS:
        export = files.path(description.labels)
        paths = sorted(export.parent.glob(export.name)) if "*" in export.name else [export]
        found = [label for path in paths for label in read_export(description.format, path)]
        label_files: set[Path] = set()
    else:
        found, label_files = read_mask_files(description, files)
    named: dict[Path, str] = {}
    for own, path in files.matching(description.images).items():
        if path not in label_files:
            named.setdefault(path, own)
    images = {name: path for path, name in named.items()}
    names = Names((name, name) for name in images)
    labels: dict[str, Label] = {}
    unmatched = []
    for label in found:
        name = names.find(label.image_name) or names.find(_UPLOAD_PREFIX.sub("", label.image_name))
        if name is None:
            unmatched.append((label.source, "labels with no image"))
        elif labels.setdefault(name, label) is not label:
            raise InputError(f"{name} has two labels: {labels[name].source} and {label.source}")
    if not labels:
        raise InputError(
            f"none of {len(images)} images (first: {next(iter(images), '-')}) has the name of one "
            f"of {len(found)} labels (first: {found[0].image_name if found else '-'}), and "
            f"{len(files.broken)} links are broken. A pattern such as masks/*_mask.png can tell "
            "which part of a file's name is the frame's"
        )
    unmatched += [(str(images[name]), "no labels") for name in images if name not in labels]
    return images, labels, label_files, unmatched


def _places(splits: dict[str, str], condition: str) -> dict[str, str]:
    """Where each frame goes within its split, with no suffix: its condition, and a stem."""
    places, taken = {}, Counter[str]()
    for name in splits:
        folder = part_of(name, condition, "condition").strip("./") if condition else ""
        place = os.path.join(folder, os.path.splitext(name)[0].replace("/", "_"))
        taken[place.lower()] += 1
        places[name] = place + (f"~{taken[place.lower()]}" if taken[place.lower()] > 1 else "")
    return places


def _masks(
    label: Label, shape: tuple[int, ...], description: Description
) -> tuple[np.ndarray, set[str]]:
    """The three masks, and the user's names for what the frame has."""
    planes = {name: np.zeros(shape, np.uint8) for name in (*CLASSES, COVER)}
    seen = set()
    try:
        for name, pixels in label.draw(*shape):
            kinds = [kind for kind, names in description.classes.items() if name in names]
            if pixels is NO_AREA and kinds:
                raise InputError(f"{name!r} is drawn with no area: use a polygon, a box or a mask")
            if pixels is not NO_AREA and pixels.shape != shape:
                sizes = (f"{width}x{height}" for height, width in (pixels.shape, shape))
                raise InputError("it is {}, and its image is {}".format(*sizes))
            seen |= {name} if pixels.any() else set()
            for kind in kinds:
                covered = pixels * np.uint8(255) if pixels.dtype == bool else pixels
                np.maximum(planes[kind], covered, out=planes[kind])
    except InputError as error:
        raise InputError(f"{label.source}: {error}") from None
    uncovered = ~planes.pop(COVER)
    masks = [np.minimum(plane, uncovered) for plane in planes.values()]
    masks[PAVEMENT] = np.maximum.reduce(masks)
    return cv2.merge(masks), seen


def _other_labels(seen: Counter[str], description: Description) -> dict[str, int]:
    """A class that is listed and never found is most likely misspelt, and would train wrongly.

    That can't be so where the labels have our own names and no others.
    """
    listed = {name for names in description.classes.values() for name in names}
    others = {name: count for name, count in seen.most_common() if name not in listed}
    for kind, names in description.classes.items():
        is_ours = names == [kind] and (description.format == "taxiway" or not others)
        if names and not is_ours and not set(names) & set(seen):
            raise InputError(
                f"no frame has {' or '.join(names)}, which is given for {kind}. "
                f"The other labels are: {', '.join(list(others)[:20]) or 'none'}. "
                "Write [] for a class that isn't there"
            )
    return others
