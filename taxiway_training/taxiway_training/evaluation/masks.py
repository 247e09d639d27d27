"""How good the masks are. Each table has its header first."""

from typing import Any

import cv2
import numpy as np

from taxiway_core.classes import CENTERLINE, CLASSES, PAVEMENT, PRESENT
from taxiway_perception.contact_sheet import TILE
from taxiway_perception.framing import fitted_size
from taxiway_perception.overlay import captioned
from taxiway_perception.trust import estimate_trust
from taxiway_training.evaluation.metrics import spearman
from taxiway_training.evaluation.trial import Trial
from taxiway_training.scores import TRUE

Table = list[tuple[object, ...]]

_THRESHOLDS = np.arange(1, 20) / 20
_RED, _YELLOW, _GREEN = (0, 0, 255), (0, 255, 255), (0, 200, 0)


def pooled(trial: Trial) -> Table:
    """Over the pixels of all frames together."""
    levels = np.array([score.levels for score in trial.familiar.scores])
    found = np.array([score.line_pixels_found for score in trial.familiar.scores])
    rows: Table = [("condition", "frames", *CLASSES, "macro", "line_recall")]
    for name, chosen in trial.familiar.groups.items():
        counts = levels[chosen].sum(axis=0, dtype=int)
        ious = _pooled_ious(counts, np.arange(256) >= PRESENT)
        recall = np.ma.divide(found[chosen].sum(), counts[CENTERLINE, TRUE].sum())
        rows.append((name, int(chosen.sum()), *rounded(*ious, ious.mean(), recall)))
    return rows


def per_frame(trial: Trial) -> Table:
    """Means over frames, each class where it counts."""
    ious = np.ma.masked_invalid([score.ious for score in trial.familiar.scores])
    rows: Table = [
        ("condition", "frames", *CLASSES, "frame_iou", "trust", "trust_error", "spearman")
    ]
    for name, chosen in trial.familiar.groups.items():
        said, true = _trust(trial)[chosen], trial.familiar.true[chosen]
        means = *ious[chosen].mean(axis=0), true.mean(), said.mean(), abs(said - true).mean()
        rows.append((name, len(true), *rounded(*means, spearman(said, true))))
    return rows


def frames(trial: Trial) -> Table:
    scored = trial.familiar
    trusts = [_trust(trial), *(scored.trust[name] for name in trial.methods[1:])]
    rows: Table = [("image", "condition", *CLASSES, "frame_iou", "trust", *trial.methods[1:])]
    for frame, score, *said in zip(scored.frames, scored.scores, *trusts, strict=True):
        rows.append(
            (str(frame.image_path), frame.condition, *rounded(*score.ious, score.iou, *said))
        )
    return rows


def sweep(trial: Trial) -> Table:
    """Pooled IoU, were a pixel to count from another probability than a half."""
    counts = np.sum([score.levels for score in trial.familiar.scores], axis=0, dtype=int)
    probabilities = trial.segmenter.probabilities.of_levels[0].T / 255
    return [("threshold", *CLASSES)] + [
        (float(threshold), *rounded(*_pooled_ious(counts, probabilities >= threshold)))
        for threshold in _THRESHOLDS
    ]


def picture(trial: Trial, index: int) -> np.ndarray:
    """A frame's errors, for a contact sheet."""
    segmenter, frame = trial.segmenter, trial.familiar.frames[index]
    (image, truth), caption = frame.read(), f"IoU {trial.familiar.true[index]:.2f}"
    seen = segmenter.segment(segmenter.fit(image))
    for name in trial.methods[:1]:
        said = estimate_trust(seen, trial.familiar.scores[index].signals[name], trial.fits[name])
        caption = f"{caption}  trust {said.overall:.2f} {said.reason}".strip()
    whole = errors(image, seen.levels_at(image.shape[1::-1]), truth)
    size = fitted_size(image.shape[1], image.shape[0], TILE)
    small = cv2.resize(whole, size, interpolation=cv2.INTER_AREA)
    return captioned(small, f"{caption}  {frame.image_path.stem}")


def errors(image: np.ndarray, masks: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """Hallucinated pixels red and missed ones yellow, on grey; paint that is right is green."""
    picture = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    said, true = masks >= PRESENT, truth >= PRESENT
    picture[(said & true)[..., :PAVEMENT].any(axis=2)] = _GREEN
    for wrong, colour in ((true & ~said, _YELLOW), (said & ~true, _RED)):
        picture[wrong[..., PAVEMENT]] = (picture[wrong[..., PAVEMENT]] + np.array(colour)) // 2
        picture[wrong[..., :PAVEMENT].any(axis=2)] = colour
    return picture


def rounded(*figures: Any, digits: int = 3) -> list[float]:
    return [round(float(np.ma.filled(figure, np.nan)), digits) for figure in figures]


def _trust(trial: Trial) -> np.ndarray:
    """NaN for a bundle with no calibration."""
    scored = trial.familiar
    return scored.trust[trial.methods[0]] if trial.methods else np.full(len(scored.true), np.nan)


def _pooled_ious(counts: np.ndarray, marked: np.ndarray) -> np.ma.MaskedArray:
    """`counts` is by class, place and level; `marked` says which levels are in the mask."""
    false = (counts[:, :TRUE].sum(axis=1) * marked).sum(axis=1)
    return np.ma.divide((counts[:, TRUE] * marked).sum(axis=1), false + counts[:, TRUE].sum(axis=1))
