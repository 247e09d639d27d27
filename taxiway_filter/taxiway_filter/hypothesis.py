"""One account of where the vehicle is, and what a fix or a frame does to it."""

from dataclasses import dataclass, field, replace

import numpy as np

from taxiway_core.classes import CENTERLINE
from taxiway_filter import search
from taxiway_filter.belief import POSE, Belief
from taxiway_filter.dead_reckoning import DeadReckoning
from taxiway_filter.gnss import Fix, fuse_fix, without_offset
from taxiway_filter.gnss_monitor import GnssMonitor, GnssState
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.paint_update import PaintFit, explained, fuse_paint
from taxiway_filter.polyline import left_of
from taxiway_filter.sighting import Sighting

# Under this doubt, the nearest mapped line is taken for the right one.
_SURE_M = 0.5
# A lock that has coasted to this doubt across its line could slip onto paint that is not the line.
_UNLOCK_M = 0.12
_LEAST_EXPLAINED, _LEAST_DOUBTFUL = 0.1, 0.08
_LEAST_FITTING, _LEAST_SHARE = 0.05, 0.1
# A frame that narrows the doubt along the line by less than this has only the map's small kinks
# to go by. Those are not in the paint, and many frames of them would add up to a false certainty.
_FAINT_SHARE, _FAINT_PER_M = 0.03, 0.3
_CHILDREN, _LEAST_LOG_ODDS = 3, -7.0
# A child has tied the position along its line if it narrows that doubt to this share.
_TIED_SHARE = 0.85
_ALARM_LOG_ODDS = -2.0
_EDGE_M, _EDGE_PER_M = 0.4, 0.02


