"""A small network that has learnt where the segmenter errs."""

import math
from functools import partial
from pathlib import Path

import numpy as np

from taxiway_core.classes import CENTERLINE
from taxiway_perception.methods.distance import Distance, summary
from taxiway_perception.methods.reading import Reading, Signals, mask_entropy
from taxiway_perception.openvino_backend import Graph
from taxiway_perception.segmentation import Segmentation

OUTPUTS = ("quality", "presence", "usable", "spread", "strange")
_EVEN_ODDS_AT = -1.0


class Critic:
    features: tuple[str, ...] = ("cells",)

    def __init__(self, path: Path, distance: Distance) -> None:
        self._graph, self._distance = Graph(path, "CPU", threads=1), distance

    def __call__(self, seen: Segmentation) -> Reading:
        cells = seen.features["cells"]
        summarised, shares = summary(cells), seen.shares.reshape(*cells.shape[:3], -1)
        said = self._graph([cells, shares, summarised[None]], OUTPUTS)
        # One knows the strangeness that it has practised on, and the other any at all.
        epistemic = said["strange"].item() + math.log(self._distance.of(summarised))
        # Most frames have a centerline. In a strange one, as from a monochrome camera, finding
        # none is no sign that there is none.
        presence = said["presence"].T
        presence[CENTERLINE] = np.maximum(presence[CENTERLINE], 3 * (epistemic - _EVEN_ODDS_AT))
        usable = said["usable"].item() if seen.predicted.any() else 0.0
        spread = said["spread"].item()
        signals = Signals(
            said["quality"].T, presence, usable, spread, mask_entropy(seen), epistemic
        )
        return Reading(signals, partial(self._distance.maps, seen))
