"""Default topic names, relative to a node's namespace."""

IMAGE = "camera/image_raw"
COMPRESSED_IMAGE = "camera/image_raw/compressed"
CAMERA_INFO = "camera/camera_info"
TF = "/tf"
TF_STATIC = "/tf_static"
WHEEL_ODOMETRY = "odom"
IMU = "imu/data"
GNSS = "gnss/fix"
INITIAL_POSE = "initialpose"
GROUND_TRUTH = "ground_truth"

MASKS = "taxiway/masks"
OVERLAY = "taxiway/overlay"
UNCERTAINTY = "taxiway/uncertainty"
CONFORMAL_MASKS = "taxiway/conformal_masks"
TRUST = "taxiway/trust"
ODOMETRY = "taxiway/odometry"
FIX = "taxiway/fix"
INNOVATION = "taxiway/innovation"
INTEGRITY = "taxiway/integrity"
BIASES = "taxiway/biases"
LANE = "taxiway/lane"
HOLD_SHORT = "taxiway/hold_short"
OUTLOOK = "taxiway/outlook"
SNAPSHOT = "taxiway/snapshot"
DECISION = "taxiway/decision"
TELEOPERATION = "taxiway/teleoperation"
OBSTACLES = "taxiway/obstacles"
MARKERS = "taxiway/markers"
CAPTURE_REASON = "taxiway/capture_reason"
STATUS = "taxiway/status"
DIAGNOSTICS = "/diagnostics"

CLEAR_TO_CROSS = "taxiway/clear_to_cross"
ACKNOWLEDGE = "taxiway/acknowledge"

# The filter's inputs, besides masks and trust.
SENSOR_TYPES = {
    CAMERA_INFO: "sensor_msgs/msg/CameraInfo",
    TF_STATIC: "tf2_msgs/msg/TFMessage",
    WHEEL_ODOMETRY: "nav_msgs/msg/Odometry",
    IMU: "sensor_msgs/msg/Imu",
    GNSS: "sensor_msgs/msg/NavSatFix",
    INITIAL_POSE: "geometry_msgs/msg/PoseWithCovarianceStamped",
}
