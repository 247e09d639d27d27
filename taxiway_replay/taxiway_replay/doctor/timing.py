"""How often an input comes, and whether its stamps can be believed."""

from collections.abc import Iterator

import numpy as np

from taxiway_core import topics
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_replay.bags.bag import Recorded
from taxiway_replay.doctor.check import Check, fail, ok, warn

# The least rate that serves well and the least that serves at all, and the longest harmless gap.
_NEEDS = {topics.WHEEL_ODOMETRY: (9.5, 1.0, 1.0), topics.GNSS: (0.95, 0.2, 3.0)}
_ANY_SENSOR = 4.5, 1.0, 1.0
_UNTIMED = topics.CAMERA_INFO, topics.TF_STATIC, topics.INITIAL_POSE
_LATEST_S, _SLOW_S = 1.0, 0.3


class Stream:
    """`name` is the topic's default name."""

    def __init__(self, topic: str, name: str) -> None:
        self._topic, self._name = topic, name
        self._arrivals_ns: list[int] = []
        self._stamps_ns: list[int] = []
        self._corrupt = 0

    def add(self, record: Recorded) -> None:
        self._corrupt += record.message is None
        if record.message and self._name not in _UNTIMED:
            self._arrivals_ns.append(record.time_ns)
            self._stamps_ns.append(stamp_ns(record.message))

    @property
    def rate_hz(self) -> float:
        steps_ns = np.diff(self._arrivals_ns)
        steps_ns = steps_ns[steps_ns >= 0]  # a bag's clock may loop
        return len(steps_ns) * NS_PER_S / max(int(steps_ns.sum()), 1)

    @property
    def lag_s(self) -> float | None:
        """From stamp to arrival, as a rule."""
        lags_ns = np.subtract(self._arrivals_ns, self._stamps_ns)[np.flatnonzero(self._stamps_ns)]
        return float(np.median(lags_ns)) / NS_PER_S if len(lags_ns) else None

    def checks(self, camera_lag_s: float | None) -> Iterator[Check]:
        if self._corrupt:
            found = f"{self._corrupt} messages on {self._topic} are corrupt"
            yield warn("topics", found, "they are skipped: check the disk, or the type's version")
        if self._name in _UNTIMED:
            return
        if len(self._stamps_ns) < 2:
            found = f"{len(self._stamps_ns)} messages came on {self._topic}"
            yield fail("rates", found, "check its driver, and for large images the DDS profile")
            return
        yield self._rate()
        yield from self._order()
        if self.lag_s is not None:
            yield self._lag(self.lag_s, camera_lag_s)

    def _rate(self) -> Check:
        good_hz, least_hz, longest_s = _NEEDS.get(self._name, _ANY_SENSOR)
        gap_s = np.diff(self._arrivals_ns).max() / NS_PER_S
        found = f"{self._topic} comes at {self.rate_hz:.1f} Hz, with gaps of up to {gap_s:.2f} s"
        if self.rate_hz < good_hz:
            level = fail if self.rate_hz < least_hz else warn
            return level("rates", found, f"raise it to {round(good_hz + 0.1)} Hz or more")
        if gap_s > longest_s:
            return warn("rates", found, "find what stalls it: its driver, the network or the disk")
        return ok("rates", found)

    def _order(self) -> Iterator[Check]:
        stamps_ns = np.array(self._stamps_ns)
        zero, steps_ns = int((stamps_ns == 0).sum()), np.diff(stamps_ns[stamps_ns != 0])
        leaps_ns = np.abs(steps_ns - np.diff(np.array(self._arrivals_ns)[stamps_ns != 0]))
        for count, what in (
            (zero, "are zero"),
            (int((steps_ns == 0).sum()), "repeat the one before"),
            (int((leaps_ns > 2 * _LATEST_S * NS_PER_S).sum()), "leap from the one before"),
        ):
            if count:
                found = f"{count} of {len(stamps_ns)} stamps on {self._topic} {what}"
                advice = "those are skipped: have the driver stamp each with its time of measuring"
                yield (fail if count > len(stamps_ns) / 3 else warn)("stamps", found, advice)

    def _lag(self, lag_s: float, camera_lag_s: float | None) -> Check:
        apart_s = lag_s - (lag_s if camera_lag_s is None else camera_lag_s)
        if abs(apart_s) > _LATEST_S:
            found = f"stamps on {self._topic} are {-apart_s:+.1f} s from the camera's"
            return fail("stamps", found, "stamp both by one clock, as with chrony or PTP")
        found = f"{self._topic} arrives {lag_s:.3f} s after its stamps"
        if abs(lag_s) > _LATEST_S:
            advice = (
                "the live nodes take that for an emergency: synchronize the clocks, "
                "or for a bag play it with --clock and set use_sim_time"
            )
            return warn("stamps", found, advice)
        if lag_s > _SLOW_S:
            return warn("stamps", found, "shorten the driver's queue: decisions are that late")
        return ok("stamps", found)
