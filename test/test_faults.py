"""Inputs as real vehicles send them, through `replay`, and through the filter on exact masks."""

import re
from copy import deepcopy
from dataclasses import replace

import cv2
import numpy as np
import pytest

import faults
from conftest import rows
from exact_taxi import FRAMES, SMALL, assert_good, drive, localize, messages, records, without
from supervised import GOOD, OUTLOOK, Bench
from taxiway_core import topics
from taxiway_core.bags import write_bag
from taxiway_core.errors import InputError
from taxiway_core.pairs import Pairs
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_core.tally import Tally
from taxiway_filter.estimate import Estimate, HoldShort, Outcome
from taxiway_filter.frame_clock import FrameClock
from taxiway_filter.freeze import FreezeWatch
from taxiway_filter.geodesy import MapFrame
from taxiway_filter.rigid import planar_pose, rotate
from taxiway_replay.bags.types import new_message
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.taxi import START_NS


@pytest.fixture
def stream():
    return records()


def test_a_bag_with_every_small_fault_gives_the_result_of_the_clean_one(
    taxiway, sample, replayed, tmp_path
):
    write_bag(faults.messy(sample), tmp_path / "bag")
    said = taxiway("replay", tmp_path / "bag", "--map", BUILT_IN_MAP, "--out", tmp_path)
    assert "100.0% inside bounds" in said
    assert float(re.search(r"p95 error (\S+) m", said)[1]) < 0.05
    clean = {row["stamp"]: row for row in rows(replayed / "frames.csv")}
    frames = rows(tmp_path / "frames.csv")
    lost = [row["outcome"] for row in frames[25:] if row["outcome"] != "fused"]
    assert lost == ["bad_stamp", "unreadable", "bad_stamp", "bad_stamp"]
    for row in frames:
        if row["outcome"] not in lost:
            assert float(row["trust"]) == pytest.approx(
                float(clean[row["stamp"]]["trust"]), abs=0.1
            )
    page = (tmp_path / "report.html").read_text()
    assert "61 frames over 11.8 s" in page
    for count in (
        "3 frames with a bad stamp",
        "3 odometry with a bad stamp",
        "1 odometry with impossible rates",
        "3 fixes with no position",
        "1 fixes with a bad stamp",
    ):
        assert count in page


@pytest.mark.parametrize(
    ("model", "distortion"),
    [
        ("plumb_bob", (-0.28, 0.08, 0.001, -0.001, 0.0)),
        ("rational_polynomial", (0.4, -0.1, 0.0, 0.0, 0.01, 0.7, -0.05, 0.02)),
        ("equidistant", (-0.02, 0.01, 0.0, 0.0)),
    ],
)
def test_each_lens_is_undistorted_from_a_camera_info_of_another_size(model, distortion):
    camera, stream = replace(SMALL.camera, model=model, distortion=distortion), records(seed=2)
    pixels = np.mgrid[: camera.height, : camera.width][::-1].reshape(2, -1).T
    bent = SMALL.camera.pixels(camera.rays(pixels)).reshape(camera.height, -1, 2).astype("f")
    for frame in messages(stream, FRAMES):
        frame.masks = cv2.remap(frame.masks, bent, None, cv2.INTER_LINEAR)
    assert localize(stream)[0].accuracy()["inside_bounds"] < 1
    for info in messages(stream, topics.CAMERA_INFO):
        info.k, info.width, info.height = camera.resized(1920, 810).matrix.ravel(), 1920, 810
        info.binning_x, info.binning_y = 4, 3
        info.distortion_model, info.d = model, distortion + (0.0,) * (model == "equidistant")
    assert_good(localize(stream)[0])


def test_a_heading_through_180_degrees_makes_no_jump(stream, tmp_path):
    """The map and the fixes are turned, so that the taxi wanders about due west."""
    truths = [planar_pose(each.pose.pose) for each in messages(stream, topics.GROUND_TRUTH, 6)]
    frame, turn = MapFrame(46, -30), np.pi - np.median([yaw for *_, yaw in truths])

    def turned(latitude, longitude):
        return frame.to_wgs84(*rotate(frame.to_map(float(latitude), float(longitude)), turn))

    text = re.sub(
        r"(4[56]\.\d{5,}) +(-[23]\d\.\d{5,})",
        lambda place: "{:.9f} {:.9f}".format(*turned(*place.groups())),
        BUILT_IN_MAP.read_text(),
    )
    (tmp_path / "apt.dat").write_text(text)
    before = localize(stream)[0].poses[30:]
    for fix in messages(stream, topics.GNSS):
        fix.latitude, fix.longitude = turned(fix.latitude, fix.longitude)
    after = localize(stream, tmp_path / "apt.dat")[0].poses[30:]
    assert after[:, 2].min() < -3.1 < 3.1 < after[:, 2].max()
    assert np.abs(np.angle(np.exp(1j * (after[:, 2] - before[:, 2] - turn)))).max() < 0.003
    assert np.abs(after[:, :2] - rotate(before[:, :2], turn)).max() < 0.3


def test_a_long_run_of_rejected_frames_is_no_lock_out():
    stream = records(seconds=24)
    for number, frame in enumerate(messages(stream, FRAMES, 7, 17)):
        frame.masks = np.roll(frame.masks, 100 * (-1) ** number, axis=1)
    series, _ = localize(stream)
    assert (series.outcomes[35:85] == "fused").mean() < 0.2
    assert_good(series, from_s=20)


def test_a_camera_that_goes_round_two_pictures_is_frozen_too(stream):
    first, second, *others = messages(stream, FRAMES, 8, 10)
    for number, frame in enumerate(others):
        frame.masks = (first, second)[number % 2].masks
    assert set(localize(stream)[0].outcomes[42:50]) == {"frozen"}


