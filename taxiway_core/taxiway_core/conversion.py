"""Between our dataclasses and messages, rclpy's or rosbags', by fields of the same names."""

import array
from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

import numpy as np

from taxiway_core import topics
from taxiway_core.stamps import NS_PER_S

Value = TypeVar("Value")
# Makes an empty message of a type such as `sensor_msgs/msg/Image`.
New = Callable[[str], Any]


def output(new: New, topic: str, stamp_ns: int, frame: str, value: Any = None, **more: Any) -> Any:
    """A message for one of `OUTPUT_TYPES`, from a value's fields and any more."""
    message = stamped(new(topics.OUTPUT_TYPES[topic]), stamp_ns, frame)
    return filled(message, (vars(value) if value else {}) | more)


def stamped(message: Any, stamp_ns: int, frame: str) -> Any:
    header = message.header
    header.stamp.sec, header.stamp.nanosec = divmod(stamp_ns, NS_PER_S)
    header.frame_id = frame
    return message


def filled(message: Any, value: Any) -> Any:
    """From a dataclass or a dict. Each field is given its own type, since rclpy aborts on a
    number of another."""
    for name, given in (value if isinstance(value, dict) else vars(value)).items():
        blank: Any = getattr(message, name, None)
        if blank is None:
            continue
        if isinstance(blank, int | float | str | list):
            setattr(message, name, type(blank)(given))
        elif isinstance(blank, array.array):
            # rclpy checks any other kind of buffer one byte at a time.
            blank.frombytes(np.ravel(given).data)
        elif not isinstance(blank, np.ndarray):
            filled(blank, given)
        elif blank.size:
            blank[:] = np.ravel(given)
        else:
            setattr(message, name, np.ravel(given))
    return message


def value_of(kind: type[Value], message: Any, **others: Any) -> Value:
    names = (field.name for field in fields(kind) if hasattr(message, field.name))  # type: ignore[arg-type]
    return kind(**{name: getattr(message, name) for name in names} | others)
