"""The live nodes on a stranger's vehicle: other names, bad inputs, and a second stack."""

import os
import platform
import re
import subprocess
import sys
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest

if platform.machine() != "x86_64" and "ROS_DISTRO" not in os.environ:
    pytest.skip("there are no ROS wheels for this CPU", allow_module_level=True)

from rcl_interfaces.srv import DescribeParameters, SetParameters
from rclpy.parameter import Parameter
from rclpy.serialization import deserialize_message
from taxiway_msgs.msg import Decision, Innovation, Status, Trust
from tf2_msgs.msg import TFMessage

import faults
from conftest import rows
from faults import GNSS, INFO, JPEG, ODOMETRY, RAW
from live import started
from rig import Rig
from taxiway_cli.stack_node import isolate
from taxiway_core import topics
from taxiway_core.bags import write_bag
from taxiway_core.inputs_node import message_type
from taxiway_core.stamps import stamp_ns
from taxiway_replay.bags.bag import open_bag
from taxiway_sim import BUILT_IN_MAP


def latest(statuses, node):
    return next((x for x in reversed(statuses) if x.node.endswith(node)), Status())


def test_two_stacks_side_by_side_on_a_bag_with_every_small_fault(
    probe, sample, replayed, world, tmp_path
):
    records = [
        (ns, topic.replace("/camera/", "/front/"), message)
        for ns, topic, message in faults.messy(sample)
    ]
    write_bag(records, tmp_path / "bag")
    os.truncate(file := tmp_path / "bag" / "bag.mcap", file.stat().st_size - 100)
    (tmp_path / "b.yaml").write_text(
        "/b/taxiway_filter: {ros__parameters: {publish_tf: false, map_frame: b_map}}"
    )
    kinds = {topics.STATUS: Status, topics.INNOVATION: Innovation, topics.DECISION: Decision}
    probe.listen({f"/b/{topic}": kind for topic, kind in kinds.items()} | {topics.TF: TFMessage})
    statuses, innovations, decisions = (probe.heard[f"/b/{topic}"] for topic in kinds)
    run = "taxiway_cli", "run", "--map", world, "--threads", 1
    shared = f"{RAW}:=/front/image_raw", "odom:=/odom", "/gnss/fix:=/gnss/fix"
    options = "--namespace", "b", "--use-sim-time", "--params", tmp_path / "b.yaml"
    with started(*run, *options, *(f"--remap={rule}" for rule in shared)):
        probe.until(lambda: len({status.node for status in statuses}) == 3)
        values = {"max_speed_m_s": 4, "least_trust": 7.0, "blind_s": -1, "capture_folder": "x"}
        changes = [
            Parameter(name, value=value).to_parameter_msg() for name, value in values.items()
        ]
        results = probe.call(
            SetParameters, "/b/taxiway_supervisor/set_parameters", parameters=changes
        )
        assert [result.successful for result in results.results] == [True, False, False, False]
        service = "/b/taxiway_filter/describe_parameters"
        (floor,) = probe.call(DescribeParameters, service, names=["trust_floor"]).descriptors
        assert ("abstains" in floor.description, floor.floating_point_range[0].to_value) == (
            True,
            1,
        )

        with started(
            *run, "--namespace", "a", "--bag", tmp_path / "bag", "--out", tmp_path
        ) as first:
            probe.until(lambda: first.poll() is not None)
    assert first.returncode == 0
    assert "at XTWY, Taxiway Field" in (tmp_path / "report.html").read_text()
    frames, clean = rows(tmp_path / "frames.csv"), rows(replayed / "frames.csv")[-1]
    assert {"fused", "unreadable", "bad_stamp"} <= {frame["outcome"] for frame in frames}
    for y_m in (float(frames[-1]["y_m"]), innovations[-1].y_m):
        assert y_m == pytest.approx(float(clean["y_m"]), abs=0.2)
    assert latest(statuses, "filter").skipped >= 9
    assert max(decision.speed_limit_m_s for decision in decisions) == 4
    assert {tf.transforms[0].header.frame_id for tf in probe.heard[topics.TF]} == {"map"}


