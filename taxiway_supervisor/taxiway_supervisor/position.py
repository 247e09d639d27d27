"""Rules on how well the vehicle's own place is known."""

from bisect import bisect_left
from collections.abc import Iterator

from taxiway_filter.estimate import Estimate, Outcome
from taxiway_supervisor.decision import Finding, Mode
from taxiway_supervisor.parameters import SupervisorParameters

# Only driving gives a heading and tells lines apart, so a new start may creep this far.
_FINDING_M = 50.0


class Position:
    def __init__(self, given: SupervisorParameters) -> None:
        self._given, self._finding_m = given, _FINDING_M

    def findings(self, estimate: Estimate, step_m: float) -> Iterator[Finding]:
        levels = estimate.integrity
        if estimate.outcome is Outcome.INITIALIZING:
            self._finding_m = _FINDING_M
        self._finding_m = 0 if levels.available else self._finding_m - abs(step_m)
        if levels.hypotheses == 0 or self._finding_m > 0:
            reason = "finding its place on the map" if levels.hypotheses else "there is no pose"
            yield Finding("no pose", reason, Mode.CAUTION, routine=True)
            return
        across_m, along_m = levels.lateral_protection_m, levels.longitudinal_protection_m
        row = bisect_left(self._given.sigma_limits_m, levels.lateral_sigma_m)
        if row or not levels.available:
            is_lost = row == len(self._given.sigma_limits_m)
            mode = Mode.FALLBACK if is_lost else Mode(not levels.available)
            reason = (
                f"the position is known only to {across_m:.1f} m across and {along_m:.0f} m along"
            )
            yield Finding("position", reason, mode, row=row)
