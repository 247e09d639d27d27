"""From a tracker's hypotheses to what is published: one pose, its bounds and the biases."""

import numpy as np

from taxiway_filter import belief as states
from taxiway_filter.belief import GYRO_BIAS, POSE, POSITION, SCALE, TURN_SCALE
from taxiway_filter.estimate import Biases, Estimate, Integrity, Pose
from taxiway_filter.protection import protect
from taxiway_filter.rigid import turning, wrap
from taxiway_filter.tracker import Tracker

BIAS_STATES = {
    "mount_roll": states.MOUNT_ROLL,
    "mount_pitch": states.MOUNT_PITCH,
    "mount_yaw": states.MOUNT_YAW,
    "nod": states.NOD,
    "speed_scale": SCALE,
    "gyro_bias": GYRO_BIAS,
    "gnss_east_m": states.GNSS_X,
    "gnss_north_m": states.GNSS_Y,
}
_BIASES = np.array([*BIAS_STATES.values()])


def read_out(tracker: Tracker, limits_m: tuple[float, float]) -> Estimate:
    """The limits are the levels, along and across, up to which the pose is available."""
    belief, scale = tracker.hypotheses[0].belief, tracker.conformal.scale
    covariance, along_m, across_m = protect(
        tracker.hypotheses, tracker.index.shape_m, tracker.suspicion, scale
    )
    mean, variances = belief.mean.tolist(), belief.covariance.diagonal()
    x_m, y_m, yaw = mean[POSE]
    reading = tracker.track.reading_at(tracker.stamp_ns)
    odom_yaw = yaw - reading.pose[2]
    odom_x_m, odom_y_m = (belief.mean[POSITION] - turning(odom_yaw) @ reading.pose[:2]).tolist()
    pose = Pose(
        x_m,
        y_m,
        float(wrap(yaw)),
        covariance,
        (reading.speed_m_s * mean[SCALE], reading.yaw_rate * mean[TURN_SCALE] - mean[GYRO_BIAS]),
        (
            reading.speed_variance + reading.speed_m_s**2 * variances[SCALE],
            reading.yaw_rate_variance + variances[GYRO_BIAS],
        ),
        (odom_x_m, odom_y_m, float(wrap(odom_yaw))),
    )
    available = along_m <= limits_m[0] and across_m <= limits_m[1]
    left = turning(yaw)[:, 1]
    sigma_m = float(np.sqrt(left @ covariance[POSITION, POSITION] @ left))
    count, gnss = len(tracker.hypotheses), tracker.gnss.value
    biases = dict(zip(BIAS_STATES, belief.mean[_BIASES].tolist(), strict=True))
    return Estimate(
        pose=pose,
        integrity=Integrity(across_m, along_m, available, count, scale, gnss, sigma_m),
        biases=Biases(**biases, sigmas=tuple(np.sqrt(variances[_BIASES]).tolist())),
    )
