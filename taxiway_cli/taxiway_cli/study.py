"""`taxiway study` and `taxiway approach`."""

from argparse import Namespace
from dataclasses import replace
from typing import Any

from tqdm import tqdm

from taxiway_cli.output import claim, print_table
from taxiway_cli.settings import settings
from taxiway_filter.airport import Airport
from taxiway_filter.airport_choice import load_airport
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_replay.study import summary
from taxiway_replay.study.footage import Studio
from taxiway_replay.study.obeying import Approach
from taxiway_replay.study.plan import plan
from taxiway_replay.study.report import RESULTS, write_study
from taxiway_replay.study.trials import ARMS, run_trials
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.workers import in_parallel
from taxiway_supervisor.parameters import SupervisorParameters

_SHOWN = {"lateral p95": 1, "p99": 2, "heading p95": 4, "poses": 5, "outside": 6, "hold p95": 9}
_FROM_THE_TAXI: dict[str, Any] = {
    "calibration": "",
    "camera_mount": (),
    "initial_pose": (),
    "base_frame": "base_link",
    "yaw_rate_source": "odometry",
}


def _prepared(
    arguments: Namespace,
) -> tuple[list[Airport], PerceptionParameters, FilterParameters, SupervisorParameters]:
    perception, parameters, rules = settings(arguments)
    paths = arguments.maps or [parameters.map or BUILT_IN_MAP]
    parameters = replace(parameters, map=str(paths[0]), **_FROM_THE_TAXI)
    airports = [load_airport(replace(parameters, map=str(path))) for path in paths]
    for airport in airports:
        PaintIndex(airport)  # a map or a model that is of no use is refused before the rendering
    Perception(perception)
    return airports, perception, parameters, replace(rules, lidar_topics="")


def approach(arguments: Namespace) -> None:
    runner = Approach(*_prepared(arguments))
    trials = plan(arguments.runs, len(runner.airports), arguments.seed, 0, arguments.size)
    stops = list(
        tqdm(in_parallel(runner, trials), "taxiing", len(trials), unit="run", disable=None)
    )
    rows = [
        (
            x.trial.number,
            x.trial.condition,
            f"{x.gap_m:.1f}",
            "yes" if x.crossed else "no",
            x.reason,
        )
        for x in stops
    ]
    print_table([("run", "condition", "stopped short (m)", "crossed once cleared", "why"), *rows])
    print(f"{sum(stop.gap_m > 0 for stop in stops)} of {len(stops)} stopped short of the line")


def study(arguments: Namespace) -> None:
    airports, perception, parameters, rules = _prepared(arguments)
    claim(arguments, *RESULTS)
    trials = plan(arguments.runs, len(airports), arguments.seed, arguments.seconds, arguments.size)
    studio = Studio(airports, perception, arguments.out / "footage")
    running = run_trials(trials, studio, parameters, rules)
    results = list(tqdm(running, "taxiing", len(trials), unit="run", disable=None))
    report = write_study(results, [airport.code for airport in airports], parameters, arguments.out)
    rows = [
        (f"{name}, {arm}", *(summary.cells(runs, arm)[column] for column in _SHOWN.values()))
        for name, runs in summary.grouped(results).items()
        for arm in ARMS
    ]
    print_table([("runs, policy", *_SHOWN), *rows])
    print(report)
