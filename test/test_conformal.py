import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxiway_training import conformal
from taxiway_training.calibrate import floor_for
from taxiway_training.targets import Targets


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=120), st.sampled_from([1, 5, 10, 37]))
def test_the_quantile_is_the_textbook_rank_with_no_interpolation(scores, percent):
    rank = -(-(len(scores) + 1) * (100 - percent) // 100)
    expected = sorted(scores)[rank - 1] if rank <= len(scores) else math.inf
    units, risk = np.arange(len(scores)), 1 - (100 - percent) / 100
    assert conformal.upper_quantile(np.array(scores, float), units, risk) == expected
    assert math.isfinite(expected) == (len(scores) >= conformal.least_units(risk))


def test_frames_of_one_recording_count_once():
    """By frame, a few long recordings pass for hundreds of draws, and the bound falls short."""
    rng, recordings = np.random.default_rng(0), np.arange(10).repeat(40)
    covered = []
    for _ in range(1500):
        scores = rng.normal(size=10)[recordings] + rng.normal(0, 0.1, 400)
        bounds = [conformal.upper_quantile(scores, x, 0.1) for x in (np.arange(400), recordings)]
        covered.append(rng.normal(size=(50, 1)) <= bounds)
    by_frame, by_recording = np.mean(covered, axis=(0, 1))
    assert by_frame < 0.9 <= by_recording < 0.93


def test_masks_miss_no_more_than_the_share_asked_and_not_much_less():
    rng, missed = np.random.default_rng(0), []
    for _ in range(1000):
        losses = np.linspace(0, 1, 256) ** rng.uniform(0.5, 5, (41, 1))
        missed.append(losses[40, conformal.highest_level(losses[:40], np.arange(40), 0.1)])
    assert 0.07 < np.mean(missed) <= 0.1
    assert conformal.highest_level(losses[:8], np.arange(8), 0.1) == 0


def test_the_floor_keeps_the_coverage_or_the_risk_that_was_asked():
    trust = np.linspace(0, 1, 1001)
    assert floor_for(trust, trust, Targets(coverage=0.7)) == pytest.approx(0.3, abs=0.002)
    assert floor_for(trust, trust, Targets(coverage=1)) == 0
    assert floor_for(trust, trust, Targets(risk=0.2)) == pytest.approx(0.604, abs=0.002)
    assert floor_for(trust, trust / 2, Targets(risk=0.2)) > 1
