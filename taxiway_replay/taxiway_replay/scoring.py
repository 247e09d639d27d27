"""A run as series over its frames, and its errors against ground truth."""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.rigid import rotate, wrap
from taxiway_replay.run import Run

_LONGEST_TRUTH_GAP_S = 1.0


@dataclass(frozen=True)
class Series:
    """NaN where unknown. Errors are along, across and in yaw; bounds are along and across."""

    seconds: np.ndarray
    trust: np.ndarray
    nis: np.ndarray
    outcomes: np.ndarray
    poses: np.ndarray
    bounds_m: np.ndarray
    truth: np.ndarray
    errors: np.ndarray

    @classmethod
    def of(cls, run: Run) -> "Series":
        first_ns = run.start_ns
        # A frame with a wild stamp is put with the one before.
        stamps = accumulate(
            run.frames, lambda ns, x: x.stamp_ns if x.is_in_time else ns, initial=first_ns
        )
        seconds = np.array([(stamp_ns - first_ns) / NS_PER_S for stamp_ns in stamps])[1:]
        estimates = [frame.estimate for frame in run.frames]
        rows = np.full((len(estimates), 5), np.nan)
        for row, estimate in zip(rows, estimates, strict=True):
            if pose := estimate.pose:
                levels = estimate.integrity
                row[:3] = pose.x_m, pose.y_m, pose.yaw
                row[3:] = levels.longitudinal_protection_m, levels.lateral_protection_m
        truth = _truth_at(seconds, [((ns - first_ns) / NS_PER_S, *pose) for ns, *pose in run.truth])
        error = rows[:, :3] - truth
        return cls(
            seconds,
            np.array([frame.trust for frame in run.frames]),
            np.array([estimate.innovation.nis for estimate in estimates]),
            np.array([estimate.outcome.value for estimate in estimates]),
            rows[:, :3],
            rows[:, 3:],
            truth,
            np.column_stack([rotate(error[:, :2], -truth[:, 2]), wrap(error[:, 2])]),
        )

    def accuracy(self) -> dict[str, float]:
        """Over every frame that has both a pose and ground truth; empty if none does."""
        scored = ~np.isnan(self.errors).any(axis=1)
        if not scored.any():
            return {}
        errors = np.abs(self.errors[scored])
        along, across, yaw = np.percentile(errors, 95, axis=0).tolist()
        inside = (errors[:, :2] <= self.bounds_m[scored]).all(axis=1).mean()
        return {
            "lateral_p95_m": across,
            "longitudinal_p95_m": along,
            "heading_p95_deg": float(np.degrees(yaw)),
            "position_rmse_m": float(np.sqrt(np.square(errors[:, :2]).sum(axis=1).mean())),
            "inside_bounds": float(inside),
        }


def _truth_at(seconds: np.ndarray, samples: list[tuple[float, ...]]) -> np.ndarray:
    truth = np.full((len(seconds), 3), np.nan)
    if len(samples) > 1:
        times, x, y, yaw = np.array(sorted(samples)).T
        gaps = np.diff(times)[np.clip(times.searchsorted(seconds) - 1, 0, len(times) - 2)]
        known = (times[0] <= seconds) & (seconds <= times[-1]) & (gaps <= _LONGEST_TRUTH_GAP_S)
        truth[known] = np.column_stack(
            [np.interp(seconds[known], times, c) for c in (x, y, np.unwrap(yaw))]
        )
    return truth
