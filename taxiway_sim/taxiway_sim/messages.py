"""The standard messages of a simulated bag, as rosbags types."""

from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from taxiway_core.bags import TYPES
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.camera import Camera


def _make(name: str, *fields: Any, **named: Any) -> Any:
    return TYPES.types[name.replace("/", "/msg/")](*fields, **named)


def header(stamp_ns: int, frame: str) -> Any:
    return _make(
        "std_msgs/Header", _make("builtin_interfaces/Time", *divmod(stamp_ns, NS_PER_S)), frame
    )


def compressed_image(stamped: Any, data: np.ndarray, kind: str = "jpeg") -> Any:
    return _make("sensor_msgs/CompressedImage", stamped, kind, data.ravel())


def image(stamped: Any, bgr: np.ndarray) -> Any:
    height, width, _ = bgr.shape
    return _make("sensor_msgs/Image", stamped, height, width, "bgr8", 0, 3 * width, bgr.ravel())


def cloud(stamped: Any, points_m: np.ndarray) -> Any:
    """From (rows, columns, 3) points."""
    fields = [_make("sensor_msgs/PointField", name, 4 * n, 7, 1) for n, name in enumerate("xyz")]
    rows, columns, _ = points_m.shape
    data = points_m.astype("<f4").view(np.uint8).ravel()
    layout = rows, columns, fields, False, 12, 12 * columns
    return _make("sensor_msgs/PointCloud2", stamped, *layout, data, False)


def camera_info(stamped: Any, camera: Camera) -> Any:
    return _make(
        "sensor_msgs/CameraInfo",
        stamped,
        camera.height,
        camera.width,
        camera.model,
        d=np.array(camera.distortion or (0.0,) * 5),
        k=camera.matrix.ravel(),
        r=np.eye(3).ravel(),
        p=(camera.matrix @ np.eye(3, 4)).ravel(),
        binning_x=0,
        binning_y=0,
        roi=_make("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, False),
    )


def odometry(
    stamped: Any, pose: np.ndarray, rates: np.ndarray, rate_sigmas: tuple[float, float]
) -> Any:
    x, y, yaw = pose
    orientation = _make("geometry_msgs/Quaternion", 0, 0, np.sin(yaw / 2), np.cos(yaw / 2))
    placed = _make("geometry_msgs/Pose", _make("geometry_msgs/Point", x, y, 0), orientation)
    linear, angular = (
        _make("geometry_msgs/Vector3", rates[0], 0, 0),
        _make("geometry_msgs/Vector3", 0, 0, rates[1]),
    )
    variances = np.zeros(36)
    variances[[0, 35]] = np.square(rate_sigmas)
    return _make(
        "nav_msgs/Odometry",
        stamped,
        "base_link",
        _make("geometry_msgs/PoseWithCovariance", placed, np.zeros(36)),
        _make(
            "geometry_msgs/TwistWithCovariance",
            _make("geometry_msgs/Twist", linear, angular),
            variances,
        ),
    )


def fix(stamped: Any, latitude: float, longitude: float, sigma_m: float) -> Any:
    status = _make("sensor_msgs/NavSatStatus", status=0, service=1)
    covariance = np.diag([1.0, 1, 4]).ravel() * sigma_m**2
    return _make("sensor_msgs/NavSatFix", stamped, status, latitude, longitude, 0.0, covariance, 2)


def static_transforms(stamp_ns: int, links: list[tuple[str, str, np.ndarray]]) -> Any:
    """Each link is a parent, a child and `parent_from_child`."""
    transforms = []
    for parent, child, matrix in links:
        translation = _make("geometry_msgs/Vector3", *matrix[:3, 3])
        rotation = _make(
            "geometry_msgs/Quaternion", *Rotation.from_matrix(matrix[:3, :3]).as_quat()
        )
        placed = _make("geometry_msgs/Transform", translation, rotation)
        transforms.append(
            _make("geometry_msgs/TransformStamped", header(stamp_ns, parent), child, placed)
        )
    return _make("tf2_msgs/TFMessage", transforms)
