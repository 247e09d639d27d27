"""The last seconds of odometry: the motion between any two stamps."""

import cmath
import math
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import sub
from typing import NamedTuple

import numpy as np

from taxiway_core.stamps import NS_PER_S

MAX_GAP_NS = 5 * NS_PER_S
_SMOOTHING_NS = 4 * NS_PER_S // 10
_KEPT_NS = 30 * NS_PER_S
# What the vehicle may do unseen, between two readings or after the last.
_ACCELERATION, _YAW_ACCELERATION = 1.0, 0.15
_STILL_M_S, _STILL_RAD_S = 0.1, 0.015


@dataclass(frozen=True)
class Reading:
    """One odometry message. `pose` is x, y and yaw in the source's own frame."""

    stamp_ns: int
    speed_m_s: float
    yaw_rate: float
    speed_variance: float = 0.05**2
    yaw_rate_variance: float = 0.005**2
    pose: tuple[float, float, float] = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Motion:
    """In the vehicle's frame at the start. `moving_s` leaves out time at a standstill.

    `accelerations` are those at the start and at the end.
    """

    shift_m: np.ndarray
    turn: float
    seconds: float
    moving_s: float
    along_variance: float
    turn_variance: float
    accelerations: tuple[float, float]

    @property
    def distance_m(self) -> float:
        return math.hypot(*self.shift_m.tolist())


class _Sum(NamedTuple):
    x_m: float = 0.0
    y_m: float = 0.0
    yaw: float = 0.0
    moving_s: float = 0.0
    along_variance: float = 0.0
    turn_variance: float = 0.0


class DeadReckoning:
    def __init__(self, first: Reading) -> None:
        self._readings, self._stamps, self._sums = [first], [first.stamp_ns], [_Sum()]

    @property
    def latest(self) -> Reading:
        return self._readings[-1]

    def covers(self, stamp_ns: int) -> bool:
        return self._readings[0].stamp_ns <= stamp_ns <= self.latest.stamp_ns + MAX_GAP_NS

    def add(self, reading: Reading) -> bool:
        """In any order. False for a repeated stamp, or one before the first: it is skipped."""
        index = self._index(reading.stamp_ns)
        if reading.stamp_ns <= self._readings[index].stamp_ns:
            return False
        self._readings.insert(index + 1, reading)
        self._stamps.insert(index + 1, reading.stamp_ns)
        del self._sums[index + 1 :]
        for before, after in pairwise(self._readings[index:]):
            self._sums.append(_advance(self._sums[-1], before, after, after.stamp_ns))
        if reading.stamp_ns - self._readings[0].stamp_ns > 2 * _KEPT_NS:
            stale = self._index(reading.stamp_ns - _KEPT_NS)
            del self._readings[:stale], self._stamps[:stale], self._sums[:stale]
        return True

    def motion(self, start_ns: int, end_ns: int) -> Motion:
        """The end may be before the start."""
        start, end = self._at(start_ns), self._at(end_ns)
        change = _Sum(*map(sub, end, start))
        shift_m = complex(change.x_m, change.y_m) * cmath.exp(-1j * start.yaw)
        return Motion(
            np.array([shift_m.real, shift_m.imag]),
            change.yaw,
            (end_ns - start_ns) / NS_PER_S,
            change.moving_s,
            abs(change.along_variance),
            abs(change.turn_variance),
            (self._acceleration(start_ns), self._acceleration(end_ns)),
        )

    def reading_at(self, stamp_ns: int) -> Reading:
        """What the source would have sent at that stamp."""
        before, after = self._around(self._index(stamp_ns))
        share = (stamp_ns - before.stamp_ns) / max(after.stamp_ns - before.stamp_ns, 1)
        return replace(
            before,
            stamp_ns=stamp_ns,
            speed_m_s=before.speed_m_s + share * (after.speed_m_s - before.speed_m_s),
            pose=_advance(_Sum(*before.pose), before, after, stamp_ns)[:3],
        )

    def _acceleration(self, stamp_ns: int) -> float:
        before = self._readings[self._index(stamp_ns - _SMOOTHING_NS)]
        now = self._readings[self._index(stamp_ns)]
        span_ns = max(now.stamp_ns - before.stamp_ns, _SMOOTHING_NS)
        return (now.speed_m_s - before.speed_m_s) * NS_PER_S / span_ns

    def _around(self, index: int) -> tuple[Reading, Reading]:
        return self._readings[index], self._readings[min(index + 1, len(self._readings) - 1)]

    def _index(self, stamp_ns: int) -> int:
        return max(bisect_right(self._stamps, stamp_ns) - 1, 0)

    def _at(self, stamp_ns: int) -> _Sum:
        index = self._index(stamp_ns)
        return _advance(self._sums[index], *self._around(index), stamp_ns)


def _advance(total: _Sum, before: Reading, after: Reading, stamp_ns: int) -> _Sum:
    """From `before` to the stamp, with rates that change evenly until `after`."""
    seconds = (stamp_ns - before.stamp_ns) / NS_PER_S
    share = (stamp_ns - before.stamp_ns) / max(after.stamp_ns - before.stamp_ns, 1) / 2
    speed = before.speed_m_s + share * (after.speed_m_s - before.speed_m_s)
    yaw_rate = before.yaw_rate + share * (after.yaw_rate - before.yaw_rate)
    # At a standstill the yaw rate is only the gyro's bias.
    moving_s = 0 if abs(speed) < _STILL_M_S and abs(yaw_rate) < _STILL_RAD_S else seconds
    heading = total.yaw + yaw_rate * moving_s / 2
    return _Sum(
        total.x_m + speed * seconds * math.cos(heading),
        total.y_m + speed * seconds * math.sin(heading),
        total.yaw + yaw_rate * moving_s,
        total.moving_s + moving_s,
        total.along_variance
        + (before.speed_variance + (_ACCELERATION * seconds / 2) ** 2) * seconds**2,
        total.turn_variance
        + (before.yaw_rate_variance + (_YAW_ACCELERATION * seconds / 2) ** 2) * moving_s**2,
    )
