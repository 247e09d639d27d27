"""A small network that has learnt where the segmenter errs."""

import math
from functools import partial
from pathlib import Path

from taxiway_perception.methods.distance import Distance, summary
from taxiway_perception.methods.reading import Reading, Signals, mask_entropy
from taxiway_perception.openvino_backend import Graph
from taxiway_perception.segmentation import Segmentation

OUTPUTS = ("quality", "presence", "usable", "spread", "strange")


class Critic:
    features: tuple[str, ...] = ("cells",)

    def __init__(self, path: Path, distance: Distance, threads: int) -> None:
        self._graph, self._distance = Graph(path, "CPU", threads), distance

    def __call__(self, seen: Segmentation) -> Reading:
        cells = seen.features["cells"]
        summarised, shares = summary(cells), seen.shares.reshape(*cells.shape[:3], -1)
        said = self._graph([cells, shares, summarised[None]], OUTPUTS)
        signals = Signals(
            said["quality"].T,
            said["presence"].T,
            said["usable"].item() if seen.predicted.any() else 0.0,
            said["spread"].item(),
            mask_entropy(seen),
            # One knows the strangeness that it has practised on, and the other any at all.
            said["strange"].item() + math.log(self._distance.of(summarised)),
        )
        return Reading(signals, partial(self._distance.maps, seen))
