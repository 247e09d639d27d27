"""A camera from its CameraInfo, or from a calibration file."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from taxiway_core.documents import document
from taxiway_core.errors import InputError
from taxiway_filter.camera import Camera

_OTHER_NAMES = {"fisheye": "equidistant", "radtan": "plumb_bob", "": "plumb_bob"}
_ROI = "x_offset", "y_offset", "width", "height"


def camera_from_info(info: Any) -> Camera:
    """Binning needs no care: the camera is scaled to whatever size the masks have."""
    fx, _, cx, _, fy, cy, *last_row = map(float, info.k)
    if len(last_row) != 3 or any(last_row[:2]):
        raise InputError("the camera matrix must be fx, 0, cx, 0, fy, cy, 0, 0, 1: row by row")
    model = info.distortion_model.strip().lower()
    model, distortion = _OTHER_NAMES.get(model, model), tuple(map(float, info.d))
    if model == "equidistant" and not any(distortion[4:]):
        distortion = (*distortion, 0.0, 0.0, 0.0, 0.0)[:4]  # drivers pad it to five, or send none
    camera, roi = Camera(info.width, info.height, fx, fy, cx, cy, model, distortion), info.roi
    if roi.width and roi.height:
        return replace(
            camera, width=roi.width, height=roi.height, cx=cx - roi.x_offset, cy=cy - roi.y_offset
        )
    return camera


def read_calibration(path: Path) -> Camera:
    """As ROS's camera_calibration or OpenCV saves it, or as `ros2 topic echo` prints it."""
    if not path.is_file():
        raise InputError(f"{path}: no such calibration file")
    with document(path, as_text=True) as saved:
        values = {str(key).lower(): value for key, value in saved.items()}

        def numbers(*names: str) -> np.ndarray:
            value = next((values[name] for name in names if name in values), None)
            if value is None:
                raise InputError(f"not a usable calibration: it has no {names[0]}")
            return np.array(value["data"] if isinstance(value, dict) else value, float).ravel()

        try:
            roi = values.get("roi") or dict.fromkeys(_ROI, 0)
            info = SimpleNamespace(
                width=int(numbers("image_width", "width").item()),
                height=int(numbers("image_height", "height").item()),
                k=numbers("camera_matrix", "k"),
                d=numbers("distortion_coefficients", "d"),
                distortion_model=str(values.get("distortion_model", "")),
                roi=SimpleNamespace(**{key: int(roi[key]) for key in _ROI}),
            )
            return camera_from_info(info)
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise InputError(f"not a usable calibration: {error}") from None
