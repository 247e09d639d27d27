"""The nodes' parameters, from a ROS parameters file and the command line."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from taxiway_cli.arguments import given
from taxiway_core import topics
from taxiway_core.parameter_files import SIM_TIME, for_ros, read_parameters
from taxiway_core.parameters import from_values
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
    saved = _saved(arguments)
    for values in saved.values():
        values.pop(SIM_TIME, None)
    perception, localization, rules = (
        from_values(kind, saved[node] | given(arguments, kind)) for node, kind in NODES.items()
    )
    return perception, localization, rules


def uses_sim_time(arguments: Namespace) -> bool:
    return arguments.use_sim_time or any(
        x.get(SIM_TIME) is True for x in _saved(arguments).values()
    )


def remaps(arguments: Namespace) -> dict[str, str]:
    return topics.remaps(arguments.remap, settings(arguments)[2].lidars)


def as_yaml(each_node: Sequence[Any], **common: Any) -> bytes:
    """A parameters file, which ROS and `settings` both read."""
    return for_ros({name: vars(x) | common for name, x in zip(NODES, each_node, strict=True)})


def _saved(arguments: Namespace) -> dict[str, dict[str, Any]]:
    path = getattr(arguments, "params", None) or CONFIG / "taxiway.yaml"
    return read_parameters(path, NODES, getattr(arguments, "namespace", ""))
