import cv2
import numpy as np
import pytest
import torch
from torch.nn import functional

from taxiway_perception.logits import PER_LOGIT
from taxiway_training.heads import opinions
from taxiway_training.heads.lessons import _errors


def test_a_cells_errors_add_up_to_those_of_the_frame():
    said, truth = np.zeros((2, 200, 400, 3), np.uint8)
    said[:64, :96, 1], truth[:64, 32:160, 1] = 255, 255
    cells = _errors(said, truth, (200, 100)).astype(float)
    assert cells.shape == (8, 14, 9)
    assert (cells.sum(axis=(0, 1)) * 32**2)[[1, 4, 7]].tolist() == [64 * 64, 64 * 32, 64 * 64]
    assert cv2.countNonZero(cells[..., 4]) == 2


@pytest.mark.parametrize("name", ["mc_dropout", "batch_ensemble", "small_heads", "bayes"])
def test_an_exported_head_gives_the_opinions_that_it_was_trained_to_and_they_differ(name):
    torch.manual_seed(0)
    fine = 3 * torch.rand(6, 16)
    head = opinions.HEADS[name](fine).eval()
    torch.manual_seed(1)
    trained = head.opinions(fine, *head.draw())
    torch.manual_seed(1)
    planes = opinions.Drawn(head)(fine.T.reshape(1, 16, 2, 3))
    exported = functional.pixel_unshuffle(planes.permute(0, 3, 1, 2), 4).flatten(2).mT
    assert torch.allclose((exported - 127.5) / PER_LOGIT, trained.clamp(-12.7, 12.7), atol=0.06)
    assert trained.std(0).mean() > 0.05


def test_the_evidential_loss_punishes_only_misleading_evidence():
    fine, weights = torch.rand(4, 16), torch.full((4,), 0.25)
    head = opinions.Evidential(fine)
    head.last.data[:], head.last_bias.data[..., :48], head.last_bias.data[..., 48:] = 0, 3, -30

    def penalty(truth):
        early, late = (head.loss(fine, torch.full((4, 48), truth), weights, x) for x in (0, 1))
        return (late - early).item()

    beta, flat = (torch.distributions.Beta(x, 1.0) for x in (1 + np.exp(3).item(), 1.0))
    assert penalty(1.0) == pytest.approx(0, abs=1e-6)
    divergence = torch.distributions.kl_divergence(beta, flat).item()
    assert penalty(0.0) == pytest.approx(0.1 * divergence, 1e-3)
