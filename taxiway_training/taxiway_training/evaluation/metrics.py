"""Figures of merit. Frames lie along the last axis, so that one call scores many resamples."""

import numpy as np
from scipy.stats import rankdata

from taxiway_training.scores import NEAR, TRUE

COVERAGES = (100, 80, 70, 50)
_BINS = 15
_LEAST_BIN_SHARE = 1e-3
# Half a byte: masks can't say less.
_LEAST_PROBABILITY = 0.5 / 255


def spearman(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    x, y = (rankdata(values, axis=-1) - (values.shape[-1] + 1) / 2 for values in (a, b))
    return _ratio((x * y).sum(-1), np.sqrt((x * x).sum(-1) * (y * y).sum(-1)))


def auroc(scores: np.ndarray, positive: np.ndarray) -> np.ndarray:
    """The chance that a positive has a higher score than a negative."""
    count = positive.sum(-1)
    wins = (rankdata(scores, axis=-1) * positive).sum(-1) - count * (count + 1) / 2
    return _ratio(wins, count * (scores.shape[-1] - count))


def kept_iou(trust: np.ndarray, true: np.ndarray) -> np.ndarray:
    """The mean IoU of the most trusted frame, of the two most trusted, and so on."""
    ordered = np.take_along_axis(true, np.argsort(-trust, axis=-1, kind="stable"), -1)
    return ordered.cumsum(-1) / np.arange(1, true.shape[-1] + 1)


def of_trust(trust: np.ndarray, true: np.ndarray) -> dict[str, np.ndarray]:
    kept, count = kept_iou(trust, true), true.shape[-1]
    return {
        "spearman": spearman(trust, true),
        "worst_tenth_auc": auroc(-trust, true <= np.quantile(true, 0.1, axis=-1, keepdims=True)),
        "trust_error": np.abs(trust - true).mean(-1),
        "aurc": 1 - kept.mean(-1),
    } | {f"iou_{share}": kept[..., -(-share * count // 100) - 1] for share in COVERAGES}


def binned(counts: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    """From counts by (..., place, byte) and each byte's probability, sums over the pixels near a
    region by (..., sum, bin): of 1, probability, truth, log loss and squared error."""
    false, true = counts[..., NEAR, :].astype(float), counts[..., TRUE, :].astype(float)
    p = np.clip(probabilities, _LEAST_PROBABILITY, 1 - _LEAST_PROBABILITY)
    sums = [
        false + true,
        (false + true) * probabilities,
        true,
        -false * np.log(1 - p) - true * np.log(p),
        false * p**2 + true * (1 - p) ** 2,
    ]
    return np.stack(sums, axis=-2) @ np.eye(_BINS)[(p * _BINS).astype(int)]


def of_probabilities(sums: np.ndarray) -> dict[str, np.ndarray]:
    """From `binned`, pooled over the frames."""
    pixels, said, true, log_loss, squared = np.moveaxis(sums, -2, 0)
    total, gaps = pixels.sum(-1), np.abs(said - true)
    filled = pixels > _LEAST_BIN_SHARE * total[..., None]
    return {
        "ece": _ratio(gaps.sum(-1), total),
        "mce": np.fmax.reduce(_ratio(gaps, pixels * filled), axis=-1),
        "nll": _ratio(log_loss.sum(-1), total),
        "brier": _ratio(squared.sum(-1), total),
    }


def _ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.where(whole > 0, whole, np.nan)
