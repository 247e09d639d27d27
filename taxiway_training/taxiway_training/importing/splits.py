"""Which frame goes to which split. No recording is ever in two."""

import os
import re
import zlib
from collections import defaultdict
from pathlib import Path

from taxiway_core.errors import InputError
from taxiway_core.names import Names
from taxiway_training.calibrate import LEAST_FRAMES
from taxiway_training.importing.description import Description
from taxiway_training.importing.files import Files
from taxiway_training.recordings import recording_of

_HELD_OUT_SHARE = 0.1
_REMEDY = (
    "set `recording` to a regular expression that finds a recording's name in an image's path, "
    "or to `frame` if the frames have nothing to do with each other"
)


def split(description: Description, names: list[str], described: dict[str, str]) -> dict[str, str]:
    """The split of each of the names that has one: as described, with the rest held out by us."""
    recordings = {name: recording_of(name, description.recording) for name in names}
    chosen = {name: described[name] for name in names if name in described}
    if not description.splits:
        chosen = dict.fromkeys(names, "train")
    first_in: dict[str, str] = {}
    for name, own in chosen.items():
        other = first_in.setdefault(recordings[name], name)
        if chosen[other] != own:
            raise InputError(
                f"{name} in {own} and {other} in {chosen[other]} are of one recording, "
                f"{recordings[name]!r}, so one would flatter the other. If they aren't, {_REMEDY}"
            )
    if not {"validation", "calibration"} & set(chosen.values()):
        training = {name: recordings[name] for name in chosen if chosen[name] == "train"}
        chosen |= _hold_out(training, test=not description.splits)
    return chosen


def as_described(
    description: Description, images: dict[str, Path], files: Files, not_images: set[Path]
) -> tuple[dict[str, str], list[str]]:
    """The user's split of each image that has one, and their entries that name no image."""
    by_file = {path: name for name, path in images.items()}
    by_name = Names((str(path), name) for name, path in images.items())
    chosen: dict[str, str] = {}
    unknown = []
    for own, places in description.splits.items():
        for place in places:
            if files.path(place).is_file():
                entries = {line: _named(line, by_name) for line in _lines(files.path(place))}
            else:
                entries = {
                    name: by_file.get(path) or by_name.find(str(path))
                    for name, path in files.matching(place).items()
                    if path not in not_images
                }
            if not any(entries.values()):
                raise InputError(f"{files.path(place)} names none of the images")
            for entry, name in entries.items():
                if name is None:
                    unknown.append(f"{place}: {entry}")
                elif chosen.setdefault(name, own) != own:
                    raise InputError(f"{name} is in both {chosen[name]} and {own}")
    return chosen, unknown


def _lines(path: Path) -> list[str]:
    lines = (line.strip() for line in path.read_text("utf-8-sig", "replace").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def _named(line: str, images: Names[str]) -> str | None:
    """A line is a name, or has one in its first column."""
    forms = line, re.split(r"[,;\t]", line)[0], line.split()[0]
    return next(filter(None, (images.find(form.strip("\"' ")) for form in forms)), None)


def _hold_out(recordings: dict[str, str], test: bool) -> dict[str, str]:
    """About a tenth for each held-out split, while more than half is left to train on."""
    members = defaultdict(list)
    for name, recording in recordings.items():
        members[recording].append(name)
    largest = max(members, key=lambda recording: len(members[recording]), default="")
    spare = sorted(set(members) - {largest}, key=lambda name: zlib.crc32(os.fsencode(name)))
    wanted = max(_HELD_OUT_SHARE * len(recordings), LEAST_FRAMES)
    chosen: dict[str, str] = {}
    for own in ("calibration", "validation", "test")[: 2 + test]:
        taken: list[str] = []
        while spare and len(taken) < wanted:
            taken += members[spare.pop()]
        if chosen and 2 * (len(chosen) + len(taken)) >= len(recordings):
            break
        if not chosen and len(taken) < LEAST_FRAMES:
            raise InputError(
                f"calibration needs {LEAST_FRAMES} frames of recordings that aren't trained on, "
                f"and {len(recordings)} frames are of {len(members)}: label more, or {_REMEDY}"
            )
        chosen |= dict.fromkeys(taken, own)
    return chosen
