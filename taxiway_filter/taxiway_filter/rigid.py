"""Rigid transforms as 4x4 matrices, named `target_from_source`, and planar poses."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from taxiway_filter.camera import BODY_FROM_OPTICAL


def transform(translation_m: ArrayLike, rotation: np.ndarray) -> np.ndarray:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = rotation, translation_m
    return matrix


def body_pose(position_m: ArrayLike, roll: float, pitch: float, yaw: float) -> np.ndarray:
    """A forward-left-up frame, turned as in REP-103: positive pitch is nose down."""
    return transform(position_m, Rotation.from_euler("xyz", [roll, pitch, yaw]).as_matrix())


def camera_pose(position_m: ArrayLike, roll: float, pitch: float, yaw: float) -> np.ndarray:
    """The optical frame of a camera whose body has that pose."""
    return body_pose(position_m, roll, pitch, yaw) @ transform((0, 0, 0), BODY_FROM_OPTICAL)


def camera_angles(pose: np.ndarray) -> np.ndarray:
    """The roll, pitch and yaw that `camera_pose` takes."""
    return Rotation.from_matrix(pose[:3, :3] @ BODY_FROM_OPTICAL.T).as_euler("xyz")


def wrap(angle: ArrayLike) -> np.ndarray:
    return (np.asarray(angle) + np.pi) % (2 * np.pi) - np.pi


def turning(yaw: float) -> np.ndarray:
    """The matrix whose columns are forward and left for that yaw."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    return np.array([[cos, -sin], [sin, cos]])


def rotate(points: np.ndarray, yaw: ArrayLike) -> np.ndarray:
    """Points (..., 2) turned anticlockwise; `yaw` broadcasts against their leading axes."""
    turn = np.exp(1j * np.asarray(yaw))[..., None]
    return (np.ascontiguousarray(points, float).view(complex) * turn).view(float)


def planar_pose(pose: Any) -> tuple[float, float, float]:
    """x, y and yaw of a `geometry_msgs/Pose`."""
    q = pose.orientation
    yaw = math.atan2(2 * (q.w * q.z + q.x * q.y), q.w**2 + q.x**2 - q.y**2 - q.z**2)
    return pose.position.x, pose.position.y, yaw
