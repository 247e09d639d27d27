"""The mapped lines of each class, for finding the one nearest to a point."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from taxiway_core.classes import CENTERLINE, HOLD_SHORT
from taxiway_core.errors import InputError
from taxiway_filter import polyline
from taxiway_filter.airport import CENTERLINES, Airport, Marking
from taxiway_filter.hold_lines import HOLD_CENTROID_M, hold_lines

SPACING_M = 0.5
_NEIGHBOURS = 3
_FAR_AWAY_M = 1e7


@dataclass(frozen=True)
class Matches:
    """For each point: a place on its line, the line's normal there, and its distance."""

    anchors_m: np.ndarray
    normals: np.ndarray
    distances_m: np.ndarray


class Lines:
    """Cut into short pieces."""

    def __init__(self, lines: list[np.ndarray], spacing_m: float = SPACING_M) -> None:
        # A stand-in out of all reach means that every query has its neighbours.
        starts_m, ends_m, _ = polyline.pieces([*lines, _FAR_AWAY_M + np.eye(2) * 2], spacing_m)
        self.middles_m, steps_m = (starts_m + ends_m) / 2, ends_m - starts_m
        self.directions, self._halves_m = polyline.unit(steps_m), np.hypot(*steps_m.T) / 2
        self._tree = KDTree(self.middles_m, balanced_tree=False, compact_nodes=False)

    def match(self, points_m: np.ndarray, neighbours: int = _NEIGHBOURS) -> Matches:
        # Where lines converge, the nearest middle is often not on the nearest line.
        pieces = self._tree.query(points_m, neighbours)[1].reshape(len(points_m), -1)
        middles, directions = (x.view(complex)[:, 0] for x in (self.middles_m, self.directions))
        offsets = (points_m.view(complex) - middles[pieces]) * directions[pieces].conj()
        beyond = np.maximum(np.abs(offsets.real) - self._halves_m[pieces], 0)
        distances_m = np.sqrt(beyond**2 + offsets.imag**2)
        nearest = np.arange(len(points_m)), distances_m.argmin(axis=1)
        best = pieces[nearest]
        return Matches(
            self.middles_m[best], polyline.left_of(self.directions[best]), distances_m[nearest]
        )

    def near(self, centre_m: np.ndarray, radius_m: float) -> np.ndarray:
        """The indices of the pieces."""
        return np.array(self._tree.query_ball_point(centre_m, radius_m, return_sorted=True), int)


class PaintIndex:
    """`lookalikes` are the yellow lines that a mask may take for centerline."""

    def __init__(self, airport: Airport) -> None:
        if not airport.polylines(*CENTERLINES):
            raise InputError(f"the map of {airport.code} has no taxiway centerlines to localize on")
        holds = [
            hold.points_m
            - hold.side_known * HOLD_CENTROID_M * polyline.left_of(polyline.tangents(hold.points_m))
            for hold in hold_lines(airport)
        ]
        self.lines = {HOLD_SHORT: Lines(holds), CENTERLINE: Lines(airport.polylines(*CENTERLINES))}
        self.lookalikes = Lines(airport.polylines(Marking.EDGE, Marking.BROKEN_YELLOW), 1.5)
        self.shape_m = airport.accuracy.shape_m

    def match(
        self, points_m: np.ndarray, classes: np.ndarray, neighbours: int = _NEIGHBOURS
    ) -> Matches:
        matches = Matches(np.empty_like(points_m), np.empty_like(points_m), np.empty(len(points_m)))
        for index, lines in self.lines.items():
            if (chosen := classes == index).any():
                found = lines.match(points_m[chosen], neighbours)
                matches.anchors_m[chosen], matches.normals[chosen] = found.anchors_m, found.normals
                matches.distances_m[chosen] = found.distances_m
        return matches
