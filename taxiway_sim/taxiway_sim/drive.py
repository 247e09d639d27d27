"""A taxi: the true motion, and what odometry and GNSS make of it."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from taxiway_filter import polyline
from taxiway_filter.rigid import body_pose, rotate
from taxiway_sim.route import STEP_M

RATE_HZ = 50
ANTENNA_M = (-1.2, 0.3, 2.8)
SPEED_NOISE_M_S, YAW_RATE_NOISE = 0.03, 0.003
_JUMP_M, _DRIFT_M_S = 12.0, 0.4
_WAIT_S = 0.5
_ACCELERATION, _BRAKING, _CORNERING = 1.3, 1.5, 1.5
_GNSS_SCATTER_M, _GNSS_DRIFT_M, _GNSS_DRIFT_S = 0.3, 0.5, 15.0


@dataclass(frozen=True)
class Drive:
    """A row for each tick of `RATE_HZ`. Poses are x, y, yaw; rates are speed and yaw rate.

    Fixes are NaN during an outage.
    """

    poses: np.ndarray
    rates: np.ndarray
    roll_pitch: np.ndarray
    measured_rates: np.ndarray
    odom_poses: np.ndarray
    fixes_m: np.ndarray

    def map_from_base(self, seconds: float) -> np.ndarray:
        ticks = np.arange(len(self.poses))
        x, y, yaw, roll, pitch = (
            float(np.interp(seconds * RATE_HZ, ticks, column))
            for column in (*self.poses.T, *self.roll_pitch.T)
        )
        return body_pose((x, y, 0), roll, pitch, yaw)


def drive(
    route_m: np.ndarray,
    top_speed: float,
    gnss_offset_m: float,
    rng: np.random.Generator,
    orders_m_s: np.ndarray,
) -> Drive:
    """`orders_m_s` is a further limit on the speed at each tick."""
    count = len(orders_m_s)
    along_m = polyline.arc_lengths(route_m)
    yaws = np.unwrap(np.angle(polyline.tangents(route_m) @ (1, 1j)))
    curvature = maximum_filter1d(np.abs(np.gradient(yaws, along_m)), int(30 / STEP_M))
    limits = np.minimum(np.sqrt(_CORNERING / (curvature + 1e-6)), top_speed)
    limits = np.minimum(limits, np.sqrt(_ACCELERATION * np.maximum(along_m[-1] - 3 - along_m, 0)))
    travelled_m, speed = np.zeros(count), 0.0
    for tick in range(round(_WAIT_S * RATE_HZ), count):
        wanted = min(float(np.interp(travelled_m[tick - 1], along_m, limits)), orders_m_s[tick])
        # Softly by itself; and on an order, as hard as it must.
        braking = _BRAKING if speed > orders_m_s[tick] else _ACCELERATION
        change = (wanted - speed) * (RATE_HZ if speed > orders_m_s[tick] else 1)
        speed += min(max(change, -braking), _ACCELERATION) / RATE_HZ
        travelled_m[tick] = travelled_m[tick - 1] + speed / RATE_HZ
    poses = np.column_stack(
        [polyline.points_at(route_m, travelled_m), np.interp(travelled_m, along_m, yaws)]
    )
    rates = np.gradient(np.column_stack([travelled_m, poses[:, 2]]), axis=0) * RATE_HZ

    # Bumps shake the vehicle more the faster it goes, and the nose dips under braking.
    roll_pitch = _wander(rng, count, 0.15) * np.radians(0.15) * rates[:, :1] / top_speed
    roll_pitch[:, 1] -= np.radians(0.2) * gaussian_filter1d(np.gradient(rates[:, 0]) * RATE_HZ, 10)

    measured = rates * (rng.normal(1, 0.015), 1) + (0, rng.normal(0, 0.002))
    measured += rng.normal(0, (SPEED_NOISE_M_S, YAW_RATE_NOISE), (count, 2))
    odom_yaw = measured[:, 1].cumsum() / RATE_HZ
    odom_m = rotate(measured * (1, 0), odom_yaw).cumsum(axis=0) / RATE_HZ

    drift_m = _wander(rng, count, _GNSS_DRIFT_S) * _GNSS_DRIFT_M
    error_m = rotate(np.array([gnss_offset_m, 0]), rng.uniform(0, 2 * np.pi)) + drift_m - drift_m[0]
    error_m += rng.normal(0, _GNSS_SCATTER_M, (count, 2))
    fixes_m = poses[:, :2] + rotate(np.array(ANTENNA_M[:2]), poses[:, 2]) + error_m
    return Drive(poses, rates, roll_pitch, measured, np.column_stack([odom_m, odom_yaw]), fixes_m)


def with_gnss_fault(driven: Drive, fault: str, rng: np.random.Generator) -> Drive:
    """The fault begins in the first half of the run, and half of the time it ends again."""
    seconds = np.arange(len(driven.poses)) / RATE_HZ
    start_s = rng.uniform(0.15, 0.5) * seconds[-1]
    end_s = start_s + rng.uniform(0.25, 0.45) * seconds[-1] if rng.random() < 0.5 else np.inf
    sizes_m = {
        "none": 0,
        "outage": np.nan,
        "jump": _JUMP_M,
        "drift": _DRIFT_M_S * (seconds - start_s),
    }
    size_m = np.where((start_s < seconds) & (seconds < end_s), sizes_m[fault], 0)
    direction = rotate(np.array([1, 0]), rng.uniform(0, 2 * np.pi))
    return replace(driven, fixes_m=driven.fixes_m + size_m[:, None] * direction)


def _wander(rng: np.random.Generator, count: int, smooth_s: float) -> np.ndarray:
    """Two smooth series of unit variance."""
    sigma = smooth_s * RATE_HZ
    margin = int(4 * sigma)
    series = gaussian_filter1d(rng.standard_normal((count + 2 * margin, 2)), sigma, axis=0)
    return series[margin:-margin] * np.sqrt(2 * np.sqrt(np.pi) * sigma)
