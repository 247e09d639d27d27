"""What every trust method gives for a frame, before calibration."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

import cv2
import numpy as np
from scipy.special import expit, logit

from taxiway_perception.logits import Probabilities, entropy
from taxiway_perception.segmentation import FAINT, LEAST_SHARE, SAID, Segmentation

ENTROPY = (255 * entropy(np.arange(256) / 255) + 0.5).astype(np.uint8)
# How a pixel's entropy changes as it passes each level, to the middle of the span above.
ENTROPY_STEPS = np.diff(entropy(expit(np.array([-1.5, 1.5, 4.5]))), prepend=0)
_LEAST = 0.01
_SIGMOID = Probabilities().of_logits[..., 0].copy()


@dataclass(frozen=True)
class Signals:
    """`quality` and `presence` are (class, signal). Their first signals are the method's own
    logits: of the class's IoU, and of the chance that it counts. `usable` is the chance that the
    frame shows ground at all, and `spread` is how far its IoU may lie under the expected one."""

    quality: np.ndarray
    presence: np.ndarray
    usable: float
    spread: float
    aleatoric: float
    epistemic: float = math.nan


@dataclass(frozen=True)
class Reading:
    """`maps` draws the epistemic and the aleatoric uncertainty, as bytes at the masks' size.
    `opinion` is 255 x the method's own probability of each pixel and class, if it has one."""

    signals: Signals
    maps: Callable[[], tuple[np.ndarray, np.ndarray]]
    opinion: np.ndarray | None = None

    @classmethod
    def of(cls, seen: Segmentation, estimate: np.ndarray, *others: np.ndarray) -> "Reading":
        """From an estimate of each class's quality between 0 and 1, and any further signals."""
        predicted = seen.predicted
        estimate = np.where(predicted, estimate, 0)
        own = logit(np.clip(estimate, _LEAST, 1 - _LEAST))
        quality = np.column_stack([own, estimate, predicted, *(x * predicted for x in others)])
        sizes = np.log(np.clip(seen.areas[[SAID, FAINT]] / LEAST_SHARE, 0.05, 20))
        presence = np.column_stack([np.where(predicted, 5, -2), *sizes])
        signals = Signals(quality, presence, float(predicted.any()), 1, mask_entropy(seen))
        return cls(signals, lambda: (np.zeros_like(seen.masks[..., 0]), aleatoric_map(seen)))

    def changed(self, **signals: float) -> "Reading":
        return replace(self, signals=replace(self.signals, **signals))  # type: ignore[arg-type]


class Method(Protocol):
    """`features` names the outputs of the network that it needs."""

    features: tuple[str, ...]

    def __call__(self, seen: Segmentation) -> Reading: ...


def over_classes(seen: Segmentation, bits: np.ndarray) -> float:
    """The mean over the predicted classes; a full bit where there is none."""
    return float(bits[seen.predicted].mean()) if seen.predicted.any() else 1.0


def sigmoid(logits: np.ndarray) -> np.ndarray:
    """Signals come from these bytes, and never from the masks, which calibrating changes."""
    return cv2.LUT(logits, _SIGMOID)


def mask_entropy(seen: Segmentation) -> float:
    """The aleatoric doubt of a method that has only the masks, from their shares at each level."""
    return over_classes(seen, ENTROPY_STEPS @ seen.areas / np.maximum(seen.areas[FAINT], 1e-9))


def highest(planes: np.ndarray) -> np.ndarray:
    """Over the classes."""
    return np.maximum.reduce(cv2.split(planes))


def aleatoric_map(seen: Segmentation) -> np.ndarray:
    return highest(cv2.LUT(seen.masks, ENTROPY))
