"""Perception's outputs as messages, for the node and for a bag alike. `frame` is the image's."""

from typing import Any

import numpy as np

from taxiway_core import topics
from taxiway_core.conversion import New, output
from taxiway_core.stamps import stamp_ns
from taxiway_perception.trust import Trust

_UNREADABLE: dict[str, Any] = {"epistemic": 1.0, "aleatoric": 1.0, "reason": "unreadable"}


def trust_message(new: New, frame: Any, trust: Trust | None) -> Any:
    """`trust` is None for an unreadable frame."""
    more = _UNREADABLE
    if trust:
        more = {"readable": True, "trust": trust.overall, "class_trust": trust.by_class}
    return output(new, topics.TRUST, stamp_ns(frame), frame.header.frame_id, trust, **more)


def image_message(new: New, topic: str, frame: Any, pixels: np.ndarray) -> Any:
    height, width, channels = pixels.shape
    encoding = "bgr8" if topic == topics.OVERLAY else "rgb8"
    layout = {"height": height, "width": width, "step": width * channels, "encoding": encoding}
    return output(new, topic, stamp_ns(frame), frame.header.frame_id, data=pixels, **layout)


def jpeg_message(new: New, frame: Any, jpeg: bytes) -> Any:
    at_ns, data = stamp_ns(frame), np.frombuffer(jpeg, np.uint8)
    return output(new, topics.SNAPSHOT, at_ns, frame.header.frame_id, format="jpeg", data=data)
