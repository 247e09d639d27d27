"""Rules on the camera's own doubt."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator

from taxiway_core.stamps import NS_PER_S
from taxiway_supervisor.decision import Finding, Mode, Urgency
from taxiway_supervisor.parameters import SupervisorParameters

# One odd frame is no news, unless it shows nothing at all.
_STEADY_NS, _NOTHING_SHARE = NS_PER_S // 4, 0.5


class Sight:
    """`trust` and `epistemic` are the best of the last moment's frames."""

    def __init__(self, given: SupervisorParameters) -> None:
        self._given = given
        self._recent: deque[tuple[int, float, float]] = deque()
        self._seeing_ns: int | None = None
        self.trust, self.epistemic, self._reason = 1.0, 0.0, ""

    def add(self, now_ns: int, trust: float, epistemic: float, reason: str) -> None:
        """A trust that is not a number is none. A method may have no epistemic doubt."""
        trust, epistemic = (x if x > 0 else 0.0 for x in (trust, epistemic))
        self._recent.append((now_ns, trust, epistemic))
        while now_ns - self._recent[0][0] > _STEADY_NS:
            self._recent.popleft()
        _, trusts, doubts = zip(*self._recent, strict=True)
        self.trust = trust if trust < _NOTHING_SHARE * self._given.least_trust else max(trusts)
        self.epistemic, self._reason = min(doubts), reason
        if self.trust >= self._given.least_trust or self._seeing_ns is None:
            self._seeing_ns = now_ns

    def findings(self, now_ns: int) -> Iterator[Finding]:
        given = self._given
        if self.trust < given.least_trust and self._seeing_ns is not None:
            lasting = now_ns - self._seeing_ns > given.blind_s * NS_PER_S
            reason = f"the camera can't make out the ground ({self._reason or 'low trust'})"
            yield Finding("blind", reason, Mode.FALLBACK if lasting else Mode.CAUTION)
        if mode := Mode(bisect_left(given.epistemic_limits, self.epistemic)):
            urgency = Urgency(bisect_left(given.teleoperation_limits[:2], self.epistemic))
            reason = f"the scene is unfamiliar (epistemic doubt {self.epistemic:.2f})"
            yield Finding("unfamiliar", reason, mode, urgency=urgency, reach_s=0.0)
