"""Each trial through the filter under each policy, on every core."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from taxiway_filter.chart import Chart
from taxiway_filter.localization import Localization
from taxiway_filter.parameters import POLICIES, FilterParameters
from taxiway_perception.segmentation import frame_iou
from taxiway_replay.chain import Chain
from taxiway_replay.hold_scoring import HoldScore
from taxiway_replay.scoring import Series
from taxiway_replay.study.drives import drive, records
from taxiway_replay.study.footage import Studio
from taxiway_replay.study.modes import ModeScore
from taxiway_replay.study.plan import Trial
from taxiway_replay.study.single_frames import single_frame_errors
from taxiway_sim.taxi import Taxi
from taxiway_sim.workers import in_parallel
from taxiway_supervisor.parameters import SupervisorParameters

# The oracle is `covariance` with each frame's true IoU for its trust: the best that trust could do.
ORACLE, BLIND = "true IoU", "no camera"
ARMS = (*POLICIES, ORACLE, BLIND)


@dataclass(frozen=True)
class Result:
    """`alone` is what `single_frame_errors` gives. `series` and `holds` are by arm."""

    trial: Trial
    trust: np.ndarray
    iou: np.ndarray
    alone: np.ndarray
    available: np.ndarray
    series: dict[str, Series]
    holds: dict[str, HoldScore]
    modes: ModeScore


@dataclass(frozen=True)
class _Runner:
    studio: Studio
    parameters: FilterParameters
    rules: SupervisorParameters

    @cached_property
    def _charts(self) -> list[Chart]:
        return [Chart(airport) for airport in self.studio.airports]

    def __call__(self, trial: Trial) -> Result:
        chart = self._charts[trial.airport]
        taxi = Taxi(chart.airport, trial.scenario)
        footage, stream = self.studio.footage(trial, taxi), list(records(taxi))
        masks, iou = footage.masks(), frame_iou(footage.ious)
        runs, series, holds = {}, {}, {}
        for arm in ARMS:
            trust = {ORACLE: iou, BLIND: np.full_like(iou, np.nan)}.get(arm, footage.trust)
            policy = replace(self.parameters, trust_policy=arm if arm in POLICIES else POLICIES[0])
            chain = Chain("", Localization(policy, chart), self.rules)
            runs[arm] = run = drive(stream, masks, replace(footage, trust=trust).trusts(), chain)
            series[arm] = Series.of(run)
            if score := HoldScore.of(run, series[arm]):
                holds[arm] = score
        alone = single_frame_errors(taxi, masks, chart.paint, self.parameters.max_range_m)
        available = np.array([frame.estimate.integrity.available for frame in runs[ARMS[0]].frames])
        modes = ModeScore.of(runs[ARMS[0]], series[ARMS[0]], trial.scenario)
        return Result(trial, footage.trust, iou, alone, available, series, holds, modes)


def run_trials(
    trials: list[Trial], studio: Studio, parameters: FilterParameters, rules: SupervisorParameters
) -> Iterator[Result]:
    return in_parallel(_Runner(studio, parameters, rules), trials)
