"""The shipped model's trust, and each method behind it."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage import data

from taxiway_core.errors import InputError
from taxiway_perception import methods
from taxiway_perception.bundle import ENSEMBLES
from taxiway_perception.logits import Probabilities, byte_of
from taxiway_perception.methods.members import _agreement
from taxiway_perception.parameters import TRUST_METHODS, PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_perception.reason import reason
from taxiway_perception.segmentation import SAID, Segmentation, class_ious, frame_iou
from taxiway_perception.trust import expected, mean_where_counting
from taxiway_sim.corruptions import HELD_OUT, PRACTISED

SHIPPED_METHODS = [name for name in TRUST_METHODS if name not in ENSEMBLES]


def seen_as(logits):
    return Segmentation(logits, logits, {}, Probabilities())


def useless(image):
    """None is made as in training, but for the frame upside down."""
    noise = np.random.default_rng(0).integers(256, size=image.shape, dtype=np.uint8)
    return {
        "black": np.zeros_like(image),
        "white": np.full_like(image, 255),
        "noise": noise,
        "grey noise": noise // 4 + 96,
        "blurred": cv2.blur(image, (61, 61)),
        "sky": image[: len(image) // 3],
        "upside down": cv2.rotate(image, cv2.ROTATE_180),
    }


def test_a_frame_with_nothing_to_see_has_low_trust_and_a_reason(perception, rendered):
    trusts = {name: perception(image).trust for name, image in useless(rendered[0]).items()}
    assert {name: t.overall for name, t in trusts.items() if t.overall >= 0.3} == {}
    # rclpy aborts the process on an integer in a float's field.
    figures = [(t.overall, t.lower_bound, t.epistemic, t.aleatoric) for t in trusts.values()]
    assert all(isinstance(x, float) and 0 <= x <= 1 for row in figures for x in row)
    reasons = [trusts[name].reason for name in ("black", "white", "blurred", "upside down")]
    assert reasons == ["dark", "glare", "blurred", "unfamiliar"]
    assert reason(perception.fit(rendered[0]), unfamiliar=False) == "ambiguous"


def test_photographs_of_other_things_have_low_trust(perception):
    """Training pastes in other photographs than these."""
    photos = [data.stereo_motorcycle()[0], data.retina(), data.hubble_deep_field()]
    photos += [data.immunohistochemistry(), data.colorwheel(), data.logo()[..., :3]]
    trusts = [perception(np.ascontiguousarray(x[..., ::-1])).trust.overall for x in photos]
    assert max(trusts) < 0.3


def test_a_clear_frame_is_familiar_and_its_bounds_hold(perception, rendered):
    image, labels = rendered
    percept = perception(image)
    trust, true = percept.trust, frame_iou(class_ious(percept.masks_at((1920, 1080)), labels))
    assert true - 0.2 < trust.lower_bound < min(true, trust.overall)
    assert (trust.reason, trust.epistemic < 0.3, trust.aleatoric < 0.3) == ("", True, True)
    wide = cv2.resize(percept.conformal_masks(), (1920, 1080), interpolation=cv2.INTER_NEAREST)
    assert wide[..., 1][labels[..., 1] > 127].mean() > 0.9 * 255 > 20 * wide[..., 1].mean()


def test_a_strange_patch_shows_in_the_epistemic_map_and_edges_in_the_aleatoric(
    perception, rendered
):
    image = perception.fit(rendered[0]).copy()
    clean = perception(image)
    image[320:480, 96:256] = np.random.default_rng(0).integers(256, size=(160, 160, 3))
    patched = perception(image)
    before, after = (x.uncertainty()[340:460, 116:236, 0].mean() for x in (clean, patched))
    assert after > 3 * before
    assert patched.trust.epistemic > 0.3
    unsure = np.abs(clean.masks - 127.5).min(axis=2) < 30
    assert clean.uncertainty()[..., 1][unsure].min() > 240 > 5 * clean.uncertainty()[..., 1].mean()


@pytest.mark.parametrize("name", SHIPPED_METHODS)
def test_each_shipped_method_trusts_a_spoilt_frame_less_and_repeats_itself(
    perception, rendered, name
):
    method, fit = methods.open_method(name, perception), perception.calibration.methods[name]
    clear = perception.fit(rendered[0])
    spoilt = PRACTISED["noise"](cv2.blur(clear, (9, 9)), 1, np.random.default_rng(0))
    readings = [method(perception.segment(x, method.features)) for x in (clear, clear, spoilt)]
    first, again, worse = (expected(reading.signals, fit)[0] for reading in readings)
    assert first == again > worse
    uncalibrated = replace(
        perception.segment(clear, method.features), probabilities=Probabilities()
    )
    assert expected(method(uncalibrated).signals, fit)[0] == first
    epistemic, aleatoric = readings[2].maps()
    assert epistemic.shape == aleatoric.shape == clear.shape[:2]
    assert aleatoric.any()
    assert epistemic.any() == (fit.epistemic is not None)


def test_a_method_that_the_bundle_lacks_is_refused_by_name():
    with pytest.raises(InputError, match=r"lacks the trust method deep_ensemble: it has critic, "):
        Perception(PerceptionParameters(trust_method="deep_ensemble"))


def test_the_band_score_is_the_unsure_share_of_a_region():
    logits = np.zeros((10, 10, 3), np.uint8)
    logits[0, :, 1], logits[1, :5, 1], logits[2, :5, 1], logits[3, :, 1] = map(
        byte_of, (5, 1, -1, -4)
    )
    seen = seen_as(logits)
    assert (seen.band[1], seen.areas[SAID, 1]) == pytest.approx((0.5, 0.15))


def test_opinions_that_clash_are_epistemic_and_ones_that_hesitate_are_aleatoric():
    yes, no, perhaps = (np.full((32, 32, 3), level, np.uint8) for level in (255, 0, 128))
    clash, hesitation = (
        _agreement(seen_as(x[0]), x).signals for x in ([yes, no], [perhaps, +perhaps])
    )
    assert (clash.epistemic, clash.aleatoric) == pytest.approx((1, 0), abs=0.01)
    assert (hesitation.epistemic, hesitation.aleatoric) == pytest.approx((0, 1), abs=0.01)
    half = np.concatenate([yes[:16], no[:16]])
    assert _agreement(seen_as(yes), [yes, half]).signals.quality[:, 1] == pytest.approx([2 / 3] * 3)


@given(*[st.lists(st.floats(0, 1), min_size=3, max_size=3).map(np.array)] * 2)
def test_trust_is_the_mean_iou_over_whichever_classes_turn_out_to_count(ious, chances):
    counts = np.random.default_rng(0).random((20_000, 3)) < chances
    drawn = frame_iou(np.where(counts, ious, np.nan)).mean()
    assert mean_where_counting(ious, chances) == pytest.approx(drawn, abs=0.015)


@pytest.mark.parametrize("shape", [(1, 1), (7, 300), (128, 192)])
def test_corruptions_take_any_size_and_change_only_a_copy(shape):
    image = np.random.default_rng(0).integers(30, 220, size=(*shape, 3), dtype=np.uint8)
    image.flags.writeable = False
    assert not set(HELD_OUT) & set(PRACTISED)
    for name, corrupt in (PRACTISED | HELD_OUT).items():
        spoilt = corrupt(image, 1.0, np.random.default_rng(0))
        assert (spoilt.shape, spoilt.dtype) == (image.shape, np.uint8), name
        assert shape[0] < 100 or (spoilt != image).any(), name
