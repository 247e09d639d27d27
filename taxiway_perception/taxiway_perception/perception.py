"""A frame to masks and trust."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from taxiway_perception import framing, images
from taxiway_perception.backend import open_backend
from taxiway_perception.body import BodyMask
from taxiway_perception.bundle import SHIPPED, Bundle
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.trust import Signals, Trust, estimate_trust


@dataclass(frozen=True)
class Percept:
    """`image` is the frame at the size of the masks, which are (h, w, class) 255 x probability."""

    image: np.ndarray
    masks: np.ndarray
    trust: Trust


class Segmenter:
    """Masks alone, which needs no calibration."""

    def __init__(self, parameters: PerceptionParameters | None = None) -> None:
        parameters = parameters or PerceptionParameters()
        self.bundle = Bundle.open(
            Path(parameters.model).expanduser() if parameters.model else SHIPPED
        )
        self._backend = open_backend(self.bundle, parameters)
        body = parameters.body_mask
        self._body = BodyMask(Path(body).expanduser()) if body else None

    def warm_up(self) -> None:
        """Compiles the network for the usual shape of frame."""
        self._masks(np.zeros((*self.bundle.input_size[::-1], 3), np.uint8))

    def decode(self, message: Any) -> np.ndarray:
        """An image message as BGR bytes, at no more detail than the network needs."""
        width, height = self.bundle.input_size
        return images.from_message(message, width * height)

    def fit(self, image: np.ndarray) -> np.ndarray:
        size = framing.fitted_size(image.shape[1], image.shape[0], self.bundle.input_size)
        return framing.resized(image, size)

    def segment(self, fitted: np.ndarray) -> np.ndarray:
        masks = self._masks(fitted)
        return self._body.clear(masks) if self._body else masks

    def _masks(self, fitted: np.ndarray) -> np.ndarray:
        masks = self._backend(framing.padded(fitted)[None], framing.channel_gains(fitted)[None])
        return np.ascontiguousarray(masks[0, : fitted.shape[0], : fitted.shape[1]])


class Perception(Segmenter):
    def __init__(self, parameters: PerceptionParameters | None = None) -> None:
        super().__init__(parameters)
        self._curves = self.bundle.trust_curves()

    def judge(self, masks: np.ndarray) -> Trust:
        return estimate_trust(Signals.of(masks), self._curves)

    def __call__(self, image: np.ndarray) -> Percept:
        """Takes (h, w, 3) BGR bytes of any size."""
        fitted = self.fit(image)
        masks = self.segment(fitted)
        return Percept(fitted, masks, self.judge(masks))
