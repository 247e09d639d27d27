"""Faults of a camera and its link, laid over any BGR image at a level from 0 to 1.

Sizes are in pixels of a frame 540 high, and grow with the image. Labels stay as they are.
"""

from collections.abc import Callable

import cv2
import numpy as np

from taxiway_sim.textures import noise, ramp, smooth_field

Rng = np.random.Generator
Corruption = Callable[[np.ndarray, float, Rng], np.ndarray]


def _px(image: np.ndarray, size: float) -> float:
    return size * len(image) / 540


def _size(image: np.ndarray) -> tuple[int, int]:
    return image.shape[1], image.shape[0]


def _shrunk(image: np.ndarray, by: float) -> np.ndarray:
    width, height = (max(round(side / max(by, 1)), 1) for side in _size(image))
    return cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)


def _defocus(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    return cv2.GaussianBlur(image, (0, 0), _px(image, 0.6 + 2.2 * level))


def _shake(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    length = round(_px(image, 3 + 14 * level)) + 1
    return cv2.blur(image, (length, 1) if rng.random() < 0.5 else (1, length))


def _noise(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    grain = rng.standard_normal((*image.shape[:2], rng.choice([1, 3])), np.float32)
    return np.clip(image + grain * (4 + 36 * level), 0, 255).astype(np.uint8)


def _underexposed(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    dim = cv2.convertScaleAbs(image, alpha=0.4 * 0.06**level)
    return _noise(dim, -0.1 * rng.random(), rng)


def _overexposed(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    return cv2.convertScaleAbs(image, alpha=1.3 + 2.2 * level, beta=50 * level * rng.random())


def _washed_out(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    contrast = 0.5 * 0.12**level
    return cv2.convertScaleAbs(image, alpha=contrast, beta=(1 - contrast) * rng.uniform(90, 240))


def _jpeg(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(40 * 0.1**level)])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))


def _wrong_hue(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    turn = cv2.Rodrigues(np.ones(3) * rng.choice([-1, 1]) * (0.1 + 1.7 * level**2))[0]
    return cv2.transform(image, turn)


def _monochrome(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    lost = min(1.0, 0.4 + level)
    return cv2.transform(image, (1 - lost) * np.eye(3) + lost * np.array([0.114, 0.587, 0.299]))


def _dirt(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    field = smooth_field(rng, int(rng.integers(4, 16)), image.shape[:2])
    cover = ramp(field, 1.4 - 1.6 * level, rng.uniform(0.7, 4))
    smear = cv2.resize(_shrunk(image, _px(image, 30)), _size(image))
    smear = cv2.convertScaleAbs(smear, alpha=rng.uniform(0.2, 1.2))
    return cv2.blendLinear(image, smear, 1 - cover, cover)


def _few_colours(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    step = int(10 + 40 * level)
    return image // step * np.uint8(step)


def _flattened(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    """A denoiser that leaves edges and no texture."""
    return cv2.bilateralFilter(cv2.medianBlur(image, 3), 7, 15 + 50 * level, 5)


def _low_resolution(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    return cv2.resize(_shrunk(image, _px(image, 1.4 + 3 * level)), _size(image))


def _oversharpened(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    amount = 1 + 4 * level
    soft = cv2.GaussianBlur(image, (0, 0), _px(image, rng.uniform(0.8, 3)))
    return cv2.addWeighted(image, 1 + amount, soft, -amount, 0)


def _any_filter(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    """A random kernel for each colour."""
    side, planes = 2 * round(_px(image, rng.uniform(1, 3))) + 1, []
    for plane in cv2.split(image):
        kernel = rng.normal(0, (0.3 + 1.2 * level) / side, (side, side)).astype("f")
        kernel[side // 2, side // 2] += 1 - kernel.sum()
        planes.append(cv2.filter2D(plane, -1, kernel))
    return cv2.merge(planes)


def _any_tones(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    """A random curve for each colour."""
    knots = np.linspace(0, 255, rng.integers(3, 8))
    bent = knots + rng.normal(0, 20 + 50 * level, (3, len(knots)))
    curves = np.stack([np.interp(np.arange(256), knots, x) for x in bent], axis=1)
    return cv2.LUT(image, np.clip(curves, 0, 255).astype(np.uint8)[None])


def _any_texture(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    """Something of any colour, grain and direction, in front of all or part of the view."""
    tile = noise(int(rng.integers(4)), float(rng.choice([0.0, 0.5, 1.0, 1.3, 1.8])))
    stretch = np.exp(rng.uniform(-1.8, 0.3, (2, 1))) / _px(image, 1)
    source = stretch * cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 180), 1)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    field = cv2.warpAffine(tile, source, _size(image), flags=flags, borderMode=cv2.BORDER_WRAP)
    field += rng.choice([0, 1.5]) * smooth_field(rng, 4, image.shape[:2])
    cover = (0.3 + 0.7 * level) * ramp(field, rng.uniform(0, 1.6), np.exp(rng.uniform(-1, 1.5)))
    colour = rng.uniform(0, 255) + rng.choice([10, 70]) * rng.normal(size=3)
    return cv2.blendLinear(image, np.full_like(image, np.clip(colour, 0, 255)), 1 - cover, cover)


def _pixelated(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    blocks = _shrunk(image, _px(image, 3 + 9 * level))
    return cv2.resize(blocks, _size(image), interpolation=cv2.INTER_NEAREST_EXACT)


def _dead_pixels(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    spoilt = image.copy().ravel()
    places = rng.integers(image.size, size=int(image.size * (0.01 + 0.14 * level)))
    spoilt[places] = 255 * rng.integers(2, size=len(places))
    return spoilt.reshape(image.shape)


def _interference(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    """Bands of colour across the rows."""
    phases = np.arange(len(image))[:, None, None] / _px(image, rng.uniform(0.7, 6))
    bands = (10 + 60 * level) * np.sin(phases + rng.uniform(0, 3, 3))
    return np.clip(image + bands.astype(np.int16), 0, 255).astype(np.uint8)


def _shimmer(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    """The exhaust of an engine ahead."""
    shifts = np.stack([smooth_field(rng, 90, image.shape[:2]) for _ in range(2)])
    rows, columns = np.indices(image.shape[:2], "f") + shifts * _px(image, 1 + 4 * level)
    return cv2.remap(image, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _fringes(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    """Colour planes out of register."""
    angle, reach = rng.uniform(0, 2 * np.pi), _px(image, 2 + 10 * level)
    shift = np.rint(reach * np.array([np.sin(angle), np.cos(angle)])).astype(int)
    planes = enumerate(cv2.split(image), -1)
    return cv2.merge([np.roll(plane, side * shift, (0, 1)) for side, plane in planes])


def _lost_blocks(image: np.ndarray, level: float, rng: Rng) -> np.ndarray:
    """Runs of a video's blocks that came from elsewhere in the picture, or not at all."""
    spoilt, side = image.copy(), round(_px(image, 16)) + 1
    for _ in range(int(15 + 110 * level)):
        top, left = (rng.integers(n // side + 1) * side for n in image.shape[:2])
        run = spoilt[top : top + side, left : left + side * rng.integers(1, 14)]
        source = rng.integers(len(image) - len(run) + 1)
        other = image[source : source + len(run), : run.shape[1]]
        run[:] = other if rng.random() < 0.7 else rng.integers(256, size=3)
    return spoilt


PRACTISED: dict[str, Corruption] = {
    "defocus": _defocus,
    "shake": _shake,
    "noise": _noise,
    "underexposed": _underexposed,
    "overexposed": _overexposed,
    "washed_out": _washed_out,
    "jpeg": _jpeg,
    "wrong_hue": _wrong_hue,
    "monochrome": _monochrome,
    "dirt": _dirt,
    "few_colours": _few_colours,
    "flattened": _flattened,
    "low_resolution": _low_resolution,
    "oversharpened": _oversharpened,
    "any_filter": _any_filter,
    "any_tones": _any_tones,
    "any_texture": _any_texture,
}
# Kept out of training and calibration, to test trust on what it has never seen.
HELD_OUT: dict[str, Corruption] = {
    "pixelated": _pixelated,
    "dead_pixels": _dead_pixels,
    "interference": _interference,
    "shimmer": _shimmer,
    "fringes": _fringes,
    "lost_blocks": _lost_blocks,
}
