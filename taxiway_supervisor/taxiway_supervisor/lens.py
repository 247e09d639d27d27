"""Dirt on the lens: a part of the ground's picture that stays put while the rest flows by.

The network's doubt is no guide to it, since it takes a smear of mud for plain pavement.
"""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from taxiway_core.grid import SHAPE, Grid
from taxiway_supervisor.decision import Finding, Mode
from taxiway_supervisor.weather import region_name

_STEP_M, _MEMORY_M = 2.0, 25.0
# A cell is still if it changes by less than this share of what the ground in its row does.
_STILL_SHARE, _LEAST_CHANGE, _LEAST_CELLS = 0.3, 1.5, 14
_MOST_CHANGE = 12.0


class Lens:
    def __init__(self) -> None:
        self._detail: np.ndarray | None = None
        self._change, self._pavement = np.zeros((2, *SHAPE), np.float32)
        self._was_ground = np.zeros(SHAPE, bool)
        self._since_m = self._driven_m = 0.0
        self._place = ""

    def add(self, step_m: float, grid: Grid) -> None:
        self._since_m += abs(step_m)
        if self._since_m < _STEP_M:
            return
        brightness = grid.brightness.astype(np.float32)
        # Against its neighbours in the row, so that exposure and shade don't count.
        detail = brightness - cv2.blur(brightness, (5, 1))
        if self._detail is not None:
            self._driven_m += self._since_m
            share = max(-math.expm1(-self._since_m / _MEMORY_M), self._since_m / self._driven_m)
            change = np.minimum(np.abs(detail - self._detail), _MOST_CHANGE)
            self._change += share * (change - self._change)
            self._pavement += share * (grid.pavement / 255 - self._pavement)
        self._detail, self._since_m = detail, 0.0
        if self._driven_m > _MEMORY_M:
            self._place = self._find()

    def findings(self) -> Iterator[Finding]:
        if self._place:
            yield Finding("lens", f"dirt on the lens hides the ground {self._place}", Mode.CAUTION)

    def _find(self) -> str:
        """The vehicle's own body stays put too, but has never been ground."""
        self._was_ground |= self._pavement > 0.9
        counts = self._was_ground.sum(axis=1, keepdims=True)
        usual = (self._change * self._was_ground).sum(axis=1, keepdims=True) / np.maximum(counts, 1)
        still = self._was_ground & (usual > _LEAST_CHANGE) & (self._change < _STILL_SHARE * usual)
        still = cv2.morphologyEx(still.view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        _, _, stats, middles = cv2.connectedComponentsWithStats(still)
        areas = stats[1:, cv2.CC_STAT_AREA]
        if areas.max(initial=0) < _LEAST_CELLS:
            return ""
        column, row = middles[1 + areas.argmax()]
        return region_name(column, row > np.nonzero(self._was_ground)[0].mean())
