"""The report's figures."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from taxiway_filter.airport import Airport
from taxiway_filter.estimate import Outcome
from taxiway_replay.map_plot import draw_airport
from taxiway_replay.scoring import Series

WIDTH_IN = 11.0
BLUE, ORANGE, GREY, _PALE = "#1d5fa8", "#d9730d", "#555c66", "#d5e3f3"
_LEAST_NIS = 1e-3


def track(series: Series, airport: Airport) -> Figure:
    figure = Figure((WIDTH_IN, 5.2), layout="constrained")
    axes = figure.subplots()
    draw_airport(axes, airport)
    x, y, _ = series.poses.T
    dots = axes.scatter(
        x, y, c=series.trust, s=30, cmap="viridis", vmin=0, vmax=1, linewidths=0, zorder=3
    )
    if not np.isnan(series.truth).all():
        axes.plot(
            *series.truth[:, :2].T, color="black", linewidth=0.6, zorder=4, label="ground truth"
        )
    first = np.flatnonzero(~np.isnan(x))[0]
    axes.annotate("start", (x[first], y[first]), (8, 8), textcoords="offset points", zorder=5)
    low, high = np.nanmin(series.poses[:, :2], axis=0), np.nanmax(series.poses[:, :2], axis=0)
    half = np.max((high - low + 50) / (2.1, 1)) * np.array([2.1, 1]) / 2
    (left, bottom), (right, top) = (low + high) / 2 - half, (low + high) / 2 + half
    axes.set(adjustable="box", xlim=(left, right), ylim=(bottom, top))
    axes.legend(loc="upper right", fontsize=8, facecolor="#e4e7ea")
    figure.colorbar(dots, label="trust", pad=0.01, aspect=30)
    return figure


def trust_and_innovation(series: Series) -> Figure:
    figure = Figure((WIDTH_IN, 4.2), layout="constrained")
    panels = figure.subplot_mosaic([["trust", "both"], ["nis", "both"]], width_ratios=(2.2, 1))
    trust, nis, both = panels["trust"], panels["nis"], panels["both"]
    nis.sharex(trust)
    trust.plot(series.seconds, series.trust, color=BLUE)
    unused = series.outcomes != Outcome.FUSED
    trust.fill_between(
        series.seconds,
        0,
        1,
        unused.tolist(),
        step="mid",
        color="#e6e6e6",
        linewidth=0,
        label="not fused",
    )
    trust.set(ylim=(0, 1), ylabel="trust")
    trust.legend(loc="lower right", fontsize=8)
    trust.tick_params(labelbottom=False)
    values = np.maximum(series.nis, _LEAST_NIS)
    for outcome, colour in ((Outcome.FUSED, BLUE), (Outcome.REJECTED, ORANGE)):
        chosen = series.outcomes == outcome
        nis.plot(series.seconds[chosen], values[chosen], ".", color=colour, markersize=4)
        both.plot(
            series.trust[chosen], values[chosen], ".", color=colour, alpha=0.6, label=outcome.value
        )
    for axes in (nis, both):
        axes.axhline(1, color=GREY, linewidth=0.8, linestyle="--")
        axes.set(ylim=(_LEAST_NIS / 2, np.nanmax([20, *2 * values])), yscale="log", ylabel="NIS")
    nis.set(xlabel="time (s)")
    both.set(xlim=(0, 1), xlabel="trust")
    both.legend(loc="lower left", fontsize=8)
    tidy(*panels.values())
    return figure


def errors(series: Series) -> Figure:
    figure = Figure((WIDTH_IN, 4.2), layout="constrained")
    panels = figure.subplots(2, sharex=True)
    for axes, column, name in zip(panels, (1, 0), ("lateral", "longitudinal"), strict=True):
        bound, error = series.bounds_m[:, column], series.errors[:, column]
        axes.fill_between(
            series.seconds, -bound, bound, color=_PALE, linewidth=0, label="protection level"
        )
        axes.plot(series.seconds, error, color=BLUE, label="error")
        if (outside := np.abs(error) > bound).any():
            axes.plot(series.seconds[outside], error[outside], ".", color=ORANGE, label="outside")
        # The wide bounds of the first moments would flatten everything else.
        reach = 1.2 * np.nanmax(
            [np.nanpercentile(bound, 85), *np.abs(error[bound < np.nanpercentile(bound, 95)])]
        )
        axes.set(ylim=(-reach, reach), ylabel=f"{name} (m)")
    panels[0].legend(loc="upper right", fontsize=8, ncols=3)
    panels[1].set(xlabel="time (s)")
    tidy(*panels)
    return figure


def tidy(*panels: Axes) -> None:
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.25)
