"""Finds the vehicle's own body: what keeps its place while the world moves past."""

import cv2
import numpy as np
from scipy import ndimage

from taxiway_core.classes import PAVEMENT, PRESENT
from taxiway_core.errors import InputError

LEAST_FRAMES = 8
_WIDTH = 480
# Changes in grey level, as shares of that in the most restless twentieth of the picture.
_STILL, _MOVING = 0.2, 0.4
_LEAST_CHANGE = 4.0
_LEAST_PAVED = 0.5
_BODY, _WORLD, _SKY = 1, 2, 3


def find_body(images: list[np.ndarray], masks: list[np.ndarray]) -> np.ndarray:
    """Bytes at the images' size, 255 on the body, given frames and the network's masks of them.

    Stillness alone would take smooth pavement and a followed line for body, and the network alone
    would repeat its own mistakes. Pixels on which both agree are grown until they meet, at the
    edges that are in the same place in every frame.
    """
    if len(images) < LEAST_FRAMES or len({image.shape for image in images}) > 1:
        raise InputError(f"finding the body takes {LEAST_FRAMES} or more frames, all of one size")
    size = _WIDTH, round(_WIDTH * images[0].shape[0] / images[0].shape[1])
    frames = np.stack([cv2.resize(image, size, interpolation=cv2.INTER_AREA) for image in images])
    paved = np.mean([cv2.resize(m[..., PAVEMENT], size) >= PRESENT for m in masks], axis=0)
    change = _change(frames)
    if (most := np.percentile(change, 95)) < _LEAST_CHANGE or paved.max() < _LEAST_PAVED:
        raise InputError("no pavement moves past in this recording: take one with a turn in it")

    seeds = np.zeros(paved.shape, np.int32)
    ground = _inner(paved > _LEAST_PAVED)
    horizon = np.argmax((paved > _LEAST_PAVED).sum(axis=1) > _WIDTH / 20)
    still = _inner((change < _STILL * most) & (paved < 0.25))
    still[:horizon] = False
    seeds[_touching_border(still)] = _BODY
    seeds[: max(horizon - 3, 0)] = _SKY
    seeds[ground & (change > _STILL * most) | (change > _MOVING * most) & (paved > 0.1)] = _WORLD
    seeds[_touching_border(ground, inverse=True)] = _WORLD
    typical = np.median(frames, axis=0).astype(np.uint8)
    # OpenCV's watershed leaves a frame of one pixel undecided.
    grown = cv2.watershed(
        cv2.copyMakeBorder(typical, 1, 1, 1, 1, cv2.BORDER_REPLICATE), np.pad(seeds, 1)
    )
    body = ndimage.binary_fill_holes(ndimage.maximum_filter(grown == _BODY, 3))[1:-1, 1:-1]
    return cv2.resize(body * np.uint8(255), images[0].shape[1::-1])


def _change(frames: np.ndarray) -> np.ndarray:
    """How far each pixel's local contrast typically is from its usual one, whatever the light."""
    details = []
    for frame in frames:
        level = np.log(frame.astype(np.float32) + 20)
        details.append(100 * (cv2.blur(level, (3, 3)) - cv2.blur(level, (25, 25))))
    away = np.abs(details - np.median(details, axis=0)).max(axis=3)
    return cv2.blur(np.percentile(away, 75, axis=0), (5, 5))


def _inner(region: np.ndarray) -> np.ndarray:
    return ndimage.minimum_filter(region, 7)


def _touching_border(region: np.ndarray, inverse: bool = False) -> np.ndarray:
    parts = ndimage.label(region)[0]
    touching = np.isin(parts, np.concatenate([parts[-1], parts[:, 0], parts[:, -1]]))
    return region & (touching != inverse)
