"""The frames that the heads learn from: as they are, restyled, corrupted, or of no use at all."""

import cv2
import numpy as np

from taxiway_perception.framing import resized
from taxiway_sim import corruptions
from taxiway_training import augment
from taxiway_training.augment import Labelled

PLAIN, RESTYLED, CORRUPTED, USELESS = KINDS = range(4)
_CHANCES = (0.48, 0.14, 0.29, 0.09)
# The random families stand for whatever nobody thought of, so they come up most.
_CORRUPTIONS = [*corruptions.PRACTISED, *["any_filter", "any_tones"] * 2, *["any_texture"] * 6]


def any_view(
    frame: Labelled, size: tuple[int, int], real: Labelled | None, rng: np.random.Generator
) -> tuple[int, np.ndarray, np.ndarray]:
    """Its kind, the image at `size`, and the label at its own size."""
    kind = int(rng.choice(KINDS, p=_CHANCES))
    image, truth = (cv2.flip(x, 1) for x in frame) if rng.random() < 0.5 else map(np.copy, frame)
    if kind == RESTYLED or (kind != PLAIN and rng.random() < 0.25):
        image = augment.cluttered(image, truth, real, rng)
        (image,) = augment.recoloured([resized(image, size)], rng)
    image = resized(image, size)
    if kind == USELESS:
        image = _useless(image, resized(truth, size), rng)
    if kind == CORRUPTED or (kind == USELESS and rng.random() < 0.15):
        for name in rng.choice(_CORRUPTIONS, 1 + (rng.random() < 0.25)):
            image = corruptions.PRACTISED[name](image, rng.random(), rng)
    return kind, image, truth


def _useless(image: np.ndarray, truth: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    size, draw = (image.shape[1], image.shape[0]), rng.random()
    horizon = augment.paved_rows(truth)[0]
    if draw < 0.22:
        return cv2.flip(image, 0)
    if draw < 0.26:
        return cv2.resize(cv2.rotate(image, int(rng.choice([0, 2]))), size)
    if draw < 0.48:
        sigma = len(image) / 540 * np.exp(rng.uniform(np.log(3.3), np.log(20)))
        return cv2.GaussianBlur(image, (0, 0), sigma)
    if draw < 0.62 and horizon > 16:
        wide = int(size[0] * rng.uniform(0.4, 1))
        return cv2.resize(image[: int(horizon * rng.uniform(0.6, 0.95)), :wide], size)
    if draw < 0.72:
        coarse = np.maximum(np.array(size) // rng.choice([1, 1, 2, 4, 16, 64]), 1)
        return cv2.resize(augment.blinded(cv2.resize(image, coarse.tolist()), rng), size)
    return _collage(size, rng)


def _collage(size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """A photograph of something else, at times with pieces of others and plain shapes on it."""
    picture = augment.photo(size, rng)
    if rng.random() < 0.15:
        picture[:] = rng.integers(256, size=3)
    for _ in range(rng.integers(6) * (rng.random() < 0.6)):
        corners = (rng.random(2) + rng.normal(0, rng.uniform(0.05, 0.4), (5, 2))) * size
        shape = np.zeros(size[::-1], np.uint8)
        cv2.fillPoly(shape, [corners.astype(np.int32)], (1,))
        plain = np.full_like(picture, rng.integers(256, size=3))
        cv2.copyTo(augment.photo(size, rng) if rng.random() < 0.7 else plain, shape, picture)
    return augment.recoloured([picture], rng)[0]
