"""The supervisor node's parameters."""

from dataclasses import dataclass

from taxiway_core.errors import InputError
from taxiway_core.parameters import Parameters, parameter, tunable

MOST_LIDARS = 8
_NONE: tuple[float, ...] = ()
_BY_SIGMA = ("sigma_limits_m", "speed_cuts", "lateral_buffers_m", "longitudinal_buffers_m")


@dataclass(frozen=True)
class SupervisorParameters(Parameters):
    max_speed_m_s: float = tunable(10.0, "The speed limit when all is well", (0.1, 50))
    caution_speed_m_s: float = tunable(2.77, "The speed limit in caution: 10 km/h", (0.1, 50))
    sigma_limits_m: tuple[float, ...] = tunable(
        (0.3, 1.0, 2.0), "Where each row of position doubt ends; past the last, stop"
    )
    speed_cuts: tuple[float, ...] = tunable((0.0, 0.3, 0.6), "Each row's share off the speed")
    lateral_buffers_m: tuple[float, ...] = tunable((1.5, 2.5, 3.5), "Each row's buffer to the side")
    longitudinal_buffers_m: tuple[float, ...] = tunable((3.0, 5.0, 7.0), "And ahead")
    least_trust: float = tunable(0.3, "Under this trust the camera is blind", (0, 1))
    blind_s: float = tunable(3.0, "Blind for this long, caution becomes fallback", (0, 600))
    epistemic_limits: tuple[float, ...] = tunable(
        (0.3, 0.6), "A frame's epistemic doubt for caution, and for fallback"
    )
    vacuity_limits: tuple[float, ...] = tunable(
        (0.2, 0.5), "An obstacle's vacuity for caution, and for fallback"
    )
    teleoperation_limits: tuple[float, ...] = tunable(
        (0.4, 0.5, 0.7), "Doubt for an advisory, a planned and, within 10 m, an immediate request"
    )
    weather_ratio: float = tunable(
        1.5, "Entropy over the bundle's clear-weather baseline that counts as weather", (1, 100)
    )
    uniform_spread: float = tunable(
        0.3, "Weather is uniform while its spread over its mean is under this", (0, 10)
    )
    hold_margin_m: float = tunable(
        1.0, "To stop this much short of a hold line, besides its bound", (0, 50)
    )
    clearance_s: float = tunable(120.0, "A clearance to cross lasts this long", (1, 3600))
    silence_s: float = tunable(
        0.22, "An input is dead after this long, or 1.5 of its periods if that is more", (0.05, 10)
    )
    recovery_s: float = tunable(2.0, "A reason stays this long after its cause", (0, 600))

    lidar_topics: str = parameter("", "Up to eight PointCloud2 topics, with commas between")
    lidar_errors: str = parameter(
        "shared", "Whether the sensors' errors may be shared", choices=("shared", "independent")
    )
    least_height_m: float = tunable(0.3, "Anything lower is ground", (0.05, 5))
    vehicle_height_m: float = tunable(6.0, "Anything higher is overhead", (0.5, 30))
    own_box_m: tuple[float, ...] = parameter(
        _NONE, "Least and greatest x, then y, of the vehicle's own parts that a LiDAR sees"
    )
    clearance_factor: float = tunable(
        0.68, "The conformal factor from an obstacle's scale to its clearance's interval", (0, 100)
    )

    capture_folder: str = parameter("", "Where doubtful moments are saved; empty for nowhere")
    capture_before_s: float = parameter(5.0, "Kept before the moment", (0, 120))
    capture_after_s: float = parameter(3.0, "Kept after it", (0, 120))
    capture_every_s: float = parameter(30.0, "The least time between captures", (0, 86400))
    capture_rate_hz: float = parameter(5.0, "Frames are thinned to this rate", (0.1, 1000))
    capture_quota_mb: float = parameter(2000.0, "The oldest captures make room", (1, 10**7))

    @property
    def lidars(self) -> list[str]:
        return list(dict.fromkeys(self.lidar_topics.replace(",", " ").split()))

    def __post_init__(self) -> None:
        super().__post_init__()
        counts = dict.fromkeys(_BY_SIGMA, len(self.sigma_limits_m) or 1)
        counts |= {"epistemic_limits": 2, "vacuity_limits": 2, "teleoperation_limits": 3}
        for name, count in counts.items():
            values = getattr(self, name)
            if len(values) != count or [0, *values] != sorted([0, *values]):
                raise InputError(f"{name} needs {count} numbers that rise from 0 or more")
        if self.speed_cuts[-1] > 1:
            raise InputError("speed_cuts are shares, from 0 to 1")
        if len(self.own_box_m) not in (0, 4):
            raise InputError(f"own_box_m needs 4 numbers, and has {len(self.own_box_m)}")
        if len(self.lidars) > MOST_LIDARS:
            raise InputError(f"lidar_topics has {len(self.lidars)}: the most is {MOST_LIDARS}")
