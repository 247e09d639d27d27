import re

import cv2
import numpy as np
import pytest

import faults
from faults import GNSS, INFO, JPEG, ODOMETRY
from taxiway_cli.main import main
from taxiway_core import topics
from taxiway_sim import BUILT_IN_MAP


@pytest.fixture
def doctor(capsys, tmp_path):
    """Returns the complaints, each on one line with its advice."""

    def run(bag, *options):
        status = 0
        try:
            main(["doctor", *map(str, (bag, "--map", BUILT_IN_MAP, "--out", tmp_path, *options))])
        except SystemExit as stop:
            status = stop.code
        said = re.sub(" +", " ", re.sub(r"\n +->", " ->", capsys.readouterr().out))
        complaints = re.findall("^(?:warn|FAIL) .*", said, re.MULTILINE)
        assert all(" -> " in line for line in complaints)
        assert status == any(line.startswith("FAIL") for line in complaints)
        return "\n".join(line for line in complaints if "frames will be dropped" not in line)

    return run


def magenta_on_paint(folder):
    """The share of the drawn centerline's near end that has yellow paint on both sides."""
    blue, green, red = cv2.split(
        cv2.imread(str(folder / "map_over_frame.jpg"))[600:800].astype("f")
    )
    rows, columns = np.nonzero((blue > 200) & (red > 200) & (green < 90))
    assert len(rows) > 100
    return np.mean(np.minimum(*((green - blue)[rows, columns + step] for step in (-6, 6))) > 25)


def test_a_good_bag_passes_and_its_map_lies_on_the_paint(doctor, sample_bag, tmp_path):
    assert doctor(sample_bag) == ""
    assert magenta_on_paint(tmp_path) > 0.5


def test_a_wrong_mount_is_measured_and_shows_in_the_picture(doctor, sample_bag, tmp_path):
    said = doctor(sample_bag, "--camera-mount", 2, 0.2, 2.5, 0, 0.135, 0.03)
    better = re.search(r"`camera_mount` to \[(.*)\]", said)[1].split(",")
    assert [*map(float, better)] == pytest.approx([2, 0.2, 2.5, 0, 0.1, 0], abs=0.006)
    assert magenta_on_paint(tmp_path) < 0.1


def in_km_h(odometry):
    odometry.twist.twist.linear.x *= 3.6


def turning_in_degrees(odometry):
    turn = 0.1 * (odometry.header.stamp.sec % 100 + odometry.header.stamp.nanosec / 1e9)
    odometry.pose.pose.orientation.z, odometry.pose.pose.orientation.w = np.sin(turn), np.cos(turn)
    odometry.twist.twist.angular.z = np.degrees(0.2)


def renamed(old, *new):
    return lambda ns, topic, m: [(ns, name, m) for name in (new if topic == old else [topic])]


def framed(topic, frame):
    return faults.changed(topic, lambda message: setattr(message.header, "frame_id", frame))


@pytest.mark.parametrize(
    ("changes", "options", "complaints"),
    [
        (
            [faults.silent(ODOMETRY, INFO), renamed(topics.TF_STATIC, topics.TF)],
            ["--device", "NPU.9"],
            ["FAIL topics there is no /odom", "no CameraInfo", "is on /tf", "no device 'NPU.9'"],
        ),
        (
            [renamed(JPEG, "/left", "/right"), renamed(GNSS, "/ublox/fix")],
            ["--map", "nowhere.dat"],
            ["one of /left, /right", "FAIL map nowhere.dat: no such map"],
        ),
        (
            [
                renamed(GNSS, "/ublox/fix"),
                renamed(topics.TF_STATIC, "/tug/tf_static"),
                faults.restamped(ODOMETRY, 37),
                framed(JPEG, "camera_link"),
                faults.setting(INFO, height=720),
            ],
            [],
            [
                "remaps:=/gnss/fix:=/ublox/fix",
                "warn QoS /tug/tf_static is reliable and volatile",
                "FAIL stamps stamps on /odom are +37.0 s from the camera's",
                "must be the optical frame",
                "not the image's shape",
                "CameraInfo is in frame 'camera_optical'",
            ],
        ),
        (
            [
                faults.changed(ODOMETRY, in_km_h),
                faults.changed(ODOMETRY, turning_in_degrees),
                faults.setting(INFO, k=np.zeros(9)),
                faults.restamped(JPEG, None),
                framed(GNSS, "gps"),
            ],
            [],
            ["speed is 3.", "yaw rate is 57.", "not calibrated", "are zero", "'gps'"],
        ),
        (
            [
                faults.changed(GNSS, lambda fix: setattr(fix, "longitude", -fix.longitude)),
                faults.cut_off(JPEG),
                lambda ns, topic, m: (
                    [(ns, topic, m)] * (topic != ODOMETRY or ns % (2 * 10**9) == 0)
                ),
            ],
            [],
            ["is not at XTWY", "the JPEG is cut off", "FAIL rates /odom comes at 0.5 Hz"],
        ),
    ],
)
def test_each_fault_is_named_whatever_else_is_wrong(doctor, altered, changes, options, complaints):
    said = doctor(altered(*changes), *options, "--seconds", 8)
    assert [each for each in complaints if each not in said] == [], said
