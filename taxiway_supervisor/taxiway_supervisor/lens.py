"""Dirt on the lens: a part of the ground's picture that stays put while the rest flows by.

The network's doubt is no guide to it, since it takes a smear of mud for plain pavement.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from taxiway_core.grid import SHAPE, Grid
from taxiway_supervisor.decision import Finding, Mode
from taxiway_supervisor.weather import region_name

_STEP_M, _MEMORY_M = 2.0, 40.0
_MOST_DETAIL, _FAR_ROWS = 10.0, 3
# Dirt changes by less than this share of what the ground on every side does. Smooth asphalt may
# too, but dirt also has a texture that lasts, of this share of its change or more.
_STILL_SHARE, _LASTING_SHARE, _LEAST_CELLS = 0.35, 1.0, 20
_AROUND, _EDGE, _NEIGHBOURS = np.ones((13, 15), np.uint8), 8, (3, 3)


class Lens:
    def __init__(self) -> None:
        # The recent means of each cell's detail, of its square, and of its share of pavement.
        self._means = np.zeros((3, *SHAPE), np.float32)
        self._was_ground = np.zeros(SHAPE, bool)
        self._since_m = self._driven_m = 0.0
        self._place = ""

    def add(self, step_m: float, grid: Grid) -> None:
        self._since_m += abs(step_m)
        if self._since_m < _STEP_M:
            return
        brightness = grid.brightness.astype(np.float32)
        # Against its neighbours, so that exposure and shade don't count.
        detail = np.clip(
            brightness - cv2.blur(brightness, _NEIGHBOURS), -_MOST_DETAIL, _MOST_DETAIL
        )
        self._driven_m += self._since_m
        share = min(self._since_m / min(self._driven_m, _MEMORY_M / 2), 1)
        self._means += share * (np.array([detail, detail**2, grid.pavement / 255]) - self._means)
        self._since_m = 0.0
        if self._driven_m > _MEMORY_M:
            self._place = self._find()

    def findings(self) -> Iterator[Finding]:
        if self._place:
            mode = Mode.CAUTION if self._place.endswith("ahead") else Mode.NORMAL
            yield Finding("lens", f"dirt on the lens hides the ground {self._place}", mode)

    def _find(self) -> str:
        """The vehicle's own body stays put too, but has never been ground."""
        detail, squares, pavement = self._means
        self._was_ground |= pavement > 0.9
        change = cv2.blur(np.sqrt(np.maximum(squares - detail**2, 0)), _NEIGHBOURS)
        # What is still and wide at the picture's edge is a cowling, with no ground on every side.
        around = cv2.morphologyEx(np.pad(change, _EDGE), cv2.MORPH_CLOSE, _AROUND)
        around = around[_EDGE:-_EDGE, _EDGE:-_EDGE]
        lasting = cv2.blur(np.abs(detail), _NEIGHBOURS) > _LASTING_SHARE * change
        # Towards the horizon the ground hardly moves in the picture.
        is_near = self._was_ground & (self._was_ground.cumsum(axis=0) > _FAR_ROWS)
        still = is_near & lasting & (change < _STILL_SHARE * around)
        still = cv2.morphologyEx(
            still.view(np.uint8), cv2.MORPH_OPEN, np.ones(_NEIGHBOURS, np.uint8)
        )
        _, _, stats, middles = cv2.connectedComponentsWithStats(still)
        areas = stats[1:, cv2.CC_STAT_AREA]
        if areas.max(initial=0) < _LEAST_CELLS:
            return ""
        column, row = middles[1 + areas.argmax()]
        return region_name(column, row > np.nonzero(self._was_ground)[0].mean())
