"""The filter's state as a Gaussian, and the unscented steps that move and correct it."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import lapack
from scipy.special import chdtri

from taxiway_filter.dead_reckoning import Motion
from taxiway_filter.rigid import rotate, turning

# Yaw is never wrapped here, so that sigma points can be averaged as they are.
SIZE = 14
X, Y, YAW, GNSS_X, GNSS_Y, SCALE, TURN_SCALE, GYRO_BIAS = range(8)
MOUNT_ROLL, MOUNT_PITCH, MOUNT_YAW, SWAY, NOD, DIP = range(8, SIZE)
POSITION, POSE, GNSS = slice(X, Y + 1), slice(X, YAW + 1), slice(GNSS_X, GNSS_Y + 1)

GATE_PROBABILITY = 0.999
GNSS_MEMORY_S = 300.0
# Each state's mean and sigma before anything is seen, and its drift in a second.
_FIRST = {
    SCALE: (1, 0.025, 2e-4),
    TURN_SCALE: (1, 0.01, 1e-4),
    GYRO_BIAS: (0, 0.005, 3e-5),
    MOUNT_ROLL: (0, math.radians(0.4), 1e-4),
    MOUNT_PITCH: (0, math.radians(0.7), 3e-4),
    MOUNT_YAW: (0, math.radians(0.7), 3e-5),
    SWAY: (0, math.radians(0.25), 0),
    NOD: (0, math.radians(0.2), 0),
    DIP: (math.radians(0.15), math.radians(0.2), 0),
}
_MEANS, _SIGMAS, _DRIFTS = np.array([_FIRST.get(state, (0, 0, 0.005)) for state in range(SIZE)]).T
_DRIFTS[YAW] = 1e-4
# Bumps rock the vehicle, so its sway and nod are new after this far, or this long.
_ROCKING, _ROCKING_M, _ROCKING_S = slice(SWAY, NOD + 1), 2.0, 3.0
# Variance gained for each metre, along, across and in yaw, since tyres slip.
_SLIP_PER_M = np.square([0.015, 0.005, 0.0003])
# Paint that strays from its map by a sigma does so over about this far.
SHAPE_LENGTH_M = 30.0

# Points at about one sigma: farther out, a ray near the horizon would miss the ground.
_REACH = 1.3
_STEPS = np.vstack([np.zeros(SIZE), np.eye(SIZE), -np.eye(SIZE)]) * _REACH
_IDENTITY = np.eye(SIZE)
_JITTER = 1e-13 * _IDENTITY


@dataclass(frozen=True)
class Belief:
    mean: np.ndarray
    covariance: np.ndarray

    @classmethod
    def at(cls, pose: np.ndarray, covariance: np.ndarray, gnss_offset_m: float) -> "Belief":
        belief = cls(_MEANS.copy(), np.diag(_SIGMAS**2))
        belief.mean[POSE], belief.covariance[POSE, POSE] = pose, covariance
        belief.covariance[GNSS, GNSS] = np.eye(2) * gnss_offset_m**2
        return belief

    @cached_property
    def root(self) -> np.ndarray:
        # LAPACK by itself, here and below: NumPy's checks take longer than these small sums.
        return lapack.dpotrf(self.covariance, lower=True)[0]

    @cached_property
    def whitener(self) -> np.ndarray:
        return lapack.dtrtri(self.root, lower=True)[0]

    @cached_property
    def sigma_points(self) -> np.ndarray:
        """(2 SIZE + 1, SIZE); the first is the mean."""
        return self.mean + _STEPS @ self.root.T

    @cached_property
    def ellipse(self) -> tuple[float, float, np.ndarray]:
        """The position's least and greatest sigma, and the direction of the greatest."""
        (east, both), (_, north) = self.covariance[POSITION, POSITION].tolist()
        middle, half = (east + north) / 2, math.hypot((east - north) / 2, both)
        angle = math.atan2(2 * both, east - north) / 2
        direction = np.array([math.cos(angle), math.sin(angle)])
        return math.sqrt(max(middle - half, 0)), math.sqrt(middle + half), direction

    def with_pose(self, pose: np.ndarray, covariance: np.ndarray) -> "Belief":
        """A new marginal for the pose. The other states follow it as far as they are correlated."""
        gain = np.linalg.solve(self.covariance[POSE, POSE], self.covariance[POSE]).T
        change = gain @ (covariance - self.covariance[POSE, POSE]) @ gain.T
        return Belief(
            self.mean + gain @ (pose - self.mean[POSE]), _symmetric(self.covariance + change)
        )

    def with_length_of(self, prior: "Belief") -> "Belief":
        """With the position along its widest direction known only as the prior knew it."""
        _, sigma_m, direction = self.ellipse
        follows = self.covariance[:, POSITION] @ direction / sigma_m**2
        shift_m = direction @ (prior.mean - self.mean)[POSITION]
        extra_m2 = max(prior.sigma_m(direction) ** 2 - sigma_m**2, 0)
        return Belief(
            self.mean + follows * shift_m, self.covariance + extra_m2 * follows * follows[:, None]
        )

    def sigma_m(self, direction: np.ndarray) -> float:
        return math.sqrt(direction @ self.covariance[POSITION, POSITION] @ direction)

    def widened(self, shifts_m: np.ndarray, yaw: float = 0.0) -> "Belief":
        """Less sure by each (east, north) row of sigmas, and as sure of where the fixes fall."""
        errors = np.zeros((len(shifts_m) + 1, SIZE))
        errors[:-1, POSITION], errors[:-1, GNSS], errors[-1, YAW] = shifts_m, -shifts_m, yaw
        return Belief(self.mean, self.covariance + errors.T @ errors)


