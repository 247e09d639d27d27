"""Adaptive conformal inference (Gibbs and Candès, 2021) on the innovations."""

import math
from dataclasses import dataclass

from scipy.special import chdtri

MISS_RATE = 0.1
_STEP, _WINDOW, _WIDEST = 0.02, 100, 5.0


@dataclass(frozen=True)
class AdaptiveScale:
    """The factor on the filter's sigmas under which `MISS_RATE` of innovations fall outside.

    The feedback is whether each frame's innovation did. It never narrows the bounds, since
    innovations can't show the errors that all frames share.
    """

    scale: float = 1.0
    level: float = MISS_RATE
    scores: tuple[float, ...] = (1.0,) * 10

    def after(self, squared_distance: float, dof: int) -> "AdaptiveScale":
        score = min(math.sqrt(squared_distance / chdtri(dof, MISS_RATE)), _WIDEST)
        level = min(self.level + _STEP * (MISS_RATE - (score > self.scale)), MISS_RATE)
        scores = (*self.scores[1 - _WINDOW :], score)
        rank = math.ceil((len(scores) + 1) * (1 - level))
        # Past the last rank the set is unbounded, for which the widest scale stands.
        quantile = (
            sorted(scores)[rank - 1]
            if rank <= len(scores)
            else max(scores) * (1 - 10 * min(level, 0))
        )
        return AdaptiveScale(min(max(quantile, 1.0), _WIDEST), level, scores)
