"""A simulated taxi, as the stream of messages that a vehicle would record."""

import heapq
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from taxiway_core import topics
from taxiway_core.bags import Record
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.airport import Airport
from taxiway_filter.camera import Camera
from taxiway_filter.rigid import body_pose, camera_pose
from taxiway_sim import drive, lidar, messages
from taxiway_sim.body import Body
from taxiway_sim.look import Look
from taxiway_sim.props import beside
from taxiway_sim.renderer import Renderer
from taxiway_sim.route import find_route
from taxiway_sim.scene import Scene
from taxiway_sim.warp import Warp
from taxiway_sim.weather import Weather, during

START_NS = 1_800_000_000 * NS_PER_S
OPTICAL_FRAME = "camera_optical"
_TICKS_PER_FIX = 10
_RIPPLE_SHARE, _RIPPLE_LENGTH_M, _ROLL_SHARE = 0.1, 300.0, 0.5


@dataclass(frozen=True)
class Scenario:
    """`mount` is x, y, z, roll, pitch and yaw of the camera's body. A quality of 0 is raw.

    The route is `route_m` long, or else as long as the time allows.
    The true mount is off by `mount_error_deg` in pitch and in yaw, and by half of it in roll.
    The paint lies `map_error_m` from its map, and ripples by a tenth of that.
    """

    seed: int = 0
    seconds: float = 30.0
    weathers: list[Weather] = field(default_factory=lambda: [Weather()])
    camera: Camera = field(default_factory=lambda: Camera.from_field_of_view(1920, 1080, 80))
    mount: tuple[float, ...] = (2.0, 0.2, 2.5, 0.0, 0.1, 0.0)
    frame_rate: float = 10.0
    top_speed_m_s: float = 9.0
    gnss_offset_m: float = 2.0
    jpeg_quality: int = 90
    body: bool = False
    route: str = "any"
    route_m: float = 0.0
    gnss_fault: str = "none"
    mount_error_deg: float = 0.0
    map_error_m: float = 0.0
    lidars: int = 0
    obstacles: int = 0


