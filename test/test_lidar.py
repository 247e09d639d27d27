import csv
import math
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from supervised import OUTLOOK, Bench
from taxiway_core.errors import InputError
from taxiway_filter.rigid import body_pose, rotate
from taxiway_sim import BUILT_IN_MAP, lidar, messages
from taxiway_supervisor.decision import Mode, Urgency
from taxiway_supervisor.lidar.clouds import points_of
from taxiway_supervisor.lidar.clusters import find_obstacles
from taxiway_supervisor.lidar.lidar import Lidar
from taxiway_supervisor.lidar.obstacle import Obstacle
from taxiway_supervisor.lidar.voxels import Voxels
from taxiway_supervisor.parameters import SupervisorParameters

TRUCK, PERSON = np.array([5, 2, 2.2]), np.array([0.3, 0.5, 1.75])


def box(x, y, size_m=TRUCK, yaw=0.0):
    return lidar.Box(np.array([x, y, 0]), size_m, yaw)


def rig(count, **values):
    names = [f"lidar_{n}" for n in range(count)]
    core = Lidar(SupervisorParameters(lidar_topics=",".join(names), **values))
    links = [("base_link", name, mount) for name, mount in zip(names, lidar.MOUNTS, strict=False)]
    core.transforms.add(messages.static_transforms(0, links))
    return core, names


def cycles(boxes, count=2, rain=0.0, times=2, seed=0, tilt=0.0, **values):
    (core, names), rng = rig(count, **values), np.random.default_rng(seed)
    for _ in range(times):
        for name, mount in zip(names, lidar.MOUNTS, strict=False):
            points_m = lidar.scan(body_pose((0, 0, 0), tilt, tilt, 0) @ mount, boxes, rain, rng)
            found = core.add(name, messages.cloud(messages.header(1, name), points_m), OUTLOOK, 1)
        yield found


def cloud_of(table, height=1, padding=0):
    codes = {"i2": 3, "u1": 2, "f4": 7, "f8": 8}
    fields = [
        SimpleNamespace(name=name, offset=offset, datatype=codes[kind.str[1:]], count=1)
        for name, (kind, offset) in table.dtype.fields.items()
    ]
    rows = np.pad(table.view(np.uint8).reshape(height, -1), ((0, 0), (0, padding)))
    return SimpleNamespace(
        fields=fields,
        height=height,
        width=len(table) // height,
        point_step=table.itemsize,
        row_step=rows.shape[1],
        is_bigendian=table.dtype["x"].byteorder == ">",
        data=rows.ravel(),
    )


@given(
    st.permutations(["x", "y", "z", "ring", "time"]),
    st.sampled_from(["<f4", ">f4", "<f8", ">i2"]),
    st.sampled_from([1, 3]),
    st.integers(0, 5),
)
def test_any_layout_gives_the_same_points(names, kind, height, padding):
    table = np.zeros(6, [(name, kind if name in "xyz" else "u1") for name in names])
    points = np.arange(18).reshape(3, 6)
    table["x"], table["y"], table["z"] = points
    assert np.array_equal(points_of(cloud_of(table, height, padding)), points)


@given(st.sampled_from(["width", "height", "point_step", "row_step"]), st.integers(0, 2**32 - 1))
def test_a_damaged_cloud_is_read_or_refused(name, value):
    cloud = cloud_of(np.ones(6, [(axis, "f4") for axis in "xyz"]))
    setattr(cloud, name, value)
    with suppress(InputError):
        assert points_of(cloud).shape == (3, cloud.width * cloud.height)


