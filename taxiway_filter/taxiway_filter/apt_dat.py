"""Reads one airport of X-Plane's apt.dat."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby

import numpy as np
import shapely
from shapely import LineString

from taxiway_core.errors import InputError
from taxiway_filter.airport import (
    CENTERLINES,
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
from taxiway_filter.polyline import without_repeats

ACCURACY = Accuracy(position_m=1.5, shape_m=0.03)
CURVE_TOLERANCE_M, MAX_POINTS = 0.005, 5_000_000

_BORDERED = 50  # added to a line type for the same paint on a black border
_FIRST_LIGHT = 100
_TOUCH_M = 2.0
_MARKINGS = {
    line_type: marking
    for marking, line_types in {
        Marking.CENTERLINE: (1, 10),
        Marking.ENHANCED_CENTERLINE: (7, 11),
        Marking.RUNWAY_HOLD: (4, 12),
        Marking.INTERMEDIATE_HOLD: (5, 13),
        Marking.ILS_HOLD: (6, 14),
        Marking.EDGE: (3,),
        Marking.BROKEN_YELLOW: (2, 8, 9),
        Marking.WHITE: (20,),
        Marking.BROKEN_WHITE: (21, 22),
    }.items()
    for line_type in line_types
}
_CONCRETE = {2, *range(50, 58)}
_PAVED = {1, 15, *range(20, 39), *_CONCRETE}
_NODES = {"111", "112", "113", "114", "115", "116"}
_CURVED, _CLOSING, _ENDING = {"112", "114", "116"}, {"113", "114"}, {"115", "116"}


@dataclass
class _Chain:
    """Nodes as latitude, longitude, and the same of the outgoing Bézier handle."""

    nodes: list[list[float]] = field(default_factory=list)
    line_types: list[int] = field(default_factory=list)
    closed: bool = False


@dataclass
class _Rows:
    """One airport's rows, still in degrees. A feature is a surface (None for a line) and chains."""

    features: list[tuple[int | None, list[_Chain]]] = field(default_factory=list)
    runways: list[tuple[str, int, float, list[float]]] = field(default_factory=list)
    datum: dict[str, float] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)


def parse_airport(
    code: str, name: str, text: str, first_line: int, frame: MapFrame | None
) -> Airport:
    """From the rows after its header, about `frame` or the file's own origin."""
    rows = _read_rows(text, first_line)
    frame = frame or _origin(rows)
    lines: list[Line] = []
    pavements, runways, points = [], [], 0

    for surface, chains in rows.features:
        rings = []
        for chain in chains:
            controls, chords = _curves(on_map(frame, chain.nodes).reshape(-1, 2, 2), chain.closed)
            if (points := points + sum(chords)) > MAX_POINTS:
                raise InputError(f"its curves need over {MAX_POINTS:,} points")
            spans = [_bernstein(n) @ c for c, n in zip(controls, chords, strict=True)]
            lines += _painted(spans, chain.line_types, rows.skipped)
            if chain.closed and len(spans) > 1:
                rings.append(_join(spans))
        if surface in _PAVED and rings and len(rings[0]) > 3:
            pavements.append(Pavement(surface in _CONCRETE, tuple(r for r in rings if len(r) > 3)))
        elif surface is not None:
            rows.skipped["unpaved or unclosed surfaces"] += 1
    for runway, surface, width_m, ends in rows.runways:
        if surface in _PAVED and ends[:2] != ends[2:]:
            runways.append(Runway(runway, surface in _CONCRETE, width_m, on_map(frame, ends)))
        else:
            rows.skipped["unpaved runways"] += 1
    refuse_too_long(lines)
    parts = _with_leads_to_holds(lines), tuple(pavements), tuple(runways)
    return Airport(code, name, frame, *parts, dict(rows.skipped), ACCURACY)


def _with_leads_to_holds(lines: list[Line]) -> tuple[Line, ...]:
    """A broken line from a centerline to a runway hold is how some maps draw an enhanced one."""

    def near(*markings: Marking) -> shapely.STRtree:
        return shapely.STRtree([LineString(x.points_m) for x in lines if x.marking in markings])

    ends = near(Marking.RUNWAY_HOLD), near(*CENTERLINES)
    return tuple(
        replace(line, marking=Marking.ENHANCED_CENTERLINE)
        if line.marking is Marking.BROKEN_YELLOW
        and all(len(end.query(LineString(line.points_m), "dwithin", _TOUCH_M)) for end in ends)
        else line
        for line in lines
    )