class Taxi:
    """`truth` is the drive's poses relative to the paint, in the map's coordinates."""

    def __init__(self, airport: Airport, scenario: Scenario) -> None:
        self.scenario, self._frame = scenario, airport.frame
        rng, faults = (np.random.default_rng([scenario.seed, n]) for n in (9, 13))
        error_m, speed = scenario.map_error_m, scenario.top_speed_m_s
        warp = Warp(scenario.seed, error_m, _RIPPLE_SHARE * error_m, _RIPPLE_LENGTH_M)
        self.scene = Scene(warp.airport(airport) if error_m else airport)
        route_m = find_route(
            self.scene, scenario.route_m or scenario.seconds * speed, rng, scenario.route
        )
        self._route_m, self._warp, self._rngs = route_m, warp, (rng, faults)
        self._orders_m_s = np.full(round(scenario.seconds * drive.RATE_HZ) + 1, np.inf)
        self._drive()
        self.frame_count = int(scenario.seconds * scenario.frame_rate)
        self.base_from_optical = camera_pose(
            scenario.mount[:3], *(scenario.mount[3:] + self.mount_error)
        )

    def _drive(self) -> None:
        """Each time with the same noise, so that the past stays as it was."""
        scenario, (rng, faults) = self.scenario, deepcopy(self._rngs)
        given = scenario.top_speed_m_s, scenario.gnss_offset_m
        driven = drive.drive(self._route_m, *given, rng, self._orders_m_s)
        self._sun_aside = rng.normal(0, 0.15)
        turn = np.radians(scenario.mount_error_deg) * faults.choice([-1, 1], 3)
        self.mount_error = turn * (_ROLL_SHARE, 1, 1)
        self.drive = drive.with_gnss_fault(driven, scenario.gnss_fault, faults)
        self.truth = self._warp.undone(driven.poses)

    def obey(self, speed_m_s: float, from_s: float) -> None:
        """Keeps to a speed limit from a time that `records` has not reached."""
        orders_m_s = self._orders_m_s[round(from_s * drive.RATE_HZ) :]
        if (orders_m_s != speed_m_s).any():
            orders_m_s[:] = speed_m_s
            self._drive()

    @cached_property
    def _renderer(self) -> Renderer:
        scenario, camera = self.scenario, self.scenario.camera
        # A low sun matters when it is ahead.
        progress = np.linspace(0, 1, len(self.drive.poses))
        glare = [during(scenario.weathers, share).low_sun + 1e-9 for share in progress]
        sun_azimuth = float(np.average(self.drive.poses[:, 2], weights=glare)) + self._sun_aside
        horizon = (camera.cy - camera.fy * np.tan(scenario.mount[4])) / camera.height
        body = (
            Body(scenario.seed, camera.width, camera.height, float(np.clip(horizon, 0.05, 0.8)))
            if scenario.body
            else None
        )
        extra = beside(
            self._route_m, scenario.obstacles, np.random.default_rng([scenario.seed, 16])
        )
        return Renderer(self.scene, camera, Look(scenario.seed), sun_azimuth, body, extra)

    def render(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        """A frame's image and labels."""
        pose = self.drive.map_from_base(index / self.scenario.frame_rate) @ self.base_from_optical
        weather = during(self.scenario.weathers, index / self.frame_count)
        return self._renderer.render(
            pose, weather, np.random.default_rng([self.scenario.seed, index])
        )

    def encoded(self, index: int) -> np.ndarray:
        """A frame as it is recorded."""
        image = self.render(index)[0]
        return self.jpeg(image) if self.scenario.jpeg_quality else image

    def jpeg(self, image: np.ndarray) -> np.ndarray:
        return cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, self.scenario.jpeg_quality])[
            1
        ]

    def records(self, frames: Iterator[np.ndarray]) -> Iterator[Record]:
        """Every message in order of time, given each frame as `encoded` gives it."""
        streams = self._sensors(), self._clouds(), self._camera(frames)
        return heapq.merge(*streams, key=lambda record: record[0])

    def _clouds(self) -> Iterator[Record]:
        scenario, rng = self.scenario, np.random.default_rng([self.scenario.seed, 17])
        for sweep in range(int(scenario.seconds * lidar.RATE_HZ) if scenario.lidars else 0):
            seconds, stamp_ns = sweep / lidar.RATE_HZ, START_NS + sweep * NS_PER_S // lidar.RATE_HZ
            pose, weather = (
                self.drive.map_from_base(seconds),
                during(scenario.weathers, seconds / scenario.seconds),
            )
            boxes = self._renderer.props.boxes_near(pose[:2, 3], lidar.RANGE_M)
            rain = weather.water / 2 + weather.snow / 2 + weather.downpour
            for n, mount in enumerate(lidar.MOUNTS[: scenario.lidars]):
                points_m = lidar.scan(pose @ mount, boxes, rain, rng)
                header = messages.header(stamp_ns, f"lidar_{n}")
                yield stamp_ns, f"lidar_{n}/points", messages.cloud(header, points_m)

    def _camera(self, frames: Iterator[np.ndarray]) -> Iterator[Record]:
        wrap: Callable[[Any, np.ndarray], Any]
        topic, wrap = (
            (topics.COMPRESSED_IMAGE, messages.compressed_image)
            if self.scenario.jpeg_quality
            else (topics.IMAGE, messages.image)
        )
        for index, frame in enumerate(frames):
            stamp_ns = START_NS + round(index * NS_PER_S / self.scenario.frame_rate)
            header = messages.header(stamp_ns, OPTICAL_FRAME)
            yield stamp_ns, topics.CAMERA_INFO, messages.camera_info(header, self.scenario.camera)
            yield stamp_ns, topic, wrap(header, frame)

    def _sensors(self) -> Iterator[Record]:
        mount = self.scenario.mount
        links = [
            ("base_link", "camera_link", body_pose(mount[:3], *mount[3:])),
            ("camera_link", OPTICAL_FRAME, camera_pose((0, 0, 0), 0, 0, 0)),
            ("base_link", "gnss", body_pose(drive.ANTENNA_M, 0, 0, 0)),
            *(("base_link", f"lidar_{n}", lidar.MOUNTS[n]) for n in range(self.scenario.lidars)),
        ]
        yield START_NS, topics.TF_STATIC, messages.static_transforms(START_NS, links)
        noise = drive.SPEED_NOISE_M_S, drive.YAW_RATE_NOISE
        for tick in range(len(self.drive.poses)):
            driven, stamp_ns = self.drive, START_NS + tick * NS_PER_S // drive.RATE_HZ
            in_odom, in_map, at_antenna = (
                messages.header(stamp_ns, frame) for frame in ("odom", "map", "gnss")
            )
            yield (
                stamp_ns,
                topics.WHEEL_ODOMETRY,
                messages.odometry(
                    in_odom, driven.odom_poses[tick], driven.measured_rates[tick], noise
                ),
            )
            yield (
                stamp_ns,
                topics.GROUND_TRUTH,
                messages.odometry(in_map, self.truth[tick], driven.rates[tick], (0, 0)),
            )
            if tick % _TICKS_PER_FIX == 0 and np.isfinite(driven.fixes_m[tick]).all():
                place = self._frame.to_wgs84(*driven.fixes_m[tick])
                yield (
                    stamp_ns,
                    topics.GNSS,
                    messages.fix(at_antenna, *place, max(self.scenario.gnss_offset_m, 1.0)),
                )
