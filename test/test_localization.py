"""Each test replays a taxi with exact masks and one fault."""

from copy import deepcopy

import numpy as np
import pytest

from exact_taxi import (
    FRAMES,
    SMALL,
    assert_good,
    edited_map,
    localize,
    messages,
    records,
    scene_of,
    without,
)
from taxiway_core import topics
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.rigid import body_pose, camera_pose, planar_pose, rotate
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.taxi import START_NS
from taxiway_sim.view import Rings, View


@pytest.fixture
def stream():
    return records()


@pytest.mark.parametrize("seed", range(6))
def test_it_starts_from_a_fix_metres_off_and_no_heading(seed):
    series, _ = localize(records(seed, gnss_offset_m=2 + seed / 2))
    assert np.isfinite(series.bounds_m[series.seconds >= 5]).all()
    assert_good(series)


def test_the_bounds_are_tight_as_well_as_kept(stream):
    assert np.nanmedian(localize(stream)[0].bounds_m[:, 1]) < 0.25


def test_ground_truth_is_no_input(stream):
    blind = localize(without(stream, topics.GROUND_TRUTH))[0]
    assert np.array_equal(blind.poses, localize(stream)[0].poses, equal_nan=True)


def test_it_keeps_a_pose_and_widens_its_bounds_while_abstaining(stream):
    for frame in messages(stream, FRAMES, 6, 12):
        frame.trust, frame.masks = 0.1, np.roll(frame.masks, 9, axis=1)
    series, _ = localize(stream)
    assert set(series.outcomes[30:60]) == {"abstained"}
    assert series.bounds_m[59, 1] > 2 * series.bounds_m[29, 1]
    assert_good(series, from_s=13)


def test_low_trust_lets_wrong_masks_pull_less_than_a_fixed_covariance_does(stream):
    for frame in messages(stream, FRAMES, 8, 8.5):
        frame.trust, frame.masks = 0.35, np.roll(frame.masks, 2, axis=1)
    fixed, scaled = (
        localize(stream, trust_policy=policy)[0].poses[42] for policy in ("fixed", "covariance")
    )
    truth = localize(records())[0].poses[42]
    assert abs(scaled[2] - truth[2]) < 0.6 * abs(fixed[2] - truth[2])


def test_trusted_paint_that_is_on_no_mapped_line_is_rejected(stream):
    for frame in messages(stream, FRAMES, 8, 8.7):
        frame.masks = np.roll(frame.masks, 120, axis=1)
    series, _ = localize(stream)
    assert set(series.outcomes[40:44]) == {"rejected"}
    assert_good(series, from_s=9)


def test_a_false_scrap_of_paint_does_not_drag_the_pose_along_a_straight_line(tmp_path):
    """The map gets a hold line 7 m past a spot that the masks wrongly call hold-short."""
    stream = records(seed=5)
    truths = {stamp_ns(m): planar_pose(m.pose.pose) for m in messages(stream, topics.GROUND_TRUTH)}
    x, y, yaw = truths[START_NS + 12 * NS_PER_S]
    spot, *ends = rotate(np.array([(0.0, 4), (7, -12), (7, 12)]), yaw) + np.array([x, y])
    for frame in messages(stream, FRAMES):
        x, y, yaw = truths[stamp_ns(frame)]
        view = View(
            SMALL.camera,
            body_pose((x, y, 0), 0, 0, yaw) @ camera_pose(SMALL.mount[:3], *SMALL.mount[3:]),
        )
        square = spot + 0.8 * np.array([[(-1, -1), (1, -1), (1, 1), (-1, 1)]])
        frame.masks[view.top :, :, 0] = 255 * view.coverage(Rings.of_quads(square))
    assert_good(localize(stream, edited_map(tmp_path, (4, ends)))[0])


def test_it_recovers_from_a_jolt_that_odometry_got_wrong(stream):
    for reading in messages(stream, topics.WHEEL_ODOMETRY, 7, 7.2):
        reading.twist.twist.angular.z += 0.35
    series, _ = localize(stream)
    assert "rejected" in series.outcomes
    assert np.abs(series.errors[-10:, 1]).max() < 0.1


