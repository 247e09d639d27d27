import csv

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxiway_core.classes import CENTERLINE
from taxiway_filter.camera import Camera
from taxiway_filter.localizer import Localizer
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.rigid import body_pose, camera_pose
from taxiway_filter.sighting import GroundView
from taxiway_sim.view import Rings, View

CAMERA, MOUNT = Camera.from_field_of_view(960, 540, 80), camera_pose((2, 0.2, 2.5), 0, 0.12, 0)


def lane_in(masks, view):
    return Localizer(None, FilterParameters()).add_frame(1, masks, 1.0, view).lane


def painted(left_m, heading, curvature, others_m=()):
    """A line through the origin along x, and straight ones beside it, seen from a pose."""
    view = View(CAMERA, body_pose((0, left_m, 0), 0, 0, heading) @ MOUNT)
    turns = np.exp(1j * curvature * np.arange(0, 60, 0.5))
    lines = [(np.cumsum(turns) - turns / 2 - 0.5) / 2, *(np.arange(60) + 1j * y for y in others_m)]
    masks = np.zeros((540, 960, 3), np.uint8)
    for line in lines:
        side = 0.15j * np.diff(line)
        side *= 0.1 / np.abs(side)
        quads = np.stack([line[:-1] - side, line[1:] - side, line[1:] + side, line[:-1] + side], 1)
        cover = view.coverage(Rings.of_quads(quads[..., None].view(float)))
        masks[view.top :, :, CENTERLINE] |= (255 * cover).astype(np.uint8)
    return masks


@given(st.floats(-1.5, 1.5), st.floats(-0.15, 0.15), st.floats(-0.015, 0.015))
def test_offset_heading_and_curvature_come_back_within_their_sigmas(left_m, heading, curvature):
    lane = lane_in(painted(left_m, heading, curvature), GroundView(CAMERA, MOUNT, 45))
    errors = np.array([lane.cross_track_m, lane.heading_error, lane.curvature])
    errors -= left_m, heading, curvature
    assert (np.abs(errors) < 2 * np.sqrt(lane.covariance.diagonal())).all()
    assert (np.abs(errors) < (0.2, 0.04, 0.004)).all()


def test_it_follows_the_nearest_of_several_lines():
    lane = lane_in(painted(0.5, 0, 0, others_m=(-4, 5)), GroundView(CAMERA, MOUNT, 45))
    assert lane.cross_track_m == pytest.approx(0.5, abs=0.05)


def test_replay_with_no_map_gives_the_lane(taxiway, sample_bag, tmp_path):
    assert "60 with a lane" in taxiway("replay", sample_bag, "--out", tmp_path)
    rows = list(csv.DictReader((tmp_path / "frames.csv").read_text().splitlines()))
    assert np.median([abs(float(row["cross_track_m"])) for row in rows]) < 0.6
    assert "Against the centerline" in (tmp_path / "report.html").read_text()


def test_the_offset_is_steady_on_real_frames(perception, real_data):
    """The calibration is a guess: 90° wide, 1.9 m up, and pitched to put the horizon in place."""
    camera = Camera.from_field_of_view(960, 540, 90)
    view = GroundView(camera, camera_pose((0, 0, 1.9), 0, -0.139, 0), 45)
    paths = sorted(real_data.glob("cockpit/straight/*.jpg"))
    lanes = [lane_in(perception(cv2.imread(str(path))).masks, view) for path in paths]
    offsets_m = np.array([lane.cross_track_m for lane in lanes])
    steps_m = np.abs(np.diff(offsets_m))
    print(offsets_m.round(3), f"steps: median {np.median(steps_m):.3f}, most {steps_m.max():.3f}")
    assert steps_m.max() < 0.05
