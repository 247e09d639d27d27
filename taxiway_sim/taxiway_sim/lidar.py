"""A spinning LiDAR on flat ground among boxes, with its noise and with rain."""

from dataclasses import dataclass

import numpy as np

from taxiway_filter.rigid import body_pose, turning

RINGS, STEPS, RANGE_M, RATE_HZ = 64, 940, 120.0, 10
# The corners first, and then the middles of the sides.
MOUNTS = [
    body_pose((x, y, 2.0), 0, 0, np.arctan2(y, x))
    for x, y in ((3, 1), (3, -1), (-2, 1), (-2, -1), (3.5, 0), (-2.5, 0), (0.5, 1.2), (0.5, -1.2))
]
_ELEVATIONS = np.radians(np.linspace(-22, 2, RINGS))[:, None]
_AZIMUTHS = np.linspace(-np.pi, np.pi, STEPS, endpoint=False)
_RAYS = np.stack(
    np.broadcast_arrays(
        np.cos(_ELEVATIONS) * np.cos(_AZIMUTHS),
        np.cos(_ELEVATIONS) * np.sin(_AZIMUTHS),
        np.sin(_ELEVATIONS),
    ),
    axis=-1,
).reshape(-1, 3)
_RAIN_SHARE, _RAIN_RANGE_M = 0.02, 6.0


@dataclass(frozen=True)
class Box:
    """Upright, with the middle of its base at `base_m`."""

    base_m: np.ndarray
    size_m: np.ndarray
    yaw: float


def scan(
    map_from_sensor: np.ndarray, boxes: list[Box], rain: float, rng: np.random.Generator
) -> np.ndarray:
    """(RINGS, STEPS, 3) points in the sensor's frame; NaN where nothing returned."""
    origin_m, rays = map_from_sensor[:3, 3], _RAYS @ map_from_sensor[:3, :3].T
    ranges_m = origin_m[2] / np.maximum(-rays[:, 2], 1e-9)
    for box in boxes:
        _hit(ranges_m, origin_m, rays, box)
    drops = rng.random(len(rays)) < _RAIN_SHARE * rain
    ranges_m[drops] = np.minimum(ranges_m[drops], 1 + rng.exponential(_RAIN_RANGE_M, drops.sum()))
    ranges_m[ranges_m > RANGE_M] = np.nan
    return measured(_RAYS * ranges_m[:, None], rng).reshape(RINGS, STEPS, 3)


def measured(points_m: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """With an error of range, and of pointing and beam width across the beam."""
    ranges_m = np.linalg.norm(points_m, axis=1, keepdims=True)
    rays, noise = points_m / ranges_m, rng.standard_normal(points_m.shape)
    along = (noise * rays).sum(axis=1, keepdims=True) * rays
    across_m = np.hypot(0.001, 0.003 / 2) * ranges_m
    return points_m + along * (0.02 + 0.001 * ranges_m) + (noise - along) * across_m


def _hit(ranges_m: np.ndarray, origin_m: np.ndarray, rays: np.ndarray, box: Box) -> None:
    """Shortens the ranges of the rays that meet the box."""
    middle_m = box.base_m + box.size_m * (0, 0, 0.5) - origin_m
    radius_m = np.linalg.norm(box.size_m) / 2
    near = np.flatnonzero(rays @ middle_m > np.sqrt(max(middle_m @ middle_m - radius_m**2, 0)))
    axes = np.eye(3)
    axes[:2, :2] = turning(box.yaw)
    faces_m = middle_m @ axes + np.outer((-0.5, 0.5), box.size_m)
    reaches_m = faces_m[:, None] / (rays[near] @ axes + 1e-12)
    enters_m, leaves_m = reaches_m.min(axis=0).max(axis=1), reaches_m.max(axis=0).min(axis=1)
    hits = (enters_m > 0) & (enters_m <= leaves_m) & (enters_m < ranges_m[near])
    ranges_m[near[hits]] = enters_m[hits]
