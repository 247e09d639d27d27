"""The next runway hold line: how far it is, when to alert, and when it was crossed."""

import math
from dataclasses import replace

import numpy as np

from taxiway_filter import polyline
from taxiway_filter.chart import Chart
from taxiway_filter.estimate import Estimate, HoldShort
from taxiway_filter.hold_lines import (
    CLEAR_COSINE,
    HOLD_HALF_DEPTH_M,
    Crossing,
    is_by_runway,
    towards_runway,
)
from taxiway_filter.hold_sight import SeenHold, driven, followed
from taxiway_filter.lane import SAMPLES_M
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.protection import SIGMAS
from taxiway_filter.rigid import rotate

# No path is driven exactly.
_PATH_ERROR_M, _PATH_ERROR_PER_M, _STEEPEST = 0.1, 0.01, 2.0
# An alert comes this much early, and stays on until there is twice this to spare.
_MARGIN_M = 3.0
_SAME_LINE_M, _RUNWAY_NEAR_M = 4.0, 150.0
# With no odometry, the vehicle may be going this fast.
_ANY_SPEED_M_S = 8.0
# A line that should be in plain view is forgotten after this far, or this long, unseen.
_FORGET_M, _FORGET_S, _UNDER_NOSE_M = 10.0, 1.0, 20.0


