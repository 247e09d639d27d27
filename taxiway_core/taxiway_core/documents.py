"""The short YAML files that users type: parameters, calibrations, recipes and descriptions."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from taxiway_core.errors import InputError
from taxiway_core.parameters import refuse_unknown

MAX_DOCUMENT_BYTES = 1 << 20
# OpenCV begins its files so, which is not YAML.
_OPENCV_HEADER = re.compile(rb"\A%YAML:1\.\d")
# What is copied from a web page has no-break spaces before and after its keys.
_PASTED_SPACES = re.compile(rb"(^|:)( |\xc2\xa0)+", re.MULTILINE)


@contextmanager
def document(path: Path, as_text: bool = False) -> Iterator[dict[str, Any]]:
    """Its keys and values. An error in the block is reported as one in this file.

    `as_text` leaves each value as it was typed, and ignores tags.
    """
    try:
        yield _load(path, as_text)
    except InputError as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None


def _load(path: Path, as_text: bool) -> dict[str, Any]:
    with path.open("rb") as file:
        data = file.read(MAX_DOCUMENT_BYTES + 1)
    if len(data) > MAX_DOCUMENT_BYTES:
        raise InputError(f"a YAML file may be at most {MAX_DOCUMENT_BYTES >> 20} MiB")
    # YAML 1.2: 1e-4 is a number, `no` is text, and a repeated key is refused.
    yaml = YAML(typ="base" if as_text else "safe", pure=True)
    data = _PASTED_SPACES.sub(lambda x: x[0].replace(b"\xc2\xa0", b" "), data)
    try:
        found = [part for part in yaml.load_all(_OPENCV_HEADER.sub(b"", data)) if part]
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError, RecursionError) as error:
        raise InputError(f"not well-formed YAML: {error}") from None
    if len(found) != 1 or not isinstance(found[0], dict):
        raise InputError("expected one set of `key: value` lines")
    for value in found:
        if len(found) > MAX_DOCUMENT_BYTES:
            raise InputError("its aliases expand without end")
        if isinstance(value, dict | list):
            found += value.values() if isinstance(value, dict) else value
    return found[0]


def section(values: Any, known: Sequence[str], required: Sequence[str] = ()) -> dict[str, Any]:
    if not isinstance(values, dict):
        raise InputError(f"expected lines of `key: value` for {', '.join(known)}, not {values!r}")
    refuse_unknown(values, list(known))
    for key in required:
        if values.get(key) in (None, ""):
            raise InputError(f"`{key}` is missing")
    return values


def text(values: dict[str, Any], key: str) -> str:
    """Empty if the key is absent. A name may look like a number."""
    if isinstance(values.get(key), list | dict):
        raise InputError(f"{key} must be one piece of text: put it in quotes")
    return "" if values.get(key) is None else str(values[key])
