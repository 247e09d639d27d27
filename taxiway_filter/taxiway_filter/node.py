"""The filter node: masks, trust, odometry and GNSS in; a pose, its bounds and hold lines out."""

import math
import time
from typing import Any

import numpy as np
from geometry_msgs.msg import Quaternion, TransformStamped
from nav_msgs.msg import Odometry
from sensor_msgs.msg import Image, NavSatFix, NavSatStatus
from std_msgs.msg import Header
from taxiway_msgs.msg import Biases, HoldShort, Innovation, Integrity, Lane, Outlook, Trust
from tf2_msgs.msg import TFMessage

from taxiway_core import topics
from taxiway_core.classes import CLASSES
from taxiway_core.conversion import filled
from taxiway_core.node import TaxiwayNode, spin, subscribe
from taxiway_core.pairs import Pairs
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.estimate import Estimate, Pose
from taxiway_filter.localization import X_Y_YAW, Localization
from taxiway_filter.parameters import FilterParameters

_UNKNOWN_VARIANCE = 1e6
# Odometry of up to 100 Hz gets a pose for each message, with some jitter to spare.
_CLOSEST_POSES_NS = 8 * NS_PER_S // 1000
# With no frame for this long, the odometry keeps the hold line's distance and alert coming.
_SILENT_CAMERA_S = 0.3
_OUTPUTS = {
    topics.INNOVATION: Innovation,
    topics.ODOMETRY: Odometry,
    topics.INTEGRITY: Integrity,
    topics.FIX: NavSatFix,
    topics.BIASES: Biases,
    topics.LANE: Lane,
    topics.HOLD_SHORT: HoldShort,
    topics.OUTLOOK: Outlook,
    topics.TF: TFMessage,
}


class FilterNode(TaxiwayNode[FilterParameters]):
    def __init__(self) -> None:
        super().__init__("taxiway_filter", FilterParameters)
        self._localization = Localization(self.settings)
        self._localizer = self._localization.localizer
        self._out = {
            name: self.create_publisher(kind, name, 100) for name, kind in _OUTPUTS.items()
        }
        self._posed_ns, self._framed_s = 0, -math.inf
        inputs = self._localization.inputs | {topics.WHEEL_ODOMETRY: self._on_odometry}
        for topic, handler in inputs.items():
            self.listen_to_sensor(topic, handler)
        self._pairs = Pairs(self._on_frame)
        subscribe(self, Trust, topics.TRUST, self._on_trust, 10)
        subscribe(self, Image, topics.MASKS, self._on_masks, 2)
        self.silence = f"no masks on {self.resolve_topic_name(topics.MASKS)}"

    def _on_trust(self, trust: Trust) -> None:
        if trust.readable:
            self._pairs.add_first(trust)
        else:
            self._on_frame(trust, None)

    def _on_masks(self, masks: Image, info: dict[str, Any]) -> None:
        self.tally.arrived(info.get("publication_sequence_number"))
        self._pairs.add_second(masks)

    def _on_frame(self, trust: Trust, image: Image | None) -> None:
        started, masks = time.perf_counter(), None
        if image and 0 < len(image.data) == image.height * image.width * len(CLASSES):
            masks = np.frombuffer(image.data, np.uint8).reshape(image.height, image.width, -1)
        self._localizer.wants_lane = self._is_heard(topics.LANE)
        estimate = self._localization.on_frame(trust, masks, trust.trust, trust.floor)
        self.problem, self._framed_s = self._localization.problem, started
        header = Header(stamp=trust.header.stamp, frame_id=self.settings.base_frame)
        if estimate.outlook:
            self._out[topics.OUTLOOK].publish(_outlook(header, estimate))
        self._out[topics.HOLD_SHORT].publish(filled(HoldShort(header=header), estimate.hold_short))
        if estimate.pose:
            self._out[topics.FIX].publish(_fix(header, *self._localization.on_earth(estimate.pose)))
            self._out[topics.BIASES].publish(filled(Biases(header=header), estimate.biases))
        if estimate.lane:
            self._out[topics.LANE].publish(filled(Lane(header=header), estimate.lane))
        innovation = _innovation(trust, estimate)
        innovation.processing_ms = 1000 * (time.perf_counter() - started)
        self._out[topics.INNOVATION].publish(innovation)
        self.tally.finished(masks is not None, innovation.processing_ms)

    def _on_odometry(self, message: Odometry) -> None:
        self._localization.on_odometry(message)
        track = self._localizer.odometer.track
        if track is None or abs(track.latest.stamp_ns - self._posed_ns) < _CLOSEST_POSES_NS:
            return
        self._posed_ns = track.latest.stamp_ns
        watching = time.perf_counter() - self._framed_s > _SILENT_CAMERA_S
        if not (watching or self._is_heard(topics.ODOMETRY, topics.INTEGRITY, topics.TF)):
            return
        estimate = self._localizer.now(watching)
        if (pose := estimate.pose) is None:
            return
        header = Header(frame_id=self.settings.map_frame)
        header.stamp.sec, header.stamp.nanosec = divmod(self._posed_ns, NS_PER_S)
        self._out[topics.ODOMETRY].publish(_odometry(header, self.settings.base_frame, pose))
        self._out[topics.INTEGRITY].publish(filled(Integrity(header=header), estimate.integrity))
        if np.isfinite(pose.map_from_odom).all():
            link = TransformStamped(header=header, child_frame_id=self._localization.odom_frame)
            link.transform.translation.x, link.transform.translation.y, yaw = pose.map_from_odom
            link.transform.rotation = _quaternion(yaw)
            self._out[topics.TF].publish(TFMessage(transforms=[link]))
        if watching:
            header = Header(stamp=header.stamp, frame_id=self.settings.base_frame)
            self._out[topics.HOLD_SHORT].publish(
                filled(HoldShort(header=header), estimate.hold_short)
            )

    def _is_heard(self, *names: str) -> bool:
        return any(self._out[name].get_subscription_count() for name in names)


