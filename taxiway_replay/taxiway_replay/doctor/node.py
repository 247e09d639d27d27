"""A live system as the doctor's source. It only listens."""

import time
from collections import deque
from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from taxiway_msgs.msg import Status

from taxiway_core import topics
from taxiway_core.inputs_node import message_type, on_offer, subscribe
from taxiway_replay.bags.bag import Recorded
from taxiway_replay.bags.catalogue import Catalogue, Topic
from taxiway_replay.doctor.check import Check, fail, ok, warn

# Fast DDS announces a participant every 3 s by default.
_DISCOVERY_S = 3.5


class System(Catalogue):
    """Times of arrival are by /clock where that is published."""

    def __init__(self, node: Node, remaps: dict[str, str]) -> None:
        self._node, self._executor = node, SingleThreadedExecutor()
        self._executor.add_node(node)
        self._heard: deque[Recorded] = deque()
        self._statuses: dict[str, Status] = {}
        self._clock_ahead_ns: int | None = None
        self._wanted: Collection[str] = ()
        time.sleep(_DISCOVERY_S)
        known = {
            name: Topic(kind, latched=offer[1], lossy=not offer[0])
            for name, kinds in node.get_topic_names_and_types()
            for kind in kinds
            if (offer := on_offer(node, name, kind))
        }
        super().__init__("the system", known, remaps, node.get_namespace())

    def records(self, wanted: Collection[str], seconds: float) -> Iterator[Recorded]:
        node, self._wanted = self._node, wanted
        subscribe(node, Status, topics.STATUS, lambda x: self._statuses.update({x.node: x}), 10)
        if "/clock" in self.topics:
            subscribe(node, Clock, "/clock", self._on_clock, 1, reliable=False)
            deadline_s = time.monotonic() + 1
            while self._clock_ahead_ns is None and time.monotonic() < deadline_s:
                self._executor.spin_once(0.05)
        for name in wanted:
            topic = self.topics[name]
            how = not topic.lossy, topic.latched and name.endswith(topics.TF_STATIC)
            hear = partial(self._on_message, name)
            subscribe(node, message_type(topic.kind), name, hear, 100, *how, raw=True)
        deadline_s = time.monotonic() + seconds
        while time.monotonic() < deadline_s:
            self._executor.spin_once(0.05)
            while self._heard:
                yield self._heard.popleft()

    def checks(self) -> Iterator[Check]:
        if not self.topics.keys() - {"/rosout", "/parameter_events"}:
            advice = "start the drivers, and give this shell their ROS_DOMAIN_ID and middleware"
            yield fail("topics", "nothing is being published", advice)
        for name in self._wanted:
            count = self._node.count_publishers(name)
            if count > 1 and not name.endswith((topics.TF, topics.TF_STATIC)):
                yield warn("topics", f"{name} has {count} publishers", "stop all but one")
        if self._clock_ahead_ns is not None:
            yield ok("stamps", "/clock is published, so the nodes need use_sim_time:=true")
        for name, status in sorted(self._statuses.items()):
            found = f"{name} has handled {status.handled} frames and dropped {status.dropped}"
            is_well = status.level == Status.OK
            yield ok("nodes", found) if is_well else warn("nodes", found, status.message)
        if not self._statuses:
            yield ok("nodes", f"none of Taxiway's is running in {self._node.get_namespace()}")

    def _on_clock(self, message: Clock, info: dict[str, Any]) -> None:
        clock_ns = Time.from_msg(message.clock).nanoseconds
        self._clock_ahead_ns = clock_ns - _arrival_ns(info)

    def _on_message(self, topic: str, data: bytes, info: dict[str, Any]) -> None:
        time_ns = _arrival_ns(info) + (self._clock_ahead_ns or 0)
        self._heard.append(Recorded.of(time_ns, topic, self.topics[topic].kind, data))


def _arrival_ns(info: dict[str, Any]) -> int:
    """Not every middleware records it."""
    return info["received_timestamp"] or time.time_ns()
