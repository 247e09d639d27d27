"""What a supervisor needs of the vehicle and its way."""

import math

import numpy as np

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.dead_reckoning import DeadReckoning
from taxiway_filter.estimate import Outlook, Pose
from taxiway_filter.lane import SAMPLES_M
from taxiway_filter.parameters import FilterParameters

_REVERSING_M_S, _LONGEST_TURN = -0.1, math.pi / 2


def look_out(
    stamp_ns: int,
    track: DeadReckoning | None,
    pose: Pose | None,
    path_m: np.ndarray | None,
    given: FilterParameters,
) -> Outlook:
    """With no painted way ahead, or in reverse, the path goes on as the vehicle is turning."""
    speed_m_s = yaw_rate = age_s = math.nan
    if track and track.covers(stamp_ns):
        reading = track.reading_at(stamp_ns)
        speed_m_s, yaw_rate = pose.rates if pose else (reading.speed_m_s, reading.yaw_rate)
        age_s = max(stamp_ns - track.latest.stamp_ns, 0) / NS_PER_S
    if path_m is None or speed_m_s < _REVERSING_M_S:
        curvature = np.nan_to_num(yaw_rate / max(abs(speed_m_s), 1))
        steps = np.exp(1j * np.clip(curvature * SAMPLES_M, -_LONGEST_TURN, _LONGEST_TURN))
        steps *= -SAMPLES_M[1] if speed_m_s < _REVERSING_M_S else SAMPLES_M[1]
        path_m = (steps.cumsum() - steps)[:, None].view(float)
    size = given.front_overhang_m, given.wingspan_m, given.braking_m_s2, given.reaction_s
    return Outlook(given.base_frame, speed_m_s, yaw_rate, age_s, *size, path_m)
