import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.belief import POSE, SIZE, Belief, correct, predict
from taxiway_filter.dead_reckoning import DeadReckoning, Reading
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.rigid import rotate
from taxiway_filter.trust_policy import variance_scale


def steady_track(speed, yaw_rate):
    track = DeadReckoning(Reading(0, speed, yaw_rate))
    for tick in range(1, 101):
        track.add(Reading(tick * NS_PER_S // 50, speed, yaw_rate))
    return track


def random_belief(rng):
    root = rng.normal(size=(SIZE, SIZE))
    return Belief(rng.normal(size=SIZE), root @ root.T + 0.1 * np.eye(SIZE))


@given(st.integers(0, 10**6), st.integers(1, 4))
def test_a_linear_measurement_gives_the_kalman_update_wherever_it_is_linearized(seed, dof):
    rng = np.random.default_rng(seed)
    prior, slope, measured = random_belief(rng), rng.normal(size=(dof, SIZE)), rng.normal(size=dof)
    about = random_belief(rng)
    result = correct(prior, about.sigma_points @ slope.T - measured, 1.0, about)
    information = np.linalg.inv(prior.covariance)
    covariance = np.linalg.inv(information + slope.T @ slope)
    assert np.allclose(result.belief.covariance, covariance)
    assert np.allclose(
        result.belief.mean, covariance @ (information @ prior.mean + slope.T @ measured)
    )


@given(st.floats(-15, 15), st.floats(0.02, 0.5), st.floats(0, 2), st.floats(0, 2))
def test_dead_reckoning_follows_the_arc_either_way_in_time(speed, yaw_rate, start_s, end_s):
    motion = steady_track(speed, yaw_rate).motion(int(start_s * NS_PER_S), int(end_s * NS_PER_S))
    turn = yaw_rate * (end_s - start_s)
    assert motion.turn == pytest.approx(turn, abs=1e-6)
    assert np.allclose(
        motion.shift_m, speed / yaw_rate * np.array([np.sin(turn), 1 - np.cos(turn)]), atol=1e-3
    )


@given(st.floats(-15, 15), st.floats(-0.5, 0.5), st.floats(-10, 10))
def test_prediction_moves_the_pose_and_only_adds_doubt(speed, yaw_rate, yaw):
    before = Belief.at(np.array([500.0, -900, yaw]), np.diag([0.01, 0.01, 1e-4]), 3)
    motion = steady_track(speed, yaw_rate).motion(0, NS_PER_S)
    after = predict(before, motion, 3)
    assert np.allclose(after.mean[:2] - before.mean[:2], rotate(motion.shift_m, yaw))
    assert np.linalg.eigvalsh(after.covariance).min() > 0
    assert np.linalg.det(after.covariance[POSE, POSE]) > np.linalg.det(
        before.covariance[POSE, POSE]
    )


@given(st.floats(0.3, 0.99))
def test_less_trust_means_more_variance(trust):
    assert variance_scale(trust, 0.6, FilterParameters()) > variance_scale(
        trust + 0.01, 0.6, FilterParameters()
    )


@pytest.mark.parametrize(
    ("policy", "trust", "expected"),
    [
        ("covariance", 0.29, None),
        ("covariance", np.nan, None),
        ("abstain", 0.59, None),
        ("abstain", 0.6, 1),
        ("fixed", 0, 1),
    ],
)
def test_each_policy_abstains_where_it_should(policy, trust, expected):
    assert variance_scale(trust, 0.6, FilterParameters(trust_policy=policy)) == expected


def test_abstain_below_wins_over_the_bundles_floor():
    assert variance_scale(0.5, 0.6, FilterParameters(trust_policy="abstain", abstain_below=0.4))