class HoldWatch:
    def __init__(self, chart: Chart | None, parameters: FilterParameters) -> None:
        self._chart, self._parameters = chart, parameters
        self._seen: SeenHold | None = None
        self._seen_guards = self._had_pose = False
        self._path_m: np.ndarray | None = None
        self._last = HoldShort()
        self._since_crossing_m, self._step_m, self._seconds = math.inf, 0.0, 0.0

    def advance(self, step_m: float, seconds: float, estimate: Estimate) -> None:
        """The step is NaN without odometry."""
        self._step_m, self._seconds = step_m, abs(seconds)
        self._path_m = None
        if self._chart and (pose := estimate.pose):
            speed_m_s, yaw_rate = pose.rates
            self._path_m = self._chart.paths.ahead(
                np.array([pose.x_m, pose.y_m, pose.yaw]),
                yaw_rate / max(speed_m_s, 1),
                estimate.integrity.lateral_protection_m / SIGMAS,
            )
        known = math.isfinite(step_m)
        self._since_crossing_m += abs(step_m) if known else _ANY_SPEED_M_S * abs(seconds)
        if self._seen:
            variance = 0.03**2 * abs(step_m) if known else (_ANY_SPEED_M_S * seconds) ** 2
            self._seen = driven(self._seen, step_m if known else 0, variance)
            self._seen = self._seen if self._seen.distance_m > 0 else None

    def path_in_base_m(self, estimate: Estimate) -> np.ndarray | None:
        """The map's path as far as a camera sees, if the pose is good enough to go by."""
        if self._path_m is None or not (estimate.pose and estimate.integrity.available):
            return None
        ahead_m = polyline.points_at(self._path_m, SAMPLES_M)
        return rotate(ahead_m - self._path_m[0], -estimate.pose.yaw)

    def see(self, seen: SeenHold | None, estimate: Estimate) -> None:
        """What a usable frame shows."""
        missed = self._seconds / _FORGET_S
        if self._seen and self._seen.confirmed and math.isfinite(self._step_m):
            missed = abs(self._step_m) / _FORGET_M * (self._seen.distance_m > _UNDER_NOSE_M)
        self._seen = followed(self._seen, seen, missed)
        is_fresh = self._seen and seen and self._seen.point_m is seen.point_m
        if self._seen and (is_fresh or not self._had_pose):
            self._seen_guards = self._is_unmapped_guard(self._seen, estimate)
        self._had_pose = estimate.pose is not None

    def report(self, estimate: Estimate, speed_m_s: float) -> HoldShort:
        """The speed is NaN without odometry, and any line in view is then cause to alert."""
        crossings, hold = self._mapped(estimate), HoldShort()
        if crossings:
            hold = HoldShort(
                map_distance_m=crossings[0].distance_m, map_bound_m=crossings[0].bound_m
            )
        if (seen := self._seen) and seen.confirmed:
            bound_m = SIGMAS * seen.sigma_m
            hold = replace(hold, camera_distance_m=seen.distance_m, camera_bound_m=bound_m)
            if self._seen_guards:
                crossings.append(Crossing(seen.distance_m, seen.slant, False, bound_m))
            elif crossings:
                by_camera_m = abs(crossings[0].distance_m - seen.distance_m) + bound_m
                crossings[0] = replace(crossings[0], bound_m=min(crossings[0].bound_m, by_camera_m))
        if crossings:
            first = min(crossings, key=lambda crossing: crossing.distance_m)
            time_s = first.distance_m / speed_m_s if speed_m_s > 0.05 else math.inf
            hold = replace(
                hold,
                distance_m=first.distance_m,
                bound_m=first.bound_m,
                leaving=first.leaving,
                time_s=time_s if math.isfinite(speed_m_s) else math.nan,
            )
        if guards := [crossing for crossing in crossings if not crossing.leaving]:
            guard = min(guards, key=lambda crossing: crossing.distance_m)
            clearance_m = clearance(guard, self._parameters)
            doubt_m = min(guard.bound_m, guard.distance_m / 3)
            spare_m = clearance_m - doubt_m - stopping_distance_m(speed_m_s, self._parameters)
            alert = not spare_m > _MARGIN_M * (1 + self._last.alert)
            hold = replace(
                hold, clearance_m=clearance_m, clearance_bound_m=guard.bound_m, alert=alert
            )
        self._last = replace(hold, crossed=self._crossed(hold))
        return self._last

    def _crossed(self, hold: HoldShort) -> bool:
        """A short nose may be past the whole marking by the next frame, so motion counts too."""
        before_m = self._last.clearance_m
        now_m = np.fmin(hold.clearance_m, before_m - self._step_m)
        if before_m > 0 >= now_m and self._since_crossing_m > 2 * _SAME_LINE_M:
            self._since_crossing_m = 0.0
            return True
        return False

    def _mapped(self, estimate: Estimate) -> list[Crossing]:
        if self._chart is None or self._path_m is None:
            return []
        levels = estimate.integrity
        return [
            replace(
                crossing,
                bound_m=levels.longitudinal_protection_m
                + levels.lateral_protection_m * min(crossing.slant, _STEEPEST)
                + _PATH_ERROR_M
                + _PATH_ERROR_PER_M * crossing.distance_m,
            )
            for crossing in self._chart.holds.crossings(self._path_m)
        ]

    def _is_unmapped_guard(self, seen: SeenHold, estimate: Estimate) -> bool:
        """Whether the map lacks it, and doesn't show that the vehicle is leaving a runway."""
        if self._chart is None or (pose := estimate.pose) is None:
            return True
        point_m = rotate(seen.point_m, pose.yaw) + np.array([pose.x_m, pose.y_m])
        doubt_m = math.hypot(estimate.integrity.longitudinal_protection_m, SIGMAS * seen.sigma_m)
        if self._chart.holds.explains(point_m, pose.yaw, _SAME_LINE_M + doubt_m):
            return False
        if is_by_runway(self._chart.airport, point_m):
            return False
        towards = towards_runway(self._chart.airport, point_m, _RUNWAY_NEAR_M)
        return bool(rotate(towards, -pose.yaw)[0] > -CLEAR_COSINE)


def clearance(crossing: Crossing, parameters: FilterParameters) -> float:
    """How far until the nose, or at a slant a wing tip, is at the marking's near edge."""
    slant = min(crossing.slant, _STEEPEST)
    lead_m = max(parameters.front_overhang_m, slant * parameters.wingspan_m / 2)
    return crossing.distance_m - lead_m - HOLD_HALF_DEPTH_M * math.hypot(1, slant)


def stopping_distance_m(speed_m_s: float, parameters: FilterParameters) -> float:
    speed_m_s = float(np.maximum(speed_m_s, 0))
    return speed_m_s * parameters.reaction_s + speed_m_s**2 / (2 * parameters.braking_m_s2)
