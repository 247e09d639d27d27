"""What can run the network here, and how fast."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from taxiway_perception.images import UnreadableImage
from taxiway_perception.openvino_backend import available_devices
from taxiway_perception.perception import Perception
from taxiway_replay.doctor.check import Check, ok, warn

_TRIES, _ENOUGH_HZ = 6, 10.0


def device_checks(perception: Perception, image: Any, camera_hz: float) -> Iterator[Check]:
    yield ok("devices", f"OpenVINO finds {', '.join(available_devices())}")
    times_s = []
    with suppress(UnreadableImage):
        for _ in range(_TRIES if image else 0):
            started_s = time.perf_counter()
            perception(perception.decode(image))
            times_s.append(time.perf_counter() - started_s)
    if times_s:
        given, most_hz = perception.parameters, 1 / min(times_s)
        found = f"{given.backend} on {given.device} takes {1000 / most_hz:.0f} ms a frame"
        found += f" in {perception.precision}"
        advice = "most frames will be dropped: free some cores, or choose another `device`"
        is_slow = most_hz < min(camera_hz, _ENOUGH_HZ)
        yield warn("devices", found, advice) if is_slow else ok("devices", found)
