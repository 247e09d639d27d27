"""OpenStreetMap and GeoJSON, written here from the built-in airport."""

import csv
import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from exact_taxi import assert_good, edited_map, localize, records, scene_of
from taxiway_core.errors import InputError
from taxiway_filter.airport import CENTERLINES, Accuracy, Marking
from taxiway_filter.chart import Chart
from taxiway_filter.maps import read_map
from taxiway_sim import BUILT_IN_MAP

AIRPORT = scene_of(BUILT_IN_MAP).airport
WAYS = [
    *(("runway", runway.ends_m) for runway in AIRPORT.runways),
    *(("taxiway", line) for line in AIRPORT.polylines(*CENTERLINES)),
    *(("holding_position", line) for line in AIRPORT.polylines(Marking.RUNWAY_HOLD)),
]


def degrees(points_m):
    return [AIRPORT.frame.to_wgs84(*point) for point in points_m]


def overpass(ways):
    elements = [
        {
            "type": "way",
            "id": number,
            "tags": {"aeroway": kind},
            "geometry": [{"lat": lat, "lon": lon} for lat, lon in degrees(points_m)],
        }
        for number, (kind, points_m) in enumerate(ways)
    ]
    return json.dumps({"elements": elements})


def xml(ways):
    rows = ["<?xml version='1.0'?>", "<osm>"]
    for number, (kind, points_m) in enumerate(ways):
        nodes = {f"{number}0{n:04}": place for n, place in enumerate(degrees(points_m))}
        rows += [f'<node id="{n}" lat="{lat}" lon="{lon}"/>' for n, (lat, lon) in nodes.items()]
        rows += [f'<way id="{number}">', *(f'<nd ref="{n}"/>' for n in nodes)]
        rows += [f'<tag k="aeroway" v="{kind}"/></way>']
    return "\n".join([*rows, "</osm>"])


def geojson(ways, **members):
    features = [
        {
            "properties": {"aeroway": kind},
            "geometry": {"type": "LineString", "coordinates": [p[::-1] for p in degrees(points_m)]}
            if len(points_m) > 1
            else {"type": "Point", "coordinates": degrees(points_m)[0][::-1]},
        }
        for kind, points_m in ways
    ]
    return json.dumps({"type": "FeatureCollection", "features": features, **members})


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("maps") / "field.txt"

    def read(text, encoding="utf-8"):
        path.write_text(text, encoding)
        return read_map(path, frame=AIRPORT.frame)

    return read


@pytest.mark.parametrize("write", [overpass, xml, geojson])
@given(
    st.lists(st.tuples(*[st.integers(-3000, 3000)] * 2), min_size=2, max_size=9, unique=True),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_way_comes_back_where_it_was_put(read, write, points, encoding):
    (line,) = read(write([("taxiway", points)]), encoding).lines
    assert np.allclose(line.points_m, points, atol=1e-3)


def test_each_format_has_its_own_accuracy(read):
    assert read(xml(WAYS)).accuracy == read(overpass(WAYS)).accuracy == Accuracy(3, 0.4)
    assert read(geojson(WAYS)).accuracy == Accuracy(1, 0.1)
    surveyed = geojson(WAYS, map_error_m=0.05, map_shape_error_m=0.02)
    assert read(surveyed).accuracy == Accuracy(0.05, 0.02)


def test_a_holding_point_becomes_a_line_across_its_taxiway(read):
    airport = read(geojson([("taxiway", [(0, 0), (90, 0)]), ("holding_position", [(40, 0)])]))
    (hold,) = airport.polylines(Marking.RUNWAY_HOLD)
    assert np.allclose(np.abs(hold), [(40, 11.5)] * 2, atol=1e-3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"elements": []}', "no line whose `aeroway`"),
        ('{"elements": [], "remark": "runtime error: timed out"}', "did not finish"),
        (xml(WAYS).replace("<node", "<note"), "lacks its nodes"),
        (xml(WAYS)[:500], "not well-formed"),
        (geojson(WAYS).replace("[-30.", "[500000."), "not WGS84|over 30 km"),
        ("[1]", "FeatureCollection"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("write", [overpass, xml, geojson])
@given(st.integers(0, 10**6), st.integers(0, 30), st.text('0129.-e,:"[]{}<>/nul', max_size=6))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(read, write, place, lost, junk):
    text = write([(kind, points_m[[0, -1]]) for kind, points_m in WAYS])
    place %= len(text)
    with suppress(InputError):
        airport = read(text[:place] + junk + text[place + lost :])
        assert all(np.isfinite(line.points_m).all() for line in airport.lines)


def test_it_localizes_on_geojson(tmp_path):
    (tmp_path / "field.geojson").write_text(geojson(WAYS))
    assert_good(localize(records(), tmp_path / "field.geojson", origin=(46, -30))[0])


@pytest.mark.parametrize("seed", range(4))
def test_the_bounds_hold_on_a_coarse_map(tmp_path, seed):
    """As a mapper would trace it: a node every 12 m round the bends, each 0.3 m off."""
    rng, ways = np.random.default_rng(seed), []
    for kind, points_m in WAYS:
        along_m = np.append(0, np.hypot(*np.diff(points_m, axis=0).T).cumsum())
        kept = np.union1d(np.unique(along_m // 12, return_index=True)[1], len(points_m) - 1)
        ways.append((kind, points_m[kept] + rng.normal(0, 0.3, (len(kept), 2))))
    (tmp_path / "field.osm").write_text(xml(ways))
    series, _ = localize(records(seed, seconds=24), tmp_path / "field.osm", origin=(46, -30))
    assert (series.outcomes[25:] == "fused").mean() > 0.8
    assert series.accuracy()["inside_bounds"] == 1
    assert np.nanmedian(series.bounds_m[:, 1]) < 2


def test_replay_says_where_paint_and_map_disagree(taxiway, sample_bag, tmp_path):
    """The map gets a line that is not painted, 3 m to the left of the track."""
    taxiway("replay", sample_bag, "--map", BUILT_IN_MAP, "--out", tmp_path / "true")
    assert len((tmp_path / "true" / "disagreements.csv").read_text().splitlines()) == 1
    start_m, end_m = np.loadtxt(tmp_path / "true" / "trajectory.tum")[[0, -1], 1:3] @ (1, 1j)
    ghost_m = end_m + (end_m - start_m) / abs(end_m - start_m) * (np.array([[-12], [20]]) + 3j)
    path = edited_map(tmp_path, (1, ghost_m.view(float)))
    taxiway("replay", sample_bag, "--map", path, "--out", tmp_path)
    (row,) = csv.DictReader((tmp_path / "disagreements.csv").read_text().splitlines())
    assert (row["only_in"], row["marking"]) == ("map", "centerline")
    place_m = AIRPORT.frame.to_map(float(row["latitude"]), float(row["longitude"])) @ (1, 1j)
    assert abs(place_m - ghost_m.mean()) < 12


def test_real_extracts_have_taxiways_and_hold_lines(real_data):
    paths = [path for path in real_data.glob("airports/*") if path.suffix in (".json", ".osm")]
    assert paths
    for path in paths:
        airport = Chart(read_map(path)).airport
        assert airport.runways
        assert len(airport.polylines(Marking.RUNWAY_HOLD)) > 3
