"""The report's figures."""

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure

from taxiway_core.classes import CLASSES
from taxiway_replay.plots import BLUE, GREY, ORANGE, WIDTH_IN, tidy
from taxiway_training.evaluation import metrics
from taxiway_training.evaluation.comparison import MASKS, TEMPERATURE, UNCALIBRATED, Comparison
from taxiway_training.evaluation.trial import Trial


def trust_against_iou(trial: Trial) -> Figure:
    figure = Figure((WIDTH_IN, 4.6), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    sets = ("these frames", trial.familiar), ("unfamiliar frames", trial.unfamiliar)
    for axes, (title, scored) in zip(panels, sets, strict=True):
        trust = scored.trust[trial.methods[0]]
        axes.plot((0, 1), (0, 1), color=GREY, linewidth=0.8, linestyle="--")
        axes.plot(trust, scored.true, ".", color=BLUE, markersize=4, alpha=0.45, label="a frame")
        tenths = np.array_split(np.argsort(trust), min(10, len(trust)))
        means = ([values[x].mean() for x in tenths] for values in (trust, scored.true))
        axes.plot(*means, "o-", color=ORANGE, markersize=4, label="mean of each tenth")
        axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="trust", title=title)
    panels[0].set(ylabel="true IoU")
    panels[0].legend(loc="upper left", fontsize=8)
    tidy(*panels)
    return figure


def risk_coverage(trial: Trial) -> Figure:
    figure = Figure((WIDTH_IN, 4.6), layout="constrained")
    panels = figure.subplots(1, 2)
    sets = ("these frames", trial.familiar), ("unfamiliar frames", trial.unfamiliar)
    for axes, (title, scored) in zip(panels, sets, strict=True):
        coverage = np.arange(1, len(scored.true) + 1) / len(scored.true)
        for place, name in enumerate(trial.methods):
            risk = 1 - metrics.kept_iou(scored.trust[name], scored.true)
            style = {"color": colormaps["tab20"](place - 1), "linewidth": 1} if place else {}
            axes.plot(coverage, risk, label=name, **style or {"color": "black", "zorder": 3})
        best = 1 - metrics.kept_iou(scored.true, scored.true)
        axes.plot(coverage, best, color=GREY, linestyle="--", linewidth=0.8, label="the true IoU")
        axes.set(xlim=(0, 1), ylim=(0, 1.15 * best[-1] + 0.01), xlabel="coverage", title=title)
    panels[0].set(ylabel="risk: mean of 1 - IoU")
    panels[1].legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize=8, frameon=False)
    tidy(*panels)
    return figure


def reliability(comparison: Comparison) -> Figure:
    figure = Figure((WIDTH_IN, 3.8), layout="constrained")
    panels = figure.subplots(1, len(CLASSES), sharey=True)
    for index, axes in enumerate(panels):
        axes.plot((0, 1), (0, 1), color=GREY, linewidth=0.8, linestyle="--")
        for name, colour in ((UNCALIBRATED, GREY), (TEMPERATURE, ORANGE), (MASKS, BLUE)):
            pixels, said, true = comparison.binned[name][:, index, :3].sum(axis=0)
            some = pixels > 0
            axes.plot(
                said[some] / pixels[some], true[some] / pixels[some], ".-", color=colour, label=name
            )
        axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="probability", title=CLASSES[index])
    panels[0].set(ylabel="share truly in the class")
    panels[0].legend(loc="upper left", fontsize=8)
    tidy(*panels)
    return figure
