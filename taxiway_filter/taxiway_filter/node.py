"""The filter node: masks, trust, odometry and GNSS in; a pose and its innovation out."""

import math
import time
from typing import Any

import numpy as np
from geometry_msgs.msg import Quaternion, TransformStamped
from nav_msgs.msg import Odometry
from sensor_msgs.msg import Image, NavSatFix, NavSatStatus
from std_msgs.msg import Header
from taxiway_msgs.msg import Innovation, Trust
from tf2_msgs.msg import TFMessage

from taxiway_core import topics
from taxiway_core.classes import CLASSES
from taxiway_core.node import TaxiwayNode, message_type, spin, subscribe
from taxiway_core.pairs import Pairs
from taxiway_filter.estimate import Estimate, Pose
from taxiway_filter.localization import X_Y_YAW, Localization
from taxiway_filter.parameters import FilterParameters

_UNKNOWN_VARIANCE = 1e6


class FilterNode(TaxiwayNode[FilterParameters]):
    def __init__(self) -> None:
        super().__init__("taxiway_filter", FilterParameters)
        self._localization = Localization(self.settings)
        self._innovation = self.create_publisher(Innovation, topics.INNOVATION, 10)
        self._odometry = self.create_publisher(Odometry, topics.ODOMETRY, 10)
        self._fix = self.create_publisher(NavSatFix, topics.FIX, 10)
        self._tf = self.create_publisher(TFMessage, topics.TF, 100)
        for topic, handler in self._localization.inputs.items():
            kind = message_type(topics.SENSOR_TYPES[topic])
            if topic == topics.TF_STATIC:
                # Sent once, and by a bag player often without latching: listen for both from now.
                for latched in (True, False):
                    subscribe(self, kind, topic, handler, 100, latched=latched)
            elif topic == topics.INITIAL_POSE:
                subscribe(self, kind, topic, handler, 1)
            else:
                self.listen({topic: kind}, handler, depth=200)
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
        estimate = self._localization.on_frame(trust, masks, trust.trust, trust.floor)
        self.problem = self._localization.problem
        if estimate.pose:
            self._publish_pose(
                Header(stamp=trust.header.stamp, frame_id=self.settings.map_frame), estimate.pose
            )
        innovation = _innovation(trust, estimate)
        innovation.processing_ms = 1000 * (time.perf_counter() - started)
        self._innovation.publish(innovation)
        self.tally.finished(masks is not None, innovation.processing_ms)

    def _publish_pose(self, header: Header, pose: Pose) -> None:
        odometry = Odometry(header=header, child_frame_id=self.settings.base_frame)
        odometry.pose.pose.position.x, odometry.pose.pose.position.y = pose.x_m, pose.y_m
        odometry.pose.pose.orientation = _quaternion(pose.yaw)
        covariance = np.eye(6) * _UNKNOWN_VARIANCE
        covariance[X_Y_YAW] = pose.covariance
        odometry.pose.covariance[:] = covariance.ravel()
        odometry.twist.twist.linear.x, odometry.twist.twist.angular.z = pose.rates
        odometry.twist.covariance[::7] = (
            pose.rate_variances[0],
            *[_UNKNOWN_VARIANCE] * 4,
            pose.rate_variances[1],
        )
        self._odometry.publish(odometry)

        fix = NavSatFix(
            altitude=math.nan, position_covariance_type=NavSatFix.COVARIANCE_TYPE_APPROXIMATED
        )
        fix.header.stamp, fix.header.frame_id = header.stamp, self.settings.base_frame
        fix.status.status = NavSatStatus.STATUS_FIX
        fix.latitude, fix.longitude, absolute = self._localization.on_earth(pose)
        covariance = np.eye(3) * _UNKNOWN_VARIANCE
        covariance[:2, :2] = absolute
        fix.position_covariance[:] = covariance.ravel()
        self._fix.publish(fix)

        if np.isfinite(pose.map_from_odom).all():
            link = TransformStamped(header=header, child_frame_id=self._localization.odom_frame)
            link.transform.translation.x, link.transform.translation.y, yaw = pose.map_from_odom
            link.transform.rotation = _quaternion(yaw)
            self._tf.publish(TFMessage(transforms=[link]))


def _quaternion(yaw: float) -> Quaternion:
    return Quaternion(z=math.sin(yaw / 2), w=math.cos(yaw / 2))


def _innovation(trust: Trust, estimate: Estimate) -> Innovation:
    pose = estimate.pose
    return Innovation(
        header=trust.header,
        trust=trust.trust,
        outcome=estimate.outcome.value,
        lateral_protection_m=pose.lateral_protection_m if pose else math.inf,
        longitudinal_protection_m=pose.longitudinal_protection_m if pose else math.inf,
        **vars(estimate.innovation),
    )


def main() -> None:
    spin(FilterNode)


if __name__ == "__main__":
    main()
