"""Listens to the live nodes, and keeps what a report needs."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from typing import Any

import numpy as np
from nav_msgs.msg import Odometry
from rclpy.node import Node
from sensor_msgs.msg import Image
from taxiway_msgs import msg

from taxiway_core import topics
from taxiway_core.node import subscribe
from taxiway_core.pairs import Pairs
from taxiway_core.stamps import stamp_ns
from taxiway_filter.estimate import (
    Biases,
    Estimate,
    HoldShort,
    Innovation,
    Integrity,
    Lane,
    Outcome,
    Pose,
)
from taxiway_perception.images import from_message
from taxiway_replay.run import Frame, Run


class Recorder:
    def __init__(self, run: Run, pictures: bool) -> None:
        self._run, self._for_report = run, pictures
        self._parts: dict[int, dict[str, Any]] = defaultdict(dict)
        self._pictures = Pairs(self._on_picture)

    def attach(self, node: Node) -> None:
        subscribe(node, msg.Innovation, topics.INNOVATION, self._on_innovation, 100)
        if not self._for_report:
            return
        subscribe(node, Odometry, topics.GROUND_TRUTH, self._run.add_truth, 500, reliable=False)
        subscribe(node, Image, topics.OVERLAY, self._pictures.add_second, 2)
        subscribe(node, msg.HoldShort, topics.HOLD_SHORT, self._keep("hold_short", HoldShort), 100)
        if self._run.airport:
            subscribe(node, msg.Biases, topics.BIASES, self._keep("biases", Biases), 100)
        else:
            subscribe(node, msg.Lane, topics.LANE, self._keep("lane", Lane), 100)

    def finish(self) -> None:
        self._run.frames = [
            replace(frame, estimate=replace(frame.estimate, **self._parts[frame.stamp_ns]))
            for frame in self._run.frames
        ]

    def _keep(self, part: str, kind: type) -> Callable[[Any], None]:
        return lambda message: self._parts[stamp_ns(message)].update({part: _value(kind, message)})

    def _on_innovation(self, message: msg.Innovation) -> None:
        pose = Pose(message.x_m, message.y_m, message.yaw, np.full((3, 3), np.nan))
        estimate = Estimate(
            Outcome(message.outcome),
            pose if np.isfinite(pose.x_m) else None,
            _value(Integrity, message),
            innovation=_value(Innovation, message),
        )
        self._run.frames.append(Frame(stamp_ns(message), message.trust, estimate))
        self._pictures.add_first(message)

    def _on_picture(self, innovation: msg.Innovation, overlay: Image) -> None:
        self._run.add_picture(stamp_ns(overlay), innovation.trust, partial(from_message, overlay))


def _value(kind: type, message: Any) -> Any:
    """From the message's fields of the same names."""
    names = (field.name for field in fields(kind) if hasattr(message, field.name))
    return kind(**{name: getattr(message, name) for name in names})
