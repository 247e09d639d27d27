"""How wrong each frame's paint is by itself, and the map from trust to variance that fits that."""

from collections.abc import Sequence
from copy import copy

import numpy as np
from scipy.optimize import minimize

from taxiway_filter import belief as states
from taxiway_filter.belief import POSE, Belief
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.paint_update import explained, fuse_paint
from taxiway_filter.rigid import camera_pose, turning
from taxiway_filter.sighting import GroundView
from taxiway_sim.drive import RATE_HZ
from taxiway_sim.taxi import Taxi

# Along, across and in yaw: wide enough that the frame decides, as after a short coast.
_PRIOR_SIGMAS = 0.01, 0.25, np.radians(0.5)
_LEAST_EXPLAINED = 0.1
_STUDENT_DOF = 4


def true_belief(taxi: Taxi, index: int) -> Belief:
    tick = round(index * RATE_HZ / taxi.scenario.frame_rate)
    mean = np.zeros(states.SIZE)
    mean[POSE], mean[[states.SWAY, states.NOD]] = taxi.truth[tick], taxi.drive.roll_pitch[tick]
    mean[[states.MOUNT_ROLL, states.MOUNT_PITCH, states.MOUNT_YAW]] = taxi.mount_error
    root = np.diag([*_PRIOR_SIGMAS, *[1e-5] * (states.SIZE - 3)])
    root[:2, :2] = turning(mean[states.YAW]) @ root[:2, :2]
    return Belief(mean, root @ root.T)


def single_frame_errors(
    taxi: Taxi, masks: Sequence[np.ndarray], index: PaintIndex, max_range_m: float
) -> np.ndarray:
    """For each frame, the lateral error that it alone gives, and the sigma that it claims at a
    variance scale of 1. NaN where it has no paint to fuse."""
    mount, camera = taxi.scenario.mount, taxi.scenario.camera.resized(*masks[0].shape[1::-1])
    view = GroundView(camera, camera_pose(mount[:3], *mount[3:]), max_range_m)
    index = copy(index)
    index.shape_m = 0.0  # all of the error is put down to the mask
    rows = np.full((taxi.frame_count, 2), np.nan)
    for number, row in enumerate(rows):
        if sighting := view.sight(masks[number]):
            truth = true_belief(taxi, number)
            fit = fuse_paint(truth, sighting, index, 1.0)
            if explained(sighting, fit.fits) >= _LEAST_EXPLAINED:
                found, left = fit.correction.belief, turning(truth.mean[states.YAW])[:, 1]
                row[0] = left @ (found.mean - truth.mean)[:2]
                row[1] = np.sqrt(left @ found.covariance[:2, :2] @ left)
    return rows


def fit_trust_map(trust: np.ndarray, sigmas: np.ndarray) -> tuple[float, float]:
    """`nominal_trust` and `trust_per_doubling` for errors given in sigmas.

    By maximum likelihood under Student's t, so that a few gross errors don't decide it.
    """

    def surprise(terms: np.ndarray) -> float:
        log_variance = terms[0] - terms[1] * trust
        spread = np.log1p(sigmas**2 / np.exp(log_variance) / (_STUDENT_DOF - 2))
        return float(np.mean(log_variance + (_STUDENT_DOF + 1) * spread))

    height, slope = minimize(surprise, np.zeros(2)).x
    return float(height / slope), float(np.log(2) / slope)