def test_each_fault_is_named_and_each_cure_is_enough(probe, sample, tmp_path):
    kinds = {topics.STATUS: Status, topics.INNOVATION: Innovation, topics.TRUST: Trust}
    probe.listen(kinds)
    statuses, innovations, trusts = (probe.heard[topic] for topic in kinds)
    rig, last = Rig(probe.node, sample), {topic: message for _, topic, message in sample}
    links = last[topics.TF_STATIC].transforms

    def hears(node, words):
        statuses.clear()
        probe.until(lambda: words in latest(statuses, node).message, seconds=30)

    def gives(outcome):
        innovations.clear()
        probe.until(lambda: outcome in (each.outcome for each in innovations), seconds=30)

    def spoil(*changes):
        def fault(*record):
            records = [record] * (record[1] != topics.TF_STATIC)
            for change in changes:
                records = [new for each in records for new in change(*each)]
            return records

        rig.fault = fault

    with ExitStack() as running:
        running.enter_context(started("taxiway_cli", "run", "--map", BUILT_IN_MAP))
        probe.until(lambda: all(rig.publishers[x].get_subscription_count() for x in (JPEG, GNSS)))
        spoil(elsewhere := faults.setting(GNSS, latitude=12.0))
        with rig.playing():
            hears("filter", "no static transform from 'base_link' to 'camera_optical'")
            hears("supervisor", "emergency")
            body = replace(links[0], child_frame_id="camera_optical")
            rig.send(topics.TF_STATIC, replace(last[topics.TF_STATIC], transforms=[body]))
            hears("filter", "it must be the optical frame")
            for link in links:
                rig.send(topics.TF_STATIC, replace(last[topics.TF_STATIC], transforms=[link]))
            hears("filter", "is not at XTWY")
            spoil(elsewhere, faults.setting(INFO, k=np.zeros(9)))
            hears("filter", "not calibrated")
            assert trusts[-1].trust > 0.5

            spoil()
            rig.seek_s = 0
            gives("fused")
            hears("supervisor", "check use_sim_time")
            for topic in (ODOMETRY, JPEG, INFO, GNSS):
                rig.send(topic, b"\0\1\0\0" + b"\xff" * 30)
            spoil(faults.frozen())
            gives("frozen")
            spoil()
            rig.pause_s = 1.5
            gives("fused")
            rig.seek_s = 2
            gives("initializing")
            words = "-m", "taxiway_cli", "doctor", "--seconds=6", f"--out={tmp_path}"
            said = subprocess.check_output(
                [sys.executable, *words, "--map", BUILT_IN_MAP], text=True
            )
            gives("fused")
        assert re.search(r"ok +rates +/odom comes at (49|50|51)", said), said
        assert "the nodes need use_sim_time" in said
        assert "/taxiway_filter has handled" in said
        assert (tmp_path / "map_over_frame.jpg").exists()

        def counted():
            status = latest(statuses, "perception")
            return status.handled + status.dropped + status.unreadable

        probe.until(lambda: latest(statuses, "perception").rate_hz == 0)
        before, frame = (counted(), rig.sent[JPEG]), deepcopy(last[JPEG])
        for frame.header.stamp.nanosec in range(40):
            rig.send(JPEG, frame)
        probe.until(lambda: counted() - before[0] == rig.sent[JPEG] - before[1], seconds=10)
        assert stamp_ns(trusts[-1]) == stamp_ns(frame)
        assert latest(statuses, "perception").dropped >= 20


@pytest.mark.parametrize(("failures", "status"), [(3, 0), (99, os.EX_SOFTWARE)])
def test_a_node_outlives_a_few_failures_and_not_a_run_of_them(failures, status):
    program = f"""
from taxiway_core.node import TaxiwayNode, spin
from taxiway_core.parameters import Parameters

class Failing(TaxiwayNode):
    def __init__(self):
        super().__init__("failing", Parameters)
        self.create_timer(0.01, self.tick)

    def tick(self):
        raise ValueError if self.tally.skipped.total() < {failures} else KeyboardInterrupt

spin(Failing)
"""
    isolate()
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert result.returncode == status


def test_the_output_bag_has_the_types_that_the_nodes_publish(replayed):
    with open_bag(replayed / "outputs") as bag:
        last = {topic: data for _, topic, data in bag.raw(bag.topics)}
        read = {x: deserialize_message(last[x], message_type(bag.topics[x].kind)) for x in last}
    assert read["/taxiway/innovation"].outcome == "fused"
    assert read["/taxiway/trust"].trust == read["/taxiway/innovation"].trust > 0.5
    assert read["/taxiway/decision"].mode == "normal"
