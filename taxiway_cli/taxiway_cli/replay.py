"""`taxiway replay`."""

from argparse import Namespace
from pathlib import Path

from taxiway_cli.output import claim, warn
from taxiway_cli.settings import settings
from taxiway_core.errors import InputError
from taxiway_filter.localization import Localization
from taxiway_perception.perception import Perception
from taxiway_replay import replay as offline
from taxiway_replay.bag import open_bag
from taxiway_replay.report import RESULTS, write_results
from taxiway_replay.run import Run
from taxiway_replay.scoring import Series


def replay(arguments: Namespace) -> None:
    perception, localization, rules = settings(arguments)
    with open_bag(arguments.bag, dict(arguments.remap)) as bag:
        cores = Perception(perception), Localization(localization), rules
        claim(arguments, *RESULTS)
        run = offline.replay(bag, *cores)
    conclude(run, arguments.out)


def conclude(run: Run, folder: Path) -> None:
    """Writes and sums up a run. With a map, it fails unless some frame was matched to it."""
    report = write_results(run, folder)
    series = Series.of(run)
    if run.airport and not run.fused:
        cause = "; ".join(run.notes) or "no paint was both trusted and on the map"
        raise InputError(f"no frame was fused: {cause} (see {report})")
    for note in run.notes:
        warn(note)
    used = "fused" if run.airport else "with a lane"
    summary = f"{len(run.frames)} frames, {run.useful} {used}, mean trust {series.trust.mean():.2f}"
    if accuracy := series.accuracy():
        summary += (
            "; p95 error {lateral_p95_m:.3f} m lateral, {longitudinal_p95_m:.2f} m longitudinal, "
            "{heading_p95_deg:.2f}° heading; {inside_bounds:.1%} inside bounds"
        ).format(**accuracy)
    print(summary)
    for capture in run.captures:
        print(f"captured {capture}")
    print(report)
