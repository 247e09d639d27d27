"""The filter node's parameters."""

from dataclasses import dataclass

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.parameters import Parameters, parameter, tunable

POLICIES = ("covariance", "abstain", "fixed")
_NONE: tuple[float, ...] = ()


@dataclass(frozen=True)
class FilterParameters(Parameters):
    map: str = parameter("", "An apt.dat, OpenStreetMap or GeoJSON file; without one, no pose")
    airport: str = parameter(
        "", "Its code, where the file holds several; else the first fix chooses"
    )
    origin: tuple[float, ...] = parameter(
        _NONE, "Latitude and longitude of `map`, in place of the file's own"
    )
    map_error_m: float = parameter(
        0.0, "One sigma of the map's absolute error; 0 for the file's own", (0, 100)
    )
    map_shape_error_m: float = parameter(
        0.0, "One sigma of its lines against the paint near by; 0 for the file's own", (0, 5)
    )
    map_frame: str = parameter("map", "The frame of the published pose")
    publish_tf: bool = parameter(True, "Whether to publish `map` → `odom`, which has one owner")
    base_frame: str = parameter(
        "base_link", "The vehicle's frame: on the ground, under the fixed axle"
    )
    calibration: str = parameter("", "A camera calibration YAML, in place of CameraInfo")
    camera_mount: tuple[float, ...] = parameter(
        _NONE,
        "x, y, z (m) and roll, pitch, yaw (rad) of the camera's body, in place of /tf_static",
    )
    initial_pose: tuple[float, ...] = parameter(
        _NONE, "Latitude, longitude and yaw in radians to start from, in place of GNSS"
    )
    gnss_offset_m: float = parameter(
        3.0, "One sigma of the slow offset between GNSS and the map", (0.1, 50)
    )
    yaw_rate_source: str = parameter(
        "odometry", "Which input gives the yaw rate", choices=("odometry", "imu")
    )
    max_range_m: float = tunable(45.0, "Paint farther than this is not used", (5, 200))
    trust_policy: str = tunable("covariance", "What trust does to a frame", choices=POLICIES)
    trust_floor: float = tunable(0.3, "`covariance` abstains below this trust", (0, 1))
    abstain_below: float = tunable(
        0.0, "`abstain` abstains below this trust; 0 for the bundle's floor", (0, 1)
    )
    nominal_trust: float = tunable(
        0.85, "The trust at which `covariance` leaves the variance as it is", (0, 2)
    )
    trust_per_doubling: float = tunable(
        0.18, "The fall in trust for which `covariance` doubles the variance", (0.02, 100)
    )
    lateral_alert_limit_m: float = tunable(
        1.0, "The pose is available while its lateral level is within this", (0.01, 1000)
    )
    longitudinal_alert_limit_m: float = tunable(
        25.0, "And while its longitudinal level is within this", (0.01, 1000)
    )
    front_overhang_m: float = tunable(5.0, "From `base_link` forward to the nose", (0, 100))
    wingspan_m: float = tunable(12.0, "The vehicle's greatest width", (0, 100))
    braking_m_s2: float = tunable(1.5, "The braking that a hold alert counts on", (0.1, 10))
    reaction_s: float = tunable(1.5, "From a hold alert until braking begins", (0, 10))

    @property
    def input_topics(self) -> list[str]:
        """Those of `SENSOR_TYPES` that are of use."""
        unused = [] if self.map else [topics.GNSS, topics.INITIAL_POSE]
        unused += [topics.IMU] * (self.yaw_rate_source != "imu")
        return [topic for topic in topics.SENSOR_TYPES if topic not in unused]

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, count in (("origin", 2), ("camera_mount", 6), ("initial_pose", 3)):
            values = getattr(self, name)
            if len(values) not in (0, count):
                raise InputError(f"{name} needs {count} numbers, and has {len(values)}")
            if values and count < 6 and not (abs(values[0]) <= 90 and abs(values[1]) <= 180):
                raise InputError(f"{name} must begin with a latitude and a longitude in degrees")
