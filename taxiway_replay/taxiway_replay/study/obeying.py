"""A simulated vehicle that follows the speed limit up to a hold line, and is then cleared."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from taxiway_core import topics
from taxiway_core.stamps import NS_PER_S
from taxiway_filter import polyline
from taxiway_filter.airport import Airport
from taxiway_filter.chart import Chart
from taxiway_filter.hold_short import clearance
from taxiway_filter.localization import Localization
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_replay.chain import Chain
from taxiway_replay.study.drives import records
from taxiway_replay.study.footage import perceived
from taxiway_replay.study.plan import Trial
from taxiway_sim import weather
from taxiway_sim.taxi import START_NS, Taxi
from taxiway_supervisor.parameters import SupervisorParameters

_SECONDS, _ROUTE_M, _LAG_S, _STOOD_S = 90.0, 200.0, 1.0, 2.0


@dataclass(frozen=True)
class Stop:
    """`gap_m` is truly left to the marking where it first stood, and `crossed` whether it went
    on over the line once cleared."""

    trial: Trial
    gap_m: float
    reason: str
    crossed: bool


@dataclass(frozen=True)
class Approach:
    airports: list[Airport]
    perception: PerceptionParameters
    localization: FilterParameters
    rules: SupervisorParameters

    @cached_property
    def _cores(self) -> tuple[Perception, list[Chart]]:
        return Perception(replace(self.perception, threads=1)), [*map(Chart, self.airports)]

    def __call__(self, trial: Trial) -> Stop:
        """Weather that would come later in the study comes after 10 s."""
        perception, charts = self._cores
        skies, chart = trial.scenario.weathers, charts[trial.airport]
        skies = [weather.Weather(), *[skies[2]] * 8] if len(skies) > 1 else skies
        changes = {"seconds": _SECONDS, "route_m": _ROUTE_M, "route": "enter", "weathers": skies}
        taxi = Taxi(chart.airport, replace(trial.scenario, **changes))  # type: ignore[arg-type]
        chain = Chain("", Localization(self.localization, chart), self.rules)
        # Where the vehicle would go if nothing held it back.
        edge_m = min(
            edge_m
            for crossing in chart.holds.crossings(polyline.without_repeats(taxi.truth[:, :2]))
            if not crossing.leaving and (edge_m := clearance(crossing, self.localization)) > 0
        )
        stop: Stop | None = None
        for gap_m, has_stood, reason in self._steps(taxi, chain, perception, edge_m):
            if stop is None and (has_stood or gap_m < 0):
                stop = Stop(trial, gap_m, reason, crossed=False)
                if gap_m < 0 or not chain.supervisor.holding.clear(chain.now_ns, True)[0]:
                    break
            elif stop and (has_stood or gap_m < -2 * self.localization.front_overhang_m):
                return replace(stop, crossed=gap_m < 0)
        return stop or Stop(trial, gap_m, "it was still on its way", crossed=False)

    @staticmethod
    def _steps(
        taxi: Taxi, chain: Chain, perception: Perception, edge_m: float
    ) -> Iterator[tuple[float, bool, str]]:
        """For each frame: the true gap, whether it has just stood for a while, and why."""
        moved_ns = START_NS
        for stamp_ns, topic, message in records(taxi):
            chain.advance(stamp_ns)
            if topic in chain.inputs:
                chain.inputs[topic](message)
            elif topic == topics.COMPRESSED_IMAGE:
                percept = perceived(taxi, len(chain.run.frames), perception)[0]
                decision = chain.on_frame(message, percept.masks, percept.trust).decision
                assert decision
                taxi.obey(decision.speed_limit_m_s, (stamp_ns - START_NS) / NS_PER_S + _LAG_S)
                driven_m = polyline.arc_lengths(np.array(chain.run.truth)[:, 1:3])
                is_moving = driven_m[-1] - driven_m[-2:][0] > 1e-4
                has_stood = not is_moving and stamp_ns - moved_ns > _STOOD_S * NS_PER_S
                moved_ns = stamp_ns if is_moving or has_stood else moved_ns
                yield edge_m - driven_m[-1], has_stood, "; ".join(decision.reasons[:1])
