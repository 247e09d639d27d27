"""Whether the odometry's rates are in the units and the sense that ROS asks for."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.integrate import cumulative_trapezoid

from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.geodesy import MapFrame
from taxiway_filter.localization import has_fix
from taxiway_filter.rigid import planar_pose, wrap
from taxiway_replay.doctor.check import Check, fail, ok

_SPAN_S, _LEAST_WAY_M, _LEAST_TURN = 3.0, 8.0, 0.15


class Motion:
    """`places` has the latitude and longitude of each fix."""

    def __init__(self) -> None:
        self._readings: list[tuple[float, ...]] = []
        self._fixed_s: list[float] = []
        self.places: list[tuple[float, float]] = []

    def on_odometry(self, message: Any) -> None:
        twist, yaw = message.twist.twist, planar_pose(message.pose.pose)[2]
        reading = stamp_ns(message) / NS_PER_S, twist.linear.x, twist.angular.z, yaw
        if np.isfinite(reading).all():
            self._readings.append(reading)

    def on_fix(self, message: Any) -> None:
        if has_fix(message):
            self._fixed_s.append(stamp_ns(message) / NS_PER_S)
            self.places.append((message.latitude, message.longitude))

    def checks(self) -> Iterator[Check]:
        """None where the vehicle moves too little to tell."""
        if len(self._readings) < 2:
            return
        seconds, speeds, rates, yaws = np.array(sorted(self._readings)).T

        def over_spans(starts_s: np.ndarray, totals: np.ndarray) -> np.ndarray:
            return np.diff(np.interp([starts_s, starts_s + _SPAN_S], seconds, totals), axis=0)[0]

        driven_m, turned = (cumulative_trapezoid(x, seconds, initial=0) for x in (speeds, rates))
        if self.places:
            fixed_s = np.array(self._fixed_s)
            order = np.argsort(fixed_s)
            places_m = MapFrame(*self.places[0]).to_map(*np.array(self.places).T) @ (1, 1j)
            ends_m = np.interp(fixed_s + _SPAN_S, fixed_s[order], places_m[order], right=np.nan)
            way_m = np.abs(ends_m - places_m)
            clear = (
                (way_m > _LEAST_WAY_M) & (seconds[0] <= fixed_s) & (fixed_s < seconds[-1] - _SPAN_S)
            )
            yield from _ratio(
                np.abs(over_spans(fixed_s, driven_m))[clear] / way_m[clear],
                "the twist's speed is {:.2f} times what GNSS shows",
                "put m/s in twist.linear.x, and check the wheels' radius",
            )
        turns = over_spans(seconds, np.cumsum(wrap(np.diff(yaws, prepend=yaws[0]))))
        clear = np.abs(turns) > _LEAST_TURN
        yield from _ratio(
            over_spans(seconds, turned)[clear] / turns[clear],
            "the twist's yaw rate is {:.2f} times that of the odometry's own pose",
            "put rad/s in twist.angular.z, positive to the left",
        )


def _ratio(ratios: np.ndarray, found: str, advice: str) -> Iterator[Check]:
    if len(ratios):
        ratio = float(np.median(ratios))
        found = found.format(ratio)
        yield ok("odometry", found) if abs(ratio - 1) < 0.15 else fail("odometry", found, advice)
