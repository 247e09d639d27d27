"""`taxiway evaluate`, of labelled frames or of an archive of bags."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from taxiway_cli.output import claim, print_table, warn
from taxiway_cli.settings import remaps, settings
from taxiway_core.errors import InputError
from taxiway_core.files import write_csv

_SUMMARY, _KEPT = "summary.csv", "bags"


def evaluate(arguments: Namespace) -> None:
    if (arguments.frames / "images").is_dir() or not arguments.frames.is_dir():
        from taxiway_cli.labelled import evaluate_frames

        evaluate_frames(arguments)
    else:
        _evaluate_archive(arguments)


def _evaluate_archive(arguments: Namespace) -> None:
    from taxiway_filter.localization import Localization
    from taxiway_perception.perception import Perception
    from taxiway_replay.archive import jobs, totals

    root, out = arguments.frames.resolve(), arguments.out
    if not (bags := jobs.find_bags(root)):
        raise InputError(f"{arguments.frames} has neither images/ and masks/ nor any bag")
    if out is None:
        raise InputError("an archive needs --out, where a stopped run resumes from")
    perception, localization, rules = settings(arguments)
    core = Perception(perception)
    Localization(localization)  # bad settings are refused once, and not for each bag
    # Every worker runs at this machine's precision, so that a cluster gives the same results.
    precision = "int8" if core.precision == "int8" else "fp32"
    perception = _absolute(replace(perception, precision=precision), "model", "body_mask")
    localization = _absolute(localization, "map", "calibration")
    files = perception.body_mask, localization.map, localization.calibration
    version = repr((core.calibration, [jobs.stamp_of(Path(file)) for file in files]))
    rules = replace(rules, capture_folder="")
    job = jobs.Job(perception, localization, rules, tuple(remaps(arguments).items()), version)
    arguments.force |= (out / _KEPT).is_dir()
    claim(arguments, _SUMMARY)

    coming = jobs.results(job, bags, out / _KEPT, arguments.cluster)
    found = sorted(tqdm(coming, "replaying", len(bags), unit="bag", disable=None))
    good = [each for _, each, _ in found if each]
    rows = [
        (
            bag.relative_to(root).as_posix(),
            *(totals.cells(each) if each else [None] * len(totals.COLUMNS)),
            problem,
        )
        for bag, each, problem in found
    ]
    overall = totals.cells(totals.summed(good)) if good else []
    write_csv(out / _SUMMARY, ("bag", *totals.COLUMNS, "problem"), [*rows, ("all", *overall, "")])
    for name, *_, problem in rows:
        if problem:
            warn(f"{name}: {problem}")
    if not good:
        raise InputError(f"none of the {len(bags)} bags could be replayed")
    print_table(
        [("bags", f"{len(good)} of {len(bags)}"), *zip(totals.COLUMNS, overall, strict=True)]
    )
    print(out / _SUMMARY)


def _absolute(values: Any, *names: str) -> Any:
    """For workers, which start in other folders."""
    given = {name: getattr(values, name) for name in names}
    return replace(
        values, **{k: str(Path(x).expanduser().resolve()) for k, x in given.items() if x}
    )
