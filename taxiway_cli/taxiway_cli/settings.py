"""The nodes' parameters, from a ROS parameters file and the command line."""

import dataclasses
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from taxiway_cli.arguments import given
from taxiway_core.errors import InputError
from taxiway_core.parameters import from_values, refuse_unknown
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.parameters import PerceptionParameters
from taxiway_supervisor.parameters import SupervisorParameters

CONFIG = Path(__file__).parent / "config"
NODES: dict[str, Any] = {
    "taxiway_perception": PerceptionParameters,
    "taxiway_filter": FilterParameters,
    "taxiway_supervisor": SupervisorParameters,
}


def settings(
    arguments: Namespace,
) -> tuple[PerceptionParameters, FilterParameters, SupervisorParameters]:
    path = getattr(arguments, "params", None) or CONFIG / "taxiway.yaml"
    saved = _read(path)
    perception, localization, rules = (
        from_values(kind, saved[node] | given(arguments, kind)) for node, kind in NODES.items()
    )
    return perception, localization, rules


def as_yaml(each_node: Sequence[Any], **common: Any) -> bytes:
    """A parameters file, which ROS and `settings` both read."""
    sections = {}
    for name, values in zip(NODES, each_node, strict=True):
        # ROS can't read an empty list.
        own = {k: v for k, v in dataclasses.asdict(values).items() if v != ()}
        sections[name] = {"ros__parameters": own | common}
    return yaml.dump(sections, Dumper=_Quoting, allow_unicode=True, encoding="utf-8")


class _Quoting(yaml.SafeDumper):
    """ROS's parser takes more bare words for numbers and booleans than PyYAML's does."""

    def choose_scalar_style(self) -> Any:
        return '"' if self.event.tag.endswith(":str") else super().choose_scalar_style()


def _read(path: Path) -> dict[str, dict[str, Any]]:
    """Each node's values. Sections for other nodes are left alone."""
    owners = {
        field.name: node for node, kind in NODES.items() for field in dataclasses.fields(kind)
    }
    saved: dict[str, dict[str, Any]] = {node: {} for node in NODES}
    try:
        sections = {
            str(name).rpartition("/")[2]: body
            for name, body in yaml.safe_load(path.read_bytes()).items()
        }
        ours = [name for name in ("**", *NODES) if name in sections]
        if not ours:
            raise InputError(f"it has no section for {' or '.join(NODES)}")
        for name in ours:
            values = {
                k: v
                for k, v in (sections[name]["ros__parameters"] or {}).items()
                if k != "use_sim_time"
            }
            refuse_unknown(values, list(owners))
            for key, value in values.items():
                saved[owners[key] if name == "**" else name][key] = value
    except (yaml.YAMLError, InputError) as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None
    except (AttributeError, KeyError, TypeError):
        raise InputError(
            f"{path}: expected each node's name, then `ros__parameters:`, then its values"
        ) from None
    return saved
