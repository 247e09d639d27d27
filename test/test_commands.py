import shutil
import subprocess
import sys

import cv2
import numpy as np
import pytest

import faults
from conftest import rows
from taxiway_core import topics
from taxiway_core.topics import absolute
from taxiway_sim import BUILT_IN_MAP, messages


def test_replay_localizes_every_frame_and_repeats_itself(taxiway, sample_bag, tmp_path):
    for name, bag in (("first", sample_bag), ("second", sample_bag / "sample.mcap")):
        printed = taxiway("replay", bag, "--map", BUILT_IN_MAP, "--out", tmp_path / name)
    assert printed.endswith("report.html\n")
    assert "100.0% inside bounds" in printed
    frames = rows(tmp_path / "first" / "frames.csv")
    assert frames == rows(tmp_path / "second" / "frames.csv")
    assert len(frames) == 60
    assert {frame["outcome"] for frame in frames[25:]} == {"fused"}
    assert float(frames[-1]["latitude"]) == pytest.approx(46, abs=0.01)
    assert frames[0]["latitude"] == frames[0]["nis"] == ""
    trajectory = np.loadtxt(tmp_path / "first" / "trajectory.tum")
    assert trajectory[-1, :2] == pytest.approx([float(frames[-1][key]) for key in ("stamp", "x_m")])
    page = (tmp_path / "first" / "report.html").read_text()
    assert page.count("data:image/png") == 4
    assert page.count("data:image/jpeg") >= 6
    assert "://" not in page


def test_a_corrupt_frame_costs_only_that_frame_and_other_names_are_found(
    taxiway, altered, tmp_path
):
    def change(ns, topic, message):
        if topic == absolute(topics.COMPRESSED_IMAGE) and ns % 10**10 == 8 * 10**9:
            message.data = message.data[:5000]
        return [
            (ns, topic if topic in ("/ground_truth", "/tf_static") else f"/tug{topic}", message)
        ]

    taxiway("replay", altered(change), "--map", BUILT_IN_MAP, "--out", tmp_path)
    frames = rows(tmp_path / "frames.csv")
    assert [frame["outcome"] for frame in frames[39:42]] == ["fused", "unreadable", "fused"]
    assert frames[40]["trust"] == "0.0"
    assert frames[40]["latitude"]


def test_two_cameras_are_listed_and_one_can_be_chosen(taxiway, refusal, altered, tmp_path):
    bag = altered(
        lambda ns, topic, m: [(ns, name, m) for name in ("/left", "/right") if "image" in topic]
    )
    assert "/left, /right" in refusal("replay", bag, "--out", tmp_path)
    taxiway("replay", bag, "--out", tmp_path, "--remap", "/camera/image_raw:=/right")
    assert {frame["outcome"] for frame in rows(tmp_path / "frames.csv")} == {"no_calibration"}


@pytest.mark.parametrize(
    ("missing", "cause"),
    [
        ("image_raw", "no Image or CompressedImage"),
        ("camera_info", "no CameraInfo"),
        ("/odom", "no odometry"),
    ],
)
def test_a_missing_topic_is_one_line(refusal, altered, tmp_path, missing, cause):
    bag = altered(lambda ns, topic, message: [(ns, topic, message)] * (missing not in topic))
    assert cause in refusal("replay", bag, "--map", BUILT_IN_MAP, "--out", tmp_path)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--map", "nowhere.dat"], "nowhere.dat: no such map"),
        (["--model", "nowhere"], "nowhere is not a model bundle"),
        (["--calibration", "nowhere.yaml"], "nowhere.yaml: no such calibration"),
        (["--calibration", BUILT_IN_MAP], "XTWY.dat: not well-formed YAML"),
        (["--params", "nowhere.yaml"], "nowhere.yaml: No such file"),
        (["--device", "NPU.9"], "no device 'NPU.9'"),
        (["--backend", "torch", "--device", "xpu:9"], "no device 'xpu:9'"),
    ],
)
def test_a_missing_file_or_device_is_one_line(refusal, sample_bag, tmp_path, options, cause):
    assert cause in refusal("replay", sample_bag, "--out", tmp_path, *options)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (faults.restamped(faults.JPEG, None), "its stamp is zero"),
        (faults.setting(faults.GNSS, latitude=1.0), "at no airport of the map"),
    ],
)
def test_a_fault_that_spoils_every_frame_is_named(refusal, altered, world, tmp_path, fault, cause):
    assert cause in refusal("replay", altered(fault), "--map", world, "--out", tmp_path)
    assert float(rows(tmp_path / "frames.csv")[-1]["trust"]) > 0.5


