"""The ground in daylight: grass, pavement, paint and what lies on them. Also the labels."""

import cv2
import numpy as np

from taxiway_sim import textures
from taxiway_sim.light import SAND
from taxiway_sim.look import Look
from taxiway_sim.paint import Paint
from taxiway_sim.scene import Scene
from taxiway_sim.textures import blend, ramp, sample
from taxiway_sim.view import View
from taxiway_sim.weather import Weather

_RED = np.array([0.62, 0.14, 0.12], "f")
_SNOW = np.array([0.9, 0.92, 0.96], "f")


class Relief:
    """Noise fixed to the ground at four scales, each fading where pixels grow too coarse for it."""

    def __init__(self, view: View, look: Look) -> None:
        cos, sin = np.float32(np.cos(look.texture_yaw)), np.float32(np.sin(look.texture_yaw))
        east, north = look.texture_offset_m.astype("f")
        x = cos * view.x_m - sin * view.y_m + east
        y = sin * view.x_m + cos * view.y_m + north

        def layer(tile: np.ndarray, size_m: float, fades_at_m: float) -> np.ndarray:
            return sample(tile, x, y, size_m) / (1 + view.footprint_m * np.float32(1 / fades_at_m))

        variant = look.seed % textures.VARIANTS
        self.fine = layer(textures.noise(variant, 0.5), 7, 0.12)
        self.medium = layer(textures.noise(variant, 1.3), 43, 3)
        self.coarse = layer(textures.noise(variant, 1.8), 310, 150)
        self.blemishes = layer(textures.blemishes(variant), 60, 1.5)
        self.shadows = layer(textures.shadows(variant), 90, 8) if look.hard_shadows else 0


def draw_ground(
    scene: Scene, view: View, look: Look, weather: Weather
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The picture, the coverage of each class, and how much of each pixel mirrors the sky."""
    relief, paint = Relief(view, look), Paint(scene, view, look)
    tracks = cv2.blur(paint["tracks"], (9, 1))
    picture = _pavement(view.coverage(scene.concrete), tracks, paint, relief, look)
    hold_short, centerline, other = paint["hold_short"], paint["centerline"], paint["yellow"]
    if "gap" in paint:
        outside = 1 - paint["gap"]
        centerline, other = centerline * outside, other * outside
    painted = np.minimum(hold_short + centerline + other, 1)
    shown = painted
    if weather.old_lines:
        shown = painted - centerline * _add_old_lines(picture, paint, relief, look, weather)
    _apply_paint(picture, shown, paint, relief, look, weather.worn)

    paved = np.maximum(view.coverage(scene.pavement), painted)
    blend(picture, _grass(relief, look), 1 - paved)
    if "straw" in paint:
        blend(picture, look.straw, paint["straw"] * (1 - painted) * ramp(relief.medium, -0.8, 0.6))
    if look.hard_shadows:
        picture *= 1 - look.hard_shadows * relief.shadows
    if look.shadows:
        picture *= 1 - look.shadows * ramp(relief.coarse + 0.1 * relief.medium, 0.6, 8)
    if weather.snow:
        depth = relief.medium + 0.4 * relief.fine + 0.5 * relief.coarse - 1.6 * tracks
        cover = ramp(depth + 2.5 * (1 - paved), 2.4 - 3.6 * weather.snow, 0.8)
        snow = _SNOW[:, None, None] * (1 + 0.025 * relief.medium - 0.2 * tracks)
        blend(picture, snow, cover * min(1, 5 * weather.snow))
    if weather.ruts:
        # Wheels churn the grit that was spread into a slush of much the colour of paint.
        slush = 0.6 * look.yellow + 0.3 * SAND
        depth = ramp(relief.medium + 0.5 * relief.fine, -1.2, 0.7)
        blend(picture, slush, paint["ruts"] * depth * min(1, 1.2 * weather.ruts))
    if weather.dust:
        drifts = ramp(relief.medium + 0.7 * relief.fine - tracks, 2.2 - 2.6 * weather.dust, 0.7)
        blend(picture, SAND[:, None, None] * (1 + 0.05 * relief.fine), 0.9 * drifts)
    mirror = np.zeros_like(paved)
    if weather.water:
        picture *= 1 - 0.4 * weather.water
        puddles = ramp(relief.medium + 0.6 * relief.coarse + tracks, 2.2 - 2.2 * weather.water, 2.5)
        grazing = (1 + view.rays[2, view.top :]) ** 3
        mirror = paved * grazing * (0.25 + 0.6 * puddles) * min(1, 2 * weather.water)
    return picture, np.stack([hold_short, centerline, paved * view.is_ground]), mirror


def _add_old_lines(
    picture: np.ndarray, paint: Paint, relief: Relief, look: Look, weather: Weather
) -> np.ndarray:
    """A painted-out line whose yellow has come through. Returns how faded the true line is."""
    through = weather.old_lines * ramp(relief.medium + 0.7 * relief.fine, -1.0, 0.8)
    blend(picture, look.border, paint["stray_line"] * min(0.6, 3 * weather.old_lines))
    blend(picture, look.yellow, paint["stray_line"] * through)
    return min(1, 1.3 * weather.old_lines) * ramp(relief.coarse + 0.5 * relief.medium, -0.6, 1.5)


def _pavement(
    concrete: np.ndarray, tracks: np.ndarray, paint: Paint, relief: Relief, look: Look
) -> np.ndarray:
    shade = 1 + look.grain * relief.fine + look.stains * (0.7 * relief.medium + relief.coarse)
    shade += look.blemishes * relief.blemishes
    shade -= look.rubber * tracks * ramp(relief.coarse + 0.4 * relief.medium, -0.3, 0.5)
    if "skids" in paint:
        shade *= 1 - 1.2 * look.rubber * cv2.blur(paint["skids"], (9, 1))
    if look.shoulder_m:
        shade += look.shoulder_shade * paint["shoulder"]
    asphalt, contrast = look.asphalt[:, None, None], (look.concrete - look.asphalt)[:, None, None]
    return (asphalt + contrast * concrete) * shade


def _grass(relief: Relief, look: Look) -> np.ndarray:
    lush, dry = (colour[:, None, None] for colour in look.grasses)
    colour = lush + (dry - lush) * ramp(relief.coarse + 0.7 * relief.medium, 0, 0.45)
    return colour * (1 + look.grass_grain * (1.3 * relief.fine - 0.6 * relief.medium))


def _apply_paint(
    picture: np.ndarray, yellow: np.ndarray, paint: Paint, relief: Relief, look: Look, worn: float
) -> None:
    opacity = 1 - look.fading * ramp(relief.medium + relief.fine, 0, 0.4)
    if worn:
        flaked = ramp(relief.medium + 0.9 * relief.fine, 2.0 - 2.4 * worn, 1.2)
        opacity *= (1 - 0.5 * worn) * (1 - flaked * min(0.9, 2 * worn))
        # A line that was moved, and painted out in grey over what is left of its yellow.
        blend(picture, 0.75 * look.border + 0.25 * look.yellow, paint["old_line"] * worn * 0.7)
    for layer, colour in (("red", _RED), ("border", look.border), ("white", look.white)):
        if layer in paint:
            blend(picture, colour, paint[layer] * opacity)
    blend(picture, look.yellow, yellow * opacity)
