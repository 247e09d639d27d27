"""A path that follows the painted centerlines through their junctions."""

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree

from taxiway_core.errors import InputError
from taxiway_filter import polyline
from taxiway_filter.airport import CENTERLINES
from taxiway_sim.scene import Scene

STEP_M = 0.5
_ATTEMPTS = 300
_JOIN_WITHIN_M, _JOIN_COSINE = 0.6, np.cos(np.radians(12))
_TURN_OFF_CHANCE = 0.25
_TIGHTEST_RADIUS_M = 6.0
_SHORTEST_SHARE, _LEAST_SIDE_M = 0.6, 30.0


class _Centerlines:
    """Maps draw lines that touch without sharing nodes, so junctions are found by geometry."""

    def __init__(self, lines: list[np.ndarray]) -> None:
        samples = [polyline.resample(line, STEP_M) for line in lines]
        self.points_m = np.concatenate(samples)
        self._tangents = np.concatenate([polyline.tangents(points) for points in samples])
        self._line = np.repeat(np.arange(len(samples)), [len(points) for points in samples])
        self._tree = KDTree(self.points_m)

    def walk(self, at: int, step: int, count: int, rng: np.random.Generator) -> np.ndarray:
        path, met = [at], {self._line[at]}
        while len(path) < count:
            ends = not self._continues(at, step)
            heading = step * self._tangents[at]
            for other in self._tree.query_ball_point(self.points_m[at], _JOIN_WITHIN_M):
                agreement = self._tangents[other] @ heading
                onward = 1 if agreement > 0 else -1
                if abs(agreement) > _JOIN_COSINE and self._continues(other, 3 * onward):
                    is_new = self._line[other] not in met
                    met.add(self._line[other])
                    if ends or (is_new and rng.random() < _TURN_OFF_CHANCE):
                        at, step, ends = other + onward, onward, False
                        break
            if ends:
                break
            at += step
            path.append(at)
        return self.points_m[path]

    def across(self, hold_m: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
        """A walk that crosses a hold line from its right to its left; empty if none was found."""
        gaps_m, nearest = self._tree.query(polyline.resample(hold_m, STEP_M))
        if not (gaps_m < STEP_M).any():
            return np.empty((0, 2))
        at = int(rng.choice(nearest[gaps_m < STEP_M]))
        step = 1 if self._tangents[at] @ polyline.left_of(hold_m[-1] - hold_m[0]) > 0 else -1
        before = self.walk(at, -step, int(count * rng.uniform(0.25, 0.5)), rng)
        after = self.walk(at, step, count - len(before), rng)
        if min(len(before), len(after)) < _LEAST_SIDE_M / STEP_M:
            return np.empty((0, 2))
        return np.concatenate([before[:0:-1], after])

    def _continues(self, at: int, step: int) -> bool:
        return 0 <= at + step < len(self._line) and self._line[at + step] == self._line[at]


def find_route(
    scene: Scene, length_m: float, rng: np.random.Generator, kind: str = "any"
) -> np.ndarray:
    """Points `STEP_M` apart, on pavement, that weave a little about the line as a pilot does.

    A route that enters or leaves a runway crosses its hold line, and may end early.
    """
    lines = scene.airport.polylines(*CENTERLINES)
    if not lines:
        raise InputError(f"{scene.airport.code} has no taxiway centerlines to follow")
    centerlines = _Centerlines(lines)
    count = int(1.1 * length_m / STEP_M) + 40
    share = 1 if kind == "any" else _SHORTEST_SHARE
    for _ in range(_ATTEMPTS):
        if kind == "any":
            at, step = int(rng.integers(len(centerlines.points_m))), int(rng.choice([-1, 1]))
            path = centerlines.walk(at, step, count, rng)
        elif scene.holds:
            hold = scene.holds[rng.integers(len(scene.holds))]
            path = centerlines.across(hold.points_m[:: 1 if kind == "enter" else -1], count, rng)
        else:
            raise InputError(f"{scene.airport.code} has no runway hold line to {kind} by")
        if len(path) < share * count:
            continue
        path = gaussian_filter1d(polyline.resample(path, STEP_M), 4, axis=0, mode="nearest")[12:-12]
        weave_m = gaussian_filter1d(rng.standard_normal(len(path)), 30) * 3
        path = polyline.resample(
            path + polyline.left_of(polyline.tangents(path)) * weave_m[:, None], STEP_M
        )
        turns = np.linalg.norm(np.diff(polyline.tangents(path), axis=0), axis=1)
        paved = shapely.contains_xy(scene.paved, *path.T).mean() > 0.98
        if (
            paved
            and turns.max() < STEP_M / _TIGHTEST_RADIUS_M
            and polyline.arc_lengths(path)[-1] >= share * length_m
        ):
            return path
    raise InputError(
        f"found no {length_m:.0f} m route along the centerlines of {scene.airport.code}: "
        "ask for a shorter taxi"
    )
