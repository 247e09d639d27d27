"""What the network made of one frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from taxiway_core.classes import CLASSES, PRESENT
from taxiway_perception.framing import CELL, padded
from taxiway_perception.logits import Probabilities, byte_of, levels

# A class counts towards a frame's IoU when truth and prediction cover more than this share.
LEAST_SHARE = 1e-4
# The network's own probabilities of 0.05, 0.5 and 0.95.
_LEVELS = tuple(map(byte_of, (-2.94, 0, 2.94)))
LEVELS = FAINT, SAID, SURE = range(len(_LEVELS))
_OVER_COLUMNS = np.tile(np.eye(len(CLASSES), dtype=np.float32), (CELL, 1)) / CELL**2


@dataclass(frozen=True)
class Segmentation:
    """`logits` are (h, w, class) bytes at the size of `image`. `features` holds the other outputs
    of the network that were asked for."""

    image: np.ndarray
    logits: np.ndarray
    features: dict[str, np.ndarray]
    probabilities: Probabilities

    @cached_property
    def masks(self) -> np.ndarray:
        """255 x probability."""
        return cv2.LUT(self.logits, self.probabilities.of_logits)

    def levels_at(self, size: Sequence[int]) -> np.ndarray:
        return cv2.resize(levels(self.logits), size)

    def masks_at(self, size: Sequence[int]) -> np.ndarray:
        """Calibrated after scaling, since a blend of two calibrated pixels is not calibrated."""
        return cv2.LUT(self.levels_at(size), self.probabilities.of_levels)

    @cached_property
    def shares(self) -> np.ndarray:
        """(row, column, level, class): the share of each cell that reaches each of `LEVELS`."""
        logits = padded(self.logits, cv2.BORDER_CONSTANT)
        rows = logits.reshape(-1, CELL, logits.shape[1] // CELL, CELL * len(CLASSES))
        shares = np.zeros((len(rows), rows.shape[2], len(LEVELS), len(CLASSES)), np.float32)
        # The sky needs no counting. Whole rows are added first, eight bytes to a word.
        first = np.argmax(rows.reshape(len(rows), -1).max(axis=1) >= _LEVELS[0])
        for place, level in enumerate(_LEVELS):
            counts = (rows[first:] >= level).view(np.uint64).sum(axis=1).view(np.uint8)
            totals = counts.reshape(-1, len(_OVER_COLUMNS)).astype(np.float32) @ _OVER_COLUMNS
            shares[first:, :, place] = totals.reshape(-1, rows.shape[2], len(CLASSES))
        return shares

    @cached_property
    def areas(self) -> np.ndarray:
        """(level, class): the same for the whole frame."""
        return self.shares.sum(axis=0).sum(axis=0, dtype=float) * CELL**2 / self.logits[..., 0].size

    @property
    def predicted(self) -> np.ndarray:
        return self.areas[SAID] > LEAST_SHARE

    @property
    def band(self) -> np.ndarray:
        """By class: of the pixels over 0.05, the share under 0.95."""
        return 1 - self.areas[SURE] / np.maximum(self.areas[FAINT], 1e-9)


def class_totals(planes: np.ndarray) -> np.ndarray:
    """The sum of (h, w, class) bytes, by class."""
    return np.array(cv2.sumElems(planes)[: len(CLASSES)])


def class_ious(masks: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """NaN for a class that is too small to count."""
    predicted, true = ((x >= PRESENT).view(np.uint8) for x in (masks, truth))
    both, either = (class_totals(x) for x in (predicted & true, predicted | true))
    return np.where(either > LEAST_SHARE * truth[..., 0].size, both / np.maximum(either, 1), np.nan)


def frame_iou(ious: np.ndarray) -> np.ndarray:
    """The mean over the classes that count, which are the last axis; 0 where none does."""
    return np.nansum(ious, axis=-1) / np.maximum(np.isfinite(ious).sum(axis=-1), 1)
