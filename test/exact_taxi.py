"""Simulated taxis whose masks are the exact paint, for testing the filter without the network."""

from dataclasses import replace
from functools import cache

import numpy as np

from taxiway_core import topics
from taxiway_filter.camera import Camera
from taxiway_filter.localization import Localization
from taxiway_filter.maps import read_map
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.rigid import camera_pose
from taxiway_replay.run import Frame, Run
from taxiway_replay.scoring import Series
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.look import Look
from taxiway_sim.paint import Paint
from taxiway_sim.scene import Scene
from taxiway_sim.taxi import Scenario, Taxi
from taxiway_sim.view import View

SMALL = Scenario(seconds=16, frame_rate=5, camera=Camera.from_field_of_view(480, 270, 80))


@cache
def scene_of(path):
    return Scene(read_map(path))


def exact_masks(scene, camera, map_from_optical, seed=0):
    view = View(camera, map_from_optical)
    paint = Paint(scene, view, Look(seed))
    masks = np.zeros((camera.height, camera.width, 3), np.uint8)
    for index, layer in enumerate(("hold_short", "centerline")):
        masks[view.top :, :, index] = 255 * paint[layer]
    return masks


def records(seed=1, path=BUILT_IN_MAP, **changes):
    """Stamp, topic and message. An image message has `masks` and `trust` in place of pixels."""
    scene, scenario = scene_of(path), replace(SMALL, seed=seed, **changes)
    taxi = Taxi(scene.airport, scenario)
    mount = camera_pose(scenario.mount[:3], *scenario.mount[3:])
    stream = list(taxi.records(iter([np.zeros(1, np.uint8)] * taxi.frame_count)))
    for index, (_, _, message) in enumerate(r for r in stream if r[1] == topics.COMPRESSED_IMAGE):
        pose = taxi.drive.map_from_base(index / scenario.frame_rate) @ mount
        message.masks, message.trust = exact_masks(scene, scenario.camera, pose, seed), 0.85
    return stream


def localize(stream, path=BUILT_IN_MAP, **parameters):
    localization = Localization(FilterParameters(map=str(path), **parameters))
    run = Run("test", localization.airport, localization.parameters)
    handlers = localization.inputs | {topics.GROUND_TRUTH: run.add_truth}
    for stamp_ns, topic, message in stream:
        if topic == topics.COMPRESSED_IMAGE:
            estimate = localization.on_frame(message, message.masks, message.trust, 0.6)
            run.frames.append(Frame(stamp_ns, message.trust, estimate))
        elif topic in handlers:
            handlers[topic](message)
    return Series.of(run), localization
