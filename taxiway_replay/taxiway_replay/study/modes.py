"""The supervisor's decisions against the truth."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from taxiway_replay.run import Run
from taxiway_replay.scoring import Series
from taxiway_sim.taxi import Scenario
from taxiway_sim.weather import during

_STARTED_S = 5.0
HEADINGS = (
    "Frames",
    "Normal (%)",
    "Caution (%)",
    "Stopped (%)",
    "Slowed for weather (%)",
    "Dirty lens (%)",
    "Normal past a limit",
    "Longest to leave normal (s)",
)


@dataclass(frozen=True)
class ModeScore:
    """`rows` has the mode, and whether weather and the lens were reasons, for each frame after
    the first 5 s. `late_s` is from the first fully white frame to one that isn't normal."""

    rows: np.ndarray
    unsafe: int
    late_s: float

    @classmethod
    def of(cls, run: Run, series: Series, scenario: Scenario) -> "ModeScore":
        gists = (frame.decision.gist for frame in run.frames if frame.decision)
        rows = np.array([(mode, "weather" in causes, "lens" in causes) for mode, causes in gists])
        limits_m = run.parameters.longitudinal_alert_limit_m, run.parameters.lateral_alert_limit_m
        within = (np.abs(series.errors[:, :2]) <= limits_m).all(axis=1)
        fogs = [during(scenario.weathers, s / scenario.seconds).fog for s in series.seconds]
        late_s = np.nan
        if max(fogs) > 1:
            first = int(np.argmax(fogs))
            left_s = series.seconds[first:][rows[first:, 0] > 0]
            late_s = left_s.min(initial=np.inf) - series.seconds[first]
        return cls(
            rows[series.seconds >= _STARTED_S], int((~within & (rows[:, 0] == 0)).sum()), late_s
        )


def cells(scores: Sequence[ModeScore]) -> list[str]:
    modes, weather, lens = np.concatenate([score.rows for score in scores]).T
    shares = (f"{100 * x.mean():.1f}" for x in (modes == 0, modes == 1, modes > 1, weather, lens))
    late_s = [score.late_s for score in scores if score.late_s >= 0]
    unsafe = sum(score.unsafe for score in scores)
    return [str(len(modes)), *shares, str(unsafe), f"{max(late_s):.1f}" if late_s else "-"]
