"""How well a point, the mean of a sensor's points, and several sensors' means are known."""

import numpy as np

_ALONG_M, _ALONG_PER_M, _POINTING, _BEAM_WIDTH = 0.02, 0.001, 0.001, 0.003
# Of a sensor's calibration, which no number of points averages out.
FLOOR = np.diag(np.square([0.05, 0.05, 0.03]))


def of_points(rays_m: np.ndarray) -> np.ndarray:
    """(n, 3, 3), for the (n, 3) rays from the sensor."""
    ranges_m = np.linalg.norm(rays_m, axis=1)[:, None, None]
    along = rays_m[:, :, None] * rays_m[:, None] / ranges_m**2
    across_m2 = (_POINTING**2 + (_BEAM_WIDTH / 2) ** 2) * ranges_m**2
    return (_ALONG_M + _ALONG_PER_M * ranges_m) ** 2 * along + across_m2 * (np.eye(3) - along)


def fused(
    means_m: np.ndarray, covariances: np.ndarray, seen: np.ndarray, shared: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Over the sensors, which are the second axis of each.

    Where errors may be shared, by covariance intersection: the weights then sum to one.
    """
    weights = seen.astype(float)
    if shared:
        weights /= np.trace(covariances, axis1=2, axis2=3)
        weights /= weights.sum(axis=1, keepdims=True)
    information = weights[..., None, None] * np.linalg.inv(covariances)
    covariance = np.linalg.inv(information.sum(axis=1))
    return np.einsum("nij,nsjk,nsk->ni", covariance, information, means_m), covariance
