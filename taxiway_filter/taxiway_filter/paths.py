"""The path ahead: along the centerline that the vehicle is on, and straight on at junctions."""

import cmath
import math

import numpy as np
from scipy.spatial import KDTree

from taxiway_filter import polyline

_STEP_M, _HORIZON_STEPS, _KEPT_EVERY = 1.0, 150, 2
# Maps draw lines that touch without sharing nodes, so they are joined by geometry.
_JOIN_M, _JOIN_COSINE, _JOINS = 0.8, np.cos(np.radians(35)), 8
_LOOK_STEPS, _LOYALTY_M = 10, 0.1
# Past the end of its line a path goes straight on, since a map may lack the last of the paint.
_BEYOND_M = 60.0
_AIM_M, _OFF_LINE_M, _OFF_HEADING, _ASTRAY_SIGMAS = 4.0, 1.0, np.radians(7), 4.0


class Paths:
    """Each point of each line is two nodes, one for each direction. A node has one successor."""

    def __init__(self, lines: list[np.ndarray]) -> None:
        starts_m, ends_m, counts = polyline.pieces(lines, _STEP_M)
        ends, steps = counts.cumsum(), polyline.unit(ends_m - starts_m)
        points_m = np.insert(starts_m, ends, ends_m[ends - 1], axis=0)
        tangents = polyline.unit(
            np.insert(steps, ends, 0, 0) + np.insert(steps, ends - counts, 0, 0)
        )
        points_m, tangents = (
            np.vstack([points_m, points_m[::-1]]),
            np.vstack([tangents, -tangents[::-1]]),
        )
        sizes = np.append(counts, counts[::-1]) + 1
        self._places_m = places_m = points_m @ (1, 1j)
        self._headings = headings = tangents @ (1, 1j)
        self._tree = KDTree(points_m, balanced_tree=False, compact_nodes=False)
        nodes, lasts = np.arange(len(points_m)), np.repeat(sizes.cumsum() - 1, sizes)

        gaps_m, near = self._tree.query(
            points_m + _STEP_M * tangents, _JOINS, distance_upper_bound=_JOIN_M, workers=-1
        )
        own = np.minimum(nodes + 1, lasts)[:, None]
        options = np.hstack([own, np.where(np.isfinite(gaps_m), near, own)])
        usable = ((headings[options] * headings.conj()[:, None]).real > _JOIN_COSINE) & (
            options != own
        )
        usable[:, 0] = nodes < lasts
        # Of the ways on, the one that is least to the side a little later.
        later = np.minimum(nodes + _LOOK_STEPS, lasts)
        looks_m = places_m[later] + (nodes + _LOOK_STEPS - later) * _STEP_M * headings[lasts]
        aside_m = np.abs(((looks_m[options] - places_m[:, None]) * headings.conj()[:, None]).imag)
        aside_m[:, 1:] += _LOYALTY_M
        best = np.where(usable, aside_m, np.inf).argmin(axis=1)
        self._next: list[int] = np.where(usable.any(axis=1), options[nodes, best], -1).tolist()

    def ahead(self, pose: np.ndarray, curvature: float, lateral_sigma_m: float) -> np.ndarray:
        """From the pose. The vehicle's present turn tells which way it goes at a fork."""
        x_m, y_m, yaw = pose.tolist()
        here_m, turn = complex(x_m, y_m), min(max(curvature * _AIM_M, -0.6), 0.6)
        aim_m = here_m + cmath.rect(_AIM_M, yaw + turn / 2)
        off_line_m = math.hypot(_OFF_LINE_M, min(lateral_sigma_m, 3))
        found = self._tree.query_ball_point((aim_m.real, aim_m.imag), _ASTRAY_SIGMAS * off_line_m)
        near = np.array(found, int)
        turns = np.angle(self._headings[near] * cmath.rect(1, -yaw - turn))
        misfits = np.hypot(np.abs(self._places_m[near] - aim_m) / off_line_m, turns / _OFF_HEADING)
        if len(near) == 0 or misfits[best := misfits.argmin()] > _ASTRAY_SIGMAS:
            return np.array([[here_m], [here_m + cmath.rect(_BEYOND_M, yaw)]]).view(float)
        chain, following = [found[best]], self._next
        for _ in range(_HORIZON_STEPS):
            if (node := following[chain[-1]]) < 0:
                break
            chain.append(node)
        end_m = self._places_m[chain[-1]] + _BEYOND_M * self._headings[chain[-1]]
        path_m = np.concatenate([[here_m], self._places_m[chain[::_KEPT_EVERY]], [end_m]])
        return path_m[:, None].view(float)
