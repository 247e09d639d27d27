"""A supervisor on a bench: made-up frames in, decisions out."""

import numpy as np

from taxiway_core.grid import SHAPE, Grid
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.estimate import Estimate, Integrity, Outcome, Outlook
from taxiway_filter.lane import SAMPLES_M
from taxiway_supervisor.parameters import SupervisorParameters
from taxiway_supervisor.supervisor import Supervisor

OUTLOOK = Outlook("base_link", 8.0, 0.0, 0.0, 5.0, 12.0, 1.5, 1.5, np.outer(SAMPLES_M, (1, 0)))
GOOD = Estimate(
    Outcome.FUSED, integrity=Integrity(0.2, 2, True, 1, lateral_sigma_m=0.05), outlook=OUTLOOK
)
_GROUND = np.zeros(SHAPE, np.uint8)
_GROUND[12:] = 1
CLEAR = Grid(100 * _GROUND, 255 * _GROUND, 51 * _GROUND, 0.2)


class Bench:
    def __init__(self, period_s=0.1, **values):
        self.supervisor, self._period_s = Supervisor(SupervisorParameters(**values)), period_s
        self.now_ns, self.requests = NS_PER_S, []

    def wait(self, seconds):
        self.supervisor.decide(self.now_ns)
        self.now_ns += round(seconds * NS_PER_S)
        return self.supervisor.decide(self.now_ns)

    def run(self, seconds, estimate=GOOD, trust=0.9, epistemic=0.1, grid=CLEAR):
        """Returns the last decision."""
        for _ in range(round(seconds / self._period_s)):
            self.now_ns += round(self._period_s * NS_PER_S)
            self.supervisor.on_trust(self.now_ns, trust, epistemic, "", grid)
            if estimate:
                self.supervisor.on_estimate(self.now_ns, self.now_ns, estimate)
            decision = self.supervisor.decide(self.now_ns)
            self.requests += self.supervisor.requests.update(self.now_ns, decision.findings)
        return decision
