"""The decision, the swept path, the hold line and the obstacles, for RViz."""

import math

import numpy as np
from geometry_msgs.msg import Point, Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from taxiway_filter import polyline
from taxiway_supervisor.decision import Decision, Mode
from taxiway_supervisor.supervisor import Supervisor

_COLOURS = (0.1, 0.8, 0.3), (1.0, 0.8, 0.0), (1.0, 0.4, 0.0), (1.0, 0.1, 0.1)


def markers(header: Header, decision: Decision, supervisor: Supervisor) -> MarkerArray:
    drawn = [Marker(header=header, action=Marker.DELETEALL)]

    def add(name: str, kind: int, mode: Mode, scale: tuple[float, ...]) -> Marker:
        marker = Marker(header=header, ns=name, id=len(drawn), type=kind, frame_locked=True)
        marker.color = ColorRGBA(**dict(zip("rgb", _COLOURS[mode], strict=True)), a=0.9)
        marker.scale = Vector3(**_xyz(scale))
        drawn.append(marker)
        return marker

    def line(name: str, mode: Mode, width_m: float, points_m: np.ndarray) -> None:
        points = [Point(x=x, y=y) for x, y in points_m.tolist()]
        add(name, Marker.LINE_STRIP, mode, (width_m, 0, 0)).points = points

    text = add("decision", Marker.TEXT_VIEW_FACING, decision.mode, (0, 0, 1.5))
    headline = f"{decision.mode.word} {decision.speed_limit_m_s:.1f} m/s"
    text.text, text.pose.position.z = "\n".join([headline, *decision.reasons]), 6.0
    if outlook := supervisor.estimate.outlook:
        path_m = outlook.path_m
        wings_m = polyline.left_of(polyline.tangents(path_m)) * outlook.wingspan_m / 2
        for side in (-1, 1):
            line("swept path", decision.mode, 0.2, (path_m + side * wings_m)[::3])
        distance_m, along_m = (
            supervisor.estimate.hold_short.distance_m,
            polyline.arc_lengths(path_m),
        )
        if math.isfinite(distance_m) and distance_m < along_m[-1]:
            across_m = np.outer((-1, 1), wings_m[along_m.searchsorted(distance_m)])
            is_open = decision.cleared_to_cross or supervisor.estimate.hold_short.leaving
            middle_m = polyline.points_at(path_m, np.array(distance_m))
            line("hold line", Mode.NORMAL if is_open else Mode.EMERGENCY, 1.0, middle_m + across_m)
    for obstacle in supervisor.obstacles:
        is_near = obstacle.clearance_m - obstacle.interval_m < decision.lateral_buffer_m
        size_m = tuple(obstacle.size_m + 4 * obstacle.sigma_m)
        box = add("obstacles", Marker.CUBE, Mode.EMERGENCY if is_near else Mode.CAUTION, size_m)
        box.pose.position = Point(**_xyz(tuple(obstacle.position_m)))
    return MarkerArray(markers=drawn)


def _xyz(values: tuple[float, ...]) -> dict[str, float]:
    return dict(zip("xyz", map(float, values), strict=True))
