"""From the light that arrives to the bytes of an image: windshield, lens and sensor."""

from functools import lru_cache

import cv2
import numpy as np

from taxiway_filter.camera import Camera
from taxiway_sim import textures
from taxiway_sim.look import Look
from taxiway_sim.textures import blend, smooth_field
from taxiway_sim.weather import Weather

_WIDEST_TANGENT = 3.0


@lru_cache(8)
def pinhole_behind(camera: Camera) -> tuple[Camera, np.ndarray]:
    """A pinhole that sees all that a distorting camera does, and where each pixel is in it."""
    pixels = np.mgrid[: camera.height, : camera.width][::-1].reshape(2, -1).T
    plane = np.clip(camera.rays(pixels)[:, :2], -_WIDEST_TANGENT, _WIDEST_TANGENT)
    places = plane * (camera.fx, camera.fy)
    corner = np.floor(places.min(axis=0))
    width, height = (places.max(axis=0) - corner + 2).astype(int).tolist()
    pinhole = Camera(width, height, camera.fx, camera.fy, *(-corner).tolist())
    return pinhole, (places - corner).reshape(camera.height, camera.width, 2).astype("f")


def distort(planes: np.ndarray, places: np.ndarray) -> np.ndarray:
    return np.stack([cv2.remap(plane, places, None, cv2.INTER_LINEAR) for plane in planes])


@lru_cache(2)
def _glass(look: Look, height: int, width: int) -> tuple[np.ndarray, np.ndarray]:
    """The gain and the added light at each pixel, from vignetting, reflections and smudges."""
    rng = np.random.default_rng([look.seed, 6])
    y, x = np.linspace(-1, 1, height, dtype="f")[:, None], np.linspace(-1, 1, width, dtype="f")
    marks = np.zeros((height, width), np.uint8)
    for _ in range(rng.integers(4)):
        corners = (rng.random(2) + rng.normal(0, 0.15, (4, 2))) * (width, height)
        cv2.fillPoly(marks, [corners.astype(np.int32)], (rng.uniform(60, 255),))
    for _ in range(rng.integers(12)):
        centre = (rng.random(2) * (width, height)).astype(int).tolist()
        cv2.circle(marks, centre, int(rng.uniform(0.003, 0.025) * height), (255,), -1)
    softness = int(rng.uniform(0.004, 0.04) * height) + 1
    veil = cv2.blur(marks, (softness, softness)) * np.float32(1.5 / 255)
    veil += np.clip(0.5 + 0.5 * smooth_field(rng, 4, (height, width)), 0, 1)
    veil *= look.veil
    return (1 - look.vignette * (x**2 + y**2) / 2) * (1 - veil), veil


