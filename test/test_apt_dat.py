from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxiway_core.errors import InputError
from taxiway_filter.airport import Marking
from taxiway_filter.geodesy import MapFrame
from taxiway_filter.maps import read_map
from taxiway_sim import BUILT_IN_MAP

FRAME = MapFrame(50.0, 8.0)
HEADER = "I\n1100\n1 10 0 0 TEST A field\n1302 datum_lat 50.0\n1302 datum_lon 8.0\n"


def at(east_m, north_m):
    return "{:.10f} {:.10f}".format(*FRAME.to_wgs84(east_m, north_m))


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("maps") / "apt.dat"

    def read(text, code=""):
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_map(path, code)

    return read


@given(st.lists(st.tuples(*[st.integers(-3000, 3000)] * 2), min_size=2, max_size=9, unique=True))
def test_a_line_comes_back_where_it_was_put(read, points):
    rows = [f"111 {at(*point)} 51 101" for point in points[:-1]] + [f"115 {at(*points[-1])}"]
    (line,) = read(HEADER + "120 A\n" + "\n".join(rows)).lines
    assert (line.marking, line.bordered) == (Marking.CENTERLINE, True)
    assert np.allclose(line.points_m, points, atol=1e-3)


def test_handles_make_a_quarter_circle(read):
    text = f"120\n112 {at(30, 0)} {at(30, 16.57)} 1\n116 {at(0, 30)} {at(-16.57, 30)}"
    points = read(HEADER + text).lines[0].points_m
    middles = (points[1:] + points[:-1]) / 2
    assert np.allclose(np.hypot(*middles.T), 30, atol=0.015)
    assert np.allclose(points[[0, -1]], [(30, 0), (0, 30)], atol=1e-3)


def test_a_repeated_node_splits_a_handle(read):
    rows = (
        f"111 {at(0, 0)} 1",
        f"111 {at(50, 0)} 1",
        f"112 {at(50, 0)} {at(50, 20)} 1",
        f"115 {at(90, 40)}",
    )
    points = read(HEADER + "120\n" + "\n".join(rows)).lines[0].points_m
    assert np.allclose(points[:2], [(0, 0), (50, 0)], atol=1e-3)
    assert points[2, 1] > 10 * (points[2, 0] - 50) > 0


def test_a_line_type_holds_until_the_next_node(read):
    rows = [f"111 {at(10 * n, 0)} {kind}" for n, kind in enumerate(["1", "102", "54", "40"])]
    airport = read(HEADER + "120\n" + "\n".join(rows) + f"\n115 {at(40, 0)}")
    assert [line.marking for line in airport.lines] == [Marking.CENTERLINE, Marking.RUNWAY_HOLD]
    assert np.allclose(airport.lines[1].points_m[:, 0], (20, 30), atol=1e-3)
    assert airport.skipped == {"lines of type 40": 1}


def test_pavement_has_holes_and_paint_and_a_boundary_has_neither(read):
    def ring(size, kind):
        return f"111 {at(-size, 0)} {kind}\n111 {at(size, 0)} {kind}\n113 {at(0, size)} {kind}\n"

    airport = read(
        HEADER + "110 2 0 0\n" + ring(90, 3) + ring(9, "") + "130 fence\n" + ring(500, 1)
    )
    (pavement,) = airport.pavements
    assert pavement.concrete
    assert [len(ring) for ring in pavement.rings_m] == [4, 4]
    assert [line.marking for line in airport.lines] == [Marking.EDGE]


@pytest.mark.parametrize(
    "save",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: data.replace(b" ", b" \t "),
        lambda data: b"\xef\xbb\xbf" + data[data.index(b"1 20") :].removesuffix(b"\n99\n"),
        lambda data: data.replace(b"Field", "Fïeld".encode("latin-1")),
        lambda data: b"\xef\xbb\xbf" + data[data.index(b"1 20") :].replace(b"\n", b"\r\n"),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(read, save):
    clean, saved = read_map(BUILT_IN_MAP), read(save(BUILT_IN_MAP.read_bytes()))
    assert saved.code == "XTWY"
    for ours, theirs in zip(clean.lines, saved.lines, strict=True):
        assert np.array_equal(ours.points_m, theirs.points_m)


def test_rows_with_no_header_are_one_airport(read):
    assert len(read(f"120\n111 {at(0, 0)} 1\n115 {at(9, 0)}\n").lines) == 1


def test_one_of_several_airports_is_chosen_by_its_code(read):
    text = HEADER + f"120\n111 {at(0, 0)} 1\n115 {at(9, 0)}\n" + BUILT_IN_MAP.read_text()
    assert len(read(text, "test").lines) == 1
    assert read(text, "XTWY").name == "Taxiway Field"
    with pytest.raises(InputError, match=r"holds 2 airports.*TEST, XTWY"):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no airport"),
        (HEADER + "120\n111 50.0 east 1", r"apt.dat: line 7: malformed row"),
        (HEADER + "120\n111 nan 8.0 1", "malformed row"),
        (HEADER + "120\n111 50.0 8.0 1\n115 -50.0 8.0", "over 30 km"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@given(st.integers(0, 10**6), st.integers(0, 60), st.text("0123456789.- \n\tenaif²", max_size=12))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(read, place, lost, junk):
    text = BUILT_IN_MAP.read_text()
    place %= len(text)
    with suppress(InputError):
        airport = read(text[:place] + junk + text[place + lost :])
        assert all(np.isfinite(line.points_m).all() for line in airport.lines)
