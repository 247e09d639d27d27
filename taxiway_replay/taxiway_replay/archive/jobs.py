"""Finds the bags, gives each to a worker, and keeps each result as it comes."""

import hashlib
import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from distributed import Client, KilledWorker, LocalCluster, as_completed

from taxiway_core.errors import InputError
from taxiway_core.files import write_bytes
from taxiway_filter.chart import Chart
from taxiway_filter.localization import Localization
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_replay.archive.totals import Totals, totals_of
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.bags.storage import METADATA, SUFFIXES
from taxiway_replay.chain import Chain
from taxiway_replay.replay import replay
from taxiway_supervisor.parameters import SupervisorParameters

FORMAT_VERSION = 1
_CONNECT_S = 15


def find_bags(folder: Path) -> list[Path]:
    """Each folder that has a metadata.yaml, and each bag file outside those."""
    bags = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [] if METADATA in files else [x for x in folders if x[0] != "."]
        if METADATA in files:
            bags.append(Path(parent))
        else:
            bags += [Path(parent, x) for x in files if x.endswith(SUFFIXES) and x[0] != "."]
    return sorted(bags)


@dataclass(frozen=True)
class Job:
    """`version` stands for the contents of the model and of the files that the settings name."""

    perception: PerceptionParameters
    localization: FilterParameters
    rules: SupervisorParameters
    remaps: tuple[tuple[str, str], ...]
    version: str

    def __call__(self, path: Path) -> tuple[Totals | None, str]:
        """The totals, and what was wrong."""
        try:
            perception, chart = self._cores()
            chain = Chain("", Localization(self.localization, chart), self.rules)
            with open_bag(path, dict(self.remaps)) as bag:
                run = replay(bag, perception, chain, brief=True)
        except (InputError, OSError) as error:
            return None, str(error)
        return (totals_of(run), "; ".join(run.notes)) if run.frames else (None, "it has no frames")

    @lru_cache(1)  # noqa: B019
    def _cores(self) -> tuple[Perception, Chart | None]:
        return Perception(replace(self.perception, threads=1)), Localization(
            self.localization
        ).chart

    def key(self, bag: Path) -> str:
        """Another bag or other settings have another."""
        files = sorted(bag.iterdir()) if bag.is_dir() else [bag]
        return hashlib.sha256(repr((self, bag, [*map(stamp_of, files)])).encode()).hexdigest()[:24]


def stamp_of(file: Path) -> tuple[str, int, int] | None:
    return (file.name, file.stat().st_size, file.stat().st_mtime_ns) if file.is_file() else None


def results(
    job: Job, bags: list[Path], folder: Path, address: str
) -> Iterator[tuple[Path, Totals | None, str]]:
    """In any order. Those that `folder` has from an earlier run are not done again."""
    missing = {}
    for bag in bags:
        file, saved = folder / f"{job.key(bag)}.json", {}
        with suppress(OSError, ValueError):
            saved = json.loads(file.read_bytes())
        if saved.get("format_version") == FORMAT_VERSION:
            yield bag, saved["totals"], saved["problem"]
        else:
            missing[bag] = file
    if not missing:
        return
    with _client(address, len(missing)) as client:
        futures = dict(zip(client.map(job, list(missing), pure=False), missing, strict=True))
        for future in as_completed(futures):
            bag = futures.pop(future)
            try:
                totals, problem = future.result()
            except KilledWorker:
                totals, problem = None, "each worker that took it died"
            if totals:
                saved = {"format_version": FORMAT_VERSION, "totals": totals, "problem": problem}
                write_bytes(missing[bag], json.dumps(saved).encode())
            yield bag, totals, problem


@contextmanager
def _client(address: str, bags: int) -> Iterator[Client]:
    if address:
        try:
            client = Client(address, timeout=_CONNECT_S)
        except (OSError, ValueError) as error:
            raise InputError(f"no Dask scheduler at {address}: {error}") from None
        with client:
            yield client
        return
    # A scheduler runs any code that it is sent, so ours is on loopback with a throwaway key.
    with (
        LocalCluster(
            n_workers=min(len(os.sched_getaffinity(0)), bags),
            threads_per_worker=1,
            host="127.0.0.1",
            security=True,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            silence_logs=logging.CRITICAL,
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client
