"""Listens to the live nodes, and keeps what a report needs."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from nav_msgs.msg import Odometry
from rclpy.node import Node
from rclpy.time import Time
from sensor_msgs.msg import Image
from taxiway_msgs import msg

from taxiway_core import topics
from taxiway_core.conversion import value_of
from taxiway_core.inputs_node import subscribe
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
from taxiway_supervisor.decision import Decision, Finding, Mode, Urgency
from taxiway_supervisor.teleoperation import Request


class Recorder:
    def __init__(self, run: Run, truth_topic: str | None) -> None:
        self._run, self._truth_topic = run, truth_topic
        self._parts: dict[int, dict[str, Any]] = defaultdict(dict)
        self._decisions: dict[int, Decision] = {}
        self._pictures = Pairs(self._on_picture)

    def attach(self, node: Node) -> None:
        subscribe(node, msg.Innovation, topics.INNOVATION, self._on_innovation, 100)
        subscribe(node, msg.Decision, topics.DECISION, self._on_decision, 100)
        subscribe(node, msg.Teleoperation, topics.TELEOPERATION, self._on_request, 10)
        if self._truth_topic:
            subscribe(node, Odometry, self._truth_topic, self._run.add_truth, 500, reliable=False)
        subscribe(node, Image, topics.OVERLAY, self._pictures.add_second, 2)
        subscribe(node, msg.HoldShort, topics.HOLD_SHORT, self._keep("hold_short", HoldShort), 100)
        if self._run.parameters.map:
            subscribe(node, msg.Biases, topics.BIASES, self._keep("biases", Biases), 100)
        else:
            subscribe(node, msg.Lane, topics.LANE, self._keep("lane", Lane), 100)

    def finish(self) -> None:
        self._run.frames = [
            replace(
                frame,
                estimate=replace(frame.estimate, **self._parts[frame.stamp_ns]),
                decision=self._decisions.get(frame.stamp_ns),
            )
            for frame in self._run.frames
        ]
        # The silence before and after the bag is no news.
        stamps = [frame.stamp_ns for frame in self._run.frames if frame.is_in_time] or [0]
        first_ns, last_ns = min(stamps), max(stamps)
        self._run.timeline = [x for x in self._run.timeline if first_ns <= x[0] < last_ns]
        self._run.requests = {
            n: x for n, x in self._run.requests.items() if first_ns <= x[0] < last_ns
        }

    def _on_decision(self, message: msg.Decision) -> None:
        findings = tuple(map(Finding, message.causes, message.reasons))
        decision = value_of(Decision, message, mode=Mode(message.level), findings=findings)
        frame_ns = Time.from_msg(message.frame_stamp).nanoseconds
        self._decisions.setdefault(frame_ns, decision)
        self._run.add_decision(max(stamp_ns(message), frame_ns), decision)

    def _on_request(self, message: msg.Teleoperation) -> None:
        request = value_of(Request, message, urgency=Urgency(message.urgency))
        self._run.requests.setdefault(request.id, (stamp_ns(message), request))

    def _keep(self, part: str, kind: type) -> Callable[[Any], None]:
        return lambda message: self._parts[stamp_ns(message)].update(
            {part: value_of(kind, message)}
        )

    def _on_innovation(self, message: msg.Innovation) -> None:
        pose = Pose(message.x_m, message.y_m, message.yaw, np.full((3, 3), np.nan))
        estimate = Estimate(
            Outcome(message.outcome),
            pose if np.isfinite(pose.x_m) else None,
            value_of(Integrity, message),
            innovation=value_of(Innovation, message),
        )
        self._run.frames.append(Frame(stamp_ns(message), message.trust, estimate))
        self._pictures.add_first(message)

    def _on_picture(self, innovation: msg.Innovation, overlay: Image) -> None:
        self._run.add_picture(stamp_ns(overlay), innovation.trust, partial(from_message, overlay))
