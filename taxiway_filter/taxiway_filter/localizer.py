"""The filter's core: readings, fixes and frames in; a pose, a lane and the next hold line out."""

import math
from collections import deque
from copy import copy
from dataclasses import replace

import numpy as np

from taxiway_core.classes import HOLD_SHORT
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.belief import Belief
from taxiway_filter.chart import Chart
from taxiway_filter.dead_reckoning import DeadReckoning, Reading
from taxiway_filter.estimate import Estimate, Outcome
from taxiway_filter.follower import Follower, Look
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

_LATEST_NS = 3 * NS_PER_S
_FROZEN_AFTER_M = 0.05
# A pose that was unavailable must come this far inside the limits, so that the flag doesn't flap.
_RETURN_SHARE = 0.8
_GIVEN_MOUNT = Belief.at(np.zeros(3), np.eye(3), 1.0)


class Localizer:
    """Odometry is the clock: other stamps count only where it covers them.

    The lane takes a millisecond, so with a map it is fitted only while `wants_lane` is set.
    """

    def __init__(self, chart: Chart | None, parameters: FilterParameters) -> None:
        self._chart, self._parameters = chart, parameters
        self.odometer = Odometer(parameters.yaw_rate_source == "imu")
        self._given_pose: tuple[np.ndarray, np.ndarray] | None = None
        self.wants_lane = chart is None
        self._start_anew(None)

    def _start_anew(self, track: DeadReckoning | None) -> None:
        self._follower: Follower | None = None
        if self._chart and track:
            self._follower = Follower(track, self._chart.paint, self._parameters.gnss_offset_m)
        self._watch, self._watched_ns = HoldWatch(self._chart, self._parameters), 0
        self._stamps: deque[int] = deque(maxlen=200)
        self._previous = 0, np.empty(0)
        self._available = False

    def add_reading(self, reading: Reading) -> None:
        track = self.odometer.track
        self.odometer.add(reading)
        if self.odometer.track is not track:
            self._start_anew(self.odometer.track)
        elif self._follower:
            self._follower.keep_up()

    def add_fix(self, fix: Fix) -> None:
        if self._follower:
            self._follower.add_fix(fix)

    def set_pose(self, pose: np.ndarray, covariance: np.ndarray) -> None:
        """Starts anew at the next frame from x, y and yaw in `map`."""
        self._given_pose = pose, covariance

    def add_frame(
        self, stamp_ns: int, masks: np.ndarray | None, scale: float | None, view: GroundView | None
    ) -> Estimate:
        """`scale` is the trust policy's factor on the covariance, or None to abstain. `masks` is
        None for an unreadable frame, and `view` while the camera is uncalibrated."""
        look = self._look(stamp_ns, masks, scale, view)
        estimate, belief = self._locate(look)
        if estimate.outcome is Outcome.BAD_STAMP:
            return estimate
        self._watch_until(stamp_ns, estimate)
        path_m = self._watch.path_in_base_m(estimate)
        if sighting := look.sighting:
            # What the camera says by itself. Of the belief, only the mount is used.
            if self.wants_lane or (HOLD_SHORT in sighting.classes and path_m is None):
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

    def _look(
        self, stamp_ns: int, masks: np.ndarray | None, scale: float | None, view: GroundView | None
    ) -> Look:
        if masks is None:
            return Look(stamp_ns, Outcome.UNREADABLE)
        if view is None:
            return Look(stamp_ns, Outcome.NO_CALIBRATION)
        if scale is None:
            return Look(stamp_ns, Outcome.ABSTAINED)
        sighting = view.sight(masks)
        if sighting is None:
            return Look(stamp_ns, Outcome.NO_MARKINGS)
        if self._frozen(stamp_ns, masks):
            return Look(stamp_ns, Outcome.FROZEN)
        return Look(stamp_ns, Outcome.NO_MAP, sighting, scale)

    def _locate(self, look: Look) -> tuple[Estimate, Belief]:
        """The estimate, and a belief that has the best that is known of the mount."""
        follower, stamp_ns = self._follower, look.stamp_ns
        if self._chart is None:
            return Estimate(look.outcome), _GIVEN_MOUNT
        if follower is None or not follower.track.covers(stamp_ns):
            return Estimate(Outcome.NO_ODOMETRY), _GIVEN_MOUNT
        too_late = follower.tracker and stamp_ns < follower.tracker.stamp_ns - _LATEST_NS
        if too_late or stamp_ns in self._stamps:
            return Estimate(Outcome.BAD_STAMP), _GIVEN_MOUNT
        self._stamps.append(stamp_ns)
        if self._given_pose:
            follower.start_at(*self._given_pose, min(stamp_ns, follower.track.latest.stamp_ns))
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

    def _frozen(self, stamp_ns: int, masks: np.ndarray) -> bool:
        """No live camera gives the same masks, to the last bit, from another place."""
        since_ns, before = self._previous
        if np.array_equal(before[::16], masks[::16]) and np.array_equal(before, masks):
            return abs(self._driven_m(since_ns, stamp_ns)) > _FROZEN_AFTER_M
        self._previous = stamp_ns, masks
        return False
