"""What a user says of their data. Paths are relative to the description's own folder."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from taxiway_core.classes import CLASSES
from taxiway_core.documents import document, section, text
from taxiway_core.errors import InputError
from taxiway_training.dataset import SPLITS

FORMATS = ("indexed", "colour", "per_class", "taxiway", "coco", "cvat", "label_studio")
# Labels listed under this name hide whatever lies beneath them.
COVER = "cover"
_KEYS = ("root", "images", "format", "labels", "classes", "splits", "recording", "condition")
_SPELLINGS = {"color": "colour", "val": "validation", "valid": "validation"}


@dataclass(frozen=True)
class Description:
    """`classes` has, for each class and for `COVER`, the user's values, colours, files or names."""

    root: Path
    images: str
    format: str
    labels: str
    classes: dict[str, list[str]]
    splits: dict[str, list[str]]
    recording: str
    condition: str


def read_description(path: Path) -> Description:
    with document(path) as saved:
        section(saved, _KEYS, required=("images", "format"))
        kind = _spelt(text(saved, "format"))
        if kind not in FORMATS:
            raise InputError(f"format is {saved['format']!r}: choose from {', '.join(FORMATS)}")
        if kind != "per_class":
            section(saved, _KEYS, required=("labels",))
        classes = {name: [name] for name in CLASSES}
        if kind != "taxiway":
            classes = _lists(saved, "classes", (*CLASSES, COVER), CLASSES)
        for key in ("recording", "condition"):
            try:
                re.compile(text(saved, key))
            except re.error as error:
                raise InputError(f"{key} is not a regular expression: {error}") from None
        return Description(
            path.parent / Path(text(saved, "root")).expanduser(),
            text(saved, "images"),
            kind,
            text(saved, "labels"),
            classes,
            _lists(saved, "splits", SPLITS, ("train",)) if "splits" in saved else {},
            text(saved, "recording"),
            text(saved, "condition"),
        )


def _spelt(name: object) -> str:
    word = re.sub(r"[\s-]+", "_", str(name).strip().lower())
    return _SPELLINGS.get(word, word)


def _lists(
    saved: dict[str, Any], key: str, known: tuple[str, ...], required: tuple[str, ...]
) -> dict[str, list[str]]:
    """One item stands for a list of one."""
    if not isinstance(saved.get(key), dict):
        raise InputError(f"{key} needs a line for each of {', '.join(required)}")
    lists = {}
    for name, value in saved[key].items():
        items = value if isinstance(value, list) else [value]
        if None in items:
            raise InputError(f"{name} is empty: put a colour in quotes, or write [] for none")
        lists[_spelt(name)] = [str(item) for item in items]
    return section(lists, known, required)
