"""The perception, filter and supervisor nodes."""

import atexit
import os
import tempfile
from pathlib import Path

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.events.process import ProcessExited
from launch_ros.actions import Node

from taxiway_core import topics
from taxiway_core.environment import REFUSED, RESTART_S, node_environment
from taxiway_core.parameter_files import SIM_TIME, for_ros, read_parameters
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.parameters import PerceptionParameters
from taxiway_supervisor.parameters import SupervisorParameters

CONFIG = Path(__file__).parent.parent / "config"
NODES = {
    "taxiway_perception": PerceptionParameters,
    "taxiway_filter": FilterParameters,
    "taxiway_supervisor": SupervisorParameters,
}
# The arguments that, when given, win over the parameters file.
OVERRIDES = {
    "taxiway_perception": ("model", "backend", "device", "body_mask", "trust_method"),
    "taxiway_filter": ("map", "airport", "calibration", "trust_policy"),
    "taxiway_supervisor": ("lidar_topics", "capture_folder"),
}


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument(
                "params",
                default_value=str(CONFIG / "taxiway.yaml"),
                description="A parameters file",
            ),
            DeclareLaunchArgument(
                "namespace", default_value="", description="For the nodes and their topics"
            ),
            DeclareLaunchArgument(
                "remaps", default_value="", description="Such as /odom:=/wheel/odom, with commas"
            ),
            DeclareLaunchArgument(SIM_TIME, default_value="", description="true or false"),
            *(
                DeclareLaunchArgument(name, default_value="", description=f"A parameter of {node}")
                for node, names in OVERRIDES.items()
                for name in names
            ),
            OpaqueFunction(function=nodes),
        ]
    )


def end_if_refused(event: ProcessExited, _: LaunchContext) -> list[Shutdown]:
    return [Shutdown(reason=f"{event.process_name} refused its settings")] * (
        event.returncode == REFUSED
    )


def nodes(context: LaunchContext) -> list[Node]:
    given = context.launch_configurations
    values = read_parameters(Path(given["params"]).expanduser(), NODES, given["namespace"])
    for node, names in OVERRIDES.items():
        values[node] |= {name: given[name] for name in names if given[name]}
        if given[SIM_TIME]:
            values[node][SIM_TIME] = given[SIM_TIME].lower() in ("true", "1")
    lidars = values["taxiway_supervisor"].get("lidar_topics", "").replace(",", " ").split()
    remaps = topics.remaps(given["remaps"].replace(",", " ").split(), lidars)
    with tempfile.NamedTemporaryFile(prefix="taxiway_", suffix=".yaml", delete=False) as file:
        file.write(for_ros(values))
    atexit.register(os.remove, file.name)
    return [
        Node(
            package=node,
            executable=node.removeprefix("taxiway_"),
            namespace=given["namespace"] or None,
            parameters=[file.name],
            remappings=list(remaps.items()),
            additional_env=node_environment(CONFIG),
            output="screen",
            respawn=True,
            respawn_delay=RESTART_S,
            on_exit=end_if_refused,
        )
        for node in NODES
    ]
