"""Where the sensors are on the vehicle, and how the camera is calibrated."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_filter.calibration import camera_from_info, read_calibration
from taxiway_filter.camera import Camera
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.rigid import camera_pose
from taxiway_filter.sighting import GroundView
from taxiway_filter.transforms import StaticTransforms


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
        """Like the next two, it raises InputError with what is missing or wrong."""
        camera, mount = self.camera(), self.mount(frame).tobytes()
        return _ground_view(camera, width, height, mount, self._parameters.max_range_m)

    def camera(self) -> Camera:
        if self._saved is None and self._info is None:
            raise InputError(
                f"no CameraInfo on /{topics.CAMERA_INFO}: "
                "publish it, or set `calibration` to a YAML file"
            )
        return self._saved or camera_from_info(self._info)

    def mount(self, frame: str) -> np.ndarray:
        """`base_from_optical`, for images in that frame."""
        mount = self.base_from(frame) if self._mount is None else self._mount
        if mount is None:
            raise InputError(
                f"no static transform from {self._parameters.base_frame!r} to {frame!r}: "
                f"publish it on {topics.TF_STATIC}, or set `camera_mount`"
            )
        return mount


@lru_cache(4)
def _ground_view(
    camera: Camera, width: int, height: int, mount: bytes, max_range_m: float
) -> GroundView:
    return GroundView(
        camera.resized(width, height), np.frombuffer(mount).reshape(4, 4), max_range_m
    )
