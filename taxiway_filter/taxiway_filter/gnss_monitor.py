"""Sets GNSS aside while its fixes don't move as the vehicle does."""

import cmath
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import sub

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.belief import GYRO_BIAS, SCALE, TURN_SCALE, YAW, Belief
from taxiway_filter.dead_reckoning import DeadReckoning
from taxiway_filter.gnss import Fix

# Fixes return once they have agreed with the odometry for a whole window.
WINDOW_NS = 10 * NS_PER_S
_JUMP_SIGMAS, _DRIFT_SIGMAS = 5.0, 3.5
_WANDER_M2_S = 0.04
_LEAST_SCATTER_M2, _SCATTER_RATE = 0.2**2, 0.1


class GnssState(StrEnum):
    ABSENT = "absent"
    USED = "used"
    JUMPED = "jumped"
    DRIFTING = "drifting"


@dataclass(frozen=True)
class GnssMonitor:
    """`fixes` are the window's, since the last alarm. A receiver's own sigma is mostly its slow
    offset and would hide a jump, so the scatter from fix to fix is measured."""

    state: GnssState = GnssState.USED
    fixes: tuple[Fix, ...] = ()
    scatter_m2: float = 1.0

    def after(self, fix: Fix, belief: Belief, stamp_ns: int, track: DeadReckoning) -> "GnssMonitor":
        if not self.fixes or not track.covers(self.fixes[0].stamp_ns):
            return replace(self, fixes=(fix,))
        mean, variances = belief.mean.tolist(), belief.covariance.diagonal().tolist()

        def places_m(at: Fix) -> tuple[complex, complex]:
            """Where the odometry puts the antenna, from the vehicle's place now; and the fix."""
            motion = track.motion(stamp_ns, at.stamp_ns)
            extra = (mean[TURN_SCALE] - 1) * motion.turn - mean[GYRO_BIAS] * motion.moving_s
            driven_m = complex(*motion.shift_m) * cmath.rect(mean[SCALE], mean[YAW] + extra / 2)
            lever_m = complex(*at.antenna_m) * cmath.rect(1, mean[YAW] + motion.turn + extra)
            return driven_m + lever_m, complex(*at.position_m)

        now = places_m(fix)

        def misfit(since: Fix) -> tuple[float, float]:
            """The squared disagreement since a fix, in metres and in sigmas."""
            driven_m, fixed_m = map(sub, now, places_m(since))
            error_m = (fixed_m - driven_m) * cmath.rect(1, -cmath.phase(driven_m))
            seconds = abs(fix.stamp_ns - since.stamp_ns) / NS_PER_S
            own_m2, length_m2 = 2 * self.scatter_m2 + _WANDER_M2_S * seconds, abs(driven_m) ** 2
            along_m2 = own_m2 + length_m2 * variances[SCALE]
            across_m2 = own_m2 + length_m2 * (variances[YAW] + variances[GYRO_BIAS] * seconds**2)
            return abs(error_m) ** 2, error_m.real**2 / along_m2 + error_m.imag**2 / across_m2

        step_m2, step = misfit(self.fixes[-1])
        # Capped, so that one jump doesn't pass for scatter, and lasting noise soon does.
        change_m2 = min(step_m2 / 4, 5 * self.scatter_m2) - self.scatter_m2
        scatter_m2 = max(self.scatter_m2 + _SCATTER_RATE * change_m2, _LEAST_SCATTER_M2)
        if step > _JUMP_SIGMAS**2:
            return GnssMonitor(GnssState.JUMPED, (fix,), scatter_m2)
        if misfit(self.fixes[0])[1] > _DRIFT_SIGMAS**2:
            return GnssMonitor(GnssState.DRIFTING, (fix,), scatter_m2)
        kept = tuple(f for f in self.fixes if fix.stamp_ns - f.stamp_ns < WINDOW_NS)
        state = GnssState.USED if 0 < len(kept) < len(self.fixes) else self.state
        return GnssMonitor(state, (*kept, fix), scatter_m2)
