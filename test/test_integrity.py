"""The bounds and the estimated errors, on taxis with exact masks."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from scipy.stats import chi2
from shapely import LineString, Point

from exact_taxi import (
    FRAMES,
    SMALL,
    assert_good,
    drive,
    edited_map,
    exact_masks,
    localize,
    messages,
    records,
    scene_of,
    without,
)
from taxiway_core import topics
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.airport import CENTERLINES, Line, Marking
from taxiway_filter.conformal import MISS_RATE, AdaptiveScale
from taxiway_filter.rigid import body_pose, camera_pose, planar_pose, rotate, wrap
from taxiway_replay.scoring import Series
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim import messages as made
from taxiway_sim.scene import Scene
from taxiway_sim.taxi import START_NS


def nees(run):
    series = Series.of(run)
    errors = series.poses - series.truth
    errors[:, 2] = wrap(errors[:, 2])
    poses = (frame.estimate.pose for frame in run.frames)
    return [e @ np.linalg.solve(p.covariance, e) for e, p in zip(errors, poses, strict=True) if p]


def test_the_covariance_is_neither_too_sure_nor_idle_over_many_runs():
    """Exact masks have less error than the noise model allows for, so both means are under 1."""
    seeing, blind, nis = [], [], []
    for seed in range(24):
        off = float(seed % 3 == 0)
        stream = records(seed, seconds=12, gnss_offset_m=3, mount_error_deg=off, map_error_m=off)
        run = drive(stream)[0]
        seeing += nees(run)
        nis += [f.estimate.innovation.nis for f in run.frames if f.estimate.outcome == "fused"]
        for frame in messages(stream, FRAMES):
            frame.trust = 0
        blind += nees(drive(stream)[0])
    print(np.mean(seeing) / 3, np.mean(blind) / 3, np.mean(nis))
    for values in (seeing, blind):
        assert 0.1 < np.mean(values) / 3 < 1
        assert np.mean(np.array(values) > chi2.ppf(0.99, 3)) <= 0.01
    assert 0.05 < np.mean(nis) < 1


def test_the_conformal_scale_regains_its_miss_rate_when_the_noise_triples():
    rng, scale, misses = np.random.default_rng(0), AdaptiveScale(), []
    for sigma in [1] * 500 + [3] * 1500:
        distance = sigma**2 * rng.chisquare(2)
        misses.append(distance > scale.scale**2 * chi2.isf(MISS_RATE, 2))
        scale = scale.after(distance, 2)
    assert np.mean(misses[500:]) == pytest.approx(MISS_RATE, abs=0.03)
    assert scale.scale == pytest.approx(3, rel=0.25)


def test_available_follows_the_alert_limit():
    for limit_m, expected in ((1.0, True), (0.05, False)):
        run = drive(records(), lateral_alert_limit_m=limit_m)[0]
        assert run.frames[-1].estimate.integrity.available is expected
        assert not run.frames[12].estimate.integrity.available


@pytest.mark.parametrize(
    ("shift_m", "state"),
    [(lambda _: 12, "jumped"), (lambda seconds: 1.5 * seconds, "drifting")],
)
def test_gnss_that_jumps_or_drifts_is_set_aside(shift_m, state):
    stream = records()
    for fix in messages(stream, topics.GNSS, 8):
        fix.longitude += shift_m((stamp_ns(fix) - START_NS) / NS_PER_S - 8) / 77_000
    run, localization = drive(stream)
    assert {frame.estimate.integrity.gnss for frame in run.frames[30:40]} == {"used"}
    assert run.frames[-1].estimate.integrity.gnss == state
    assert localization.problem == f"GNSS is set aside: {state}"
    assert_good(Series.of(run))
    assert np.abs(Series.of(run).errors[-1, 0]) < 1


def test_it_finds_its_line_again_after_a_long_blind_stretch_with_no_gnss():
    stream = records(seconds=40)
    stream = [r for r in stream if r[1] != topics.GNSS or r[0] < START_NS + 8 * NS_PER_S]
    for frame in messages(stream, FRAMES, 8, 30):
        frame.trust = 0
    series, _ = localize(stream)
    assert series.bounds_m[149, 1] > 3
    assert_good(series, from_s=35)


def initial_pose(pose, at_s, sigma_m):
    header = made.header(START_NS + at_s * NS_PER_S, "map")
    message = made.odometry(header, pose, (0, 0), (0, 0))
    message.pose.covariance[[0, 7, 35]] = sigma_m**2, sigma_m**2, 0.05**2
    return stamp_ns(message), topics.INITIAL_POSE, message


def true_pose(stream, at_s):
    return np.array(planar_pose(messages(stream, topics.GROUND_TRUTH, at_s)[0].pose.pose))


def test_initialpose_starts_it_with_no_gnss():
    stream = without(records(), topics.GNSS)
    given = initial_pose(true_pose(stream, 4) + np.array([0.7, -0.7, 0.04]), 4, 1.0)
    series, _ = localize(sorted([given, *stream], key=lambda record: record[0]))
    assert set(series.outcomes[:20]) == {"initializing"}
    assert_good(series, from_s=6)


def test_it_leaves_a_wrong_lock():
    """A sure `/initialpose` puts it 60 m ahead of where it is."""
    stream = records(seconds=40)
    pose = true_pose(stream, 8)
    pose[:2] += rotate(np.array([60.0, 0]), pose[2])
    series, _ = localize(sorted([initial_pose(pose, 8, 0.3), *stream], key=lambda r: r[0]))
    assert np.abs(series.errors[41, 0]) > 50
    assert (np.abs(series.errors[-25:, :2]) < (3, 0.08)).all()
    assert (np.abs(series.errors[-25:, :2]) < series.bounds_m[-25:]).all()


@pytest.mark.parametrize("topic", [FRAMES, topics.WHEEL_ODOMETRY, topics.GNSS])
def test_an_input_up_to_a_second_late_and_out_of_order_changes_little(topic):
    stream, rng = records(), np.random.default_rng(0)
    jumbled = sorted(stream, key=lambda r: r[0] + (r[1] == topic) * rng.uniform(0.5, 1) * NS_PER_S)
    run = drive(jumbled)[0]
    run.frames.sort(key=lambda frame: frame.stamp_ns)
    assert_good(Series.of(run), from_s=6)


def test_a_pose_between_frames_follows_the_odometry():
    stream = records()
    cut_ns = START_NS + 10_180_000_000
    localization = drive([record for record in stream if record[0] <= cut_ns])[1]
    pose, truth = localization.localizer.now(watching=False).pose, true_pose(stream, 10.18)
    assert np.allclose((pose.x_m, pose.y_m), truth[:2], atol=0.2)


def test_an_imu_on_its_side_stands_in_for_the_odometrys_yaw_rate():
    stream, mount = records(), body_pose((1, 0, 1), np.pi / 2, 0, 0)
    links = made.static_transforms(START_NS, [("base_link", "imu", mount)])
    with_imu = [(START_NS, topics.TF_STATIC, links)]
    for at_ns, topic, message in stream:
        if topic == topics.WHEEL_ODOMETRY:
            turn = message.twist.twist.angular
            x, y, z = Rotation.from_matrix(mount[:3, :3]).inv().apply([0, 0, turn.z])
            imu = SimpleNamespace(
                header=made.header(at_ns, "imu"),
                angular_velocity=SimpleNamespace(x=x, y=y, z=z),
                angular_velocity_covariance=np.zeros(9),
            )
            with_imu.append((at_ns, topics.IMU, imu))
            turn.z = 0.3
        with_imu.append((at_ns, topic, message))
    assert_good(localize(with_imu, yaw_rate_source="imu")[0])
    assert "no yaw rate on /imu/data" in localize(stream, yaw_rate_source="imu")[1].problem


def test_it_learns_the_mount_the_odometrys_errors_and_the_gnss_offset():
    stream = records(seconds=40, gnss_offset_m=0)
    truths = messages(stream, topics.GROUND_TRUTH)
    for reading, truth in zip(messages(stream, topics.WHEEL_ODOMETRY), truths, strict=True):
        reading.twist.twist.linear.x = truth.twist.twist.linear.x / 1.03
        reading.twist.twist.angular.z = truth.twist.twist.angular.z + 0.004
    for fix in messages(stream, topics.GNSS):
        fix.latitude += 3 / 111_150
    mount = 2, 0.2, 2.5, 0, 0.1 + np.radians(0.8), np.radians(-0.6)
    found = drive(stream, camera_mount=mount)[0].frames[-1].estimate.biases
    assert np.degrees([found.mount_pitch, found.mount_yaw]) == pytest.approx((-0.8, 0.6), abs=0.15)
    assert found.speed_scale == pytest.approx(1.03, abs=0.005)
    assert found.gyro_bias == pytest.approx(0.004, abs=0.0005)
    assert (found.gnss_east_m, found.gnss_north_m) == pytest.approx((0, 3), abs=1)


def test_an_edge_line_that_the_masks_call_centerline_does_not_take_the_lock(tmp_path):
    """It is 4 m to the left, and GNSS is off by just what would make it the mapped line."""
    airport = scene_of(BUILT_IN_MAP).airport
    truths = messages(records(0), topics.GROUND_TRUTH)
    x, y, yaw = planar_pose(truths[0].pose.pose)
    line_m = min(airport.polylines(*CENTERLINES), key=lambda m: LineString(m).distance(Point(x, y)))
    left_m = rotate(np.array([0, 4.0]), yaw)
    stream = records(0, gnss_offset_m=0)
    false = Scene(replace(airport, lines=(Line(Marking.CENTERLINE, False, line_m + left_m),)))
    mount = camera_pose(SMALL.mount[:3], *SMALL.mount[3:])
    for frame, truth in zip(messages(stream, FRAMES), truths[::10], strict=False):
        x, y, yaw = planar_pose(truth.pose.pose)
        frame.masks |= exact_masks(false, SMALL.camera, body_pose((x, y, 0), 0, 0, yaw) @ mount)
    for fix in messages(stream, topics.GNSS):
        place_m = airport.frame.to_map(fix.latitude, fix.longitude) - left_m
        fix.latitude, fix.longitude = airport.frame.to_wgs84(*place_m)
    series, _ = localize(stream, edited_map(tmp_path, (3, line_m + left_m)))
    assert series.accuracy()["inside_bounds"] == 1
    assert np.abs(series.errors[20:, 1]).max() < 0.2
