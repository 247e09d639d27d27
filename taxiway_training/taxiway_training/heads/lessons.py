"""The network's features for each view, beside what it got wrong. It runs once for each."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from taxiway_core.classes import CLASSES, PAVEMENT, PRESENT
from taxiway_perception.framing import CELL, fitted_size, padded, resized
from taxiway_perception.logits import byte_of
from taxiway_perception.methods.distance import summary
from taxiway_perception.network import PATCH
from taxiway_perception.segmentation import Segmentation, class_ious
from taxiway_perception.segmenter import Segmenter
from taxiway_training.batches import Sources, in_patches
from taxiway_training.heads.views import USELESS, any_view
from taxiway_training.scores import overlapped

_PAINTED_PATCHES, _OTHER_PATCHES = 96, 64


@dataclass(frozen=True)
class Lesson:
    """`errors` holds, for each cell, the shares that were found, hallucinated and missed, by class.
    `detail` is 1 for a label twice the network's size or more, and 0 for one no larger than it.
    `fine` and `truth` are of a few patches, each of which stands for `counts` of them."""

    kind: int
    cells: np.ndarray
    shares: np.ndarray
    errors: np.ndarray
    ious: np.ndarray
    detail: float
    fine: np.ndarray
    truth: np.ndarray
    counts: np.ndarray

    @cached_property
    def summary(self) -> np.ndarray:
        return summary(self.cells.astype(np.float32))


def some_cells(studied: list[Lesson]) -> np.ndarray:
    """(cell, channel): one in forty or so."""
    grids = (lesson.cells[n % 5 :: 5, n % 8 :: 8] for n, lesson in enumerate(studied))
    return np.concatenate([grid.reshape(-1, grid.shape[2]) for grid in grids], dtype=np.float32)


def lessons(segmenter: Segmenter, sources: Sources, places: range, seed: int) -> list[Lesson]:
    """The frames are taken in turn, in a shuffled order; one in forty is a mixed one."""
    frames = sources.frames + sources.rehearsed
    order = np.random.default_rng([seed, 3]).permutation(len(frames))
    real = [frame.fitted(segmenter.bundle.input_size) for frame in sources.mixed[:64]]

    def lesson(place: int) -> Lesson:
        rng = np.random.default_rng([seed, 4, place])
        other = real[rng.integers(len(real))] if real else None
        frame = other if other and place % 40 == 0 else frames[order[place % len(order)]].read()
        size = fitted_size(frame[0].shape[1], len(frame[0]), segmenter.bundle.input_size)
        kind, image, truth = any_view(frame, size, other, rng)
        seen = segmenter.segment(image, ("cells", "fine"))
        masks = seen.levels_at(truth.shape[1::-1])
        return Lesson(
            kind,
            seen.features["cells"][0].astype(np.float16),
            seen.shares.reshape(*seen.shares.shape[:2], -1).astype(np.float16),
            _errors(masks, truth, size),
            class_ious(masks, truth),
            float(np.clip(np.log2(len(truth) / len(image)), 0, 1)),
            *_patches(seen, resized(truth, size), kind != USELESS, rng),
        )

    return overlapped(lesson, places, "studying")


def _errors(masks: np.ndarray, truth: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    said, true = (cv2.threshold(x, PRESENT - 1, 255, cv2.THRESH_BINARY)[1] for x in (masks, truth))
    parts = []
    for pixels in (cv2.min(said, true), cv2.subtract(said, true), cv2.subtract(true, said)):
        small = padded(resized(pixels, size), cv2.BORDER_CONSTANT)
        rows = small.reshape(-1, CELL, *small.shape[1:]).sum(axis=1, dtype=np.uint16)
        parts.append(rows.reshape(len(rows), -1, CELL, len(CLASSES)).sum(axis=2) / (255 * CELL**2))
    return np.concatenate(parts, axis=2).astype(np.float16)


def _patches(
    seen: Segmentation, truth: np.ndarray, wanted: bool, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Some with true or suspected paint, and some without."""
    whole = truth[: len(truth) // PATCH * PATCH, : truth.shape[1] // PATCH * PATCH]
    labels = in_patches(whole)
    suspect = cv2.dilate(seen.logits, np.ones((PATCH, PATCH), np.uint8), anchor=(0, 0))
    suspect = suspect[: len(whole) : PATCH, : whole.shape[1] : PATCH, :PAVEMENT].max(axis=2)
    painted = (suspect.ravel() > byte_of(-4)) | labels[:, :PAVEMENT].view(np.uint64).any(
        axis=(1, 2)
    )
    places, counts = [], []
    for group, most in ((painted, _PAINTED_PATCHES), (~painted, _OTHER_PATCHES)):
        size = min(int(group.sum()), most * wanted)
        places += rng.choice(np.flatnonzero(group), size, replace=False).tolist()
        counts += [group.sum() / max(size, 1)] * size
    rows, columns = np.divmod(np.array(places, int), suspect.shape[1])
    fine = seen.features["fine"][0][:, rows, columns].T
    return fine.copy(), labels[places].reshape(-1, labels[0].size), np.array(counts, "f")
