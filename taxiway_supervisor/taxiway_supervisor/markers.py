"""The decision, the swept path, the hold line and the obstacles, for RViz and Foxglove."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from taxiway_core import topics
from taxiway_core.conversion import New, filled, stamped
from taxiway_filter import polyline
from taxiway_supervisor.decision import Decision, Mode
from taxiway_supervisor.supervisor import Supervisor

_COLOURS = (0.1, 0.8, 0.3), (1.0, 0.8, 0.0), (1.0, 0.4, 0.0), (1.0, 0.1, 0.1)


def markers(new: New, decision: Decision, supervisor: Supervisor) -> Any:
    def blank() -> Any:
        return stamped(new("visualization_msgs/msg/Marker"), supervisor.stamp_ns, supervisor.frame)

    kinds = blank()
    drawn = [filled(blank(), {"action": kinds.DELETEALL})]

    def add(name: str, kind: int, mode: Mode, scale: ArrayLike) -> Any:
        colour = dict(zip("rgba", (*_COLOURS[mode], 0.9), strict=True))
        looks = {"type": kind, "color": colour, "scale": _xyz(scale), "frame_locked": True}
        drawn.append(filled(blank(), {"ns": name, "id": len(drawn), **looks}))
        return drawn[-1]

    def line(name: str, mode: Mode, width_m: float, points_m: np.ndarray) -> None:
        points = [filled(new("geometry_msgs/msg/Point"), _xyz(point)) for point in points_m]
        add(name, kinds.LINE_STRIP, mode, (width_m, 0, 0)).points = points

    text = add("decision", kinds.TEXT_VIEW_FACING, decision.mode, (0, 0, 1.5))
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
        size_m = obstacle.size_m + 4 * obstacle.sigma_m
        box = add("obstacles", kinds.CUBE, Mode.EMERGENCY if is_near else Mode.CAUTION, size_m)
        filled(box.pose.position, _xyz(obstacle.position_m))
    return filled(new(topics.OUTPUT_TYPES[topics.MARKERS]), {"markers": drawn})


def _xyz(values: ArrayLike) -> dict[str, float]:
    return dict(zip("xyz", np.ravel(values).tolist(), strict=False))
