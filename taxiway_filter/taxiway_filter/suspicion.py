"""Signs that the line being followed may not be the mapped one, which no single frame can tell."""

import math
from dataclasses import dataclass, replace

from taxiway_filter.belief import POSITION, YAW, Belief
from taxiway_filter.rigid import turning

_MASK_MEMORY_M = 15.0
_CLUTTER_RISE_M, _CLUTTER_FALL_M = 4.0, 30.0
_CLUTTER_VARIANCE = 30.0
# A larger step is to another mapped line, which the hypotheses cover.
_LARGEST_SLIP_M, _SLIP_SIGMAS, _SLIP_MEMORY_M = 2.5, 2.0, 400.0


@dataclass(frozen=True)
class Suspicion:
    """`mask_scale` is the variance factor of the paint that was fused lately. `clutter` is the
    share of the paint near the line that is not on it: ruts and old lines last for many frames,
    and some of them lie close enough to be fused. `slip_m` is how far the line has stepped aside
    against the odometry. Either the old line or the new one may be false."""

    mask_scale: float = 1.0
    clutter: float = 0.0
    slip_m: float = 0.0

    @property
    def variance_scale(self) -> float:
        return 1 + _CLUTTER_VARIANCE * self.clutter**2

    def after(self, step_m: float, scale: float, clutter: float) -> "Suspicion":
        clutter_m = _CLUTTER_RISE_M if clutter > self.clutter else _CLUTTER_FALL_M
        return Suspicion(
            scale + (self.mask_scale - scale) * math.exp(-step_m / _MASK_MEMORY_M),
            clutter + (self.clutter - clutter) * math.exp(-step_m / clutter_m),
            self.slip_m * math.exp(-step_m / _SLIP_MEMORY_M),
        )

    def after_switch(self, old: Belief, new: Belief) -> "Suspicion":
        left = turning(old.mean[YAW])[:, 1]
        slip_m = abs(float(left @ (new.mean - old.mean)[POSITION]))
        if _SLIP_SIGMAS * old.sigma_m(left) < slip_m < _LARGEST_SLIP_M:
            return replace(self, slip_m=max(self.slip_m, slip_m))
        return self
