"""Publishes a bag with its recorded QoS, and /clock."""

import sys
import time
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.time import Time
from rosbags.interfaces import Connection, ConnectionExtRosbag1, QosDurability, QosReliability
from rosgraph_msgs.msg import Clock
from tqdm import tqdm

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.node import message_type
from taxiway_core.stamps import NS_PER_S
from taxiway_replay.bag import Bag, absolute

_CLOCK_PERIOD_NS = NS_PER_S // 25
_SETTLE_S, _DISCOVERY_S, _LONGEST_WAIT_S = 0.5, 2.0, 120.0


def play(node: Node, bag: Bag, rate: float, wait_for: list[str], exclude: str | None) -> None:
    """Starts once each topic in `wait_for` has a subscriber, so that nothing is lost."""
    publishers = _publishers(node, bag, exclude)
    clock = node.create_publisher(Clock, "/clock", 1)
    deadline = time.monotonic() + _LONGEST_WAIT_S
    for topic in map(absolute, wait_for):
        if topic not in publishers:
            raise InputError(f"{bag.path} has no topic {topic} to play")
        while not publishers[topic].get_subscription_count():
            if time.monotonic() > deadline:
                raise InputError(f"nobody subscribed to {topic} in {_LONGEST_WAIT_S:.0f} s")
            time.sleep(0.05)
    time.sleep(_SETTLE_S if wait_for else _DISCOVERY_S)

    reader, started, ticked_ns = bag.reader, time.monotonic(), 0
    first_ns = reader.start_time
    with tqdm(
        desc="playing", total=round(reader.duration / NS_PER_S), unit="s", disable=None
    ) as bar:
        for connection, time_ns, data in bag.raw(
            [c for c in reader.connections if c.topic in publishers]
        ):
            seconds = (time_ns - first_ns) / NS_PER_S
            time.sleep(max(started + seconds / rate - time.monotonic(), 0))
            if time_ns - ticked_ns >= _CLOCK_PERIOD_NS:
                clock.publish(Clock(clock=Time(nanoseconds=time_ns).to_msg()))
                ticked_ns = time_ns
                bar.update(round(seconds) - bar.n)
            publishers[connection.topic].publish(bag.cdr(connection, data))
    time.sleep(_SETTLE_S)
    if bag.damage:
        raise InputError(bag.damage)


def _publishers(node: Node, bag: Bag, exclude: str | None) -> dict[str, Any]:
    publishers = {}
    for topic, info in bag.reader.topics.items():
        if topic == "/clock" or (exclude and topic.startswith(exclude)):
            continue
        try:
            kind = message_type(info.connections[0].msgtype)
        except (ImportError, AttributeError):
            print(
                f"skipping {topic}: {info.connections[0].msgtype} is not installed", file=sys.stderr
            )
            continue
        publishers[topic] = node.create_publisher(kind, topic, _recorded_qos(info.connections[0]))
    if not publishers:
        raise InputError(f"{bag.path} has nothing that can be played")
    return publishers


def _recorded_qos(connection: Connection) -> QoSProfile:
    if isinstance(connection.ext, ConnectionExtRosbag1):
        latched, lossy = bool(connection.ext.latching), False
    else:
        offers = connection.ext.offered_qos_profiles
        latched = any(offer.durability == QosDurability.TRANSIENT_LOCAL for offer in offers)
        lossy = any(offer.reliability == QosReliability.BEST_EFFORT for offer in offers)
    latched = latched or connection.topic == topics.TF_STATIC
    return QoSProfile(
        depth=100 if latched else 10,
        reliability=ReliabilityPolicy.BEST_EFFORT if lossy else ReliabilityPolicy.RELIABLE,
        durability=DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
    )
