"""Keeps the last seconds of the inputs, and saves them when the decision has a doubt."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2

from taxiway_core import topics
from taxiway_core.bags import TYPES
from taxiway_core.errors import InputError
from taxiway_core.stamps import NS_PER_S
from taxiway_supervisor.capture.store import Capture, Store
from taxiway_supervisor.decision import Decision
from taxiway_supervisor.parameters import SupervisorParameters
from taxiway_supervisor.supervisor import Supervisor

MAX_BUFFER_BYTES = 512 << 20
_MOST_STATIC, _THUMBNAIL = 64, (24, 14)
_FRAMES = topics.IMAGE, topics.COMPRESSED_IMAGE
_STRING = "std_msgs/msg/String"


@dataclass(frozen=True)
class Heard:
    """A message under its default topic. `cdr` gives its bytes, and is called only to save it."""

    time_ns: int
    topic: str
    kind: str
    size: int
    cdr: Callable[[], bytes]


class Capturer:
    """`run` carries out a write: on a vehicle, in another thread. `problem` is the last write's."""

    def __init__(
        self, given: SupervisorParameters, run: Callable[[Callable[[], None]], Any]
    ) -> None:
        self._given, self._run = given, run
        self._store = Store(Path(given.capture_folder).expanduser(), given.capture_quota_mb * 1e6)
        self._buffer: deque[tuple[int, Heard]] = deque()
        self._static: deque[Heard] = deque(maxlen=_MOST_STATIC)
        self._bytes, self._is_writing, self.problem = 0, False, ""
        self._frame_ns = self._next_capture_ns = self._ends_ns = -float("inf")
        self._before_ns = max(given.capture_before_s, 1 / given.capture_rate_hz) * NS_PER_S
        self._pending: Capture | None = None
        self.saved: list[Path] = []

    def add(self, now_ns: int, heard: Heard) -> None:
        if heard.topic == topics.TF_STATIC:
            self._static.append(heard)
            return
        if heard.topic in _FRAMES:
            if now_ns < self._frame_ns + 0.9 * NS_PER_S / self._given.capture_rate_hz:
                return
            self._frame_ns = now_ns
        self._buffer.append((now_ns, heard))
        self._bytes += heard.size
        oldest_ns = now_ns - self._before_ns
        while self._bytes > MAX_BUFFER_BYTES or (
            not self._pending and self._buffer[0][0] < oldest_ns
        ):
            self._bytes -= self._buffer.popleft()[1].size

    def on_decision(self, now_ns: int, decision: Decision, supervisor: Supervisor) -> None:
        trust, epistemic, grid = supervisor.sight.trust, supervisor.sight.epistemic, supervisor.grid
        # Clouds are not kept, so a doubt about an obstacle is not worth the next frames' turn.
        doubts = [
            x for x in decision.findings if x.mode and not x.routine and "obstacle" not in x.cause
        ]
        is_free = now_ns >= self._next_capture_ns and not (self._pending or self._is_writing)
        # A camera that has died leaves one capture, and then no new frames to keep.
        if doubts and is_free and self._frame_ns > max(self._ends_ns, now_ns - self._before_ns):
            picture = [*cv2.resize(grid.brightness, _THUMBNAIL).tobytes()] if grid else []
            said = doubts[0].cause, doubts[0].reason, decision.mode.word
            self._pending = Capture(self._buffer[-1][1].time_ns, *said, trust, epistemic, picture)
            self._ends_ns = now_ns + self._given.capture_after_s * NS_PER_S
            self._next_capture_ns = now_ns + self._given.capture_every_s * NS_PER_S
        if pending := self._pending:
            trust, epistemic = min(pending.trust, trust), max(pending.epistemic, epistemic)
            self._pending = replace(pending, trust=trust, epistemic=epistemic)
            if now_ns >= self._ends_ns:
                self.finish()

    def finish(self) -> None:
        """Saves the capture that is under way, if there is one."""
        capture, self._pending = self._pending, None
        if capture and self._buffer:
            heard = sorted((each for _, each in self._buffer), key=lambda each: each.time_ns)
            static = [replace(each, time_ns=heard[0].time_ns) for each in self._static]
            self._is_writing = True
            self._run(lambda: self._write(capture, static + heard))

    def _write(self, capture: Capture, heard: list[Heard]) -> None:
        try:
            records = [(each.time_ns, each.topic, each.kind, each.cdr()) for each in heard]
            reason = TYPES.serialize_cdr(TYPES.types[_STRING](capture.reason), _STRING)
            records.append((capture.stamp_ns, topics.CAPTURE_REASON, _STRING, bytes(reason)))
            records.sort(key=lambda record: record[0])
            self.saved += filter(None, [self._store.save(capture, records)])
            self.problem = ""
        except (InputError, OSError) as error:
            self.problem = f"a capture was not saved: {error}"
        finally:
            self._is_writing = False
