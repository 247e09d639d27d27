"""Dice, cross-entropy and focal loss, on labels that give the share of a pixel covered."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from taxiway_core.classes import PAVEMENT
from taxiway_training.recipe import Recipe

SMOOTHING_PX, SMOOTHING_PATCHES = 40.0, 10.0
_SUSPECT_LOGIT = -3.5


class Loss:
    """`frequencies` is the share of all pixels that each class covers."""

    def __init__(self, recipe: Recipe, frequencies: np.ndarray, device: torch.device) -> None:
        self._recipe = recipe
        share = torch.tensor(frequencies, dtype=torch.float32, device=device)
        # A class that the labels lack must not take the whole loss for its rarity.
        share = torch.where(share > 0, share, share.max()).clamp(1e-5, 0.99)
        rarity = share**-recipe.rarity_power
        self.weights = rarity / rarity.sum()
        # What knowing only the frequency would score: it puts each class's entropy on one scale.
        self._ignorance = functional.binary_cross_entropy(share, share, reduction="none")

    def __call__(self, logits: Tensor, truth: Tensor, draws: Tensor) -> Tensor:
        """Each frame's loss by class, weighted, in fp32 whatever the logits are in.

        Logits and the bytes of truth are (frames, patches, class, pixel); `draws` is uniform and
        (frames, patches). Patches with no true or suspected paint are sampled, and count for those
        left out: taking them all would be a fifth of a CPU's step.
        """
        recipe = self._recipe
        frames, patches, _, pixels = logits.shape
        with torch.no_grad():
            hard = logits[:, :, :PAVEMENT].flatten(2).amax(2) > _SUSPECT_LOGIT
            hard |= truth[:, :, :PAVEMENT].flatten(2).view(torch.int64).any(2)
            chosen = (hard | (draws < recipe.easy_share)).flatten().nonzero()[:, 0]
            counts = torch.where(hard.flatten()[chosen], 1, 1 / recipe.easy_share)
            by_frame = functional.one_hot(chosen // patches, frames).T * counts

        def total(values: Tensor) -> Tensor:
            return by_frame @ values.sum(2)

        def dice(p: Tensor, y: Tensor, smoothing: float) -> Tensor:
            # Frame by frame, so that a far line counts as much as a near one; and with squares, so
            # that the optimum is the soft label itself.
            misfit = total((p - y).square())
            return misfit / (misfit + 2 * total(p * y) + smoothing)

        z = logits.flatten(0, 1).index_select(0, chosen).float()
        y = truth.flatten(0, 1).index_select(0, chosen) / 255
        p = z.sigmoid()
        loss = recipe.dice * dice(p, y, SMOOTHING_PX)
        if recipe.peak_dice:
            # Unsure which row a thin line is in, a network would spread it under a half over both.
            said, true = (x.max(2, keepdim=True).values for x in (p, y))
            is_paint = torch.arange(z.shape[1], device=z.device) < PAVEMENT
            loss = loss + recipe.peak_dice * is_paint * dice(said, true, SMOOTHING_PATCHES)
        if recipe.bce or recipe.focal:
            entropy = functional.binary_cross_entropy_with_logits(z, y, reduction="none")
            focus = recipe.focal * (p - y).square() if recipe.focal else 0
            entropy = entropy * (recipe.bce + focus)
            loss = loss + total(entropy) / (patches * pixels * self._ignorance)
        return loss * self.weights
