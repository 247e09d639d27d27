"""Random changes that keep the network from leaning on anything particular to its training set."""

from functools import cache

import cv2
import numpy as np
from skimage import data

from taxiway_core.classes import CENTERLINE, HOLD_SHORT, PAVEMENT
from taxiway_perception.framing import channel_gains

# Public-domain and CC0 photographs that come inside scikit-image.
_PHOTOS = (
    "astronaut",
    "brick",
    "camera",
    "chelsea",
    "coffee",
    "coins",
    "grass",
    "gravel",
    "rocket",
)

# An image and its masks.
Labelled = tuple[np.ndarray, np.ndarray]


def augmented(
    frame: Labelled, size: tuple[int, int], real: Labelled | None, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A crop of `size`, the channel gains of the frame it came from, and its masks.

    `real` is another frame, which may lend its sky and its own vehicle's body.
    """
    thumbnail = np.ascontiguousarray(frame[0][::16, ::16])
    image, masks = _crop(*frame, size, rng)
    image = cluttered(image, masks, real, rng)
    image, thumbnail = recoloured([image, thumbnail], rng)
    if rng.random() < 0.01:
        # With nothing to see the labels still stand, so the network learns to be unsure.
        image = thumbnail = blinded(image, rng)
    gains = channel_gains(thumbnail) * np.exp(rng.normal(0, 0.1) + rng.normal(0, 0.025, 3))
    return image, gains.astype(np.float32), masks


def cluttered(
    image: np.ndarray, masks: np.ndarray, real: Labelled | None, rng: np.random.Generator
) -> np.ndarray:
    """With real things pasted in or reflected, now and then. It spends `image`, and clears what
    they hide from `masks`."""
    size = image.shape[1], image.shape[0]
    if rng.random() < 0.2:
        _paste_backdrop(image, masks, real, rng)
    if rng.random() < 0.18:
        _paste_object(image, masks, rng)
    if real and rng.random() < 0.06:
        _paste_body(image, masks, real, rng)
    if rng.random() >= 0.25:
        return image
    reflection = photo(size, rng) if rng.random() < 0.5 else _surface(size, rng)
    strength = rng.uniform(0.04, 0.22) * min(1, 2.5 * image[::8, ::8].mean() / 255)
    return cv2.addWeighted(image, 1, reflection, strength, -strength * reflection[::8, ::8].mean())


def recoloured(images: list[np.ndarray], rng: np.random.Generator) -> list[np.ndarray]:
    """All in the same way."""
    curve, mixing = _tone_curve(rng), _saturation(rng)
    return [cv2.LUT(cv2.transform(image, mixing), curve) for image in images]


def _crop(
    image: np.ndarray, masks: np.ndarray, size: tuple[int, int], rng: np.random.Generator
) -> Labelled:
    """Mostly round some paint, and with the horizon in it wherever both fit."""
    height, width = image.shape[:2]
    zoom = np.exp(rng.uniform(-0.3, 0.35) + rng.normal(0, 0.06, 2)) if rng.random() < 0.5 else 1
    wide, tall = np.minimum(np.divide(size, zoom), (width, height)).astype(int)
    coarse = masks[::3, ::6]
    paint = np.argwhere(coarse[..., HOLD_SHORT] > 60)
    if len(paint) < 4 or rng.random() < 0.45:
        paint = np.argwhere(coarse[..., CENTERLINE] > 60)
    if len(paint) and rng.random() < 0.75:
        y, x = paint[rng.integers(len(paint))] * (3, 6)
    else:
        y, x = rng.uniform(0, (height, width))
    horizon = 3 * np.argmax(coarse[..., PAVEMENT].any(axis=1))
    top = max(horizon - rng.uniform(0.02, 0.35) * tall, y - rng.uniform(0.6, 0.95) * tall)
    top = int(np.clip(top, 0, height - tall))
    left = int(np.clip(x - rng.uniform(0.1, 0.9) * wide, 0, width - wide))
    crops = [cv2.resize(x[top : top + tall, left : left + wide], size) for x in (image, masks)]
    if rng.random() < 0.5:
        crops = [cv2.flip(crop, 1) for crop in crops]
    return crops[0], crops[1]


@cache
def _load_photo(name: str, turns: int) -> np.ndarray:
    whole = np.ascontiguousarray(np.rot90(getattr(data, name)(), turns))
    return cv2.cvtColor(whole, cv2.COLOR_GRAY2BGR if whole.ndim == 2 else cv2.COLOR_RGB2BGR)


def _piece(name: str, share: float, size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    whole = _load_photo(name, int(rng.integers(4)))
    tall, wide = (int(side * share) for side in whole.shape[:2])
    top, left = rng.integers(whole.shape[0] - tall + 1), rng.integers(whole.shape[1] - wide + 1)
    return cv2.resize(whole[top : top + tall, left : left + wide], size)


def photo(size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    piece = _piece(str(rng.choice(_PHOTOS)), rng.uniform(0.2, 1), size, rng)
    order = np.eye(3)[rng.permutation(3) if rng.random() < 0.4 else slice(None)]
    return cv2.transform(piece, order * rng.uniform(0.25, 1.2))


def _surface(size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """The fine grain of something real, squashed as the ground is."""
    tall = _piece(str(rng.choice(["gravel", "grass"])), 1, (size[0], size[1] // 3 + 1), rng)
    return np.tile(tall, (3, 1, 1))[: size[1]]


def paved_rows(masks: np.ndarray) -> tuple[int, int]:
    rows = np.flatnonzero(masks[:, ::8, PAVEMENT].any(axis=1))
    return (int(rows[0]), int(rows[-1]) + 1) if len(rows) else (0, len(masks))


def _part_of(rows: np.ndarray, size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    wide = int(rows.shape[1] * rng.uniform(0.25, 1))
    left = rng.integers(rows.shape[1] - wide + 1)
    part = cv2.resize(rows[:, left : left + wide], size)
    return cv2.convertScaleAbs(part, alpha=rng.uniform(0.7, 1.9))


def _paste_backdrop(
    image: np.ndarray, masks: np.ndarray, real: Labelled | None, rng: np.random.Generator
) -> None:
    """A real sky, or any photograph, in place of all that lies above the pavement."""
    rows = paved_rows(masks)[0]
    if rows <= 8:
        return
    size = image.shape[1], rows
    if real and (horizon := paved_rows(real[1])[0]) > 8 and rng.random() < 0.5:
        image[:rows] = _part_of(real[0][max(horizon - rows, 0) : horizon], size, rng)
    else:
        image[:rows] = photo(size, rng)


def _paste_body(
    image: np.ndarray, masks: np.ndarray, real: Labelled, rng: np.random.Generator
) -> None:
    """What lies below a real frame's pavement, over the bottom of the crop."""
    body = real[0][paved_rows(real[1])[1] :]
    if len(body) > 8:
        rows = int(len(image) * rng.uniform(0.1, 0.4))
        image[-rows:], masks[-rows:] = _part_of(body, (image.shape[1], rows), rng), 0


def _paste_object(image: np.ndarray, masks: np.ndarray, rng: np.random.Generator) -> None:
    """A piece of a photograph that hides part of the view, mostly from an edge or from below."""
    size = np.array(image.shape[1::-1])
    centre = rng.random(2) if rng.random() < 0.35 else rng.choice([(0, 0.6), (1, 0.6), (0.5, 1.05)])
    corners = (centre + rng.normal(0, 1, (7, 2)) * rng.uniform(0.04, 0.3, 2)) * size
    shape = np.zeros(image.shape[:2], np.uint8)
    cv2.fillConvexPoly(shape, cv2.convexHull(corners.astype(np.int32)), (1,))
    cv2.copyTo(photo((image.shape[1], image.shape[0]), rng), shape, image)
    cv2.copyTo(np.zeros_like(masks), shape, masks)


def _tone_curve(rng: np.random.Generator) -> np.ndarray:
    level = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, 0.17) + rng.normal(0, 0.025, 3))
    cast = np.exp(rng.normal(0, 0.2, 3)) if rng.random() < 0.15 else 1
    level = level * cast * np.exp(rng.normal(0, 0.12)) + rng.normal(0, 0.02)
    return np.clip(255 * level, 0, 255).astype(np.uint8)[None]


def _saturation(rng: np.random.Generator) -> np.ndarray:
    amount = 0 if rng.random() < 0.02 else rng.uniform(0.6, 1.3)
    return amount * np.eye(3) + (1 - amount) * np.array([0.114, 0.587, 0.299])


def blinded(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    level = rng.choice([0, 255, rng.uniform(0, 255)])
    noise = rng.standard_normal(image.shape, np.float32) * rng.choice([0, 2, 10, 60])
    return np.clip(level + noise, 0, 255).astype(np.uint8)
