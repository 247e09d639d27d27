"""What the nodes share: parameters, inputs that match their publisher, and health."""

import array
import dataclasses
import importlib
import os
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any, Generic

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image
from taxiway_msgs.msg import Status

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.parameters import Declared, from_values
from taxiway_core.tally import Tally

_ROS_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides.")
_DISCOVERY_PERIOD_S, _STATUS_PERIOD_S = 0.2, 1.0
_PATIENCE_PERIODS, _FIRST_PATIENCE_PERIODS = 3, 10


def message_type(name: str) -> Any:
    """The class for a name such as `sensor_msgs/msg/Image`."""
    module, _, kind = name.replace("/", ".").rpartition(".")
    return getattr(importlib.import_module(module), kind)


class Input:
    """Listens to the first of `choices` that anyone publishes, with the QoS that is on offer.

    A best-effort subscriber loses nearly every large image of a reliable camera, and a reliable
    one hears nothing from a best-effort camera, so no fixed QoS would do.
    """

    def __init__(
        self, node: Node, choices: dict[str, Any], callback: Callable[..., None], depth: int
    ) -> None:
        self._node, self._choices, self._callback, self._depth = node, choices, callback, depth
        self._subscription: Any = None
        self._current: object = None

    def follow(self) -> None:
        for topic, kind in self._choices.items():
            publishers = self._node.get_publishers_info_by_topic(
                self._node.resolve_topic_name(topic)
            )
            offers = [
                p.qos_profile for p in publishers if p.topic_type.endswith(f"/{kind.__name__}")
            ]
            if offers:
                reliable = all(offer.reliability == ReliabilityPolicy.RELIABLE for offer in offers)
                latched = all(
                    offer.durability == DurabilityPolicy.TRANSIENT_LOCAL for offer in offers
                )
                self._subscribe(topic, reliable, reliable and latched)
                return

    def _subscribe(self, topic: str, reliable: bool, latched: bool) -> None:
        if self._current != (topic, reliable, latched):
            if self._subscription:
                self._node.destroy_subscription(self._subscription)
            self._current = topic, reliable, latched
            self._subscription = subscribe(
                self._node,
                self._choices[topic],
                topic,
                self._callback,
                self._depth,
                reliable,
                latched,
            )


def subscribe(
    node: Node,
    kind: Any,
    topic: str,
    callback: Callable[..., None],
    depth: int,
    reliable: bool = True,
    latched: bool = False,
) -> Any:
    qos = QoSProfile(
        depth=depth,
        reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
        durability=DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
    )
    quiet = SubscriptionEventCallbacks(use_default_callbacks=False)
    return node.create_subscription(kind, topic, callback, qos, event_callbacks=quiet)


