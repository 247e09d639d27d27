"""`taxiway bench`."""

import os
import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from taxiway_cli.demo import has_ros
from taxiway_cli.output import print_table
from taxiway_cli.settings import settings
from taxiway_core.errors import InputError
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.localization import Localization
from taxiway_filter.maps import read_map
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.images import UnreadableImage
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_perception.segmentation import Segmentation
from taxiway_replay.bag import open_bag
from taxiway_replay.chain import Chain
from taxiway_replay.replay import input_names, replay
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.bag import write_taxi
from taxiway_sim.taxi import Scenario, Taxi
from taxiway_supervisor.parameters import SupervisorParameters


def bench(arguments: Namespace) -> None:
    perception, localization, rules = settings(arguments)
    core, bag = Perception(perception), arguments.bag
    if bag is None:
        localization = replace(localization, map=str(BUILT_IN_MAP))
        bag = arguments.cache / ("raw_1080p" if arguments.raw else "jpeg_1080p")
        if not bag.exists():
            scenario = Scenario(
                seed=1, seconds=8, frame_rate=30, jpeg_quality=0 if arguments.raw else 90
            )
            write_taxi(Taxi(read_map(BUILT_IN_MAP), scenario), bag)
    print(
        f"{bag} on {perception.backend} {perception.device}, {len(os.sched_getaffinity(0))} cores\n"
    )
    stages = _time_stages(bag, core, Chain("", Localization(localization), rules))
    stages["all"] = np.sum(list(stages.values()), axis=0).tolist()
    rows = [
        (name, *(f"{x:.1f}" for x in (np.mean(ms), *np.percentile(ms, (50, 99)))))
        for name, ms in stages.items()
    ]
    print_table([("stage", "mean ms", "p50 ms", "p99 ms"), *rows])

    with open_bag(bag) as opened:
        cores, started = (core, Localization(localization), rules), time.perf_counter()
        frames = len(replay(opened, *cores).frames)
        rate = frames / (time.perf_counter() - started)
        print(f"\nreplay: {rate:.1f} frames a second, without start-up and the report")
        seconds = opened.reader.duration / NS_PER_S
    print(
        _live(bag, frames, seconds, perception, localization, rules)
        if has_ros()
        else "live nodes: ROS is not set up here"
    )


def _time_stages(path: Path, perception: Perception, chain: Chain) -> dict[str, list[float]]:
    """Milliseconds for each frame but the first, which compiles the network."""
    stages: dict[str, list[float]] = defaultdict(list)

    def timed(stage: str, function: Callable[..., Any], *arguments: Any) -> Any:
        started = time.perf_counter()
        result = function(*arguments)
        stages[stage].append(1000 * (time.perf_counter() - started))
        return result

    def segment(fitted: np.ndarray) -> Segmentation:
        seen = perception.segment(fitted, perception.method.features)
        _ = seen.masks
        return seen

    with open_bag(path) as bag:
        camera = bag.image_topic()
        names = input_names(bag, chain)
        for topic, time_ns, message in bag.messages(set(names)):
            chain.advance(time_ns)
            if message is not None and topic != camera:
                chain.inputs[names[topic]](message)
            elif message is not None:
                with suppress(UnreadableImage):
                    fitted = timed(
                        "resize", perception.fit, timed("decode", perception.decode, message)
                    )
                    seen = timed("network", segment, fitted)
                    trust = timed("trust", perception.judge, seen).trust
                    timed("filter", chain.on_frame, message, seen.masks, trust)
    if len(stages["filter"]) < 2:
        raise InputError(f"{path} has too few readable frames to time")
    return {name: stages[name][1:] for name in ("decode", "resize", "network", "trust", "filter")}


def _live(
    bag: Path,
    frames: int,
    seconds: float,
    perception: PerceptionParameters,
    localization: FilterParameters,
    rules: SupervisorParameters,
) -> str:
    from taxiway_cli.stack_node import Stack, isolate

    isolate()
    handled = len(Stack(perception, localization, rules, {}).record(bag, pictures=False).frames)
    return (
        f"live nodes: {handled / seconds:.1f} frames a second of the {frames / seconds:.1f} played "
        f"({handled} of {frames}), with the player on the same cores"
    )
