"""A frozen camera: no live one gives the same masks, to the last bit, from another place."""

from collections import deque
from dataclasses import dataclass

import numpy as np

_MOVED_M = 0.05
# A stalled driver may go round a few buffers.
_REMEMBERED = 4


@dataclass
class _Seen:
    masks: np.ndarray
    driven_m: float
    is_frozen: bool = False


class FreezeWatch:
    def __init__(self) -> None:
        self._seen: deque[_Seen] = deque(maxlen=_REMEMBERED)
        self._driven_m = 0.0

    def drive(self, step_m: float) -> None:
        """Signed, so that the odometry's noise at a standstill adds up to little."""
        self._driven_m += step_m

    def is_frozen(self, masks: np.ndarray) -> bool:
        if not masks[::16].any():
            return False
        for seen in self._seen:
            if np.array_equal(seen.masks[::16], masks[::16]) and np.array_equal(seen.masks, masks):
                seen.is_frozen |= abs(self._driven_m - seen.driven_m) > _MOVED_M
                return seen.is_frozen
        self._seen.append(_Seen(masks, self._driven_m))
        return False
