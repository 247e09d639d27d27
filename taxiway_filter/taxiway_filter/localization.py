"""The localizer fed with ROS messages, which may come from rclpy or from rosbags."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.airport import MAX_RADIUS_M, Airport
from taxiway_filter.airport_choice import AirportChoice
from taxiway_filter.chart import Chart
from taxiway_filter.dead_reckoning import Reading
from taxiway_filter.estimate import Estimate, Outcome, Pose
from taxiway_filter.gnss import Fix
from taxiway_filter.gnss_monitor import GnssState
from taxiway_filter.localizer import Localizer
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.rig import Rig
from taxiway_filter.rigid import planar_pose
from taxiway_filter.sighting import GroundView
from taxiway_filter.trust_policy import variance_scale

X_Y_YAW = np.ix_([0, 1, 5], [0, 1, 5])
_UNKNOWN_FIX_SIGMA_M, _MOST_SIGMA_M = 2.0, 50.0
_GIVEN_POSE_VARIANCES = 2.0**2, 2.0**2, np.radians(10) ** 2
_MOST_SPEED_M_S, _MOST_YAW_RATE = 150.0, 10.0
_AIRPORT_SPAN_M = 12_000.0
_LONGEST_COAST_S = 3.0


class Localization:
    """After each frame, `problem` says what keeps the camera from giving a pose, if anything.

    `chart` saves reading the map again, where several share one.
    """

    def __init__(self, parameters: FilterParameters, chart: Chart | None = None) -> None:
        self.parameters, self._choice = parameters, AirportChoice(parameters, chart)
        self.view: GroundView | None = None
        self.localizer = Localizer(self.chart, parameters)
        self.rig, self.skipped = Rig(parameters), self.localizer.skipped
        self.problem = ""
        self.odom_frame = "odom"
        self._coasting_since_ns = 0
        self._fix_problem = f"no fix on /{topics.GNSS}: publish one, or give an initial pose"
        self._imu_problem = f"no yaw rate on /{topics.IMU}"
        if parameters.initial_pose and parameters.map:
            latitude, longitude, yaw = parameters.initial_pose
            position_m = self.on_map(latitude, longitude, "initial_pose")
            self.localizer.set_pose(np.append(position_m, yaw), np.diag(_GIVEN_POSE_VARIANCES))

    @property
    def chart(self) -> Chart | None:
        return self._choice.chart

    @property
    def airport(self) -> Airport | None:
        return self.chart.airport if self.chart else None

    @property
    def inputs(self) -> dict[str, Callable[[Any], None]]:
        """What takes the messages of each topic that these parameters need."""
        handlers = {
            topics.CAMERA_INFO: self.rig.on_camera_info,
            topics.TF_STATIC: self.rig.transforms.add,
            topics.WHEEL_ODOMETRY: self.on_odometry,
            topics.IMU: self.on_imu,
            topics.GNSS: self.on_fix,
            topics.INITIAL_POSE: self.on_initial_pose,
        }
        return {topic: handlers[topic] for topic in self.parameters.input_topics}

    def on_odometry(self, message: Any) -> None:
        twist, variances = message.twist.twist, message.twist.covariance
        plausible = abs(twist.linear.x) < _MOST_SPEED_M_S and abs(twist.angular.z) < _MOST_YAW_RATE
        if plausible and stamp_ns(message) > 0:
            self.odom_frame = message.header.frame_id or self.odom_frame
            reading = Reading(
                stamp_ns(message),
                twist.linear.x,
                twist.angular.z,
                _variance(variances[0], Reading.speed_variance),
                _variance(variances[35], Reading.yaw_rate_variance),
                planar_pose(message.pose.pose),
            )
            self.localizer.add_reading(reading)
        else:
            self.skipped[f"odometry with {'a bad stamp' if plausible else 'impossible rates'}"] += 1

    def on_imu(self, message: Any) -> None:
        mount = self.rig.base_from(message.header.frame_id or self.parameters.base_frame)
        if mount is None:
            self._imu_problem = f"no static transform to the IMU's {message.header.frame_id!r}"
            return
        up, rates = mount[2, :3], message.angular_velocity
        covariance = np.reshape(message.angular_velocity_covariance, (3, 3))
        yaw_rate = float(up @ (rates.x, rates.y, rates.z))
        # A first element of -1 says that the IMU has no such measurement.
        if abs(yaw_rate) < _MOST_YAW_RATE and covariance[0, 0] != -1:
            variance = _variance(up @ covariance @ up, Reading.yaw_rate_variance)
            self.localizer.odometer.add_yaw_rate(stamp_ns(message), yaw_rate, variance)
        else:
            self.skipped["IMU messages with no yaw rate"] += 1

    def on_fix(self, message: Any) -> None:
        if not has_fix(message):
            self.skipped["fixes with no position"] += 1
            return
        variance = (message.position_covariance[0] + message.position_covariance[4]) / 2
        sigma_m = float(np.sqrt(variance)) if 0 < variance < np.inf else _UNKNOWN_FIX_SIGMA_M
        if sigma_m > _MOST_SIGMA_M:
            self._fix_problem = f"the GNSS fix is too uncertain to start from: {sigma_m:.0f} m"
            self.skipped["fixes that are too uncertain"] += 1
            return
        try:
            position_m = self.on_map(message.latitude, message.longitude, "the GNSS fix")
        except InputError as error:
            self._fix_problem = str(error)
            self.skipped["fixes far from the map"] += 1
            return
        antenna = self.rig.base_from(message.header.frame_id)
        antenna_m = np.zeros(2) if antenna is None else antenna[:2, 3]
        self.localizer.add_fix(Fix(stamp_ns(message), position_m, sigma_m, antenna_m))
        self._fix_problem = "no heading yet: it takes a few metres of motion with GNSS fixes"

    def on_initial_pose(self, message: Any) -> None:
        pose = np.array(planar_pose(message.pose.pose))
        variances = np.reshape(message.pose.covariance, (6, 6))[X_Y_YAW].diagonal()
        in_map = message.header.frame_id.lstrip("/") in ("", self.parameters.map_frame)
        if in_map and self.chart and (np.abs(pose) < MAX_RADIUS_M).all():
            variances = np.where(variances > 0, variances, _GIVEN_POSE_VARIANCES)
            variances = np.clip(variances, 1e-6, (_MOST_SIGMA_M**2, _MOST_SIGMA_M**2, 1))
            self.localizer.set_pose(pose, np.diag(variances))
        else:
            self.skipped["initial poses that are not on the map"] += 1

    def on_frame(
        self, frame: Any, masks: np.ndarray | None, trust: float, floor: float
    ) -> Estimate:
        """`frame` is any message with the image's header. `masks` is None if it was unreadable."""
        estimate = self._estimate(frame, masks, variance_scale(trust, floor, self.parameters))
        if masks is None and estimate.outcome is not Outcome.BAD_STAMP:
            return replace(estimate, outcome=Outcome.UNREADABLE)
        return estimate

    def on_map(self, latitude: float, longitude: float, what: str) -> np.ndarray:
        """The first place chooses among a file's airports. Raises InputError for one far away."""
        before, chart = self.chart, self._choice.choose(latitude, longitude, what)
        if chart is not before:
            self.localizer.use(chart)
        position_m = chart.airport.frame.to_map(latitude, longitude)
        if not np.hypot(*(position_m - chart.airport.lines[0].points_m[0])) < _AIRPORT_SPAN_M:
            raise InputError(
                f"{what} at {latitude:.2f}, {longitude:.2f} is not at {chart.airport.code}: "
                "is this the right map?"
            )
        return position_m

    def on_earth(self, pose: Pose) -> tuple[float, float, np.ndarray]:
        """Latitude, longitude, and a covariance east and north that has the map's error too."""
        assert self.airport
        covariance = pose.covariance[:2, :2] + np.eye(2) * self.airport.accuracy.position_m**2
        return *self.airport.frame.to_wgs84(pose.x_m, pose.y_m), covariance

    def _estimate(self, frame: Any, masks: np.ndarray | None, scale: float | None) -> Estimate:
        self.view, self.problem = None, ""
        if masks is not None:
            try:
                self.view = self.rig.ground_view(
                    frame.header.frame_id, masks.shape[1], masks.shape[0]
                )
            except InputError as error:
                self.problem = str(error)
        estimate = self.localizer.add_frame(stamp_ns(frame), masks, scale, self.view)
        self._note_coasting(stamp_ns(frame), estimate)
        if estimate.outcome is Outcome.INITIALIZING:
            self.problem = self.problem or self._fix_problem
        elif estimate.outcome is Outcome.BAD_STAMP:
            self.problem = f"a frame was skipped: its stamp is {self.localizer.stamp_fault}"
        elif estimate.outcome is Outcome.NO_ODOMETRY:
            self.problem = f"no odometry on /{topics.WHEEL_ODOMETRY}"
            if self.parameters.yaw_rate_source == "imu":
                self.problem = f"{self._imu_problem}, or {self.problem}"
            if track := self.localizer.odometer.track:
                apart_s = (stamp_ns(frame) - track.latest.stamp_ns) / NS_PER_S
                self.problem += (
                    f" at the image's stamp, {apart_s:+.0f} s from the last: "
                    "it stopped, or their clocks differ"
                )
        elif estimate.integrity.gnss in (GnssState.JUMPED, GnssState.DRIFTING):
            self.problem = self.problem or f"GNSS is set aside: {estimate.integrity.gnss}"
        return estimate

    def _note_coasting(self, at_ns: int, estimate: Estimate) -> None:
        if estimate.pose is None:
            return
        if estimate.outcome is Outcome.FUSED or not 0 < self._coasting_since_ns <= at_ns:
            self._coasting_since_ns = at_ns
        seconds = (at_ns - self._coasting_since_ns) / NS_PER_S
        if seconds > _LONGEST_COAST_S and not self.problem:
            self.problem = f"no paint fused for {seconds:.0f} s: frames are {estimate.outcome}"


def has_fix(message: Any) -> bool:
    place = message.latitude, message.longitude
    is_on_earth = abs(place[0]) <= 90 and abs(place[1]) <= 360
    return message.status.status >= 0 and any(place) and is_on_earth


def _variance(given: float, default: float) -> float:
    """Zero means unknown, and some sources send a huge number for the same."""
    return float(given) if 0 < given < 1 else default