def expose(
    picture: np.ndarray, look: Look, weather: Weather, rng: np.random.Generator
) -> np.ndarray:
    """The (h, w, 3) BGR bytes of a planar RGB picture, which is spent."""
    _, height, width = picture.shape
    if weather.water > 0.4:
        _add_drops(picture, look, weather.water)
    if weather.downpour:
        _add_downpour(picture, weather.downpour, rng)
    if weather.frost:
        _add_frost(picture, look, weather.frost)
    if weather.dirt:
        _add_dirt(picture, look, weather.dirt)
    gain, veil = _glass(look, height, width)
    picture *= gain
    picture += veil * np.float32(1 - weather.night) ** 2
    picture *= (255 * (1 + 0.5 * weather.night) * look.gain)[:, None, None]
    grain = np.tile(textures.noise(0, 0.0)[:512, :512], (height // 512 + 2, width // 512 + 2))
    planes = []
    for plane in picture[::-1]:
        if look.blur_px:
            plane = cv2.GaussianBlur(plane, (0, 0), look.blur_px * max(height / 540, 1))
        if look.shake_px:
            plane = cv2.GaussianBlur(plane, (0, 1), 0.3 * look.shake_px * height / 540)
        if look.sharpening:
            plane = cv2.addWeighted(
                plane, 1 + look.sharpening, cv2.blur(plane, (3, 3)), -look.sharpening, 0
            )
        top, left = rng.integers(512, size=2)
        noise = grain[top : top + height, left : left + width]
        level = 255 * (look.noise + 0.012 * weather.night)
        planes.append(cv2.addWeighted(plane, 1, noise, level, 0, dtype=cv2.CV_8U))
    if weather.snow:
        _add_flakes(planes, weather, rng)
    return cv2.merge(planes)


def _add_drops(picture: np.ndarray, look: Look, water: float) -> None:
    rng = np.random.default_rng([look.seed, 7])
    _, height, width = picture.shape
    drops = np.zeros((height, width), np.uint8)
    for _ in range(int(50 * (water - 0.4) * rng.random())):
        centre = (rng.random(2) * (width, height)).astype(int).tolist()
        cv2.circle(drops, centre, int(rng.uniform(0.01, 0.05) * height), (255,), -1)
    reach = height // 20 + 1
    smeared = np.stack([cv2.blur(plane, (reach, reach)) for plane in picture])
    blend(picture, smeared * 1.08, cv2.blur(drops, (7, 7)) * np.float32(1 / 255))


def _add_downpour(picture: np.ndarray, level: float, rng: np.random.Generator) -> None:
    """Slanting streaks, seen through a film of water that runs down the glass."""
    _, height, width = picture.shape
    streaks, slant = np.zeros((height, width), np.uint8), rng.normal(0, 0.3)
    for x, y, fall in rng.random((int(2500 * level), 3)) * (width, height, height / 9):
        ends = (int(x), int(y)), (int(x + slant * fall), int(y + fall))
        cv2.line(streaks, *ends, (rng.uniform(30, 130),), height // 540 + 1, cv2.LINE_AA)
    blend(picture, np.full(3, 0.8, "f"), streaks * np.float32(1 / 255))
    places = np.indices((height, width), "f")[::-1]
    film = cv2.resize(rng.standard_normal((14, 70, 2), "f"), (width, height), interpolation=2)
    picture[:] = distort(picture, places.transpose(1, 2, 0) + film * (level * height / 250))


def _add_frost(picture: np.ndarray, look: Look, level: float) -> None:
    """Ice that grows in from the edges of the glass."""
    _, height, width = picture.shape
    patches, crystals = (
        cv2.resize(textures.noise(look.seed % textures.VARIANTS, slope), (width, height))
        for slope in (1.5, 0.4)
    )
    y, x = np.linspace(-1, 1, height, dtype="f")[:, None], np.linspace(-1, 1, width, dtype="f")
    ice = textures.ramp(0.6 * patches + 0.5 * crystals + x**2 + y**2, 1.9 - 2.2 * level, 0.9)
    scattered = np.stack([cv2.blur(plane, (height // 25 + 1,) * 2) for plane in picture])
    blend(picture, 0.5 * scattered + 0.42 + 0.07 * crystals, 0.92 * ice)


def _add_dirt(picture: np.ndarray, look: Look, level: float) -> None:
    """A splash of mud or slush on one part of the glass, over the ground."""
    rng = np.random.default_rng([look.seed, 15])
    _, height, width = picture.shape
    y, x = np.linspace(0, 1, height, dtype="f")[:, None], np.linspace(0, 1, width, dtype="f")
    across, down = rng.uniform((0.15, 0.6), (0.85, 0.85)).tolist()
    ragged = cv2.resize(textures.noise(look.seed % textures.VARIANTS, 1.2), (width, height))
    apart = np.hypot((x - across) * (width / height), y - down) + 0.05 * ragged
    mud = rng.uniform(0.15, 0.7) * np.array([1, 0.85, 0.65], "f")[:, None, None]
    smeared = np.stack([cv2.blur(plane, (height // 12 + 1,) * 2) for plane in picture])
    cover = textures.ramp(-apart, -0.3 * level, 12)
    blend(picture, 0.4 * smeared + mud * (0.6 + 0.08 * ragged), cover)


def _add_flakes(planes: list[np.ndarray], weather: Weather, rng: np.random.Generator) -> None:
    height, width = planes[0].shape
    brightness = (235 - 130 * weather.night,)
    for x, y, fall in rng.random((int(250 * weather.snow**2), 3)) * (width, height, height / 70):
        for plane in planes:
            cv2.line(
                plane,
                (int(x), int(y)),
                (int(x + fall / 2), int(y + fall)),
                brightness,
                1,
                cv2.LINE_AA,
            )
