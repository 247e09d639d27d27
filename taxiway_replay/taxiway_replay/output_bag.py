"""What the nodes would have published during a replay, as a bag."""

from typing import Any

import cv2

from taxiway_core import topics
from taxiway_core.bags import BagWriter
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.messages import FilterMessages
from taxiway_perception.messages import image_message, jpeg_message, trust_message
from taxiway_perception.overlay import overlay, snapshot
from taxiway_perception.perception import Percept
from taxiway_replay.bags.bag import Recorded
from taxiway_replay.bags.types import new_message
from taxiway_replay.chain import Chain
from taxiway_replay.run import Frame
from taxiway_supervisor.decision import Decision
from taxiway_supervisor.markers import markers
from taxiway_supervisor.messages import decision_message, obstacles_message, request_message
from taxiway_supervisor.teleoperation import Request

_OVERLAY = f"{topics.OVERLAY}/compressed"
_COPIED = topics.TF_STATIC, topics.WHEEL_ODOMETRY, topics.GNSS, topics.GROUND_TRUTH
_REDRAW_NS = NS_PER_S // 5


class OutputBag:
    """Each message is written at the time of recording of the input that led to it."""

    def __init__(self, writer: BagWriter, chain: Chain) -> None:
        self._writer, self._chain = writer, chain
        self._filter = FilterMessages(new_message, chain.localization)
        self._last: tuple[Any, Percept] | None = None
        self._obstacles, self._drawn_ns = chain.supervisor.obstacles, 0
        chain.listeners.append(self._on_decision)

    def on_input(self, name: str, record: Recorded) -> None:
        """Called once the chain has had it."""
        supervisor = self._chain.supervisor
        if name in _COPIED:
            self._writer.write(self._chain.now_ns, name, record.kind, record.data)
        if name == topics.WHEEL_ODOMETRY:
            self._send(self._filter.of_odometry(watching=False))
        if name in supervisor.parameters.lidars and supervisor.obstacles is not self._obstacles:
            self._obstacles = found = supervisor.obstacles
            message = obstacles_message(new_message, supervisor.stamp_ns, supervisor.frame, found)
            self._send({topics.OBSTACLES: message})

    def on_frame(self, image: Any, percept: Percept | None, frame: Frame) -> None:
        trust = percept.trust if percept else None
        messages = {topics.TRUST: trust_message(new_message, image, trust)}
        if percept:
            self._last = image, percept
            jpeg = cv2.imencode(".jpg", overlay(percept), [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
            messages[topics.MASKS] = image_message(new_message, topics.MASKS, image, percept.masks)
            messages[_OVERLAY] = jpeg_message(new_message, image, jpeg.tobytes())
        self._send(messages | self._filter.of_frame(image, frame.trust, frame.estimate))

    def _on_decision(self, now_ns: int, decision: Decision, requests: list[Request]) -> None:
        supervisor = self._chain.supervisor
        messages = {topics.DECISION: decision_message(new_message, now_ns, decision, supervisor)}
        if now_ns - self._drawn_ns >= _REDRAW_NS:
            self._drawn_ns = now_ns
            messages[topics.MARKERS] = markers(new_message, decision, supervisor)
        self._send(messages, now_ns)
        for request in requests:
            message = request_message(new_message, now_ns, request, supervisor)
            if self._last:
                message.snapshot = jpeg_message(new_message, self._last[0], snapshot(self._last[1]))
            self._send({topics.TELEOPERATION: message}, now_ns)

    def _send(self, messages: dict[str, Any], at_ns: int = 0) -> None:
        for topic, message in messages.items():
            self._writer.write_message(at_ns or self._chain.now_ns, topic, message)
