"""Reads OpenStreetMap: Overpass JSON and .osm XML."""

from typing import Any
from xml.etree import ElementTree

import shapely

from taxiway_core.errors import InputError
from taxiway_filter.aeroways import Feature, Survey
from taxiway_filter.airport import Accuracy

ACCURACY = Accuracy(position_m=3.0, shape_m=0.4)


def from_xml(data: bytes) -> Survey:
    return from_overpass({"elements": [_element(node) for node in ElementTree.fromstring(data)]})


def _element(node: ElementTree.Element) -> dict[str, Any]:
    """As Overpass would give it in JSON."""
    element: dict[str, Any] = {"type": node.tag, **node.attrib}
    points = [point.attrib for point in node.findall("nd")]
    if node.get("action") != "delete":  # JOSM keeps these until they are uploaded
        element["tags"] = {tag.get("k"): tag.get("v") for tag in node.findall("tag")}
    element["members"] = [_element(member) for member in node.findall("member")]
    if points and "lat" in points[0]:
        return element | {"geometry": points}
    return element | {"nodes": [point["ref"] for point in points]}


def from_overpass(document: dict[str, Any]) -> Survey:
    """Ways have their own `geometry`, as `out geom` gives, or refer to nodes in the file."""
    if "error" in document.get("remark", ""):
        raise InputError(f"Overpass did not finish the query: {document['remark']}")
    elements = document["elements"]
    known = {(element["type"], element.get("id")): element for element in elements}

    def points(element: dict[str, Any]) -> list[Any]:
        if "lat" in element:
            places = [element]
        elif "geometry" in element:
            places = [place for place in element["geometry"] if place]
        elif all(("node", node) in known for node in element["nodes"]):
            places = [known["node", node] for node in element["nodes"]]
        else:
            raise InputError(f"way {element['id']} lacks its nodes: end the query with `out geom;`")
        return [(float(place["lat"]), float(place["lon"])) for place in places]

    features = []
    for element in elements:
        tags = element.get("tags", {})
        if "aeroway" not in tags:
            continue
        if element["type"] != "relation":
            features.append(Feature(tags, [points(element)], tags.get("area") == "yes"))
            continue
        ways = [
            member if "geometry" in member else known.get(("way", member["ref"]))
            for member in element.get("members", [])
            if member["type"] == "way"
        ]
        edges = [shapely.LineString(line) for way in ways if way and len(line := points(way)) > 1]
        for area in shapely.get_parts(shapely.build_area(shapely.MultiLineString(edges))):
            rings = [list(ring.coords) for ring in shapely.get_rings(area)]
            features += [Feature(tags, rings, is_area=True)] * bool(rings)
    return Survey(features, ACCURACY)
