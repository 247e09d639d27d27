"""`taxiway calibrate`, `quantize` and `evaluate`, which need labels and no torch."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from taxiway_cli.arguments import given
from taxiway_cli.output import claim, print_table, refuse_existing, warn
from taxiway_cli.settings import settings
from taxiway_core.classes import CLASSES
from taxiway_core.errors import InputError
from taxiway_core.files import whole
from taxiway_perception.bundle import ENSEMBLES, Bundle, opened
from taxiway_perception.segmenter import Segmenter
from taxiway_training import calibrate as calibrating
from taxiway_training.dataset import labelled_frames
from taxiway_training.evaluation.report import RESULTS, TITLES, Report
from taxiway_training.evaluation.trial import Trial
from taxiway_training.quantize import add_int8
from taxiway_training.targets import Targets


def calibrate(arguments: Namespace) -> None:
    refuse_existing(arguments.out)
    options, parameters = given(arguments, Targets), settings(arguments)[0]
    if {"risk", "coverage"} <= set(options):
        raise InputError("the floor is set by --risk or by --coverage: give one")
    frames, targets = labelled_frames(arguments.frames), Targets(**options)
    calibrating.require_enough(frames, targets)
    with whole(arguments.out) as partial:
        members = {name: getattr(arguments, name) for name in ENSEMBLES if getattr(arguments, name)}
        opened(parameters.model).copy(partial, without=tuple(members))
        for name, folders in members.items():
            for place, folder in enumerate(folders):
                Bundle.open(folder).copy_network(partial / name / str(place))
        bundle = calibrating.calibrate(
            Segmenter(replace(parameters, model=str(partial))), frames, targets
        )
        bundle.save()
    summarise(bundle, targets)
    print(arguments.out)


def quantize(arguments: Namespace) -> None:
    refuse_existing(arguments.out)
    frames, targets = labelled_frames(arguments.frames), Targets(**given(arguments, Targets))
    calibrating.require_enough(frames, targets)
    start = opened(arguments.model)
    with whole(arguments.out) as partial:
        start.copy(partial)
        copy = replace(start, folder=partial, int8_calibration=None)
        copy.save()
        bundle, ious = add_int8(copy, frames, targets)
        bundle.save()
    print_table([("IoU", *CLASSES), *((k, *(f"{x:.3f}" for x in row)) for k, row in ious.items())])
    print(arguments.out)


def summarise(bundle: Bundle, targets: Targets) -> None:
    calibration = bundle.calibration
    assert calibration
    method, units = calibration.default_method, "frames" if targets.by_frame else "recordings"
    print(f"calibrated on {calibration.frames} frames: {', '.join(calibration.methods)}")
    print(f"{method} is the default, with a floor of {calibration.methods[method].floor:.2f}")
    print(
        f"the bound holds in {targets.level:.4g} of the frames, and conformal masks miss "
        f"{targets.miss:.4g} of a class, if these {units} are independent and like those to come"
    )
    for name, level in zip(CLASSES, calibration.conformal_levels, strict=True):
        if not level:
            warn(f"the conformal mask of {name} is the whole frame: too few {units} show it well")


def evaluate_frames(arguments: Namespace) -> None:
    segmenter, frames = Segmenter(settings(arguments)[0]), labelled_frames(arguments.frames)
    unfamiliar = [frame for folder in arguments.unfamiliar for frame in labelled_frames(folder)]
    if arguments.out:
        claim(arguments, *RESULTS)
    report(Trial(segmenter, frames, unfamiliar, arguments.methods), arguments.out)


def report(trial: Trial, folder: Path | None) -> None:
    results = Report(trial)
    for name, title in TITLES.items():
        if name in results.tables:
            print(f"\n{title}")
            print_table(results.tables[name])
    if folder:
        print(f"\n{results.write(folder)}")
