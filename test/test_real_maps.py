import re

import pytest

from taxiway_filter.airport import CENTERLINES, Marking
from taxiway_filter.maps import read_map
from taxiway_filter.paint_index import Lines


def test_in_every_real_airport_most_hold_lines_cross_a_centerline(real_data):
    paths = sorted(real_data.glob("airports/*.dat"))
    assert paths
    for path in paths:
        airport = read_map(path)
        assert airport.code == path.stem
        assert airport.pavements
        lines = Lines(airport.polylines(*CENTERLINES))
        middles = [hold.mean(axis=0)[None] for hold in airport.polylines(Marking.RUNWAY_HOLD)]
        assert sum(lines.match(middle).distances_m[0] < 20 for middle in middles) > len(middles) / 2


@pytest.mark.parametrize("code", ["KMWH", "KBUF"])
def test_lateral_error_at_an_airport_that_the_model_never_saw(taxiway, real_data, tmp_path, code):
    airport = real_data / "airports" / f"{code}.dat"
    taxiway(
        "simulate",
        "--map",
        airport,
        "--out",
        tmp_path / "bag",
        "--seconds",
        24,
        "--rate",
        5,
        "--size",
        "960x540",
    )
    printed = taxiway("replay", tmp_path / "bag", "--map", airport, "--out", tmp_path)
    assert float(re.search(r"([\d.]+) m lateral", printed)[1]) <= 0.10
