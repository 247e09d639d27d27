"""A calibrated camera: pixels to rays."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from taxiway_core.errors import InputError

# The columns are the optical frame's axes (right, down, forward) in a forward-left-up frame.
BODY_FROM_OPTICAL = np.array([[0.0, 0, 1], [-1, 0, 0], [0, -1, 0]])

_COEFFICIENT_COUNTS = {
    "plumb_bob": (4, 5, 8),
    "rational_polynomial": (8, 12, 14),
    "equidistant": (4,),
}


@dataclass(frozen=True)
class Camera:
    """Intrinsics in OpenCV's convention, where whole numbers are the centres of pixels."""

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    model: str = "plumb_bob"
    distortion: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        finite = np.isfinite([self.fx, self.fy, self.cx, self.cy, *self.distortion]).all()
        if not finite or min(self.fx, self.fy, self.width, self.height) <= 0:
            raise InputError(
                "the camera is not calibrated: its K or its size is zero or not finite"
            )
        counts = _COEFFICIENT_COUNTS.get(self.model, ())
        if self.distorted and len(self.distortion) not in counts:
            raise InputError(
                f"distortion model {self.model!r} with {len(self.distortion)} coefficients is not "
                f"supported: use one of {', '.join(_COEFFICIENT_COUNTS)}"
            )

    @classmethod
    def from_field_of_view(cls, width: int, height: int, horizontal_deg: float) -> "Camera":
        focal = width / 2 / float(np.tan(np.radians(horizontal_deg) / 2))
        return cls(width, height, focal, focal, (width - 1) / 2, (height - 1) / 2)

    @property
    def matrix(self) -> np.ndarray:
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]])

    @property
    def distorted(self) -> bool:
        # An equidistant lens is no pinhole even when its coefficients are zero.
        return any(self.distortion) or self.model == "equidistant"

    def resized(self, width: int, height: int) -> "Camera":
        """The same view at another resolution."""
        sx, sy = width / self.width, height / self.height
        cx, cy = (self.cx + 0.5) * sx - 0.5, (self.cy + 0.5) * sy - 0.5
        return Camera(
            width, height, self.fx * sx, self.fy * sy, cx, cy, self.model, self.distortion
        )

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """For (n, 2) pixels, the (n, 3) points at depth 1 in the optical frame."""
        points = np.ascontiguousarray(pixels, float).reshape(-1, 1, 2)
        if not self.distorted or len(points) == 0:
            plane = (points - (self.cx, self.cy)) / (self.fx, self.fy)
        elif self.model == "equidistant":
            plane = cv2.fisheye.undistortPoints(points, self.matrix, np.array(self.distortion))
        else:
            # The default of five iterations leaves whole pixels of error in a wide lens's corners.
            until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-3)
            undistorted = cv2.undistortImagePoints(
                points, self.matrix, np.array(self.distortion), None, until
            )
            plane = (undistorted - (self.cx, self.cy)) / (self.fx, self.fy)
        return np.column_stack([plane.reshape(-1, 2), np.ones(len(points))])

    def pixels(self, rays: np.ndarray) -> np.ndarray:
        """The inverse of `rays`, for rays within the field of view."""
        if not self.distorted or len(rays) == 0:
            return rays[:, :2] / rays[:, 2:] * (self.fx, self.fy) + (self.cx, self.cy)
        lens: Any = cv2.fisheye if self.model == "equidistant" else cv2
        still = np.zeros(3), np.zeros(3)
        found = lens.projectPoints(rays[:, None], *still, self.matrix, np.array(self.distortion))
        return found[0].reshape(-1, 2)
