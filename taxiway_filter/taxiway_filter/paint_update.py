"""The UKF/PCA update: distances from seen to mapped paint, cut to what a frame can observe."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.linalg import lapack

from taxiway_core.classes import CLASSES, HOLD_SHORT
from taxiway_filter.belief import POSITION, SHAPE_LENGTH_M, Belief, Correction, correct, slopes
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.sighting import Sighting

_ITERATIONS, _SETTLED_SIGMAS = 3, 0.7
_COMPONENTS, _LEAST_SIGNAL = 5, 0.05
# The errors of a frame's pixels are shared, so a full view counts as this many points.
_MASK_POINTS, _MAP_POINTS = 25.0, 12.0
# A point's scatter about the mapped line. That of a hold marking is most of its half depth.
_LINE_SIGMA_M, _SIGMA_PER_M, _HOLD_SIGMA_M = 0.03, 0.002, 0.7
# Paint wider than this is two lines run together, and its middle is on neither.
_WIDEST_LINE_M = 0.4
# An error in the ray's dip, from the mask or from uneven ground, moves a point along the ray.
_DIP_SIGMA = 0.0012
_INLIER_SIGMAS = 2.5
# Clutter is paint this close to a mapped line, and this near the camera, that is not on it.
_CLOSE_M, _PLAIN_M = 3.5, 25.0
# A centerline point that could be a metre off may be matched to the wrong line, so its error
# grows with that doubt.
_SURE_M, _MISMATCH_PER_M = 0.3, 1.5


@dataclass(frozen=True)
class PaintFit:
    """For each point: how well it lies on a mapped line after the update, from 0 to 1; whether
    it was left out as doubtful, though it could be on one; and the position's doubt across it."""

    correction: Correction
    fits: np.ndarray
    doubtful: np.ndarray
    doubts_m: np.ndarray
    clutter: float


def scatter_m2(
    sighting: Sighting, outwards: np.ndarray, normals: np.ndarray, shape_m: float, dip: float = 0.0
) -> tuple[np.ndarray, np.ndarray]:
    """Each point's variance across its line: from the mask, and from the map.

    `outwards` is from the vehicle to the point, and `dip` a further sigma of the camera's pitch.
    """
    ranges_m = sighting.ranges_m
    facing = np.einsum("...i,...i", outwards, normals) / (ranges_m + abs(sighting.camera_m[0]))
    line_m = _LINE_SIGMA_M + np.maximum(sighting.widths_m - _WIDEST_LINE_M, 0) / 2
    own_m = np.where(sighting.classes == HOLD_SHORT, _HOLD_SIGMA_M, line_m)
    along_ray_m = facing * (ranges_m**2 * (math.hypot(_DIP_SIGMA, dip) / sighting.camera_m[2]))
    mask_m2 = (own_m + _SIGMA_PER_M * ranges_m) ** 2 + along_ray_m**2
    return mask_m2, shape_m**2 * (0.5 + ranges_m / SHAPE_LENGTH_M)


def fuse_paint(
    prior: Belief,
    sighting: Sighting,
    index: PaintIndex,
    variance_scale: float,
    *,
    reach_m: float = np.inf,
    worth: float = 1.0,
    about: Belief | None = None,
) -> PaintFit:
    """Points are matched at `about`, which is the prior unless a search has found better.

    Those that the position's doubt could move across their line by over `reach_m` are left out.
    """
    about, is_hold = about or prior, sighting.classes == HOLD_SHORT
    for _ in range(_ITERATIONS):
        points_m, depths_m = sighting.in_map(about.sigma_points)
        matches = index.match(points_m[0], sighting.classes)
        normals = matches.normals
        offsets_m = (points_m - matches.anchors_m).view(complex) * normals.view(complex).conj()
        # As angles, or a pitch that shrank the world would fit better whatever the truth.
        distances_m = offsets_m.real[..., 0] * (depths_m[0] / depths_m)
        deviations_m = slopes(distances_m)
        outwards = points_m[0] - about.mean[POSITION]
        mask_m2, map_m2 = scatter_m2(sighting, outwards, normals, index.shape_m)
        own_m2 = mask_m2 + map_m2
        doubt_m2 = (deviations_m**2).sum(axis=0)
        doubts_m = np.sqrt((normals @ about.covariance[POSITION, POSITION] * normals).sum(axis=1))

        # How far off a point may be includes how unsure the state still is.
        misfit = matches.distances_m**2 / (own_m2 + doubt_m2)
        sure = doubts_m <= reach_m
        evidence = sighting.evidence * sure / (1 + misfit / _INLIER_SIGMAS**2) ** 2
        # Where much of the paint is on no line, that which is on one may be there by chance.
        seen, fitting = (
            np.bincount(sighting.classes, x) + 1e-9 for x in (sighting.evidence * sure, evidence)
        )
        evidence *= ((fitting / seen) ** 2 / np.maximum(fitting, 1))[sighting.classes]
        mismatch_m = _MISMATCH_PER_M * np.maximum(np.sqrt(doubt_m2) - _SURE_M, 0) * ~is_hold
        shared_m2 = (map_m2 + mismatch_m**2) / _MAP_POINTS
        weights = np.sqrt(evidence / (variance_scale * mask_m2 / _MASK_POINTS + shared_m2))
        components = (distances_m * weights) @ _principal_components(deviations_m * weights)
        correction = correct(prior, components, 1.0, about, worth)

        moves_m = about.whitener @ (correction.belief.mean - about.mean) @ deviations_m
        about = correction.belief
        if evidence @ (moves_m**2 / own_m2) <= _SETTLED_SIGMAS**2 * evidence.sum():
            break
    left_m2 = matches.distances_m**2 + moves_m * (2 * distances_m[0] + moves_m)
    fits = sure * np.exp(-((left_m2 / own_m2 / _INLIER_SIGMAS**2) ** 2))
    close = sure & ~is_hold & (matches.distances_m < _CLOSE_M) & (sighting.ranges_m < _PLAIN_M)
    on_line = fits * (sighting.widths_m < 1.5 * _WIDEST_LINE_M)
    paint = sighting.evidence * close
    clutter = float(paint @ (1 - on_line) / (paint.sum() + 0.1))
    return PaintFit(correction, fits, ~sure & (misfit < 4**2), doubts_m, clutter)


def explained(sighting: Sighting, fits: np.ndarray) -> float:
    """The share of the paint that fits, summed over the classes. Scant paint counts for less."""
    seen, fitting = (
        np.bincount(sighting.classes, sighting.evidence * part, len(CLASSES)) for part in (1, fits)
    )
    return float((fitting / np.maximum(seen, 0.5)).sum())


def _principal_components(deviations: np.ndarray) -> np.ndarray:
    """As columns, the patterns of residuals that the state can cause. A straight line has two."""
    variances, mixes, _ = lapack.dsyev(deviations @ deviations.T)
    count = min(max(int((variances > _LEAST_SIGNAL**2).sum()), 1), _COMPONENTS)
    return deviations.T @ (mixes[:, -count:] / np.sqrt(variances[-count:] + 1e-30))
