"""An airport's paint and pavement in map coordinates, whatever file they came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

import numpy as np
from numpy.typing import ArrayLike

from taxiway_core.errors import InputError
from taxiway_filter.geodesy import MapFrame

MAX_RADIUS_M = 30_000.0
MAX_PAINT_M = 3_000_000.0


class Marking(Enum):
    CENTERLINE = "centerline"
    ENHANCED_CENTERLINE = "enhanced centerline"
    RUNWAY_HOLD = "runway hold"
    INTERMEDIATE_HOLD = "intermediate hold"
    ILS_HOLD = "ILS hold"
    EDGE = "edge"
    BROKEN_YELLOW = "broken yellow"
    WHITE = "white"
    BROKEN_WHITE = "broken white"


CENTERLINES = (Marking.CENTERLINE, Marking.ENHANCED_CENTERLINE)


@dataclass(frozen=True)
class Line:
    marking: Marking
    bordered: bool
    points_m: np.ndarray


@dataclass(frozen=True)
class Pavement:
    """An outline followed by its holes."""

    concrete: bool
    rings_m: tuple[np.ndarray, ...]


@dataclass(frozen=True)
class Runway:
    name: str
    concrete: bool
    width_m: float
    ends_m: np.ndarray

    @property
    def outline_m(self) -> np.ndarray:
        start, end = self.ends_m
        east, north = (end - start) / np.linalg.norm(end - start)
        left = np.array([-north, east]) * self.width_m / 2
        return np.array([start - left, end - left, end + left, start + left])


@dataclass(frozen=True)
class Accuracy:
    """Sigmas: of the whole map against the Earth, and of its lines against the paint near by."""

    position_m: float
    shape_m: float


@dataclass(frozen=True)
class Airport:
    code: str
    name: str
    frame: MapFrame
    lines: tuple[Line, ...]
    pavements: tuple[Pavement, ...]
    runways: tuple[Runway, ...]
    skipped: dict[str, int]
    accuracy: Accuracy

    def polylines(self, *markings: Marking) -> list[np.ndarray]:
        return [line.points_m for line in self.lines if line.marking in markings]


def on_map(frame: MapFrame, degrees: ArrayLike) -> np.ndarray:
    """(n, 2) points for a map's pairs of latitude and longitude."""
    points_m = frame.to_map(*np.reshape(np.array(degrees, float), (-1, 2)).T)
    if not (np.abs(points_m) < MAX_RADIUS_M).all():
        raise InputError(
            f"it has points over {MAX_RADIUS_M / 1000:.0f} km from the map's origin at "
            f"{frame.latitude:.5f}, {frame.longitude:.5f}: a map is of one airport"
        )
    return points_m


def refuse_too_long(lines: Iterable[Line]) -> None:
    if sum(np.abs(np.diff(line.points_m, axis=0)).sum() for line in lines) > MAX_PAINT_M:
        raise InputError(f"it has over {MAX_PAINT_M / 1000:.0f} km of painted lines")