def test_a_missing_or_false_bag_is_one_line(refusal, tmp_path):
    assert "no such bag" in refusal("replay", tmp_path / "nowhere", "--out", tmp_path)
    assert "can't be read as a bag" in refusal("replay", BUILT_IN_MAP, "--out", tmp_path)


def test_earlier_results_are_kept(refusal, sample_bag, tmp_path):
    (tmp_path / "frames.csv").write_text("mine")
    assert "--force" in refusal("replay", sample_bag, "--out", tmp_path)
    assert "never overwritten" in refusal(
        "simulate", "--out", tmp_path, "--seconds", 1, "--size", "64x64"
    )
    assert (tmp_path / "frames.csv").read_text() == "mine"


def test_names_stay_text_in_the_report(taxiway, sample_bag, tmp_path):
    bag = shutil.copytree(sample_bag, tmp_path / "<b>bag")
    (tmp_path / "apt.dat").write_text(
        BUILT_IN_MAP.read_text().replace("XTWY Taxiway Field", "XTWY <script>$^$")
    )
    taxiway("replay", bag, "--map", tmp_path / "apt.dat", "--out", tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert "<b>bag" not in page
    assert "<script>$^$" in taxiway("map", tmp_path / "apt.dat", "--out", tmp_path)


def test_a_topics_name_stays_text(taxiway, altered, tmp_path):
    name = "=1+<i>'x'"
    cloud = messages.cloud(messages.header(1, "nowhere"), np.ones((2, 2, 3)))
    bag = altered(
        lambda ns, topic, m: [(ns, topic, m), (ns, name, cloud)][: 1 + ("image" in topic)]
    )
    taxiway("replay", bag, "--out", tmp_path, "--lidar-topics", name)
    assert rows(tmp_path / "frames.csv")[-1]["reasons"].startswith(f"'{name}: no static transform")
    assert "=1+&lt;i&gt;&#39;x&#39;" in (tmp_path / "report.html").read_text()


def test_segment_takes_images_folders_and_videos(taxiway, rendered, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    image, labels = rendered
    for name in ("=Zürich.png", "in/a/same.jpg", "in/b/same.jpg"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        cv2.imwrite(name, image)
    (tmp_path / "in" / "empty.jpg").touch()
    video = cv2.VideoWriter("clip.avi", cv2.VideoWriter_fourcc(*"MJPG"), 10, (1920, 1080))
    for frame in (image, image * 0):
        video.write(frame)
    video.release()

    assert "5 frames segmented, 1 unreadable" in taxiway(
        "segment", "=Zürich.png", "in", "clip.avi", "--out", "out"
    )
    table = rows(tmp_path / "out" / "trust.csv")
    assert table[0]["image"] == "'=Zürich.png"
    assert len({row["mask"] for row in table if row["mask"]}) == 5
    assert float(table[-2]["trust"]) > 0.6 > 0.3 > float(table[-1]["trust"])
    green = cv2.imread("out/masks/=Zürich.png")[..., 1]
    assert green[labels[..., 1] == 255].mean() > 200
    assert cv2.imread("out/contact_sheet.jpg").shape == (720, 1920, 3)


def test_map_says_what_it_read(taxiway, tmp_path):
    printed = taxiway("map", BUILT_IN_MAP, "--out", tmp_path)
    assert "46.00000000, -30.00000000" in printed
    assert "runway hold lines 4 88 m" in " ".join(printed.split())
    assert cv2.imread(str(tmp_path / "map.png")).std() > 10


def test_training_without_its_extra_says_how_to_install_it(tmp_path):
    (tmp_path / "torch.py").write_text("raise ModuleNotFoundError(name='torch')")
    command = [sys.executable, "-m", "taxiway_cli", "export", "checkpoint.pt", "--out", "bundle"]
    said = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path).stderr
    assert said == "error: this needs torch: run `pip install '.[training]'` in the checkout\n"
