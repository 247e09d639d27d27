from dataclasses import replace

import numpy as np
import pytest

from exact_taxi import SMALL, scene_of
from taxiway_filter.airport import CENTERLINES
from taxiway_filter.paint_index import Lines
from taxiway_filter.rigid import rotate
from taxiway_replay.bags.bag import open_bag
from taxiway_sim import BUILT_IN_MAP, weather
from taxiway_sim.drive import ANTENNA_M
from taxiway_sim.taxi import Taxi


def taxi(**changes):
    return Taxi(scene_of(BUILT_IN_MAP).airport, replace(SMALL, **changes))


@pytest.mark.parametrize("name", weather.NAMES[1:])
def test_weather_changes_the_image_and_never_the_labels(name):
    clear, labels = taxi(seed=1).render(9)
    image, hidden = taxi(seed=1, weathers=[weather.named(name, 1)]).render(9)
    assert np.array_equal(labels, hidden)
    change = np.abs(image.astype(int) - clear)
    # Dirt is on one part of the glass, which need not be over the line.
    assert (
        (change > 15).mean() > 0.03 if name == "dirt" else change[labels[..., 1] > 200].mean() > 15
    )


def test_the_vehicles_body_is_in_no_class():
    labels, behind = (taxi(seed=1, body=body).render(0)[1] for body in (False, True))
    assert (behind <= labels).all()
    assert behind[..., 2].sum() < 0.9 * labels[..., 2].sum()


@pytest.mark.parametrize("seed", range(3))
def test_a_taxi_follows_the_paint_with_sensors_that_err(seed):
    drive = taxi(seed=seed, seconds=40).drive
    lines = Lines(scene_of(BUILT_IN_MAP).airport.polylines(*CENTERLINES))
    assert 0.1 < lines.match(drive.poses[:, :2]).distances_m.max() < 1.5
    error_m = (
        drive.fixes_m - drive.poses[:, :2] - rotate(np.array(ANTENNA_M[:2]), drive.poses[:, 2])
    )
    assert np.hypot(*error_m[:100].mean(axis=0)) == pytest.approx(2, abs=0.2)
    travelled_m = rotate(drive.poses[-1, :2] - drive.poses[0, :2], -drive.poses[0, 2])
    assert 0.2 < np.hypot(*(drive.odom_poses[-1, :2] - travelled_m)) < 50


def test_one_seed_gives_one_bag_with_latched_transforms(taxiway, tmp_path):
    contents = []
    for name in ("first", "second"):
        taxiway(
            "simulate",
            "--out",
            tmp_path / name,
            "--seconds",
            1,
            "--size",
            "160x90",
            "--weather",
            "snow",
            "night",
        )
        with open_bag(tmp_path / name) as bag:
            contents.append(list(bag.raw(bag.topics)))
            assert bag.topics["/tf_static"].latched
            assert bag.topics["/camera/image_raw/compressed"].count == 10
    assert contents[0] == contents[1]
