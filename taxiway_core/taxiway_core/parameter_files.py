"""ROS parameters files, read more kindly than ROS reads them, and written so that it can't err.

ROS refuses a list that mixes 0 with 0.1, takes the airport 1E4 for a number, and passes over a
node whose name is misspelt without a word.
"""

import dataclasses
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from taxiway_core.documents import document
from taxiway_core.errors import InputError
from taxiway_core.parameters import Parameters, nearest, refuse_unknown

SIM_TIME = "use_sim_time"
_VALUES = "ros__parameters"
_LAYOUT = f"expected each node's name, then `{_VALUES}:`, then its values"
_NOTHING = "", "~", "null"
_TRUTHS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


def read_parameters(
    path: Path, nodes: Mapping[str, type[Parameters]], namespace: str = ""
) -> dict[str, dict[str, Any]]:
    """Each node's values. Sections for other nodes and other namespaces are left alone."""
    fields = {node: {f.name: f for f in dataclasses.fields(kind)} for node, kind in nodes.items()}
    saved: dict[str, dict[str, Any]] = {}
    with document(path, as_text=True) as tree:
        sections = list(_sections(tree, ""))
        for name, values in sections:
            last = name.rpartition("/")[2]
            if last not in nodes and (meant := nearest(last, list(nodes), 0.8)):
                raise InputError(f"unknown node {last!r}: the nearest is {meant!r}")
            chosen = [node for node in nodes if _matches(name, node, namespace)]
            if chosen:
                refuse_unknown(values, [SIM_TIME, *(key for x in chosen for key in fields[x])])
            for node in chosen:
                saved.setdefault(node, {}).update(_typed(values, fields[node]))
        if not saved:
            names = ", ".join(name for name, _ in sections)
            raise InputError(
                f"it has no section for {' or '.join(nodes)} in the namespace "
                f"/{namespace.strip('/')}, only {names or 'none'}"
            )
    return {node: saved.get(node, {}) for node in nodes}


def for_ros(values: Mapping[str, Mapping[str, Any]]) -> bytes:
    """JSON is YAML with every text in quotes. ROS can't read an empty list."""
    sections = {
        f"/**/{node}": {_VALUES: {key: value for key, value in own.items() if value != ()}}
        for node, own in values.items()
    }
    return json.dumps(sections, ensure_ascii=False, indent=1).encode()


def _sections(tree: Any, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """A namespace may be part of a name, or a level above it."""
    if not isinstance(tree, dict):
        raise InputError(_LAYOUT)
    for key, branch in tree.items():
        if key != _VALUES:
            yield from _sections(branch, f"{name}/{key}".replace("//", "/") if name else str(key))
        elif name and isinstance(branch or {}, dict):
            yield name, branch or {}
        else:
            raise InputError(_LAYOUT)


def _matches(section: str, node: str, namespace: str) -> bool:
    """As in ROS, except that a bare name holds in any namespace."""
    wildcards = {"**": r"(/\w+)*", "*": r"/\w+"}
    parts = section.strip("/").split("/")
    pattern = "".join(wildcards.get(part, re.escape(f"/{part}")) for part in parts)
    full_name = f"/{namespace.strip('/')}/{node}".replace("//", "/")
    return section == node or bool(re.fullmatch(pattern, full_name))


def _typed(values: dict[str, Any], fields: dict[str, dataclasses.Field[Any]]) -> dict[str, Any]:
    typed = {k: _as(type(fields[k].default), text) for k, text in values.items() if k in fields}
    if SIM_TIME in values:
        typed[SIM_TIME] = _as(bool, values[SIM_TIME])
    return typed


def _as(kind: type, text: Any) -> Any:
    """What doesn't convert stays as it is, and the parameter's own check names it."""
    if kind in (str, tuple) and text in _NOTHING:
        return kind()
    with suppress(ValueError, TypeError):
        if kind is tuple and isinstance(text, list):
            return tuple(map(float, text))
        if kind is bool:
            return _TRUTHS.get(str(text).lower(), text)
        if kind in (int, float):
            return kind(text)
    return text
