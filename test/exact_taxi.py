"""Simulated taxis whose masks are the exact paint, for testing the filter without the network."""

from copy import deepcopy
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from taxiway_core import topics
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.camera import Camera
from taxiway_filter.localization import Localization
from taxiway_filter.maps import read_map
from taxiway_filter.parameters import FilterParameters
from taxiway_replay.run import Frame, Run
from taxiway_replay.scoring import Series
from taxiway_replay.study import drives
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.look import Look
from taxiway_sim.paint import Paint
from taxiway_sim.scene import Scene
from taxiway_sim.taxi import START_NS, Scenario, Taxi
from taxiway_sim.view import View

FRAMES = topics.COMPRESSED_IMAGE
SMALL = Scenario(seconds=16, frame_rate=5, camera=Camera.from_field_of_view(480, 270, 80))


@cache
def scene_of(path):
    return Scene(read_map(path))


def exact_masks(scene, camera, map_from_optical, seed=0):
    view = View(camera, map_from_optical)
    paint = Paint(scene, view, Look(seed))
    masks = np.zeros((camera.height, camera.width, 3), np.uint8)
    # From afar a hold marking's four lines run together, and cover half of each pixel.
    masks[view.top :, :, 0] = 255 * np.minimum(2 * paint["hold_short"], 1)
    masks[view.top :, :, 1] = 255 * paint["centerline"]
    return masks


@lru_cache(2)
def _records(seed, path, changes):
    scenario = replace(SMALL, seed=seed, **dict(changes))
    taxi = Taxi(scene_of(path).airport, scenario)
    stream = list(drives.records(taxi))
    for index, frame in enumerate(messages(stream, FRAMES)):
        pose = taxi.drive.map_from_base(index / scenario.frame_rate) @ taxi.base_from_optical
        frame.masks, frame.trust = exact_masks(taxi.scene, scenario.camera, pose, seed), 0.85
    return stream


def records(seed=1, path=BUILT_IN_MAP, **changes):
    """Stamp, topic and message. An image message has `masks` and `trust` in place of pixels."""
    return deepcopy(_records(seed, path, tuple(changes.items())))


def messages(stream, topic, start_s=0, end_s=np.inf):
    return [
        m
        for ns, name, m in stream
        if name == topic and start_s <= (ns - START_NS) / NS_PER_S < end_s
    ]


def without(stream, *names):
    return [record for record in stream if record[1] not in names]


def drive(stream, path=BUILT_IN_MAP, **parameters):
    localization = Localization(FilterParameters(map=str(path), **parameters))
    run = Run("test", localization.airport, localization.parameters)
    handlers = localization.inputs | {topics.GROUND_TRUTH: run.add_truth}
    for _, topic, message in stream:
        if topic == FRAMES:
            estimate = localization.on_frame(message, message.masks, message.trust, 0.6)
            run.frames.append(Frame(stamp_ns(message), message.trust, estimate))
        elif topic in handlers:
            handlers[topic](message)
    return run, localization


def localize(stream, path=BUILT_IN_MAP, **parameters):
    run, localization = drive(stream, path, **parameters)
    return Series.of(run), localization


def assert_good(series, from_s=5):
    late = series.seconds >= from_s
    assert (series.outcomes[late] == "fused").mean() > 0.9
    assert np.nanpercentile(np.abs(series.errors[late, 1]), 95) < 0.08
    assert series.accuracy()["inside_bounds"] == 1


def edited_map(folder, *features):
    """The built-in map with more painted lines: each is a line type and its points."""
    frame, rows = scene_of(BUILT_IN_MAP).airport.frame, []
    for kind, points_m in features:
        *first, last = ("{} {}".format(*frame.to_wgs84(*point)) for point in points_m)
        rows += ["120", *(f"111 {place} {kind}" for place in first), f"115 {last}"]
    (folder / "apt.dat").write_text(BUILT_IN_MAP.read_text().removesuffix("99\n") + "\n".join(rows))
    return folder / "apt.dat"
