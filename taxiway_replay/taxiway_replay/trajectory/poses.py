"""The table's rows as a track: stamps, places and rates."""

from dataclasses import dataclass

import numpy as np

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.geodesy import MapFrame
from taxiway_filter.rigid import rotate
from taxiway_replay.trajectory.description import UNITS, Description
from taxiway_replay.trajectory.table import Table

# A stamp of 0 means none in ROS, so a clock that starts there is moved on by this much.
_RELATIVE_START_NS = 1000 * NS_PER_S
_LAST_STAMP_NS = 2**31 * NS_PER_S
_MOST_SPEED_M_S = 150.0
_HEADING_SHOWS_FROM_M_S = 2.0


@dataclass(frozen=True)
class Track:
    """In order of time. `places` is latitude and longitude; `rates` is speed and yaw rate.
    `row_stamps_ns` is in the table's own order, and keeps repeated times."""

    stamps_ns: list[int]
    places: np.ndarray
    yaws: np.ndarray
    rates: np.ndarray
    row_stamps_ns: list[int]

    def poses(self, frame: MapFrame) -> np.ndarray:
        return np.column_stack([frame.to_map(*self.places.T), self.yaws])


def read_track(table: Table, description: Description) -> Track:
    row_stamps_ns = _stamps(table, description.units["time"])
    stamps_ns, rows = np.unique(row_stamps_ns, return_index=True)
    if len(rows) < 2:
        raise table.error("time", 1, "is the same in every row: it needs more digits")
    seconds = (stamps_ns - stamps_ns[0]) / NS_PER_S

    def column(name: str) -> np.ndarray:
        return table.numbers(name)[rows] * UNITS[name][description.units[name]]

    given, first = description.columns, "east" if "east" in description.columns else "latitude"
    if first == "east":
        origin = MapFrame(*description.settings.origin)
        places = np.column_stack(origin.to_wgs84(column("east"), column("north")))
    else:
        places = np.column_stack([column("latitude"), column("longitude")])
    for row in rows[~(np.abs(places) <= (90, 360)).all(axis=1)]:
        raise table.error(first, row, "is not on the Earth, or the value beside it isn't")
    positions_m = MapFrame(*places[0]).to_map(*places.T)
    for row in rows[1:][
        ~(np.hypot(*np.diff(positions_m, axis=0).T) < 30 + _MOST_SPEED_M_S * np.diff(seconds))
    ]:
        raise table.error(first, row, "is a leap from the row before: check it, and the units")

    direction = "yaw" if "yaw" in given else "heading"
    yaws = np.unwrap(column("yaw") if "yaw" in given else np.pi / 2 - column("heading"))
    ahead, aside = rotate(np.gradient(positions_m, seconds, axis=0), -yaws).T
    moving = np.hypot(ahead, aside) > _HEADING_SHOWS_FROM_M_S
    if (
        moving.sum() > 10
        and np.median(np.abs(aside[moving]) / np.hypot(ahead, aside)[moving]) > 0.5
    ):
        raise table.error(
            direction,
            rows[moving][0],
            "is not the way the vehicle moves, nor are most others: check the unit, and that "
            "heading is clockwise from north or yaw anticlockwise from east",
        )
    speeds = column("speed") if "speed" in given else ahead
    yaw_rates = column("yaw_rate") if "yaw_rate" in given else np.gradient(yaws, seconds)
    rates = np.column_stack([speeds, yaw_rates])
    return Track(stamps_ns.tolist(), places, yaws, rates, row_stamps_ns)


def _stamps(table: Table, unit: str) -> list[int]:
    stamps_ns = table.nanoseconds("time", unit)
    if min(stamps_ns) < _RELATIVE_START_NS:
        stamps_ns = [stamp_ns + _RELATIVE_START_NS for stamp_ns in stamps_ns]
    for row, stamp_ns in enumerate(stamps_ns):
        if not 0 < stamp_ns < _LAST_STAMP_NS:
            raise table.error("time", row, f"is no time that ROS can hold, taken as {unit}")
    return stamps_ns
