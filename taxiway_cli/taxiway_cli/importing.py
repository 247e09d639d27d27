"""`taxiway import`."""

from argparse import Namespace
from pathlib import Path

from taxiway_cli.output import print_table, warn
from taxiway_core.errors import InputError
from taxiway_core.files import write_bytes
from taxiway_training.check import class_shares, overlays
from taxiway_training.dataset import Dataset
from taxiway_training.importing.importer import UNMATCHED, import_dataset

_CHECK = "check.jpg"


def import_frames(arguments: Namespace) -> None:
    if arguments.description.is_dir():
        raise InputError(f"{arguments.description} is a folder: give a YAML file that describes it")
    prepare(arguments.description, arguments.out, arguments.out)


def prepare(data: Path, folder: Path, check_in: Path | None) -> Dataset:
    """`data` is a dataset, or a description to import into `folder`."""
    found = None if data.is_dir() else import_dataset(data, folder)
    dataset = Dataset.open(folder if found else data)
    if check_in is None:
        return dataset
    print_table(class_shares(dataset))
    if dataset.validation is dataset.calibration:
        print("validation and calibration are the same frames")
    if found and found.mended_links:
        print(f"{found.mended_links} broken links were followed by name")
    if found and found.other_labels:
        others = (f"{name} ({count})" for name, count in list(found.other_labels.items())[:20])
        print(f"labels in no class, with their frames: {', '.join(others)}")
    for problem, count in found.unmatched.items() if found else ():
        warn(f"{count} left out, {problem}: see {folder / UNMATCHED}")
    write_bytes(check_in / _CHECK, overlays(dataset))
    print(f"labels over frames: {check_in / _CHECK}", flush=True)
    return dataset
