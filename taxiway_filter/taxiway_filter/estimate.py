"""What the filter knows at one moment. Most of these have a message with the same fields."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf, nan

import numpy as np


class Outcome(StrEnum):
    FUSED = "fused"
    ABSTAINED = "abstained"
    REJECTED = "rejected"
    AMBIGUOUS = "ambiguous"
    NO_MARKINGS = "no_markings"
    FROZEN = "frozen"
    UNREADABLE = "unreadable"
    INITIALIZING = "initializing"
    BAD_STAMP = "bad_stamp"
    NO_ODOMETRY = "no_odometry"
    NO_CALIBRATION = "no_calibration"
    NO_MAP = "no_map"


@dataclass(frozen=True)
class Pose:
    """`base_link` in `map`, relative to the paint. The covariance is of x, y and yaw.

    `rates` are speed and yaw rate, less the odometry's estimated errors. `map_from_odom` is x, y
    and yaw of the odometry's own frame.
    """

    x_m: float
    y_m: float
    yaw: float
    covariance: np.ndarray
    rates: tuple[float, float] = (0.0, 0.0)
    rate_variances: tuple[float, float] = (0.0, 0.0)
    map_from_odom: tuple[float, float, float] = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Integrity:
    """`scale` is the conformal factor that the levels include. `gnss` is a `GnssState`."""

    lateral_protection_m: float = inf
    longitudinal_protection_m: float = inf
    available: bool = False
    hypotheses: int = 0
    scale: float = nan
    gnss: str = "absent"
    lateral_sigma_m: float = inf


@dataclass(frozen=True)
class Biases:
    """What to add to the given mount, the errors of the odometry, and GNSS less the map."""

    mount_roll: float
    mount_pitch: float
    mount_yaw: float
    nod: float
    speed_scale: float
    gyro_bias: float
    gnss_east_m: float
    gnss_north_m: float
    sigmas: tuple[float, ...]


@dataclass(frozen=True)
class Innovation:
    """`nis` is over `dof`. `matched` is the share of the seen paint that is on a mapped line."""

    nis: float = nan
    dof: int = 0
    matched: float = nan
    variance_scale: float = nan


@dataclass(frozen=True)
class Lane:
    """`base_link` against the centerline that the camera sees. Left is positive in all three.

    `path_m` is that line ahead, in `base_link`, continued straight where it is lost from view.
    """

    cross_track_m: float
    heading_error: float
    curvature: float
    covariance: np.ndarray
    path_m: np.ndarray | None = None


@dataclass(frozen=True)
class HoldShort:
    """Distances are from `base_link`, along the path, to the middle of the next runway hold.

    The first is the map's, or the camera's where the map lacks that line. `clearance_m` is how
    far the vehicle can go before any part of it is on a marking that guards a runway.
    """

    distance_m: float = nan
    bound_m: float = nan
    time_s: float = nan
    leaving: bool = False
    map_distance_m: float = nan
    map_bound_m: float = nan
    camera_distance_m: float = nan
    camera_bound_m: float = nan
    clearance_m: float = nan
    clearance_bound_m: float = nan
    alert: bool = False
    crossed: bool = False


@dataclass(frozen=True)
class Outlook:
    """How the vehicle moves, its size, and the way ahead in `base_frame`. The rates and the
    odometry's age are NaN without odometry."""

    base_frame: str
    speed_m_s: float
    yaw_rate: float
    odometry_age_s: float
    front_overhang_m: float
    wingspan_m: float
    braking_m_s2: float
    reaction_s: float
    path_m: np.ndarray


@dataclass(frozen=True)
class Estimate:
    """Between frames, the outcome is that of a frame with no markings."""

    outcome: Outcome = Outcome.NO_MARKINGS
    pose: Pose | None = None
    integrity: Integrity = Integrity()
    biases: Biases | None = None
    innovation: Innovation = Innovation()
    lane: Lane | None = None
    hold_short: HoldShort = HoldShort()
    outlook: Outlook | None = None
