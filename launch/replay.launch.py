"""The vehicle's nodes on a bag's clock, until the bag ends."""

from pathlib import Path

from launch import LaunchContext, LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    IncludeLaunchDescription,
    OpaqueFunction,
    Shutdown,
    TimerAction,
)
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node

from taxiway_core.environment import node_environment
from taxiway_core.topics import INNOVATION, OUTPUT_PATTERN

HERE = Path(__file__).parent
CONFIG = HERE.parent / "config"


def plots(context: LaunchContext) -> list[Node]:
    topic = Path("/", context.launch_configurations["namespace"], INNOVATION)
    curves = [f"{topic}/trust", f"{topic}/nis"]
    return [Node(package="rqt_plot", executable="rqt_plot", arguments=curves)]


def generate_launch_description() -> LaunchDescription:
    bag, rate, delay = map(LaunchConfiguration, ("bag", "rate", "delay"))
    play = "ros2", "bag", "play", bag, "--clock", "--rate", rate, "--delay", delay
    return LaunchDescription(
        [
            DeclareLaunchArgument("bag", description="The bag to play"),
            DeclareLaunchArgument("rate", default_value="1.0", description="Speed of playing"),
            DeclareLaunchArgument(
                "delay", default_value="6.0", description="Seconds for the nodes to start"
            ),
            DeclareLaunchArgument(
                "plots", default_value="false", description="Open rqt_plot on trust and innovation"
            ),
            DeclareLaunchArgument(
                "rviz", default_value="false", description="Open RViz on the overlay and the pose"
            ),
            IncludeLaunchDescription(
                str(HERE / "vehicle.launch.py"), launch_arguments=[("use_sim_time", "true")]
            ),
            ExecuteProcess(
                cmd=[*play, "--exclude-regex", OUTPUT_PATTERN],
                additional_env=node_environment(CONFIG),
                output="screen",
                on_exit=TimerAction(period=1.0, actions=[Shutdown(reason="the bag ended")]),
            ),
            # rqt_plot drops a curve whose topic nobody publishes yet.
            TimerAction(
                period=delay,
                actions=[OpaqueFunction(function=plots)],
                condition=IfCondition(LaunchConfiguration("plots")),
            ),
            Node(
                package="rviz2",
                executable="rviz2",
                arguments=["-d", str(CONFIG / "taxiway.rviz")],
                parameters=[{"use_sim_time": True}],
                condition=IfCondition(LaunchConfiguration("rviz")),
            ),
        ]
    )
