"""An airport made ready for drawing: merged pavement, and ribbons along its paint."""

import numpy as np
import shapely
from scipy.spatial import KDTree

from taxiway_filter import polyline
from taxiway_filter.airport import CENTERLINES, Airport, Marking, Runway
from taxiway_filter.hold_lines import hold_lines
from taxiway_sim.ribbon import Ribbon
from taxiway_sim.view import Rings

# Painted length and gap, after FAA AC 150/5340-1.
_ENHANCEMENT_M = (2.74, 0.91)
_ENHANCED_WITHIN_M = 45.7
_DASHES_M = {
    Marking.RUNWAY_HOLD: (0.91, 0.91),
    Marking.INTERMEDIATE_HOLD: (0.91, 0.91),
    Marking.ILS_HOLD: (0.6, 3.0),
    Marking.BROKEN_YELLOW: (1.8, 1.8),
    Marking.BROKEN_WHITE: (3.0, 3.0),
}


class Scene:
    def __init__(self, airport: Airport) -> None:
        self.airport = airport
        surfaces = [
            (p.concrete, shapely.Polygon(p.rings_m[0], p.rings_m[1:])) for p in airport.pavements
        ]
        surfaces += [(r.concrete, shapely.Polygon(r.outline_m)) for r in airport.runways]
        self.paved = _merge([shape for _, shape in surfaces])
        shapely.prepare(self.paved)
        outlines = _outlines(self.paved)
        self.pavement = _rings(outlines)
        self.concrete = _rings(_outlines(_merge([shape for hard, shape in surfaces if hard])))
        self.verge = Ribbon.along(outlines)
        self.holds = hold_lines(airport)

        def lines(marking: Marking, bordered: bool) -> list[np.ndarray]:
            if marking is Marking.RUNWAY_HOLD:
                return [hold.points_m for hold in self.holds if hold.bordered == bordered]
            chosen = [line for line in airport.lines if line.marking is marking]
            return [line.points_m for line in chosen if line.bordered == bordered]

        self.solid = {(m, b): Ribbon.along(lines(m, b)) for m in Marking for b in (False, True)}
        self.dashed = {
            m: Ribbon.along(lines(m, False) + lines(m, True), dash) for m, dash in _DASHES_M.items()
        }
        self.centerlines = Ribbon.along(airport.polylines(*CENTERLINES))
        self.long_dashes = Ribbon.along(airport.polylines(*CENTERLINES), (12.0, 8.0))
        self.sign_places = Ribbon.along(airport.polylines(*CENTERLINES), (3.0, 70.0))
        self.runway_axes = Ribbon.along([runway.ends_m for runway in airport.runways])
        self.enhancement = Ribbon.along(
            airport.polylines(Marking.ENHANCED_CENTERLINE), _ENHANCEMENT_M
        )
        self.short_dashes = Ribbon.along(airport.polylines(Marking.CENTERLINE), _ENHANCEMENT_M)
        holds = airport.polylines(Marking.RUNWAY_HOLD)
        middles = np.reshape([hold.mean(axis=0) for hold in holds], (-1, 2))
        self.optional_enhancement = self.short_dashes[
            KDTree(middles).query(self.short_dashes.starts_m)[0] < _ENHANCED_WITHIN_M
        ]
        self.hold_signs = Ribbon.along(
            lines(Marking.RUNWAY_HOLD, False) + lines(Marking.RUNWAY_HOLD, True), (6.0, 5.0)
        )
        self.runway_paint = [part for runway in airport.runways for part in _runway_paint(runway)]


def _merge(shapes: list[shapely.Polygon]) -> shapely.Geometry:
    # Growing by a little closes the slivers between polygons that were traced to abut.
    return shapely.union_all(
        shapely.buffer(shapely.make_valid(shapes), 0.05, quad_segs=1)
    ).simplify(0.02)


def _outlines(area: shapely.Geometry) -> list[np.ndarray]:
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area)))
    return [shapely.get_coordinates(ring) for ring in rings]


def _rings(outlines: list[np.ndarray]) -> Rings:
    sizes = np.array([len(outline) for outline in outlines], int)
    return Rings(np.concatenate([np.empty((0, 2)), *outlines]), sizes)


def _runway_paint(runway: Runway) -> list[tuple[Ribbon, float, tuple[float, ...]]]:
    """Centre dashes, side stripes, threshold bars and aiming points, with width and offsets."""
    half_m = runway.width_m / 2
    parts: list[tuple[Ribbon, float, tuple[float, ...]]] = [
        (Ribbon.along([runway.ends_m], (36.0, 24.0)), 0.9 if half_m > 20 else 0.45, (0,)),
        (Ribbon.along([runway.ends_m]), 0.6, (0.6 - half_m, half_m - 0.6)),
    ]
    bars = np.arange(3.0, half_m - 2, 3.5)
    for axis in (runway.ends_m, runway.ends_m[::-1]):
        threshold, aim = (polyline.points_at(axis, np.array(s)) for s in ((6, 50), (310, 355)))
        parts.append((Ribbon.along([threshold]), 1.75, (*bars, *-bars)))
        parts.append((Ribbon.along([aim]), half_m / 4, (half_m / 2, -half_m / 2)))
    return parts
