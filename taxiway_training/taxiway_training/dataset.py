"""A folder of labelled frames: `images/` and `masks/`, matched by relative path and stem."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from taxiway_core.errors import InputError
from taxiway_core.names import IMAGE_SUFFIXES
from taxiway_perception.framing import fitted_size, resized
from taxiway_perception.images import read_image

SPLITS = ("train", "validation", "calibration", "test")


@dataclass(frozen=True)
class LabelledFrame:
    """`condition` is the subfolder that the frame is in, such as its weather."""

    image_path: Path
    masks_path: Path
    condition: str

    @property
    def name(self) -> str:
        """Its path under `images/`."""
        return Path(self.condition, self.image_path.name).as_posix()

    def read(self) -> tuple[np.ndarray, np.ndarray]:
        image, masks = read_image(self.image_path), read_image(self.masks_path)
        if image.shape != masks.shape:
            raise InputError(f"{self.masks_path}: its size is not that of {self.image_path}")
        return image, cv2.cvtColor(masks, cv2.COLOR_BGR2RGB)

    def shares(self) -> np.ndarray:
        """Of the frame, in each class."""
        return np.array(cv2.mean(read_image(self.masks_path))[2::-1]) / 255

    def fitted(self, input_size: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
        """At the network's size."""
        image, masks = self.read()
        size = fitted_size(image.shape[1], image.shape[0], input_size)
        return resized(image, size), resized(masks, size)


@dataclass(frozen=True)
class Dataset:
    """Validation chooses the checkpoint, calibration fits trust, and test only reports."""

    train: list[LabelledFrame]
    validation: list[LabelledFrame]
    calibration: list[LabelledFrame]
    test: list[LabelledFrame]

    @classmethod
    def open(cls, folder: Path) -> "Dataset":
        """Where validation or calibration is missing, the other serves for both."""
        found = {
            name: labelled_frames(folder / name) for name in SPLITS if (folder / name).is_dir()
        }
        held_out = found.get("validation") or found.get("calibration")
        if "train" not in found or not held_out:
            raise InputError(
                f"{folder} needs the folders train/ and validation/: "
                "to split your own frames, give a dataset description"
            )
        refuse_copies({name: [frame.image_path for frame in found[name]] for name in found})
        return cls(
            found["train"], held_out, found.get("calibration", held_out), found.get("test", [])
        )


def labelled_frames(folder: Path) -> list[LabelledFrame]:
    frames = []
    for image in sorted((folder / "images").rglob("*")):
        name = image.relative_to(folder / "images")
        if image.suffix.lower() in IMAGE_SUFFIXES and not any(
            p.startswith(".") for p in name.parts
        ):
            masks = folder / "masks" / name.with_suffix(".png")
            if not masks.is_file():
                raise InputError(f"{image} has no label: expected {masks}")
            frames.append(LabelledFrame(image, masks, "/".join(name.parts[:-1])))
    if not frames:
        raise InputError(f"{folder / 'images'}: no images found")
    return frames


def refuse_copies(splits: dict[str, list[Path]]) -> None:
    """Trust that is fitted on frames which the network has learnt would be too high."""
    sizes = Counter(path.stat().st_size for paths in splits.values() for path in paths)
    seen: dict[bytes, tuple[str, Path]] = {}
    for split, paths in splits.items():
        for path in paths:
            if sizes[path.stat().st_size] > 1:
                digest = hashlib.sha256(path.read_bytes()).digest()
                other, twin = seen.setdefault(digest, (split, path))
                if other != split:
                    raise InputError(f"{path} in {split} is the same image as {twin} in {other}")
