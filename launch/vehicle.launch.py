"""The perception, filter and supervisor nodes."""

from pathlib import Path

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.events.process import ProcessExited
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from taxiway_core.environment import REFUSED, RESTART_S, node_environment

CONFIG = Path(__file__).parent.parent / "config"
# The arguments that, when given, win over the parameters file.
OVERRIDES = {
    "perception": ("model", "backend", "device", "body_mask", "trust_method"),
    "filter": ("map", "airport", "calibration", "trust_policy"),
    "supervisor": ("lidar_topics", "capture_folder"),
}


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument(
                "params",
                default_value=str(CONFIG / "taxiway.yaml"),
                description="A parameters file",
            ),
            DeclareLaunchArgument("use_sim_time", default_value="false", choices=["true", "false"]),
            *(
                DeclareLaunchArgument(
                    name, default_value="", description=f"The {node} node's parameter"
                )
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
    if not Path(given["params"]).is_file():
        # launch_ros would only warn, and the nodes would run on their defaults.
        raise RuntimeError(f"{given['params']}: no such parameters file")
    return [
        Node(
            package=f"taxiway_{node}",
            executable=node,
            parameters=[
                given["params"],
                {"use_sim_time": given["use_sim_time"] == "true"}
                | {
                    name: ParameterValue(given[name], value_type=str)
                    for name in names
                    if given[name]
                },
            ],
            additional_env=node_environment(CONFIG),
            output="screen",
            respawn=True,
            respawn_delay=RESTART_S,
            on_exit=end_if_refused,
        )
        for node, names in OVERRIDES.items()
    ]
