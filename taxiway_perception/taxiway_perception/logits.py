"""The network's output is a byte for each logit. Tables turn it into 255 x probability."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import expit

from taxiway_core.classes import CLASSES, PRESENT

PER_LOGIT = 10
KNOTS = (-13.0, -9.0, -6.0, -4.0, -2.5, -1.2, -0.5, 0.0, 0.5, 1.2, 2.5, 4.0, 6.0, 13.0)

# The logit in the middle of each byte's span.
_LOGITS = (np.arange(256) + 0.5 - PRESENT) / PER_LOGIT
# A thin line vanishes between two logits, so masks are scaled as levels: probabilities, with a
# little of the logit left in to tell the tails apart.
_LEVELS = 0.94 * 255 * expit(_LOGITS) + 0.06 * np.arange(256)
LEVEL_LOGITS = np.interp(np.arange(256), _LEVELS, _LOGITS)


def byte_of(logit: float) -> int:
    return round(PRESENT + PER_LOGIT * logit)


def levels(logits: np.ndarray) -> np.ndarray:
    """Bytes that can be blended. They reach `PRESENT` where calibrated masks do."""
    return cv2.LUT(logits, np.rint(_LEVELS).astype(np.uint8))


@dataclass(frozen=True)
class Curve:
    """One class's calibration: its best single temperature, and the calibrated logit at each of
    `KNOTS`, which leaves that temperature as far as the calibration frames demand."""

    temperature: float = 1.0
    logits: Sequence[float] = KNOTS

    def __call__(self, logits: np.ndarray) -> np.ndarray:
        """Probabilities."""
        return expit(np.interp(logits, KNOTS, self.logits))


class Probabilities:
    """Tables for `cv2.LUT`. The lowest byte stays 0, since it also marks the vehicle's body."""

    def __init__(self, curves: Sequence[Curve] = (Curve(),) * len(CLASSES)) -> None:
        tables = [[curve(logits) for curve in curves] for logits in (_LOGITS, LEVEL_LOGITS)]
        as_bytes = np.rint(255 * np.array(tables)) * (np.arange(256) > 0)
        self.of_logits, self.of_levels = as_bytes.swapaxes(1, 2).astype("u1", order="C")[:, None]


def entropy(probability: np.ndarray) -> np.ndarray:
    """In bits."""
    p = np.clip(probability, 1e-6, 1 - 1e-6)
    return -p * np.log2(p) - (1 - p) * np.log2(1 - p)
