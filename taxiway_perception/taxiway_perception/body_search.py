"""Finds the vehicle's own body: what keeps its place while the world moves past."""

import cv2
import numpy as np
from scipy import ndimage

from taxiway_core.classes import PAVEMENT, PRESENT
from taxiway_core.errors import InputError

LEAST_FRAMES = 8
_WIDTH = 480
# Changes of contrast, as shares of that in the most restless twentieth of the picture.
_STILL, _MOVING = 0.2, 0.4
# The share of the horizon's detail that is new after a turn.
_LEAST_RENEWAL = 0.75
_FAINTEST_EDGE = 12
_BODY, _WORLD = 1, 2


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
    horizon = int(np.argmax((paved > 0.5).sum(axis=1) > _WIDTH / 20))
    if not (paved > 0.5).any():
        raise InputError("no pavement is in view for most of this recording")
    details = np.stack([_detail(frame) for frame in frames])
    if not _has_turned(details[:, max(horizon - 8, 0) : horizon + 2]):
        raise InputError(
            "the horizon hardly moves, so grass could pass for body: take a recording with a turn"
        )
    typical = np.median(frames, axis=0).astype(np.uint8)
    seeds = _seeds(typical, paved, _change(details), horizon)
    # OpenCV's watershed leaves a frame of one pixel undecided.
    framed = cv2.copyMakeBorder(typical, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    body = ndimage.maximum_filter(cv2.watershed(framed, np.pad(seeds, 1)) == _BODY, 3)[1:-1, 1:-1]
    return cv2.resize(ndimage.binary_fill_holes(body) * np.uint8(255), images[0].shape[1::-1])


def _seeds(typical: np.ndarray, paved: np.ndarray, change: np.ndarray, horizon: int) -> np.ndarray:
    """The pixels that are surely body and surely not; `paved` is a share of the frames."""
    ground, border = paved > 0.5, np.ones(paved.shape, bool)
    border[:-1, 1:-1] = False
    low = np.arange(len(paved))[:, None] >= horizon
    still = _inner((change < _STILL) & (paved < 0.25))
    body = _reaching(still & low, border)
    # A nose shakes and shines, but it lies between the pavement and the bottom of the picture.
    under_ground = np.maximum.accumulate(_inner(ground), axis=0)
    body |= _inner(under_ground & _reaching(paved < 0.1, body) & (change < 2 * _MOVING))
    edges = cv2.morphologyEx(typical, cv2.MORPH_GRADIENT, np.ones((3, 3))).max(axis=2)
    pillars = _reaching(still & (edges < _FAINTEST_EDGE), body)

    seeds = np.zeros(paved.shape, np.int32)
    seeds[_inner(~low & ~pillars) & ((change > _MOVING) | ~ndimage.maximum_filter(pillars, 61))] = (
        _WORLD
    )
    seeds[body | pillars] = _BODY
    seeds[(change > _MOVING) & (paved > 0.1)] = _WORLD
    seeds[_inner(ground) & ((change > _STILL) | ~_reaching(_inner(ground), border))] = _WORLD
    return seeds


def _detail(frame: np.ndarray) -> np.ndarray:
    """Local contrast, whatever the light."""
    level = np.log(frame.astype(np.float32) + 20)
    return cv2.blur(level, (3, 3)) - cv2.blur(level, (25, 25))


def _change(details: np.ndarray) -> np.ndarray:
    away = np.abs(details - np.median(details, axis=0)).max(axis=3)
    change = cv2.blur(np.percentile(away, 75, axis=0), (5, 5))
    return change / (np.percentile(change, 95) + 1e-6)


def _has_turned(skylines: np.ndarray) -> bool:
    """Whether a good share of the frames have other things along the horizon than is usual."""
    across = np.diff(skylines, axis=2)
    away, contrast = (np.abs(x).sum(axis=(1, 3)) for x in (across - np.median(across, 0), across))
    return bool(np.percentile(np.median(away / (contrast + 1e-6), axis=1), 80) > _LEAST_RENEWAL)


def _inner(region: np.ndarray) -> np.ndarray:
    return ndimage.minimum_filter(region, 7)


def _reaching(region: np.ndarray, goal: np.ndarray) -> np.ndarray:
    """The connected parts of the region that overlap the goal."""
    parts = ndimage.label(region)[0]
    return region & np.isin(parts, parts[goal])
