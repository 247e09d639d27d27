from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyproj import Geod

from exact_taxi import scene_of
from taxiway_core.errors import InputError
from taxiway_filter.belief import Belief
from taxiway_filter.camera import Camera
from taxiway_filter.geodesy import MapFrame
from taxiway_filter.paint_index import Lines, PaintIndex
from taxiway_filter.rigid import body_pose, camera_pose, rotate
from taxiway_filter.sighting import GroundView
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.look import Look
from taxiway_sim.renderer import Renderer
from taxiway_sim.view import Rings, View
from taxiway_sim.weather import Weather

PINHOLE = Camera.from_field_of_view(640, 360, 75)
LENSES = [
    PINHOLE,
    replace(PINHOLE, distortion=(-0.28, 0.09, 0.001, -0.002, 0.0)),
    replace(PINHOLE, model="rational_polynomial", distortion=(0.4, 0.02, 0, 0, 0, 0.7, 0.08, 0)),
    replace(PINHOLE, model="equidistant", distortion=(0.03, -0.01, 0.0, 0.0)),
]


@given(st.floats(-80, 80), st.floats(-180, 180), st.floats(0, 360), st.floats(1, 5000))
def test_map_coordinates_agree_with_geodesics(latitude, longitude, azimuth, distance_m):
    frame = MapFrame(latitude, longitude)
    far_longitude, far_latitude, _ = Geod(ellps="WGS84").fwd(
        longitude, latitude, azimuth, distance_m
    )
    expected = distance_m * np.array([np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))])
    assert np.allclose(frame.to_map(far_latitude, far_longitude), expected, atol=0.002)
    assert np.allclose(frame.to_map(*frame.to_wgs84(*expected)), expected, atol=0.001)


@given(st.sampled_from(LENSES), st.floats(-0.75, 0.75), st.floats(-0.42, 0.42), st.integers(1, 3))
def test_a_ray_projects_back_to_its_pixel_at_any_size(camera, x, y, scale):
    project = cv2.fisheye.projectPoints if camera.model == "equidistant" else cv2.projectPoints
    distortion = np.array(camera.distortion or [0.0] * 4)
    pixel = project(np.array([[[x, y, 1.0]]]), np.zeros(3), np.zeros(3), camera.matrix, distortion)[
        0
    ]
    larger = camera.resized(scale * camera.width, scale * camera.height)
    assert np.allclose(larger.rays((pixel[0] + 0.5) * scale - 0.5), [[x, y, 1]], atol=1e-4)


@given(st.floats(-20, 120), st.floats(-5, 5), st.floats(-np.pi, np.pi))
def test_the_distance_to_a_line_is_exact(along, aside, yaw):
    line, point = (
        rotate(np.array([[0.0, 0], [100, 0]]), yaw),
        rotate(np.array([[along, aside]]), yaw),
    )
    beyond = max(-along, along - 100, 0)
    assert Lines([line]).match(point).distances_m[0] == pytest.approx(
        np.hypot(beyond, aside), abs=1e-3
    )


def test_coverage_is_the_projected_area_even_for_a_shape_that_passes_behind_the_camera():
    view = View(PINHOLE, camera_pose((0, 0, 2), 0, 0, 0))
    coverage = view.coverage(
        Rings.of_quads(np.array([[(-5, -0.1), (30, -0.1), (30, 0.1), (-5, 0.1)]]))
    )
    rows = np.arange(view.top, PINHOLE.height) - PINHOLE.cy
    near = rows > PINHOLE.fy * 2 / 30 + 1
    assert np.allclose(coverage.sum(axis=1)[near], 0.1 * rows[near], atol=0.03)
    assert (coverage @ np.arange(PINHOLE.width)).sum() / coverage.sum() == pytest.approx(
        PINHOLE.cx, abs=0.01
    )


@pytest.mark.parametrize("camera", LENSES)
def test_rendered_labels_project_onto_the_mapped_lines(camera):
    scene = scene_of(BUILT_IN_MAP)
    start, end = scene.airport.lines[2].points_m[[0, -1]]
    yaw = np.angle((end - start) @ (1, 1j)) + 0.1
    mount = camera_pose((1.5, -0.4, 2.2), 0.03, 0.12, -0.05)
    renderer = Renderer(scene, camera, Look(3), 0, None)
    _, labels = renderer.render(
        body_pose((*start, 0), 0, 0, yaw) @ mount, Weather(), np.random.default_rng(0)
    )
    sighting = GroundView(camera, mount, 25).sight(labels * np.uint8((0, 1, 0)))
    points_m = sighting.in_map(Belief.at(np.append(start, yaw), np.eye(3), 1).mean[None])[0][0]
    assert np.median(PaintIndex(scene.airport).match(points_m, sighting.classes).distances_m) < 0.01


@pytest.mark.parametrize(
    ("mount", "cause"),
    [
        (body_pose((0, 0, 2), 0, 0.1, 0), "optical frame"),
        (camera_pose((0, 0, 0), 0, 0.1, 0), "on the ground"),
        (camera_pose((0, 0, 2), 0, -0.6, 0), "sees no ground"),
    ],
)
def test_an_impossible_mount_is_named(mount, cause):
    with pytest.raises(InputError, match=cause):
        GroundView(PINHOLE, mount, 45)
