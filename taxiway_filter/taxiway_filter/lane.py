"""The vehicle against the centerline in one frame, with no map."""

import math

import numpy as np

from taxiway_core.classes import CENTERLINE
from taxiway_filter.belief import Belief
from taxiway_filter.estimate import Lane
from taxiway_filter.sighting import TURNS, Sighting
from taxiway_filter.strokes import Stroke, find_strokes

_STROKES, _LEAST_EVIDENCE = 3, 0.1
# The line to follow is the one that the vehicle is most nearly on and along.
_USUAL_OFFSET_M, _USUAL_TURN, _WIDEST_TURN = 2.5, math.radians(25), math.radians(65)
# In a stroke's frame the line is an offset, a slope, a curvature, and a change of curvature at
# each knot, outwards. Most of those are nearly nothing, and a few are large.
_KNOTS_M = np.array([-4.0, 4, 9, 15, 22])
_WIDE = np.square([1, 0.3, 0.03, *[0.015] * len(_KNOTS_M)])
_NARROW = np.square([1, 0.3, 0.0004, *[0.0003] * len(_KNOTS_M)])
_ROUNDS = 5
_SIGMA_M, _SIGMA_PER_M, _INLIER_SIGMAS, _INDEPENDENT_POINTS = 0.02, 0.003, 2.5, 10.0
# Between the vehicle and the nearest paint in view, the curvature may have changed unseen.
_UNSEEN_CURVATURE, _UNSEEN_SHARE = 0.004, 0.4
SAMPLES_M = np.arange(0.0, 90, 1.5)


def fit_lane(sighting: Sighting, belief: Belief, variance_scale: float) -> Lane | None:
    """Of the belief, only what it knows of the camera's mount is used."""
    paint = sighting[sighting.classes == CENTERLINE]
    if paint.evidence.sum() < _LEAST_EVIDENCE:
        return None
    points_m = paint.on_ground(belief.mean[None])[0]
    strokes = [
        stroke
        for stroke in find_strokes(points_m, _STROKES)
        if abs(np.angle(stroke.direction)) < _WIDEST_TURN
    ]
    if not strokes:
        return None
    stroke = min(strokes, key=_oddness)
    local = (points_m @ (1, 1j) - stroke.middle_m) / stroke.direction
    variances = (_SIGMA_M + _SIGMA_PER_M * paint.ranges_m) ** 2
    terms, covariance, seen_m = _fit(local, variances, stroke.members)

    base = -stroke.middle_m / stroke.direction
    at_base = np.vstack([_basis(np.array([base.real]), order) for order in range(3)])
    height_m, slope, bend = (at_base @ terms).tolist()
    cosine = 1 / math.hypot(1, slope)
    cross_track_m, curvature = (base.imag - height_m) * cosine, bend * cosine**3
    signs = np.diag([-1, -1, 1])
    covariance = signs @ at_base @ covariance @ at_base.T @ signs * max(variance_scale, 1)
    blind_m = max(seen_m.min() - base.real, 0)
    unseen = np.array([-(blind_m**2) / 2, blind_m, 1]) * math.hypot(
        _UNSEEN_CURVATURE, _UNSEEN_SHARE * curvature
    )
    forward_m, left_m, up_m = sighting.camera_m
    by_mount = (
        np.array([[up_m, 0, forward_m], [0, (cross_track_m + left_m) / up_m, -1], [0, 0, 0]])
        @ TURNS.T
    )
    covariance += np.outer(unseen, unseen) + by_mount @ belief.covariance @ by_mount.T

    x_m = base.real + SAMPLES_M
    fitted_m = np.minimum(x_m, seen_m.max())
    y_m = _basis(fitted_m, 0) @ terms + (x_m - fitted_m) * (_basis(fitted_m[-1:], 1) @ terms)
    path = (x_m + 1j * y_m) * stroke.direction + stroke.middle_m
    heading_error = -float(np.angle(stroke.direction)) - math.atan(slope)
    return Lane(
        cross_track_m, heading_error, curvature, covariance, path.view(float).reshape(-1, 2)
    )


def _oddness(stroke: Stroke) -> float:
    offset_m, turn = (stroke.middle_m / stroke.direction).imag, np.angle(stroke.direction)
    scantness = -2 * math.log(len(stroke.members))
    return float((offset_m / _USUAL_OFFSET_M) ** 2 + (turn / _USUAL_TURN) ** 2 + scantness)


def _fit(
    points: np.ndarray, variances: np.ndarray, members: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Grows the line from the stroke. Returns its terms, their covariance, and its points' x."""
    basis, prior, inliers = _basis(points.real, 0), _WIDE, np.zeros(len(points))
    inliers[members] = 1
    for step in range(_ROUNDS):
        weighted = basis.T * (inliers / variances * min(_INDEPENDENT_POINTS / inliers.sum(), 1))
        covariance = np.linalg.inv(weighted @ basis + np.diag(1 / prior))
        terms = covariance @ (weighted @ points.imag)
        doubts = (basis @ covariance * basis).sum(axis=1)
        misfits = (points.imag - basis @ terms) ** 2 / (variances + np.minimum(doubts, 0.1))
        inliers = 1 / (1 + (misfits / _INLIER_SIGMAS**2) ** 2) ** 2 + 1e-9
        if step:
            prior = _NARROW + terms**2
    return terms, covariance, points.real[inliers >= inliers.max() / 2]


def _basis(x_m: np.ndarray, order: int) -> np.ndarray:
    """The line's height for each term, or its first or second derivative."""
    basis = np.zeros((len(x_m), len(_WIDE)))
    past_m = x_m[:, None] - (0, *_KNOTS_M)
    basis[:, 2:] = past_m ** (2 - order) / (2 if order == 0 else 1)
    basis[:, 3:] *= past_m[:, 1:] * _KNOTS_M > 0
    basis[:, order % 2] += order < 2
    basis[:, 1] += x_m * (order == 0)
    return basis
