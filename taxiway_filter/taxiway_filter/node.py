"""The filter node: masks, trust, odometry and GNSS in; a pose, its bounds and hold lines out."""

import math
import time
from typing import Any

import numpy as np
from sensor_msgs.msg import Image
from taxiway_msgs.msg import Trust

from taxiway_core import topics
from taxiway_core.classes import CLASSES
from taxiway_core.inputs_node import new_message, subscribe
from taxiway_core.node import TaxiwayNode, spin
from taxiway_core.pairs import Pairs
from taxiway_filter.localization import Localization
from taxiway_filter.messages import FilterMessages
from taxiway_filter.parameters import FilterParameters

# With no frame for this long, the odometry keeps the hold line's distance and alert coming.
_SILENT_CAMERA_S = 0.3
_OF_ODOMETRY = topics.ODOMETRY, topics.INTEGRITY, topics.TF
_OF_FRAMES = topics.INNOVATION, topics.FIX, topics.BIASES, topics.LANE, topics.OUTLOOK


class FilterNode(TaxiwayNode[FilterParameters]):
    def __init__(self) -> None:
        super().__init__("taxiway_filter", FilterParameters)
        self._localization = Localization(self.settings)
        self._messages = FilterMessages(new_message, self._localization)
        self.tally.skipped = self._localization.skipped
        self.advertise(dict.fromkeys((*_OF_ODOMETRY, *_OF_FRAMES, topics.HOLD_SHORT), 100))
        self._framed_s = -math.inf
        inputs = self._localization.inputs | {topics.WHEEL_ODOMETRY: self._on_odometry}
        for topic, handler in inputs.items():
            self.listen_to_sensor(topic, handler)
        self._pairs = Pairs(self._on_frame)
        subscribe(self, Trust, topics.TRUST, self._on_trust, 10)
        subscribe(self, Image, topics.MASKS, self._pairs.add_second, 2)
        self.silence = f"no masks on {self.resolve_topic_name(topics.MASKS)}"

    def _on_trust(self, trust: Trust, info: dict[str, Any]) -> None:
        self.tally.arrived(info.get("publication_sequence_number"))
        if trust.readable:
            self._pairs.add_first(trust)
        else:
            self._on_frame(trust, None)

    def _on_frame(self, trust: Trust, image: Image | None) -> None:
        self._framed_s, masks = time.perf_counter(), None
        if image and 0 < len(image.data) == image.height * image.width * len(CLASSES):
            masks = np.frombuffer(image.data, np.uint8).reshape(image.height, image.width, -1)
        self._localization.localizer.wants_lane = self.is_heard(topics.LANE)
        estimate = self._localization.on_frame(trust, masks, trust.trust, trust.floor)
        messages = self._messages.of_frame(trust, trust.trust, estimate)
        milliseconds = 1000 * (time.perf_counter() - self._framed_s)
        messages[topics.INNOVATION].processing_ms = milliseconds
        self.send(messages)
        self.tally.dropped += self._pairs.take_lost()
        self.tally.finished(masks is not None, milliseconds, self._localization.problem)

    def _on_odometry(self, message: Any) -> None:
        self._localization.on_odometry(message)
        watching = time.perf_counter() - self._framed_s > _SILENT_CAMERA_S
        if watching or self.is_heard(*_OF_ODOMETRY):
            self.send(self._messages.of_odometry(watching))


def main() -> None:
    spin(FilterNode)


if __name__ == "__main__":
    main()
