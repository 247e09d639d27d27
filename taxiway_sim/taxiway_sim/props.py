"""Things that stand on the airfield: signs, lights, vehicles, aircraft and hangars."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from scipy.spatial import KDTree

from taxiway_filter import polyline
from taxiway_filter.rigid import rotate, turning
from taxiway_sim.lidar import Box
from taxiway_sim.look import Look, any_colour, grey, yellow
from taxiway_sim.scene import Scene
from taxiway_sim.view import View

_REACH_M = 350.0
_CORNERS = np.array([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (0, 1)])
_FACES = ((0, 1, 3, 2), (4, 5, 7, 6), (0, 1, 5, 4), (2, 3, 7, 6), (1, 3, 7, 5))
_FACE_SHADES = (0.65, 0.9, 0.75, 0.85, 1.0)

# Boxes as the middle of the base (x, y, z), the size, and which of a prop's colours it has.
_Box = tuple[tuple[float, float, float], tuple[float, float, float], int]
_BODY, _DARK, _YELLOW, _TRIM = range(4)
_SHAPES: dict[str, list[_Box]] = {
    "light": [((0, 0, 0), (0.06, 0.06, 0.35), _YELLOW), ((0, 0, 0.35), (0.1, 0.1, 0.12), _TRIM)],
    "post": [((0, 0, 0), (0.15, 0.15, 1.1), _YELLOW)],
    "sign": [((0, 0, 0.2), (2.6, 0.25, 0.8), _DARK), ((0.4, 0, 0.3), (1.4, 0.3, 0.6), _YELLOW)],
    "dark sign": [((0, 0, 0.2), (2.2, 0.25, 0.8), _DARK)],
    "truck": [
        ((0, 0, 0), (4.2, 1.8, 0.5), _DARK),
        ((0, 0, 0.5), (5, 2, 0.8), _BODY),
        ((-0.6, 0, 1.3), (3.4, 1.9, 0.9), _TRIM),
    ],
    "aircraft": [
        ((0, 0, 0), (0.5, 2, 0.6), _DARK),
        ((-1, 0, 0.6), (8, 1.2, 1.2), _BODY),
        ((0, 0, 1.1), (1.5, 11, 0.2), _BODY),
        ((-4.5, 0, 1.6), (1.2, 0.15, 1.5), _TRIM),
    ],
    "person": [((0, 0, 0), (0.3, 0.5, 1.75), _TRIM)],
    "hangar": [((0, 0, 0), (30, 22, 7), _BODY), ((0, 0, 0), (22, 22.4, 5), _TRIM)],
}
# For each shape: the share of the verge's pieces that have one, and how far out it stands.
_PLACES = {
    "light": (0.12, 1, 3),
    "post": (0.015, 1, 8),
    "sign": (0.015, 4, 12),
    "dark sign": (0.01, 4, 12),
    "truck": (0.012, -25, -4),
    "aircraft": (0.018, -40, -6),
    "hangar": (0.005, 45, 120),
}


@dataclass(frozen=True)
class Prop:
    shape: str
    position_m: np.ndarray
    seed: int

    def palette_and_yaw(self) -> tuple[tuple[np.ndarray, ...], float]:
        rng = np.random.default_rng(self.seed)
        body = grey(rng, 0.7, 0.95) if rng.random() < 0.5 else any_colour(rng)
        return (body, grey(rng, 0.04, 0.15), yellow(rng), any_colour(rng)), rng.uniform(
            0, 2 * np.pi
        )

    def boxes(self) -> list[Box]:
        axes = turning(yaw := self.palette_and_yaw()[1])
        return [
            Box(np.append(self.position_m + axes @ base[:2], base[2]), np.array(size), yaw)
            for base, size, _ in _SHAPES[self.shape]
        ]


class Props:
    """Placed along the edges of the pavement, and clear of every centerline; and `extra`."""

    def __init__(self, scene: Scene, look: Look, extra: Sequence[Prop] = ()) -> None:
        rng = np.random.default_rng([look.seed, 4])
        verge = scene.verge
        length_m = np.linalg.norm(verge.ends_m[:, 1] - verge.starts_m, axis=1)
        traffic = KDTree(scene.centerlines.starts_m)
        self._props = list(extra)
        for shape, (share, nearest_m, farthest_m) in _PLACES.items():
            chosen = verge[rng.random(len(length_m)) < share * look.clutter * length_m / 4]
            out_m = rng.uniform(nearest_m, farthest_m, (len(chosen.ends_m), 1))
            places = chosen.starts_m - chosen.normals[:, 0] * out_m
            fits = traffic.query(places)[0] > (
                40 if shape == "hangar" else 10 if nearest_m < 0 else 5
            )
            fits &= shapely.contains_xy(scene.paved, *places.T) == (nearest_m < 0)
            seeds = rng.integers(1 << 30, size=fits.sum())
            self._props += [Prop(shape, *pair) for pair in zip(places[fits], seeds, strict=True)]
        self._positions_m = np.reshape([prop.position_m for prop in self._props], (-1, 2))

    @property
    def lamps_m(self) -> np.ndarray:
        return self._positions_m[[prop.shape == "light" for prop in self._props]]

    def boxes_near(self, position_m: np.ndarray, reach_m: float) -> list[Box]:
        near = np.flatnonzero(np.linalg.norm(self._positions_m - position_m, axis=1) < reach_m)
        return [box for index in near for box in self._props[index].boxes()]

    def draw(self, view: View, haze: np.ndarray, visibility_m: float) -> np.ndarray:
        """A premultiplied RGBA layer."""
        layer = np.zeros((view.camera.height, view.camera.width, 4), np.uint8)
        ranges_m = np.linalg.norm(self._positions_m - view.position_m[:2], axis=1)
        seen = np.flatnonzero(view.sees(self._positions_m, _REACH_M, 15))
        for index in seen[np.argsort(-ranges_m[seen])]:
            prop = self._props[index]
            if prop.shape not in ("light", "post") or ranges_m[index] < 90:
                _draw_prop(layer, view, prop, haze, np.exp(-3 * ranges_m[index] / visibility_m))
        return layer


def beside(route_m: np.ndarray, count: int, rng: np.random.Generator) -> list[Prop]:
    """Obstacles up to 14 m to either side of the later part of a route."""
    at = rng.integers(len(route_m) // 3, len(route_m), count)
    aside_m = rng.uniform(-14, 14, (count, 1)) * polyline.left_of(polyline.tangents(route_m))[at]
    shapes = rng.choice(["truck", "aircraft", "person"], count).tolist()
    return [*map(Prop, shapes, route_m[at] + aside_m, rng.integers(1 << 30, size=count))]


def _draw_prop(layer: np.ndarray, view: View, prop: Prop, haze: np.ndarray, clarity: float) -> None:
    palette, yaw = prop.palette_and_yaw()
    for base, size, part in _SHAPES[prop.shape]:
        corners = _CORNERS * size + base
        corners[:, :2] = rotate(corners[:, :2], yaw) + prop.position_m
        projected = view.project(corners)
        if projected[:, 2].min() < 1:
            continue
        pixels = np.round(16 * projected[:, :2] / projected[:, 2:]).astype(np.int32)
        for face in np.argsort(-projected[:, 2][np.array(_FACES)].mean(axis=1))[2:]:
            rgb = haze + (palette[part] * _FACE_SHADES[face] - haze) * clarity
            rgba = (*(255 * rgb).tolist(), 255)
            cv2.fillConvexPoly(layer, pixels[list(_FACES[face])], rgba, cv2.LINE_8, 4)
