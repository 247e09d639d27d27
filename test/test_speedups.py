"""What makes it faster must not make it different. Nothing here is timed."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from taxiway_core.errors import InputError
from taxiway_perception.bundle import INT8_WEIGHTS, SHIPPED, Bundle
from taxiway_perception.openvino_backend import has_int8
from taxiway_perception.parallel import each_frame
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_perception.segmentation import class_ious
from taxiway_training import peers, quantize


@pytest.mark.parametrize("changes", [{"precision": "int8"}, {"horizon": 0.36}])
def test_int8_and_a_known_horizon_keep_the_masks_and_the_trust(rendered, changes):
    plain = PerceptionParameters(precision="fp32")
    (image, truth), size = rendered, (1920, 1080)
    ours, theirs = (Perception(x)(image) for x in (replace(plain, **changes), plain))
    assert not np.array_equal(ours.masks, theirs.masks)
    ious = (class_ious(percept.masks_at(size), truth) for percept in (ours, theirs))
    assert np.allclose(*ious, atol=0.02, equal_nan=True)
    assert ours.trust.overall == pytest.approx(theirs.trust.overall, abs=0.03)


def test_the_precision_suits_the_cpu_and_has_its_own_calibration(perception, tmp_path):
    assert (
        perception.precision
        == perception.calibration.precision
        == ("int8" if has_int8() else "fp32")
    )
    changed = shutil.copytree(SHIPPED, tmp_path / "changed")
    with (changed / INT8_WEIGHTS).open("ab") as file:
        file.write(b"\1\2\3\4")
    with pytest.raises(InputError, match=r"other weights: run `taxiway quantize`"):
        Perception(PerceptionParameters(str(changed), precision="int8"))
    assert Perception(PerceptionParameters(str(changed), precision="fp32")).calibration


def test_quantize_calibrates_int8_or_refuses_it(taxiway, refusal, frames, tmp_path, monkeypatch):
    small = shutil.copytree(SHIPPED, tmp_path / "small")
    replace(Bundle.open(small), input_size=(192, 128), int8_calibration=None).save()
    words = "quantize", frames / "train", "--model", small, "--out", tmp_path / "new"
    monkeypatch.setattr(quantize, "MOST_LOSS", -1)
    assert "keep to fp32" in refusal(*words)
    assert not (tmp_path / "new").exists()
    monkeypatch.setattr(quantize, "MOST_LOSS", 0.05)  # 24 small frames are that noisy
    taxiway(*words)
    new = Perception(PerceptionParameters(str(tmp_path / "new"), precision="int8"))
    assert (new.calibration.frames, new.calibration.precision) == (24, "int8")
    assert new.bundle.calibration == Bundle.open(small).calibration


def test_frames_in_parallel_come_in_order_and_as_they_would_alone(perception, rendered):
    images = [np.roll(perception.fit(rendered[0]), 40 * n, axis=1) for n in range(9)]
    jobs = [job for image in images for job in (image, None)]
    done = list(each_frame(perception, jobs, 3, lambda job: job is not None))
    assert all(job is given for (job, _), given in zip(done, jobs, strict=True))
    assert [percept for _, percept in done[1::2]] == [None] * 9
    for image, percept in done[::2]:
        assert np.array_equal(percept.masks, perception(image).masks)


def test_each_peer_converts_and_runs(rendered, tmp_path, monkeypatch):
    monkeypatch.setattr(peers, "_FULL_SIZE", (128, 64))
    monkeypatch.setattr(peers, "_SECONDS", 0.05)
    timings = [*peers.on_openvino([rendered[0]], (256, 128), "CPU", tmp_path)]
    timings += peers.on_torch([rendered[0]], (256, 128), "cpu")
    assert [timing.name for timing in timings] == [*peers.LIGHT, peers.REFERENCE, peers.REFERENCE]
    assert all(0 < timing.rate_hz < np.inf for timing in timings)