def test_a_long_coast_is_a_problem(stream):
    assert localize(stream)[1].problem == ""
    for frame in messages(stream, FRAMES, 10):
        frame.trust = 0.1
    assert localize(stream)[1].problem == "no paint fused for 6 s: frames are abstained"


def test_a_frozen_camera_is_never_fused(stream):
    first, *others = messages(stream, FRAMES, 8, 10)
    for frame in others:
        frame.masks = first.masks
    assert set(localize(stream)[0].outcomes[41:50]) == {"frozen"}


def test_bad_numbers_and_wild_stamps_cost_nothing(stream):
    readings, fixes = messages(stream, topics.WHEEL_ODOMETRY, 6), messages(stream, topics.GNSS, 6)
    readings[0].twist.twist.linear.x = np.nan
    readings[5].twist.twist.angular.z = np.inf
    readings[10].header.stamp.sec += 10**6
    readings[15].header.stamp.sec = 0
    fixes[0].latitude, fixes[1].status.status = np.nan, -1
    fixes[2].latitude = fixes[2].longitude = 0.0
    fixes[3].position_covariance[:], fixes[4].position_covariance[:] = 1e30, np.nan
    fixes[5].latitude += 0.001
    for reading in readings:
        reading.twist.covariance[:] = 0
    messages(stream, FRAMES, 9)[0].header.stamp.sec += 10**6
    series, _ = localize(stream)
    assert series.outcomes[45] == "bad_stamp"
    assert_good(series)


def test_late_fixes_are_fused_at_their_own_time(stream):
    late = sorted(
        stream, key=lambda record: record[0] + (record[1] == topics.GNSS) * 0.8 * NS_PER_S
    )
    for frame in messages(stream, FRAMES):
        frame.trust = 0
    assert np.hypot(*(localize(late)[0].poses - localize(stream)[0].poses)[-1, :2]) < 0.7


def test_it_starts_and_tracks_in_reverse(stream):
    end_ns = stream[-1][0]
    backwards = [stream[0]]
    for at_ns, topic, message in stream[:0:-1]:
        backwards.append((START_NS + end_ns - at_ns, topic, message))
        message.header.stamp.sec, message.header.stamp.nanosec = divmod(backwards[-1][0], NS_PER_S)
        if topic == topics.WHEEL_ODOMETRY:
            message.twist.twist.linear.x *= -1
            message.twist.twist.angular.z *= -1
    assert_good(localize(backwards)[0])


def test_between_two_lines_that_fit_alike_it_stays_unsure(stream, tmp_path):
    frame = scene_of(BUILT_IN_MAP).airport.frame
    rows = ["1 0 0 0 TWIN", "1302 datum_lat 46", "1302 datum_lon -30"]
    for north_m in (-120, -124):
        ends = (
            frame.to_wgs84(*rotate(np.array([x, north_m]), np.radians(12))) for x in (-450, 450)
        )
        rows += ["120", "111 {} {} 1".format(*next(ends)), "115 {} {}".format(*next(ends))]
    (tmp_path / "twin.dat").write_text("\n".join(rows))
    series, _ = localize(stream, tmp_path / "twin.dat")
    assert "ambiguous" in series.outcomes
    assert "fused" not in series.outcomes
    assert series.accuracy()["inside_bounds"] == 1


def test_a_stuck_gnss_gives_no_pose(stream):
    first, *others = messages(stream, topics.GNSS)
    for fix in others:
        fix.latitude, fix.longitude = first.latitude, first.longitude
    assert set(localize(stream)[0].outcomes) == {"initializing"}


def test_a_looped_bag_starts_anew(stream):
    series, _ = localize(stream + stream)
    first, second = np.split(series.poses, 2)
    assert series.outcomes[len(first) + 1] == "initializing"
    assert np.allclose(first[30:, 2], second[30:, 2], atol=0.005)


