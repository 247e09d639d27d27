"""What each step trains on. A sample depends only on the seed, the step and its place in it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from taxiway_core.classes import CLASSES
from taxiway_core.sampling import spread
from taxiway_perception.framing import STRIDE
from taxiway_perception.network import PATCH
from taxiway_training.augment import Labelled, augmented
from taxiway_training.dataset import LabelledFrame
from taxiway_training.recipe import Recipe

# Shares of the frame's width and height. Tall crops hold the context that tells a cabin from the
# ground, wide ones that of a hold line.
_CROPS = ((0.23, 1.0), (0.43, 0.47), (0.6, 0.35), (0.33, 0.6))
_WHOLE_FRAMES_EVERY = 5
_FRAMES_ECHOING = 16
_MIXED_FRAMES_KEPT = 64
# By class: a line that covers this much of a pixel at its thickest is labelled as covering it all.
_FAINTEST_RIDGE = (184, 120, 184, 0)


@dataclass(frozen=True)
class Sources:
    """The frames to learn, a few others to mix in, and rendered ones to rehearse."""

    frames: list[LabelledFrame]
    mixed: list[LabelledFrame] = field(default_factory=list)
    rehearsed: list[LabelledFrame] = field(default_factory=list)

    def frequencies(self) -> np.ndarray:
        """The share of pixels in each class, over a few hundred frames."""
        return np.mean([frame.shares() for frame in spread(self.frames, 300)], axis=0)


class Batch(NamedTuple):
    """`truth` and `draws` are as `Loss` takes them."""

    images: Tensor
    gains: Tensor
    truth: Tensor
    draws: Tensor


class Batches(torch.utils.data.Dataset[Batch]):
    """One process's part of each step."""

    def __init__(self, sources: Sources, recipe: Recipe, rank: int = 0, processes: int = 1) -> None:
        self._sources, self._recipe, self._rank, self._processes = sources, recipe, rank, processes
        self.steps = recipe.length(len(sources.frames))
        self._frame_size = sources.frames[0].fitted(recipe.input_size)[0].shape[1::-1]
        self.whole_size = self._crop_size((1, 1))
        self._kept: dict[LabelledFrame, Labelled] = {}
        self._kept_block = 0

    def __getitem__(self, step: int) -> Batch:
        count, size = self.shape(step)
        samples = [
            self._sample(step, slot, size) for slot in range(count)[self._rank :: self._processes]
        ]
        return Batch(*(torch.from_numpy(np.stack(part)) for part in zip(*samples, strict=True)))

    def settling(self, step: int) -> bool:
        return step >= self._recipe.settle_from * self.steps

    def shape(self, step: int) -> tuple[int, tuple[int, int]]:
        """How many samples the step has in all, and their width and height."""
        shares, count = _CROPS[step % len(_CROPS)], self._recipe.batch
        if not self._recipe.crops:
            shares = 1, 1
        elif self.settling(step) and step % _WHOLE_FRAMES_EVERY == 0:
            shares, count = (1, 1), max(count // 2, self._processes)
        return count, self._crop_size(shares)

    def _crop_size(self, shares: tuple[float, float]) -> tuple[int, int]:
        width, height = (
            max(round(share * side / STRIDE), 2) * STRIDE
            for share, side in zip(shares, self._frame_size, strict=True)
        )
        return width, height

    def _sample(self, step: int, slot: int, size: tuple[int, int]) -> tuple[np.ndarray, ...]:
        recipe, sources = self._recipe, self._sources
        rng = np.random.default_rng([recipe.seed, 0, step, slot])

        def any_of(frames: list[LabelledFrame]) -> Labelled:
            return _fitted(frames[rng.integers(len(frames))], recipe.input_size)

        mixed = any_of(sources.mixed) if sources.mixed else None
        if mixed and rng.random() < recipe.mix_share:
            frame = mixed
        elif sources.rehearsed and rng.random() < recipe.rehearsal:
            frame = any_of(sources.rehearsed)
        else:
            frame = self._next_frame(step, slot)
        image, gains, masks = augmented(frame, size, mixed, rng)
        truth = in_patches(_with_thin_lines_raised(masks))
        return image, gains, truth, rng.random(len(truth), np.float32)

    def _next_frame(self, step: int, slot: int) -> Labelled:
        """Epoch after epoch, a few frames at a time, each of them used `echoes` times."""
        recipe, frames = self._recipe, self._sources.frames
        span = _FRAMES_ECHOING if recipe.echoes > 1 else 1
        block, turn = divmod(step, span * recipe.echoes)
        place = block * span + _shuffled(span * recipe.echoes, recipe.seed, 1, block)[turn] % span
        epoch, index = divmod(int(place) * recipe.batch + slot, len(frames))
        frame = frames[_shuffled(len(frames), recipe.seed, 2, epoch)[index]]
        if block != self._kept_block:
            self._kept, self._kept_block = {}, block
        if frame not in self._kept:
            self._kept[frame] = frame.fitted(recipe.input_size)
        return self._kept[frame]


_fitted = lru_cache(_MIXED_FRAMES_KEPT)(LabelledFrame.fitted)


@lru_cache(32)
def _shuffled(count: int, *seed: int) -> np.ndarray:
    return np.random.default_rng(seed).permutation(count)


def _with_thin_lines_raised(masks: np.ndarray) -> np.ndarray:
    """A line one pixel thick that falls between two rows would otherwise be in neither."""
    ridge = cv2.dilate(masks, np.ones((3, 3), np.uint8))
    return cv2.divide(masks, cv2.max(ridge, _FAINTEST_RIDGE), scale=255)


def in_patches(masks: np.ndarray) -> np.ndarray:
    """(patches, class, pixel). Each row of a patch moves as one word."""
    planes = np.stack(cv2.split(masks)).view(f"u{PATCH}")
    rows = planes.reshape(len(CLASSES), -1, PATCH, planes.shape[2]).transpose(1, 3, 0, 2)
    return np.ascontiguousarray(rows).view(np.uint8).reshape(-1, len(CLASSES), PATCH**2)
