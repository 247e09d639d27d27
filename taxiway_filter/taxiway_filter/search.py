"""The poses that could explain some paint, for when the nearest line may not be the right one."""

import numpy as np

from taxiway_core.classes import CENTERLINE
from taxiway_filter.belief import MOUNT_PITCH, NOD, POSE, POSITION, YAW, Belief
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.paint_update import scatter_m2
from taxiway_filter.rigid import rotate, wrap
from taxiway_filter.sighting import Sighting
from taxiway_filter.strokes import find_strokes

# How well a pose from this search is known.
ROUGH = np.diag(np.square([0.2, 0.2, np.radians(0.7)]))
_REACH_SIGMAS = 4.0
_STROKES, _POINTS, _MOST_POSES, _FINEST_M = 3, 20, 600, 0.4
_SLACK_M, _SLACK_PER_M = 0.15, 0.01
_STRAY = 0.1  # the likelihood of a point that is on no line, against one that is
_INDEPENDENT_POINTS = 4.0
_LEAST_FIT = 0.25
# What paint on a mapped edge line counts for, against paint on a centerline.
EDGE_SHARE = 0.8


def slides(belief: Belief) -> np.ndarray:
    """Poses along the one direction in which a locked belief is still wide."""
    _, sigma_m, direction = belief.ellipse
    count = min(int(_REACH_SIGMAS * sigma_m / _FINEST_M), _MOST_POSES // 20) + 1
    sigmas = np.linspace(-_REACH_SIGMAS, _REACH_SIGMAS, 2 * count + 1)[:, None]
    return belief.mean[POSE] + sigmas * (belief.covariance[POSE, POSITION] @ direction / sigma_m)


def alignments(belief: Belief, sighting: Sighting, index: PaintIndex) -> np.ndarray:
    """Poses that lay a stroke of the seen centerline on a piece of a mapped one."""
    points_m = sighting.on_ground(belief.mean[None])[0, sighting.classes == CENTERLINE]
    lines, poses = index.lines[CENTERLINE], [np.empty((0, 3))]
    for stroke in find_strokes(points_m, _STROKES):
        middle_m = np.array([stroke.middle_m.real, stroke.middle_m.imag])
        reach_m = _REACH_SIGMAS * belief.ellipse[1] + abs(stroke.middle_m) + 1
        pieces = lines.near(belief.mean[POSITION], reach_m)
        yaws = np.angle(lines.directions[pieces] @ (1, 1j) / stroke.direction) - belief.mean[YAW]
        for turn in (0, np.pi):
            yaw = belief.mean[YAW] + wrap(yaws + turn)
            poses.append(np.column_stack([lines.middles_m[pieces] - rotate(middle_m, yaw), yaw]))
    near = np.concatenate(poses)
    near = near[squared_sigmas(belief, near, index.shape_m) < _REACH_SIGMAS**2]
    return near[:: len(near) // _MOST_POSES + 1]


def ranked(
    poses: np.ndarray, belief: Belief, sighting: Sighting, index: PaintIndex
) -> tuple[np.ndarray, np.ndarray]:
    """Those that fit the paint, the best first, and their log odds against the best fit."""
    if len(poses) == 0:
        return poses, np.empty(0)
    sighting = sighting[np.arange(0, len(sighting.rays), len(sighting.rays) // _POINTS + 1)]
    outwards = rotate(sighting.on_ground(belief.mean[None]), poses[:, YAW, None])
    points_m = (poses[:, None, POSITION] + outwards).reshape(-1, 2)
    matches = index.match(points_m, np.tile(sighting.classes, len(poses)), neighbours=1)
    dip = np.sqrt(belief.covariance[np.ix_(*[[MOUNT_PITCH, NOD]] * 2)].sum())
    normals = matches.normals.reshape(outwards.shape)
    sigmas_m = np.sqrt(np.add(*scatter_m2(sighting, outwards, normals, index.shape_m, dip)))
    sigmas_m += _SLACK_M + _SLACK_PER_M * sighting.ranges_m
    closeness = np.exp(-((matches.distances_m.reshape(sigmas_m.shape) / sigmas_m) ** 2) / 2)
    if belief.ellipse[0] > _FINEST_M:
        # With no lock yet, the plainest line in the mask may be an edge line.
        edges_m = index.lookalikes.match(points_m, 1).distances_m.reshape(sigmas_m.shape)
        on_edge = np.exp(-((edges_m / sigmas_m) ** 2) / 2) * (sighting.classes == CENTERLINE)
        closeness = np.maximum(closeness, EDGE_SHARE * on_edge)
    fits = np.average(np.log1p(closeness / _STRAY), 1, sighting.evidence)
    scores = _INDEPENDENT_POINTS * (fits - fits.max())
    scores -= squared_sigmas(belief, poses, index.shape_m) / 2
    order = np.argsort(-scores)
    order = order[fits[order] > _LEAST_FIT * np.log1p(1 / _STRAY)]
    return poses[order], scores[order]


def squared_sigmas(belief: Belief, poses: np.ndarray, shape_m: float) -> np.ndarray:
    """How far rough poses are from a belief."""
    covariance = belief.covariance[POSE, POSE] + ROUGH * (1 + (shape_m / 0.2) ** 2)
    offsets = poses - belief.mean[POSE]
    return (offsets @ np.linalg.inv(covariance) * offsets).sum(axis=1)