def test_a_frozen_picture_stays_so_and_a_standing_vehicles_does_not():
    watch, masks = FreezeWatch(), np.ones((32, 32, 3), np.uint8)
    for step_m, is_frozen in ((0, False), (0.01, False), (-0.01, False), (3, True), (-3, True)):
        watch.drive(step_m)
        assert watch.is_frozen(masks) is is_frozen
    assert not watch.is_frozen(masks + 1)


@pytest.mark.parametrize("has_odometry", [True, False])
def test_one_wild_stamp_is_skipped_and_two_that_agree_are_a_jump(has_odometry):
    clock, seconds = FrameClock(), [100, 101, 101, 0, 10**6, 102, 50, 10**5, 103, 20, 21, 22]
    odometry_s = [100, 101, 101, 101, 101, 102, 102, 102, 103, 103, 103, 103]
    skipped = [
        stamp
        for stamp, other in zip(seconds, odometry_s, strict=True)
        if clock.fault(stamp * NS_PER_S, other * NS_PER_S if has_odometry else None)
    ]
    assert skipped == [101, 0, 10**6, 50, 10**5, 20]


def test_a_wild_first_stamp_blocks_nothing(stream):
    for topic in (FRAMES, topics.WHEEL_ODOMETRY, topics.GNSS):
        messages(stream, topic)[0].header.stamp.sec += 10**6
    run, _ = drive(stream)
    assert {frame.estimate.outcome for frame in run.frames[30:]} == {"fused"}


def test_a_loop_comes_back_to_the_initial_pose_and_a_seek_does_not(stream):
    x, y, yaw = planar_pose(messages(stream, topics.GROUND_TRUTH)[0].pose.pose)
    start, stream = (*MapFrame(46, -30).to_wgs84(x, y), yaw), without(stream, topics.GNSS)
    looped, _ = localize(stream + stream, initial_pose=start)
    assert set(looped.outcomes[85:]) == {"fused"}
    assert looped.accuracy()["inside_bounds"] == 1
    middle = [record for record in stream if record[0] > START_NS + 6 * NS_PER_S]
    assert set(localize(stream + middle, initial_pose=start)[0].outcomes[81:]) == {"initializing"}


@pytest.mark.parametrize(("speed_m_s", "limit_m_s"), [(8.0, 2.77), (0.0, 0.0)])
def test_a_jump_back_clears_the_supervisor_but_releases_no_vehicle_that_waits(speed_m_s, limit_m_s):
    bench, outlook = Bench(), replace(OUTLOOK, speed_m_s=speed_m_s)
    at_line = replace(
        GOOD, outlook=outlook, hold_short=HoldShort(clearance_m=1, clearance_bound_m=1)
    )
    bench.run(5, at_line)
    assert bench.supervisor.holding.clear(bench.now_ns, True)[0]
    bench.supervisor.on_estimate(bench.now_ns, 1, Estimate(Outcome.INITIALIZING, outlook=outlook))
    decision = bench.wait(0.05)
    assert (decision.cleared_to_cross, decision.speed_limit_m_s) == (False, limit_m_s)


def test_the_first_fix_or_the_initial_pose_chooses_the_airport(stream, world):
    cold = messages(stream, topics.GNSS)[0]
    cold.latitude, cold.position_covariance[:] = 46.045, 5000**2
    series, localization = localize(stream, world)
    assert localization.airport.code == "XTWY"
    assert_good(series)
    assert localize(stream, world, initial_pose=(46.045, -30, 0))[1].airport.code == "NRTH"


@pytest.mark.parametrize(
    ("place", "cause"), [((10, 10), "BARE has no taxiway centerlines"), ((1, 1), "at no airport")]
)
def test_a_fix_at_no_airport_of_use_is_named(stream, world, place, cause):
    for fix in messages(stream, topics.GNSS):
        fix.latitude, fix.longitude = place
    series, localization = localize(stream, world)
    assert set(series.outcomes) == {"initializing"}
    assert cause in localization.problem
    with pytest.raises(InputError, match="BARE has no taxiway centerlines"):
        localize(stream, world, airport="bare")


def test_replay_reports_on_the_airport_that_the_fix_chose(taxiway, sample_bag, world, replayed):
    taxiway("replay", sample_bag, "--map", world, "--out", world.parent)
    assert "at XTWY, Taxiway Field" in (world.parent / "report.html").read_text()
    ours, clean = (rows(folder / "frames.csv")[-1] for folder in (world.parent, replayed))
    assert float(ours["y_m"]) == pytest.approx(float(clean["y_m"]), abs=0.05)


def test_a_fault_that_comes_and_goes_does_not_make_the_status_flap():
    now_s, said = [0.0], []
    tally = Tally(lambda: now_s[0])
    for tick in range(100):
        now_s[0] = tick / 10
        tally.finished(True, 1.0, "unreadable" * (tick < 50 and tick % 17 == 0))
        said.append(tally.problem)
    assert said == ["unreadable"] * 64 + [""] * 36


def test_a_trust_whose_masks_never_came_is_counted():
    paired, frame = [], new_message(topics.IMAGE_TYPES[0])
    pairs = Pairs(lambda first, second: paired.append((stamp_ns(first), stamp_ns(second))))
    for add, stamps in ((pairs.add_first, (1, 2, 3, 3, 4)), (pairs.add_second, (0, 1, 3, 3, 4))):
        for frame.header.stamp.nanosec in stamps:
            add(deepcopy(frame))
    assert (paired, pairs.take_lost()) == ([(1, 1), (3, 3), (3, 3), (4, 4)], 1)
