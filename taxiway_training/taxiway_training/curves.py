"""Fits each class's map from logit to probability."""

from itertools import pairwise

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from taxiway_perception.logits import KNOTS, LEVEL_LOGITS, Curve
from taxiway_training.scores import FAR, NEAR, TRUE

# How far along each span between knots a level's logit lies, counted outwards from 0.
_SPANS = np.column_stack(
    [np.clip(LEVEL_LOGITS, *ends) - np.clip(0, *ends) for ends in pairwise(KNOTS)]
)
# Near pixels are the ones that matter; but fitted on them alone, the sky would be a little paint.
_FAR_WEIGHT = 0.05
# The pull of a span towards the class's temperature, and of that towards 1, in frames' worth.
_PULL = 0.02


def fit_curve(levels: np.ndarray, frames: int) -> Curve:
    """From pixel counts by place and level: first one temperature, then one for each span of
    logits. Both keep a half where it is, so calibrating never changes a mask's outline."""
    near = max(levels[[NEAR, TRUE]].sum(), 1)
    true, false = levels[TRUE] / near, (levels[NEAR] + _FAR_WEIGHT * levels[FAR]) / near
    pull = _PULL / frames

    def best(spans: np.ndarray, prior: float) -> np.ndarray:
        def cost(log_slopes: np.ndarray) -> tuple[float, np.ndarray]:
            said, away = spans @ np.exp(log_slopes), log_slopes - prior
            entropy = (true + false) @ np.logaddexp(0, said) - true @ said
            slope = ((true + false) * expit(said) - true) @ spans * np.exp(log_slopes)
            return entropy + pull * away @ away, slope + 2 * pull * away

        start = np.full(spans.shape[1], prior)
        return minimize(cost, start, jac=True, bounds=[(-2.5, 2.5)] * len(start), tol=1e-12).x

    if not true.any():
        return Curve()
    (overall,) = best(LEVEL_LOGITS[:, None], 0.0)
    rises = np.append(0, np.cumsum(np.exp(best(_SPANS, overall)) * np.diff(KNOTS)))
    logits = rises - rises[KNOTS.index(0)]
    return Curve(round(float(np.exp(-overall)), 4), logits.round(4).tolist())
