"""`taxiway demo`."""

import importlib.util
from argparse import Namespace
from dataclasses import replace

from taxiway_cli.output import claim
from taxiway_cli.replay import conclude
from taxiway_cli.settings import settings
from taxiway_filter.camera import Camera
from taxiway_filter.localization import Localization
from taxiway_filter.maps import read_map
from taxiway_perception.perception import Perception
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.chain import Chain
from taxiway_replay.replay import replay
from taxiway_replay.report import RESULTS
from taxiway_sim import BUILT_IN_MAP, weather
from taxiway_sim.bag import write_taxi
from taxiway_sim.taxi import Scenario, Taxi

_WEATHERS = ("clear", "worn", "water", "low_sun", "fog", "snow", "night", "clear")
SCENARIO = Scenario(
    seed=13,
    seconds=40,
    weathers=[weather.named(name, 0.95) for name in _WEATHERS],
    camera=Camera.from_field_of_view(960, 540, 80),
)


def demo(arguments: Namespace) -> None:
    perception, localization, rules = settings(arguments)
    localization = replace(localization, map=str(BUILT_IN_MAP))
    core = Perception(perception)  # a bad model or device is refused before the rendering
    bag = arguments.out / "demo_taxi"
    arguments.force = bag.exists()  # the results beside it are then an earlier demo's
    claim(arguments, *RESULTS)
    if not bag.exists():
        print("Rendering a taxi through changing weather at Taxiway Field.", flush=True)
        write_taxi(Taxi(read_map(BUILT_IN_MAP), SCENARIO), bag)
    if has_ros():
        from taxiway_cli.stack_node import Stack, isolate

        print("Playing it through the live nodes.", flush=True)
        isolate()
        conclude(lambda _: Stack(perception, localization, rules, {}).record(bag), arguments.out)
    else:
        print("ROS is not set up here, so the bag is replayed in one process.", flush=True)
        chain = Chain(bag.name, Localization(localization), rules)
        with open_bag(bag) as opened:
            conclude(lambda _: replay(opened, core, chain), arguments.out)


def has_ros() -> bool:
    # The checkout's own taxiway_msgs/ folder is found too, as a namespace with no origin.
    specs = map(importlib.util.find_spec, ("rclpy", "taxiway_msgs", "tf2_msgs"))
    return all(spec and spec.origin for spec in specs)
