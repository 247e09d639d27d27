"""`frames.csv`, the trajectories and `disagreements.csv`."""

import math
from pathlib import Path

import numpy as np

from taxiway_core.files import write_bytes, write_csv
from taxiway_core.stamps import as_seconds
from taxiway_replay.run import Frame, Run

_LANE = (
    "cross_track_m",
    "cross_track_sigma_m",
    "heading_error",
    "heading_error_sigma",
    "curvature",
    "curvature_sigma",
)
_LIMITS = "speed_limit_m_s", "lateral_buffer_m", "longitudinal_buffer_m"
COLUMNS = (
    "stamp",
    "latitude",
    "longitude",
    "yaw",
    "trust",
    "outcome",
    "nis",
    "lateral_protection_m",
    "longitudinal_protection_m",
    "hold_short_m",
    "mode",
    "x_m",
    "y_m",
    "available",
    "hold_short_bound_m",
    "hold_short_time_s",
    "hold_short_map_m",
    "hold_short_camera_m",
    "hold_short_camera_bound_m",
    "hold_short_leaving",
    "hold_short_alert",
    "hold_short_crossed",
    *_LANE,
    *_LIMITS,
    "reasons",
)
DISAGREEMENT_COLUMNS = "only_in", "marking", "length_m", "latitude", "longitude"
_DIGITS = {"latitude": 9, "longitude": 9, "yaw": 6, "curvature": 6, "curvature_sigma": 6}


def write_frames_csv(run: Run, path: Path) -> None:
    rows = (_cells(run, frame) for frame in run.frames)
    write_csv(path, COLUMNS, ([row.get(column) for column in COLUMNS] for row in rows))


def _cells(run: Run, frame: Frame) -> dict[str, object]:
    estimate, hold = frame.estimate, frame.estimate.hold_short
    numbers = {
        "trust": frame.trust,
        "nis": estimate.innovation.nis,
        "lateral_protection_m": estimate.integrity.lateral_protection_m,
        "longitudinal_protection_m": estimate.integrity.longitudinal_protection_m,
        "available": int(estimate.integrity.available),
        "hold_short_m": hold.distance_m,
        "hold_short_bound_m": hold.bound_m,
        "hold_short_time_s": hold.time_s,
        "hold_short_map_m": hold.map_distance_m,
        "hold_short_camera_m": hold.camera_distance_m,
        "hold_short_camera_bound_m": hold.camera_bound_m,
        "hold_short_leaving": int(hold.leaving),
        "hold_short_alert": int(hold.alert),
        "hold_short_crossed": int(hold.crossed),
    }
    if run.airport and (pose := estimate.pose):
        numbers["latitude"], numbers["longitude"] = run.airport.frame.to_wgs84(pose.x_m, pose.y_m)
        numbers |= {"yaw": pose.yaw, "x_m": pose.x_m, "y_m": pose.y_m}
    if lane := estimate.lane:
        values = lane.cross_track_m, lane.heading_error, lane.curvature
        pairs = np.column_stack([values, np.sqrt(np.ravel(lane.covariance)[::4])])
        numbers |= zip(_LANE, pairs.ravel().tolist(), strict=True)
    words = {"stamp": as_seconds(frame.stamp_ns), "outcome": estimate.outcome.value}
    if decision := frame.decision:
        numbers |= {name: getattr(decision, name) for name in _LIMITS}
        words |= {"mode": decision.mode.word, "reasons": "; ".join(decision.reasons)}
    cells = {k: round(x, _DIGITS.get(k, 4)) for k, x in numbers.items() if math.isfinite(x)}
    return {**words, **cells}


def disagreement_rows(run: Run) -> list[tuple[object, ...]]:
    if run.airport is None:
        return []
    return [
        (
            place.only_in,
            place.marking,
            round(place.length_m),
            *(round(x, 6) for x in run.airport.frame.to_wgs84(*np.median(place.points_m, axis=0))),
        )
        for place in run.disagreements or []
    ]


def write_trajectory(run: Run, poses: np.ndarray, path: Path) -> None:
    """x, y and yaw for each frame, in the TUM format: stamp, position in `map`, quaternion."""
    lines = [
        f"{as_seconds(frame.stamp_ns)} {x_m:.4f} {y_m:.4f} 0 0 0 "
        f"{math.sin(yaw / 2):.8f} {math.cos(yaw / 2):.8f}\n"
        for frame, (x_m, y_m, yaw) in zip(run.frames, poses.tolist(), strict=True)
        if frame.is_in_time and math.isfinite(x_m + y_m + yaw)
    ]
    write_bytes(path, "".join(lines).encode())
