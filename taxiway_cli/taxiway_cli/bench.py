"""`taxiway bench`."""

import importlib.util
import os
import time
from argparse import Namespace
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from taxiway_cli import timing
from taxiway_cli.demo import has_ros
from taxiway_cli.output import print_table
from taxiway_cli.settings import as_yaml, settings
from taxiway_filter.localization import Localization
from taxiway_filter.maps import read_map
from taxiway_perception.images import from_message
from taxiway_perception.perception import Perception
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.chain import Chain
from taxiway_replay.replay import replay
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.bag import write_taxi
from taxiway_sim.taxi import Scenario, Taxi

_SECONDS, _PEER_FRAMES = 20, 8


def bench(arguments: Namespace) -> None:
    perception, localization, rules = settings(arguments)
    core, bag = Perception(perception), arguments.bag or _rendered(arguments.cache, arguments.raw)
    if arguments.bag is None:
        localization = replace(localization, map=str(BUILT_IN_MAP))
    rules = replace(rules, capture_folder="")
    cores = len(os.sched_getaffinity(0))
    print(f"{bag} on {perception.backend} {perception.device} in {core.precision}, {cores} cores\n")

    with open_bag(bag) as opened:
        stages = timing.stages_ms(opened, core, Chain("", Localization(localization), rules))
        frames = (m for *_, m in opened.messages({opened.image_topic()}) if m)
        images = [*map(from_message, islice(frames, _PEER_FRAMES))]
        chain, started_s = Chain("", Localization(localization), rules), time.perf_counter()
        count = len(replay(opened, core, chain).frames)
        loop_hz = count / (time.perf_counter() - started_s)
    stages["all"] = np.sum(list(stages.values()), axis=0).tolist()
    rows = [
        (name, *(f"{x:.1f}" for x in (np.mean(ms), *np.percentile(ms, (50, 99)))))
        for name, ms in stages.items()
    ]
    print_table([("one frame at a time", "mean ms", "p50 ms", "p99 ms"), *rows])
    if perception.device.upper() == "CPU":
        flops = timing.network_flops(core, images[0]) / np.median(stages["network"]) * 1000
        peak = timing.peak_flops()
        print(
            f"the network: {flops / 1e9:.0f} G operations a second, "
            f"{flops / peak:.0%} of the CPU's fp32 peak"
        )

    seconds, peak_mb = timing.replay_command(bag, as_yaml((perception, localization, rules)))
    print(f"\n`taxiway replay`: {count} frames in {seconds:.1f} s, in {peak_mb:.0f} MB\n")
    rates = [
        ("`taxiway replay`", "from start to exit", count / seconds),
        ("`taxiway replay`", "without start-up and the report", loop_hz),
    ]
    if arguments.peers:
        rates += _peers(images, core, arguments.cache)
    rows = [(f"{name}: {how}", f"{hz:.3g}", f"{rates[0][2] / hz:.2f}") for name, how, hz in rates]
    print_table([("", "frames a second", "ours over it"), *rows])

    if not has_ros():
        print("\nlive nodes: ROS is not set up here")
        return
    from taxiway_cli import bench_node
    from taxiway_cli.stack_node import Stack, isolate

    isolate()
    stack = Stack(perception, localization, rules, {})
    ms = bench_node.latencies_ms(stack, bag)
    p50, p99 = np.nanpercentile(ms, (50, 99))
    print(f"\nlive, with the player on the same cores: {np.isfinite(ms).sum()} of {len(ms)} frames")
    print(f"from image to decision: p50 {p50:.0f} ms, p99 {p99:.0f} ms")
    print(
        "the perception node: first mask after {:.1f} s, in {:.0f} MB".format(
            *bench_node.perception_start(stack, bag)
        )
    )


def _rendered(cache: Path, raw: bool) -> Path:
    bag = cache / ("raw_1080p" if raw else "jpeg_1080p")
    if not bag.exists():
        scenario = Scenario(seed=1, seconds=_SECONDS, frame_rate=30, jpeg_quality=0 if raw else 90)
        write_taxi(Taxi(read_map(BUILT_IN_MAP), scenario), bag)
    return bag


def _peers(images: list[np.ndarray], core: Perception, cache: Path) -> list[tuple[str, str, float]]:
    """Their masks alone, from frames that are already decoded and scaled."""
    if not all(map(importlib.util.find_spec, ("torch", "nncf", "pytorchcv"))):
        print("the peers need `pip install '.[training]'` in the checkout\n")
        return []
    from taxiway_training import peers

    given, size = core.parameters, core.bundle.input_size
    on_torch = given.backend == "torch"
    timings = [
        *peers.on_openvino(images, size, "CPU" if on_torch else given.device, cache / "peers"),
        *peers.on_torch(images, size, given.device if on_torch else "cpu"),
    ]
    return [(each.name, each.how, each.rate_hz) for each in timings]
