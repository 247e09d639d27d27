"""The nodes as separate processes on real DDS."""

import array
import csv
import os
import platform
import subprocess
import sys

import cv2
import numpy as np
import pytest

if platform.machine() != "x86_64" and "ROS_DISTRO" not in os.environ:
    pytest.skip("there are no ROS wheels for this CPU", allow_module_level=True)

from diagnostic_msgs.msg import DiagnosticArray
from nav_msgs.msg import Odometry
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CompressedImage, Image, NavSatFix
from taxiway_msgs.msg import Biases, HoldShort, Innovation, Integrity, Lane, Status, Trust
from tf2_msgs.msg import TFMessage

import cockpit
from live import pixels, started
from taxiway_cli.stack_node import isolate
from taxiway_core import topics
from taxiway_core.stamps import stamp_ns
from taxiway_filter.geodesy import MapFrame
from taxiway_filter.rigid import planar_pose, rotate
from taxiway_sim import BUILT_IN_MAP


def test_a_bag_through_the_stack_gives_a_pose_that_every_topic_agrees_on(
    probe, sample_bag, tmp_path
):
    probe.listen(
        {
            topics.TRUST: Trust,
            topics.INNOVATION: Innovation,
            topics.ODOMETRY: Odometry,
            topics.FIX: NavSatFix,
            topics.INTEGRITY: Integrity,
            topics.BIASES: Biases,
            topics.LANE: Lane,
            topics.HOLD_SHORT: HoldShort,
            topics.TF: TFMessage,
            topics.DIAGNOSTICS: DiagnosticArray,
            topics.GROUND_TRUTH: Odometry,
            topics.WHEEL_ODOMETRY: Odometry,
        }
    )
    with started(
        "taxiway_cli", "run", "--bag", sample_bag, "--map", BUILT_IN_MAP, "--out", tmp_path
    ) as run:
        probe.until(lambda: run.poll() is not None)
    assert run.returncode == 0
    heard = probe.heard
    at = {topic: {stamp_ns(m): m for m in heard[topic]} for topic in heard if topic != topics.TF}
    assert len(heard[topics.INNOVATION]) >= 50
    assert {m.outcome for m in heard[topics.INNOVATION][-20:]} == {"fused"}

    assert len(heard[topics.ODOMETRY]) > 5 * len(heard[topics.FIX])
    for odometry, tf in zip(heard[topics.ODOMETRY][-20:], heard[topics.TF][-20:], strict=True):
        stamp, (link,) = stamp_ns(odometry), tf.transforms
        assert (odometry.header.frame_id, odometry.child_frame_id) == ("map", "base_link")
        pose, truth, wheels = (
            np.array(planar_pose(at[t][stamp].pose.pose))
            for t in (topics.ODOMETRY, topics.GROUND_TRUTH, topics.WHEEL_ODOMETRY)
        )
        level_m = at[topics.INTEGRITY][stamp].lateral_protection_m
        assert abs(rotate((pose - truth)[:2], -truth[2])[1]) < min(0.1, level_m)
        assert (stamp_ns(link), link.header.frame_id, link.child_frame_id) == (stamp, "map", "odom")
        shift, turn = link.transform.translation, link.transform.rotation
        through_tf = rotate(wheels[:2], 2 * np.arctan2(turn.z, turn.w))
        assert np.allclose(through_tf + np.array([shift.x, shift.y]), pose[:2], atol=0.03)

    for innovation in heard[topics.INNOVATION][-20:]:
        stamp = stamp_ns(innovation)
        fix, pose = at[topics.FIX][stamp], (innovation.x_m, innovation.y_m)
        assert innovation.trust == at[topics.TRUST][stamp].trust
        assert np.allclose(MapFrame(46, -30).to_map(fix.latitude, fix.longitude), pose, atol=1e-3)
        assert fix.position_covariance[0] > 1.5**2
        assert abs(at[topics.LANE][stamp].cross_track_m) < 1.5
        assert at[topics.BIASES][stamp].speed_scale == pytest.approx(1, abs=0.06)
        assert not at[topics.HOLD_SHORT][stamp].crossed

    healthy = {
        s.name for report in heard[topics.DIAGNOSTICS] for s in report.status if s.level == b"\0"
    }
    assert healthy == {"/taxiway_perception", "/taxiway_filter", "/taxiway_supervisor"}
    recorded = list(csv.DictReader((tmp_path / "frames.csv").read_text().splitlines()))
    assert recorded[0]["mode"] != "normal" == recorded[-1]["mode"]
    assert float(recorded[-1]["x_m"]) == pytest.approx(pose[0], abs=1e-3)


