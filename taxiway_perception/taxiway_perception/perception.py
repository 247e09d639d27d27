"""A frame to masks and trust."""

from contextlib import suppress
from dataclasses import dataclass

import cv2
import numpy as np

from taxiway_core.errors import InputError
from taxiway_perception import methods
from taxiway_perception.images import UnreadableImage
from taxiway_perception.methods.reading import Reading
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.segmentation import Segmentation
from taxiway_perception.segmenter import Segmenter
from taxiway_perception.trust import Trust, estimate_trust


@dataclass(frozen=True)
class Percept:
    """`image` is the frame at the size of the masks, which are (h, w, class) 255 x probability."""

    image: np.ndarray
    masks: np.ndarray
    trust: Trust
    _seen: Segmentation
    _conformal_levels: list[int]
    _reading: Reading

    def masks_at(self, size: tuple[int, ...]) -> np.ndarray:
        """For a width and a height, such as the frame's own."""
        return self._seen.masks_at(size)

    def conformal_masks(self) -> np.ndarray:
        """0 or 255. They miss no more of each class than the share chosen in calibration."""
        marked = np.arange(256)[None, :, None] >= self._conformal_levels
        return cv2.LUT(self._seen.logits, marked * np.uint8(255))

    def uncertainty(self) -> np.ndarray:
        """(h, w, 3) bytes: epistemic, aleatoric and 0."""
        return cv2.merge([*self._reading.maps(), np.zeros_like(self.masks[..., 0])])


class Perception(Segmenter):
    def __init__(self, parameters: PerceptionParameters | None = None) -> None:
        super().__init__(parameters)
        if not self.calibration:
            raise InputError(self.misfit)
        self._calibration = self.calibration
        name = self.parameters.trust_method or self._calibration.default_method
        self.method = methods.open_method(name, self)
        if name not in self._calibration.methods:
            raise InputError(
                f"{self.bundle.folder} has no calibration for {name}: run `taxiway calibrate`"
            )
        self._fit = self._calibration.methods[name]

    def warm_up(self) -> None:
        """Compiles the network for the usual shape of frame."""
        blank = np.zeros((*self.bundle.input_size[::-1], 3), np.uint8)
        with suppress(UnreadableImage):  # a body mask may be for frames of another shape
            self(blank)

    def judge(self, seen: Segmentation) -> Percept:
        reading = self.method(seen)
        trust = estimate_trust(seen, reading.signals, self._fit, self._calibration.clear_entropy)
        levels = self._calibration.conformal_levels
        return Percept(seen.image, seen.masks, trust, seen, levels, reading)

    def __call__(self, image: np.ndarray) -> Percept:
        """Takes (h, w, 3) BGR bytes of any size."""
        return self.judge(self.segment(self.fit(image), self.method.features))
