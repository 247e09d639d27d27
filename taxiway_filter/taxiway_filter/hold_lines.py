"""Which side of each runway hold line the runway is on."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Polygon

from taxiway_filter import polyline
from taxiway_filter.airport import Airport, Marking
from taxiway_filter.rigid import rotate

# A marking is 2.13 m deep. Its dashed half has less paint, so its centroid is towards the solid.
HOLD_HALF_DEPTH_M, HOLD_CENTROID_M = 1.07, 0.18
# A hold line across a taxiway that runs beside the runway has the runway on neither side.
CLEAR_COSINE = 0.35
_HABIT_SHARE, _HABIT_LINES = 0.8, 3
_SHOULDER_M = 15.0


@dataclass(frozen=True)
class HoldLine:
    """The runway is to the left of the points, unless the map doesn't tell."""

    points_m: np.ndarray
    bordered: bool
    side_known: bool


def hold_lines(airport: Airport) -> list[HoldLine]:
    """Geometry decides where it can. Elsewhere the direction in which this map draws them does."""
    lines = [line for line in airport.lines if line.marking is Marking.RUNWAY_HOLD]
    lefts = np.array(
        [
            polyline.unit(polyline.left_of(line.points_m[-1] - line.points_m[0]))
            @ towards_runway(airport, line.points_m.mean(axis=0))
            for line in lines
        ]
    )
    clear = np.abs(lefts) > CLEAR_COSINE
    habit = np.sign(lefts[clear]).mean() if clear.sum() >= _HABIT_LINES else 0.0
    has_habit = abs(habit) >= 2 * _HABIT_SHARE - 1
    return [
        HoldLine(line.points_m[:: -1 if side < 0 else 1], line.bordered, bool(sure or has_habit))
        for line, side, sure in zip(lines, np.where(clear, lefts, habit), clear, strict=True)
    ]


def towards_runway(airport: Airport, point_m: np.ndarray, within_m: float = np.inf) -> np.ndarray:
    """The unit direction to the nearest runway's axis, or zero if there is none.

    A hold line on a runway is for the one that crosses it, so that runway doesn't count.
    """
    point = shapely.Point(point_m)
    axes = [way.ends_m for way in airport.runways if not point.within(Polygon(way.outline_m))]
    if not axes:
        return np.zeros(2)
    link = shapely.shortest_line(point, shapely.multilinestrings(axes))
    return polyline.unit(shapely.get_coordinates(link)[1] - point_m) * (link.length < within_m)


def is_by_runway(airport: Airport, point_m: np.ndarray) -> bool:
    """Whether it is on a runway or its shoulder: nearer than any hold line is painted."""
    point = shapely.Point(point_m)
    return any(point.distance(Polygon(way.outline_m)) < _SHOULDER_M for way in airport.runways)


@dataclass(frozen=True)
class Crossing:
    """Where a path meets a hold line. `slant` is the tangent of its angle from square."""

    distance_m: float
    slant: float
    leaving: bool = False
    bound_m: float = 0.0


class HoldIndex:
    def __init__(self, airport: Airport) -> None:
        self._holds = hold_lines(airport)
        self._lines = [line.points_m for line in airport.lines]
        kinds = Marking.RUNWAY_HOLD, Marking.ILS_HOLD, Marking.INTERMEDIATE_HOLD
        self._hold_tree, self._line_tree, self._any_hold_tree = (
            shapely.STRtree([*map(shapely.LineString, lines)])
            for lines in ([h.points_m for h in self._holds], self._lines, airport.polylines(*kinds))
        )

    def crossings(self, path_m: np.ndarray) -> list[Crossing]:
        """Of runway hold lines, the nearest first."""
        near = self._hold_tree.query(shapely.linestrings(path_m), "intersects")
        found = [
            Crossing(distance_m, slant, hold.side_known and rightwards)
            for hold in (self._holds[index] for index in near)
            for distance_m, slant, rightwards in _meetings(path_m, hold.points_m)
        ]
        return sorted(found, key=lambda crossing: crossing.distance_m)

    def explains(self, point_m: np.ndarray, yaw: float, radius_m: float) -> bool:
        """Whether the map has paint there that a camera could take for a runway hold line: a hold
        of any kind, or any line across the way."""
        if len(self._any_hold_tree.query(shapely.Point(point_m), "dwithin", radius_m)):
            return True
        way_m = point_m + rotate(np.array([[-radius_m, 0], [radius_m, 0]]), yaw)
        near = self._line_tree.query(shapely.linestrings(way_m), "intersects")
        return any(slant < 1 for i in near for _, slant, _ in _meetings(way_m, self._lines[i]))


def _meetings(path_m: np.ndarray, line_m: np.ndarray) -> Iterator[tuple[float, float, bool]]:
    """The distance along the path, the slant, and whether the path goes to the line's right."""
    path, line = path_m @ (1, 1j), line_m[:, None] @ (1, 1j)
    # In the frame of each piece of the line, which runs from 0 to 1.
    points = (path - line[:-1]) / (line[1:] - line[:-1])
    along_m, left = polyline.arc_lengths(path_m), points.imag > 0
    for piece, step in np.argwhere(left[:, :-1] != left[:, 1:]):
        start, move = points[piece, step], points[piece, step + 1] - points[piece, step]
        share = -start.imag / move.imag
        if 0 <= (start + share * move).real < 1:
            distance_m = along_m[step] + share * (along_m[step + 1] - along_m[step])
            yield float(distance_m), float(abs(move.real / move.imag)), bool(move.imag < 0)
