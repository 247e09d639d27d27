"""A node's count of its frames, and what was last wrong with one."""

import time
from collections import Counter
from collections.abc import Callable

# A fault that comes and goes would otherwise make the diagnostics flap.
_PROBLEM_LASTS_S = 3.0


class Tally:
    """`skipped` counts the messages of any input that were not used, by what they were."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.handled = self.dropped = self.unreadable = 0
        self.skipped: Counter[str] = Counter()
        self._recent_ms: list[float] = []
        self._sequence: int | None = None
        self._clock, self._problem, self._problem_s = clock, "", 0.0

    @property
    def problem(self) -> str:
        return self._problem if self._clock() - self._problem_s < _PROBLEM_LASTS_S else ""

    def arrived(self, sequence: int | None) -> None:
        """A gap in the publisher's numbering is frames that the queue let go."""
        if sequence is not None and self._sequence is not None:
            self.dropped += max(sequence - self._sequence - 1, 0)
        self._sequence = sequence

    def finished(self, readable: bool, milliseconds: float, problem: str = "") -> None:
        self.handled += readable
        self.unreadable += not readable
        self._recent_ms.append(milliseconds)
        if problem:
            self._problem, self._problem_s = problem, self._clock()

    def figures(self, period_s: float) -> dict[str, float]:
        """As in the Status message. The rate and the time are since the last call."""
        recent_ms, self._recent_ms = self._recent_ms, []
        return {
            "handled": self.handled,
            "dropped": self.dropped,
            "unreadable": self.unreadable,
            "skipped": self.skipped.total(),
            "rate_hz": len(recent_ms) / period_s,
            "processing_ms": round(sum(recent_ms) / max(len(recent_ms), 1), 1),
        }
