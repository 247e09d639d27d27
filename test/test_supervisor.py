"""The rules, on made-up frames at 10 Hz."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from supervised import CLEAR, GOOD, OUTLOOK, Bench
from taxiway_core.errors import InputError
from taxiway_core.grid import SHAPE
from taxiway_filter.estimate import Estimate, HoldShort, Integrity, Outcome
from taxiway_filter.hold_short import stopping_distance_m
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.protection import SIGMAS
from taxiway_supervisor.decision import Mode, Urgency
from taxiway_supervisor.holding import speed_to_stop_in
from taxiway_supervisor.parameters import SupervisorParameters


@pytest.fixture
def bench():
    bench = Bench()
    assert bench.run(1).mode is Mode.NORMAL
    return bench


def unsure(sigma_m):
    return replace(
        GOOD, integrity=Integrity(SIGMAS * sigma_m, 2, sigma_m < 0.24, 1, lateral_sigma_m=sigma_m)
    )


def before_line(clearance_m, **more):
    return replace(GOOD, hold_short=HoldShort(clearance_m=clearance_m, clearance_bound_m=1, **more))


def test_it_starts_stopped_and_never_hearing_a_camera_is_an_emergency():
    bench = Bench()
    first = bench.wait(0.1)
    assert (first.mode, first.speed_limit_m_s) == (Mode.FALLBACK, 0)
    assert bench.wait(21).mode is Mode.EMERGENCY


def test_with_no_pose_yet_it_may_creep_and_then_goes_straight_to_normal():
    bench = Bench()
    decision = bench.run(1, Estimate(Outcome.INITIALIZING, outlook=OUTLOOK))
    assert (decision.mode, decision.speed_limit_m_s) == (Mode.CAUTION, 2.77)
    assert bench.run(1, unsure(3)).mode is Mode.CAUTION
    assert bench.run(0.1).mode is Mode.NORMAL


@pytest.mark.parametrize(
    ("sigma_m", "mode", "speed_m_s", "buffers_m"),
    [
        (0.2, Mode.NORMAL, 10, (1.5, 3)),
        (0.6, Mode.NORMAL, 7, (2.5, 5)),
        (1.5, Mode.NORMAL, 4, (3.5, 7)),
        (2.5, Mode.FALLBACK, 0, (3.5, 7)),
    ],
)
def test_the_table_of_position_doubt(bench, sigma_m, mode, speed_m_s, buffers_m):
    """As with an alert limit so wide that the pose stays available."""
    decision = bench.run(
        0.1,
        replace(GOOD, integrity=Integrity(SIGMAS * sigma_m, 2, True, 1, lateral_sigma_m=sigma_m)),
    )
    assert (decision.mode, decision.speed_limit_m_s) == (mode, pytest.approx(speed_m_s))
    assert (decision.lateral_buffer_m, decision.longitudinal_buffer_m) == buffers_m


def test_it_worsens_at_once_and_recovers_by_steps(bench):
    assert bench.run(0.1, unsure(3)).mode is Mode.FALLBACK
    assert [bench.run(1.5).mode for _ in range(3)] == [Mode.FALLBACK, Mode.CAUTION, Mode.NORMAL]


def test_a_value_that_hovers_at_a_limit_does_not_flap(bench):
    rng = np.random.default_rng(0)
    modes = [bench.run(0.1, unsure(rng.normal(0.24, 0.01))).mode for _ in range(200)]
    assert sum(a != b for a, b in pairwise(modes)) <= 1


@pytest.mark.parametrize(
    ("epistemic", "mode", "urgency"),
    [
        (np.nan, Mode.NORMAL, None),
        (0.35, Mode.CAUTION, None),
        (0.45, Mode.CAUTION, Urgency.ADVISORY),
        (0.55, Mode.CAUTION, Urgency.PLANNED),
        (0.65, Mode.FALLBACK, Urgency.IMMEDIATE),
    ],
)
def test_an_unfamiliar_scene(bench, epistemic, mode, urgency):
    assert bench.run(0.5, epistemic=epistemic).mode is mode
    assert [request.urgency for request in bench.requests] == [urgency] * bool(urgency)


def test_one_poor_frame_is_no_news_and_lasting_blindness_is_a_stop(bench):
    assert bench.run(0.1, trust=0.25).mode is Mode.NORMAL
    assert bench.run(0.3, trust=0.25).mode is Mode.CAUTION
    assert bench.run(3, trust=np.nan).mode is Mode.FALLBACK


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"estimate": None, "grid": None}, "unreadable"),
        ({"estimate": None}, "the filter is silent"),
        ({"estimate": replace(GOOD, outcome=Outcome.BAD_STAMP)}, "the filter is silent"),
        ({"estimate": replace(GOOD, outcome=Outcome.FROZEN)}, "frozen"),
        ({"estimate": replace(GOOD, outlook=replace(OUTLOOK, odometry_age_s=2))}, "odometry"),
    ],
)
def test_a_failed_input_is_an_emergency_within_300_ms_and_passes(bench, fault, words):
    decision = bench.run(0.3, **fault)
    assert (decision.mode, decision.speed_limit_m_s) == (Mode.EMERGENCY, 0)
    assert words in decision.reasons[0]
    assert bench.run(4.5).mode is Mode.NORMAL


def test_a_slow_camera_is_not_a_dead_one():
    bench = Bench(period_s=0.5)
    bench.run(5)
    assert bench.wait(0.6).mode is Mode.NORMAL
    assert bench.wait(0.2).mode is Mode.EMERGENCY


def test_a_stopped_or_foreign_clock_is_an_emergency(bench):
    for _ in range(5):
        bench.supervisor.health.on_clock(bench.now_ns, bench.now_ns)
        assert bench.run(0.1).mode is Mode.NORMAL
    assert "clock has stopped" in bench.run(0.3).reasons[0]
    bench.supervisor.health.on_clock(bench.now_ns, bench.now_ns + 10**11)
    assert "use_sim_time" in bench.run(0.1).reasons[0]


@given(st.floats(1, 200))
def test_the_speed_limit_stops_the_vehicle_in_the_room(room_m):
    assert stopping_distance_m(
        speed_to_stop_in(room_m, OUTLOOK), FilterParameters()
    ) == pytest.approx(room_m)


def test_a_clearance_is_for_one_line_and_can_be_taken_back(bench):
    def clear(granted=True):
        return bench.supervisor.holding.clear(bench.now_ns, granted)[0]

    assert not clear()
    assert bench.run(0.1, before_line(2)).speed_limit_m_s == 0
    assert clear()
    assert bench.run(0.1, before_line(2)).speed_limit_m_s == 10
    assert clear(False)
    assert bench.run(0.1, before_line(2)).speed_limit_m_s == 0
    assert clear()
    assert bench.run(0.1, before_line(-0.1, crossed=True)).cleared_to_cross
    following = bench.run(0.1, before_line(20))
    assert not following.cleared_to_cross
    assert 0 < following.speed_limit_m_s < 6


def test_a_filter_that_starts_anew_does_not_release_a_vehicle_that_waits_at_a_line(bench):
    bench.run(0.1, before_line(2))
    lost = Estimate(Outcome.INITIALIZING, outlook=replace(OUTLOOK, speed_m_s=0.0))
    assert bench.run(10, lost).speed_limit_m_s == 0
    assert bench.supervisor.holding.clear(bench.now_ns, True)[0]
    assert bench.run(0.1, lost).speed_limit_m_s == 2.77


def test_a_clearance_expires(bench):
    bench.run(0.1, before_line(2))
    bench.supervisor.holding.clear(bench.now_ns, True)
    assert bench.run(121, before_line(2)).speed_limit_m_s == 0


def test_a_vehicle_that_slid_over_the_line_stays_stopped_until_cleared(bench):
    bench.run(0.1, before_line(-0.1, crossed=True))
    past = replace(GOOD, outlook=replace(OUTLOOK, speed_m_s=0.0))
    assert bench.run(10, past).speed_limit_m_s == 0
    assert bench.supervisor.holding.clear(bench.now_ns, True)[0]
    assert bench.run(0.1, past).speed_limit_m_s == 10


def test_a_request_repeats_until_acknowledged_and_then_closes(bench):
    bench.run(2.5, unsure(3))
    assert [request.id for request in bench.requests] == [1, 1, 1]
    assert not bench.supervisor.requests.acknowledge(7)[0]
    assert bench.supervisor.requests.acknowledge(1)[0]
    assert bench.run(3, unsure(3)).mode is Mode.FALLBACK
    bench.run(3)
    assert [(x.acknowledged, x.closed) for x in bench.requests[3:]] == [(True, False), (True, True)]


@pytest.mark.parametrize(("ratio", "speed_m_s"), [(1.4, 10), (2, 7), (4, 5)])
def test_uniform_weather_slows_by_the_rule(bench, ratio, speed_m_s):
    decision = bench.run(10, grid=replace(CLEAR, entropy=CLEAR.entropy * ratio))
    assert decision.speed_limit_m_s == pytest.approx(speed_m_s, abs=0.05)
    assert all("all round" in reason for reason in decision.reasons)


def test_local_doubt_is_named_by_its_region(bench):
    entropy = CLEAR.entropy.copy()
    entropy[20:, :16] = 250
    assert bench.run(5, grid=replace(CLEAR, entropy=entropy)).reasons == [
        "a doubtful patch of ground near to the left"
    ]


@pytest.mark.parametrize(("is_ground", "reasons"), [(True, 1), (False, 0)])
def test_dirt_stays_put_in_the_picture_and_so_does_the_body(is_ground, reasons):
    rng, patch = np.random.default_rng(0), np.s_[19:26, 34:44]
    bench, mud = Bench(), rng.integers(55, 65, (7, 10))
    for _ in range(80):
        brightness, pavement = rng.integers(90, 110, SHAPE, np.uint8), CLEAR.pavement.copy()
        brightness[patch], pavement[patch] = mud, 255 * is_ground
        decision = bench.run(0.1, grid=replace(CLEAR, brightness=brightness, pavement=pavement))
    assert decision.reasons == ["dirt on the lens hides the ground near to the right"] * reasons


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"speed_cuts": (0, 0.5)}, "speed_cuts needs 3 numbers"),
        ({"epistemic_limits": (0.6, 0.3)}, "that rise"),
        ({"lidar_topics": ",".join("abcdefghi")}, "the most is 8"),
    ],
)
def test_bad_rules_are_refused(values, cause):
    with pytest.raises(InputError, match=cause):
        SupervisorParameters(**values)
