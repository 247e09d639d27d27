"""Where trusted paint and the map disagree: lines that only one of the two has."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from taxiway_core.classes import CENTERLINE, CLASSES, HOLD_SHORT, PAVEMENT, PRESENT
from taxiway_filter import belief as states
from taxiway_filter.estimate import Estimate
from taxiway_filter.localization import Localization
from taxiway_filter.readout import BIAS_STATES
from taxiway_filter.rigid import rotate

_EVERY_M, _LEAST_TRUST, _RANGE_IN_HEIGHTS = 2.0, 0.7, 8.0
_APART_M = {CENTERLINE: 0.4, HOLD_SHORT: 2.0}
_FAINT = 30
# A cell disagrees if it does so in this many frames, and in this share of those that show it.
_CELL_M, _LEAST_FRAMES, _LEAST_SHARE, _LEAST_CELLS = 3.0, 2, 0.8, 3

# Which of the two has the line, its class, and the column and row of a cell.
_Cell = tuple[str, int, int, int]


@dataclass(frozen=True)
class Disagreement:
    """`only_in` is `paint` or `map`."""

    only_in: str
    marking: str
    points_m: np.ndarray

    @property
    def length_m(self) -> float:
        return float(np.hypot(*np.ptp(self.points_m, axis=0)) + _CELL_M)


class Comparison:
    def __init__(self, localization: Localization) -> None:
        self._localization, self._last_m = localization, np.full(2, np.inf)
        self._shown: Counter[_Cell] = Counter()
        self._odd: dict[_Cell, list[np.ndarray]] = defaultdict(list)

    def add(self, estimate: Estimate, trust: float, masks: np.ndarray) -> None:
        """What is apart by less than the pose may be wrong is no disagreement."""
        pose, biases, levels = estimate.pose, estimate.biases, estimate.integrity
        chart, view = self._localization.chart, self._localization.view
        if not (chart and view and pose and biases and levels.available and trust >= _LEAST_TRUST):
            return
        state = np.zeros(states.SIZE)
        state[states.POSE] = pose.x_m, pose.y_m, pose.yaw
        for name, place in BIAS_STATES.items():
            state[place] = getattr(biases, name)
        if np.hypot(*(state[states.POSITION] - self._last_m)) < _EVERY_M:
            return
        self._last_m = state[states.POSITION]
        reach_m = _RANGE_IN_HEIGHTS * view.camera_m[2]

        def slack_m(normals: np.ndarray) -> np.ndarray:
            bounds_m = levels.longitudinal_protection_m, levels.lateral_protection_m
            return np.abs(rotate(normals, -pose.yaw)) @ bounds_m

        sighting = view.sight(masks)
        for index, lines in chart.paint.lines.items():
            if (
                sighting
                and (near := (sighting.classes == index) & (sighting.ranges_m < reach_m)).any()
            ):
                points_m = sighting[near].in_map(state[None])[0][0]
                found = lines.match(points_m)
                odd = found.distances_m > _APART_M[index] + slack_m(found.normals)
                self._count("paint", index, points_m, odd)
            pieces = lines.near(self._last_m, reach_m)[::4]
            points_m, normals = lines.middles_m[pieces], rotate(lines.directions[pieces], np.pi / 2)
            # Across each mapped line, as far as its paint could be.
            steps_m = np.linspace(-1, 1, 41) * (_APART_M[index] + slack_m(normals))[:, None]
            probes_m = points_m[:, None] + steps_m[..., None] * normals[:, None]
            values = view.values_at(masks, rotate(probes_m - self._last_m, -pose.yaw), state)
            shown = (values[..., PAVEMENT] >= PRESENT).all(axis=1)
            self._count("map", index, points_m[shown], values[shown, :, index].max(axis=1) < _FAINT)

    def places(self) -> list[Disagreement]:
        """The longest first."""
        cells = [
            cell
            for cell, points in self._odd.items()
            if len(points) >= max(_LEAST_FRAMES, _LEAST_SHARE * self._shown[cell])
        ]
        groups = DisjointSet(cells)
        for side, index, column, row in cells:
            for east, north in np.ndindex(3, 3):
                if (other := (side, index, column + east - 1, row + north - 1)) in groups:
                    groups.merge((side, index, column, row), other)
        found = [
            Disagreement(
                group[0][0], CLASSES[group[0][1]], np.array([self._odd[c][-1] for c in group])
            )
            for group in map(sorted, groups.subsets())
            if len(group) >= _LEAST_CELLS
        ]
        return sorted(found, key=lambda place: -place.length_m)

    def _count(self, side: str, index: int, points_m: np.ndarray, odd: np.ndarray) -> None:
        cells = [(side, index, x, y) for x, y in np.floor(points_m / _CELL_M).astype(int).tolist()]
        self._shown.update(set(cells))
        for cell, point_m in {cells[i]: points_m[i] for i in np.flatnonzero(odd)}.items():
            self._odd[cell].append(point_m)
