import json
import shutil
import subprocess
import sys

import cv2
import numpy as np
import pytest

import faults
from taxiway_core.errors import InputError
from taxiway_perception.bundle import SHIPPED
from taxiway_perception.images import from_message
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_perception.segmentation import class_ious


def frame_iou(percept, labels):
    return np.nanmean(class_ious(cv2.resize(percept.masks, labels.shape[1::-1]), labels))


def test_a_clear_frame_gets_good_masks_and_a_trust_near_their_iou(perception, rendered):
    image, labels = rendered
    percept = perception(image)
    assert frame_iou(percept, labels) > 0.8
    assert percept.trust.overall == pytest.approx(frame_iou(percept, labels), abs=0.12)


@pytest.mark.parametrize(
    "change",
    [
        lambda image: cv2.resize(image, (3840, 2160)),
        lambda image: cv2.resize(image, (1001, 563), interpolation=cv2.INTER_AREA),
        lambda image: cv2.multiply(image, (0.55, 1.0, 0.6, 1)),
    ],
)
def test_another_size_or_a_colour_cast_changes_little(perception, rendered, change):
    assert frame_iou(perception(change(rendered[0])), perception(rendered[0]).masks) > 0.9


@pytest.mark.parametrize("shape", [(1, 1), (1200, 500), (3, 5000)])
def test_any_shape_gets_masks(perception, shape):
    assert perception(np.zeros((*shape, 3), np.uint8)).masks.size == pytest.approx(
        960 * 540 * 3, rel=0.01
    )


@pytest.mark.parametrize(("level", "noise"), [(0, 0), (3, 3), (128, 0), (128, 50), (255, 0)])
def test_a_frame_with_nothing_to_see_has_low_trust(perception, level, noise):
    image = np.clip(np.random.default_rng(0).normal(level, noise, (540, 960, 3)), 0, 255)
    assert perception(image.astype(np.uint8)).trust.overall < 0.3


def test_torch_agrees_with_openvino(rendered):
    ours, theirs = (
        Perception(PerceptionParameters(precision="fp32"))(rendered[0]),
        Perception(PerceptionParameters(backend="torch"))(rendered[0]),
    )
    assert np.mean(ours.masks != theirs.masks) < 1e-3
    assert ours.trust.overall == pytest.approx(theirs.trust.overall, abs=1e-3)


def test_openvino_needs_no_torch_and_opts_out_of_telemetry():
    program = (
        "import os, sys; os.environ.pop('OPENVINO_TELEMETRY_OPTOUT', 0);"
        "sys.modules['torch'] = None;"
        "from taxiway_perception.perception import Perception; Perception();"
        "print(os.environ['OPENVINO_TELEMETRY_OPTOUT'])"
    )
    assert subprocess.check_output([sys.executable, "-c", program]) == b"1\n"


def test_the_shipped_bundle_is_small():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 10e6


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda manifest: manifest.update(classes=["car", "road", "sky"]), "classes"),
        (lambda manifest: manifest.update(format_version=99), "format_version is 99"),
        (lambda manifest: manifest.update(calibration=None), "no calibration"),
        (lambda manifest: manifest["calibration"].update(weights_sha256="0"), "other weights"),
        (lambda manifest: manifest["calibration"].update(precision="int8"), "int8, and would run"),
        (lambda manifest: manifest["calibration"]["curves"].pop(), "damaged"),
        (lambda manifest: manifest.pop("input_size"), "damaged"),
        (lambda manifest: manifest.update(input_size=[10**9, 540]), "from 32 to 8192"),
    ],
)
def test_a_bundle_that_does_not_fit_is_refused_by_name(tmp_path, damage, cause):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    manifest = json.loads((folder / "bundle.json").read_text())
    damage(manifest)
    (folder / "bundle.json").write_text(json.dumps(manifest))
    with pytest.raises(InputError, match=cause):
        Perception(PerceptionParameters(model=str(folder), precision="fp32"))


def test_a_portrait_frame_gets_the_masks_of_that_part_of_the_view(perception, rendered):
    image, labels = (np.ascontiguousarray(x[:, 555:1365]) for x in rendered)
    assert frame_iou(perception(image), labels) > 0.8


def test_a_small_bayer_camera_makes_no_hold_line_of_a_thin_one(perception, sample):
    for image in [from_message(m) for _, topic, m in sample if topic == faults.JPEG][33:38]:
        percept = perception(perception.decode(faults.raw(None, image, "bayer_gbrg8")))
        assert frame_iou(percept, perception(image).masks) > 0.95


def test_a_monochrome_camera_has_usable_masks_or_low_trust(perception, rendered):
    percept = perception(cv2.merge([cv2.cvtColor(rendered[0], cv2.COLOR_BGR2GRAY)] * 3))
    assert frame_iou(percept, rendered[1]) > 0.6 or percept.trust.overall < 0.5
