"""Reads GeoJSON whose features have OpenStreetMap's tags as properties."""

from collections.abc import Iterator
from typing import Any

from taxiway_core.errors import InputError
from taxiway_filter import osm
from taxiway_filter.aeroways import Feature, Survey
from taxiway_filter.airport import Accuracy

ACCURACY = Accuracy(position_m=1.0, shape_m=0.1)
_OSM_IDS = ("@id", "osm_id", "osm_way_id", "full_id")


def from_json(document: Any) -> Survey:
    if not isinstance(document, dict) or document.get("type") != "FeatureCollection":
        raise InputError("expected a GeoJSON FeatureCollection, or Overpass's `elements`")
    features = [
        Feature(feature.get("properties") or {}, parts, is_area)
        for feature in document["features"]
        for parts, is_area in _shapes(feature.get("geometry"))
        if parts and all(parts)
    ]
    # An export of OpenStreetMap is no more exact than its source.
    exported = any(key in feature.tags for feature in features for key in _OSM_IDS)
    default = osm.ACCURACY if exported else ACCURACY
    position_m = float(document.get("map_error_m", default.position_m))
    shape_m = float(document.get("map_shape_error_m", default.shape_m))
    if not (0 <= position_m <= 100 and 0 <= shape_m <= 5):
        raise InputError("map_error_m must be from 0 to 100, and map_shape_error_m from 0 to 5")
    return Survey(features, Accuracy(position_m, shape_m))


def _shapes(geometry: Any) -> Iterator[tuple[list[list[Any]], bool]]:
    if not geometry:
        return
    if geometry["type"] == "GeometryCollection":
        for member in geometry["geometries"]:
            yield from _shapes(member)
        return
    kind, coordinates = str(geometry["type"]), geometry["coordinates"]
    for shape in coordinates if kind.startswith("Multi") else [coordinates]:
        is_area = kind.endswith("Polygon")
        parts = shape if is_area else [[shape] if kind.endswith("Point") else shape]
        yield [[(float(point[1]), float(point[0])) for point in part] for part in parts], is_area
