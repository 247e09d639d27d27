"""One unbroken track: hypotheses carried from frame to frame, until the paint decides."""

import math
from dataclasses import replace

import numpy as np

from taxiway_core.classes import CENTERLINE
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.belief import POSE, POSITION, YAW, Belief, predict
from taxiway_filter.conformal import AdaptiveScale
from taxiway_filter.dead_reckoning import DeadReckoning
from taxiway_filter.estimate import Innovation, Outcome
from taxiway_filter.gnss import Fix, first_belief
from taxiway_filter.gnss_monitor import WINDOW_NS, GnssState
from taxiway_filter.hypothesis import Hypothesis
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.paint_update import explained
from taxiway_filter.protection import RISK
from taxiway_filter.rigid import turning, wrap
from taxiway_filter.sighting import Sighting
from taxiway_filter.suspicion import Suspicion

_MOST_HYPOTHESES = 6
# Frames taken closer together than this repeat each other's errors, and count for less.
_FRESH_AFTER_M, _LEAST_WORTH = 1.0, 0.01
# The log odds that a metre of driving on a full view of trusted paint gives what explains it.
_ODDS_PER_M = 1.2
_SEARCH_EVERY_M = 1.5
# Log odds from paint that nothing explains, at which the lock is doubted a little, and wholly.
_UNEASY, _LOST, _EXPLAINS, _NEARLY_ALL = 1.5, 12.0, 0.3, 0.85
_SLIP_M, _SLIP_YAW, _DOUBT_LOG_ODDS = 0.7, math.radians(2), -6.0
# A restart from GNSS uses only the fixes after the jump that may have caused it.
_RESTART_AFTER_NS = 3 * NS_PER_S // 2
_TIED_M = 1.0
_RIVAL_LOG_ODDS, _RIVAL_ASIDE_M = -3.0, 1.0


