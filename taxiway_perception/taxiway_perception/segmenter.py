"""A frame to masks, which needs no calibration."""

from pathlib import Path
from typing import Any

import numpy as np

from taxiway_perception import framing, images
from taxiway_perception.backend import open_backend
from taxiway_perception.body import BodyMask
from taxiway_perception.bundle import opened
from taxiway_perception.logits import Probabilities
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.segmentation import Segmentation

# The network tells ground from a dashboard by the horizon, so it keeps this much sky.
_SKY_ROWS = 64


class Segmenter:
    """`misfit` says why the bundle's calibration doesn't hold, and masks are then uncalibrated."""

    def __init__(self, parameters: PerceptionParameters | None = None) -> None:
        self.parameters = parameters = parameters or PerceptionParameters()
        self.bundle = opened(parameters.model)
        self._backend = open_backend(self.bundle, parameters)
        self.precision = self._backend.precision
        self.misfit = self.bundle.misfit(self.precision)
        self.calibration = calibration = (
            None if self.misfit else self.bundle.calibration_for(self.precision)
        )
        self.probabilities = Probabilities(calibration.curves) if calibration else Probabilities()
        body = parameters.body_mask
        self._body = BodyMask(Path(body).expanduser()) if body else None

    def decode(self, message: Any) -> np.ndarray:
        """An image message as BGR bytes, at no more detail than the network needs."""
        width, height = self.bundle.input_size
        return images.from_message(message, width * height)

    def fit(self, image: np.ndarray) -> np.ndarray:
        size = framing.fitted_size(image.shape[1], image.shape[0], self.bundle.input_size)
        return framing.resized(image, size)

    def infer(self, fitted: np.ndarray, features: tuple[str, ...] = ()) -> dict[str, np.ndarray]:
        """The network's own outputs: `logits`, and the features that are named."""
        top = int(self.parameters.horizon * len(fitted)) - _SKY_ROWS
        top = max(top // framing.STRIDE * framing.STRIDE, 0)
        inputs = framing.padded(fitted[top:])[None], framing.channel_gains(fitted)[None]
        outputs = self._backend(inputs, ("logits", *features))
        outputs["logits"] = framing.from_patches(outputs["logits"])
        return (
            {name: _with_sky(name, x, top, inputs[0].shape[1]) for name, x in outputs.items()}
            if top
            else outputs
        )

    def trim(self, logits: np.ndarray, fitted: np.ndarray) -> np.ndarray:
        """Without the padding and the vehicle's body."""
        trimmed = np.ascontiguousarray(logits[: fitted.shape[0], : fitted.shape[1]])
        return self._body.clear(trimmed) if self._body else trimmed

    def segment(self, fitted: np.ndarray, features: tuple[str, ...] = ()) -> Segmentation:
        outputs = self.infer(fitted, features)
        logits = self.trim(outputs.pop("logits")[0], fitted)
        return Segmentation(fitted, logits, outputs, self.probabilities)

    def masks(self, image: np.ndarray) -> np.ndarray:
        """At the image's own size."""
        return self.segment(self.fit(image)).masks_at(image.shape[1::-1])


def _with_sky(name: str, output: np.ndarray, top: int, rows: int) -> np.ndarray:
    """An output for `rows` rows, with `top` more above: in no class, or like its own first row."""
    axis = 2 if name == "fine" else 1
    widths = [(top * output.shape[axis] // rows * (n == axis), 0) for n in range(output.ndim)]
    return np.pad(output, widths) if name == "logits" else np.pad(output, widths, "edge")
