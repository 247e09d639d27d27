"""Input at and far past the stated limits, in a process with a cap on memory and on CPU time."""

import resource
import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest

import faults
from conftest import rows
from taxiway_core import topics
from taxiway_core.bags import write_bag
from taxiway_sim import messages

MOST_BYTES, MOST_CPU_S = 2 << 30, 60


def capped(*words):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_S, MOST_CPU_S))

    command = sys.executable, "-m", "taxiway_cli", *words
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert "Traceback" not in result.stderr
    assert result.returncode in (0, 1)
    return result.stdout + result.stderr


def sparse(path, opening):
    with path.open("wb") as file:
        file.write(opening)
        file.truncate(20 << 30)
    return path


def test_images(tmp_path):
    cv2.imwrite(str(tmp_path / "most.jpg"), np.zeros((8192, 8192, 3), np.uint8))
    png = cv2.imencode(".png", np.zeros((8, 8), np.uint8))[1].tobytes()
    header = b"IHDR" + struct.pack(">II", 200_000, 200_000) + png[24:29]
    checksum = struct.pack(">I", zlib.crc32(header))
    (tmp_path / "wide.png").write_bytes(png[:12] + header + checksum + png[33:])
    sparse(tmp_path / "long.png", png)
    said = capped("segment", tmp_path, "--out", tmp_path / "out", "--threads", "2")
    for words in ("1 frames segmented", "more than 67,108,864 pixels", "at most 513 MiB"):
        assert words in said


@pytest.mark.parametrize(
    ("option", "opening", "limit"),
    [
        ("--map", b"I\n", "1024 MiB"),
        ("--map", b"{", "128 MiB"),
        ("--params", b"a:", "1 MiB"),
        ("--calibration", b"a:", "1 MiB"),
    ],
)
def test_files_of_20_gigabytes(option, opening, limit, sample_bag, tmp_path):
    path = sparse(tmp_path / "huge", opening)
    assert f"at most {limit}" in capped("replay", sample_bag, "--out", tmp_path, option, path)


def test_a_small_file_that_stands_for_a_huge_one(sample_bag, tmp_path):
    aliases = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(12)]
    (tmp_path / "p.yaml").write_text("\n".join(["a0: &a0 x", *aliases]))
    said = capped("replay", sample_bag, "--out", tmp_path, "--params", tmp_path / "p.yaml")
    assert "aliases expand" in said
    zigzag = "111 46.0 -30.0 1\n111 46.2 -30.0 1\n" * 2000
    (tmp_path / "apt.dat").write_text(f"1 0 0 0 LONG\n120\n{zigzag}115 46.0 -30.0\n")
    assert "over 3000 km" in capped("map", tmp_path / "apt.dat", "--out", tmp_path)
    loops = "112 46.0 -30.0 46.1 -30.1\n112 46.01 -30.0 46.1 -29.9\n" * 200_000
    (tmp_path / "apt.dat").write_text(f"1 0 0 0 LOOP\n110 1 0 0\n{loops}113 46.0 -30.01\n")
    assert "5,000,000 points" in capped("map", tmp_path / "apt.dat", "--out", tmp_path)


def test_messages(sample, tmp_path):
    """A cloud at the limit; then one far past it, and an image far past its own."""
    early = [x for x in sample if x[0] < sample[0][0] + 2 * 10**9]
    frames = [x for x in early if x[1] == faults.JPEG]
    points_m = np.random.default_rng(0).uniform((-90, -90, 0), (90, 90, 0.1), (2000, 2000, 3))
    records = [x for x in early if x[1] != faults.JPEG]
    for number, (ns, _, frame) in enumerate(frames):
        image = faults.raw(frame.header, np.full((64, 64, 3), 20 * number, np.uint8), "bgr8")
        cloud = messages.cloud(
            messages.header(ns, "base_link"), points_m[: 2000 if number == 1 else 9]
        )
        if number > 1:
            cloud.width = 2**31
        if number == len(frames) - 1:
            image.width = image.height = 2**31
        records += [(ns, topics.IMAGE, image), (ns + 1, "points", cloud)]
    write_bag(sorted(records, key=lambda record: record[0]), tmp_path / "bag")
    capped("replay", tmp_path / "bag", "--out", tmp_path, "--lidar-topics", "points")
    results = rows(tmp_path / "frames.csv")
    assert "points" not in results[2]["reasons"]
    assert "more than 4,000,000 points" in results[-1]["reasons"]
    assert results[-1]["outcome"] == "unreadable"
