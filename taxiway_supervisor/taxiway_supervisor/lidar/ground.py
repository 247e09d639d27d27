"""Heights over the ground, by a morphological opening of each cell's lowest point."""

import cv2
import numpy as np

REACH_M, _CELL_M = 100.0, 1.0
_SIDE = round(2 * REACH_M / _CELL_M)
# Wider than anything that hides all the ground beneath it.
_WINDOW = np.ones((11, 11), np.uint8)
# Far off, a thing may have no ground near it in the cloud. Ground rises no faster than this.
_STEEPEST, _UNEVEN_M = 0.02, 0.15
_MIDDLES_M = (np.arange(_SIDE, dtype=np.float32) + 0.5) * _CELL_M - REACH_M
_RANGES_M = np.hypot(_MIDDLES_M, _MIDDLES_M[:, None])
_CEILING_M = _UNEVEN_M + _STEEPEST * _RANGES_M
# From the lowest to the highest return of flat ground: about six sigmas.
_NOISE_PER_M = 0.012
# A lone return from under the ground, as off a puddle, would sink its cell.
_DEEPEST = 0.05


def heights_m(points_m: np.ndarray, least_m: float) -> np.ndarray:
    """For (3, n) points in `base_link`, within `REACH_M` of it each way.

    Far off they are lessened, so that the ground's own noise stays under `least_m`.
    """
    columns, rows = ((points_m[:2] + REACH_M) * (1 / _CELL_M)).astype(np.int32)
    cells = (rows * _SIDE + columns).astype(np.intp)
    lowest_m = np.full(_SIDE**2, np.inf, np.float32)
    np.minimum.at(lowest_m, cells, points_m[2])
    surface_m = lowest_m.reshape(_SIDE, _SIDE)
    surface_m[surface_m < -_CEILING_M * (_DEEPEST / _STEEPEST)] = np.inf
    eroded_m = cv2.erode(surface_m, _WINDOW)
    ground_m = np.minimum(cv2.dilate(eroded_m, _WINDOW), _CEILING_M)
    ground_m += np.maximum(_NOISE_PER_M * _RANGES_M - least_m, 0)
    return points_m[2] - ground_m.ravel()[cells]
