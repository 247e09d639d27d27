import json
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from supervised import CLEAR, Bench
from taxiway_core import topics
from taxiway_core.bags import TYPES, write_bag
from taxiway_core.classes import CENTERLINE
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.camera import Camera
from taxiway_filter.maps import read_map
from taxiway_perception.images import read_image
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.segmentation import class_ious
from taxiway_perception.segmenter import Segmenter
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.labelling import cvat
from taxiway_sim import BUILT_IN_MAP, messages, weather
from taxiway_sim.taxi import START_NS, Scenario, Taxi
from taxiway_supervisor.capture.capturer import Capturer, Heard
from taxiway_supervisor.capture.store import read_capture
from taxiway_training.importing.exports import read_export

KIND = "sensor_msgs/msg/CompressedImage"


class Recording(Bench):
    """Each frame is 10 kB."""

    def __init__(self, folder, run=lambda write: write(), **values):
        super().__init__(capture_folder=str(folder), capture_every_s=10, **values)
        self.capturer = Capturer(self.supervisor.parameters, run)

    def play(self, seconds, scene=0, **given):
        grid = replace(CLEAR, brightness=CLEAR.brightness + 20 * scene)
        for _ in range(round(10 * seconds)):
            decision = self.run(0.1, grid=grid, **given)
            image = messages.compressed_image(
                messages.header(self.now_ns, ""), np.zeros(10_000, "u1")
            )
            data = bytes(TYPES.serialize_cdr(image, KIND))
            self.capturer.add(
                self.now_ns,
                Heard(self.now_ns, topics.COMPRESSED_IMAGE, KIND, len(data), lambda d=data: d),
            )
            self.capturer.on_decision(self.now_ns, decision, self.supervisor)

    def doubt(self, scene):
        self.play(1, scene, trust=0.1)
        self.play(10, scene)


def test_the_seconds_round_a_doubt_are_saved_with_the_reason(tmp_path):
    recording = Recording(tmp_path)
    recording.play(20)
    assert not any(tmp_path.iterdir())
    recording.doubt(0)
    (folder,) = tmp_path.iterdir()
    capture = read_capture(folder)
    assert (capture.cause, capture.mode, capture.trust) == ("blind", "caution", 0.1)
    with open_bag(folder) as bag:
        times_s = [
            (ns - capture.stamp_ns) / NS_PER_S for _, ns, _ in bag.messages({bag.image_topic()})
        ]
        ((*_, reason),) = bag.messages({"/" + topics.CAPTURE_REASON})
    assert np.allclose(times_s, np.arange(-5, 3.01, 0.2)[: len(times_s)], atol=0.11)
    assert len(times_s) >= 40
    assert reason.data == capture.reason


def test_it_is_rate_limited_and_skips_near_duplicates(tmp_path):
    recording = Recording(tmp_path)
    for scene in range(5):
        recording.play(3, scene, trust=0.1)
    assert len(recording.capturer.saved) == 2
    recording.play(20, 0, trust=0.1)
    assert len(recording.capturer.saved) == 2


def test_the_quota_costs_the_oldest_and_never_a_users_file(tmp_path):
    recording = Recording(tmp_path, capture_quota_mb=1.2)
    recording.play(6)
    recording.doubt(0)
    recording.doubt(1)
    noted, copied = recording.capturer.saved
    (noted / "notes.txt").write_text("mine")
    shutil.copytree(copied, tmp_path / "keep")
    (tmp_path / "other.mcap").write_bytes(bytes(2_000_000))
    mine = [*noted.iterdir(), *(tmp_path / "keep").iterdir(), tmp_path / "other.mcap"]
    for scene in range(2, 6):
        recording.doubt(scene)
    assert all(path.exists() for path in mine)
    assert [path.exists() for path in recording.capturer.saved[1:]] == [False] * 3 + [True] * 2


def test_a_write_that_hangs_or_fails_stops_nothing(tmp_path):
    writes = []
    recording = Recording(tmp_path / "gone", writes.append)
    recording.doubt(0)
    recording.doubt(1)
    (write,) = writes
    (tmp_path / "gone").rmdir()
    write()
    assert "a capture was not saved" in recording.capturer.problem


def swapped(image):
    """Blue paint on a red field: nothing that the model has seen."""
    return np.ascontiguousarray(image[..., ::-1])


def test_the_loop_closes(taxiway, tmp_path):
    """Captured, exported, corrected, imported and fine-tuned on; then tried on later frames."""
    camera = Camera.from_field_of_view(480, 270, 80)
    scenario = Scenario(3, 40, [weather.Weather()], camera, frame_rate=4, top_speed_m_s=8)
    taxi, captured = Taxi(read_map(BUILT_IN_MAP), scenario), 120
    frames = [(swapped(image), labels) for image, labels in map(taxi.render, range(160))]
    write_bag(taxi.records(taxi.jpeg(image) for image, _ in frames[:captured]), tmp_path / "bag")

    options = "--capture-every-s", 9, "--capture-before-s", 3, "--capture-after-s", 5
    folder, out = tmp_path / "captures", tmp_path / "export"
    with pytest.raises(SystemExit):
        taxiway("captures", folder)
    taxiway("replay", tmp_path / "bag", "--out", tmp_path, "--capture-folder", folder, *options)
    assert len(taxiway("captures", folder).splitlines()) >= 4
    taxiway("captures", folder, "--out", out, "--frames", 30)

    # The drafts come back whole from both tools' files.
    tasks = json.loads((out / "label_studio_drafts.json").read_text())
    accepted = [task | {"annotations": task["predictions"]} for task in tasks]
    (out / "corrected.json").write_text(json.dumps(accepted))
    for kind, name in (("cvat", "cvat_drafts.xml"), ("label_studio", "corrected.json")):
        label = min(read_export(kind, out / name), key=lambda each: each.image_name)
        draft = read_image(min((out / "drafts").iterdir()))[..., 0] >= 128
        assert np.array_equal(dict(label.draw(270, 480))["pavement"], draft)

    root = ElementTree.Element("annotations")
    for capture in folder.iterdir():
        with open_bag(capture) as bag:
            for n, (_, at_ns, _) in enumerate(bag.messages({bag.image_topic()})):
                if (out / "images" / (name := f"{capture.name}_{n:04}.jpg")).exists():
                    truth = frames[round((at_ns - START_NS) * 4 / NS_PER_S)][1]
                    root.append(cvat.image_element(name, truth >= 128))
    ElementTree.ElementTree(root).write(out / "corrected.xml")
    small = "--input-width 320 --input-height 180 --steps 150 --rehearsal 0 --head-views 0"
    taxiway(
        "train",
        out / "cvat.yaml",
        "--recipe",
        "finetune",
        *small.split(),
        "--out",
        tmp_path / "new",
    )

    def iou(model):
        segmenter = Segmenter(PerceptionParameters(model=model))
        return np.nanmean(
            [class_ious(segmenter.masks(x), y)[CENTERLINE:] for x, y in frames[captured + 10 :]], 0
        )

    before, after = iou(""), iou(str(tmp_path / "new" / "bundle"))
    print(f"IoU of centerline and pavement: from {before.round(2)} to {after.round(2)}")
    assert (after > before + 0.15).all()
