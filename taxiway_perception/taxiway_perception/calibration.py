"""What `taxiway calibrate` stores in a bundle."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from taxiway_core.classes import CLASSES
from taxiway_perception import logits


@dataclass(frozen=True)
class MethodFit:
    """From one method's reading to trust.

    `quality` and `presence` hold, for each class, the weights and then the bias of a logistic
    regression. The lower bound lies `margin` spreads under the expected IoU. `epistemic` and
    `aleatoric` are the median and the 99th percentile of those readings, where the method has them.
    """

    quality: list[list[float]]
    presence: list[list[float]]
    margin: float = 0.0
    floor: float = 0.0
    epistemic: list[float] | None = None
    aleatoric: list[float] | None = None


@dataclass(frozen=True)
class Calibration:
    """Holds only for the weights with this digest, at this precision.

    `level` is the coverage of the lower bound. The conformal masks are the logits from the bytes
    `conformal_levels` up, and miss the share `miss`. `clear_entropy` is the baseline for weather.
    """

    weights_sha256: str
    precision: str
    frames: int
    level: float
    miss: float
    curves: list[logits.Curve]
    conformal_levels: list[int]
    clear_entropy: float
    default_method: str
    methods: dict[str, MethodFit]

    @classmethod
    def of(cls, saved: dict[str, Any]) -> "Calibration":
        """Raises ValueError, LookupError or TypeError for one that is damaged."""
        curves = [logits.Curve(**curve) for curve in saved["curves"]]
        fits = {name: MethodFit(**fit) for name, fit in dict(saved["methods"]).items()}
        read = replace(cls(**saved), curves=curves, methods=fits)
        if len(curves) != len(CLASSES):
            raise ValueError("the calibration is not of three classes")
        logits.Probabilities(curves)
        _expect([read.level, read.miss, read.clear_entropy], 3)
        _expect(read.conformal_levels, len(CLASSES))
        for fit in fits.values():
            for weights in (fit.quality, fit.presence):
                _expect(weights, len(CLASSES), len(weights[0]))
            for pair in ([fit.margin, fit.floor], fit.epistemic, fit.aleatoric):
                _expect([0, 0] if pair is None else pair, 2)
        if read.default_method not in fits:
            raise ValueError(f"there is no fit for the default method {read.default_method!r}")
        return read


def _expect(values: Any, *shape: int) -> None:
    numbers = np.array(values)
    if numbers.shape != shape or numbers.dtype.kind not in "if" or not np.isfinite(numbers).all():
        raise ValueError(f"expected finite numbers in the shape {shape}, not {values!r:.60}")
