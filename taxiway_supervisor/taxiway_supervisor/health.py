"""Whether the inputs are alive. Silence is never good news."""

from collections import deque
from collections.abc import Iterator
from statistics import median_low

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.estimate import Estimate, Outcome
from taxiway_supervisor.decision import Finding, Mode
from taxiway_supervisor.parameters import SupervisorParameters

_PERIODS, _SLOWEST_S, _START_S = 1.5, 1.0, 20.0
# The filter takes inputs up to a second late.
_OLDEST_S = 1.1
_FAULTS = {
    Outcome.FROZEN: "the camera is frozen: it sends the same picture while the vehicle moves",
    Outcome.NO_ODOMETRY: "there is no odometry at the frames' stamps",
    Outcome.NO_CALIBRATION: "the camera's calibration or mount is missing or impossible",
}


class Pulse:
    """An input that should keep coming, at whatever rate it has shown."""

    def __init__(self, given: SupervisorParameters) -> None:
        self._given = given
        self._last_ns: int | None = None
        self._periods_s: deque[float] = deque(maxlen=9)

    @property
    def heard(self) -> bool:
        return self._last_ns is not None

    def beat(self, now_ns: int) -> None:
        if self._last_ns is not None:
            self._periods_s.append(min((now_ns - self._last_ns) / NS_PER_S, _SLOWEST_S))
        self._last_ns = now_ns

    def is_silent(self, now_ns: int) -> bool:
        if self._last_ns is None:
            return False
        period_s = median_low(self._periods_s or [_SLOWEST_S])
        allowed_s = max(self._given.silence_s, _PERIODS * period_s)
        return now_ns - self._last_ns > allowed_s * NS_PER_S


class Health:
    def __init__(self, given: SupervisorParameters) -> None:
        self.camera, self.filter, self._clock = (Pulse(given) for _ in range(3))
        self.lidars = {topic: Pulse(given) for topic in given.lidars}
        # Why an input's last message was of no use, by its name in `findings`.
        self.faults: dict[str, str] = {}
        self._started_ns: int | None = None
        self._clock_ns: int | None = None
        self._age_s = 0.0

    def on_clock(self, now_ns: int, clock_ns: int) -> None:
        if clock_ns != self._clock_ns and clock_ns:
            self._clock.beat(now_ns)
        self._clock_ns = clock_ns

    def on_estimate(self, now_ns: int, stamp_ns: int) -> None:
        self.filter.beat(now_ns)
        self.faults.pop("the filter", None)
        self._age_s = 0.0 if self._clock_ns is None else (self._clock_ns - stamp_ns) / NS_PER_S

    def on_bad_stamp(self) -> None:
        """Such a frame is silence."""
        self.faults["the filter"] = (
            "the filter is silent: the frames' stamps are zero, repeated or wild"
        )

    def findings(self, now_ns: int, estimate: Estimate) -> Iterator[Finding]:
        self._started_ns = now_ns if self._started_ns is None else self._started_ns
        is_starting = now_ns - self._started_ns < _START_S * NS_PER_S
        inputs = {"the camera": self.camera, "the filter": self.filter, **self.lidars}
        if not self.camera.heard or self.camera.is_silent(now_ns):
            del inputs["the filter"]  # it has nothing to answer
        for name, pulse in inputs.items():
            if not pulse.heard and is_starting and name not in self.faults:
                yield Finding(name, f"waiting for {name}", Mode.FALLBACK, routine=True)
            elif not pulse.heard or pulse.is_silent(now_ns):
                silent = "the camera or the perception node" if pulse is self.camera else name
                yield Finding(name, self.faults.get(name, f"{silent} is silent"), Mode.EMERGENCY)
        if self._clock.is_silent(now_ns):
            yield Finding("clock", "the clock has stopped", Mode.EMERGENCY)
        elif abs(self._age_s) > _OLDEST_S:
            reason = f"frames are {self._age_s:.1f} s old by the clock: check use_sim_time"
            yield Finding("clock", reason, Mode.EMERGENCY)
        if fault := _FAULTS.get(estimate.outcome):
            routine = (
                is_starting
                and estimate.outcome is not Outcome.FROZEN
                and not estimate.integrity.hypotheses
            )
            mode = Mode.FALLBACK if routine else Mode.EMERGENCY
            yield Finding(estimate.outcome.value, fault, mode, routine=routine)
        elif estimate.outlook and estimate.outlook.odometry_age_s > _OLDEST_S:
            yield Finding("odometry", "the odometry is silent", Mode.EMERGENCY)
