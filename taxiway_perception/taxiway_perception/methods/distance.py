"""How far a frame's features lie from those of the training frames."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

import cv2
import numpy as np

from taxiway_core.errors import InputError
from taxiway_perception.framing import CELL
from taxiway_perception.methods.reading import Reading, aleatoric_map
from taxiway_perception.segmentation import Segmentation


@dataclass(frozen=True)
class Gaussian:
    mean: np.ndarray
    whitening: np.ndarray

    @classmethod
    def of(cls, points: np.ndarray) -> "Gaussian":
        """Correlations are shrunk towards none, the more so for few points."""
        count, dimensions = points.shape
        scale = points.std(axis=0, dtype=float) + 1e-3
        shrinkage = 1e-3 + min((dimensions / count) ** 2, 0.5)
        shrunk = (1 - shrinkage) * np.cov((points / scale).T) + shrinkage * np.eye(dimensions)
        whitening = np.linalg.inv(np.linalg.cholesky(shrunk)).T / scale[:, None]
        return cls(points.mean(axis=0, dtype=float).astype("f"), whitening.astype("f", order="C"))

    def distance(self, points: np.ndarray) -> np.ndarray:
        """Mahalanobis, squared and over the dimensions: about 1 for a training point."""
        return np.square((points - self.mean) @ self.whitening).mean(axis=-1)


def summary(cells: np.ndarray) -> np.ndarray:
    """The logarithms of each channel's mean and spread over a frame's cells."""
    flat = cells.reshape(-1, cells.shape[-1])
    mean = np.ones(len(flat), flat.dtype) @ flat / len(flat)
    variance = np.einsum("ij,ij->j", flat, flat) / len(flat) - mean**2
    return np.log(np.concatenate([mean, np.sqrt(np.maximum(variance, 0))]) + 0.01)


class Distance:
    features: tuple[str, ...] = ("cells",)

    def __init__(self, path: Path) -> None:
        try:
            with np.load(path) as saved:
                self._frames, self._cells = (
                    Gaussian(saved[f"{kind}_mean"], saved[f"{kind}_whitening"])
                    for kind in ("frame", "cell")
                )
        except (BadZipFile, ValueError, KeyError, EOFError):
            raise InputError(f"{path} is damaged") from None

    def __call__(self, seen: Segmentation) -> Reading:
        distance = self.of(summary(seen.features["cells"]))
        reading = Reading.of(seen, np.array(1 / (1 + distance)))
        return replace(reading.changed(epistemic=np.log(distance)), maps=partial(self.maps, seen))

    def of(self, summarised: np.ndarray) -> float:
        return float(self._frames.distance(summarised))

    def maps(self, seen: Segmentation) -> tuple[np.ndarray, np.ndarray]:
        """A tenth of the range for a usual cell, and half of it at nine times that distance."""
        distance = self._cells.distance(np.sqrt(seen.features["cells"][0]))
        coarse = (255 * distance / (distance + 9)).astype(np.uint8)
        height, width, _ = seen.logits.shape
        return cv2.resize(coarse, None, fx=CELL, fy=CELL)[:height, :width], aleatoric_map(seen)
