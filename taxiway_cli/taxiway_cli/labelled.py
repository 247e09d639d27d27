"""`taxiway calibrate` and `taxiway evaluate`, which need labels and no torch."""

import shutil
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from taxiway_cli.output import claim, print_table
from taxiway_cli.settings import settings
from taxiway_core.errors import InputError
from taxiway_core.files import whole, write_bytes, write_csv
from taxiway_perception.perception import Segmenter
from taxiway_training import calibrate as calibration
from taxiway_training.dataset import labelled_frames
from taxiway_training.evaluate import Evaluation

_TABLES = ("pooled", "per_frame", "frames", "sweep")
_SHEET = "errors.jpg"


def calibrate(arguments: Namespace) -> None:
    if arguments.out.exists():
        raise InputError(f"{arguments.out} exists, and a bundle is never overwritten")
    bundle = calibration.calibrate(
        Segmenter(settings(arguments)[0]), labelled_frames(arguments.frames)
    )
    with whole(arguments.out) as partial:
        shutil.copytree(bundle.folder, partial, ignore=shutil.ignore_patterns(partial.parent.name))
        replace(bundle, folder=partial).save()
    print(arguments.out)


def evaluate(arguments: Namespace) -> None:
    segmenter, frames = Segmenter(settings(arguments)[0]), labelled_frames(arguments.frames)
    if arguments.out:
        claim(arguments, *(f"{name}.csv" for name in _TABLES), _SHEET)
    report(Evaluation(segmenter, frames), arguments.out)


def report(evaluation: Evaluation, folder: Path | None) -> None:
    tables = {name: getattr(evaluation, name)() for name in _TABLES}
    print("IoU pooled over all pixels")
    print_table(tables["pooled"])
    print("\nIoU of each frame, averaged")
    print_table(tables["per_frame"])
    print("\nPooled IoU by threshold")
    print_table(list(zip(*tables["sweep"][::2], strict=True)))
    if folder:
        for name, (columns, *rows) in tables.items():
            write_csv(folder / f"{name}.csv", columns, rows)
        write_bytes(folder / _SHEET, evaluation.contact_sheet())
        print(folder / _SHEET)
