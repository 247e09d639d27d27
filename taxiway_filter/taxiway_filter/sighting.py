"""From masks to a few hundred rays that end on paint."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike

from taxiway_core.classes import CENTERLINE, HOLD_SHORT
from taxiway_core.errors import InputError
from taxiway_filter.belief import MOUNT_PITCH, MOUNT_ROLL, MOUNT_YAW, NOD, SIZE, SWAY, YAW, X, Y
from taxiway_filter.camera import Camera

_SAMPLES = {CENTERLINE: 72, HOLD_SHORT: 32}
# A line narrower than a pixel never reaches one half, and its faint edges give its exact middle.
# A faint hold line is more often some other marking.
_LEAST_VALUES = {CENTERLINE: 77, HOLD_SHORT: 160}
# Area over range of a full view: a 15 cm line from one range out to twice that, and a whole
# hold marking at 30 m.
_FULL_VIEW_M = {CENTERLINE: 0.1, HOLD_SHORT: 0.6}
_LEAST_PIXELS = 25
# A smaller scrap would find some hold line to match, and nothing could contradict it.
_SHORTEST_HOLD_M = 4.0
# Beyond this many camera heights a nod of the nose moves a point by a tenth of its range.
_RANGE_IN_HEIGHTS = 22.0
_CELL_PX = 4
# From a state to the camera's roll, pitch and yaw, and from each of those to a ray's change.
TURNS = np.zeros((SIZE, 3))
TURNS[[MOUNT_ROLL, SWAY], 0] = TURNS[[MOUNT_PITCH, NOD], 1] = TURNS[MOUNT_YAW, 2] = 1
_GENERATORS = np.cross(np.eye(3)[:, None], np.eye(3)).transpose(0, 2, 1)


@dataclass(frozen=True)
class Sighting:
    """Rays from the camera, in `base_link`, with those of each class together.

    `evidence` is each one's share of a full view of its class, and `widths_m` its paint's width.
    """

    camera_m: np.ndarray
    rays: np.ndarray
    classes: np.ndarray
    evidence: np.ndarray
    widths_m: np.ndarray

    def __getitem__(self, chosen: np.ndarray) -> "Sighting":
        parts = self.rays, self.classes, self.evidence, self.widths_m
        return Sighting(self.camera_m, *(part[chosen] for part in parts))

    def on_ground(self, states: np.ndarray) -> np.ndarray:
        """(states, rays, 2) in `base_link`, with each state's small turns of the camera."""
        return self._landed(states)[0][..., None].view(float)

    def in_map(self, states: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The same in `map`, and how far along its ray each point is."""
        points, depths_m = self._landed(states)
        points *= np.exp(1j * states[:, YAW, None])
        points += (states[:, X] + 1j * states[:, Y])[:, None]
        return points[..., None].view(float), depths_m

    def _landed(self, states: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        turned = self.rays.T + (states @ TURNS @ self._sweeps).reshape(len(states), 3, -1)
        depths_m = -self.camera_m[2] / np.minimum(turned[:, 2], 0.2 * self.rays[:, 2])
        points = np.empty(depths_m.shape, complex)
        points.real = self.camera_m[0] + turned[:, 0] * depths_m
        points.imag = self.camera_m[1] + turned[:, 1] * depths_m
        return points, depths_m

    @cached_property
    def ranges_m(self) -> np.ndarray:
        return self.camera_m[2] * np.hypot(*self.rays[:, :2].T) / -self.rays[:, 2]

    @cached_property
    def _sweeps(self) -> np.ndarray:
        """How the rays move with roll, pitch and yaw."""
        return (_GENERATORS @ self.rays.T).reshape(3, -1)


class GroundView:
    """A mounted camera, at the size of the masks."""

    def __init__(self, camera: Camera, base_from_optical: np.ndarray, max_range_m: float) -> None:
        self._camera = camera
        self._rotation, self.camera_m = base_from_optical[:3, :3], base_from_optical[:3, 3]
        height_m = self.camera_m[2]
        if height_m <= 0.05:
            raise InputError(
                f"the camera is {height_m:.2f} m above the base frame, which must be on the ground"
            )
        if self._rotation[2, 2] > 0.7:
            raise InputError(
                "the image's frame has z up, like a body frame: "
                "it must be the optical frame, with z forward"
            )
        cells = np.mgrid[: camera.height : _CELL_PX, : camera.width : _CELL_PX]
        rays = self._rays(cells[::-1].reshape(2, -1).T + (_CELL_PX - 1) / 2)
        self._widest_cosine = 1 / np.linalg.norm(rays, axis=1).max()
        down = np.maximum(-rays[:, 2], 1e-6)
        range_m = height_m * np.linalg.norm(rays, axis=1) / down
        in_range = range_m < min(max_range_m, _RANGE_IN_HEIGHTS * height_m)
        if not in_range.any():
            raise InputError(
                "the camera sees no ground within range: check its mount and its optical frame"
            )
        # Ground area over range: even over the ground, but for favouring the near paint.
        self._weights = (in_range / (down**3 * range_m)).reshape(cells.shape[1:])
        self._area_m2 = height_m**2 / (camera.fx * camera.fy)
        self._top = _CELL_PX * int(np.argmax(self._weights.any(axis=1)))

    def sight(self, masks: np.ndarray) -> Sighting | None:
        samples = [self._sample(masks, index, count) for index, count in _SAMPLES.items()]
        rows = np.concatenate(samples)
        rays = self._rays(rows[:, :2])
        usable = rays[:, 2] < 0  # a lens model can fail in the corners
        if (is_hold := usable & (rows[:, -1] == HOLD_SHORT)).any():
            hold_m = rays[is_hold, :2] * (self.camera_m[2] / rays[is_hold, 2:])
            usable &= ~is_hold | (np.hypot(*np.ptp(hold_m, axis=0)) > _SHORTEST_HOLD_M)
        if not usable.any():
            return None
        rays, (across_px, deep_px, evidence, classes) = rays[usable], rows[usable, 2:].T
        depths_m = self.camera_m[2] / -rays[:, 2]
        widths_m = np.minimum(across_px, deep_px / -rays[:, 2]) * depths_m / self._camera.fx
        return Sighting(self.camera_m, rays, classes.astype(int), evidence, widths_m)

    def values_at(self, masks: np.ndarray, points_m: np.ndarray, state: np.ndarray) -> np.ndarray:
        """The masks at (..., 2) points on the ground in `base_link`; 0 out of view."""
        ahead, exact = self.pixels_of(points_m.reshape(-1, 2), state @ TURNS)
        pixels = np.rint(exact).astype(int)
        inside = ((pixels >= 0) & (pixels < masks.shape[1::-1])).all(axis=1)
        values = np.zeros((points_m.size // 2, masks.shape[2]), np.uint8)
        values[ahead[inside]] = masks[pixels[inside, 1], pixels[inside, 0]]
        return values.reshape(*points_m.shape[:-1], masks.shape[2])

    def pixels_of(
        self, points_m: np.ndarray, turns: ArrayLike = (0, 0, 0)
    ) -> tuple[np.ndarray, np.ndarray]:
        """Which of (n, 2) points on the ground may be in view, and their pixels."""
        rays = np.insert(points_m, 2, 0, axis=1) - self.camera_m
        rays = (rays - np.cross(np.asarray(turns), rays)) @ self._rotation
        # Past the edge of the view, a lens model can fold rays back into it.
        ahead = np.flatnonzero(rays[:, 2] > self._widest_cosine * np.linalg.norm(rays, axis=1))
        return ahead, self._camera.pixels(rays[ahead])

    def _rays(self, pixels: np.ndarray) -> np.ndarray:
        return self._camera.rays(pixels) @ self._rotation.T

    def _sample(self, masks: np.ndarray, index: int, count: int) -> np.ndarray:
        """Pixels drawn at even steps through the weighted paint.

        A row is what `_middles` gives, then the pixel's evidence and its class.
        """
        if index == HOLD_SHORT and masks[self._top :, ::24, index].max() < _LEAST_VALUES[index]:
            return np.empty((0, 6))  # most frames have none, and one across the way is wide
        plane = cv2.extractChannel(masks[self._top :], index)
        places = np.flatnonzero(plane >= _LEAST_VALUES[index])
        if len(places) < _LEAST_PIXELS:
            return np.empty((0, 6))
        rows, columns = np.divmod(places.astype(np.int32), plane.shape[1])
        values, rows = plane.ravel()[places] / 255, rows + self._top
        weights = self._weights[rows // _CELL_PX, columns // _CELL_PX] * values
        # Half of a hold marking has its middle in the wrong place.
        is_cut = rows[-1] == len(masks) - 1 or (weights == 0).mean() > 0.3
        if np.count_nonzero(weights) < _LEAST_PIXELS or (is_cut and index == HOLD_SHORT):
            return np.empty((0, 6))
        total = weights.cumsum()
        chosen = total.searchsorted((np.arange(count) + 0.5) / count * total[-1])
        evidence = total[-1] * self._area_m2 / _FULL_VIEW_M[index] / count
        labels = np.full((count, 2), (evidence, index))
        return np.column_stack([*_middles(rows, columns, values, chosen), labels])


def _middles(
    rows: np.ndarray, columns: np.ndarray, values: np.ndarray, chosen: np.ndarray
) -> tuple[np.ndarray, ...]:
    """The chosen pixels, each moved to the middle of its row or column of paint: the shorter.
    Then the lengths of both.

    Left across the line's width, they would fit the map better the smaller the filter made the
    world, and so pull the pitch down.
    """
    x, widths = _runs(rows, columns, values, chosen)
    order = np.argsort(columns.astype(np.uint16), kind="stable")
    ranks = np.empty_like(order)
    ranks[order] = np.arange(len(order))
    y, heights = _runs(columns[order], rows[order], values[order], ranks[chosen])
    across = widths <= heights
    return np.where(across, x, columns[chosen]), np.where(across, rows[chosen], y), widths, heights


def _runs(
    lines: np.ndarray, places: np.ndarray, values: np.ndarray, chosen: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For pixels in order along each line: the centroid and the mass of the chosen ones' runs."""
    follows = (places[1:] - places[:-1] == 1) & (lines[1:] == lines[:-1])
    starts = np.concatenate([[0], np.flatnonzero(~follows) + 1])
    run = starts.searchsorted(chosen, "right") - 1
    mass, moment = (np.add.reduceat(part, starts)[run] for part in (values, values * places))
    return moment / mass, mass
