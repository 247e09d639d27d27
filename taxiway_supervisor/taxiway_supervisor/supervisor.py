"""The supervisor's core: trust, estimates and obstacles in; a decision out.

`now_ns` is always from a clock that never stops or goes back.
"""

import math

from taxiway_core.grid import Grid
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.estimate import Estimate, Outcome
from taxiway_filter.frame_clock import LATEST_NS
from taxiway_supervisor.decision import Decision, Lingering
from taxiway_supervisor.health import Health
from taxiway_supervisor.holding import Holding
from taxiway_supervisor.lens import Lens
from taxiway_supervisor.lidar.obstacle import Obstacle
from taxiway_supervisor.obstacle_rules import obstacle_findings
from taxiway_supervisor.parameters import SupervisorParameters
from taxiway_supervisor.position import Position
from taxiway_supervisor.sight import Sight
from taxiway_supervisor.teleoperation import Requests
from taxiway_supervisor.weather import Weather

_LONGEST_STEP_S, _STILL_M_S = 1.0, 0.1


class Supervisor:
    def __init__(self, parameters: SupervisorParameters) -> None:
        self.parameters = given = parameters
        self.health, self.sight, self.requests = Health(given), Sight(given), Requests()
        self._lingering = Lingering(given)
        self.estimate, self.stamp_ns = Estimate(), 0
        self.grid: Grid | None = None
        self._is_grid_new = False
        self._start_anew(Holding(given))

    @property
    def frame(self) -> str:
        """The vehicle's, once the filter has said."""
        return self.estimate.outlook.base_frame if self.estimate.outlook else ""

    def _start_anew(self, holding: Holding) -> None:
        """Forgets what it knew of the vehicle's surroundings."""
        given, self.holding = self.parameters, holding
        self.weather, self._lens, self._position = Weather(given), Lens(), Position(given)
        self.obstacles: list[Obstacle] = []
        self._of_position = list(self._position.findings(Estimate(), 0))

    def on_trust(
        self, now_ns: int, trust: float, epistemic: float, reason: str, grid: Grid | None
    ) -> None:
        """`grid` is None for an unreadable frame, which is as good as none."""
        if grid is None:
            self.health.faults["the camera"] = "the camera's frames are unreadable"
            return
        self.health.faults.pop("the camera", None)
        self.health.camera.beat(now_ns)
        self.sight.add(now_ns, trust, epistemic, reason)
        self.grid, self._is_grid_new = grid, True

    def on_estimate(self, now_ns: int, stamp_ns: int, estimate: Estimate) -> None:
        if estimate.outlook is None or estimate.outcome is Outcome.BAD_STAMP:
            self.health.on_bad_stamp()
            return
        if stamp_ns < self.stamp_ns - LATEST_NS:
            # A bag has looped, or else a clock was set, which must not release a waiting vehicle.
            self.holding.clear(now_ns, granted=False)
            is_waiting = self.estimate.outlook and abs(self.estimate.outlook.speed_m_s) < _STILL_M_S
            self._start_anew(self.holding if is_waiting else Holding(self.parameters))
        seconds = min(abs(stamp_ns - self.stamp_ns) / NS_PER_S, _LONGEST_STEP_S)
        speed_m_s = estimate.outlook.speed_m_s
        step_m = speed_m_s * seconds if math.isfinite(speed_m_s) else 0.0
        self.estimate, self.stamp_ns = estimate, stamp_ns
        self.health.on_estimate(now_ns, stamp_ns)
        self.holding.add(now_ns, estimate, step_m)
        self._of_position = list(self._position.findings(estimate, step_m))
        if self.grid and self._is_grid_new:
            self.weather.add(seconds, self.grid)
            self._lens.add(step_m, self.grid)
        self._is_grid_new = False

    def on_cloud(self, now_ns: int, topic: str, found: list[Obstacle] | str | None) -> None:
        """What `Lidar.add` made of a cloud: a cycle's obstacles, a fault, or nothing yet."""
        if isinstance(found, str):
            self.health.faults[topic] = f"{topic}: {found}"
            return
        self.health.faults.pop(topic, None)
        self.health.lidars[topic].beat(now_ns)
        self.obstacles = self.obstacles if found is None else found

    def decide(self, now_ns: int) -> Decision:
        findings = [
            *self.health.findings(now_ns, self.estimate),
            *self.sight.findings(now_ns),
            *self.weather.findings(),
            *self._lens.findings(),
            *self._of_position,
        ]
        if outlook := self.estimate.outlook:
            row = max((max(each.row, each.mode) for each in findings), default=0)
            findings += self.holding.findings(now_ns, outlook)
            findings += obstacle_findings(self.obstacles, outlook, row, self.parameters)
        cleared = self.holding.is_cleared(now_ns)
        return Decision.of(self._lingering(now_ns, findings), cleared, self.parameters)