def test_an_initial_pose_stands_in_for_gnss(stream):
    x, y, yaw = planar_pose(messages(stream, topics.GROUND_TRUTH)[0].pose.pose)
    start = *scene_of(BUILT_IN_MAP).airport.frame.to_wgs84(x + 1, y - 1), yaw + 0.1
    series, _ = localize(without(stream, topics.GNSS), initial_pose=start)
    assert series.outcomes[0] == "fused"
    assert_good(series)


def test_parameters_stand_in_for_camera_info_and_transforms(stream, tmp_path):
    info = messages(stream, topics.CAMERA_INFO)[0]
    (tmp_path / "camera.yaml").write_text(
        f"image_width: 480\nimage_height: 270\ncamera_matrix: {{data: {info.k.tolist()}}}\n"
        "distortion_model: plumb_bob\ndistortion_coefficients: {data: [0, 0, 0, 0, 0]}"
    )
    bare = without(stream, topics.CAMERA_INFO, topics.TF_STATIC)
    mount = 2, 0.2, 2.5, 0, 0.1, 0
    assert_good(localize(bare, calibration=str(tmp_path / "camera.yaml"), camera_mount=mount)[0])


def test_a_mount_that_is_a_degree_off_is_learnt(stream):
    mount = 2, 0.2, 2.5, 0, 0.1 + np.radians(1), np.radians(1)
    assert_good(localize(stream, camera_mount=mount)[0], from_s=10)


def test_a_long_standstill_neither_drifts_nor_shrinks_the_bounds():
    moving = records(top_speed_m_s=3, seconds=8)
    stop_ns = stamp_ns(messages(moving, FRAMES)[-1])
    moving = [record for record in moving if record[0] <= stop_ns]
    series, _ = localize(moving)
    last = {topic: message for _, topic, message in moving}
    last[topics.WHEEL_ODOMETRY] = reading = deepcopy(last[topics.WHEEL_ODOMETRY])
    reading.twist.twist.linear.x, reading.twist.twist.angular.z = 0.0, 0.004
    last[FRAMES] = frame = deepcopy(last[FRAMES])

    def standing():
        for tick in range(1200):
            at_ns = stop_ns + NS_PER_S // 100 + tick * NS_PER_S // 2
            for topic, message in ((topics.WHEEL_ODOMETRY, reading), (FRAMES, frame)):
                message.header.stamp.sec, message.header.stamp.nanosec = divmod(at_ns, NS_PER_S)
                frame.masks[0, 0, 2] = tick % 200
                yield at_ns, topic, message

    still, _ = localize(record for part in (moving, standing()) for record in part)
    assert still.outcomes[-1] == "fused"
    truth = planar_pose(last[topics.GROUND_TRUTH].pose.pose)
    assert (np.abs(still.poses[40:] - truth) < (0.2, 0.2, 0.005)).all()
    assert np.allclose(still.poses[-1], truth, atol=0.05)
    assert (still.bounds_m[-1] > 0.5 * series.bounds_m[-1]).all()


@pytest.mark.parametrize(
    ("missing", "outcome", "cause"),
    [
        (topics.CAMERA_INFO, "no_calibration", "no CameraInfo"),
        (topics.TF_STATIC, "no_calibration", "no static transform from 'base_link'"),
        (topics.WHEEL_ODOMETRY, "no_odometry", "no odometry on /odom"),
        (topics.GNSS, "initializing", "no fix on /gnss/fix"),
    ],
)
def test_a_missing_input_is_named(stream, missing, outcome, cause):
    series, localization = localize(without(stream, missing))
    assert series.outcomes[-1] == outcome
    assert cause in localization.problem


def test_an_all_zero_calibration_and_a_map_of_another_airport_are_named(stream):
    elsewhere = deepcopy(stream)
    for fix in messages(elsewhere, topics.GNSS):
        fix.latitude += 1
    assert "is not at XTWY" in localize(elsewhere)[1].problem
    for info in messages(stream, topics.CAMERA_INFO):
        info.k[:] = 0
    assert "not calibrated" in localize(stream)[1].problem
