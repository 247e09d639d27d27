"""The filter's core: readings, fixes and frames in, an estimate for each frame out."""

from collections import deque

import numpy as np

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.airport import Airport
from taxiway_filter.belief import Belief
from taxiway_filter.dead_reckoning import MAX_GAP_NS, DeadReckoning, Reading
from taxiway_filter.estimate import Estimate, Innovation, Outcome
from taxiway_filter.gnss import Fix, first_belief
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.sighting import GroundView
from taxiway_filter.tracker import Tracker

_MOST_FIXES = 200
# With neither a fix nor paint accepted for this long, though fixes arrive, the track is lost.
_LOST_AFTER_NS = 5 * NS_PER_S
_IDLE_STEP_NS = 5 * NS_PER_S
_FROZEN_AFTER_M = 0.05


class Localizer:
    """Odometry is the clock: other stamps count only where it covers them."""

    def __init__(self, airport: Airport, parameters: FilterParameters) -> None:
        self._parameters = parameters
        self._index = PaintIndex(airport)
        self.track: DeadReckoning | None = None
        self._other_clock: DeadReckoning | None = None
        self._tracker: Tracker | None = None
        self._fixes: deque[Fix] = deque(maxlen=_MOST_FIXES)
        self._gnss_offset_m = parameters.gnss_offset_m
        self._given_pose: tuple[np.ndarray, np.ndarray] | None = None
        self._previous: tuple[int, np.ndarray] | None = None

    def add_reading(self, reading: Reading) -> None:
        """One wild stamp is skipped. Two that agree are a jump in time: all starts anew."""
        if self.track is None:
            self.track = DeadReckoning(reading)
        elif self.track.follows(reading.stamp_ns):
            self.track.add(reading)
            self._other_clock = None
            if self._tracker and reading.stamp_ns - self._tracker.stamp_ns > _IDLE_STEP_NS:
                self._catch_up(self._tracker, reading.stamp_ns - MAX_GAP_NS)  # the camera is silent
        elif self._other_clock and self._other_clock.follows(reading.stamp_ns):
            self._other_clock.add(reading)
            self.track, self._other_clock, self._tracker, self._previous = (
                self._other_clock,
                None,
                None,
                None,
            )
            self._fixes.clear()
        elif abs(reading.stamp_ns - self.track.latest.stamp_ns) > MAX_GAP_NS:
            self._other_clock = DeadReckoning(reading)

    def add_fix(self, fix: Fix) -> None:
        repeated = self._fixes and fix.stamp_ns == self._fixes[-1].stamp_ns
        if self.track and self.track.covers(fix.stamp_ns) and not repeated:
            self._fixes.append(fix)
            self._gnss_offset_m = max(self._parameters.gnss_offset_m, fix.sigma_m)

    def set_pose(self, pose: np.ndarray, covariance: np.ndarray) -> None:
        """Starts anew at the next frame from x, y and yaw in `map`."""
        self._given_pose, self._tracker = (pose, covariance), None

    def add_frame(
        self, stamp_ns: int, masks: np.ndarray | None, scale: float | None, view: GroundView | None
    ) -> Estimate:
        """`scale` is the trust policy's factor on the covariance, or None to abstain. `masks` is
        None for an unreadable frame, and `view` while the camera is uncalibrated."""
        if self.track is None or not self.track.covers(stamp_ns):
            return Estimate(Outcome.NO_ODOMETRY)
        if self._tracker is None:
            self._tracker = self._start(stamp_ns, self.track)
            if self._tracker is None:
                return Estimate(Outcome.INITIALIZING)
        elif stamp_ns <= self._tracker.stamp_ns:
            return Estimate(Outcome.BAD_STAMP)
        tracker = self._tracker
        self._catch_up(tracker, stamp_ns)
        outcome, innovation = self._use(tracker, self.track, masks, scale, view)
        return Estimate(outcome, tracker.pose(), innovation)

    def _start(self, stamp_ns: int, track: DeadReckoning) -> Tracker | None:
        if self._given_pose:
            belief: Belief | None = Belief.at(*self._given_pose, self._gnss_offset_m)
        else:
            belief = first_belief(self._fixes, track, stamp_ns, self._gnss_offset_m)
        if belief is None:
            return None
        self._given_pose = None
        self._fixes.clear()
        return Tracker(belief, stamp_ns, track, self._index)

    def _catch_up(self, tracker: Tracker, stamp_ns: int) -> None:
        tracker.advance(stamp_ns, self._gnss_offset_m)
        due = [fix for fix in self._fixes if fix.stamp_ns <= stamp_ns]
        self._fixes = deque((fix for fix in self._fixes if fix.stamp_ns > stamp_ns), _MOST_FIXES)
        for fix in due:
            tracker.add_fix(fix)
        if (
            due
            and stamp_ns - max(tracker.fix_fused_ns, tracker.paint_fused_ns or 0) > _LOST_AFTER_NS
        ):
            self._tracker = None

    def _use(
        self,
        tracker: Tracker,
        track: DeadReckoning,
        masks: np.ndarray | None,
        scale: float | None,
        view: GroundView | None,
    ) -> tuple[Outcome, Innovation]:
        if masks is None:
            return Outcome.UNREADABLE, Innovation()
        if view is None:
            return Outcome.NO_CALIBRATION, Innovation()
        if scale is None:
            return Outcome.ABSTAINED, Innovation()
        sighting = view.sight(masks)
        if sighting is None:
            return Outcome.NO_MARKINGS, Innovation()
        if self._frozen(track, tracker.stamp_ns, masks):
            return Outcome.FROZEN, Innovation()
        return tracker.add_paint(sighting, scale)

    def _frozen(self, track: DeadReckoning, stamp_ns: int, masks: np.ndarray) -> bool:
        """No live camera gives the same masks, to the last bit, from another place."""
        if self._previous and np.array_equal(self._previous[1], masks):
            return bool(
                np.hypot(*track.motion(self._previous[0], stamp_ns).shift_m) > _FROZEN_AFTER_M
            )
        self._previous = stamp_ns, masks
        return False
