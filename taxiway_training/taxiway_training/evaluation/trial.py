"""A bundle run over labelled frames, and over frames unlike any that it has seen."""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np

from taxiway_core.errors import InputError
from taxiway_core.sampling import spread
from taxiway_perception.methods import open_method
from taxiway_perception.segmenter import Segmenter
from taxiway_perception.trust import estimate_trust, expected
from taxiway_sim.corruptions import HELD_OUT
from taxiway_training.dataset import LabelledFrame
from taxiway_training.scores import Score, score_frames

ALL, UNFAMILIAR = "all", "unfamiliar"
_FRAMES_PER_TIMING = 40


@dataclass(frozen=True)
class Corrupted:
    """A frame with a corruption that training never uses, at any level."""

    frame: LabelledFrame
    condition: str
    seed: int

    def read(self) -> tuple[np.ndarray, np.ndarray]:
        (image, truth), rng = self.frame.read(), np.random.default_rng(self.seed)
        return HELD_OUT[self.condition](image, rng.random(), rng), truth


@dataclass(frozen=True)
class Scored:
    """Frames and their scores. `trust` is by method; `groups` picks each condition's frames."""

    frames: list[Any]
    scores: list[Score]
    true: np.ndarray
    trust: dict[str, np.ndarray]
    groups: dict[str, np.ndarray]

    def signal(self, method: str, name: str) -> np.ndarray:
        return np.array([getattr(score.signals[method], name) for score in self.scores])


class Trial:
    """`methods` starts with the one that is reported in full; it is empty with no calibration."""

    def __init__(
        self,
        segmenter: Segmenter,
        frames: list[LabelledFrame],
        unfamiliar: list[LabelledFrame] | None = None,
        methods: list[str] | None = None,
    ) -> None:
        self.segmenter, self.calibration = (
            segmenter,
            segmenter.bundle.calibration_for(segmenter.precision),
        )
        if self.calibration and segmenter.misfit:
            raise InputError(segmenter.misfit)
        self.fits = self.calibration.methods if self.calibration else {}
        self.methods = self._chosen(methods or list(self.fits))
        self.familiar = self._scored(frames)
        kinds = list(HELD_OUT)
        corrupted = [Corrupted(x, kinds[n % len(kinds)], n) for n, x in enumerate(frames[::2])]
        self.unfamiliar = self._scored([*(unfamiliar or []), *corrupted] if self.methods else [])

    def _chosen(self, names: list[str]) -> list[str]:
        first = self.segmenter.parameters.trust_method
        if self.calibration and not first:
            first = self.calibration.default_method
        names = list(dict.fromkeys([first, *names] if first else names))
        for name in names:
            if name not in self.fits:
                raise InputError(f"{self.segmenter.bundle.folder} has no calibration for {name}")
        return names

    def _scored(self, frames: list[Any]) -> Scored:
        scores = score_frames(self.segmenter, frames, self.methods)
        trust = {
            name: np.array([expected(score.signals[name], self.fits[name])[0] for score in scores])
            for name in self.methods
        }
        conditions = np.array([frame.condition for frame in frames])
        groups = {name: conditions == name for name in sorted(set(conditions.tolist())) if name}
        groups[ALL] = np.ones(len(frames), bool)
        return Scored(frames, scores, np.array([score.iou for score in scores]), trust, groups)

    def added_ms(self) -> dict[str, float]:
        """The median of what each method adds to the time for masks alone, frame by frame."""
        segmenter, frames = self.segmenter, self.familiar.frames
        count = int(np.clip(len(frames) // _FRAMES_PER_TIMING, 3, 50))
        images = [segmenter.fit(frame.read()[0]) for frame in spread(frames, count)]
        added = {}
        for name in self.methods:
            method, differences = open_method(name, segmenter), []
            for image in [images[0], *images]:  # the first call compiles
                start = time.perf_counter()
                _ = segmenter.segment(image).masks
                middle = time.perf_counter()
                seen = segmenter.segment(image, method.features)
                _ = seen.masks, estimate_trust(seen, method(seen).signals, self.fits[name])
                differences.append(time.perf_counter() - middle - (middle - start))
            added[name] = 1000 * float(np.median(differences[1:]))
        return added
