import json

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxiway_core.errors import InputError
from taxiway_filter.calibration import read_calibration
from taxiway_filter.camera import Camera

CAMERA = Camera(
    1920, 1080, 1100.5, 1101.0, 960.25, 540.0, "plumb_bob", (-0.2, 0.05, 1e-4, 0.0, 0.0)
)
K, D = CAMERA.matrix.ravel().tolist(), list(CAMERA.distortion)
SAVED = f"""image_width: 1920
image_height: 1080
camera_name: front
camera_matrix:
  rows: 3
  cols: 3
  data: {K}
distortion_model: plumb_bob
distortion_coefficients:
  rows: 1
  cols: 5
  data: [-0.2, 0.05, 1e-4, 0., 0]
"""
ECHOED = f"""height: 1080
width: 1920
distortion_model: plumb_bob
D: {D}
K:
{"".join(f"- {x}{chr(10)}" for x in K)}roi: {{x_offset: 0, y_offset: 0, height: 0, width: 0}}
---
"""


def by_opencv():
    storage = cv2.FileStorage(".yaml", cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)
    storage.write("image_width", 1920)
    storage.write("image_height", 1080)
    storage.write("camera_matrix", CAMERA.matrix)
    storage.write("distortion_coefficients", np.array([D]))
    return storage.releaseAndGetString()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("calibration") / "camera.yaml"

    def read(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return read_calibration(path)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [SAVED, SAVED.replace("\n", "\r\n"), ECHOED])
def test_a_calibration_reads_the_same_however_it_was_saved(read, text, encoding):
    assert read(text, encoding) == read(by_opencv()) == CAMERA


@given(st.tuples(*[st.floats(1e-3, 1e5)] * 4), st.tuples(*[st.floats(-9, 9)] * 4))
def test_any_fisheye_comes_back_exactly(read, intrinsics, distortion):
    camera = Camera(640, 480, *intrinsics, "equidistant", distortion)
    saved = {"width": 640, "height": 480, "k": camera.matrix.tolist(), "d": [*distortion, 0]}
    assert read(json.dumps(saved | {"distortion_model": "fisheye"})) == camera


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("image_height", "image_hight", "no image_height"),
        (str(K), str(CAMERA.matrix.T.ravel().tolist()), "row by row"),
        (str(K), str([0] * 9), "not calibrated"),
        ("1100.5", "1100,5", "row by row"),
        ("plumb_bob", "double_sphere", "use one of plumb_bob"),
        ("camera_name: front", "image_width: 640", "duplicate key"),
    ],
)
def test_a_mistake_is_named(read, old, new, cause):
    with pytest.raises(InputError, match=f"camera.yaml: .*{cause}"):
        read(SAVED.replace(old, new))
