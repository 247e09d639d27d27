"""The study's `report.html` and `runs.csv`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from taxiway_core.files import write_csv
from taxiway_filter.parameters import FilterParameters
from taxiway_replay import page
from taxiway_replay.hold_scoring import NEAR_M
from taxiway_replay.plots import BLUE, GREY, ORANGE, WIDTH_IN, tidy
from taxiway_replay.study import modes, summary
from taxiway_replay.study.trials import ARMS, ORACLE, Result

RESULTS = REPORT, RUNS = "report.html", "runs.csv"
_ABOUT = "run", "airport", "seed", "condition", "gnss_fault", "mount_error_deg", "policy"
_COLOURS = dict(zip(ARMS, (BLUE, "#15803d", ORANGE, "#a21caf", GREY), strict=True))
_DOTS = {"markersize": 2, "alpha": 0.35, "markeredgewidth": 0}


def write_study(
    results: Sequence[Result], codes: list[str], parameters: FilterParameters, folder: Path
) -> Path:
    write_csv(folder / RUNS, (*_ABOUT, *summary.FIGURES), _rows(results, codes))
    groups = summary.grouped(results)
    conditions = summary.by(results, lambda result: result.trial.condition)
    conditions |= summary.by(results, lambda result: f"GNSS: {result.trial.scenario.gnss_fault}")
    conditions |= summary.by(
        results, lambda r: "mount and map " + ("off" if r.trial.scenario.map_error_m else "exact")
    )
    misleading = groups.get("misleading")
    figures = {
        "policies": _policies(groups),
        "trust": _trust(results, parameters),
        "bounds": _bounds(results),
    }
    page.write(
        folder / REPORT,
        __package__,
        codes=codes,
        scenario=results[0].trial.scenario,
        overall=summary.figures(results, ARMS[0]),
        available=np.concatenate([result.available for result in results]).mean(),
        headings=[heading for heading, _ in summary.FIGURES.values()],
        policies={g: {arm: summary.cells(runs, arm) for arm in ARMS} for g, runs in groups.items()},
        best={name: summary.best_policy(runs) for name, runs in groups.items()},
        conditions={name: summary.cells(runs, ARMS[0]) for name, runs in conditions.items()},
        correlations={name: summary.correlations(runs) for name, runs in groups.items()},
        gains=misleading
        and {a: summary.gain_over_fixed(misleading, a) for a in (*ARMS[:2], ORACLE)},
        mode_headings=modes.HEADINGS,
        modes={
            name: modes.cells([result.modes for result in runs])
            for name, runs in summary.by(results, lambda result: result.trial.condition).items()
        },
        fitted=summary.trust_map(results),
        parameters=parameters,
        figures={name: page.png(figure) for name, figure in figures.items()},
    )
    return folder / REPORT


def _rows(results: Sequence[Result], codes: list[str]) -> Iterator[list[object]]:
    for result in results:
        trial, scenario = result.trial, result.trial.scenario
        run = trial.number, codes[trial.airport], scenario.seed, trial.condition
        for arm in ARMS:
            figures = (round(x, 4) for x in summary.figures([result], arm).values())
            yield [*run, scenario.gnss_fault, scenario.mount_error_deg, arm, *figures]


def _policies(groups: dict[str, list[Result]]) -> Figure:
    figure = Figure((WIDTH_IN, 3.2), layout="constrained")
    panels = figure.subplots(1, len(groups), sharey=True)
    for axes, (name, results) in zip(panels, groups.items(), strict=True):
        for arm, colour in _COLOURS.items():
            errors_m = np.abs(np.concatenate([r.series[arm].errors[:, 1] for r in results]))
            errors_m = np.sort(errors_m[~np.isnan(errors_m)])
            axes.loglog(
                errors_m, np.linspace(1, 0, len(errors_m) + 1)[:-1], color=colour, label=arm
            )
        axes.set(title=name, xlim=(0.003, 10), ylim=(1e-3, 1.2), xlabel="lateral error (m)")
    panels[0].set(ylabel="share of frames with more")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=5)
    tidy(*panels)
    return figure


def _trust(results: Sequence[Result], parameters: FilterParameters) -> Figure:
    figure = Figure((WIDTH_IN, 3.6), layout="constrained")
    by_trust, by_iou, fit = figure.subplots(1, 3)
    for misleading, colour, label in ((False, BLUE, "other runs"), (True, ORANGE, "misleading")):
        if chosen := [r for r in results if (r.trial.group == "misleading") == misleading]:
            frames = summary.pooled(chosen)
            for axes, signal in ((by_trust, "trust"), (by_iou, "iou")):
                axes.plot(
                    frames[signal], frames["alone_m"], ".", color=colour, label=label, **_DOTS
                )
    for axes, name in ((by_trust, "trust"), (by_iou, "true IoU")):
        axes.set(xlabel=name, ylabel="one frame's lateral error (m)", xlim=(0.2, 1))
        axes.set(yscale="log", ylim=(1e-3, 2))
    by_trust.legend(loc="upper left", fontsize=8, markerscale=5)

    frames, middles = summary.pooled(results), np.arange(0.35, 1, 0.1)
    bins = [frames["sigmas"][np.abs(frames["trust"] - middle) < 0.05] for middle in middles]
    # The 68th percentile of the magnitudes is a sigma that gross errors don't sway.
    fit.semilogy(middles, [summary.percentile(x, 68) ** 2 for x in bins], "o", color="black")
    for label, colour, (nominal, doubling) in (
        ("fitted here", ORANGE, summary.trust_map(results)),
        ("in use", BLUE, (parameters.nominal_trust, parameters.trust_per_doubling)),
    ):
        fit.plot(middles, 2 ** ((nominal - middles) / doubling), color=colour, label=label)
    fit.set(xlabel="trust", ylabel="variance scale")
    fit.legend(fontsize=8)
    tidy(by_trust, by_iou, fit)
    return figure


def _bounds(results: Sequence[Result]) -> Figure:
    figure = Figure((WIDTH_IN, 3.6), layout="constrained")
    across, along, hold = figure.subplots(1, 3)
    for result in results:
        series, score = result.series[ARMS[0]], result.holds[ARMS[0]]
        colour = ORANGE if result.trial.group == "misleading" else BLUE
        for axes, column in ((across, 1), (along, 0)):
            error_m = np.abs(series.errors[:, column])
            axes.plot(error_m, series.bounds_m[:, column], ".", color=colour, **_DOTS)
        hold.plot(score.true_m, np.clip(score.errors_m, -2, 2), ".", color=colour, markersize=3)
    for axes, name in ((across, "lateral"), (along, "longitudinal")):
        axes.plot((0.05, 50), (0.05, 50), color="black", linewidth=0.8)
        axes.set(xscale="log", yscale="log", xlim=(1e-3, 50), ylim=(0.05, 50))
        axes.set(xlabel=f"{name} error (m)", ylabel="protection level (m)")
    hold.set(xlim=(2 * NEAR_M, 0), ylim=(-2.1, 2.1), xlabel="to the hold line (m)")
    hold.set(ylabel="error of its distance (m)")
    tidy(across, along, hold)
    return figure
