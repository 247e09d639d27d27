"""Protection levels: bounds that hold whichever of the hypotheses is true."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import ndtri

from taxiway_filter.belief import POSE, YAW
from taxiway_filter.hypothesis import Hypothesis
from taxiway_filter.rigid import turning, wrap
from taxiway_filter.suspicion import Suspicion

# The chance, under each hypothesis, of a frame outside a bound.
RISK = 5e-5
SIGMAS = float(-ndtri(RISK / 2))
# Errors that every frame shares and no averaging removes: along, across, and in yaw.
_SHARED = np.array([0.15, 0.012, math.radians(0.05)])
# Of the map's error of shape, the part that a fit over the view leaves at the vehicle.
_SHAPE_SHARE = np.array([1.0, 0.7, 0.02])
# The same for paint that is all clutter, and for each metre that the line has stepped aside.
_CLUTTERED, _SLIPPED = np.array([0.8, 0.6, 0.01]), np.array([0.8, 0.35, 0.005])
_USUAL_CLUTTER = 0.1


def protect(
    hypotheses: Sequence[Hypothesis], shape_m: float, suspicion: Suspicion, scale: float
) -> tuple[np.ndarray, float, float]:
    """About the first hypothesis: the pose's covariance, and the levels along and across.

    `scale` is the conformal factor on every sigma.
    """
    best = hypotheses[0].belief.mean[POSE]
    axes = np.eye(3)
    axes[:2, :2] = turning(best[YAW])
    shared = np.diag(
        _SHARED**2 * max(suspicion.mask_scale, 1)
        + (_SHAPE_SHARE * shape_m) ** 2
        + (_CLUTTERED * max(suspicion.clutter - _USUAL_CLUTTER, 0)) ** 2
        + (_SLIPPED * suspicion.slip_m) ** 2
    )
    total = sum(math.exp(hypothesis.log_weight) for hypothesis in hypotheses)
    covariance, levels_m = np.zeros((3, 3)), np.zeros(2)
    for hypothesis in hypotheses:
        chance, belief = math.exp(hypothesis.log_weight) / total, hypothesis.belief
        apart = (belief.mean[POSE] - best) @ axes
        apart[YAW] = wrap(apart[YAW])
        own = (axes.T @ belief.covariance[POSE, POSE] @ axes + shared) * scale**2
        covariance += chance * (own + np.outer(apart, apart))
        sigmas, count = np.sqrt(own.diagonal()), -ndtri(min(RISK / chance, 0.3) / 2)
        along_m, across_m, turn = np.abs(apart) + count * sigmas
        # The vehicle's true axes are turned against ours, so each error leaks into the other.
        leak = min(turn / 2, 1)
        bounds_m = math.hypot(along_m, leak * across_m), math.hypot(across_m, leak * along_m)
        levels_m = np.maximum(levels_m, bounds_m)
    return axes @ covariance @ axes.T, float(levels_m[0]), float(levels_m[1])
