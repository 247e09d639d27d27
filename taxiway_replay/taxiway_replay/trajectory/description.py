"""What a user says of a recording. Paths are relative to the description's own folder."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from taxiway_core.documents import document, section, text
from taxiway_core.errors import InputError
from taxiway_core.parameters import Parameters, from_values, parameter
from taxiway_replay.trajectory.table import NANOSECONDS

_ANGLES = {"deg": math.pi / 180, "rad": 1.0}
_LENGTHS = {"m": 1.0, "ft": 0.3048}
# For each column that has a unit, what one of each is in ours.
UNITS: dict[str, dict[str, float]] = {
    "time": {**NANOSECONDS, "iso": 1},
    "latitude": {"deg": 1.0, "rad": 180 / math.pi},
    "longitude": {"deg": 1.0, "rad": 180 / math.pi},
    "east": _LENGTHS,
    "north": _LENGTHS,
    "heading": _ANGLES,
    "yaw": _ANGLES,
    "speed": {"m/s": 1.0, "km/h": 1 / 3.6, "kt": 1852 / 3600, "mph": 0.44704, "ft/s": 0.3048},
    "yaw_rate": {f"{name}/s": scale for name, scale in _ANGLES.items()},
}
_NONE: tuple[float, ...] = ()


@dataclass(frozen=True)
class Settings(Parameters):
    origin: tuple[float, ...] = parameter(_NONE, "Latitude and longitude of east 0, north 0")
    camera_mount: tuple[float, ...] = parameter(_NONE, "x, y, z (m) and roll, pitch, yaw (rad)")
    field_of_view_deg: float = parameter(0.0, "Across a pinhole camera's image", (0, 170))
    frame_rate: float = parameter(0.0, "Of images that no column names", (0, 1000))
    first_frame_s: float = parameter(
        0.0, "After the first row, for such images or a video", (-1e6, 1e6)
    )
    position_error_m: float = parameter(2.0, "One sigma, for the fix", (0.001, 50))


@dataclass(frozen=True)
class Description:
    frames: Path
    poses: Path
    calibration: Path | None
    map: Path | None
    airport: str
    columns: dict[str, str]
    units: dict[str, str]
    settings: Settings


def read_description(path: Path) -> Description:
    with document(path) as saved:
        known = [*Description.__annotations__, *Settings.__annotations__]
        known.remove("settings")
        section(saved, known, required=("frames", "poses", "columns", "units"))
        columns = section(saved["columns"], [*UNITS, "image", "frame"], required=["time"])
        columns = {key: text(columns, key) for key in columns}
        settings = from_values(
            Settings, {k: saved[k] for k in Settings.__annotations__ if k in saved}
        )
        _check(columns, settings)

        def file(key: str) -> Any:
            return path.parent / Path(text(saved, key)).expanduser() if text(saved, key) else None

        return Description(
            file("frames"),
            file("poses"),
            file("calibration"),
            file("map"),
            text(saved, "airport"),
            columns,
            _units(section(saved["units"], list(UNITS)), columns),
            settings,
        )


def _check(columns: dict[str, str], settings: Settings) -> None:
    given = set(columns)
    if given & {"latitude", "longitude", "east", "north"} not in (
        {"latitude", "longitude"},
        {"east", "north"},
    ):
        raise InputError("columns needs latitude and longitude, or else east and north")
    if "east" in given and not (
        len(settings.origin) == 2
        and abs(settings.origin[0]) <= 90
        and abs(settings.origin[1]) <= 180
    ):
        raise InputError("east and north need `origin: [latitude, longitude]`")
    if len(given & {"heading", "yaw"}) != 1:
        raise InputError(
            "columns needs heading (clockwise from true north) or yaw (anticlockwise from east)"
        )
    if len(settings.camera_mount) not in (0, 6):
        raise InputError("camera_mount needs x, y, z, roll, pitch and yaw")


def _units(saved: dict[str, Any], columns: dict[str, str]) -> dict[str, str]:
    """Nothing is guessed but degrees of latitude and longitude: a wrong unit looks like data."""
    units = {"latitude": "deg", "longitude": "deg"} | {key: text(saved, key) for key in saved}
    for column in columns:
        if column in UNITS and units.get(column) not in UNITS[column]:
            raise InputError(f"units needs {column}: one of {', '.join(UNITS[column])}")
    return units
