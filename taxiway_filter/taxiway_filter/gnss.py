"""GNSS: a first pose from the track of its fixes, and a correction from each later one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from taxiway_filter.belief import GNSS, POSITION, YAW, Belief, Correction, correct, moved
from taxiway_filter.dead_reckoning import DeadReckoning, Motion
from taxiway_filter.rigid import rotate

_LEAST_FIXES = 3
_ANY_OFFSET_M = 300.0
_LEAST_TRAVEL_M = 2.0
_WIDEST_FIRST_YAW = np.radians(20)
_LEAST_FIRST_YAW = np.radians(4)
# A guess at the scatter from fix to fix, which counts for this many measured values.
_SCATTER_M, _SCATTER_WEIGHT = 0.5, 4


@dataclass(frozen=True)
class Fix:
    """The antenna in `map`, and where the antenna is on the vehicle."""

    stamp_ns: int
    position_m: np.ndarray
    sigma_m: float
    antenna_m: np.ndarray


def first_belief(
    fixes: Sequence[Fix], track: DeadReckoning, stamp_ns: int, offset_m: float
) -> Belief | None:
    """Lays the dead-reckoned track over the fixes. None until that settles the heading."""
    if len(fixes) < _LEAST_FIXES:
        return None
    motions = [track.motion(stamp_ns, fix.stamp_ns) for fix in fixes]
    driven = np.array(
        [m.shift_m + rotate(f.antenna_m, m.turn) for m, f in zip(motions, fixes, strict=True)]
    )
    fixed = np.array([fix.position_m for fix in fixes])
    own, theirs = ((points - points.mean(axis=0)) @ (1, 1j) for points in (driven, fixed))
    travel_m, spread_m2 = np.ptp(driven, axis=0).max(), (np.abs(own) ** 2).sum()
    if travel_m < _LEAST_TRAVEL_M:
        return None
    similarity = theirs @ own.conj() / spread_m2
    if not 0.5 < abs(similarity) < 2:
        return None  # the fixes don't move as far as the wheels do, so they say nothing of heading
    yaw = np.angle(similarity)
    misfit = (np.abs(theirs - own * np.exp(1j * yaw)) ** 2).sum()
    scatter = (misfit + _SCATTER_WEIGHT * _SCATTER_M**2) / (2 * len(fixes) - 3 + _SCATTER_WEIGHT)
    yaw_variance = scatter / spread_m2
    if yaw_variance > _WIDEST_FIRST_YAW**2:
        return None

    # The offset drifts meanwhile, and over a short track that looks like a turn.
    yaw_variance += _LEAST_FIRST_YAW**2 + (_SCATTER_M / travel_m) ** 2
    behind = rotate(driven.mean(axis=0), yaw)
    lever = np.array([behind[1], -behind[0], 1])
    covariance = np.outer(lever, lever) * yaw_variance
    covariance[POSITION, POSITION] += np.eye(2) * (offset_m**2 + scatter)
    belief = Belief.at(np.append(fixed.mean(axis=0) - behind, yaw), covariance, offset_m)
    belief.covariance[POSITION, GNSS] = belief.covariance[GNSS, POSITION] = -np.eye(2) * offset_m**2
    return belief


def fuse_fix(belief: Belief, fix: Fix, until_fix: Motion, scatter_m2: float) -> Correction:
    """`until_fix` is the motion from the belief's time to the fix's, so a late fix is not stale."""
    then = moved(belief.sigma_points, until_fix)
    expected_m = then[:, POSITION] + rotate(fix.antenna_m, then[:, YAW]) + then[:, GNSS]
    variance = max(fix.sigma_m**2, scatter_m2) + until_fix.along_variance
    return correct(belief, expected_m - fix.position_m, variance, belief)


def without_offset(belief: Belief) -> Belief:
    """The next fix then sets the offset anew, and moves nothing else."""
    covariance = belief.covariance.copy()
    covariance[GNSS], covariance[:, GNSS] = 0, 0
    covariance[GNSS, GNSS] = np.eye(2) * _ANY_OFFSET_M**2
    return Belief(belief.mean, covariance)
