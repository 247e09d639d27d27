"""The supervisor among live nodes that die and come back."""

import os
import platform
import sys
import time
from contextlib import ExitStack

import cv2
import numpy as np
import pytest

if platform.machine() != "x86_64" and "ROS_DISTRO" not in os.environ:
    pytest.skip("there are no ROS wheels for this CPU", allow_module_level=True)

from rclpy.serialization import deserialize_message
from rosgraph_msgs.msg import Clock
from std_srvs.srv import SetBool
from taxiway_msgs.msg import Decision, Obstacles, Teleoperation
from taxiway_msgs.srv import Acknowledge
from visualization_msgs.msg import MarkerArray

from live import Probe, started
from taxiway_cli.stack_node import isolate, ros_node
from taxiway_core import topics
from taxiway_core.bags import TYPES
from taxiway_core.inputs_node import message_type
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.camera import Camera
from taxiway_filter.maps import read_map
from taxiway_replay.bags.bag import open_bag
from taxiway_sim import BUILT_IN_MAP, lidar, messages
from taxiway_sim.taxi import START_NS, Scenario, Taxi

LIDAR = "lidar_0/points"


class Vehicle:
    """Stands on a centerline, and sends its sensors and its clock at 10 Hz."""

    def __init__(self, node):
        camera = Camera.from_field_of_view(960, 540, 80)
        taxi = Taxi(read_map(BUILT_IN_MAP), Scenario(1, 1, camera=camera, lidars=1))
        self.start = *read_map(BUILT_IN_MAP).frame.to_wgs84(*taxi.truth[0, :2]), taxi.truth[0, 2]
        first = [r for r in taxi.records(map(taxi.encoded, range(1))) if r[0] == START_NS]
        sent = {topic: message for _, topic, message in first}
        truck = lidar.Box(np.array([30.0, 2, 0]), np.array([5, 2, 2.0]), 0)
        points_m = lidar.scan(lidar.MOUNTS[0], [truck], 0, np.random.default_rng(0))
        sent[LIDAR] = messages.cloud(sent[LIDAR].header, points_m)
        self._sent = {
            topic: deserialize_message(
                bytes(TYPES.serialize_cdr(m, m.__msgtype__)), message_type(m.__msgtype__)
            )
            for topic, m in sent.items()
        } | {"/clock": Clock()}
        self._out = {
            topic: node.create_publisher(type(m), topic, 5) for topic, m in self._sent.items()
        }
        self.dead = set()
        node.create_timer(0.1, self._send)

    def _send(self):
        stamp = self._sent["/clock"].clock
        stamp.sec, stamp.nanosec = divmod(time.time_ns(), NS_PER_S)
        for topic, message in reversed(self._sent.items()):
            if hasattr(message, "header"):
                message.header.stamp = stamp
            if topic not in self.dead:
                self._out[topic].publish(message)


def test_each_death_is_an_emergency_and_each_return_a_recovery(tmp_path):
    isolate()
    with ros_node("probe") as node, ExitStack() as processes:
        probe, vehicle = Probe(node), Vehicle(node)
        settings = {
            "perception": [],
            "filter": [f"map:={BUILT_IN_MAP}", f"initial_pose:={[*map(float, vehicle.start)]}"],
            "supervisor": [
                f"lidar_topics:={LIDAR}",
                f"capture_folder:={tmp_path}",
                "recovery_s:=0.5",
                "use_sim_time:=true",
            ],
        }

        def start(name):
            options = [word for setting in settings[name] for word in ("-p", setting)]
            return processes.enter_context(started(f"taxiway_{name}.node", "--ros-args", *options))

        def settle():
            """Until a second has passed with no stop, which a busy machine may delay."""
            decisions.clear()
            probe.until(
                lambda: (
                    len(decisions) > 30
                    and max(d.level for d in decisions[-30:]) <= Decision.CAUTION
                )
            )

        nodes = {name: start(name) for name in settings}
        kinds = Decision, Teleoperation, Obstacles, MarkerArray
        names = topics.DECISION, topics.TELEOPERATION, topics.OBSTACLES, topics.MARKERS
        probe.listen(dict(zip(names, kinds, strict=True)))
        decisions, requests, obstacles, markers = (probe.heard[name] for name in names)
        settle()
        assert obstacles[-1].obstacles[0].ahead_m == pytest.approx(22.5, abs=0.5)
        assert {"decision", "swept path", "obstacles"} <= {m.ns for m in markers[-1].markers}
        assert (
            probe.call(SetBool, topics.CLEAR_TO_CROSS, data=False).message == "not cleared to cross"
        )

        for victim, cause in (
            (topics.COMPRESSED_IMAGE, "the camera"),
            ("perception", "the camera"),
            ("filter", "the filter"),
            (LIDAR, LIDAR),
            ("/clock", "clock"),
        ):
            nodes[victim].kill() if victim in nodes else vehicle.dead.add(victim)
            killed_s = time.monotonic()
            probe.until(lambda cause=cause: cause in decisions[-1].causes, seconds=5)
            print(f"{victim}: emergency after {time.monotonic() - killed_s:.3f} s", file=sys.stderr)
            assert (decisions[-1].mode, decisions[-1].speed_limit_m_s) == ("emergency", 0)
            probe.until(lambda: requests and requests[-1].reason == decisions[-1].reasons[0])
            request = requests[-1]
            assert request.urgency == Teleoperation.IMMEDIATE
            assert cv2.imdecode(np.frombuffer(request.snapshot.data, "u1"), 1).shape == (
                270,
                480,
                3,
            )
            assert probe.call(Acknowledge, topics.ACKNOWLEDGE, id=request.id).success
            vehicle.dead.clear()
            if victim in nodes:
                nodes[victim] = start(victim)
            settle()

    with open_bag(min(tmp_path.iterdir())) as bag:
        assert bag.topics[bag.image_topic()].count > 0
        assert {"/odom", "/tf_static", "/camera/camera_info"} <= set(bag.topics)
