"""One sensor's cloud, less the ground and the rain, in small cubes."""

from dataclasses import dataclass, replace

import numpy as np

from taxiway_supervisor.lidar.ground import REACH_M, heights_m
from taxiway_supervisor.parameters import SupervisorParameters

VOXEL_M = 0.4
_SIDE = 1024
_NEAREST_M = 0.5
# A surface fills a cube with more points the nearer it is, and rain and snow don't.
_ONE_POINT_AT_M, _MOST_NEEDED = 15.0, 30


@dataclass(frozen=True)
class Voxels:
    """The mean of each cube's points in `base_link`, their number, and the ray to it."""

    points_m: np.ndarray
    counts: np.ndarray
    rays_m: np.ndarray

    def moved(self, turn: np.ndarray, shift_m: np.ndarray) -> "Voxels":
        return replace(self, points_m=self.points_m @ turn.T + shift_m, rays_m=self.rays_m @ turn.T)


def voxels_of(
    cloud_m: np.ndarray, base_from_sensor: np.ndarray, given: SupervisorParameters
) -> Voxels:
    mount = base_from_sensor.astype(np.float32)
    with np.errstate(invalid="ignore", over="ignore"):
        points_m = mount[:3, :3] @ cloud_m + mount[:3, 3:]
        # Many drivers put a missing return at the sensor itself.
        kept = np.einsum("ij,ij->j", cloud_m, cloud_m) > _NEAREST_M**2
        kept &= (np.abs(points_m) < REACH_M - 1).all(axis=0)
    if given.own_box_m:
        (x, y, _), (back, front, right, left) = points_m, given.own_box_m
        kept &= (x < back) | (x > front) | (y < right) | (y > left)
    points_m = points_m.compress(kept, axis=1)
    over_m = heights_m(points_m, given.least_height_m)
    points_m = points_m.compress(
        (over_m > given.least_height_m) & (over_m < given.vehicle_height_m), 1
    )

    x, y, z = ((points_m + REACH_M) * (1 / VOXEL_M)).astype(np.int32)
    keys = (x * _SIDE + y) * _SIDE + z
    _, cubes, counts = np.unique(keys, return_inverse=True, return_counts=True)
    means_m = np.column_stack([np.bincount(cubes, axis) for axis in points_m]) / counts[:, None]
    rays_m = means_m - base_from_sensor[:3, 3]
    solid = counts >= np.minimum(_ONE_POINT_AT_M**2 / (rays_m**2).sum(axis=1), _MOST_NEEDED)
    return Voxels(means_m[solid], counts[solid], rays_m[solid])
