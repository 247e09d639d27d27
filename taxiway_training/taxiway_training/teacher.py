"""Distillation: another bundle's masks, at its own input size, mixed into the labels."""

import hashlib
import os
from dataclasses import replace
from pathlib import Path

import cv2
from tqdm import tqdm

from taxiway_perception.images import read_image, write_masks
from taxiway_perception.segmenter import Segmenter
from taxiway_training.dataset import LabelledFrame


def taught(
    teacher: Segmenter,
    frames: list[LabelledFrame],
    unlabelled: list[Path],
    share: float,
    folder: Path,
) -> list[LabelledFrame]:
    """Each frame is segmented once, and kept in `folder`: a teacher is too slow for every step."""
    folder /= f"{teacher.bundle.weights_sha256()[:12]}_{share}"
    pupils = [(frame, share) for frame in frames]
    pupils += [(LabelledFrame(path, Path(), ""), 1.0) for path in unlabelled]
    results = []
    for frame, weight in tqdm(pupils, "teaching", unit="frame", disable=None):
        name = hashlib.sha256(os.fsencode(frame.image_path.resolve())).hexdigest()[:24]
        results.append(replace(frame, masks_path=folder / f"{name}.png"))
        if results[-1].masks_path.exists():
            continue
        image, truth = frame.read() if weight < 1 else (read_image(frame.image_path), None)
        masks = teacher.masks(image)
        if truth is not None:
            masks = cv2.addWeighted(masks, weight, truth, 1 - weight, 0)
        write_masks(results[-1].masks_path, masks)
    return results
