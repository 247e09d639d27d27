"""Trust from the agreement of several opinions on one frame."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from taxiway_core.classes import PRESENT
from taxiway_perception.methods.reading import ENTROPY, Reading, highest, over_classes, sigmoid
from taxiway_perception.openvino_backend import Graph
from taxiway_perception.segmentation import Segmentation, class_totals
from taxiway_perception.segmenter import Segmenter

_FAINT = 13


class Mirror:
    features: tuple[str, ...] = ()

    def __init__(self, segmenter: Segmenter) -> None:
        self._segmenter = segmenter

    def __call__(self, seen: Segmentation) -> Reading:
        mirrored = self._segmenter.infer(cv2.flip(seen.image, 1))["logits"][0]
        back = cv2.flip(mirrored[:, : seen.image.shape[1]], 1)
        return _agreement(seen, [seen.logits, self._segmenter.trim(back, seen.image)])


class Ensemble:
    """The network and other whole networks, each a bundle in `folder`."""

    features: tuple[str, ...] = ()

    def __init__(self, segmenter: Segmenter, folder: Path) -> None:
        self._others = [
            Segmenter(replace(segmenter.parameters, model=str(member), precision="auto"))
            for member in sorted(folder.glob("[0-9]*"))
        ]

    def __call__(self, seen: Segmentation) -> Reading:
        opinions = (other.segment(other.fit(seen.image)).logits for other in self._others)
        size = seen.image.shape[1::-1]
        return _agreement(seen, [seen.logits, *(cv2.resize(x, size) for x in opinions)])


class Heads:
    """Opinions from the network's last features, so that its trunk runs once."""

    features: tuple[str, ...] = ("fine",)

    def __init__(self, segmenter: Segmenter, path: Path) -> None:
        self._segmenter, self._graph = segmenter, Graph(path, "CPU", segmenter.parameters.threads)

    def __call__(self, seen: Segmentation) -> Reading:
        return _agreement(seen, self._planes(seen))

    def _planes(self, seen: Segmentation) -> list[np.ndarray]:
        planes = self._graph([seen.features["fine"]], ("planes",))["planes"]
        return [self._segmenter.trim(plane, seen.image) for plane in planes]


class Evidential(Heads):
    """A Beta for each pixel and class. Its planes are the logit of the mean, and the vacuity."""

    def __call__(self, seen: Segmentation) -> Reading:
        mean, vacuity = self._planes(seen)
        probability = sigmoid(mean)
        maps = vacuity, cv2.LUT(probability, ENTROPY)
        epistemic, aleatoric = _regional(maps, cv2.max(probability, sigmoid(seen.logits)))
        return _with_maps(
            Reading.of(seen, _pairwise_dice([seen.logits, mean]), epistemic, aleatoric).changed(
                epistemic=over_classes(seen, epistemic), aleatoric=over_classes(seen, aleatoric)
            ),
            maps,
            probability,
        )


def _agreement(seen: Segmentation, members: list[np.ndarray]) -> Reading:
    """The mean's entropy is the members' mean entropy, which is aleatoric, plus their mutual
    information, which is epistemic."""
    probabilities = [sigmoid(member) for member in members]
    mean = _mean(probabilities)
    own = _mean([cv2.LUT(probability, ENTROPY) for probability in probabilities])
    maps = cv2.subtract(cv2.LUT(mean, ENTROPY), own), own
    epistemic, aleatoric = (over_classes(seen, bits) for bits in _regional(maps, mean))
    voters = [seen.logits, *(member for member in members if member is not seen.logits)]
    reading = Reading.of(seen, _pairwise_dice(voters))
    return _with_maps(reading.changed(epistemic=epistemic, aleatoric=aleatoric), maps, mean)


def _with_maps(reading: Reading, maps: Sequence[np.ndarray], opinion: np.ndarray) -> Reading:
    return replace(reading, maps=lambda: (highest(maps[0]), highest(maps[1])), opinion=opinion)


def _pairwise_dice(members: list[np.ndarray]) -> np.ndarray:
    regions = [(member >= PRESENT).view(np.uint8) for member in members]
    pairs = itertools.combinations([(region, class_totals(region)) for region in regions], 2)
    dices = [2 * class_totals(a & b) / np.maximum(m + n, 1) for (a, m), (b, n) in pairs]
    return np.mean(dices, axis=0)


def _regional(maps: Sequence[np.ndarray], probability: np.ndarray) -> list[np.ndarray]:
    """Each map's mean from 0 to 1, by class, over the pixels where that class is at least faint."""
    region = (probability >= _FAINT).view(np.uint8)
    return [
        class_totals(plane * region) / np.maximum(255 * class_totals(region), 1) for plane in maps
    ]


def _mean(planes: list[np.ndarray]) -> np.ndarray:
    total = sum(planes[1:], planes[0].astype(np.uint16))
    return cv2.convertScaleAbs(total, alpha=1 / len(planes))
