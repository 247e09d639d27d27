"""What the nodes share: their inputs, outputs and status, and how they run."""

import os
import re
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any, Generic

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.clock import Clock, ClockType
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from taxiway_msgs.msg import Status

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.inputs_node import Input, message_type, subscribe
from taxiway_core.parameters import Declared
from taxiway_core.parameters_node import declare
from taxiway_core.tally import Tally

_DISCOVERY_PERIOD_S, _STATUS_PERIOD_S = 0.2, 1.0
_PATIENCE_PERIODS, _FIRST_PATIENCE_PERIODS = 3, 10
_MOST_FAILURES, _FAILURES_WITHIN_S = 10, 10.0


class TaxiwayNode(Node, Generic[Declared]):
    """`silence` is the subclass's word on having no frames. `problem` wins over the tally's."""

    silence = problem = ""
    is_failing = False

    def __init__(self, name: str, declared: type[Declared]) -> None:
        super().__init__(name, automatically_declare_parameters_from_overrides=True)
        self.settings = declare(self, declared)
        self.tally = Tally()
        self._inputs: list[Input] = []
        self._outputs: dict[str, Any] = {}
        self._quiet_periods, self._logged = 0, ""
        self.advertise({topics.STATUS: 10, topics.DIAGNOSTICS: 10})
        # On the wall clock, so that a missing /clock stops neither.
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self.create_timer(_DISCOVERY_PERIOD_S, self._follow_publishers, clock=steady)
        self.create_timer(_STATUS_PERIOD_S, self._report, clock=steady)

    def advertise(self, depths: dict[str, int]) -> None:
        """Some of `OUTPUT_TYPES`, each with the length of its queue."""
        for topic, depth in depths.items():
            kind = message_type(topics.OUTPUT_TYPES[topic])
            self._outputs[topic] = self.create_publisher(kind, topic, depth)

    def send(self, messages: dict[str, Any]) -> None:
        for topic, message in messages.items():
            self._outputs[topic].publish(message)

    def is_heard(self, *names: str) -> bool:
        return any(self._outputs[name].get_subscription_count() for name in names)

    def listen(self, choices: dict[str, str], callback: Callable[..., None], depth: int) -> None:
        self._inputs.append(Input(self, choices, callback, depth))

    def listen_to_sensor(self, topic: str, callback: Callable[[Any], None]) -> None:
        """To one of `SENSOR_TYPES`."""
        kind = topics.SENSOR_TYPES[topic]
        if topic == topics.TF_STATIC:
            # Sent once, and by a bag player often without latching: listen for both from now.
            for latched in (True, False):
                subscribe(self, message_type(kind), topic, callback, 100, latched=latched)
        elif topic == topics.INITIAL_POSE:
            subscribe(self, message_type(kind), topic, callback, 1)
        elif topic == topics.CAMERA_INFO and not self._is_remapped(topic):
            cameras = [*filter(self._is_remapped, (topics.IMAGE, topics.COMPRESSED_IMAGE))]
            beside = [topics.camera_info_beside(self.resolve_topic_name(x)) for x in cameras]
            self.listen(dict.fromkeys([*beside, topic], kind), callback, depth=10)
        else:
            self.listen({topic: kind}, callback, depth=200)

    def camera_topics(self) -> dict[str, str]:
        raw, compressed = map(self.resolve_topic_name, (topics.IMAGE, topics.COMPRESSED_IMAGE))
        if not self._is_remapped(topics.COMPRESSED_IMAGE):
            # It follows a remap of the raw topic, which may be to a compressed one.
            compressed = f"{topics.raw_of(raw)}/compressed"
        return dict(zip((raw, compressed), topics.IMAGE_TYPES, strict=True))

    def close(self) -> None:
        """Called once the node has stopped."""

    def _is_remapped(self, topic: str) -> bool:
        return self.resolve_topic_name(topic) != self.resolve_topic_name(topic, only_expand=True)

    def _follow_publishers(self) -> None:
        for listener in self._inputs:
            listener.follow()

    def _report(self) -> None:
        figures = self.tally.figures(_STATUS_PERIOD_S)
        self._quiet_periods = 0 if figures["rate_hz"] else self._quiet_periods + 1
        patience = _PATIENCE_PERIODS if self.tally.handled else _FIRST_PATIENCE_PERIODS
        is_silent = self._quiet_periods >= patience
        problem = self.problem or (self.silence if is_silent else self.tally.problem)
        if problem:
            problem = "; ".join([problem, *filter(None, map(Input.advice, self._inputs))])
        elif not self.tally.handled:
            problem = self._logged = "waiting for the first frame"
        level = Status.ERROR if self.is_failing else Status.WARN if problem else Status.OK
        status = Status(
            node=self.get_fully_qualified_name(), level=level, message=problem or "ok", **figures
        )
        status.header.stamp = self.get_clock().now().to_msg()
        details = figures | {f"skipped {what}": n for what, n in self.tally.skipped.items()}
        diagnostic = DiagnosticStatus(
            level=bytes([level]),
            name=status.node,
            message=status.message,
            hardware_id="taxiway",
            values=[KeyValue(key=key, value=str(value)) for key, value in details.items()],
        )
        diagnostics = DiagnosticArray(header=status.header, status=[diagnostic])
        self.send({topics.STATUS: status, topics.DIAGNOSTICS: diagnostics})
        gist = re.sub(r"\d", "", problem)
        if problem and gist != self._logged:
            self.get_logger().warning(problem)
        self._logged = gist


def spin(make_node: Callable[[], TaxiwayNode[Any]]) -> None:
    """Runs a node until it is stopped. Bad input at the start is one line and exit status 1.

    A crash has another status, since only then is it worth starting the node again.
    """
    try:
        rclpy.init()
    except RuntimeError as error:
        sys.exit(f"error: {str(error).partition(', at ')[0]}")
    try:
        with suppress(KeyboardInterrupt, ExternalShutdownException), closing(make_node()) as node:
            _outlive_failures(node)
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
    except Exception:
        if rclpy.ok():
            traceback.print_exc()
            sys.exit(os.EX_SOFTWARE)
    finally:
        rclpy.try_shutdown()


def _outlive_failures(node: TaxiwayNode[Any]) -> None:
    """One message that makes a callback fail costs only itself. A run of them is a crash."""
    failed_s: deque[float] = deque(maxlen=_MOST_FAILURES)
    while rclpy.ok():
        try:
            rclpy.spin(node)
        except Exception as error:
            if not rclpy.ok():  # a signal can end the context in the middle of a callback
                return
            failed_s.append(time.monotonic())
            if len(failed_s) == _MOST_FAILURES and failed_s[-1] - failed_s[0] < _FAILURES_WITHIN_S:
                raise RuntimeError("the node keeps failing") from error
            traceback.print_exc()
            node.tally.skipped["messages that could not be handled"] += 1
