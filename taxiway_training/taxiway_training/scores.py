"""A model's signals, and its agreement with the labels, on each labelled frame."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from threading import Lock

import cv2
import numpy as np
from tqdm import tqdm

from taxiway_core.classes import CENTERLINE, CLASSES, PRESENT
from taxiway_perception.perception import Segmenter
from taxiway_perception.trust import Signals, class_ious
from taxiway_training.dataset import LabelledFrame

# Line recall's reach, in pixels of a frame as large as 1920x1080.
_REACH_PX = 4


@dataclass(frozen=True)
class Score:
    """At the label's own size. `ious` is NaN where a class doesn't count. `levels` counts the
    pixels by class, by whether they are truly in it, and by the mask's value."""

    signals: Signals
    ious: np.ndarray
    levels: np.ndarray
    line_pixels_found: int


def score_frames(segmenter: Segmenter, frames: list[LabelledFrame]) -> list[Score]:
    """One frame is read and scored while the network has another."""
    with ThreadPoolExecutor(2) as pool:
        scores = pool.map(partial(_score, segmenter, Lock()), frames)
        return list(tqdm(scores, "scoring", len(frames), unit="frame", disable=None))


def _score(segmenter: Segmenter, turn: Lock, frame: LabelledFrame) -> Score:
    image, truth = frame.read()
    fitted = segmenter.fit(image)
    with turn:
        small = segmenter.segment(fitted)
    masks = cv2.resize(small, image.shape[1::-1])
    levels = [
        cv2.calcHist([truth, masks], [c, c + len(CLASSES)], None, [2, 256], [0, 256] * 2)
        for c in range(len(CLASSES))
    ]
    return Score(
        Signals.of(small),
        class_ious(masks, truth),
        np.array(levels, np.uint32),
        _found(masks, truth),
    )


def _found(masks: np.ndarray, truth: np.ndarray) -> int:
    reach = _REACH_PX * (masks[..., 0].size / (1920 * 1080)) ** 0.5
    steps = np.arange(-int(reach), int(reach) + 1)
    disc = (np.hypot(steps, steps[:, None]) <= reach).astype(np.uint8)
    near = cv2.dilate(cv2.extractChannel(masks, CENTERLINE), disc)
    return int(np.count_nonzero(cv2.min(near, cv2.extractChannel(truth, CENTERLINE)) >= PRESENT))
