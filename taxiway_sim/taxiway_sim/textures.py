"""Procedural tiles, and the blending that the renderer's stages share.

Pictures are planar, (3, h, w) float32: NumPy broadcasts far faster over a leading axis.
"""

from functools import cache

import cv2
import numpy as np

VARIANTS = 32


def blend(picture: np.ndarray, other: np.ndarray, alpha: np.ndarray | float) -> None:
    """Moves `picture` towards a colour or another picture, in place."""
    change = (other[:, None, None] if other.ndim == 1 else other) - picture
    change *= alpha
    picture += change


def ramp(values: np.ndarray, threshold: float, steepness: float) -> np.ndarray:
    return np.clip((values - np.float32(threshold)) * np.float32(steepness) + 0.5, 0, 1)


def sample(tile: np.ndarray, x: np.ndarray, y: np.ndarray, size: float) -> np.ndarray:
    """The values at x, y of a tile that repeats every `size`."""
    u, v = x * np.float32(1 / size), y * np.float32(1 / size)
    side = np.float32(len(tile) - 1)
    return cv2.remap(tile, (u - np.floor(u)) * side, (v - np.floor(v)) * side, cv2.INTER_LINEAR)


def smooth_field(rng: np.random.Generator, cells: int, shape: tuple[int, ...]) -> np.ndarray:
    """Slow variation across a picture, about standard normal."""
    knots = rng.standard_normal((cells, cells), np.float32)
    return cv2.resize(knots, shape[::-1], interpolation=cv2.INTER_CUBIC)


@cache
def noise(variant: int, slope: float) -> np.ndarray:
    """Standard normal noise whose amplitude falls with frequency to the power `slope`."""
    rng = np.random.default_rng([variant, round(slope * 100)])
    frequency = np.hypot(np.fft.fftfreq(512)[:, None], np.fft.rfftfreq(512)) + 2 / 512
    tile = np.fft.irfft2(np.fft.rfft2(rng.standard_normal((512, 512))) / frequency**slope)
    tile = (tile - tile.mean()) / tile.std()
    return np.pad(tile, (0, 1), mode="wrap").astype(np.float32)


@cache
def blemishes(variant: int) -> np.ndarray:
    """Relative shade of slabs, patches, paving lanes, tar seams and tyre marks over 60 m."""
    rng = np.random.default_rng([variant, 2])
    side = 1200
    tile = np.full((side, side), 128, np.uint8)

    def shade(low: float, high: float) -> tuple[float]:
        return (rng.uniform(low, high),)

    if variant % 3 < 2:
        width = int(rng.choice([80, 120, 150]))
        length = width if variant % 3 else side
        joint = shade(55, 115) if rng.random() < 0.85 else shade(140, 175)
        spread = rng.uniform(1, 9)
        for x in range(0, side, width):
            for y in range(0, side, length):
                cv2.rectangle(tile, (x, y, width, length), (rng.normal(128, spread),), -1)
                cv2.rectangle(tile, (x, y, width + 1, length + 1), joint, 1)
    for _ in range(rng.integers(14)):
        patch = (*rng.integers(side, size=2).tolist(), *rng.integers(8, 260, 2).tolist())
        cv2.rectangle(tile, patch, shade(88, 165), -1)
    for _ in range(rng.integers(45)):
        steps = rng.normal(0, 5, (rng.integers(8, 70), 2)) + rng.normal(0, 6, 2)
        seam = (rng.uniform(0, side, 2) + steps.cumsum(0)).astype(np.int32)
        cv2.polylines(tile, [seam], False, shade(35, 110), int(rng.integers(1, 4)), cv2.LINE_AA)
    for _ in range(rng.integers(25)):
        centre, radius = rng.integers(side, size=2).tolist(), int(rng.integers(150, 900))
        start, thickness = rng.uniform(0, 360), int(rng.integers(2, 8))
        cv2.ellipse(tile, centre, (radius, radius), 0, start, start + 35, shade(92, 122), thickness)
    return cv2.GaussianBlur(tile.astype(np.float32) / 128 - 1, (0, 0), 0.6)


@cache
def shadows(variant: int) -> np.ndarray:
    """From 0 to 1: the shadows of masts, wings and buildings over 90 m."""
    rng = np.random.default_rng([variant, 9])
    tile = np.zeros((900, 900), np.uint8)
    for _ in range(rng.integers(8, 30)):
        sides = rng.uniform(30, 250), min(rng.lognormal(2.3, 1.2), 150)
        corners = cv2.boxPoints((rng.uniform(100, 800, 2).tolist(), sides, rng.uniform(0, 180)))
        cv2.fillPoly(tile, [corners.astype(np.int32)], (255,), cv2.LINE_AA)
    return cv2.GaussianBlur(tile.astype(np.float32) / 255, (0, 0), 0.8)