def _read_rows(text: str, first_line: int) -> _Rows:
    rows = _Rows()
    chains: list[_Chain] = []
    chain = None
    for number, line in enumerate(re.split(r"\r\n?|\n", text), first_line):
        row, *values = line.split() or ["#"]
        try:
            if row in _NODES:
                if chain is None:
                    chain = _Chain()
                    chains.append(chain)
                _add_node(chain, row, values)
                if row in _CLOSING | _ENDING:
                    chain = None
            elif row in ("110", "120"):
                chains, chain = [], None
                rows.features.append((int(values[0]) if row == "110" else None, chains))
            elif row == "100":
                ends = _degrees(values[8:10] + values[17:19], 4)
                name = f"{values[7]}/{values[16]}"
                rows.runways.append((name, int(values[1]), float(values[0]), ends))
            elif row == "1302" and len(values) == 2 and values[0] in ("datum_lat", "datum_lon"):
                rows.datum[values[0]] = float(values[1])
            elif row.isdigit() and row != "99":
                chains, chain = [], None  # a boundary's nodes belong to no feature
                rows.skipped[f"rows of type {row}"] += 1
        except (ValueError, IndexError):
            raise InputError(f"line {number}: malformed row: {line.strip()[:80]!r}") from None
    return rows


def _degrees(values: list[str], count: int) -> list[float]:
    degrees = [float(value) for value in values[:count]]
    if not (abs(degrees[count - 2]) <= 90 and abs(degrees[count - 1]) <= 180):
        raise ValueError("not a position")
    return degrees


def _add_node(chain: _Chain, row: str, values: list[str]) -> None:
    count = 4 if row in _CURVED else 2
    degrees = _degrees(values, count)
    chain.nodes.append(degrees[:2] + degrees[-2:])
    line_types = [int(value) for value in values[count : count + 2] if value.isdigit()]
    chain.line_types.append(next((t for t in line_types if t < _FIRST_LIGHT), 0))
    chain.closed = row in _CLOSING


def _origin(rows: _Rows) -> MapFrame:
    """The airport's datum; failing that its first runway end, or its first node."""
    if len(rows.datum) == 2 and abs(rows.datum["datum_lat"]) <= 90:
        return MapFrame(rows.datum["datum_lat"], rows.datum["datum_lon"])
    points = [ends for *_, ends in rows.runways]
    points += [chain.nodes[0] for _, chains in rows.features for chain in chains]
    if not points:
        raise InputError("the airport has no runway, pavement or paint")
    return MapFrame(*points[0][:2])


def _curves(nodes: np.ndarray, closed: bool) -> tuple[np.ndarray, list[int]]:
    """The cubic from each node to the next, and how many chords keep it within the tolerance.

    A node's incoming handle mirrors its outgoing one, and a repeated node only splits the two.
    A curve with one handle is still a cubic, as in Laminar's WorldEditor.
    """
    if closed:
        nodes = np.concatenate([nodes, nodes[:1]])
    points, handles = nodes[:, 0], nodes[:, 1]
    controls = np.stack([points[:-1], handles[:-1], 2 * points[1:] - handles[1:], points[1:]], 1)
    has_handle = (points != handles).any(axis=1)
    curved = (has_handle[:-1] | has_handle[1:]) & (points[:-1] != points[1:]).any(axis=1)
    # Wang's bound.
    bends = np.abs(np.diff(controls, 2, axis=1)).max(axis=(1, 2), initial=0)
    chords = np.minimum(np.sqrt(curved * bends / CURVE_TOLERANCE_M), 500).astype(int) + 1
    return controls, chords.tolist()


@cache
def _bernstein(count: int) -> np.ndarray:
    t, powers = np.arange(count + 1)[:, None] / count, np.arange(4)
    return (1, 3, 3, 1) * t**powers * (1 - t) ** powers[::-1]


def _join(spans: list[np.ndarray]) -> np.ndarray:
    return without_repeats(np.concatenate(spans))


def _painted(
    spans: list[np.ndarray], line_types: list[int], skipped: Counter[str]
) -> Iterator[Line]:
    for line_type, run in groupby(zip(line_types, spans, strict=False), key=lambda pair: pair[0]):
        marking = _MARKINGS.get(line_type % _BORDERED)
        if marking is not None:
            points = _join([span for _, span in run])
            if len(points) > 1:
                yield Line(marking, line_type > _BORDERED, points)
        elif line_type:
            skipped[f"lines of type {line_type}"] += 1
