"""An airport from features that carry OpenStreetMap's `aeroway` tags."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from taxiway_core.errors import InputError
from taxiway_filter import polyline
from taxiway_filter.airport import (
    Accuracy,
    Airport,
    Line,
    Marking,
    Pavement,
    Runway,
    on_map,
    refuse_too_long,
)
from taxiway_filter.geodesy import MapFrame

_WIDTHS_M = {"taxiway": 23.0, "taxilane": 15.0, "parking_position": 8.0, "runway": 45.0}
_HOLDS = {"intermediate": Marking.INTERMEDIATE_HOLD, "ils": Marking.ILS_HOLD}
_ON_WAY_M = 3.0
_METRES = re.compile(r"\s*(\d{1,3}(?:\.\d+)?)\s*(ft|')?")


@dataclass(frozen=True)
class Feature:
    """Latitudes and longitudes: of a point, of a line, or of an area's outline and holes."""

    tags: dict[str, Any]
    parts: list[list[Any]]
    is_area: bool = False

    def tag(self, key: str) -> str:
        return str(self.tags.get(key) or "").strip().lower()

    @property
    def width_m(self) -> float:
        given = _METRES.match(self.tag("width"))
        width_m = float(given[1]) * (0.3048 if given[2] else 1) if given else 0
        return width_m or _WIDTHS_M[self.tag("aeroway")]


@dataclass(frozen=True)
class Survey:
    features: list[Feature]
    accuracy: Accuracy


def airport_of(survey: Survey, code: str, frame: MapFrame | None) -> Airport:
    """The file's own origin is the first point of its first runway, or else of its first way."""
    features = [feature for feature in survey.features if feature.tag("aeroway")]
    ways = [f for f in features if f.tag("aeroway") in _WIDTHS_M and len(f.parts[0]) > 1]
    if not ways:
        raise InputError("it has no line whose `aeroway` is taxiway, taxilane or runway")
    first = min(ways, key=lambda way: way.tag("aeroway") != "runway").parts[0][0]
    if not (abs(first[0]) <= 90 and abs(first[1]) <= 180):
        raise InputError("its coordinates are not WGS84 degrees: save it as EPSG:4326")
    frame = frame or MapFrame(*map(float, first))
    lines, widths_m, pavements, runways, marks, name = [], [], [], [], [], ""
    skipped: Counter[str] = Counter()
    for feature in features:
        kind, concrete = feature.tag("aeroway"), feature.tag("surface").startswith("concrete")
        parts = [polyline.without_repeats(on_map(frame, part)) for part in feature.parts]
        points_m = parts[0]
        if kind == "aerodrome":
            code, name = str(feature.tags.get("icao", code)), str(feature.tags.get("name", ""))
        elif kind == "holding_position":
            marking = _HOLDS.get(feature.tag("holding_position:type"), Marking.RUNWAY_HOLD)
            marks.append(Line(marking, False, points_m))
        elif kind not in (*_WIDTHS_M, "apron") or len(points_m) < 2:
            skipped[f"aeroway={kind}"] += 1
        elif feature.is_area or kind == "apron":
            rings = tuple(ring for ring in parts if len(ring) > 3)
            pavements += [Pavement(concrete, rings)] * (len(points_m) > 3)
        elif feature.tag("surface") in ("grass", "dirt", "gravel", "unpaved", "ground", "sand"):
            skipped["unpaved ways"] += 1
        elif kind != "runway":
            lines.append(Line(Marking.CENTERLINE, False, points_m))
            widths_m.append(feature.width_m)
            pavements += _paved(points_m, feature.width_m, concrete)
        elif (points_m[0] != points_m[-1]).any():
            ref = str(feature.tags.get("ref", ""))
            runways.append(Runway(ref, concrete, feature.width_m, points_m[[0, -1]]))
    holds = _across_ways(marks, lines, widths_m, skipped)
    refuse_too_long(lines + holds)
    parts_read = (*lines, *holds), tuple(pavements), tuple(runways)
    return Airport(code, name, frame, *parts_read, dict(skipped), survey.accuracy)


def _paved(points_m: np.ndarray, width_m: float, concrete: bool) -> list[Pavement]:
    strips = shapely.get_parts(shapely.LineString(points_m).buffer(width_m / 2, quad_segs=3))
    return [
        Pavement(concrete, tuple(map(shapely.get_coordinates, shapely.get_rings(strip))))
        for strip in strips
    ]


def _across_ways(
    marks: list[Line], ways: list[Line], widths_m: list[float], skipped: Counter[str]
) -> list[Line]:
    """A holding position that is only a point becomes a line square across its taxiway."""
    tree = shapely.STRtree([shapely.LineString(way.points_m) for way in ways])
    holds = [mark for mark in marks if len(mark.points_m) > 1]
    for mark in (mark for mark in marks if len(mark.points_m) == 1):
        point = shapely.Point(mark.points_m[0])
        near = tree.query_nearest(point, _ON_WAY_M)
        if len(near) == 0:
            skipped["holding positions on no taxiway"] += 1
            continue
        along_m = tree.geometries[near[0]].project(point) + np.array([-1, 1])
        behind, ahead = polyline.points_at(ways[near[0]].points_m, along_m)
        half_m = polyline.left_of(polyline.unit(ahead - behind)) * widths_m[near[0]] / 2
        holds.append(Line(mark.marking, False, mark.points_m + np.array([-half_m, half_m])))
    return holds