@pytest.mark.parametrize(
    ("frame", "stamp_ns", "points_m", "cause"),
    [
        ("elsewhere", 1, np.ones((1, 9, 3)), "no static transform"),
        ("lidar_0", 10**10, np.ones((1, 9, 3)), "its stamp is"),
        ("lidar_0", 1, np.full((1, 9, 3), np.nan), "empty"),
        ("lidar_0", 1, np.ones((1, 0, 3)), "empty"),
    ],
)
def test_a_useless_cloud_is_an_emergency_that_names_the_cause(frame, stamp_ns, points_m, cause):
    cloud, bench = (
        messages.cloud(messages.header(stamp_ns, frame), points_m),
        Bench(lidar_topics="lidar_0"),
    )
    bench.supervisor.on_cloud(0, "lidar_0", rig(1)[0].add("lidar_0", cloud, OUTLOOK, 1))
    decision = bench.run(0.1)
    assert decision.mode is Mode.EMERGENCY
    assert cause in decision.reasons[0]


@pytest.mark.parametrize(("rain", "tilt"), [(0, 0), (1, 0), (0, 0.012)])
def test_neither_rain_nor_sloping_ground_is_an_obstacle(rain, tilt):
    assert not any(cycles([], 4, rain, times=8, tilt=tilt))


@pytest.mark.parametrize("count", [1, 8])
def test_a_truck_and_a_person_are_found_in_rain(count):
    person, *parts = list(cycles([box(40, 10), box(25, -1, PERSON)], count, rain=1))[-1]
    truck = max(parts, key=lambda part: part.points)
    assert all(np.allclose(part.position_m[:2], (40, 10), atol=3) for part in parts)
    assert (person.sensors, truck.sensors) == (count, count)
    assert person.position_m[:2] == pytest.approx((25, -1), abs=0.3)
    assert person.ahead_m == pytest.approx(20, abs=0.4)
    assert abs(truck.clearance_m - 3) < truck.interval_m


def test_the_vehicles_own_parts_are_left_out():
    nose = [box(5, 0, np.array([1, 1, 1.8]))]
    assert list(cycles(nose))[-1]
    assert not list(cycles(nose, own_box_m=(0, 6, -1, 1)))[-1]


def test_a_cloud_from_another_moment_is_moved_to_the_frames():
    core, _ = rig(1)
    points_m = lidar.scan(lidar.MOUNTS[0], [box(30, 0, PERSON)], 0, np.random.default_rng(0))
    cloud = messages.cloud(messages.header(10**9, "lidar_0"), points_m)
    (person,) = core.add("lidar_0", cloud, replace(OUTLOOK, yaw_rate=0.1), 10**9 - 10**8)
    assert person.position_m[:2] == pytest.approx((30.7, 0.3), abs=0.15)


def fused_errors(count, errors, truly_shared, trials=300):
    """The squared errors, in sigmas, of a small target that each sensor hits 12 times."""
    rng, given = np.random.default_rng(count), SupervisorParameters(lidar_errors=errors)
    squares, sigmas_m = [], []
    for _ in range(trials):
        target_m = np.array([rng.uniform(20, 80), rng.uniform(-5, 5), 1])
        offsets_m = rng.normal(0, (0.05, 0.05, 0.03), (1 if truly_shared else count, 3))
        sensors = []
        for n, mount in enumerate(lidar.MOUNTS[:count]):
            rays_m = lidar.measured(np.tile(target_m - mount[:3, 3], (12, 1)), rng)
            points_m = rays_m + mount[:3, 3] + offsets_m[n % len(offsets_m)]
            sensors.append(Voxels(points_m, np.ones(12, int), rays_m))
        found = max(find_obstacles(sensors, OUTLOOK, given), key=lambda each: each.points)
        error_m = found.position_m - target_m
        squares.append(error_m @ np.linalg.solve(found.covariance, error_m))
        sigmas_m.append(math.sqrt(np.trace(found.covariance)))
    print(
        f"{count} {errors}, shared {truly_shared}: "
        f"{np.mean(squares) / 3:.2f}, {np.mean(sigmas_m):.3f} m"
    )
    return np.mean(squares) / 3


@pytest.mark.parametrize("count", [1, 2, 4, 8])
def test_monte_carlo_confirms_the_covariance_of_independent_sensors(count):
    assert fused_errors(count, "independent", False) == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("count", [4, 8])
