"""A thing that stands near the way."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Obstacle:
    """As in the Obstacle message."""

    position_m: np.ndarray
    covariance: np.ndarray
    size_m: np.ndarray
    points: int
    sensors: int
    vacuity: float
    ahead_m: float
    clearance_m: float
    interval_m: float

    @property
    def sigma_m(self) -> float:
        """On the ground, in the least sure direction."""
        return float(np.sqrt(np.linalg.eigvalsh(self.covariance[:2, :2])[-1]))
