"""`taxiway train`, `taxiway heads` and `taxiway export`."""

import os
from argparse import Namespace
from pathlib import Path

from taxiway_cli.arguments import given
from taxiway_cli.importing import prepare
from taxiway_cli.labelled import report, summarise
from taxiway_cli.output import refuse_existing
from taxiway_core.errors import InputError
from taxiway_core.files import whole
from taxiway_filter.maps import read_map
from taxiway_perception.bundle import HEADS, SNAPSHOTS, Bundle, opened
from taxiway_perception.media import find_files
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.segmenter import Segmenter
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.labelled_frames import write_frames
from taxiway_sim.weather import MIXED
from taxiway_training import export as exporting
from taxiway_training import train as training
from taxiway_training.batches import Sources
from taxiway_training.calibrate import calibrate, require_enough
from taxiway_training.checkpoint import BEST_MEAN, BEST_WORST_CLASS, snapshot
from taxiway_training.dataset import Dataset, labelled_frames, refuse_copies
from taxiway_training.evaluation.trial import Trial
from taxiway_training.heads import train as heading
from taxiway_training.pretrained import start_of
from taxiway_training.recipe import HeadsRecipe, Recipe, read_recipe
from taxiway_training.targets import Targets
from taxiway_training.teacher import taught
from taxiway_training.team import Team, join

_MOST_REHEARSED = 400


def train(arguments: Namespace) -> None:
    recipe = read_recipe(arguments.recipe, given(arguments, Recipe))
    out, bundle = arguments.out, arguments.out / "bundle"
    refuse_existing(bundle)
    if arguments.unlabelled and not arguments.teacher:
        raise InputError("--unlabelled needs a --teacher to label the frames")
    with join(arguments.device) as team:
        with team.leader_first():
            dataset = prepare(arguments.data, out / "data", out if team.leads else None)
            require_enough(dataset.calibration, Targets())
            sources = _sources(dataset, recipe, arguments, team)
        training.train(sources, dataset.validation, recipe, out, team)
    if not team.leads:
        return
    checkpoint = out / (BEST_MEAN if arguments.best == "mean" else BEST_WORST_CLASS)
    notes = {f"{name}_count": len(frames) for name, frames in vars(sources).items()}
    if arguments.teacher:
        notes["teacher_sha256"] = Bundle.open(arguments.teacher).weights_sha256()  # type: ignore[assignment]
    with whole(bundle) as partial:
        exporting.export(checkpoint, partial, notes | {"note": arguments.note})
        for place in range(recipe.snapshots):
            exporting.export(out / snapshot(place), partial / SNAPSHOTS / str(place), {})
        if shortfall := heading.shortfall(sources, recipe):
            print(f"no trust heads: {shortfall}")
        else:
            heading.train_heads(_segmenter(partial), sources, recipe, start_of(recipe))
        calibrated = calibrate(_segmenter(partial), dataset.calibration, Targets())
        calibrated.save()
    summarise(calibrated, Targets())
    if dataset.test:
        report(Trial(_segmenter(bundle), dataset.test), out / "test")
    print(bundle)


def heads(arguments: Namespace) -> None:
    refuse_existing(arguments.out)
    recipe, start = HeadsRecipe(**given(arguments, HeadsRecipe)), opened(arguments.model)
    frames = [frame for folder in arguments.frames for frame in labelled_frames(folder)]
    sources = Sources(frames, labelled_frames(arguments.mix) if arguments.mix else [])
    with whole(arguments.out) as partial:
        start.copy(partial, without=(HEADS,))
        heading.train_heads(_segmenter(partial), sources, recipe, start)
    print(f"{arguments.out}: it needs `taxiway calibrate` before use")


def _segmenter(bundle: Path) -> Segmenter:
    return Segmenter(PerceptionParameters(model=str(bundle)))


def _sources(dataset: Dataset, recipe: Recipe, arguments: Namespace, team: Team) -> Sources:
    frames, rehearsed = dataset.train, []
    mixed = labelled_frames(arguments.mix) if arguments.mix else []
    unlabelled = list(find_files(arguments.unlabelled, [arguments.out], videos=False))
    for name in ("validation", "calibration", "test") if mixed or unlabelled else ():
        refuse_copies(
            {
                "--mix or --unlabelled": [frame.image_path for frame in mixed] + unlabelled,
                name: [frame.image_path for frame in getattr(dataset, name)],
            }
        )
    if arguments.teacher:
        teacher = _teacher(arguments.teacher, team)
        frames = taught(teacher, frames, unlabelled, recipe.teacher_share, arguments.out / "taught")
    if recipe.rehearsal:
        folder, airport = arguments.out / "rehearsal", read_map(BUILT_IN_MAP)
        count = min(recipe.length(len(frames)), _MOST_REHEARSED)
        write_frames(airport, folder, count, recipe.input_size, MIXED, recipe.seed)
        rehearsed = labelled_frames(folder)
    return Sources(frames, mixed, rehearsed)


def _teacher(bundle: Path, team: Team) -> Segmenter:
    backend = "openvino" if team.device.type == "cpu" else "torch"
    return Segmenter(PerceptionParameters(os.fspath(bundle), backend, str(team.device)))


def export(arguments: Namespace) -> None:
    exporting.export(arguments.checkpoint, arguments.out, {})
    print(f"{arguments.out}: it needs `taxiway calibrate` before use")
