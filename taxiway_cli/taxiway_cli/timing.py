"""Our own stages, the `replay` command and the CPU, timed."""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from taxiway_core.errors import InputError
from taxiway_perception import framing
from taxiway_perception.bundle import GRAPH
from taxiway_perception.images import UnreadableImage
from taxiway_perception.openvino_backend import openvino
from taxiway_perception.parallel import each_frame
from taxiway_perception.perception import Perception
from taxiway_perception.segmentation import Segmentation
from taxiway_replay.bags.bag import Bag
from taxiway_replay.chain import Chain
from taxiway_replay.replay import input_names

_MOST_FRAMES, _SQUARE = 300, 768


def stages_ms(bag: Bag, perception: Perception, chain: Chain) -> dict[str, list[float]]:
    """One frame at a time, on all cores, and without the first, which compiles the network."""
    stages: dict[str, list[float]] = defaultdict(list)

    def timed(stage: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            started = time.perf_counter()
            result = function(*arguments)
            stages[stage].append(1000 * (time.perf_counter() - started))
            return result

        return call

    def segment(fitted: np.ndarray) -> Segmentation:
        seen = perception.segment(fitted, perception.method.features)
        _ = seen.masks
        return seen

    camera, names = bag.image_topic(), input_names(bag, chain)
    chain.localization.on_frame = timed("filter", chain.localization.on_frame)  # type: ignore[method-assign]
    for topic, time_ns, message in bag.messages(set(names)):
        chain.advance(time_ns)
        if message is not None and topic != camera:
            chain.inputs[names[topic]](message)
        elif message is not None and len(chain.run.frames) < _MOST_FRAMES:
            with suppress(UnreadableImage):
                fitted = timed("resize", perception.fit)(
                    timed("decode", perception.decode)(message)
                )
                percept = timed("trust", perception.judge)(timed("network", segment)(fitted))
                timed("supervisor", chain.on_frame)(message, percept.masks, percept.trust)
                stages["supervisor"][-1] -= stages["filter"][-1]
    if len(chain.run.frames) < 2:
        raise InputError(f"{bag.path} has too few readable frames to time")
    return {name: ms[1:] for name, ms in stages.items()}


def replay_command(bag: Path, settings: bytes) -> tuple[float, float]:
    """Its seconds from start to exit, report included, and its peak memory in MB."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.yaml").write_bytes(settings)
        words = "replay", "--params", f"{folder}/settings.yaml", "--out", folder, "--", str(bag)
        started = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "taxiway_cli", *words], stdout=subprocess.DEVNULL
        )
        peak_mb = 0.0
        while process.poll() is None:
            peak_mb = max(peak_mb, peak_memory_mb(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.1)
        if process.returncode:
            raise InputError("`taxiway replay` failed on this bag")
        return time.perf_counter() - started, peak_mb


def peak_memory_mb(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6


def network_flops(perception: Perception, image: np.ndarray) -> float:
    """Of its convolutions, for one frame."""
    model = openvino.Core().read_model(perception.bundle.folder / GRAPH)
    model.reshape({0: framing.padded(perception.fit(image))[None].shape, 1: (1, 3)})
    layers = [layer for layer in model.get_ops() if layer.get_type_name().endswith("Convolution")]
    return float(
        sum(2 * np.prod([*x.output(0).shape, *[*x.input_value(1).shape][-3:]]) for x in layers)
    )


def peak_flops() -> float:
    """Of fp32 matrix products on every core: the best of a few."""
    square, cores = np.ones((_SQUARE, _SQUARE), np.float32), len(os.sched_getaffinity(0))
    rates = []
    for _ in range(5):
        started = time.perf_counter()
        count = len(list(each_frame(lambda _: square @ square, range(8 * cores), cores)))
        rates.append(count * 2 * _SQUARE**3 / (time.perf_counter() - started))
    return max(rates)
