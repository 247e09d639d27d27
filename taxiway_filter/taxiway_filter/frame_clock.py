"""Tells a frame with a wild stamp from a true jump in time."""

from collections import deque

from taxiway_core.stamps import NS_PER_S

LATEST_NS = 3 * NS_PER_S
# With no odometry to go by, a long gap may be only a slow camera.
_EARLIEST_NS, _LONGEST_GAP_NS = 2 * NS_PER_S, 60 * NS_PER_S


class FrameClock:
    """A stamp far from both the last frame's and the odometry's counts once a second one agrees.

    `went_back` is set for the frame that shows a jump backwards.
    """

    def __init__(self) -> None:
        self._stamps: deque[int] = deque(maxlen=200)
        self._stray_ns: int | None = None
        self.went_back = False

    def fault(self, stamp_ns: int, odometry_ns: int | None) -> str:
        """Empty for a stamp to go by."""
        self.went_back = False
        if stamp_ns <= 0:
            return "zero"
        ahead_ns = _LONGEST_GAP_NS if odometry_ns is None else _EARLIEST_NS

        def is_near(other_ns: int | None) -> bool:
            return other_ns is not None and -LATEST_NS < stamp_ns - other_ns < ahead_ns

        if self._stamps and not (is_near(self._stamps[-1]) or is_near(odometry_ns)):
            agrees = is_near(self._stray_ns) and stamp_ns != self._stray_ns
            self._stray_ns = stamp_ns
            if not agrees:
                return "far from the others"
            self.went_back = stamp_ns < self._stamps[-1]
            self._stamps.clear()
        if stamp_ns in self._stamps:
            return "repeated"
        self._stamps.append(stamp_ns)
        self._stray_ns = None
        return ""
