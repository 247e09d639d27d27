"""Damaged copies of our own sample files are read, or refused in words. `make fuzz` tries more."""

import json
import os
import random
import re
import shutil
from dataclasses import asdict

import cv2
import numpy as np
import pytest

import test_bags as bags
import test_import as labels
import test_open_maps as open_maps
import test_trajectory as trajectories
from taxiway_cli.settings import CONFIG, NODES
from taxiway_core.errors import InputError
from taxiway_core.parameter_files import read_parameters
from taxiway_filter.calibration import read_calibration
from taxiway_filter.chart import Chart
from taxiway_filter.maps import MapFile
from taxiway_perception.bundle import SHIPPED
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_replay.bags.bag import open_bag
from taxiway_sim import BUILT_IN_MAP
from taxiway_supervisor.capture.store import MANIFEST, Capture, read_capture
from test_calibration_files import ECHOED, SAVED
from test_import import root  # noqa: F401

RUNS = int(os.environ.get("FUZZ_RUNS", 20))
WORDS = b'null true [] {} [[]] "" "x" -1 0 0.5 1e999 -1e300 NaN 99999999999 ~ *a &a : <a/>'.split()
WORDS += [b"", b"\n", b"\0", b"\xff", b"9" * 400, b"2026-13-45"]
TOKEN = re.compile(rb'"[^"\n]*"|[-\w.]+|\[[^][]{0,200}\]|\{[^{}]{0,200}\}')


def damaged(data, rng):
    for _ in range(rng.choice((1, 1, 2, 5))):
        start = rng.randrange(len(data) + 1)
        end, token, how = start + rng.choice((1, 4, 60)), TOKEN.search(data, start), rng.random()
        if token and how < 0.6:
            data = data[: token.start()] + rng.choice(WORDS) + data[token.end() :]
        elif how < 0.8:
            data = data[:start] + rng.randbytes(end - start) + data[end:]
        else:
            data = data[:start] + rng.choice((b"", data[end:], data[start:end] + data[start:]))
    return data


def fuzz(path, read, clean=None, runs=RUNS):
    """A failure leaves the file that caused it at `path`."""
    clean = path.read_bytes() if clean is None else clean.encode()
    path.write_bytes(clean)
    read(path)
    refused = 0
    for seed in range(runs):
        path.write_bytes(damaged(clean, random.Random(seed)))
        try:
            read(path)
        except (InputError, OSError):
            refused += 1
    assert refused


@pytest.fixture
def command(taxiway, tmp_path):
    def run(name, description):
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        try:
            taxiway(name, description, "--out", tmp_path / "out")
        except SystemExit as stop:
            raise InputError(stop.code) from None

    return run


@pytest.mark.parametrize("write", [None, open_maps.overpass, open_maps.xml, open_maps.geojson])
def test_maps(write, tmp_path):
    def read(path):
        source = MapFile(path)
        chart = Chart(source.airport(source.atlas.code_at(46, -30) if source.atlas else ""))
        assert all(np.isfinite(lines.middles_m).all() for lines in chart.paint.lines.values())

    ways = [(kind, points_m[:: len(points_m) - 1]) for kind, points_m in open_maps.WAYS[::2]]
    fuzz(tmp_path / "map", read, write(ways) if write else BUILT_IN_MAP.read_text())


def test_parameters(tmp_path):
    def read(path):
        return [NODES[node](**values) for node, values in read_parameters(path, NODES).items()]

    fuzz(tmp_path / "p.yaml", read, (CONFIG / "taxiway.yaml").read_text())


@pytest.mark.parametrize("text", [SAVED, ECHOED], ids=["saved", "echoed"])
def test_calibrations(text, tmp_path):
    fuzz(tmp_path / "camera.yaml", read_calibration, text)


@pytest.mark.parametrize("write", [labels.colour, labels.coco, labels.cvat, labels.label_studio])
def test_labels_and_their_description(write, root, command):  # noqa: F811
    description = root / "data.yaml"
    description.write_text("images: images\n" + write(root) + labels.SPLITS)
    exports = [*root.glob("*.json"), *root.glob("*.xml")]
    fuzz([*exports, description][0], lambda _: command("import", description))


@pytest.mark.parametrize("name", ["drive.yaml", "poses.csv"])
def test_trajectories(name, command, tmp_path):
    (tmp_path / "frames").mkdir()
    for number in range(len(trajectories.ROWS)):
        cv2.imwrite(str(tmp_path / f"frames/{number}.png"), np.zeros((48, 64, 3), np.uint8))
    (tmp_path / "poses.csv").write_text("\n".join(["t,x,y,hdg", *trajectories.ROWS]))
    (tmp_path / "drive.yaml").write_text(trajectories.DESCRIPTION + "field_of_view_deg: 80\n")
    fuzz(tmp_path / name, lambda _: command("import-trajectory", tmp_path / "drive.yaml"))


@pytest.mark.parametrize("form", ["mcap", "mcap in zstd chunks", "sqlite3", "ROS 1"])
def test_bags(form, sample_bag, tmp_path):
    def read(path):
        with open_bag(path) as bag:
            if len([*bag.records(bag.topics)]) != len(stored) or bag.damage:
                raise InputError("it has lost messages")

    with open_bag(sample_bag) as bag:
        stored = [(*x[:3], x.data[:800]) for x in bag.records({"/odom", "/gnss/fix"})][:30]
    path = bags.FORMS[form](tmp_path / "taxi", stored)
    with open_bag(path) as bag:
        stored = [*bag.raw(bag.topics)]
    fuzz(*bags.data_files(path), read)


def test_bundles(rendered, tmp_path):
    def read(path):
        percept = Perception(PerceptionParameters(model=str(path.parent)))(rendered[0])
        assert 0 <= percept.trust.overall <= 1
        percept.conformal_masks()

    path = shutil.copytree(SHIPPED, tmp_path / "model") / "bundle.json"
    saved = json.loads(path.read_bytes())
    for fit in (saved["calibration"], saved["int8_calibration"]):
        fit["methods"] = {"critic": fit["methods"]["critic"]}
    fuzz(path, read, json.dumps(saved), RUNS // 4)


def test_captures(tmp_path):
    capture = Capture(1, "blind", "dark", "caution", 0.2, 0.1, [1, 2], "name", {"a.mcap": 3})
    fuzz(tmp_path / MANIFEST, lambda _: read_capture(tmp_path).doubt, json.dumps(asdict(capture)))
