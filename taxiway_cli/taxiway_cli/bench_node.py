"""The live nodes, timed from outside."""

import time
from pathlib import Path
from typing import Any

import numpy as np
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from taxiway_msgs.msg import Decision, Trust

from taxiway_cli.stack_node import Stack, ros_node, started
from taxiway_cli.timing import peak_memory_mb
from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.inputs_node import message_type, subscribe
from taxiway_core.stamps import stamp_ns
from taxiway_replay.bags.bag import open_bag

_WARM_FRAMES, _PERIOD_S, _PATIENCE_S = 60, 1 / 30, 60.0


def latencies_ms(stack: Stack, bag: Path) -> np.ndarray:
    """For each frame, from when the player was due to send it until the first decision that draws
    on it was sent. NaN for one that was dropped."""
    with open_bag(bag) as opened:
        due_ns = {stamp_ns(m): ns for _, ns, m in opened.messages({opened.image_topic()}) if m}
    decided_ns: dict[int, int] = {}
    leads_ns: list[int] = []

    def on_clock(message: Clock, info: dict[str, Any]) -> None:
        leads_ns.append(info["source_timestamp"] - Time.from_msg(message.clock).nanoseconds)

    def on_decision(message: Decision, info: dict[str, Any]) -> None:
        decided_ns.setdefault(
            Time.from_msg(message.frame_stamp).nanoseconds, info["source_timestamp"]
        )

    def attach(node: Node) -> None:
        subscribe(node, Clock, "/clock", on_clock, 1)
        subscribe(node, Decision, topics.DECISION, on_decision, 100)

    stack.run(bag, attach=attach)
    lead_ns = min(leads_ns)
    return np.array(
        [
            (decided_ns[x] - lead_ns - ns) / 1e6 if x in decided_ns else np.nan
            for x, ns in due_ns.items()
        ]
    )


def perception_start(stack: Stack, bag: Path) -> tuple[float, float]:
    """Beside a camera that is already on: seconds to its first mask, and its peak memory in MB."""
    with open_bag(bag) as opened:
        record = next(opened.records({opened.image_topic()}))
        kind, frame = message_type(record.kind), record.data
    heard_s: list[float] = []
    with ros_node("taxiway_bench") as node, stack.options(False, {}) as options:
        topic = topics.IMAGE if kind.__name__ == "Image" else topics.COMPRESSED_IMAGE
        camera, executor = node.create_publisher(kind, topic, 1), SingleThreadedExecutor()
        node.create_timer(_PERIOD_S, lambda: camera.publish(frame))
        subscribe(node, Trust, topics.TRUST, lambda _: heard_s.append(time.monotonic()), 10)
        executor.add_node(node)
        started_s = time.monotonic()
        with started("taxiway_perception.node", *options) as process:
            while len(heard_s) < _WARM_FRAMES:
                if time.monotonic() - started_s > _PATIENCE_S:
                    raise InputError("the perception node was never heard: check the DDS set-up")
                executor.spin_once(0.1)
            return heard_s[0] - started_s, peak_memory_mb(process.pid)
