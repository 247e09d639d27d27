"""Whether the conformal bound and masks keep to their levels."""

import numpy as np

from taxiway_core.classes import CLASSES
from taxiway_perception.trust import lower_bound
from taxiway_training import conformal
from taxiway_training.evaluation.masks import Table, rounded
from taxiway_training.evaluation.trial import Scored, Trial

_LEVELS = (0.9, 0.95, 0.99)
_SPLITS = 300


def guarantees(trial: Trial) -> Table:
    """As stored in the bundle; and set anew on a random half of the frames and tried on the other,
    many times over. `gap` is the median of the IoU less its bound, `kept` the share of a class that
    its conformal mask holds, and `size` the median of that mask's area over the class's own."""
    assert trial.calibration
    method, stored = trial.methods[0], trial.calibration
    usual, odd = (_Frames(scored, method) for scored in (trial.familiar, trial.unfamiliar))
    by_class = (f"{figure}_{name}" for figure in ("kept", "size") for name in CLASSES)
    rows: Table = [("set on", "tried on", "level", "covered", "gap", *by_class)]
    for name, frames in (("these frames", usual), ("unfamiliar frames", odd)):
        everyone = np.ones(len(frames.true), bool)
        figures = frames.tried(everyone, trial.fits[method].margin, stored.conformal_levels)
        rows.append(("calibration", name, stored.level, *_rounded(figures)))
    rng, count = np.random.default_rng(0), len(usual.true)
    halves = [rng.permutation(count) < count // 2 for _ in range(_SPLITS)]
    for level in _LEVELS:
        if count // 2 >= conformal.least_units(1 - level):
            tries = [usual.tried(~half, *usual.set_on(half, 1 - level)) for half in halves]
            rows.append(
                ("a half", "the other", level, *_rounded(np.ma.masked_invalid(tries).mean(0)))
            )
    return rows


def _rounded(figures: list[float]) -> list[float]:
    return rounded(*figures, digits=4)


class _Frames:
    def __init__(self, scored: Scored, method: str) -> None:
        self.true, self._trust = scored.true, scored.trust[method]
        self._spread = scored.signal(method, "spread")
        self._classes = []
        for index in range(len(CLASSES)):
            having = np.array([score.has(index) for score in scored.scores])
            scores = [score for score in scored.scores if score.has(index)]
            missed, sizes = ([getattr(x, a)(index) for x in scores] for a in ("missed", "sizes"))
            self._classes.append((having, *(np.reshape(x, (-1, 256)) for x in (missed, sizes))))

    def set_on(self, chosen: np.ndarray, risk: float) -> tuple[float, list[int]]:
        shortfalls = ((self._trust - self.true) / self._spread)[chosen]
        losses = (missed[chosen[having]] for having, missed, _ in self._classes)
        return (
            conformal.upper_quantile(shortfalls, np.arange(len(shortfalls)), risk),
            [conformal.highest_level(x, np.arange(len(x)), risk) for x in losses],
        )

    def tried(self, chosen: np.ndarray, margin: float, levels: list[int]) -> list[float]:
        gaps = (self.true - lower_bound(self._trust, self._spread, margin))[chosen]
        kept, sizes = [], []
        for (having, missed, size), level in zip(self._classes, levels, strict=True):
            own = chosen[having]
            kept.append(1 - missed[own, level].mean() if own.any() else np.nan)
            sizes.append(np.median(size[own, level]) if own.any() else np.nan)
        return [np.mean(gaps >= 0), np.median(gaps), *kept, *sizes]