def _outlook(header: Header, estimate: Estimate) -> Outlook:
    message = Outlook(header=header, outcome=estimate.outcome.value)
    filled(message.integrity, estimate.integrity)
    filled(message.hold_short, estimate.hold_short)
    return filled(message, estimate.outlook)


def _odometry(header: Header, base_frame: str, pose: Pose) -> Odometry:
    odometry = Odometry(header=header, child_frame_id=base_frame)
    odometry.pose.pose.position.x, odometry.pose.pose.position.y = pose.x_m, pose.y_m
    odometry.pose.pose.orientation = _quaternion(pose.yaw)
    odometry.twist.twist.linear.x, odometry.twist.twist.angular.z = pose.rates
    odometry.pose.covariance[::7] = odometry.twist.covariance[::7] = _UNKNOWN_VARIANCE
    odometry.pose.covariance.reshape(6, 6)[X_Y_YAW] = pose.covariance
    odometry.twist.covariance[[0, 35]] = pose.rate_variances
    return odometry


def _fix(header: Header, latitude: float, longitude: float, covariance: np.ndarray) -> NavSatFix:
    fix = NavSatFix(header=header, latitude=latitude, longitude=longitude, altitude=math.nan)
    fix.status.status = NavSatStatus.STATUS_FIX
    fix.position_covariance_type = NavSatFix.COVARIANCE_TYPE_APPROXIMATED
    fix.position_covariance[[0, 1, 3, 4, 8]] = *covariance.ravel(), _UNKNOWN_VARIANCE
    return fix


def _quaternion(yaw: float) -> Quaternion:
    return Quaternion(z=math.sin(yaw / 2), w=math.cos(yaw / 2))


def _innovation(trust: Trust, estimate: Estimate) -> Innovation:
    message = filled(Innovation(header=trust.header), estimate.innovation)
    pose, levels = estimate.pose, estimate.integrity
    message.trust, message.outcome = trust.trust, estimate.outcome.value
    message.x_m, message.y_m, message.yaw = (
        (pose.x_m, pose.y_m, pose.yaw) if pose else [math.nan] * 3
    )
    message.lateral_protection_m = levels.lateral_protection_m
    message.longitudinal_protection_m = levels.longitudinal_protection_m
    message.available = levels.available
    return message


def main() -> None:
    spin(FilterNode)


if __name__ == "__main__":
    main()
