"""The filter's outputs as messages by topic, for the node and for a bag alike."""

import math
from typing import Any

import numpy as np

from taxiway_core import topics
from taxiway_core.conversion import New, filled, output, stamped
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.estimate import Estimate, Outcome, Pose
from taxiway_filter.localization import X_Y_YAW, Localization

_UNKNOWN_VARIANCE = 1e6
# Odometry of up to 100 Hz gets a pose for each message, with some jitter to spare.
_CLOSEST_POSES_NS = 8 * NS_PER_S // 1000


class FilterMessages:
    def __init__(self, new: New, localization: Localization) -> None:
        self._new, self._localization, self._given = new, localization, localization.parameters
        self._posed_ns = 0

    def of_frame(self, frame: Any, trust: float, estimate: Estimate) -> dict[str, Any]:
        """`frame` is any message with the image's header. The innovation comes last."""
        new, at_ns, pose, levels = self._new, stamp_ns(frame), estimate.pose, estimate.integrity
        outcome, hold = estimate.outcome.value, estimate.hold_short
        values = {
            topics.OUTLOOK: estimate.outlook,
            # A skipped frame knows of no line, which is not to say that there is none.
            topics.HOLD_SHORT: estimate.outcome is not Outcome.BAD_STAMP and hold,
            topics.BIASES: estimate.biases,
            topics.LANE: estimate.lane,
        }
        messages = {
            topic: output(new, topic, at_ns, self._given.base_frame, value)
            for topic, value in values.items()
            if value
        }
        if outlook := messages.get(topics.OUTLOOK):
            filled(outlook, {"outcome": outcome, "integrity": levels, "hold_short": hold})
        if pose:
            messages[topics.FIX] = self._fix(at_ns, pose)
        innovation = output(
            new, topics.INNOVATION, at_ns, frame.header.frame_id, estimate.innovation
        )
        filled(innovation, vars(levels) | {"trust": trust, "outcome": outcome})
        filled(innovation, pose or dict.fromkeys(("x_m", "y_m", "yaw"), math.nan))
        return messages | {topics.INNOVATION: innovation}

    def of_odometry(self, watching: bool) -> dict[str, Any]:
        """The pose at the last odometry's stamp, and if `watching`, the next hold line."""
        new, given, localizer = self._new, self._given, self._localization.localizer
        track = localizer.odometer.track
        if track is None or abs(track.latest.stamp_ns - self._posed_ns) < _CLOSEST_POSES_NS:
            return {}
        at_ns = self._posed_ns = track.latest.stamp_ns
        estimate = localizer.now(watching)
        if (pose := estimate.pose) is None:
            return {}
        levels = output(new, topics.INTEGRITY, at_ns, given.map_frame, estimate.integrity)
        messages = {topics.ODOMETRY: self._odometry(at_ns, pose), topics.INTEGRITY: levels}
        if given.publish_tf and np.isfinite(pose.map_from_odom).all():
            messages[topics.TF] = self._map_to_odom(at_ns, *pose.map_from_odom)
        if watching:
            hold = output(new, topics.HOLD_SHORT, at_ns, given.base_frame, estimate.hold_short)
            messages[topics.HOLD_SHORT] = hold
        return messages

    def _odometry(self, at_ns: int, pose: Pose) -> Any:
        odometry = output(self._new, topics.ODOMETRY, at_ns, self._given.map_frame)
        odometry.child_frame_id, placed = self._given.base_frame, odometry.pose.pose
        _place(placed.position, placed.orientation, pose.x_m, pose.y_m, pose.yaw)
        odometry.twist.twist.linear.x, odometry.twist.twist.angular.z = pose.rates
        odometry.pose.covariance[::7] = odometry.twist.covariance[::7] = _UNKNOWN_VARIANCE
        odometry.pose.covariance.reshape(6, 6)[X_Y_YAW] = pose.covariance
        odometry.twist.covariance[[0, 35]] = pose.rate_variances
        return odometry

    def _map_to_odom(self, at_ns: int, x_m: float, y_m: float, yaw: float) -> Any:
        link = self._new("geometry_msgs/msg/TransformStamped")
        stamped(link, at_ns, self._given.map_frame).child_frame_id = self._localization.odom_frame
        _place(link.transform.translation, link.transform.rotation, x_m, y_m, yaw)
        return filled(self._new(topics.OUTPUT_TYPES[topics.TF]), {"transforms": [link]})

    def _fix(self, at_ns: int, pose: Pose) -> Any:
        fix = output(self._new, topics.FIX, at_ns, self._given.base_frame, altitude=math.nan)
        fix.latitude, fix.longitude, covariance = self._localization.on_earth(pose)
        fix.status.status = fix.status.STATUS_FIX
        fix.position_covariance_type = fix.COVARIANCE_TYPE_APPROXIMATED
        fix.position_covariance[[0, 1, 3, 4, 8]] = *covariance.ravel(), _UNKNOWN_VARIANCE
        return fix


def _place(position: Any, orientation: Any, x_m: float, y_m: float, yaw: float) -> None:
    position.x, position.y = x_m, y_m
    orientation.z, orientation.w = math.sin(yaw / 2), math.cos(yaw / 2)