def test_a_late_best_effort_raw_camera_is_heard_and_a_bad_frame_costs_only_itself(
    probe, perception, rendered
):
    pictures = topics.OVERLAY, topics.UNCERTAINTY, topics.CONFORMAL_MASKS
    probe.listen({topics.STATUS: Status, **dict.fromkeys(pictures, Image)})
    statuses = probe.heard[topics.STATUS]
    with started("taxiway_perception.node"):
        probe.until(lambda: any("no images on /camera/image_raw" in s.message for s in statuses))
        send = probe.camera(Image, topics.IMAGE, qos_profile_sensor_data)
        frame = {"width": 1920, "height": 1080, "step": 5760, "encoding": "rgb8"}
        data = array.array("B", cv2.cvtColor(rendered[0], cv2.COLOR_BGR2RGB).tobytes())
        trust, masks = send(**frame, data=data[:1000])
        assert (trust.readable, trust.trust, trust.reason, masks) == (False, 0, "unreadable", None)
        trust, masks = send(**frame, data=data)
        expected = perception(rendered[0])
        assert np.array_equal(masks, expected.masks)
        assert trust.trust == pytest.approx(expected.trust.overall)
        assert np.allclose(trust.class_trust, expected.trust.by_class)
        for name in ("lower_bound", "floor", "epistemic", "aleatoric"):
            assert getattr(trust, name) == pytest.approx(getattr(expected.trust, name))
        probe.until(lambda: statuses[-1].handled and statuses[-1].unreadable)
        probe.until(lambda: all(probe.heard[topic] for topic in pictures))
    overlay, uncertainty, conformal = (pixels(probe.heard[topic][0]) for topic in pictures)
    assert overlay.shape == masks.shape
    assert np.array_equal(uncertainty, expected.uncertainty())
    assert np.array_equal(conformal, expected.conformal_masks())


def test_real_cockpit_frames(probe, real_data):
    frames = sorted(real_data.glob("cockpit/straight/*.jpg"))
    with started("taxiway_perception.node"):
        send = probe.camera(CompressedImage, topics.COMPRESSED_IMAGE, 5)
        masks = [
            send(format="jpeg", data=array.array("B", path.read_bytes()))[1] for path in frames
        ]
    recall, paint_px, pavement = np.array(
        [cockpit.scores(m, path.with_suffix(".txt")) for m, path in zip(masks, frames, strict=True)]
    ).T
    print(
        f"recall {recall.mean():.3f}, least {recall.min():.3f}; "
        f"most paint {paint_px.max():.0f} px; most pavement {pavement.max():.2%}"
    )
    assert recall.mean() >= 0.90
    assert paint_px.max() < 100
    assert pavement.max() < 0.03


@pytest.mark.parametrize(
    ("node", "parameter", "cause"),
    [
        ("perception", "device:=NPU.9", "no device 'NPU.9'"),
        ("perception", "modle:=x", "the nearest is 'model'"),
        ("supervisor", "speed_cuts:=[0.5]", "needs 3 numbers"),
        ("filter", "map:=nowhere.dat", "no such map"),
        ("filter", "camera_mount:=[1,2,3]", "needs 6 numbers"),
    ],
)
def test_a_node_refuses_a_bad_parameter_in_one_line(node, parameter, cause):
    isolate()
    command = sys.executable, "-m", f"taxiway_{node}.node", "--ros-args", "-p", parameter
    result = subprocess.run(command, capture_output=True, text=True, timeout=90)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert cause in line


def test_bench_times_each_stage_and_the_live_nodes(sample_bag):
    words = "bench", "--no-peers", "--bag", sample_bag, "--map", BUILT_IN_MAP
    said = subprocess.check_output(
        [sys.executable, "-m", "taxiway_cli", *words], text=True, timeout=180
    )
    means = {words[0]: float(words[1]) for words in map(str.split, said.splitlines()[3:10])}
    assert list(means) == ["decode", "resize", "network", "trust", "filter", "supervisor", "all"]
    assert sum(means.values()) == pytest.approx(2 * means["all"], abs=0.5)
    for figure in ("`taxiway replay`: 60 frames", " of 60 frames", "p99", "first mask after"):
        assert figure in said
