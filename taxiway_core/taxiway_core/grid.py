"""A frame in coarse cells, for judging weather and dirt without the frame itself."""

from dataclasses import dataclass

import numpy as np

SHAPE = 27, 48


@dataclass(frozen=True)
class Grid:
    """Bytes for each cell, as in the Grid message."""

    brightness: np.ndarray
    pavement: np.ndarray
    entropy: np.ndarray
    clear_entropy: float