@dataclass(frozen=True)
class Hypothesis:
    """A locked one follows a painted line. Any other takes all paint for false, and coasts.

    `reach_m` is over `_SURE_M` while it takes some doubtful paint, such as a far hold line, for
    true. `fit` is that of the last frame, and `gain` how much of that frame's paint it explained.
    """

    belief: Belief
    log_weight: float = 0.0
    locked: bool = False
    monitor: GnssMonitor = field(default_factory=GnssMonitor)
    reach_m: float = 0.0
    fit: PaintFit | None = None
    gain: float = 0.0

    def with_fix(self, fix: Fix, stamp_ns: int, track: DeadReckoning) -> "Hypothesis":
        monitor, belief = self.monitor.after(fix, self.belief, stamp_ns, track), self.belief
        if monitor.state is GnssState.USED:
            if self.monitor.state is not GnssState.USED:
                belief = without_offset(belief)
            until_fix = track.motion(stamp_ns, fix.stamp_ns)
            correction = fuse_fix(belief, fix, until_fix, monitor.scatter_m2)
            if correction.passes_gate:
                return replace(self, belief=correction.belief, monitor=monitor)
            monitor = replace(monitor, state=GnssState.JUMPED, fixes=(fix,))
        penalty = _ALARM_LOG_ODDS * (len(monitor.fixes) == 1)
        return replace(self, monitor=monitor, log_weight=self.log_weight + penalty)

    def with_paint(
        self, sighting: Sighting, index: PaintIndex, scale: float, worth: float
    ) -> "Hypothesis":
        if not self.locked:
            return self.coasting(index)
        sure_m = _SURE_M + index.shape_m
        reach_m = max(self.reach_m, sure_m)
        fit = fuse_paint(self.belief, sighting, index, scale, reach_m=reach_m, worth=worth)
        gain = explained(sighting, fit.fits)
        least = max(_LEAST_FITTING, _LEAST_SHARE * (sighting.evidence @ ~fit.doubtful))
        if sighting.evidence @ fit.fits < least or not fit.correction.passes_gate:
            return replace(self.coasting(index), fit=fit)
        bold = sighting.evidence @ (fit.fits * (fit.doubts_m > sure_m)) > _LEAST_DOUBTFUL / 2
        belief = fit.correction.belief
        _, sigma_m, direction = belief.ellipse
        faint = (_FAINT_SHARE + _FAINT_PER_M * index.shape_m) * worth
        if sigma_m > max(sure_m, (1 - faint) * self.belief.sigma_m(direction)):
            belief = belief.with_length_of(self.belief)
        return replace(self, belief=belief, reach_m=reach_m * bold, fit=fit, gain=gain)

    def coasting(self, index: PaintIndex) -> "Hypothesis":
        locked = self.locked and self.belief.ellipse[0] < _UNLOCK_M + index.shape_m
        return replace(self, locked=locked, fit=None, gain=0.0)

    def excuse(self, sighting: Sighting, index: PaintIndex) -> float:
        """How much of the paint that it left unexplained lies on an edge line, as `gain` counts."""
        if not (self.gain and self.fit):
            return 0.0
        odd = (self.fit.fits < 0.5) & (sighting.classes == CENTERLINE)
        if sighting.evidence @ odd < _LEAST_DOUBTFUL:
            return 0.0
        paint, on_edge = sighting[odd], np.zeros(len(odd))
        apart_m = index.lookalikes.match(paint.in_map(self.belief.mean[None])[0][0], 1).distances_m
        on_edge[odd] = apart_m < _EDGE_M + index.shape_m + _EDGE_PER_M * paint.ranges_m
        return search.EDGE_SHARE * explained(sighting, on_edge)

    def is_curious(self, sighting: Sighting) -> bool:
        """Whether there is enough paint that it could match, and has not dared to."""
        if not self.locked:
            return True
        return bool(self.fit and sighting.evidence @ self.fit.doubtful > _LEAST_DOUBTFUL)

    def children(self, sighting: Sighting, index: PaintIndex, scale: float) -> list["Hypothesis"]:
        """Locked hypotheses that take that paint for true, each in its own way."""
        if self.locked and self.fit:
            poses, telling = search.slides(self.belief), sighting[self.fit.fits < 0.5]
        else:
            poses, telling = search.alignments(self.belief, sighting, index), sighting
        poses, odds = search.ranked(poses, self.belief, telling, index)
        children = []
        for _ in range(_CHILDREN):
            if len(poses) == 0 or odds[0] < _LEAST_LOG_ODDS:
                break
            found = self._at(poses[0], self.log_weight + odds[0], sighting, index, scale)
            children += found
            taken = found[-1].belief if found else self.belief.with_pose(poses[0], search.ROUGH * 9)
            apart = search.squared_sigmas(taken, poses, index.shape_m) > 4**2
            apart[0] = False
            poses, odds = poses[apart], odds[apart]
        return children

    def _at(
        self, pose: np.ndarray, log_weight: float, paint: Sighting, index: PaintIndex, scale: float
    ) -> list["Hypothesis"]:
        near = np.linalg.inv(
            sum(map(np.linalg.inv, (search.ROUGH, self.belief.covariance[POSE, POSE])))
        )
        fit = fuse_paint(self.belief, paint, index, scale, about=self.belief.with_pose(pose, near))
        gain, belief = explained(paint, fit.fits), fit.correction.belief
        if gain < self.gain + _LEAST_EXPLAINED / 2 or not fit.correction.passes_gate:
            return []
        child = Hypothesis(belief, log_weight, True, self.monitor, 0.0, fit, gain)
        _, sigma_m, direction = belief.ellipse
        before_m = self.belief.sigma_m(direction)
        if sigma_m > _TIED_SHARE * before_m:
            return [] if self.locked else [child]
        tied = replace(child, reach_m=1.2 * sigma_m)
        if self.locked:
            return [tied]
        # The line may be true, and the junction or the hold line that ties it false.
        loose = belief.widened(before_m * _along_line(belief, paint, fit, index)[None])
        return [tied, replace(child, belief=loose, log_weight=log_weight - 1)]


def _along_line(belief: Belief, sighting: Sighting, fit: PaintFit, index: PaintIndex) -> np.ndarray:
    """The direction of the mapped line under the nearest paint that fits."""
    nearest = sighting[np.argmin(sighting.ranges_m + 1e3 * (fit.fits < 0.5), keepdims=True)]
    return left_of(index.match(nearest.in_map(belief.mean[None])[0][0], nearest.classes).normals[0])
