"""The perception node: images in; masks, trust and pictures of its doubt out."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np

from taxiway_core import topics
from taxiway_core.inputs_node import new_message
from taxiway_core.node import TaxiwayNode, spin
from taxiway_perception.images import UnreadableImage
from taxiway_perception.messages import image_message, jpeg_message, trust_message
from taxiway_perception.overlay import overlay, snapshot
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Percept, Perception

_SNAPSHOT_S = 0.5
_ON_DEMAND: dict[str, Callable[[Percept], np.ndarray]] = {
    topics.OVERLAY: overlay,
    topics.UNCERTAINTY: Percept.uncertainty,
    topics.CONFORMAL_MASKS: Percept.conformal_masks,
}


class PerceptionNode(TaxiwayNode[PerceptionParameters]):
    def __init__(self) -> None:
        super().__init__("taxiway_perception", PerceptionParameters)
        self._perception = Perception(self.settings)
        self._perception.warm_up()
        self.advertise(dict.fromkeys((topics.MASKS, *_ON_DEMAND), 2))
        self.advertise({topics.TRUST: 10, topics.SNAPSHOT: 1})
        self._snapped_s = 0.0
        self.listen(self.camera_topics(), self._on_image, depth=1)
        self.silence = f"no images on {' or '.join(self.camera_topics())}"

    def _on_image(self, frame: Any, info: dict[str, Any]) -> None:
        started = time.perf_counter()
        self.tally.arrived(info.get("publication_sequence_number"))
        percept, problem = None, ""
        try:
            percept = self._perception(self._perception.decode(frame))
        except UnreadableImage as error:
            problem = f"unreadable frame: {error}"
        trust = trust_message(new_message, frame, percept.trust if percept else None)
        trust.processing_ms = 1000 * (time.perf_counter() - started)
        self.send({topics.TRUST: trust})
        if percept:
            self._send_pictures(frame, percept)
        self.tally.finished(trust.readable, trust.processing_ms, problem)

    def _send_pictures(self, frame: Any, percept: Percept) -> None:
        self.send({topics.MASKS: image_message(new_message, topics.MASKS, frame, percept.masks)})
        for topic in filter(self.is_heard, _ON_DEMAND):
            self.send({topic: image_message(new_message, topic, frame, _ON_DEMAND[topic](percept))})
        if time.monotonic() - self._snapped_s > _SNAPSHOT_S and self.is_heard(topics.SNAPSHOT):
            self._snapped_s = time.monotonic()
            self.send({topics.SNAPSHOT: jpeg_message(new_message, frame, snapshot(percept))})


def main() -> None:
    spin(PerceptionNode)


if __name__ == "__main__":
    main()
