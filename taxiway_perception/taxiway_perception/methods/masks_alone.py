"""Trust from the masks and nothing else."""

import cv2
import numpy as np

from taxiway_core.classes import CLASSES, PAVEMENT, PRESENT
from taxiway_perception.methods.reading import Reading, sigmoid
from taxiway_perception.segmentation import FAINT, LEAST_SHARE, SAID, Segmentation, class_totals


class Band:
    features: tuple[str, ...] = ()

    def __call__(self, seen: Segmentation) -> Reading:
        return Reading.of(seen, 1 - seen.band)


class SoftDice:
    features: tuple[str, ...] = ()

    def __call__(self, seen: Segmentation) -> Reading:
        return Reading.of(seen, _soft_dice(seen))


class Predictor:
    """Both of those with the regions' sizes and shapes, weighted in calibration."""

    features: tuple[str, ...] = ()

    def __call__(self, seen: Segmentation) -> Reading:
        areas = np.log(seen.areas + LEAST_SHARE)
        halo = areas[FAINT] - areas[SAID]
        size = areas[SAID] / -np.log(LEAST_SHARE)
        return Reading.of(seen, _soft_dice(seen), seen.band, size, halo, *_plausibility(seen))


def _soft_dice(seen: Segmentation) -> np.ndarray:
    """The Dice of the thresholded masks with their own probabilities."""
    masks = sigmoid(seen.logits)
    kept = cv2.threshold(masks, PRESENT - 1, 255, cv2.THRESH_TOZERO)[1]
    inside, everywhere = (class_totals(x) / 255 for x in (kept, masks))
    return 2 * inside / np.maximum(everywhere + seen.areas[SAID] * masks[..., 0].size, 1)


def _plausibility(seen: Segmentation) -> np.ndarray:
    """(signal, class), each from 0 to 1. Paint lies on pavement, in few pieces, in thick strokes
    that are lowest in the picture where they are nearest; and none of it is in the sky."""
    shares = seen.shares[:, :, SAID].transpose(2, 0, 1).copy()
    weights = shares / np.maximum(shares.sum(axis=(1, 2), keepdims=True), 1e-9)
    rows = np.linspace(0, 1, shares.shape[1])[:, None]
    fields = shares[PAVEMENT], shares, rows, (shares[PAVEMENT].mean(axis=1) > 0.1)[:, None]
    pieces = np.zeros((2, len(CLASSES)))
    for index, share in enumerate(shares):
        count, labels = cv2.connectedComponents((share > 0).view(np.uint8))
        largest = np.bincount(labels.ravel(), weights[index].ravel()).max()
        pieces[:, index] = 1 / count, largest
    return np.vstack([*((weights * field).sum(axis=(1, 2)) for field in fields), pieces])
