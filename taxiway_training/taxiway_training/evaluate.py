"""How good a bundle's masks are on labelled frames, and how well its trust says so."""

import cv2
import numpy as np
from scipy.stats import spearmanr

from taxiway_core.classes import CENTERLINE, CLASSES, PAVEMENT, PRESENT
from taxiway_core.sampling import spread
from taxiway_perception.contact_sheet import TILE, TILES, contact_sheet
from taxiway_perception.framing import fitted_size
from taxiway_perception.overlay import captioned
from taxiway_perception.perception import Segmenter
from taxiway_perception.trust import estimate_trust
from taxiway_training.dataset import LabelledFrame
from taxiway_training.scores import score_frames

Table = list[tuple[object, ...]]

_THRESHOLDS = np.arange(1, 20) / 20
_RED, _YELLOW, _GREEN = (0, 0, 255), (0, 255, 255), (0, 200, 0)


class Evaluation:
    """Each table has its header first. Trust is left empty for a bundle with no calibration."""

    def __init__(self, segmenter: Segmenter, frames: list[LabelledFrame]) -> None:
        curves = segmenter.bundle.calibration and segmenter.bundle.trust_curves()
        scores = score_frames(segmenter, frames)
        self._segmenter, self._frames = segmenter, frames
        self._ious = np.ma.masked_invalid([score.ious for score in scores])
        self._frame_ious = self._ious.mean(axis=1).filled(0)
        self._levels = np.array([score.levels for score in scores])
        self._found = np.array([score.line_pixels_found for score in scores])
        self._trust = np.array(
            [
                estimate_trust(score.signals, curves).overall if curves else np.nan
                for score in scores
            ]
        )
        conditions = np.array([frame.condition for frame in frames])
        named = [(name, conditions == name) for name in sorted(set(conditions.tolist())) if name]
        self._groups = [*named, ("all", np.ones(len(frames), bool))]

    def pooled(self) -> Table:
        """Over the pixels of all frames together."""
        rows: Table = [("condition", "frames", *CLASSES, "macro", "line_recall")]
        for name, chosen in self._groups:
            levels = self._levels[chosen].sum(axis=0, dtype=int)
            ious = _pooled_ious(levels, PRESENT)
            recall = np.ma.divide(self._found[chosen].sum(), levels[CENTERLINE, 1].sum())
            rows.append((name, int(chosen.sum()), *_rounded(*ious, ious.mean(), recall)))
        return rows

    def per_frame(self) -> Table:
        """Means over frames, each class where it counts."""
        rows: Table = [
            ("condition", "frames", *CLASSES, "frame_iou", "trust", "trust_error", "spearman")
        ]
        for name, chosen in self._groups:
            said, true = self._trust[chosen], self._frame_ious[chosen]
            rank = spearmanr(said, true).statistic if np.ptp(said) > 0 and np.ptp(true) else np.nan
            means = *self._ious[chosen].mean(axis=0), true.mean(), said.mean()
            rows.append((name, len(true), *_rounded(*means, abs(said - true).mean(), rank)))
        return rows

    def frames(self) -> Table:
        rows: Table = [("image", "condition", *CLASSES, "frame_iou", "trust")]
        for index, frame in enumerate(self._frames):
            figures = *self._ious[index], self._frame_ious[index], self._trust[index]
            rows.append((str(frame.image_path), frame.condition, *_rounded(*figures)))
        return rows

    def sweep(self) -> Table:
        """Pooled IoU, were a pixel to count from another probability than a half."""
        levels = self._levels.sum(axis=0, dtype=int)
        return [("threshold", *CLASSES)] + [
            (float(threshold), *_rounded(*_pooled_ious(levels, int(np.ceil(255 * threshold)))))
            for threshold in _THRESHOLDS
        ]

    def contact_sheet(self) -> bytes:
        """From the worst frame to the best, at even steps."""
        order = spread(np.argsort(self._frame_ious, kind="stable").tolist(), TILES)
        return contact_sheet([self._picture(index) for index in order])

    def _picture(self, index: int) -> np.ndarray:
        frame, segmenter = self._frames[index], self._segmenter
        image, truth = frame.read()
        masks = cv2.resize(segmenter.segment(segmenter.fit(image)), image.shape[1::-1])
        size = fitted_size(image.shape[1], image.shape[0], TILE)
        picture = cv2.resize(errors(image, masks, truth), size, interpolation=cv2.INTER_AREA)
        return captioned(picture, f"IoU {self._frame_ious[index]:.2f}  {frame.image_path.stem}")


def errors(image: np.ndarray, masks: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """Hallucinated pixels red and missed ones yellow, on grey; paint that is right is green."""
    picture = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    said, true = masks >= PRESENT, truth >= PRESENT
    picture[(said & true)[..., :PAVEMENT].any(axis=2)] = _GREEN
    for wrong, colour in ((true & ~said, _YELLOW), (said & ~true, _RED)):
        picture[wrong[..., PAVEMENT]] = (picture[wrong[..., PAVEMENT]] + np.array(colour)) // 2
        picture[wrong[..., :PAVEMENT].any(axis=2)] = colour
    return picture


def _pooled_ious(levels: np.ndarray, threshold: int) -> np.ma.MaskedArray:
    false, right = levels[..., threshold:].sum(axis=2).T
    return np.ma.divide(right, false + levels[:, 1].sum(axis=1))


def _rounded(*figures: object) -> list[float]:
    return [round(float(np.ma.filled(figure, np.nan)), 3) for figure in figures]  # type: ignore[call-overload]
