"""Where the sensors are on the vehicle, and how the camera is calibrated."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_filter.camera import Camera
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.rigid import camera_pose
from taxiway_filter.sighting import GroundView
from taxiway_filter.transforms import StaticTransforms


def read_calibration(path: Path) -> Camera:
    """The YAML that ROS's camera_calibration saves."""
    if not path.is_file():
        raise InputError(f"{path}: no such calibration file")
    try:
        saved = yaml.safe_load(path.read_bytes()) or {}
        size = int(saved["image_width"]), int(saved["image_height"])
        model, distortion = (
            saved.get("distortion_model", "plumb_bob"),
            saved["distortion_coefficients"]["data"],
        )
        return _camera(size, saved["camera_matrix"]["data"], model, distortion)
    except KeyError as error:
        raise InputError(f"{path}: the calibration has no {error}") from None
    except (yaml.YAMLError, TypeError, ValueError, InputError) as error:
        raise InputError(
            f"{path}: not a usable calibration: {' '.join(str(error).split())}"
        ) from None


def _camera(size: tuple[int, int], k: Any, model: str, distortion: Any) -> Camera:
    fx, _, cx, _, fy, cy, *_ = map(float, k)
    return Camera(*size, fx, fy, cx, cy, model, tuple(map(float, distortion)))


def camera_from_info(info: Any) -> Camera:
    """Binning needs no care: the camera is scaled to whatever size the masks have."""
    k, d = (info.k, info.d) if hasattr(info, "k") else (info.K, info.D)  # ROS 1 spells them so
    camera, roi = _camera((info.width, info.height), k, info.distortion_model, d), info.roi
    if roi.width and roi.height:
        return replace(
            camera,
            width=roi.width,
            height=roi.height,
            cx=camera.cx - roi.x_offset,
            cy=camera.cy - roi.y_offset,
        )
    return camera


class Rig:
    """Parameters win over messages."""

    def __init__(self, parameters: FilterParameters) -> None:
        self._parameters = parameters
        self._saved = (
            read_calibration(Path(parameters.calibration).expanduser())
            if parameters.calibration
            else None
        )
        given = parameters.camera_mount
        self._mount = camera_pose(given[:3], *given[3:]) if given else None
        self._info: Any = None
        self.transforms = StaticTransforms()

    def on_camera_info(self, info: Any) -> None:
        self._info = info

    def base_from(self, frame: str) -> np.ndarray | None:
        return self.transforms.between(self._parameters.base_frame, frame)

    def ground_view(self, frame: str, width: int, height: int) -> GroundView:
        """Raises InputError with what is missing or wrong."""
        if self._saved is None and self._info is None:
            raise InputError(
                f"no CameraInfo on /{topics.CAMERA_INFO}: "
                "publish it, or set `calibration` to a YAML file"
            )
        camera = self._saved or camera_from_info(self._info)
        mount = self.base_from(frame) if self._mount is None else self._mount
        if mount is None:
            raise InputError(
                f"no static transform from {self._parameters.base_frame!r} to {frame!r}: "
                f"publish it on {topics.TF_STATIC}, or set `camera_mount`"
            )
        return _ground_view(camera, width, height, mount.tobytes(), self._parameters.max_range_m)


@lru_cache(4)
def _ground_view(
    camera: Camera, width: int, height: int, mount: bytes, max_range_m: float
) -> GroundView:
    return GroundView(
        camera.resized(width, height), np.frombuffer(mount).reshape(4, 4), max_range_m
    )
