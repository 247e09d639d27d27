import numpy as np
import pytest
import torch
from torch.nn import functional

from taxiway_training.batches import in_patches
from taxiway_training.loss import SMOOTHING_PX, Loss
from taxiway_training.recipe import Recipe

FREQUENCIES = np.array([0.001, 0.006, 0.4])


def loss(**options):
    return Loss(Recipe(**options), FREQUENCIES, torch.device("cpu"))


@pytest.fixture
def inputs():
    torch.manual_seed(0)
    logits = torch.randn(2, 4000, 3, 16) + torch.tensor([-7, -7, 0])[:, None]
    truth = torch.randint(256, logits.shape, dtype=torch.uint8)
    truth[:, 50:, :2] = 0
    return logits, truth, torch.rand(2, 4000)


def test_classes_weigh_the_inverse_of_their_frequency():
    shares = loss(rarity_power=1).weights.numpy() * FREQUENCIES
    assert np.allclose(shares, shares[0])


def test_a_class_that_no_label_has_does_not_take_the_loss():
    lacking = Loss(Recipe(rarity_power=1), np.array([0, 0.01, 0.4]), torch.device("cpu"))
    assert lacking.weights.argmax() == 1


@pytest.mark.parametrize("term", ["dice", "bce", "focal"])
def test_each_term_is_its_textbook_form(inputs, term):
    logits, truth, _ = inputs
    p, y = logits.sigmoid(), truth / 255
    entropy = functional.binary_cross_entropy(p, y, reduction="none")
    ignorance = -(FREQUENCIES * np.log(FREQUENCIES) + (1 - FREQUENCIES) * np.log(1 - FREQUENCIES))
    overlap, size = (2 * p * y).sum((1, 3)), (p**2 + y**2).sum((1, 3))
    expected = {
        "dice": 1 - (overlap + SMOOTHING_PX) / (size + SMOOTHING_PX),
        "bce": entropy.mean((1, 3)).numpy() / ignorance,
        "focal": ((p - y) ** 2 * entropy).mean((1, 3)).numpy() / ignorance,
    }[term]
    only = loss(**{"dice": 0, "peak_dice": 0, "bce": 0, term: 1}, easy_share=1, rarity_power=0)
    assert np.allclose(3 * only(*inputs), expected, rtol=1e-3)


def test_peak_dice_forgives_a_thin_line_one_row_off_and_not_a_faint_one():
    truth = torch.zeros(1, 100, 3, 16, dtype=torch.uint8)
    truth[:, :, 1, 4:8] = 255
    moved, faint = torch.full((2, *truth.shape), -9.0)
    moved[:, :, 1, 8:12], faint[:, :, 1, 4:12] = 9, -0.5
    peaks = loss(dice=0, bce=0, peak_dice=1, rarity_power=0)
    assert peaks(moved, truth, torch.zeros(1, 100)).sum() < 1e-3
    assert peaks(faint, truth, torch.zeros(1, 100)).sum() > 0.1


def test_sampling_the_easy_patches_keeps_the_loss(inputs):
    sampled, whole = loss(easy_share=0.1)(*inputs), loss(easy_share=1)(*inputs)
    assert torch.allclose(sampled, whole, rtol=0.1)
    assert not torch.equal(sampled, whole)


def test_bf16_logits_are_summed_in_fp32(inputs):
    logits, *rest = inputs
    assert torch.equal(loss()(logits.bfloat16(), *rest), loss()(logits.bfloat16().float(), *rest))


def test_labels_are_laid_out_as_the_logits_are():
    masks = np.random.default_rng(0).integers(256, size=(8, 12, 3), dtype=np.uint8)
    expected = functional.pixel_unshuffle(torch.from_numpy(masks).permute(2, 0, 1), 4)
    assert np.array_equal(in_patches(masks), expected.permute(1, 2, 0).reshape(6, 3, 16))
