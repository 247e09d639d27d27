"""The report's figures."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from taxiway_core.stamps import NS_PER_S
from taxiway_filter.airport import Airport
from taxiway_filter.estimate import HoldShort, Lane, Outcome
from taxiway_replay.disagreement import Disagreement
from taxiway_replay.hold_scoring import HoldScore
from taxiway_replay.map_plot import draw_airport
from taxiway_replay.run import Run
from taxiway_replay.scoring import Series
from taxiway_supervisor.decision import Mode

WIDTH_IN = 11.0
BLUE, ORANGE, GREY, _PALE = "#1d5fa8", "#d9730d", "#555c66", "#d5e3f3"
_VIOLET = "#a21caf"
_MODE_COLOURS = "#d9f2df", "#fdeeb3", "#fbc48f", "#f19999"
_LEAST_NIS, _FARTHEST_HOLD_M = 1e-3, 100.0


def track(series: Series, airport: Airport, disagreements: list[Disagreement]) -> Figure:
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
    for side, mark in (("paint", "x"), ("map", "o")):
        if places := [place.points_m for place in disagreements if place.only_in == side]:
            (line,) = axes.plot(*np.concatenate(places).T, mark, label=f"only in the {side}")
            line.set(color=_VIOLET, markerfacecolor="none", markersize=5, zorder=5)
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


def hold_short(series: Series, holds: list[HoldShort], score: HoldScore | None) -> Figure:
    figure = Figure((WIDTH_IN, 3.2), layout="constrained")
    axes, seconds = figure.subplots(), series.seconds
    for source, colour in (("map", BLUE), ("camera", ORANGE)):
        distance, bound = (
            np.array([getattr(hold, f"{source}_{name}_m") for hold in holds])
            for name in ("distance", "bound")
        )
        axes.fill_between(
            seconds, distance - bound, distance + bound, color=colour, alpha=0.2, lw=0
        )
        axes.plot(seconds, distance, ".", color=colour, markersize=4, label=source)
    if score:
        axes.plot(seconds, score.true_m, color="black", linewidth=0.6, label="ground truth")
    alerts = [hold.alert for hold in holds]
    axes.fill_between(
        seconds, 0, 4, alerts, step="mid", color="#c81e1e", linewidth=0, label="alert"
    )
    axes.set(xlim=(seconds.min(), seconds.max() + 0.1), ylim=(0, _FARTHEST_HOLD_M))
    axes.set(xlabel="time (s)", ylabel="to the hold line (m)")
    axes.legend(loc="upper right", fontsize=8, ncols=4)
    tidy(axes)
    return figure


def modes(series: Series, run: Run) -> Figure:
    figure = Figure((WIDTH_IN, 2.8), layout="constrained")
    axes, end_s = figure.subplots(), series.seconds.max() + 0.1
    starts_s = np.array([at_ns - run.start_ns for at_ns, _ in run.timeline]) / NS_PER_S
    spans = np.column_stack([starts_s, np.diff(starts_s, append=end_s)])
    levels = np.array([decision.mode for _, decision in run.timeline])
    whole = axes.get_xaxis_transform()
    for mode, colour in zip(Mode, _MODE_COLOURS, strict=True):
        own = spans[levels == mode].tolist()
        axes.broken_barh(own, (0, 1), facecolor=colour, transform=whole, label=mode.word)
    limits = [f.decision.speed_limit_m_s if f.decision else np.nan for f in run.frames]
    speeds = [f.estimate.outlook.speed_m_s if f.estimate.outlook else np.nan for f in run.frames]
    axes.step(series.seconds, limits, where="post", color="black", label="speed limit")
    if not np.isnan(speeds).all():
        axes.plot(series.seconds, np.abs(speeds), color=BLUE, linestyle=":", label="speed")
    axes.set(xlim=(series.seconds.min(), end_s), ylim=(-0.3, None), xlabel="time (s)", ylabel="m/s")
    figure.legend(loc="outside upper center", fontsize=8, ncols=6, frameon=False)
    tidy(axes)
    return figure


def lane(series: Series, lanes: list[Lane | None]) -> Figure:
    figure = Figure((WIDTH_IN, 5), layout="constrained")
    panels = figure.subplots(3, sharex=True)
    rows = np.full((len(lanes), 6), np.nan)
    for row, found in zip(rows, lanes, strict=True):
        if found:
            row[:3] = found.cross_track_m, found.heading_error, found.curvature
            row[3:] = 2 * np.sqrt(np.ravel(found.covariance)[::4])
    units = {"cross-track (m)": 1, "heading error (°)": np.degrees(1), "curvature (1/km)": 1000}
    for column, (axes, (name, unit)) in enumerate(zip(panels, units.items(), strict=True)):
        value, spread = rows[:, column] * unit, rows[:, column + 3] * unit
        axes.fill_between(series.seconds, value - spread, value + spread, color=_PALE, linewidth=0)
        axes.plot(series.seconds, value, ".-", color=BLUE, markersize=3)
        axes.set(ylabel=name)
    panels[-1].set(xlabel="time (s)")
    tidy(*panels)
    return figure


def tidy(*panels: Axes) -> None:
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.25)
