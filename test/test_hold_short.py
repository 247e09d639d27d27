"""Hold lines and the lane, on taxis with exact masks."""

import re

import numpy as np
import pytest

from exact_taxi import FRAMES, drive, messages, records, without
from taxiway_core import topics
from taxiway_core.classes import HOLD_SHORT
from taxiway_replay.hold_scoring import HoldScore
from taxiway_replay.scoring import Series
from taxiway_sim import BUILT_IN_MAP


def entering(seed=0):
    return records(seed, seconds=26, route="enter")


def scored(run):
    """Against the true map, whichever one the filter had."""
    run.airport = drive([])[1].airport
    return HoldScore.of(run, Series.of(run))


def holds(run, name):
    return np.array([getattr(frame.estimate.hold_short, name) for frame in run.frames])


def assert_alerted_once(score):
    assert (score.approaches, score.missed_alerts, score.false_alerts) == (1, 0, 0)
    assert (score.crossings, score.missed_events, score.false_events) == (1, 0, 0)


@pytest.mark.parametrize("seed", range(3))
def test_the_map_and_the_camera_each_give_the_distance_and_the_alert_comes_in_time(seed):
    run = drive(entering(seed))[0]
    score = scored(run)
    assert_alerted_once(score)
    assert np.abs(score.errors_m[score.near]).max() < 0.5
    for source, errors_m in (("map", score.errors_m), ("camera", score.camera_errors_m)):
        assert (np.abs(errors_m) <= holds(run, f"{source}_bound_m"))[score.near].mean() > 0.8
        assert not (np.abs(errors_m) > holds(run, f"{source}_bound_m"))[score.near].any()
    speeds = [frame.estimate.pose.rates[0] for frame in np.array(run.frames)[score.near]]
    assert np.allclose(
        holds(run, "time_s")[score.near] * speeds, score.true_m[score.near], atol=0.5
    )


def test_a_longer_nose_or_weaker_brakes_bring_the_alert_forward():
    first = [
        holds(drive(entering(), **changes)[0], "alert").argmax()
        for changes in ({}, {"front_overhang_m": 15.0}, {"braking_m_s2": 0.8})
    ]
    assert first[0] > max(first[1:]) > 0


def test_leaving_a_runway_gives_no_alert_and_no_event():
    run = drive(records(seconds=26, route="leave"))[0]
    near = scored(run).near
    assert near.sum() > 5
    assert holds(run, "leaving")[near].all()
    assert not (holds(run, "alert") | holds(run, "crossed")).any()


def test_a_mapped_line_alerts_unseen():
    stream = entering()
    for frame in messages(stream, FRAMES):
        frame.masks[..., HOLD_SHORT] = 0
    assert_alerted_once(scored(drive(stream)[0]))


def test_a_line_that_the_map_lacks_still_alerts(tmp_path):
    bare = re.sub(r"(?m)^(111 \S+ \S+) 5?4\b.*", r"\1", BUILT_IN_MAP.read_text())
    (tmp_path / "apt.dat").write_text(bare)
    run = drive(records(0, seconds=32, route="enter", top_speed_m_s=6), tmp_path / "apt.dat")[0]
    assert np.isnan(holds(run, "map_distance_m")).all()
    assert_alerted_once(scored(run))


def test_a_camera_alone_gives_the_distance_to_a_line_and_alerts():
    run = drive(without(entering(), topics.WHEEL_ODOMETRY, topics.GNSS), "")[0]
    score = scored(run)
    in_view = (score.true_m > 12) & score.near
    assert (np.abs(score.camera_errors_m) < holds(run, "camera_bound_m"))[in_view].all()
    assert np.median(np.abs(score.camera_errors_m[in_view])) < 0.6
    assert holds(run, "alert")[in_view].all()
