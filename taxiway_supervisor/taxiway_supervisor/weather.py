"""Weather: more doubt about the pavement than the bundle had in the clear."""

import math
from collections.abc import Iterator

import numpy as np

from taxiway_core.grid import SHAPE, Grid
from taxiway_supervisor.decision import Finding
from taxiway_supervisor.parameters import SupervisorParameters

_MEMORY_S, _ENDS_SHARE = 1.5, 0.9
_CUT_PER_RATIO, _DEEPEST_CUT = 0.3, 0.5
_LEAST_SHARE = 0.04
_SIDES = ("to the left", "ahead", "to the right")


def region_name(column: float, is_near: bool) -> str:
    return f"{'near' if is_near else 'far'} {_SIDES[int(column * len(_SIDES) / SHAPE[1])]}"


class Weather:
    """`ratio` is the mean entropy over its clear-weather baseline."""

    def __init__(self, given: SupervisorParameters) -> None:
        self._given, self.ratio, self._is_on = given, 0.0, False
        self._sums = np.zeros((2, *SHAPE))

    def add(self, seconds: float, grid: Grid) -> None:
        fresh = np.array([grid.entropy, grid.pavement])
        self._sums += (fresh - self._sums) * -math.expm1(-seconds / _MEMORY_S)
        entropy, pavement = self._sums.sum(axis=(1, 2)).tolist()
        self.ratio = entropy / max(pavement * grid.clear_entropy, 1e-9)
        self._is_on = self.ratio > self._given.weather_ratio * (_ENDS_SHARE if self._is_on else 1)

    def findings(self) -> Iterator[Finding]:
        if not self._is_on:
            return
        cut = min(_DEEPEST_CUT, _CUT_PER_RATIO * (self.ratio - 1))
        regions = self._regions()
        doubts = np.array([*regions.values()])
        if doubts.std() < self._given.uniform_spread * doubts.mean():
            reason = f"poor conditions all round: {self.ratio:.1f} times the clear-weather doubt"
        else:
            reason = f"a doubtful patch of ground {max(regions, key=regions.__getitem__)}"
        yield Finding("weather", reason, speed_m_s=self._given.max_speed_m_s * (1 - cut))

    def _regions(self) -> dict[str, float]:
        """The entropy in the far and the near half of the pavement, each in three."""
        by_row = self._sums[1].sum(axis=1).cumsum()
        halves = np.split(self._sums, [by_row.searchsorted(by_row[-1] / 2)], axis=1)
        regions = {}
        for is_near, half in enumerate(halves):
            for side, part in enumerate(np.split(half, len(_SIDES), axis=2)):
                entropy, pavement = part.sum(axis=(1, 2))
                if pavement > _LEAST_SHARE * by_row[-1]:
                    regions[region_name(side * part.shape[2], bool(is_near))] = entropy / pavement
        return regions
