"""From every sensor's cubes to the obstacles near the swept path."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.sparse import csr_array

from taxiway_filter import polyline
from taxiway_filter.estimate import Outlook
from taxiway_supervisor.lidar import covariance
from taxiway_supervisor.lidar.ground import REACH_M
from taxiway_supervisor.lidar.obstacle import Obstacle
from taxiway_supervisor.lidar.voxels import VOXEL_M, Voxels
from taxiway_supervisor.parameters import SupervisorParameters

_SIDE = round(2 * REACH_M / VOXEL_M)
_LEAST_POINTS, _BESIDE_M, _MOST_OBSTACLES = 3, 12.0, 64
# A point this far off is a whole unit of evidence. Nearer, a real thing would give many.
_WHOLE_AT_M = 30.0
# The edge of a thing is known to a part of a cube, and to the gap between beams.
_EDGE_M, _EDGE_PER_M = 0.1, 0.005


def find_obstacles(
    sensors: Sequence[Voxels], outlook: Outlook, given: SupervisorParameters
) -> list[Obstacle]:
    """The closest to the swept path first."""
    points_m, counts, rays_m = map(
        np.concatenate, zip(*(vars(v).values() for v in sensors), strict=True)
    )
    source = np.repeat(np.arange(len(sensors)), [len(voxels.counts) for voxels in sensors])
    near = _near(points_m, outlook)
    points_m, counts, rays_m, source = (x[near] for x in (points_m, counts, rays_m, source))
    labels = _labels(points_m)
    total = int(labels.max(initial=-1)) + 1

    # The sums over each sensor's points in each cluster.
    places = labels * len(sensors) + source, np.arange(len(labels))
    members = csr_array((counts.astype(float), places), (total * len(sensors), len(labels)))
    ranges_m = np.linalg.norm(rays_m, axis=1)
    terms = points_m, np.ones(len(labels)), np.minimum(ranges_m / _WHOLE_AT_M, 1)
    sums = members @ np.column_stack([*terms, covariance.of_points(rays_m).reshape(-1, 9)])
    sums = sums.reshape(total, len(sensors), 14)
    numbers, evidence = sums[..., 3], sums[..., 4].sum(axis=1)
    some = np.maximum(numbers, 1)[..., None]
    own = (sums[..., 5:] / some**2).reshape(*numbers.shape, 3, 3) + covariance.FLOOR
    shared = given.lidar_errors == "shared"
    positions_m, covariances = covariance.fused(sums[..., :3] / some, own, numbers > 0, shared)

    along_m, gaps_m = _against_path(points_m, outlook)
    order = np.lexsort((gaps_m, labels))
    closest = order[np.searchsorted(labels[order], np.arange(total))]
    wanted = (numbers.max(axis=1) >= _LEAST_POINTS) & (gaps_m[closest] < _BESIDE_M)
    found = []
    for label in sorted(np.flatnonzero(wanted), key=lambda x: gaps_m[closest[x]])[:_MOST_OBSTACLES]:
        own_points, at = labels == label, closest[label]
        # Where it first comes as near as matters.
        first = own_points & (gaps_m <= max(gaps_m[at] + VOXEL_M, given.lateral_buffers_m[0]))
        scale_m = _EDGE_M + _EDGE_PER_M * ranges_m[at] + np.sqrt(covariances[label, 1, 1])
        found.append(
            Obstacle(
                positions_m[label],
                covariances[label],
                np.ptp(points_m[own_points], axis=0) + VOXEL_M,
                int(numbers[label].sum()),
                int(np.count_nonzero(numbers[label])),
                float(2 / (2 + evidence[label])),
                float(along_m[first].min()) - outlook.front_overhang_m,
                float(gaps_m[at]),
                float(given.clearance_factor * scale_m),
            )
        )
    return found


def _cells(points_m: np.ndarray) -> np.ndarray:
    return np.clip((points_m[:, :2] + REACH_M) / VOXEL_M, 0, _SIDE - 1).astype(np.int32)


def _near(points_m: np.ndarray, outlook: Outlook) -> np.ndarray:
    strip = np.zeros((_SIDE, _SIDE), np.uint8)
    width = round((outlook.wingspan_m + 2 * _BESIDE_M) / VOXEL_M)
    cv2.polylines(strip, [_cells(outlook.path_m[::4])], False, (1,), width)
    columns, rows = _cells(points_m).T
    return strip[rows, columns] > 0


def _labels(points_m: np.ndarray) -> np.ndarray:
    """From 0 up. Cubes with one empty column between them are still of one thing."""
    columns, rows = _cells(points_m).T
    plan = np.zeros((_SIDE, _SIDE), np.uint8)
    plan[rows, columns] = 1
    labels = cv2.connectedComponents(cv2.dilate(plan, np.ones((2, 2), np.uint8)))[1]
    return labels[rows, columns].astype(int) - 1


def _against_path(points_m: np.ndarray, outlook: Outlook) -> tuple[np.ndarray, np.ndarray]:
    """How far along the path each point is, and how far outside the wing tips' tracks. One that
    is behind the vehicle is infinitely far outside."""
    path, points = outlook.path_m @ (1, 1j), points_m[:, :2] @ (1, 1j)
    steps = np.diff(path)
    middles = (path[:-1] + steps / 2).view(float).reshape(-1, 2)
    piece = (points_m[:, :2] @ middles.T - (middles**2).sum(axis=1) / 2).argmax(axis=1)
    offsets = (points - path[piece]) * np.exp(-1j * np.angle(steps))[piece]
    along_m = polyline.arc_lengths(outlook.path_m)[piece] + offsets.real
    return along_m, np.where(along_m < 0, np.inf, np.abs(offsets.imag) - outlook.wingspan_m / 2)
