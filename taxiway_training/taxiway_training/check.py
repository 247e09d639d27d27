"""A look at a dataset before hours are spent on it."""

import numpy as np

from taxiway_core.classes import CLASSES
from taxiway_core.sampling import spread
from taxiway_perception.contact_sheet import TILE, TILES, contact_sheet
from taxiway_perception.overlay import captioned, tinted
from taxiway_training.dataset import Dataset

_MOST_FRAMES = 200


def class_shares(dataset: Dataset) -> list[tuple[object, ...]]:
    """A table: for each split, each class's share of the pixels, and of the frames that have it."""
    rows: list[tuple[object, ...]] = [("split", "frames", *(f"{c} px (frames)" for c in CLASSES))]
    for name, frames in vars(dataset).items():
        if frames:
            shares = np.array([frame.shares() for frame in spread(frames, _MOST_FRAMES)])
            cells = (f"{share.mean():.2%} ({np.mean(share > 0):.0%})" for share in shares.T)
            rows.append((name, len(frames), *cells))
    return rows


def overlays(dataset: Dataset) -> bytes:
    """A JPEG of labels over their frames, from every split."""
    splits = {name: frames for name, frames in vars(dataset).items() if frames}
    pictures = []
    for name, frames in splits.items():
        for frame in spread(frames, TILES // len(splits)):
            picture = tinted(*frame.fitted(TILE))
            pictures.append(captioned(picture, f"{name}: {frame.image_path.stem}"))
    return contact_sheet(pictures)
