"""The study's figures, pooled over the frames of a set of runs."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.stats import spearmanr

from taxiway_replay.study.single_frames import fit_trust_map
from taxiway_replay.study.trials import ARMS, Result

_RESAMPLES = 500
# Each figure's heading, and its format.
FIGURES = {
    "runs": ("Runs", ".0f"),
    "lateral_p95_m": ("Lateral p95 (m)", ".3f"),
    "lateral_p99_m": ("Lateral p99 (m)", ".3f"),
    "longitudinal_p95_m": ("Along p95 (m)", ".2f"),
    "heading_p95_deg": ("Heading p95 (°)", ".2f"),
    "poses": ("Poses", ".0f"),
    "outside": ("Outside a bound", ".0f"),
    "lateral_level_m": ("Median lateral level (m)", ".2f"),
    "level_at_hold_m": ("Median level along, near a hold (m)", ".2f"),
    "hold_p95_m": ("Hold distance p95 (m)", ".2f"),
    "approaches": ("Alerts due", ".0f"),
    "missed_alerts": ("Missed", ".0f"),
    "false_alerts": ("False", ".0f"),
    "wrong_events": ("Wrong crossings", ".0f"),
}


def percentile(values: np.ndarray, share: float) -> float:
    """Of the magnitudes that are known, and always one of them."""
    known = np.abs(values[~np.isnan(values)])
    return float(np.percentile(known, share, method="higher")) if len(known) else np.nan


def figures(results: Sequence[Result], arm: str) -> dict[str, float]:
    holds = [result.holds[arm] for result in results]
    errors = np.concatenate([result.series[arm].errors for result in results])
    bounds_m = np.concatenate([result.series[arm].bounds_m for result in results])
    near = np.concatenate([hold.near for hold in holds])
    return {
        "runs": len(results),
        "lateral_p95_m": percentile(errors[:, 1], 95),
        "lateral_p99_m": percentile(errors[:, 1], 99),
        "longitudinal_p95_m": percentile(errors[:, 0], 95),
        "heading_p95_deg": percentile(np.degrees(errors[:, 2]), 95),
        "poses": int((~np.isnan(errors[:, 0])).sum()),
        "outside": int((np.abs(errors[:, :2]) > bounds_m).any(axis=1).sum()),
        "lateral_level_m": percentile(bounds_m[:, 1], 50),
        "level_at_hold_m": percentile(bounds_m[near, 0], 50),
        "hold_p95_m": percentile(np.concatenate([hold.errors_m for hold in holds])[near], 95),
        "approaches": sum(hold.approaches for hold in holds),
        "missed_alerts": sum(hold.missed_alerts for hold in holds),
        "false_alerts": sum(hold.false_alerts for hold in holds),
        "wrong_events": sum(hold.missed_events + hold.false_events for hold in holds),
    }


def cells(results: Sequence[Result], arm: str) -> list[str]:
    found = figures(results, arm)
    return [format(x, FIGURES[name][1]) if x == x else "-" for name, x in found.items()]


def by(results: Sequence[Result], key: Callable[[Result], str]) -> dict[str, list[Result]]:
    names = dict.fromkeys(map(key, results))
    return {name: [result for result in results if key(result) == name] for name in names}


def grouped(results: Sequence[Result]) -> dict[str, list[Result]]:
    return by(results, lambda result: result.trial.group) | {"all": list(results)}


def gain_over_fixed(results: Sequence[Result], arm: str) -> tuple[float, float, float]:
    """`fixed`'s lateral p99 over the arm's, and its 90% interval from resampling whole runs."""

    def ratio(chosen: np.ndarray) -> float:
        fixed, other = (
            percentile(np.concatenate([results[i].series[name].errors[:, 1] for i in chosen]), 99)
            for name in ("fixed", arm)
        )
        return fixed / other

    draws = np.random.default_rng(0).integers(len(results), size=(_RESAMPLES, len(results)))
    low, high = np.percentile([ratio(draw) for draw in draws], (5, 95)).tolist()
    return ratio(np.arange(len(results))), low, high


def pooled(results: Sequence[Result]) -> dict[str, np.ndarray]:
    """For each frame with paint to fuse: what is known of it, and how wrong it is."""
    alone = np.concatenate([result.alone for result in results])
    columns = {
        "trust": np.concatenate([result.trust for result in results]),
        "iou": np.concatenate([result.iou for result in results]),
        "alone_m": np.abs(alone[:, 0]),
        "sigmas": alone[:, 0] / alone[:, 1],
        "filtered_m": np.abs(np.concatenate([r.series["fixed"].errors[:, 1] for r in results])),
    }
    known = ~np.isnan(columns["alone_m"] + columns["filtered_m"])
    return {name: column[known] for name, column in columns.items()}


def correlations(results: Sequence[Result]) -> list[float]:
    """Spearman's, of trust and then of the true IoU, with each of the two errors."""
    frames = pooled(results)
    return [
        float(spearmanr(frames[signal], frames[error])[0])
        for signal in ("trust", "iou")
        for error in ("alone_m", "filtered_m")
    ]


def trust_map(results: Sequence[Result]) -> tuple[float, float]:
    frames = pooled(results)
    return fit_trust_map(frames["trust"], frames["sigmas"])


def best_policy(results: Sequence[Result]) -> str:
    return min(ARMS[:3], key=lambda arm: figures(results, arm)["lateral_p99_m"])
