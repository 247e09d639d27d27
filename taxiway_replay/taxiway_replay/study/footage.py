"""What perception made of a trial's frames. It is kept on disk, since rendering takes longest."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from taxiway_core.files import whole
from taxiway_filter.airport import Airport
from taxiway_perception.bundle import opened
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_perception.segmentation import class_ious
from taxiway_replay.study.plan import Trial
from taxiway_sim.taxi import Taxi


@dataclass(frozen=True)
class Footage:
    """A row for each frame. `ious` are each class's true ones, NaN where it doesn't count."""

    pngs: np.ndarray
    ends: np.ndarray
    trust: np.ndarray
    class_trust: np.ndarray
    floor: np.ndarray
    ious: np.ndarray

    def masks(self) -> list[np.ndarray]:
        pngs = np.split(self.pngs, self.ends[:-1])
        return [np.asarray(cv2.imdecode(png, cv2.IMREAD_COLOR)) for png in pngs]


@dataclass(frozen=True)
class Studio:
    airports: list[Airport]
    parameters: PerceptionParameters
    folder: Path

    def footage(self, trial: Trial, taxi: Taxi) -> Footage:
        """Another route, scenario or model has another file."""
        weights = opened(self.parameters.model).calibration
        recipe = repr(
            (trial.scenario, taxi.truth[::50].round(2).tolist(), self.parameters, weights)
        )
        path = self.folder / f"{hashlib.sha256(recipe.encode()).hexdigest()[:16]}.npz"
        if not path.exists():
            with whole(path) as partial:
                np.savez(partial, **vars(self._film(taxi)))
        with np.load(path) as saved:
            return Footage(**saved)

    @cached_property
    def _perception(self) -> Perception:
        return Perception(replace(self.parameters, threads=1))

    def _film(self, taxi: Taxi) -> Footage:
        rows = []
        for index in range(taxi.frame_count):
            image, labels = taxi.render(index)
            percept = self._perception(np.asarray(cv2.imdecode(taxi.jpeg(image), cv2.IMREAD_COLOR)))
            trust, ious = percept.trust, class_ious(percept.masks_at(labels.shape[1::-1]), labels)
            png = cv2.imencode(".png", percept.masks)[1]
            rows.append((png, trust.overall, trust.by_class, trust.floor, ious))
        pngs, *figures = zip(*rows, strict=True)
        return Footage(np.concatenate(pngs), np.cumsum([*map(len, pngs)]), *map(np.array, figures))