def test_with_a_shared_error_only_intersection_stays_honest(count):
    assert fused_errors(count, "independent", True) > 2
    assert 0.6 < fused_errors(count, "shared", True) < 1.1
    assert fused_errors(count, "shared", False) < 1


def clearance_scores(seeds):
    """The error of the clearance over its scale, for one thing in each scene."""
    for seed in seeds:
        rng = np.random.default_rng(seed)
        size_m = (TRUCK, PERSON, rng.uniform(0.6, 4, 3))[seed % 3]
        thing = box(
            rng.uniform(12, 70), rng.choice([-1, 1]) * rng.uniform(5, 14), size_m, rng.uniform(0, 3)
        )
        corners_m = rotate(size_m[:2] * [(-1, -1), (-1, 1), (1, 1), (1, -1)] / 2, thing.yaw)
        outline = shapely.Polygon(corners_m + thing.base_m[:2])
        true_m = outline.distance(shapely.LineString(OUTLOOK.path_m)) - OUTLOOK.wingspan_m / 2
        found = list(cycles([thing], 1 + seed % 2, rng.random(), seed=seed, clearance_factor=1))[-1]
        yield abs(found[0].clearance_m - true_m) / found[0].interval_m if found else np.inf


def test_the_clearances_interval_holds_on_other_scenes_than_it_was_set_on():
    """`clearance_factor` is the conformal 95% quantile of seeds 0 to 399."""
    held = np.array([*clearance_scores(range(1000, 1150))]) <= SupervisorParameters.clearance_factor
    print(f"held in {held.mean():.3f}")
    assert 0.91 < held.mean() < 1


@pytest.mark.parametrize(
    ("changes", "mode", "speed_m_s", "buffer_m", "urgency"),
    [
        ({"clearance_m": 2.0}, Mode.NORMAL, 10, 1.5, None),
        ({}, Mode.NORMAL, 5.2, 1.5, None),
        ({"clearance_m": -2.0, "ahead_m": 3.0}, Mode.NORMAL, 0, 1.5, Urgency.PLANNED),
        ({"clearance_m": 2.0, "covariance": np.eye(3) / 4}, Mode.NORMAL, 4.7, 2.5, None),
        ({"vacuity": 0.45}, Mode.CAUTION, 2.77, 2.5, Urgency.ADVISORY),
        ({"vacuity": 0.8}, Mode.CAUTION, 2.77, 2.5, Urgency.PLANNED),
        ({"vacuity": 0.8, "ahead_m": 8.0}, Mode.FALLBACK, 0, 3.5, Urgency.IMMEDIATE),
    ],
)
def test_the_rules_for_an_obstacle(changes, mode, speed_m_s, buffer_m, urgency):
    sure = Obstacle(np.zeros(3), np.eye(3) / 400, TRUCK, 90, 1, 0.05, 20.0, 1.0, 0.3)
    bench = Bench(lidar_topics="front")
    bench.supervisor.on_cloud(bench.now_ns, "front", [replace(sure, **changes)])
    decision = bench.run(0.1)
    assert (decision.mode, decision.lateral_buffer_m) == (mode, buffer_m)
    assert decision.speed_limit_m_s == pytest.approx(speed_m_s, abs=0.1)
    assert [request.urgency for request in bench.requests] == [urgency] * bool(urgency)
    assert "front is silent" in bench.run(2).reasons


def test_replay_slows_for_a_simulated_obstacle(taxiway, refusal, tmp_path):
    options = "--seconds 6 --rate 5 --size 640x360 --lidars 2 --obstacles 6 --weather water"
    taxiway("simulate", *options.split(), "--out", tmp_path / "bag")
    words = "replay", tmp_path / "bag", "--map", BUILT_IN_MAP, "--out", tmp_path, "--lidar-topics"
    assert "it has /lidar_0/points, /lidar_1/points" in refusal(*words, "/nope")
    taxiway(*words, "/lidar_0/points,/lidar_1/points")
    *_, last = csv.DictReader((tmp_path / "frames.csv").read_text().splitlines())
    assert "obstacle" in last["reasons"]
    assert float(last["speed_limit_m_s"]) < 7
