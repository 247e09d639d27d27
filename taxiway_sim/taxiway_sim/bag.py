"""A taxi as a bag."""

from pathlib import Path

from tqdm import tqdm

from taxiway_core.bags import write_bag
from taxiway_sim.taxi import Taxi
from taxiway_sim.workers import in_parallel


def write_taxi(taxi: Taxi, path: Path) -> None:
    frames = in_parallel(taxi.encoded, range(taxi.frame_count))
    write_bag(
        taxi.records(iter(tqdm(frames, "rendering", taxi.frame_count, unit="frame", disable=None))),
        path,
    )
