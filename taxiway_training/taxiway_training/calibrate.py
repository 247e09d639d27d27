"""Fits a bundle's probabilities, trust and guarantees on labelled frames. No weight changes."""

import zlib
from dataclasses import replace
from os import fsencode

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from taxiway_core.classes import CLASSES
from taxiway_core.errors import InputError
from taxiway_perception.bundle import Bundle
from taxiway_perception.calibration import Calibration, MethodFit
from taxiway_perception.methods import available, open_method
from taxiway_perception.methods.reading import Signals
from taxiway_perception.segmenter import Segmenter
from taxiway_perception.trust import expected
from taxiway_training import conformal
from taxiway_training.curves import fit_curve
from taxiway_training.dataset import LabelledFrame
from taxiway_training.recordings import recording_of
from taxiway_training.scores import Score, score_frames
from taxiway_training.targets import Targets

LEAST_FRAMES = 20
# The pull of a regression towards the method's own estimate, in frames' worth.
_PULL = 0.25


def require_enough(frames: list[LabelledFrame], targets: Targets) -> np.ndarray:
    """Each frame's recording. Half of them fit trust, and the others bound it."""
    units = np.array([recording_of(frame.name, targets.recording) for frame in frames])
    kind = "frames" if targets.by_frame else "recordings"
    distinct = len(set(units))
    for purpose, needed, count, noun in (
        (
            f"a level of {targets.level}",
            2 * conformal.least_units(1 - targets.level),
            distinct,
            kind,
        ),
        (f"a miss of {targets.miss}", conformal.least_units(targets.miss), distinct, kind),
        ("calibration", LEAST_FRAMES, len(frames), "frames"),
    ):
        if count < needed:
            needed = max(needed, LEAST_FRAMES) if targets.by_frame else needed
            raise InputError(f"{purpose} needs at least {needed} {noun}, and has {count}")
    return units


def calibrate(segmenter: Segmenter, frames: list[LabelledFrame], targets: Targets) -> Bundle:
    """The segmenter's bundle with a new calibration of all its methods, not yet saved."""
    units = require_enough(frames, targets)
    bundle, names = segmenter.bundle, available(segmenter.bundle)
    default = segmenter.parameters.trust_method or names[0]
    open_method(default, segmenter)  # refuses one that the bundle lacks
    shuffled = sorted(set(units), key=lambda unit: (zlib.crc32(fsencode(unit)), unit))
    bounding = np.isin(units, shuffled[::2])
    scores = score_frames(segmenter, frames, names)
    levels = np.sum([score.levels for score in scores], axis=0, dtype=float)
    clear = [x for x, frame in zip(scores, frames, strict=True) if frame.condition == "clear"]
    calibration = Calibration(
        bundle.weights_sha256(segmenter.precision),
        segmenter.precision,
        len(frames),
        targets.level,
        targets.miss,
        [fit_curve(counts, len(frames)) for counts in levels],
        conformal_levels(scores, units, targets.miss),
        float(np.mean([score.entropy for score in clear or scores])),
        default,
        {name: fit_method(name, scores, units, bounding, targets) for name in names},
    )
    if calibration.methods[default].floor > 1:
        raise InputError(f"no floor keeps the risk to {targets.risk} on these frames: allow more")
    return replace(bundle, calibration=calibration)


def conformal_levels(scores: list[Score], units: np.ndarray, miss: float) -> list[int]:
    """Over the frames that have the class. 0, which marks every pixel, where too few do."""
    levels = []
    for index in range(len(CLASSES)):
        having = [n for n, score in enumerate(scores) if score.has(index)]
        missed = np.array([scores[n].missed(index) for n in having])
        levels.append(conformal.highest_level(missed, units[having], miss))
    return levels


def fit_method(
    name: str, scores: list[Score], units: np.ndarray, bounding: np.ndarray, targets: Targets
) -> MethodFit:
    signals, true = [score.signals[name] for score in scores], np.array([x.iou for x in scores])
    fitting = [score for score, kept in zip(scores, bounding, strict=True) if not kept]
    fit = _regressions([x.signals[name] for x in fitting], np.array([x.ious for x in fitting]))
    trust = np.array([expected(x, fit)[0] for x in signals])
    shortfalls = (trust - true) / [x.spread for x in signals]
    return replace(
        fit,
        margin=conformal.upper_quantile(shortfalls[bounding], units[bounding], 1 - targets.level),
        floor=floor_for(trust, true, targets),
        epistemic=_percentiles([x.epistemic for x in signals]),
        aleatoric=_percentiles([x.aleatoric for x in signals]),
    )


def floor_for(trust: np.ndarray, true: np.ndarray, targets: Targets) -> float:
    """Over 1 where no frames are good enough for the risk."""
    order = np.argsort(-trust)
    if not targets.risk:
        return float(
            trust[order[min(int(np.ceil(targets.coverage * (len(trust) + 1))), len(trust)) - 1]]
        )
    # One more frame, as bad as can be, is counted among those that are kept.
    risks = (np.cumsum(1 - true[order]) + 1) / np.arange(2, len(true) + 2)
    whole_ties = np.diff(trust[order], append=-1) < 0
    return float(trust[order][(risks <= targets.risk) & whole_ties].min(initial=2))


def _regressions(signals: list[Signals], ious: np.ndarray) -> MethodFit:
    quality, presence = (
        np.array([getattr(x, a) for x in signals]) for a in ("quality", "presence")
    )
    counts, usable = np.isfinite(ious), np.array([x.usable for x in signals])
    return MethodFit(
        [
            _logistic(quality[counts[:, c], c], ious[counts[:, c], c], usable[counts[:, c]])
            for c in range(len(CLASSES))
        ],
        [_logistic(presence[:, c], counts[:, c], usable) for c in range(len(CLASSES))],
    )


def _logistic(signals: np.ndarray, outcomes: np.ndarray, weights: np.ndarray) -> list[float]:
    """Weights and bias. With few or like frames it keeps to the first signal as it is."""
    design = np.column_stack([signals, np.ones(len(signals))])
    prior = np.eye(design.shape[1])[0]

    def cost(line: np.ndarray) -> tuple[float, np.ndarray]:
        said, away = design @ line, line - prior
        entropy = weights @ (np.logaddexp(0, said) - outcomes * said)
        slope = weights * (expit(said) - outcomes) @ design
        return entropy + _PULL * away @ away, slope + 2 * _PULL * away

    bounds = [(0.3, None)] + [(None, None)] * (len(prior) - 1)
    return minimize(cost, prior, jac=True, bounds=bounds).x.round(5).tolist()


def _percentiles(values: list[float]) -> list[float] | None:
    return np.percentile(values, (50, 99)).tolist() if np.isfinite(values).all() else None
