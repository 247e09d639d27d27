"""The filter's core: readings, fixes and frames in; a pose, a lane and the next hold line out."""

import math
from collections import Counter
from copy import copy
from dataclasses import replace

import numpy as np

from taxiway_core.classes import HOLD_SHORT
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.belief import Belief
from taxiway_filter.chart import Chart
from taxiway_filter.dead_reckoning import Reading
from taxiway_filter.estimate import Estimate, Outcome
from taxiway_filter.follower import Follower, Look
from taxiway_filter.frame_clock import LATEST_NS, FrameClock
from taxiway_filter.freeze import FreezeWatch
from taxiway_filter.gnss import Fix
from taxiway_filter.hold_short import HoldWatch
from taxiway_filter.hold_sight import sight_hold
from taxiway_filter.lane import fit_lane
from taxiway_filter.odometer import Odometer
from taxiway_filter.outlook import look_out
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.readout import read_out
from taxiway_filter.sighting import GroundView
from taxiway_filter.tracker import Tracker

_SAME_START_NS = NS_PER_S // 2
# A pose that was unavailable must come this far inside the limits, so that the flag doesn't flap.
_RETURN_SHARE = 0.8
_GIVEN_MOUNT = Belief.at(np.zeros(3), np.eye(3), 1.0)
_GivenPose = tuple[np.ndarray, np.ndarray]


