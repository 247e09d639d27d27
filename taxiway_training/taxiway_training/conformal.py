"""Conformal risk control. The units are frames or whole recordings: whichever are exchangeable."""

import math

import numpy as np


def least_units(risk: float) -> int:
    """With fewer, no setting short of the widest can be shown to keep to that risk."""
    return math.ceil(round(1 / risk, 9)) - 1


def _weights(units: np.ndarray) -> np.ndarray:
    """Each unit weighs 1 in all."""
    _, inverse, sizes = np.unique(units, return_inverse=True, return_counts=True)
    return 1 / sizes[inverse]


def _allowance(weights: np.ndarray, risk: float) -> float:
    """The loss that the units may have together, if a new one is to be given the worst."""
    return risk * (weights.sum() + 1) - 1 + 1e-9


def upper_quantile(scores: np.ndarray, units: np.ndarray, risk: float) -> float:
    """What a new unit's scores exceed with at most that chance. With a frame to each unit, it is
    the ceil((n + 1)(1 - risk))-th smallest, and infinite where there is no such score."""
    weights, order = _weights(units), np.argsort(-scores)
    above = np.cumsum(weights[order]) - weights[order]
    return float(scores[order][above <= _allowance(weights, risk)].min(initial=math.inf))


def highest_level(missed: np.ndarray, units: np.ndarray, risk: float) -> int:
    """`missed` is (frame, level) and rises from 0 with the level. The highest level at which a
    new unit is expected to miss at most the share `risk`."""
    if not len(missed):
        return 0
    weights = _weights(units)
    return int(np.flatnonzero(weights @ missed <= _allowance(weights, risk)).max(initial=0))
