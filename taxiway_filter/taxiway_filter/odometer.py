"""One track from wheel odometry, and from an IMU's yaw rate where that is chosen."""

from collections import deque
from dataclasses import replace

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.dead_reckoning import MAX_GAP_NS, DeadReckoning, Reading

# Readings may be this late. Any farther from the last, they need a second one to agree.
_NEAR_NS = 11 * NS_PER_S // 10
_MOST_WAITING = 4000


class _Clock:
    """One wild stamp is skipped. Two that agree end a gap, or are a jump and start a new track."""

    def __init__(self) -> None:
        self.track: DeadReckoning | None = None
        self._stray: Reading | None = None

    def add(self, reading: Reading) -> int:
        """Returns how many readings were skipped: this one, or the one before."""
        if self.track is None:
            self.track = DeadReckoning(reading)
            return 0
        stray, self._stray = self._stray, None
        ahead_ns = reading.stamp_ns - self.track.latest.stamp_ns
        if abs(ahead_ns) <= _NEAR_NS:
            return bool(stray) + (not self.track.add(reading))
        if stray and 0 < reading.stamp_ns - stray.stamp_ns <= _NEAR_NS:
            if not 0 < ahead_ns <= MAX_GAP_NS:
                self.track = DeadReckoning(stray)
            self.track.add(stray)
            self.track.add(reading)
            return 0
        self._stray = reading
        return bool(stray)


class Odometer:
    def __init__(self, with_imu: bool) -> None:
        self._wheels = _Clock()
        self._used = _Clock() if with_imu else self._wheels
        self._turns: deque[tuple[int, float, float]] = deque(maxlen=_MOST_WAITING)

    @property
    def track(self) -> DeadReckoning | None:
        """A new object after a jump in time."""
        return self._used.track

    def add_yaw_rate(self, stamp_ns: int, yaw_rate: float, variance: float) -> None:
        if self._used is not self._wheels:
            self._turns.append((stamp_ns, yaw_rate, variance))

    def add(self, reading: Reading) -> int:
        """Each yaw rate waits for the reading after it, which gives the speed at its stamp.

        Returns how many readings were skipped for their stamps.
        """
        skipped = self._wheels.add(reading)
        wheels = self._wheels.track
        assert wheels
        for _ in range(len(self._turns)):
            stamp_ns, yaw_rate, variance = turn = self._turns.popleft()
            if wheels.covers(stamp_ns) and stamp_ns > wheels.latest.stamp_ns:
                self._turns.append(turn)
            elif wheels.covers(stamp_ns):
                then = wheels.reading_at(stamp_ns)
                self._used.add(replace(then, yaw_rate=yaw_rate, yaw_rate_variance=variance))
        return skipped
