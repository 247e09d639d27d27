"""The trust methods side by side. Each table has its header first."""

from functools import cached_property

import numpy as np
from scipy.special import expit

from taxiway_core.classes import CLASSES
from taxiway_perception.logits import LEVEL_LOGITS
from taxiway_training.evaluation import metrics
from taxiway_training.evaluation.masks import Table, rounded
from taxiway_training.evaluation.trial import ALL, UNFAMILIAR, Scored, Trial

UNCALIBRATED, TEMPERATURE, MASKS = "uncalibrated", "temperature", "masks"
_RESAMPLES = 400

# Each figure on the frames as they are, and then on each resample of them.
Figures = dict[str, np.ndarray]


class Comparison:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial

    def methods(self) -> Table:
        """A method with no probabilities of its own has those of the masks, averaged by class."""
        added, rows = self._trial.added_ms(), []
        for name in self._trial.methods:
            odd = self._figures[name, UNFAMILIAR]
            pixels = self._pixel_figures[name if name in self._pixel_figures else MASKS]
            figures = {key: values[0] for key, values in self._figures[name, ALL].items()}
            figures |= {key: np.ma.masked_invalid(x[0]).mean() for key, x in pixels.items()}
            figures |= {"unfamiliar_spearman": odd["spearman"][0], "ood_auroc": odd["ood_auroc"][0]}
            rows.append((name, *rounded(*figures.values()), round(added[name], 1)))
        return [("method", *figures, "added_ms"), *rows]

    def unfamiliar(self) -> Table:
        """Each kind by itself, for the first method."""
        method, odd = self._trial.methods[0], self._trial.unfamiliar
        keys = "trust_error", "spearman", "ood_auroc"
        rows: Table = [("condition", "frames", "frame_iou", "trust", *keys)]
        for group, chosen in odd.groups.items():
            figures = self._figures[method, _odd_name(group)]
            means = odd.true[chosen].mean(), odd.trust[method][chosen].mean()
            rows.append(
                (group, int(chosen.sum()), *rounded(*means, *(figures[x][0] for x in keys)))
            )
        return rows

    def probabilities(self) -> Table:
        rows: Table = [
            ("probabilities", *(f"{x}_{c}" for x in self._pixel_figures[MASKS] for c in CLASSES))
        ]
        for name, figures in self._pixel_figures.items():
            rows.append((name, *rounded(*np.concatenate([x[0] for x in figures.values()]))))
        return rows

    def intervals(self) -> Table:
        """Every figure, with the middle 95% of its values over resamples of the frames."""
        by_class = {
            (name, ALL): {
                f"{key}_{c}": x[:, n] for key, x in figures.items() for n, c in enumerate(CLASSES)
            }
            for name, figures in self._pixel_figures.items()
        }
        rows: Table = [("method", "condition", "figure", "value", "low", "high")]
        for names, figures in (*self._figures.items(), *by_class.items()):
            for key, values in figures.items():
                known = values[1:][np.isfinite(values[1:])]
                ends = np.percentile(known, (2.5, 97.5)) if len(known) else (np.nan, np.nan)
                rows.append((*names, key, *rounded(values[0], *ends)))
        return rows

    @cached_property
    def binned(self) -> dict[str, np.ndarray]:
        """`metrics.binned` by frame and class, for each source of probabilities."""
        assert self._trial.calibration
        scores, curves = self._trial.familiar.scores, self._trial.calibration.curves
        levels = np.array([score.levels for score in scores])
        tables = {
            UNCALIBRATED: [expit(LEVEL_LOGITS)] * len(CLASSES),
            TEMPERATURE: [expit(LEVEL_LOGITS / curve.temperature) for curve in curves],
            MASKS: self._trial.segmenter.probabilities.of_levels[0].T / 255,
        }
        ours = {
            name: np.stack([metrics.binned(levels[:, c], x) for c, x in enumerate(table)], axis=1)
            for name, table in tables.items()
        }
        return ours | {
            name: metrics.binned(np.array([x.opinions[name] for x in scores]), np.arange(256) / 255)
            for name in scores[0].opinions
        }

    @cached_property
    def _pixel_figures(self) -> dict[str, Figures]:
        count = len(self._trial.familiar.scores)
        times = np.array([np.bincount(x, minlength=count) for x in _resamples(np.arange(count))])
        return {
            name: metrics.of_probabilities(np.tensordot(times, sums, 1))
            for name, sums in self.binned.items()
        }

    @cached_property
    def _figures(self) -> dict[tuple[str, str], Figures]:
        trial, figures = self._trial, {}
        for method in trial.methods:
            for group, chosen in trial.familiar.groups.items():
                figures[method, group] = _of_trust(trial.familiar, method, chosen)
            for group, chosen in trial.unfamiliar.groups.items():
                own = _of_trust(trial.unfamiliar, method, chosen)
                figures[method, _odd_name(group)] = own | {"ood_auroc": self._ood(method, chosen)}
        return figures

    def _ood(self, method: str, chosen: np.ndarray) -> np.ndarray:
        """By epistemic uncertainty; or by low trust, for a method that has none."""
        usual, odd = (
            x.signal(method, "epistemic")
            if self._trial.fits[method].epistemic
            else -x.trust[method]
            for x in (self._trial.familiar, self._trial.unfamiliar)
        )
        scores = np.hstack([_resamples(usual), _resamples(odd[chosen], seed=1)])
        return metrics.auroc(scores, np.arange(scores.shape[1]) >= len(usual))


def _odd_name(group: str) -> str:
    return UNFAMILIAR if group == ALL else f"{UNFAMILIAR}: {group}"


def _of_trust(scored: Scored, method: str, chosen: np.ndarray) -> Figures:
    frames = _resamples(np.flatnonzero(chosen))
    return metrics.of_trust(scored.trust[method][frames], scored.true[frames])


def _resamples(values: np.ndarray, seed: int = 0) -> np.ndarray:
    return np.vstack(
        [values, np.random.default_rng(seed).choice(values, (_RESAMPLES, len(values)))]
    )
