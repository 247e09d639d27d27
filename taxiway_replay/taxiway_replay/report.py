"""A run's `report.html`."""

from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from taxiway_core.errors import InputError
from taxiway_core.stamps import NS_PER_S
from taxiway_replay import page, plots
from taxiway_replay.run import Extremes, Run
from taxiway_replay.scoring import Series
from taxiway_replay.tables import write_frames_csv, write_trajectory

RESULTS = REPORT, FRAMES, TRAJECTORY = "report.html", "frames.csv", "trajectory.tum"


def write_results(run: Run, folder: Path) -> Path:
    """Writes the tables and the report, and returns the report's path."""
    if not run.frames:
        raise InputError("; ".join([f"{run.name}: no frame came through", *run.notes]))
    write_frames_csv(run, folder / FRAMES)
    write_trajectory(run, folder / TRAJECTORY)
    _write_page(run, folder / REPORT)
    return folder / REPORT


def _write_page(run: Run, path: Path) -> None:
    series = Series.of(run)
    figures = {"trust": plots.trust_and_innovation(series)}
    if run.airport and not np.isnan(series.poses).all():
        figures |= {"track": plots.track(series, run.airport), "errors": plots.errors(series)}

    def gallery(extremes: Extremes) -> list[dict[str, object]]:
        return [
            {
                "trust": abs(score),
                "seconds": (at_ns - run.frames[0].stamp_ns) / NS_PER_S,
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
        figures={name: page.png(figure) for name, figure in figures.items()},
        galleries={
            "Most trusted": gallery(run.most_trusted),
            "Least trusted": gallery(run.least_trusted),
        },
    )


def _jpeg(picture: np.ndarray) -> str:
    return page.jpeg(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes())
