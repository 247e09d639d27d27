"""What the trust methods read in each labelled frame, and how its masks agree with the label."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

import cv2
import numpy as np
from tqdm import tqdm

from taxiway_core.classes import CENTERLINE, CLASSES, PRESENT
from taxiway_perception.cells import pavement_entropy
from taxiway_perception.methods import open_method
from taxiway_perception.methods.reading import Signals
from taxiway_perception.parallel import each_frame
from taxiway_perception.segmentation import LEAST_SHARE, class_ious, frame_iou
from taxiway_perception.segmenter import Segmenter

Job = TypeVar("Job")
Result = TypeVar("Result")

# Where a pixel of a label is: far from any true or predicted region, near one, or in a true one.
PLACES = FAR, NEAR, TRUE = range(3)
# In pixels of a frame as large as 1920x1080: how near is near, and line recall's reach.
_NEAR_PX, _REACH_PX = 8, 4
# Opinions are judged on every so many rows and columns.
_STEP = 3


class Readable(Protocol):
    def read(self) -> tuple[np.ndarray, np.ndarray]:
        """An image and its label."""


@dataclass(frozen=True)
class Score:
    """At the label's own size. `ious` is NaN where a class doesn't count. `levels` counts the
    pixels by class, place and level, and `opinions` by class, place and a method's probability.
    `logits` does the same by the byte of the nearest logit."""

    signals: dict[str, Signals]
    ious: np.ndarray
    line_pixels_found: int
    levels: np.ndarray
    opinions: dict[str, np.ndarray]
    logits: np.ndarray
    entropy: float

    @property
    def iou(self) -> float:
        return float(frame_iou(self.ious))

    def has(self, index: int) -> bool:
        """Whether the label has enough of a class to count."""
        return bool(self.logits[index, TRUE].sum() > LEAST_SHARE * self.logits[index].sum())

    def missed(self, index: int) -> np.ndarray:
        """The share of a class that a mask of the logits from each byte up leaves out."""
        counts = self.logits[index, TRUE].astype(float)
        return (counts.cumsum() - counts) / counts.sum()

    def sizes(self, index: int) -> np.ndarray:
        """The area of each of those masks, over that of the class."""
        return self.logits[index].sum(axis=0)[::-1].cumsum()[::-1] / self.logits[index, TRUE].sum()


def score_frames(
    segmenter: Segmenter, frames: Sequence[Readable], method_names: Sequence[str] = ()
) -> list[Score]:
    methods = {name: open_method(name, segmenter) for name in method_names}
    features = tuple(sorted({name for method in methods.values() for name in method.features}))

    def score(frame: Readable) -> Score:
        image, truth = frame.read()
        fitted, size = segmenter.fit(image), truth.shape[1::-1]
        seen = segmenter.segment(fitted, features)
        readings = {name: method(seen) for name, method in methods.items()}
        levels = seen.levels_at(size)
        places = _places(levels, truth)
        nearest = cv2.resize(seen.logits, size, interpolation=cv2.INTER_NEAREST_EXACT)
        few_places = np.ascontiguousarray(places[::_STEP, ::_STEP])
        return Score(
            {name: reading.signals for name, reading in readings.items()},
            class_ious(levels, truth),
            _found(levels, truth),
            _counts(places, levels),
            {
                name: _counts(few_places, _sampled(reading.opinion, size))
                for name, reading in readings.items()
                if reading.opinion is not None
            },
            _counts(places, nearest),
            pavement_entropy(seen),
        )

    return overlapped(score, frames, "scoring")


def overlapped(work: Callable[[Job], Result], frames: Sequence[Job], title: str) -> list[Result]:
    done = tqdm(each_frame(work, frames), title, len(frames), unit="frame", disable=None)
    return [result for _, result in done if result is not None]


def _pixels(count: int, frame: np.ndarray) -> float:
    return count * (frame[..., 0].size / (1920 * 1080)) ** 0.5


def _places(masks: np.ndarray, truth: np.ndarray) -> np.ndarray:
    side = 2 * max(round(_pixels(_NEAR_PX, truth)), 1) + 1
    near = cv2.dilate(cv2.max(masks, truth), np.ones((side, side), np.uint8))
    return (near >= PRESENT).view(np.uint8) + (truth >= PRESENT).view(np.uint8)


def _counts(places: np.ndarray, values: np.ndarray) -> np.ndarray:
    bins, ranges = [len(PLACES), 256], [0, len(PLACES), 0, 256]
    channels = ([c, c + len(CLASSES)] for c in range(len(CLASSES)))
    return np.array([cv2.calcHist([places, values], x, None, bins, ranges) for x in channels], "u4")


def _sampled(planes: np.ndarray, size: tuple[int, ...]) -> np.ndarray:
    """What scaling to `size` would give at every `_STEP`-th row and column."""
    scale = np.divide(planes.shape[1::-1], size)
    source = np.column_stack([np.diag(_STEP * scale), (scale - 1) / 2])
    few, flags = [-(-side // _STEP) for side in size], cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(planes, source, few, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _found(masks: np.ndarray, truth: np.ndarray) -> int:
    reach = _pixels(_REACH_PX, truth)
    steps = np.arange(-int(reach), int(reach) + 1)
    disc = (np.hypot(steps, steps[:, None]) <= reach).astype(np.uint8)
    near = cv2.dilate(cv2.extractChannel(masks, CENTERLINE), disc)
    return int(np.count_nonzero(cv2.min(near, cv2.extractChannel(truth, CENTERLINE)) >= PRESENT))
