"""The short YAML files that users type: recipes and descriptions of their data."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from taxiway_core.errors import InputError
from taxiway_core.parameters import refuse_unknown


@contextmanager
def document(path: Path) -> Iterator[dict[str, Any]]:
    """Its keys and values. An error in the block is reported as one in this file."""
    try:
        # YAML 1.2: 1e-4 is a number, `no` is text, and a repeated key is refused.
        values = YAML(typ="safe", pure=True).load(path.read_bytes())
        if not isinstance(values, dict):
            raise InputError("expected lines of `key: value`")
        yield values
    except (YAMLError, InputError) as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None


def section(values: Any, known: Sequence[str], required: Sequence[str] = ()) -> dict[str, Any]:
    if not isinstance(values, dict):
        raise InputError(f"expected lines of `key: value` for {', '.join(known)}, not {values!r}")
    refuse_unknown(values, list(known))
    for key in required:
        if values.get(key) is None:
            raise InputError(f"`{key}` is missing")
    return values


def text(values: dict[str, Any], key: str) -> str:
    """Empty if the key is absent. A name may look like a number."""
    if isinstance(values.get(key), list | dict):
        raise InputError(f"{key} must be one piece of text: put it in quotes")
    return "" if values.get(key) is None else str(values[key])