@dataclass(frozen=True)
class Correction:
    belief: Belief
    squared_distance: float
    dof: int

    @property
    def passes_gate(self) -> bool:
        return bool(self.squared_distance <= chdtri(self.dof, 1 - GATE_PROBABILITY))


def moved(states: np.ndarray, motion: Motion) -> np.ndarray:
    states = states.copy()
    extra = (states[:, TURN_SCALE] - 1) * motion.turn - states[:, GYRO_BIAS] * motion.moving_s
    shifts_m = rotate(motion.shift_m, states[:, YAW] + extra / 2)
    states[:, POSITION] += shifts_m * states[:, SCALE, None]
    states[:, YAW] += motion.turn + extra
    return states


def predict(belief: Belief, motion: Motion, gnss_offset_m: float, shape_m: float = 0.0) -> Belief:
    """Backwards in time too. `shape_m` is the sigma of the map's local error of shape."""
    states = moved(belief.sigma_points, motion)
    seconds, distance_m = abs(motion.seconds), motion.distance_m
    offset_kept = math.exp(-seconds / GNSS_MEMORY_S)
    rocking_kept = math.exp(-distance_m / _ROCKING_M - seconds / _ROCKING_S)
    before, after = motion.accelerations
    states[:, GNSS] *= offset_kept
    states[:, _ROCKING] *= rocking_kept
    states[:, NOD] -= states[:, DIP] * (after - rocking_kept * before)

    variances = _DRIFTS**2 * seconds
    straying = shape_m**2 / SHAPE_LENGTH_M * np.array([1, 1, SHAPE_LENGTH_M**-2])
    variances[POSE] += (_SLIP_PER_M + straying) * distance_m + (
        motion.along_variance,
        motion.turn_variance * distance_m**2 / 3,
        motion.turn_variance,
    )
    variances[GNSS] = gnss_offset_m**2 * (1 - offset_kept**2)
    variances[_ROCKING] = _SIGMAS[_ROCKING] ** 2 * (1 - rocking_kept**2)
    noise, axes = np.diag(variances), turning(states[0, YAW])
    noise[POSITION, POSITION] = axes @ noise[POSITION, POSITION] @ axes.T
    # About the centre point, not the mean of all: a wide heading would shorten every step.
    deviations = (states[1:] - states[0]) / (_REACH * math.sqrt(2))
    return Belief(states[0], _symmetric(deviations.T @ deviations + noise))


def slopes(values: np.ndarray) -> np.ndarray:
    """How values taken at the sigma points change with each column of the belief's root."""
    return (values[1 : SIZE + 1] - values[SIZE + 1 :]) / (2 * _REACH)


def correct(
    prior: Belief, residuals: np.ndarray, variance: float, about: Belief, worth: float = 1.0
) -> Correction:
    """The update for a measurement whose residuals would be zero at the true state.

    They are taken at the sigma points of `about`, which an iterated update moves closer. A
    measurement that partly repeats the errors of the last has a `worth` under 1.
    """
    slope = slopes(residuals).T @ about.whitener
    bends = (residuals[1 : SIZE + 1] + residuals[SIZE + 1 :] - 2 * residuals[0]) / (2 * _REACH**2)
    noise = variance * _IDENTITY[: len(slope), : len(slope)] + 2 * bends.T @ bends
    innovation = -(residuals[0] + slope @ (prior.mean - about.mean))
    cross = slope @ prior.covariance
    expected = cross @ slope.T
    gain = lapack.dposv(expected + noise / worth, cross)[1].T
    kept = _IDENTITY - gain @ slope
    posterior = _symmetric(kept @ prior.covariance @ kept.T + gain @ (noise / worth) @ gain.T)
    distance = float(innovation @ lapack.dposv(expected + noise, innovation)[1])
    return Correction(Belief(prior.mean + gain @ innovation, posterior), distance, len(innovation))


def _symmetric(covariance: np.ndarray) -> np.ndarray:
    return (covariance + covariance.T) / 2 + _JITTER
