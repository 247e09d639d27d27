"""What perception made of a trial's frames. It is kept on disk, since rendering takes longest."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from taxiway_core.files import whole
from taxiway_core.grid import Grid
from taxiway_filter.airport import Airport
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Percept, Perception
from taxiway_perception.segmentation import class_ious
from taxiway_perception.trust import Trust
from taxiway_replay.study.plan import Trial
from taxiway_sim.taxi import Taxi


@dataclass(frozen=True)
class Footage:
    """A row for each frame. `ious` are each class's true ones, NaN where it doesn't count."""

    pngs: np.ndarray
    ends: np.ndarray
    trust: np.ndarray
    floor: np.ndarray
    epistemic: np.ndarray
    grids: np.ndarray
    clear_entropy: np.ndarray
    ious: np.ndarray

    def masks(self) -> list[np.ndarray]:
        pngs = np.split(self.pngs, self.ends[:-1])
        return [np.asarray(cv2.imdecode(png, cv2.IMREAD_COLOR)) for png in pngs]

    def trusts(self) -> list[Trust]:
        """With only what the filter and the supervisor read."""
        unread, rows = np.empty(0), (self.trust, self.floor, self.epistemic, self.clear_entropy)
        return [
            Trust(trust, 0, floor, doubt, 0, "", unread, unread, unread, Grid(a, b, c, clear))
            for (trust, floor, doubt, clear), (a, b, c) in zip(
                np.transpose(rows).tolist(), self.grids, strict=True
            )
        ]


def perceived(taxi: Taxi, index: int, perception: Perception) -> tuple[Percept, np.ndarray]:
    """What the model makes of a frame as it would be recorded, and the frame's labels."""
    image, labels = taxi.render(index)
    return perception(np.asarray(cv2.imdecode(taxi.jpeg(image), cv2.IMREAD_COLOR))), labels


@dataclass(frozen=True)
class Studio:
    airports: list[Airport]
    parameters: PerceptionParameters
    folder: Path

    def footage(self, trial: Trial, taxi: Taxi) -> Footage:
        """Another route, scenario or model has another file."""
        weights = self._perception.calibration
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
            percept, labels = perceived(taxi, index, self._perception)
            trust, ious = percept.trust, class_ious(percept.masks_at(labels.shape[1::-1]), labels)
            png = cv2.imencode(".png", percept.masks)[1]
            *planes, clear = vars(trust.grid).values()
            rows.append((png, trust.overall, trust.floor, trust.epistemic, planes, clear, ious))
        pngs, *figures = zip(*rows, strict=True)
        return Footage(np.concatenate(pngs), np.cumsum([*map(len, pngs)]), *map(np.array, figures))
