"""A replay as a video: the masks over each frame, and under it what was made of them."""

import errno
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from taxiway_perception.overlay import overlay
from taxiway_perception.perception import Percept
from taxiway_replay.run import Frame

_WIDTH, _PANEL_HEIGHT, _FONT = 960, 64, cv2.FONT_HERSHEY_SIMPLEX
_MODE_BGR = (60, 130, 30), (0, 140, 190), (0, 90, 220), (30, 30, 200)


class Video:
    """Its size is that of its first frame. An unreadable frame is black."""

    def __init__(self, path: Path, rate_hz: float) -> None:
        self._path, self._rate_hz, self.count = path, rate_hz, 0
        self._writer: Any = None
        self._size = _WIDTH, _WIDTH * 9 // 16

    def on_frame(self, _: Any, percept: Percept | None, frame: Frame) -> None:
        if self._writer is None:
            if percept:
                height, width, _ = percept.image.shape
                self._size = _WIDTH, 2 * round(_WIDTH * height / width / 2)
            size, codec = (_WIDTH, self._size[1] + _PANEL_HEIGHT), cv2.VideoWriter.fourcc(*"mp4v")
            self._writer = cv2.VideoWriter(str(self._path.absolute()), codec, self._rate_hz, size)
        picture = overlay(percept) if percept else np.zeros((1, 1, 3), np.uint8)
        self._writer.write(np.vstack([cv2.resize(picture, self._size), _panel(frame)]))
        self.count += 1

    def close(self) -> None:
        if self._writer:
            self._writer.release()


@contextmanager
def video(path: Path, rate_hz: float) -> Iterator[Video]:
    made = Video(path, round(min(max(rate_hz, 1), 120), 2))
    try:
        yield made
    finally:
        made.close()
    # OpenCV says nothing when a write fails.
    if made.count and made.count != cv2.VideoCapture(str(path.absolute())).get(
        cv2.CAP_PROP_FRAME_COUNT
    ):
        raise OSError(errno.EIO, "the video could not be written: is the disk full?", path.name)


def _panel(frame: Frame) -> np.ndarray:
    decision, estimate = frame.decision, frame.estimate
    assert decision
    levels, hold = estimate.integrity, estimate.hold_short
    words = [f"{decision.mode.word.upper()} {decision.speed_limit_m_s:.1f} m/s", estimate.outcome]
    if estimate.pose:
        across_m, along_m = levels.lateral_protection_m, levels.longitudinal_protection_m
        words.append(f"within {across_m:.2f} m across, {along_m:.1f} m along")
    if math.isfinite(hold.distance_m):
        words.append(f"{'HOLD SHORT' if hold.alert else 'hold line'} {hold.distance_m:.0f} m")
    panel = np.full((_PANEL_HEIGHT, _WIDTH, 3), _MODE_BGR[decision.mode], np.uint8)
    for row, line in ((26, "  |  ".join(words)), (52, "; ".join(decision.reasons))):
        text = line.encode("ascii", "replace").decode()
        cv2.putText(panel, text, (12, row), _FONT, 0.58, (255, 255, 255), 1, cv2.LINE_AA)
    return panel
