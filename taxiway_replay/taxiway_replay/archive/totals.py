"""What is kept of a bag's replay: counts, which add up over any number of bags."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from taxiway_replay.hold_scoring import HoldScore
from taxiway_replay.run import Run
from taxiway_replay.scoring import Series
from taxiway_supervisor.decision import Mode

Totals = dict[str, float]

COLUMNS = (
    "frames",
    "seconds",
    "mean_trust",
    "fused",
    "unreadable",
    "available",
    *(mode.word for mode in Mode),
    "requests",
    "crossings",
    "scored_frames",
    "lateral_p95_m",
    "longitudinal_p95_m",
    "heading_p95_deg",
    "outside_bounds",
    "missed_alerts",
    "false_alerts",
)
_SHARES = ("fused", "unreadable", "available", *(mode.word for mode in Mode))
_ERRORS = {"longitudinal_p95_m": 1, "lateral_p95_m": 1, "heading_p95_deg": np.degrees(1)}
# Errors are counted in bins, each this much wider than the last, and known by its upper edge.
_BIN_RATIO, _LEAST_ERROR = 1.02, 1e-4


def totals_of(run: Run) -> Totals:
    series = Series.of(run)
    totals: Counter[str] = Counter(series.outcomes.tolist())
    totals.update(frame.decision.mode.word for frame in run.frames if frame.decision)
    scored = ~np.isnan(series.errors).any(axis=1)
    errors = np.abs(series.errors[scored])
    for column, (name, unit) in enumerate(_ERRORS.items()):
        bins = np.log(np.maximum(errors[:, column] * unit, _LEAST_ERROR)) / np.log(_BIN_RATIO)
        totals.update(f"{name} {place}" for place in np.ceil(bins).astype(int).tolist())
    holds = HoldScore.of(run, series)
    return {
        **totals,
        "frames": len(run.frames),
        "seconds": float(np.ptp(series.seconds)),
        "trust": float(series.trust.sum()),
        "available": sum(frame.estimate.integrity.available for frame in run.frames),
        "requests": len(run.requests),
        "crossings": sum(frame.estimate.hold_short.crossed for frame in run.frames),
        "scored_frames": len(errors),
        "outside_bounds": int((errors[:, :2] > series.bounds_m[scored]).any(axis=1).sum()),
        "missed_alerts": holds.missed_alerts if holds else 0,
        "false_alerts": holds.false_alerts if holds else 0,
    }


def summed(many: Iterable[Totals]) -> Totals:
    total: Totals = {}
    for totals in many:
        total |= {name: total.get(name, 0) + value for name, value in totals.items()}
    return total


def cells(totals: Totals) -> list[float]:
    """For `COLUMNS`. Those that need ground truth are NaN without it."""
    frames = totals["frames"]
    figures = totals | {name: totals.get(name, 0) / frames for name in _SHARES}
    figures |= {"mean_trust": totals["trust"] / frames} | {x: _p95(totals, x) for x in _ERRORS}
    known = COLUMNS if totals["scored_frames"] else COLUMNS[: COLUMNS.index("scored_frames") + 1]
    return [round(figures[name], 4) if name in known else np.nan for name in COLUMNS]


def _p95(totals: Totals, name: str) -> float:
    bins = sorted((int(key.split()[1]), n) for key, n in totals.items() if key.startswith(name))
    if not bins:
        return np.nan
    places, counts = np.transpose(bins)
    return float(_BIN_RATIO ** places[counts.cumsum().searchsorted(0.95 * counts.sum())])
