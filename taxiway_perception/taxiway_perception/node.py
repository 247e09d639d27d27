"""The perception node: images in; masks, trust and pictures of its doubt out."""

import array
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from sensor_msgs.msg import CompressedImage, Image
from taxiway_msgs.msg import Trust

from taxiway_core import topics
from taxiway_core.conversion import filled
from taxiway_core.node import TaxiwayNode, spin
from taxiway_perception.images import UnreadableImage
from taxiway_perception.overlay import overlay, snapshot
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Percept, Perception

_SNAPSHOT_S = 0.5
_ON_DEMAND: tuple[tuple[str, Callable[[Percept], np.ndarray], str], ...] = (
    (topics.OVERLAY, overlay, "bgr8"),
    (topics.UNCERTAINTY, Percept.uncertainty, "rgb8"),
    (topics.CONFORMAL_MASKS, Percept.conformal_masks, "rgb8"),
)


class PerceptionNode(TaxiwayNode[PerceptionParameters]):
    def __init__(self) -> None:
        super().__init__("taxiway_perception", PerceptionParameters)
        self._perception = Perception(self.settings)
        self._perception.warm_up()
        self._masks = self.create_publisher(Image, topics.MASKS, 2)
        self._on_demand = [
            (self.create_publisher(Image, topic, 2), draw, encoding)
            for topic, draw, encoding in _ON_DEMAND
        ]
        self._trust = self.create_publisher(Trust, topics.TRUST, 10)
        self._snapshots = self.create_publisher(CompressedImage, topics.SNAPSHOT, 1)
        self._snapped_s = 0.0
        self.listen(self.camera_topics(), self._on_image, depth=1)
        self.silence = f"no images on {' or '.join(self.camera_topics())}"

    def _on_image(self, message: Any, info: dict[str, Any]) -> None:
        started = time.perf_counter()
        self.tally.arrived(info.get("publication_sequence_number"))
        trust = Trust(header=message.header, epistemic=1.0, aleatoric=1.0, reason="unreadable")
        percept, self.problem = None, ""
        try:
            percept = self._perception(self._perception.decode(message))
        except UnreadableImage as error:
            self.problem = f"unreadable frame: {error}"
        if percept:
            said = percept.trust
            trust.readable, trust.trust, trust.reason = True, said.overall, said.reason
            trust.lower_bound, trust.floor = said.lower_bound, said.floor
            trust.epistemic, trust.aleatoric = said.epistemic, said.aleatoric
            trust.class_trust[:], trust.band[:], trust.area[:] = said.by_class, said.band, said.area
            filled(trust.grid, said.grid)
        trust.processing_ms = 1000 * (time.perf_counter() - started)
        self._trust.publish(trust)
        if percept:
            self._masks.publish(_image(message.header, percept.masks, "rgb8"))
            for publisher, draw, encoding in self._on_demand:
                if publisher.get_subscription_count():
                    publisher.publish(_image(message.header, draw(percept), encoding))
            if started - self._snapped_s > _SNAPSHOT_S and self._snapshots.get_subscription_count():
                self._snapped_s, data = started, array.array("B", snapshot(percept))
                self._snapshots.publish(
                    CompressedImage(header=message.header, format="jpeg", data=data)
                )
        self.tally.finished(trust.readable, trust.processing_ms)


def _image(header: Any, pixels: np.ndarray, encoding: str) -> Image:
    height, width, channels = pixels.shape
    # rclpy checks any other kind of buffer one byte at a time.
    data = array.array("B")
    data.frombytes(pixels.data.cast("B"))
    return Image(
        header=header,
        height=height,
        width=width,
        encoding=encoding,
        step=width * channels,
        data=data,
    )


def main() -> None:
    spin(PerceptionNode)


if __name__ == "__main__":
    main()
