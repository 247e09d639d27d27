"""Starts the nodes as processes of their own, and watches them from a node in this one."""

import math
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from taxiway_msgs.msg import Status

from taxiway_cli.output import warn
from taxiway_cli.settings import CONFIG, NODES, as_yaml
from taxiway_core import topics
from taxiway_core.environment import REFUSED, RESTART_S, node_environment
from taxiway_core.errors import InputError
from taxiway_core.topics import absolute
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.parameters import PerceptionParameters
from taxiway_replay.bags.bag import open_bag
from taxiway_supervisor.parameters import SupervisorParameters

if TYPE_CHECKING:
    from taxiway_replay.run import Run

_START_WITHIN_S, _DRAIN_S, _STOP_WITHIN_S = 120.0, 1.0, 5.0


def isolate() -> None:
    """Keeps this process and its children on this machine, and out of any running system."""
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    os.environ["ROS_DOMAIN_ID"] = str(50 + os.getpid() % 50)
    os.environ.pop("ROS_STATIC_PEERS", None)


def naming(namespace: str, remaps: dict[str, str]) -> list[str]:
    """As options for a node."""
    rules = {"__ns": absolute(namespace), **remaps}
    return ["--ros-args", *(word for pair in rules.items() for word in ("-r", ":=".join(pair)))]


@contextmanager
def ros_node(name: str, options: list[str] | None = None) -> Iterator[Node]:
    os.environ.update(node_environment(CONFIG))
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = Node(name, cli_args=options, start_parameter_services=False)
        yield node
        node.destroy_node()
    finally:
        rclpy.shutdown()


@contextmanager
def started(*arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen([sys.executable, "-m", *arguments])
    try:
        yield process
    finally:
        process.send_signal(signal.SIGTERM)
        try:
            process.wait(_STOP_WITHIN_S)
        except subprocess.TimeoutExpired:
            process.kill()


class Stack:
    def __init__(
        self,
        perception: PerceptionParameters,
        localization: FilterParameters,
        rules: SupervisorParameters,
        remaps: dict[str, str],
        namespace: str = "",
    ) -> None:
        self._perception, self._localization, self._rules = perception, localization, rules
        self._remaps, self._namespace = remaps, namespace
        self._statuses: dict[str, Status] = {}

    @contextmanager
    def options(self, sim_time: bool, remaps: dict[str, str]) -> Iterator[list[str]]:
        """For any node's command line."""
        with tempfile.TemporaryDirectory() as folder:
            saved = Path(folder) / "taxiway.yaml"
            values = self._perception, self._localization, self._rules
            saved.write_bytes(as_yaml(values, use_sim_time=sim_time))
            yield [*naming(self._namespace, remaps), "--params-file", str(saved)]

    def run(
        self,
        bag: Path | None,
        rate: float = 1.0,
        attach: Callable[[Node], Any] = id,
        sim_time: bool = False,
    ) -> None:
        """Until the bag ends, or for ever without one. `attach` may add subscriptions."""
        inputs = self._topics_in(bag) if bag else {}
        remaps = self._remaps | inputs
        with ExitStack() as resources:
            node = resources.enter_context(ros_node("taxiway_run", naming(self._namespace, remaps)))
            node.create_subscription(Status, topics.STATUS, self._on_status, 10)
            attach(node)
            executor = SingleThreadedExecutor()
            executor.add_node(node)
            options = resources.enter_context(self.options(sim_time or bag is not None, remaps))

            def start(name: str) -> tuple[float, subprocess.Popen[bytes]]:
                return time.monotonic(), resources.enter_context(started(f"{name}.node", *options))

            nodes = {name: start(name) for name in NODES}

            def spin(seconds: float) -> None:
                deadline = time.monotonic() + seconds
                while time.monotonic() < deadline:
                    executor.spin_once(0.1)
                    for name, (started_s, process) in nodes.items():
                        if process.poll() == REFUSED:
                            sys.exit(REFUSED)  # the node has said why
                        if process.poll() is not None and time.monotonic() > started_s + RESTART_S:
                            warn(f"{name} ended with status {process.poll()}: starting it again")
                            nodes[name] = start(name)

            if bag is None:
                spin(math.inf)
            # Discovery can take seconds, and what the nodes send before it ends is lost.
            deadline = time.monotonic() + _START_WITHIN_S
            while len(self._statuses) < len(nodes):
                if time.monotonic() > deadline:
                    raise InputError(
                        "the nodes started, and were never heard: check the DDS set-up"
                    )
                spin(0.1)
            play = ["play", f"--rate={rate}", f"--exclude={topics.OUTPUT_PATTERN}"]
            play += ["--wait-for", *inputs.values(), "--", str(bag)]
            player = resources.enter_context(started("taxiway_cli", *play))
            while player.poll() is None:
                spin(0.1)
            spin(_DRAIN_S)
            if player.returncode:
                sys.exit(1)

    def record(self, path: Path, rate: float = 1.0) -> "Run":
        from taxiway_filter.localization import Localization
        from taxiway_replay.recorder_node import Recorder
        from taxiway_replay.run import Run

        localization = Localization(self._localization)
        with open_bag(path, self._remaps) as bag:
            frames, truth = bag.topics[bag.image_topic()].count, bag.truth_topic()
            # Where the first fix chooses the airport, the report needs the same one as the filter.
            fixes = self._localization.map and bag.sensor_topic(topics.GNSS)
            for *_, fix in bag.messages([fixes] if fixes else []):
                if localization.airport:
                    break
                if fix:
                    localization.on_fix(fix)
        run = Run(path.resolve().name, localization.airport, self._localization)
        recorder = Recorder(run, truth)
        self.run(path, rate, recorder.attach)
        recorder.finish()
        if not run.useful:
            run.notes += [s.message for s in self._statuses.values() if s.level != Status.OK]
        if (dropped := frames - len(run.frames)) > 0:
            run.notes.append(f"the nodes dropped {dropped} frames; `taxiway replay` handles all")
        return run

    def _on_status(self, status: Status) -> None:
        if status.rate_hz or not (status.handled or status.unreadable):
            self._statuses[status.node] = status  # the silence after the bag's end is no news

    def _topics_in(self, path: Path) -> dict[str, str]:
        with open_bag(path, self._remaps) as bag:
            return bag.remaps_for_nodes(self._localization.input_topics, self._rules.lidars)
