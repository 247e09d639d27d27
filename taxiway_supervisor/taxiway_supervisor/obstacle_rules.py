"""Rules on what the LiDAR finds near the swept path."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from math import inf

from taxiway_filter.estimate import Outlook
from taxiway_supervisor.decision import Finding, Mode, Urgency
from taxiway_supervisor.holding import speed_to_stop_in
from taxiway_supervisor.lidar.obstacle import Obstacle
from taxiway_supervisor.parameters import SupervisorParameters

_CLOSE_M = 10.0
# The path itself is less sure the farther ahead it is.
_PATH_SIGMA_PER_M = 0.004


def obstacle_findings(
    obstacles: Iterable[Obstacle], outlook: Outlook, own_row: int, given: SupervisorParameters
) -> Iterator[Finding]:
    """The nearest comes last, so that it is the one that lingers."""
    last_row = len(given.sigma_limits_m) - 1
    for obstacle in sorted(obstacles, key=lambda each: -each.ahead_m):
        ahead_m = max(obstacle.ahead_m, 0)
        sigma_m = (obstacle.sigma_m**2 + (_PATH_SIGMA_PER_M * ahead_m) ** 2) ** 0.5
        row = bisect_left(given.sigma_limits_m, sigma_m)
        widest = min(max(row, own_row), last_row)
        gap_m = obstacle.clearance_m - obstacle.interval_m
        room_m = ahead_m - obstacle.interval_m - given.longitudinal_buffers_m[widest]
        speed_m_s = speed_to_stop_in(room_m, outlook)
        if gap_m >= given.lateral_buffers_m[widest] or speed_m_s >= given.max_speed_m_s:
            continue
        # Doubt about a thing may pass as it comes nearer, so only a near one is cause to stop.
        mode = Mode(bisect_left(given.vacuity_limits, obstacle.vacuity))
        mode = Mode.FALLBACK if row > last_row else mode
        urgency = Urgency(bisect_left(given.teleoperation_limits, obstacle.vacuity))
        if ahead_m > _CLOSE_M:
            mode, urgency = min(mode, Mode.CAUTION), min(urgency, Urgency.PLANNED)
        if obstacle.clearance_m < 0 or speed_m_s == 0:
            urgency = max(urgency, Urgency.PLANNED)
        where = "in the path" if gap_m < 0 else f"{gap_m:.1f} m from the wing tip's path"
        cause = "uncertain obstacle" if mode or row else "obstacle"
        reason = f"an {cause} {ahead_m:.0f} m ahead is {where}"
        reach_s = ahead_m / abs(outlook.speed_m_s) if abs(outlook.speed_m_s) > 0.05 else inf
        yield Finding(cause, reason, mode, speed_m_s, row, urgency, reach_s)
