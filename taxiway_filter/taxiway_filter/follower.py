"""Feeds the tracker in order of time, whatever order its inputs come in."""

from bisect import insort
from collections import deque
from copy import copy
from dataclasses import dataclass

import numpy as np

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.belief import Belief
from taxiway_filter.dead_reckoning import DeadReckoning
from taxiway_filter.estimate import Innovation, Outcome
from taxiway_filter.gnss import Fix, first_belief
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.sighting import Sighting
from taxiway_filter.tracker import Tracker

_MOST_WAITING = 400
_FIRST_FIXES_NS, _FIRST_LOOKS_NS, _APART_M = 12 * NS_PER_S, 3 * NS_PER_S, 0.4
# Odometry that is older than this at a frame's stamp is late, and worth waiting for.
_FRESH_NS = NS_PER_S // 8
# While the camera is silent, the tracker keeps this far behind the odometry.
_IDLE_NS = NS_PER_S


@dataclass(frozen=True)
class Look:
    """A frame's paint and its variance scale, or else the `outcome` that says why there is none."""

    stamp_ns: int
    outcome: Outcome
    sighting: Sighting | None = None
    scale: float = 1.0


class Follower:
    def __init__(self, track: DeadReckoning, index: PaintIndex, gnss_offset_m: float) -> None:
        self.track, self._index = track, index
        self.tracker: Tracker | None = None
        self._least_offset_m = self._gnss_offset_m = gnss_offset_m
        self._fixes: list[Fix] = []
        self._fix_stamps: deque[int] = deque(maxlen=_MOST_WAITING)
        self._early: deque[Look] = deque(maxlen=_MOST_WAITING)

    def start_at(self, pose: np.ndarray, covariance: np.ndarray, stamp_ns: int) -> None:
        self._early.clear()
        self._start(Belief.at(pose, covariance, self._gnss_offset_m), stamp_ns)

    def add_fix(self, fix: Fix) -> bool:
        """False if it is skipped for its stamp."""
        if not self.track.covers(fix.stamp_ns) or fix.stamp_ns in self._fix_stamps:
            return False
        self._fix_stamps.append(fix.stamp_ns)
        insort(self._fixes, fix, key=lambda each: each.stamp_ns)
        del self._fixes[:-_MOST_WAITING]
        self._gnss_offset_m = max(self._least_offset_m, fix.sigma_m)
        return True

    def add_look(self, look: Look) -> tuple[Tracker, Outcome, Innovation] | None:
        """A frame that is ahead of the odometry is fused twice: now into a copy of the tracker,
        for its own pose, and for good once the odometry has come. None until there is a pose."""
        tracker = self.tracker or self._start_from_fixes(look.stamp_ns)
        if tracker is None:
            self._keep_for_start(look)
            return None
        self._fuse_early(tracker)
        if self._is_early(look):
            self._early.append(look)
            tracker = copy(tracker)
        return tracker, *self._fuse(tracker, look)

    def keep_up(self) -> None:
        """For when odometry has come. Without frames, the fixes must still be fused."""
        behind_ns = self.track.latest.stamp_ns - _IDLE_NS
        if self.tracker and self.tracker.stamp_ns < behind_ns - _IDLE_NS // 2:
            self._fuse_early(self.tracker)
            if self.tracker.stamp_ns < behind_ns:
                self._fuse(self.tracker, Look(behind_ns, Outcome.NO_MARKINGS))

    def _keep_for_start(self, look: Look) -> None:
        """The first metres of paint say much about the mount, so they are fused late."""
        while self._early and look.stamp_ns - self._early[0].stamp_ns > _FIRST_LOOKS_NS:
            self._early.popleft()
        since_ns = self._early[-1].stamp_ns if self._early else None
        if look.sighting and (
            since_ns is None or self.track.motion(since_ns, look.stamp_ns).distance_m > _APART_M
        ):
            self._early.append(look)

    def _is_early(self, look: Look) -> bool:
        return look.stamp_ns > self.track.latest.stamp_ns + _FRESH_NS

    def _fuse_early(self, tracker: Tracker) -> None:
        for _ in range(len(self._early)):
            look = self._early.popleft()
            if self._is_early(look):
                self._early.append(look)
            else:
                self._fuse(tracker, look)

    def _fuse(self, tracker: Tracker, look: Look) -> tuple[Outcome, Innovation]:
        tracker.gnss_offset_m = self._gnss_offset_m
        tracker.advance(look.stamp_ns)
        while tracker is self.tracker and self._fixes and self._fixes[0].stamp_ns <= look.stamp_ns:
            tracker.add_fix(self._fixes.pop(0))
        if look.sighting:
            return tracker.add_paint(look.sighting, look.scale)
        tracker.coast()
        return look.outcome, Innovation()

    def _start_from_fixes(self, stamp_ns: int) -> Tracker | None:
        stamp_ns = min(stamp_ns, self.track.latest.stamp_ns)
        fixes = [f for f in self._fixes if 0 <= stamp_ns - f.stamp_ns < _FIRST_FIXES_NS]
        if belief := first_belief(fixes, self.track, stamp_ns, self._gnss_offset_m):
            self._start(belief, stamp_ns)
        return self.tracker

    def _start(self, belief: Belief, stamp_ns: int) -> None:
        self.tracker = Tracker(belief, stamp_ns, self.track, self._index)
        self._fixes = [fix for fix in self._fixes if fix.stamp_ns > stamp_ns]
