"""Gathers a cloud from each sensor into a cycle."""

from typing import Any

import numpy as np

from taxiway_core.errors import InputError
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.estimate import Outlook
from taxiway_filter.rigid import body_pose
from taxiway_filter.transforms import StaticTransforms
from taxiway_supervisor.lidar.clouds import points_of
from taxiway_supervisor.lidar.clusters import find_obstacles
from taxiway_supervisor.lidar.obstacle import Obstacle
from taxiway_supervisor.lidar.voxels import Voxels, voxels_of
from taxiway_supervisor.parameters import SupervisorParameters

_OLDEST_S = 1.5
# A faint obstacle counts if the last cycle had one this near, so that a swirl of rain doesn't.
_FAINT_VACUITY, _SAME_M = 0.3, 1.0


class Lidar:
    """Obstacles are in `base_link` at the stamp of the outlook that they were found with."""

    def __init__(self, parameters: SupervisorParameters) -> None:
        self._given, self.transforms = parameters, StaticTransforms()
        self._latest: dict[str, tuple[int, Voxels]] = {}
        self._fresh: set[str] = set()
        self._before: tuple[int, np.ndarray] = 0, np.empty((0, 3))

    def add(
        self, topic: str, cloud: Any, outlook: Outlook, outlook_ns: int
    ) -> list[Obstacle] | str | None:
        """The obstacles once every sensor has sent, or one has sent twice; or what is wrong."""
        frame, apart_s = cloud.header.frame_id, (stamp_ns(cloud) - outlook_ns) / NS_PER_S
        mount = self.transforms.between(outlook.base_frame, frame)
        if mount is None:
            return f"no static transform from {outlook.base_frame!r} to {frame!r}"
        if abs(apart_s) > _OLDEST_S:
            return f"its stamp is {apart_s:+.1f} s from the last frame's"
        try:
            points_m = points_of(cloud)
        except InputError as error:
            return str(error)
        # Even an empty apron returns its ground.
        if not np.nansum(np.abs(points_m[0, :: points_m.shape[1] // 4096 + 1])):
            return "the cloud is empty"
        self._latest[topic] = stamp_ns(cloud), voxels_of(points_m, mount, self._given)
        if topic not in self._fresh and len(self._fresh) + 1 < len(self._given.lidars):
            self._fresh.add(topic)
            return None
        self._fresh.clear()
        return self._cycle(outlook, outlook_ns)

    def _cycle(self, outlook: Outlook, outlook_ns: int) -> list[Obstacle]:
        sensors = [
            voxels.moved(*_motion(outlook, at_ns - outlook_ns))
            for at_ns, voxels in self._latest.values()
            if abs(at_ns - outlook_ns) <= _OLDEST_S * NS_PER_S
        ]
        found = find_obstacles(sensors, outlook, self._given)
        turn, shift_m = _motion(outlook, self._before[0] - outlook_ns)
        before_m = self._before[1] @ turn.T + shift_m
        self._before = outlook_ns, np.reshape([each.position_m for each in found], (-1, 3))
        return [
            each
            for each in found
            if each.vacuity < _FAINT_VACUITY
            or (np.linalg.norm(before_m - each.position_m, axis=1) < _SAME_M).any()
        ]


def _motion(outlook: Outlook, later_ns: int) -> tuple[np.ndarray, np.ndarray]:
    """The vehicle's turn and place that much later, at its present rates."""
    way_m, turn = np.nan_to_num([outlook.speed_m_s, outlook.yaw_rate]) * (later_ns / NS_PER_S)
    pose = body_pose((way_m * np.cos(turn / 2), way_m * np.sin(turn / 2), 0), 0, 0, turn)
    return pose[:3, :3], pose[:3, 3]
