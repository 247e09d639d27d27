"""The map drawn over a frame through the mount as it was given, so that a wrong one shows."""

from typing import Any

import cv2
import numpy as np

from taxiway_core.classes import CENTERLINE, HOLD_SHORT
from taxiway_filter.estimate import Estimate, Outcome
from taxiway_filter.localization import Localization
from taxiway_filter.rigid import rotate
from taxiway_filter.sighting import GroundView
from taxiway_perception.perception import Percept
from taxiway_replay.run import Frame

_RANGE_M, _RINGS_M, _HORIZON_M, _SCALE = 90.0, (10, 20, 40), 1e5, 1.5
_MAGENTA, _RED, _CYAN, _WHITE = (255, 0, 255), (30, 30, 255), (255, 255, 0), (255, 255, 255)
_CIRCLE = np.exp(1j * np.radians(np.arange(0, 361, 0.5)))[:, None].view(float)


class Picture:
    """Keeps the frame that shows most: with a pose, fused, trusted and late."""

    def __init__(self, localization: Localization) -> None:
        self._localization, self._merit = localization, -1.0
        self._kept: tuple[np.ndarray, GroundView | None, Estimate] | None = None

    def on_frame(self, _: Any, percept: Percept | None, frame: Frame) -> None:
        estimate, view = frame.estimate, self._localization.view
        is_fused, is_near_hold = (
            estimate.outcome is Outcome.FUSED,
            estimate.hold_short.distance_m < 35,
        )
        merit = bool(view) + bool(estimate.pose) + is_fused + is_near_hold / 5 + frame.trust
        if percept and merit > self._merit - 0.02:
            self._merit, self._kept = max(merit, self._merit), (percept.image, view, estimate)

    def jpeg(self) -> bytes | None:
        if self._kept is None:
            return None
        image, view, estimate = self._kept
        picture = cv2.resize(image, None, fx=_SCALE, fy=_SCALE, interpolation=cv2.INTER_CUBIC)
        key = [("No calibration or mount to draw with.", _WHITE)]
        if view:
            _draw(picture, view, _CIRCLE * _HORIZON_M, _CYAN)
            for range_m in _RINGS_M:
                _draw(picture, view, _CIRCLE * range_m, _WHITE)
                for place in _pixels(view, np.array([(0.94, 0.34)]) * range_m):
                    _write(picture, f"{range_m} m", place - (0, 6), _WHITE)
            key = [("Cyan should lie on the horizon. White is the range from the base.", _CYAN)]
            key += self._draw_map(picture, view, estimate)
        panel = np.zeros((26 * len(key) + 12, *picture.shape[1:]), np.uint8)
        for row, (text, colour) in enumerate(key, 1):
            _write(panel, text, (12, 26 * row), colour)
        return cv2.imencode(".jpg", np.vstack([picture, panel]))[1].tobytes()

    def _draw_map(self, picture: np.ndarray, view: GroundView, estimate: Estimate) -> list[Any]:
        chart, pose = self._localization.chart, estimate.pose
        if not (chart and pose):
            return [("The map is not drawn, since there was no pose.", _WHITE)]
        place_m = np.array([pose.x_m, pose.y_m])
        for index, colour in ((CENTERLINE, _MAGENTA), (HOLD_SHORT, _RED)):
            lines = chart.paint.lines[index]
            for piece in lines.near(place_m, _RANGE_M):
                ends_m = lines.middles_m[piece] + np.outer((-0.15, 0.15), lines.directions[piece])
                _draw(picture, view, rotate(ends_m - place_m, -pose.yaw), colour, 2)
        text = "Mapped centerlines (magenta) and hold lines (red) should lie on the paint."
        if estimate.outcome is not Outcome.FUSED:
            text += " This frame's did not fit, so they may be metres aside."
        return [(text, _MAGENTA)]


def _pixels(view: GroundView, points_m: np.ndarray) -> np.ndarray:
    return np.rint((view.pixels_of(points_m)[1] + 0.5) * _SCALE - 0.5).astype(np.int32)


def _draw(
    picture: np.ndarray, view: GroundView, points_m: np.ndarray, colour: Any, width: int = 1
) -> None:
    """A line through those of the points that are ahead of the camera."""
    ahead = view.pixels_of(points_m)[0]
    runs = np.split(_pixels(view, points_m), np.flatnonzero(np.diff(ahead) > 1) + 1)
    cv2.polylines(picture, [run for run in runs if len(run)], False, colour, width, cv2.LINE_AA)


def _write(picture: np.ndarray, text: str, place: Any, colour: Any) -> None:
    x, y = map(int, place)
    cv2.putText(picture, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, 0.6, colour, 1, cv2.LINE_AA)
