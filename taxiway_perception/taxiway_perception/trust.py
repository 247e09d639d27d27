"""From a method's reading to trust: the IoU to expect of the masks."""

import itertools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from taxiway_core.classes import CLASSES
from taxiway_core.grid import Grid
from taxiway_perception.calibration import MethodFit
from taxiway_perception.cells import grid_of
from taxiway_perception.methods.reading import Signals
from taxiway_perception.reason import reason
from taxiway_perception.segmentation import SAID, Segmentation

# Every choice of the classes that count in a frame, but none.
COUNTING = np.array(list(itertools.product((0.0, 1.0), repeat=len(CLASSES)))[1:])
# Where the median and the 99th percentile of calibration lie on the scale of an uncertainty.
USUAL, RARE = 0.1, 0.3
_ALWAYS_LOW = 0.5


@dataclass(frozen=True)
class Trust:
    """The fields are those of the Trust message. `by_class` is the IoU to expect of each class,
    should it count in this frame."""

    overall: float
    lower_bound: float
    floor: float
    epistemic: float
    aleatoric: float
    reason: str
    by_class: np.ndarray
    band: np.ndarray
    area: np.ndarray
    grid: Grid


def estimate_trust(
    seen: Segmentation, signals: Signals, fit: MethodFit, clear_entropy: float = 1.0
) -> Trust:
    overall, by_class = expected(signals, fit)
    epistemic = scaled(signals.epistemic, fit.epistemic)
    low = overall < max(fit.floor, _ALWAYS_LOW)
    return Trust(
        overall,
        float(lower_bound(overall, signals.spread, fit.margin)),
        float(fit.floor),
        epistemic,
        scaled(signals.aleatoric, fit.aleatoric),
        reason(seen.image, epistemic > RARE or signals.usable < 0.5) if low else "",
        by_class,
        seen.band,
        seen.areas[SAID],
        grid_of(seen, clear_entropy),
    )


def expected(signals: Signals, fit: MethodFit) -> tuple[float, np.ndarray]:
    """The frame's IoU, and each class's."""
    ious = signals.usable * _regressed(signals.quality, fit.quality)
    return float(mean_where_counting(ious, _regressed(signals.presence, fit.presence))), ious


def mean_where_counting(ious: Any, chances: Any, counting: Any = COUNTING) -> Any:
    """The expected mean of `ious` over the classes that count, each with its own chance. It takes
    tensors as well as arrays, since the critic is trained on it."""
    chances = chances[..., None, :]
    likelihood = (counting * chances + (1 - counting) * (1 - chances)).prod(-1)
    return (likelihood * (ious @ counting.T) / counting.sum(1)).sum(-1)


def lower_bound(trust: Any, spread: Any, margin: float) -> Any:
    return np.clip(trust - margin * spread, 0, trust)


def scaled(value: float, percentiles: list[float] | None) -> float:
    """From 0 to 1; NaN for an uncertainty that the method doesn't have."""
    if percentiles is None:
        return math.nan
    usual, rare = percentiles
    return min(max(USUAL + (RARE - USUAL) * (value - usual) / max(rare - usual, 1e-6), 0.0), 1.0)


def _regressed(signals: np.ndarray, weights: list[list[float]]) -> np.ndarray:
    line = np.array(weights)
    return expit((signals * line[:, :-1]).sum(axis=1) + line[:, -1])
