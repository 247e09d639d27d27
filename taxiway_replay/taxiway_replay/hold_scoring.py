"""Hold-short distances, alerts and crossings against the path that was truly driven."""

from dataclasses import dataclass

import numpy as np

from taxiway_filter import polyline
from taxiway_filter.hold_lines import HoldIndex
from taxiway_filter.hold_short import clearance, stopping_distance_m
from taxiway_filter.rigid import rotate
from taxiway_replay.run import Run
from taxiway_replay.scoring import Series

NEAR_M = 25.0
# An alert is false if no hold line guards a runway this far along the true path. Past the end of
# a run, that path goes straight on.
_FALSE_BEYOND_M = 100.0
_EVENT_WITHIN_M = 15.0


@dataclass(frozen=True)
class HoldScore:
    """For each frame, the true distance and the errors of the reported and the camera's; then
    counts. An alert is missed unless it is on from the last place to brake until the marking."""

    true_m: np.ndarray
    errors_m: np.ndarray
    camera_errors_m: np.ndarray
    approaches: int
    missed_alerts: int
    false_alerts: int
    crossings: int
    missed_events: int
    false_events: int

    @classmethod
    def of(cls, run: Run, series: Series) -> "HoldScore | None":
        """None without a map and ground truth."""
        known = ~np.isnan(series.truth[:, 0])
        if run.airport is None or known.sum() < 2:
            return None
        truth, holds = series.truth[known], [frame.estimate.hold_short for frame in run.frames]
        beyond_m = truth[-1, :2] + rotate(np.array([_FALSE_BEYOND_M, 0]), truth[-1, 2])
        path_m = np.vstack([truth[:, :2], beyond_m])
        driven_m, speeds = np.full((2, len(holds)), np.nan)
        driven_m[known] = polyline.arc_lengths(path_m)[:-1]
        with np.errstate(divide="ignore", invalid="ignore"):
            speeds[known] = np.gradient(driven_m[known], series.seconds[known])
        crossings, end_m = HoldIndex(run.airport).crossings(path_m), np.nanmax(driven_m)

        marks_m = np.array([c.distance_m for c in crossings if c.distance_m <= end_m] + [np.nan])
        true_m = marks_m[np.minimum(marks_m.searchsorted(driven_m), len(marks_m) - 1)] - driven_m
        said_m, seen_m, alerts, events = np.array(
            [(h.distance_m, h.camera_distance_m, h.alert, h.crossed) for h in holds]
        ).T
        guards = [crossing for crossing in crossings if not crossing.leaving]
        edges_m = [clearance(guard, run.parameters) for guard in guards]
        left_m = np.reshape(edges_m, (-1, 1)) - driven_m
        needed_m = [stopping_distance_m(speed, run.parameters) for speed in speeds]
        urgent = (left_m > 0) & (left_m <= needed_m)
        ahead = (left_m > -_EVENT_WITHIN_M) & (left_m < _FALSE_BEYOND_M)
        onsets = (np.diff(alerts, prepend=0) > 0) & known
        at_line = np.abs(left_m) < _EVENT_WITHIN_M
        crossed = (left_m > 0).any(axis=1) & (left_m < -1).any(axis=1)
        counts = (
            urgent.any(axis=1),
            (urgent & (alerts == 0)).any(axis=1),
            onsets & ~ahead.any(axis=0),
            crossed,
            crossed & ((at_line * events).sum(axis=1) != 1),
            (events > 0) & known & ~at_line.any(axis=0),
        )
        errors_m = (
            np.where(np.isnan(said_m) & ~np.isnan(series.poses[:, 0]), np.inf, said_m) - true_m
        )
        return cls(true_m, errors_m, seen_m - true_m, *(int(count.sum()) for count in counts))

    @property
    def near(self) -> np.ndarray:
        return self.true_m <= NEAR_M
