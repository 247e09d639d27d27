"""Default topic names, relative to a node's namespace, and their types."""

import re
from collections.abc import Iterable

from taxiway_core.errors import InputError
from taxiway_core.parameters import refuse_unknown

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

IMAGE_TYPES = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
CLOUD_TYPE = "sensor_msgs/msg/PointCloud2"
# The filter's inputs, besides masks and trust.
SENSOR_TYPES = {
    CAMERA_INFO: "sensor_msgs/msg/CameraInfo",
    TF_STATIC: "tf2_msgs/msg/TFMessage",
    WHEEL_ODOMETRY: "nav_msgs/msg/Odometry",
    IMU: "sensor_msgs/msg/Imu",
    GNSS: "sensor_msgs/msg/NavSatFix",
    INITIAL_POSE: "geometry_msgs/msg/PoseWithCovarianceStamped",
}
OUTPUT_TYPES = {
    **dict.fromkeys((MASKS, OVERLAY, UNCERTAINTY, CONFORMAL_MASKS), IMAGE_TYPES[0]),
    SNAPSHOT: IMAGE_TYPES[1],
    TRUST: "taxiway_msgs/msg/Trust",
    ODOMETRY: "nav_msgs/msg/Odometry",
    FIX: "sensor_msgs/msg/NavSatFix",
    TF: "tf2_msgs/msg/TFMessage",
    INNOVATION: "taxiway_msgs/msg/Innovation",
    INTEGRITY: "taxiway_msgs/msg/Integrity",
    BIASES: "taxiway_msgs/msg/Biases",
    LANE: "taxiway_msgs/msg/Lane",
    HOLD_SHORT: "taxiway_msgs/msg/HoldShort",
    OUTLOOK: "taxiway_msgs/msg/Outlook",
    DECISION: "taxiway_msgs/msg/Decision",
    TELEOPERATION: "taxiway_msgs/msg/Teleoperation",
    OBSTACLES: "taxiway_msgs/msg/Obstacles",
    MARKERS: "visualization_msgs/msg/MarkerArray",
    STATUS: "taxiway_msgs/msg/Status",
    DIAGNOSTICS: "diagnostic_msgs/msg/DiagnosticArray",
}
INPUTS = IMAGE, COMPRESSED_IMAGE, *SENSOR_TYPES, GROUND_TRUTH
# Topics that share an input's type, and are never what a user means by it.
NEVER_INPUTS = re.compile(r"/ground_truth|/taxiway/|/tf$|/compressedDepth$")
# A bag may hold the outputs of an earlier run, which the filter must not hear.
OUTPUT_PATTERN = ".*/taxiway/.*"


def absolute(topic: str) -> str:
    return "/" + topic.lstrip("/")


def remaps(rules: Iterable[str], lidars: Iterable[str] = ()) -> dict[str, str]:
    """From rules such as `/odom:=/wheel/odom`. A name on the left holds in any namespace."""
    ours = (*INPUTS, *OUTPUT_TYPES, CLEAR_TO_CROSS, ACKNOWLEDGE, *lidars)
    known, found = {absolute(name): name for name in ours}, {}
    for rule in rules:
        name, _, topic = rule.partition(":=")
        if not re.fullmatch(r"[\w/]+", topic):
            raise InputError(f"the remap {rule!r} must be like /odom:=/wheel/odometry")
        refuse_unknown([absolute(name)], list(known), "topic to remap")
        found[known[absolute(name)]] = topic
    return found


def raw_of(image_topic: str) -> str:
    return image_topic.removesuffix("/compressed")


def camera_info_beside(image_topic: str) -> str:
    """Where image_transport puts it."""
    return f"{raw_of(image_topic).rpartition('/')[0]}/camera_info"