class Tracker:
    """Its fields are values, so a shallow copy can run ahead and be thrown away.

    `hypotheses` has the likeliest first.
    """

    def __init__(
        self, belief: Belief, stamp_ns: int, track: DeadReckoning, index: PaintIndex
    ) -> None:
        self.hypotheses: tuple[Hypothesis, ...] = (Hypothesis(belief),)
        self.stamp_ns, self.track, self.index = stamp_ns, track, index
        self.conformal, self.suspicion, self.gnss_offset_m = AdaptiveScale(), Suspicion(), 3.0
        self._settled, self._failures = False, 0
        self._unseen_m = self._unsearched_m = _SEARCH_EVERY_M
        self._unease, self._slips = 0.0, 0
        self._fixes: tuple[Fix, ...] = ()
        self._restart_from_ns: int | None = None

    @property
    def gnss(self) -> GnssState:
        heard = self._fixes and self.stamp_ns - self._fixes[-1].stamp_ns < WINDOW_NS / 3
        return self.hypotheses[0].monitor.state if heard else GnssState.ABSENT

    def advance(self, stamp_ns: int) -> None:
        """Or go back, for a frame that comes out of order."""
        motion = self.track.motion(self.stamp_ns, stamp_ns)
        self.hypotheses = tuple(
            replace(h, belief=predict(h.belief, motion, self.gnss_offset_m, self.index.shape_m))
            for h in self.hypotheses
        )
        self.stamp_ns = stamp_ns
        self._unseen_m += motion.distance_m
        self._unsearched_m += max(motion.distance_m, abs(motion.seconds))

    def add_fix(self, fix: Fix) -> None:
        self._fixes = (*(f for f in self._fixes if fix.stamp_ns - f.stamp_ns < WINDOW_NS), fix)
        best, *_ = found = [h.with_fix(fix, self.stamp_ns, self.track) for h in self.hypotheses]
        alarmed = best.log_weight < self.hypotheses[0].log_weight
        tied = best.gain > _EXPLAINS and best.belief.ellipse[1] < _TIED_M
        if alarmed and not tied and self._restart_from_ns is None:
            self._restart_from_ns = fix.stamp_ns
        self._keep(found + self._restart())

    def coast(self) -> None:
        """For a frame that has no paint to use."""
        self.hypotheses = tuple(h.coasting(self.index) for h in self.hypotheses)

    def add_paint(self, sighting: Sighting, scale: float) -> tuple[Outcome, Innovation]:
        step_m, self._unseen_m = min(self._unseen_m, 3 * _FRESH_AFTER_M), 0.0
        worth = min(max(step_m / _FRESH_AFTER_M, _LEAST_WORTH), 1)
        worth /= self.suspicion.variance_scale
        odds = _ODDS_PER_M * step_m / max(scale, 1)
        found = [h.with_paint(sighting, self.index, scale, worth) for h in self.hypotheses]
        found += self._doubt(found, sighting, odds)
        found += self._search(found, sighting, scale)
        gains = [h.gain + (len(found) > 1 and h.excuse(sighting, self.index)) for h in found]
        self._keep(
            [
                replace(h, log_weight=h.log_weight + odds * x)
                for h, x in zip(found, gains, strict=True)
            ]
        )

        best = self.hypotheses[0]
        if self._settled:
            self.suspicion = self.suspicion.after_switch(found[0].belief, best.belief)
        self._settled |= best.locked and all(h.locked for h in self.hypotheses)
        if best.fit is None:
            return Outcome.AMBIGUOUS, Innovation()
        distance, dof = best.fit.correction.squared_distance, best.fit.correction.dof
        self.conformal = self.conformal.after(distance, dof)
        self.suspicion = self.suspicion.after(step_m, scale, best.fit.clutter)
        matched = float(np.average(best.fit.fits, weights=sighting.evidence))
        innovation = Innovation(distance / dof, dof, matched, scale)
        if not best.gain:
            return Outcome.REJECTED, innovation
        is_contested = any(_is_rival(best, other) for other in self.hypotheses[1:])
        return Outcome.AMBIGUOUS if is_contested else Outcome.FUSED, innovation

    def _doubt(self, found: list[Hypothesis], sighting: Sighting, odds: float) -> list[Hypothesis]:
        """A wider copy of the best, once there has been trusted paint that nothing explains."""
        seen = explained(sighting, np.ones(len(sighting.rays)))
        if max(h.gain for h in found) > _EXPLAINS * min(seen, 1):
            self._unease, self._slips = 0.0, 0
            return []
        self._unease += odds * min(seen, 1)
        if self._unease < _UNEASY + _LOST * self._slips:
            return []
        if self._slips and self._restart_from_ns is None:
            self._restart_from_ns = self.stamp_ns - _RESTART_AFTER_NS
        size, best = min(1 + 2 * self._slips, 7), found[0]
        self._slips += 1
        if any(not h.locked and h.belief.ellipse[0] > _SLIP_M * size for h in found):
            return []
        wider = best.belief.widened(np.eye(2) * _SLIP_M * size, _SLIP_YAW * size)
        return [Hypothesis(wider, best.log_weight + _DOUBT_LOG_ODDS, monitor=best.monitor)]

    def _search(
        self, found: list[Hypothesis], sighting: Sighting, scale: float
    ) -> list[Hypothesis]:
        """The children of a hypothesis whose paint no other has explained: each in its turn."""
        if self._unsearched_m < _SEARCH_EVERY_M:
            return []
        gain = max(h.gain for h in found)
        # While much is unexplained, the line that was found may be the false one.
        enough = max(
            2 * _EXPLAINS, _NEARLY_ALL * explained(sighting, 1.0 * (sighting.classes == CENTERLINE))
        )
        curious = [
            h
            for h in found
            if h.is_curious(sighting) and gain - h.gain < (0.05 if h.locked else enough)
        ]
        if not curious:
            return []
        self._unsearched_m = 0.0
        # One that has never been locked is the widest, and can find any line.
        curious.sort(key=lambda h: 0 if h.locked else -h.belief.ellipse[0])
        children = curious[self._failures % len(curious)].children(sighting, self.index, scale)
        self._failures = 0 if children else self._failures + 1
        return children

    def _restart(self) -> list[Hypothesis]:
        """What GNSS alone says, in case it is the track that went wrong."""
        since_ns = self._restart_from_ns
        if since_ns is None or self.stamp_ns - since_ns < _RESTART_AFTER_NS:
            return []
        fixes = [fix for fix in self._fixes if fix.stamp_ns >= since_ns]
        belief = first_belief(fixes, self.track, self.stamp_ns, self.gnss_offset_m)
        if belief is None:
            return []
        self._restart_from_ns = None
        return [Hypothesis(belief, self.hypotheses[0].log_weight + _DOUBT_LOG_ODDS)]

    def _keep(self, found: list[Hypothesis]) -> None:
        """Merges those that say the same, and drops the unlikely."""
        kept: list[Hypothesis] = []
        for new in sorted(found, key=lambda h: -h.log_weight):
            for place, old in enumerate(kept):
                if _alike(old, new):
                    weight = float(np.logaddexp(old.log_weight, new.log_weight))
                    kept[place] = replace(old, log_weight=weight)
                    break
            else:
                kept.append(new)
        top = max(h.log_weight for h in kept)
        kept = [h for h in kept if h.log_weight - top > math.log(RISK)]
        # The widest stands for all the locks that there is no room for.
        widest = max(kept, key=lambda h: h.belief.ellipse[0])
        spare = (
            [widest]
            if not widest.locked and all(widest is not h for h in kept[:_MOST_HYPOTHESES])
            else []
        )
        self.hypotheses = tuple(
            replace(h, log_weight=h.log_weight - top)
            for h in sorted(kept[:_MOST_HYPOTHESES] + spare, key=lambda h: -h.log_weight)
        )


def _is_rival(best: Hypothesis, other: Hypothesis) -> bool:
    """Whether the other follows another line, and is nearly as likely."""
    if not other.locked or other.log_weight < _RIVAL_LOG_ODDS:
        return False
    apart_m = (other.belief.mean - best.belief.mean)[POSITION] @ turning(best.belief.mean[YAW])
    return bool(abs(apart_m[1]) > _RIVAL_ASIDE_M)


def _alike(kept: Hypothesis, other: Hypothesis) -> bool:
    """Whether the other adds nothing: it is within a sigma, and about as wide."""
    across, along = np.divide(other.belief.ellipse[:2], kept.belief.ellipse[:2])
    if kept.locked != other.locked or not 0.7 < along < 1.4 or (across > 2 and not kept.locked):
        return False
    apart = other.belief.mean[POSE] - kept.belief.mean[POSE]
    apart[YAW] = wrap(apart[YAW])
    both = kept.belief.covariance[POSE, POSE] + other.belief.covariance[POSE, POSE]
    return bool(apart @ np.linalg.solve(both, apart) < 1)
