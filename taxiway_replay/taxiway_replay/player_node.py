"""Publishes a bag with its recorded QoS, and /clock."""

import re
import sys
import time
from typing import Any

from rclpy.node import Node
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from tqdm import tqdm

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.inputs_node import message_type, qos
from taxiway_core.stamps import NS_PER_S
from taxiway_replay.bags.bag import Bag

_CLOCK_PERIOD_NS = NS_PER_S // 25
_SETTLE_S, _DISCOVERY_S, _LONGEST_WAIT_S = 0.5, 2.0, 120.0
_TOPIC_NAME = re.compile(r"(/[A-Za-z_]\w*)+", re.ASCII)


class Player:
    """It leaves out the topics that `exclude` matches from their start."""

    def __init__(self, node: Node, bag: Bag, exclude: re.Pattern[str] | None) -> None:
        self._bag, self._clock = bag, node.create_publisher(Clock, "/clock", 1)
        self._publishers: dict[str, Any] = {}
        for name, topic in bag.topics.items():
            if name == "/clock" or (exclude and exclude.match(name)):
                continue
            if not _TOPIC_NAME.fullmatch(name):
                print(f"skipping {name}: ROS 2 allows no such name", file=sys.stderr)
                continue
            try:
                kind = message_type(topic.kind)
            except (ImportError, AttributeError, ValueError):
                print(f"skipping {name}: {topic.kind} is not installed", file=sys.stderr)
                continue
            latched = topic.latched or name == topics.TF_STATIC
            offer = qos(100 if latched else 10, not topic.lossy, latched)
            self._publishers[name] = node.create_publisher(kind, name, offer)
        if not self._publishers:
            raise InputError(f"{bag.path} has nothing that can be played")

    def wait_for(self, names: list[str]) -> None:
        """Until each has a subscriber, so that nothing is lost."""
        deadline = time.monotonic() + _LONGEST_WAIT_S
        for topic in map(topics.absolute, names):
            if topic not in self._publishers:
                raise InputError(f"{self._bag.path} has no topic {topic} to play")
            while not self._publishers[topic].get_subscription_count():
                if time.monotonic() > deadline:
                    raise InputError(f"nobody subscribed to {topic} in {_LONGEST_WAIT_S:.0f} s")
                time.sleep(0.05)
        time.sleep(_SETTLE_S if names else _DISCOVERY_S)

    def play(self, rate: float) -> None:
        bag, started, ticked_ns = self._bag, time.monotonic(), 0
        total = round((bag.end_ns - bag.start_ns) / NS_PER_S)
        with tqdm(desc="playing", total=total, unit="s", disable=None) as bar:
            for time_ns, topic, data in bag.raw(self._publishers):
                seconds = (time_ns - bag.start_ns) / NS_PER_S
                time.sleep(max(started + seconds / rate - time.monotonic(), 0))
                if time_ns - ticked_ns >= _CLOCK_PERIOD_NS:
                    self._clock.publish(Clock(clock=Time(nanoseconds=time_ns).to_msg()))
                    ticked_ns = time_ns
                    bar.update(round(seconds) - bar.n)
                if data:
                    self._publishers[topic].publish(data)
        time.sleep(_SETTLE_S)
