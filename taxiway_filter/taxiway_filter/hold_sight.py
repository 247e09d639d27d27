"""A hold line as the camera alone sees it, followed from frame to frame."""

import math
from dataclasses import dataclass, replace

import numpy as np

from taxiway_core.classes import HOLD_SHORT
from taxiway_filter import polyline
from taxiway_filter.belief import MOUNT_PITCH, NOD, Belief
from taxiway_filter.hold_lines import HOLD_CENTROID_M
from taxiway_filter.lane import SAMPLES_M
from taxiway_filter.sighting import Sighting

_CORRIDOR_M, _DEPTH_M, _LEAST_SPAN_M, _STEEPEST = 5.0, 1.6, 3.0, 2.0
_LEAST_POINTS, _LEAST_EVIDENCE = 6, 0.04
_SIGMA_M, _NOD_SIGMA = 0.25, math.radians(0.25)
# A line counts once it has been where the vehicle's motion put it this many times.
_CONFIRMED, _GATE_SIGMAS = 3, 3.5
_STRAIGHT_M = np.outer(SAMPLES_M, (1, 0))


@dataclass(frozen=True)
class SeenHold:
    """`variance` is the part of the distance's error that more frames reduce, and `pitch_m` the
    sigma of the part that the mount's pitch gives all of them. `point_m` is in `base_link`."""

    distance_m: float
    variance: float
    pitch_m: float
    slant: float
    point_m: np.ndarray
    hits: int = 1
    missed: float = 0.0

    @property
    def confirmed(self) -> bool:
        return self.hits >= _CONFIRMED

    @property
    def sigma_m(self) -> float:
        return math.sqrt(self.variance + self.pitch_m**2 + _SIGMA_M**2)


def sight_hold(sighting: Sighting, belief: Belief, path_m: np.ndarray | None) -> SeenHold | None:
    """The nearest marking across the path. Of the belief, only the camera's mount is used."""
    is_hold = sighting.classes == HOLD_SHORT
    if np.count_nonzero(is_hold) < _LEAST_POINTS:
        return None
    paint, mount = sighting[is_hold], belief.mean.copy()
    mount[NOD] = 0  # that was found by matching this very marking to the map
    path_m = _STRAIGHT_M if path_m is None else path_m
    points, path = paint.on_ground(mount[None])[0] @ (1, 1j), path_m @ (1, 1j)
    nearest = np.abs(points[:, None] - path[:-1]).argmin(axis=1)
    offsets = (points - path[nearest]) / np.exp(1j * np.angle(np.diff(path)))[nearest]
    along_m, aside_m = polyline.arc_lengths(path_m)[nearest] + offsets.real, offsets.imag
    near = np.abs(aside_m) < _CORRIDOR_M
    for _ in range(2):
        if near.sum() < _LEAST_POINTS or np.ptp(aside_m[near]) < _LEAST_SPAN_M:
            return None
        centred_m = aside_m - aside_m[near].mean()
        slant = centred_m[near] @ along_m[near] / (centred_m[near] @ centred_m[near])
        at_path_m = along_m - slant * aside_m
        near &= np.abs(at_path_m - np.median(at_path_m[near])) < _DEPTH_M * math.hypot(1, slant)
    crosses = near.any() and aside_m[near].min() < 0 < aside_m[near].max()
    if not crosses or abs(slant) > _STEEPEST or paint.evidence[near].sum() < _LEAST_EVIDENCE:
        return None
    distance_m = float(at_path_m[near].mean()) + HOLD_CENTROID_M
    per_radian_m = paint.ranges_m[near].mean() ** 2 / paint.camera_m[2] + paint.camera_m[2]
    pitch_m = per_radian_m * math.sqrt(belief.covariance[MOUNT_PITCH, MOUNT_PITCH])
    point_m = polyline.points_at(path_m, np.array(distance_m))
    variance = (per_radian_m * _NOD_SIGMA) ** 2 + _SIGMA_M**2
    return SeenHold(distance_m, variance, pitch_m, abs(slant), point_m)


def driven(hold: SeenHold, step_m: float, step_variance: float) -> SeenHold:
    return replace(
        hold, distance_m=hold.distance_m - step_m, variance=hold.variance + step_variance
    )


def followed(old: SeenHold | None, new: SeenHold | None, missed: float) -> SeenHold | None:
    """`missed` is the share of our patience that a frame without the old line uses up."""
    if old is None:
        return new
    if new is not None:
        # The mount's error shrinks with range, which looks like a change in distance.
        prior = old.variance + (old.pitch_m - new.pitch_m) ** 2 * 4
        gap_m, both = new.distance_m - old.distance_m, prior + new.variance
        if gap_m**2 < _GATE_SIGMAS**2 * both:
            gain = prior / both
            return replace(
                new,
                distance_m=old.distance_m + gain * gap_m,
                variance=gain * new.variance,
                pitch_m=old.pitch_m + gain * (new.pitch_m - old.pitch_m),
                hits=old.hits + 1,
            )
    missed = old.missed + missed * (1 if old.confirmed else 3)
    return replace(old, missed=missed) if missed < 1 else new
