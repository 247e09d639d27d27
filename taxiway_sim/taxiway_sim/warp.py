"""A smooth displacement of the ground: how paint comes to differ from its map."""

from dataclasses import replace

import numpy as np
import shapely

from taxiway_filter.airport import Airport
from taxiway_filter.rigid import rotate
from taxiway_sim.ribbon import PIECE_M

_WAVES = 6


class Warp:
    """A shift of `shift_m`, and waves about `wavelength_m` long with a sigma of `ripple_m`."""

    def __init__(self, seed: int, shift_m: float, ripple_m: float, wavelength_m: float) -> None:
        rng = np.random.default_rng([seed, 10])
        self._shift_m = rotate(np.array([shift_m, 0]), rng.uniform(0, 2 * np.pi))
        numbers = 2 * np.pi / wavelength_m * rng.uniform(0.6, 1.5, (_WAVES, 1))
        self._waves = numbers * rotate(np.array([1, 0]), rng.uniform(0, np.pi, _WAVES))
        self._phases = rng.uniform(0, 2 * np.pi, _WAVES)
        self._heights_m = rng.normal(0, ripple_m * np.sqrt(2 / _WAVES), (_WAVES, 2))

    def __call__(self, points_m: np.ndarray) -> np.ndarray:
        ripples_m = np.sin(points_m @ self._waves.T + self._phases) @ self._heights_m
        return points_m + self._shift_m + ripples_m

    def undone(self, poses: np.ndarray) -> np.ndarray:
        """The x, y and yaw that stand to the map as these stand to the warped paint."""
        moved_m = np.stack([poses[:, :2], poses[:, :2] + rotate(np.array([1, 0]), poses[:, 2])])
        points_m = moved_m
        for _ in range(3):
            points_m = points_m - (self(points_m) - moved_m)
        ahead = rotate(points_m[1] - points_m[0], -poses[:, 2])
        return np.column_stack([points_m[0], poses[:, 2] + np.arctan2(ahead[:, 1], ahead[:, 0])])

    def airport(self, airport: Airport) -> Airport:
        return replace(
            airport,
            lines=tuple(
                replace(line, points_m=self._line(line.points_m)) for line in airport.lines
            ),
            pavements=tuple(
                replace(pavement, rings_m=tuple(map(self._line, pavement.rings_m)))
                for pavement in airport.pavements
            ),
            runways=tuple(replace(way, ends_m=self(way.ends_m)) for way in airport.runways),
        )

    def _line(self, points_m: np.ndarray) -> np.ndarray:
        """A long straight piece bends only if it has points along it."""
        return self(shapely.get_coordinates(shapely.LineString(points_m).segmentize(PIECE_M)))
