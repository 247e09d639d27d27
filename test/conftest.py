import csv
import os
import re
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import settings

import faults
from taxiway_cli.main import main
from taxiway_core.bags import write_bag
from taxiway_filter.maps import read_map
from taxiway_perception.perception import Perception
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.taxi import Scenario, Taxi

# Before torch is imported: two trainings at once would crawl if their threads spun while waiting.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def real_data():
    """Real airports and frames, which are not in the project: see docs/results.md."""
    folder = Path(os.environ.get("TAXIWAY_REAL_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("set TAXIWAY_REAL_DATA to a folder of real airports and frames")
    return folder


@pytest.fixture(scope="session")
def sample_bag():
    return ROOT / "rosbags" / "sample"


@pytest.fixture(scope="session")
def perception():
    return Perception()


@pytest.fixture(scope="session")
def rendered():
    """A clear 1080p frame on a centerline, and its labels."""
    return Taxi(read_map(BUILT_IN_MAP), Scenario(seed=1, seconds=5)).render(0)


@pytest.fixture
def taxiway(capsys):
    """Runs the command, and returns what it printed."""

    def run(*words):
        main([str(word) for word in words])
        return capsys.readouterr().out

    return run


@pytest.fixture
def refusal(taxiway):
    """Runs a command that must fail with one line, and returns the line."""

    def run(*words):
        with pytest.raises(SystemExit) as stop:
            taxiway(*words)
        assert str(stop.value.code).startswith("error: ")
        assert "\n" not in stop.value.code
        return stop.value.code

    return run


@pytest.fixture(scope="session")
def frames(tmp_path_factory):
    """A dataset of small rendered frames."""
    root = tmp_path_factory.mktemp("frames")
    for seed, name in enumerate(("train", "validation")):
        options = f"--frames 24 --size 192x128 --weather clear --seed {seed}".split()
        main(["simulate", *options, "--out", str(root / name)])
    return root


@pytest.fixture(scope="session")
def sample(sample_bag):
    """Its records, which a test must copy to change."""
    return faults.read(sample_bag)


@pytest.fixture
def probe():
    """Only the tests of the nodes import ROS."""
    from live import Probe
    from taxiway_cli.stack_node import isolate, ros_node

    isolate()
    with ros_node("probe") as node:
        yield Probe(node)


@pytest.fixture
def altered(sample, tmp_path):
    """Writes the sample again, with each of its records passed through some faults."""

    def write(*changes):
        records = deepcopy(sample)
        for change in changes:
            records = [new for record in records for new in change(*record)]
        write_bag(records, tmp_path / "bag")
        return tmp_path / "bag"

    return write


@pytest.fixture(scope="session")
def replayed(sample_bag, tmp_path_factory):
    """The folder of all that `replay` can write of the sample."""
    folder = tmp_path_factory.mktemp("replayed")
    main(
        [
            "replay",
            *map(str, (sample_bag, "--map", BUILT_IN_MAP, "--out", folder)),
            "--mcap",
            "--video",
        ]
    )
    return folder


@pytest.fixture
def world(tmp_path):
    """The built-in airport, between a neighbour 5 km north, a bare strip and a heliport."""
    home = BUILT_IN_MAP.read_text().removesuffix("99\n")
    shifted = re.sub(r"\b4[56]\.\d{5,}", lambda x: f"{float(x[0]) + 0.045:.8f}", home)
    strip = "1 0 0 0 BARE Strip\n110 1 0 0\n111 10.0 10.0\n111 10.001 10.0\n113 10.0 10.001\n"
    (tmp_path / "world.dat").write_text(
        shifted.replace("XTWY", "NRTH") + strip + "17 0 0 0 HELI Roof\n" + home
    )
    return tmp_path / "world.dat"


def rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))
