"""Stops the vehicle short of a runway, until it is cleared to cross."""

import math
from bisect import bisect_left
from collections.abc import Iterator

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.estimate import Estimate, Outcome, Outlook
from taxiway_filter.protection import SIGMAS
from taxiway_supervisor.decision import Finding
from taxiway_supervisor.parameters import SupervisorParameters

_CREEP_M_S = 0.3
# A line whose distance leaps by this much is another line.
_SAME_LINE_M = 8.0
# A vehicle that goes on this far past a line is not following the advice to stop.
_OVERRUN_M = 20.0
_LOST = Outcome.INITIALIZING, Outcome.NO_ODOMETRY


def speed_to_stop_in(room_m: float, outlook: Outlook) -> float:
    """After the reaction time, and with the usual braking. It is 0 rather than a crawl."""
    lag = outlook.braking_m_s2 * outlook.reaction_s
    speed_m_s = math.sqrt(lag**2 + 2 * outlook.braking_m_s2 * max(room_m, 0)) - lag
    return speed_m_s if speed_m_s >= _CREEP_M_S else 0.0


class Holding:
    def __init__(self, given: SupervisorParameters) -> None:
        self._given = given
        self._line_m, self._bound_m, self._overrun_m = math.nan, 0.0, 0.0
        self._cleared_until_ns: float = -math.inf

    def is_cleared(self, now_ns: int) -> bool:
        return now_ns < self._cleared_until_ns

    def clear(self, now_ns: int, granted: bool) -> tuple[bool, str]:
        """For the next line alone. Returns whether that was done, and in words."""
        if not granted:
            self._cleared_until_ns = -math.inf
            return True, "not cleared to cross"
        if math.isnan(self._line_m) and self._overrun_m <= 0:
            return False, "there is no runway hold line ahead"
        if self._overrun_m > 0 and not self._line_m < _SAME_LINE_M:
            self._overrun_m = 0.0
            return True, "cleared to go on from the line that was crossed"
        self._overrun_m, self._cleared_until_ns = 0.0, now_ns + self._given.clearance_s * NS_PER_S
        return True, f"cleared to cross the line {max(self._line_m, 0):.0f} m ahead"

    def add(self, now_ns: int, estimate: Estimate, step_m: float) -> None:
        hold, expected_m = estimate.hold_short, self._line_m - step_m
        self._overrun_m -= abs(step_m)
        # A filter that has started anew has forgotten the line that the vehicle waits at.
        if (
            estimate.outcome in _LOST
            and math.isnan(hold.clearance_m)
            and expected_m > -_SAME_LINE_M
        ):
            self._line_m = expected_m
            return
        if hold.crossed and not self.is_cleared(now_ns):
            self._overrun_m = _OVERRUN_M
        if not abs(expected_m - hold.clearance_m) < _SAME_LINE_M:
            self._cleared_until_ns = -math.inf
        self._line_m, self._bound_m = hold.clearance_m, hold.clearance_bound_m

    def findings(self, now_ns: int, outlook: Outlook) -> Iterator[Finding]:
        given = self._given
        if self._overrun_m > 0:
            reason = "a runway hold line was crossed without a clearance"
            yield Finding("incursion", reason, speed_m_s=0.0, routine=True)
        if math.isnan(self._line_m) or self.is_cleared(now_ns):
            return
        room_m = self._line_m - self._bound_m - given.hold_margin_m
        if (speed_m_s := speed_to_stop_in(room_m, outlook)) < given.max_speed_m_s:
            # The bound is already out of the room, so doubt along the track needs no full stop.
            row = bisect_left(given.sigma_limits_m[:-1], self._bound_m / SIGMAS)
            reason = f"hold short of the runway: its line is {max(self._line_m, 0):.0f} m ahead"
            yield Finding("hold line", reason, speed_m_s=speed_m_s, row=row, routine=True)
