"""A run's `report.html`."""

from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from taxiway_core.errors import InputError
from taxiway_core.files import write_csv
from taxiway_core.stamps import NS_PER_S
from taxiway_replay import page, plots, tables
from taxiway_replay.hold_scoring import HoldScore
from taxiway_replay.run import Extremes, Run
from taxiway_replay.scoring import Series

RESULTS = "report.html", "frames.csv", "trajectory.tum", "ground_truth.tum", "disagreements.csv"
REPORT, FRAMES, TRAJECTORY, GROUND_TRUTH, DISAGREEMENTS = RESULTS
_MOST_ROWS = 200
_DEGREE = float(np.degrees(1))
# For each of `Biases`' fields: its name on the page, and the factor to its unit there.
_BIASES = {
    "mount_roll": ("Camera roll (°)", _DEGREE),
    "mount_pitch": ("Camera pitch (°)", _DEGREE),
    "mount_yaw": ("Camera yaw (°)", _DEGREE),
    "speed_scale": ("True speed over measured (%)", 100),
    "gyro_bias": ("Gyro bias (°/s)", _DEGREE),
    "gnss_east_m": ("GNSS east of the map (m)", 1),
    "gnss_north_m": ("GNSS north of the map (m)", 1),
}


def write_results(run: Run, folder: Path) -> None:
    if not run.frames:
        raise InputError("; ".join([f"{run.name}: no frame came through", *run.notes]))
    tables.write_frames_csv(run, folder / FRAMES)
    series = Series.of(run)
    tables.write_trajectory(run, series.poses, folder / TRAJECTORY)
    tables.write_trajectory(run, series.truth, folder / GROUND_TRUTH)
    write_csv(folder / DISAGREEMENTS, tables.DISAGREEMENT_COLUMNS, tables.disagreement_rows(run))
    _write_page(run, series, folder / REPORT)


def _write_page(run: Run, series: Series, path: Path) -> None:
    holds = [frame.estimate.hold_short for frame in run.frames]
    figures = {"trust": plots.trust_and_innovation(series)}
    if run.airport and not np.isnan(series.poses).all():
        track = plots.track(series, run.airport, run.disagreements or [])
        figures |= {"track": track, "errors": plots.errors(series)}
    if run.useful and not run.airport:
        figures["lane"] = plots.lane(series, [frame.estimate.lane for frame in run.frames])
    if run.timeline:
        figures["modes"] = plots.modes(series, run)
    if any(np.isfinite([hold.distance_m for hold in holds])):
        figures["hold"] = plots.hold_short(series, holds, HoldScore.of(run, series))

    def since_s(at_ns: int) -> float:
        return (at_ns - run.start_ns) / NS_PER_S

    def gallery(extremes: Extremes) -> list[dict[str, object]]:
        return [
            {
                "trust": abs(score),
                "seconds": since_s(at_ns),
                "source": _jpeg(draw()),
            }
            for score, at_ns, draw in extremes.entries()
        ]

    page.write(
        path,
        __package__,
        run=run,
        seconds=series.seconds.max(),
        median_trust=np.median(series.trust),
        outcomes=Counter(series.outcomes.tolist()),
        accuracy=series.accuracy(),
        available=np.mean([frame.estimate.integrity.available for frame in run.frames]),
        crossed_s=series.seconds[[hold.crossed for hold in holds]],
        normal=np.mean([bool(f.decision and not f.decision.mode) for f in run.frames]),
        timeline=[(since_s(at_ns), decision) for at_ns, decision in run.timeline[:_MOST_ROWS]],
        requests=[(since_s(at_ns), request) for at_ns, request in run.requests.values()][
            :_MOST_ROWS
        ],
        biases=_last_biases(run),
        disagreements=tables.disagreement_rows(run),
        figures={name: page.png(figure) for name, figure in figures.items()},
        galleries={
            "Most trusted": gallery(run.most_trusted),
            "Least trusted": gallery(run.least_trusted),
        },
    )


def _last_biases(run: Run) -> list[tuple[str, float, float]]:
    """Name, value and sigma."""
    last = next((f.estimate.biases for f in reversed(run.frames) if f.estimate.biases), None)
    if last is None:
        return []
    sigmas = dict(zip(vars(last), last.sigmas, strict=False))
    return [
        (name, getattr(last, k) * unit, sigmas[k] * unit) for k, (name, unit) in _BIASES.items()
    ]


def _jpeg(picture: np.ndarray) -> str:
    return page.jpeg(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes())
