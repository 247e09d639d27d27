"""What `replay` writes, read by the field's own tools; and what is left when writing fails."""

import re
import resource
import shutil
import signal
import subprocess
import sys
import time

import cv2
import numpy as np
import pytest
from evo.core import metrics, sync
from evo.tools import file_interface
from mcap.reader import make_reader
from mcap_ros2.decoder import DecoderFactory

from conftest import rows
from taxiway_sim import BUILT_IN_MAP


@pytest.fixture(scope="module")
def published(replayed):
    found = {}
    with (replayed / "outputs" / "outputs.mcap").open("rb") as file:
        reader = make_reader(file, validate_crcs=True, decoder_factories=[DecoderFactory()])
        for _, channel, _, message in reader.iter_decoded_messages():
            found.setdefault(channel.topic, []).append(message)
    return found


def test_the_bag_has_what_the_table_has(published, replayed):
    frames = rows(replayed / "frames.csv")
    for name in ("trust", "masks", "overlay/compressed", "innovation", "hold_short"):
        stamps = [each.header.stamp for each in published[f"/taxiway/{name}"]]
        assert [f"{x.sec}.{x.nanosec:09d}" for x in stamps] == [row["stamp"] for row in frames]
    for row, innovation in zip(frames, published["/taxiway/innovation"], strict=True):
        assert innovation.outcome == row["outcome"]
        for name in ("trust", "nis", "x_m"):
            said = getattr(innovation, name)
            assert said == pytest.approx(float(row[name] or "nan"), abs=1e-3, nan_ok=True)
    assert published["/taxiway/fix"][-1].latitude == pytest.approx(float(frames[-1]["latitude"]))
    assert published["/taxiway/decision"][-1].mode == frames[-1]["mode"] == "normal"
    ours, truth = (published[x][-1].pose.pose for x in ("/taxiway/odometry", "/ground_truth"))
    assert ours.position.x == pytest.approx(truth.position.x, abs=0.5)
    assert published["/tf"][-1].transforms[0].child_frame_id == "odom"
    assert published["/taxiway/markers"][-1].markers[1].text.startswith("normal")
    masks = published["/taxiway/masks"][-1]
    assert np.frombuffer(masks.data, np.uint8).reshape(540, 960, 3)[-1, 480, 2] > 200


def test_the_video_has_every_frame_with_its_mode(replayed):
    video = cv2.VideoCapture(str(replayed / "annotated.mp4"))
    assert video.get(cv2.CAP_PROP_FPS) == pytest.approx(5, abs=0.1)
    corners = []
    while (frame := video.read()[1]) is not None:
        corners.append(frame[-3, -3].astype(int))
    is_green = [green > red for _, green, red in corners]
    assert is_green == [row["mode"] == "normal" for row in rows(replayed / "frames.csv")]


def test_evo_agrees_with_the_report(replayed):
    files = replayed / "ground_truth.tum", replayed / "trajectory.tum"
    pair = sync.associate_trajectories(*map(file_interface.read_tum_trajectory_file, files))
    page = (replayed / "report.html").read_text()

    def errors(relation):
        ape = metrics.APE(relation)
        ape.process_data(pair)
        return ape.error

    def tile(words):
        return float(re.search(rf"<b>([\d.]+)\D*</b>{words}", page)[1])

    rms_m = np.sqrt(np.mean(errors(metrics.PoseRelation.translation_part) ** 2))
    assert rms_m == pytest.approx(tile("position error, RMS"), abs=6e-4)
    heading_deg = np.percentile(errors(metrics.PoseRelation.rotation_angle_deg), 95)
    assert heading_deg == pytest.approx(tile("heading error, p95"), abs=6e-3)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("option", ["--mcap", "--video", "--force"])
def test_a_full_disk_is_one_line_and_costs_no_earlier_result(
    option, replayed, sample_bag, tmp_path
):
    def fill_up():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    out = shutil.copytree(replayed, tmp_path / "out")
    before = contents(out)
    words = "replay", sample_bag, "--out", out, "--force", option
    command = sys.executable, "-B", "-m", "taxiway_cli", *words
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=fill_up)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert re.search("^error: .*(File too large|disk full)", result.stderr, re.MULTILINE)
    assert contents(out) == before


def test_ctrl_c_leaves_nothing_half_written(sample_bag, tmp_path):
    words = "replay", sample_bag, "--map", BUILT_IN_MAP, "--out", tmp_path, "--mcap", "--video"
    with subprocess.Popen(
        [sys.executable, "-m", "taxiway_cli", *words],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(tmp_path.glob("*/*.mp4")):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")
    assert not any(tmp_path.iterdir())