class Localizer:
    """Odometry is the clock: other stamps count only where it covers them.

    The lane takes a millisecond, so with a map it is fitted only while `wants_lane` is set.
    `skipped` counts the inputs that were not used, by what they were.
    """

    def __init__(self, chart: Chart | None, parameters: FilterParameters) -> None:
        self._chart, self._parameters = chart, parameters
        self.odometer = Odometer(parameters.yaw_rate_source == "imu")
        self.skipped: Counter[str] = Counter()
        self.stamp_fault, self.wants_lane = "", False
        self._given_pose: _GivenPose | None = None
        # The first pose of all, and when it held: a looped bag comes back to it.
        self._first_pose: tuple[_GivenPose, int] | None = None
        self._start_anew()

    def use(self, chart: Chart) -> None:
        self._chart = chart
        self._start_anew()

    def _start_anew(self) -> None:
        self._follower: Follower | None = None
        if self._chart and (track := self.odometer.track):
            self._follower = Follower(track, self._chart.paint, self._parameters.gnss_offset_m)
        self._watch, self._watched_ns = HoldWatch(self._chart, self._parameters), 0
        self._clock, self._freeze, self._looked_ns = FrameClock(), FreezeWatch(), 0
        self._available = False

    def add_reading(self, reading: Reading) -> None:
        track = self.odometer.track
        if skipped := self.odometer.add(reading):
            self.skipped["odometry with a bad stamp"] += skipped
        if self.odometer.track is not track:
            self._start_anew()
            if self._first_pose and abs(reading.stamp_ns - self._first_pose[1]) < _SAME_START_NS:
                self._given_pose = self._first_pose[0]
        elif self._follower:
            self._follower.keep_up()

    def add_fix(self, fix: Fix) -> None:
        if self._follower and not self._follower.add_fix(fix):
            self.skipped["fixes with a bad stamp"] += 1

    def set_pose(self, pose: np.ndarray, covariance: np.ndarray) -> None:
        """Starts anew at the next frame from x, y and yaw in `map`."""
        self._given_pose = pose, covariance

    def add_frame(
        self, stamp_ns: int, masks: np.ndarray | None, scale: float | None, view: GroundView | None
    ) -> Estimate:
        """`scale` is the trust policy's factor on the covariance, or None to abstain. `masks` is
        None for an unreadable frame, and `view` while the camera is uncalibrated."""
        if not self._is_in_time(stamp_ns):
            self.skipped["frames with a bad stamp"] += 1
            outlook = look_out(stamp_ns, None, None, None, self._parameters)
            return Estimate(Outcome.BAD_STAMP, outlook=outlook)
        look = self._look(stamp_ns, masks, scale, view)
        estimate, belief = self._locate(look)
        self._watch_until(stamp_ns, estimate)
        path_m = self._watch.path_in_base_m(estimate)
        if sighting := look.sighting:
            # What the camera says by itself. Of the belief, only the mount is used.
            is_lost_hold = HOLD_SHORT in sighting.classes and path_m is None
            if self.wants_lane or self._chart is None or is_lost_hold:
                estimate = replace(estimate, lane=fit_lane(sighting, belief, look.scale))
            if path_m is None and estimate.lane:
                path_m = estimate.lane.path_m
            self._watch.see(sight_hold(sighting, belief, path_m), estimate)
        outlook = look_out(stamp_ns, self.odometer.track, estimate.pose, path_m, self._parameters)
        hold_short = self._watch.report(estimate, outlook.speed_m_s)
        return replace(estimate, hold_short=hold_short, outlook=outlook)

    def now(self, watching: bool) -> Estimate:
        """At the last odometry's stamp. The hold lines are looked for only if `watching`."""
        if not (self._follower and self._follower.tracker):
            return Estimate()
        tracker = copy(self._follower.tracker)
        tracker.advance(tracker.track.latest.stamp_ns)
        estimate = self._read_out(tracker)
        if not (watching and estimate.pose):
            return estimate
        self._watch_until(tracker.stamp_ns, estimate)
        return replace(estimate, hold_short=self._watch.report(estimate, estimate.pose.rates[0]))

    def _is_in_time(self, stamp_ns: int) -> bool:
        track, tracker = self.odometer.track, self._follower and self._follower.tracker
        self.stamp_fault = self._clock.fault(stamp_ns, track.latest.stamp_ns if track else None)
        if self._clock.went_back and track is None:
            self._watch = HoldWatch(self._chart, self._parameters)
        if track and tracker and track.covers(stamp_ns) and stamp_ns < tracker.stamp_ns - LATEST_NS:
            self.stamp_fault = self.stamp_fault or "too late"
        return not self.stamp_fault

    def _look(
        self, stamp_ns: int, masks: np.ndarray | None, scale: float | None, view: GroundView | None
    ) -> Look:
        since_ns, self._looked_ns = self._looked_ns, stamp_ns
        if math.isfinite(step_m := self._driven_m(since_ns, stamp_ns)):
            self._freeze.drive(step_m)
        if masks is None:
            return Look(stamp_ns, Outcome.UNREADABLE)
        if view is None:
            return Look(stamp_ns, Outcome.NO_CALIBRATION)
        if scale is None:
            return Look(stamp_ns, Outcome.ABSTAINED)
        if self._freeze.is_frozen(masks):
            return Look(stamp_ns, Outcome.FROZEN)
        sighting = view.sight(masks)
        if sighting is None:
            return Look(stamp_ns, Outcome.NO_MARKINGS)
        return Look(stamp_ns, Outcome.NO_MAP, sighting, scale)

    def _locate(self, look: Look) -> tuple[Estimate, Belief]:
        """The estimate, and a belief that has the best that is known of the mount."""
        follower, stamp_ns = self._follower, look.stamp_ns
        if self._chart is None:
            waits = self._parameters.map and look.outcome is not Outcome.NO_CALIBRATION
            return Estimate(Outcome.INITIALIZING if waits else look.outcome), _GIVEN_MOUNT
        if follower is None or not follower.track.covers(stamp_ns):
            return Estimate(Outcome.NO_ODOMETRY), _GIVEN_MOUNT
        if self._given_pose:
            follower.start_at(*self._given_pose, min(stamp_ns, follower.track.latest.stamp_ns))
            self._first_pose = self._first_pose or (self._given_pose, stamp_ns)
            self._given_pose = None
        if (fused := follower.add_look(look)) is None:
            return Estimate(Outcome.INITIALIZING), _GIVEN_MOUNT
        tracker, outcome, innovation = fused
        estimate = replace(self._read_out(tracker), outcome=outcome, innovation=innovation)
        self._available = estimate.integrity.available
        return estimate, tracker.hypotheses[0].belief

    def _read_out(self, tracker: Tracker) -> Estimate:
        share, given = 1 if self._available else _RETURN_SHARE, self._parameters
        limits_m = share * given.longitudinal_alert_limit_m, share * given.lateral_alert_limit_m
        return read_out(tracker, limits_m)

    def _watch_until(self, stamp_ns: int, estimate: Estimate) -> None:
        since_ns, self._watched_ns = self._watched_ns, stamp_ns
        seconds = (stamp_ns - since_ns) / NS_PER_S
        self._watch.advance(self._driven_m(since_ns, stamp_ns), seconds, estimate)

    def _driven_m(self, start_ns: int, end_ns: int) -> float:
        """Forwards; NaN where there is no odometry."""
        track = self.odometer.track
        if track and track.covers(start_ns) and track.covers(end_ns):
            return float(track.motion(start_ns, end_ns).shift_m[0])
        return math.nan