class TaxiwayNode(Node, Generic[Declared]):
    """`problem` is the subclass's word on its latest frame, and `silence` on having none."""

    silence = problem = ""
    is_failing = False

    def __init__(self, name: str, declared: type[Declared]) -> None:
        super().__init__(name, automatically_declare_parameters_from_overrides=True)
        self.settings = self._declare(declared)
        self.tally = Tally()
        self._inputs: list[Input] = []
        self._quiet_periods, self._logged = 0, ""
        self._status = self.create_publisher(Status, topics.STATUS, 10)
        self._diagnostics = self.create_publisher(DiagnosticArray, topics.DIAGNOSTICS, 10)
        # On the wall clock, so that a missing /clock stops neither.
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self.create_timer(_DISCOVERY_PERIOD_S, self._follow_publishers, clock=steady)
        self.create_timer(_STATUS_PERIOD_S, self._report, clock=steady)

    def listen(self, choices: dict[str, Any], callback: Callable[..., None], depth: int) -> None:
        self._inputs.append(Input(self, choices, callback, depth))

    def listen_to_sensor(self, topic: str, callback: Callable[[Any], None]) -> None:
        """To one of `SENSOR_TYPES`."""
        kind = message_type(topics.SENSOR_TYPES[topic])
        if topic == topics.TF_STATIC:
            # Sent once, and by a bag player often without latching: listen for both from now.
            for latched in (True, False):
                subscribe(self, kind, topic, callback, 100, latched=latched)
        elif topic == topics.INITIAL_POSE:
            subscribe(self, kind, topic, callback, 1)
        else:
            self.listen({topic: kind}, callback, depth=200)

    def camera_topics(self) -> dict[str, Any]:
        raw, compressed = map(self.resolve_topic_name, (topics.IMAGE, topics.COMPRESSED_IMAGE))
        if compressed == self.resolve_topic_name(topics.COMPRESSED_IMAGE, only_expand=True):
            compressed = f"{raw}/compressed"  # it follows a remap of the raw topic, by convention
        return {raw: Image, compressed: CompressedImage}

    def close(self) -> None:
        """Called once the node has stopped."""

    def _declare(self, declared: type[Declared]) -> Declared:
        given = {
            name: p.value
            for name, p in self.get_parameters_by_prefix("").items()
            if not name.startswith(_ROS_PARAMETERS)
        }
        settings = from_values(
            declared, {k: list(v) if isinstance(v, array.array) else v for k, v in given.items()}
        )
        for field in dataclasses.fields(settings):
            if field.name in given:
                self.undeclare_parameter(field.name)
            value = getattr(settings, field.name)
            descriptor = ParameterDescriptor(
                description=field.metadata["description"], read_only=True, dynamic_typing=True
            )
            self.declare_parameter(
                field.name,
                list(value) if isinstance(value, tuple) else value,
                descriptor,
                ignore_override=True,
            )
        return settings

    def _follow_publishers(self) -> None:
        for listener in self._inputs:
            listener.follow()

    def _report(self) -> None:
        recent_ms, self.tally.recent_ms = self.tally.recent_ms, []
        self._quiet_periods = 0 if recent_ms else self._quiet_periods + 1
        patience = _PATIENCE_PERIODS if self.tally.handled else _FIRST_PATIENCE_PERIODS
        problem = self.silence if self._quiet_periods >= patience else self.problem
        if not (problem or self.tally.handled):
            problem = self._logged = "waiting for the first frame"
        figures = {
            "handled": self.tally.handled,
            "dropped": self.tally.dropped,
            "unreadable": self.tally.unreadable,
            "rate_hz": len(recent_ms) / _STATUS_PERIOD_S,
            "processing_ms": round(sum(recent_ms) / max(len(recent_ms), 1), 1),
        }
        level = Status.ERROR if self.is_failing else Status.WARN if problem else Status.OK
        status = Status(
            node=self.get_fully_qualified_name(), level=level, message=problem or "ok", **figures
        )
        status.header.stamp = self.get_clock().now().to_msg()
        self._status.publish(status)
        values = [KeyValue(key=key, value=str(value)) for key, value in figures.items()]
        diagnostic = DiagnosticStatus(
            level=bytes([level]),
            name=status.node,
            message=status.message,
            hardware_id="taxiway",
            values=values,
        )
        self._diagnostics.publish(DiagnosticArray(header=status.header, status=[diagnostic]))
        gist = re.sub(r"\d", "", problem)
        if problem and gist != self._logged:
            self.get_logger().warning(problem)
        self._logged = gist


def spin(make_node: Callable[[], TaxiwayNode[Any]]) -> None:
    """Runs a node until it is stopped. Bad input at the start is one line and exit status 1.

    A crash has another status, since only then is it worth starting the node again.
    """
    rclpy.init()
    try:
        with suppress(KeyboardInterrupt, ExternalShutdownException), closing(make_node()) as node:
            rclpy.spin(node)
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
    except Exception:
        # A signal can end the context in the middle of a callback.
        if rclpy.ok():
            traceback.print_exc()
            sys.exit(os.EX_SOFTWARE)
    finally:
        rclpy.try_shutdown()
