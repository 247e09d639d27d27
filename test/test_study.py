import csv

import numpy as np
import pytest

from taxiway_replay.study.single_frames import fit_trust_map
from taxiway_replay.study.trials import ARMS


def test_the_fit_finds_the_map_that_made_the_errors():
    rng = np.random.default_rng(0)
    trust = rng.uniform(0.3, 1, 20_000)
    sigmas = rng.standard_t(4, len(trust)) * np.sqrt(2 ** ((0.7 - trust) / 0.15) / 2)
    assert fit_trust_map(trust, sigmas) == pytest.approx((0.7, 0.15), abs=0.01)


def test_the_study_is_one_page_and_the_camera_beats_no_camera(taxiway, tmp_path):
    taxiway("study", "--runs", 2, "--seconds", 12, "--size", "640x360", "--out", tmp_path)
    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))
    assert [row["policy"] for row in rows] == [*ARMS] * 2
    seeing, blind = (float(row["lateral_p95_m"]) for row in (rows[0], rows[len(ARMS) - 1]))
    assert seeing < blind / 2
    assert (tmp_path / "report.html").read_text().count("data:image/png") == 3


def test_a_vehicle_that_obeys_stops_short_and_crosses_once_cleared(taxiway):
    _, condition, gap_m, crossed, *_ = taxiway("approach", "--runs", 1).splitlines()[1].split()
    assert (condition, crossed) == ("clear", "yes")
    assert 0 < float(gap_m) < 5
