"""Between our dataclasses and rclpy's messages, by the fields that have the same names."""

from dataclasses import fields
from typing import Any, TypeVar

import numpy as np

Value = TypeVar("Value")


def filled(message: Any, value: Any) -> Any:
    """Each field is given its own type, since rclpy aborts on a number of another."""
    for name in message.get_fields_and_field_types().keys() & vars(value).keys():
        blank, given = getattr(message, name), getattr(value, name)
        if isinstance(blank, np.ndarray):
            blank[:] = np.ravel(given)
        elif hasattr(blank, "get_fields_and_field_types"):
            filled(blank, given)
        else:
            setattr(message, name, type(blank)(given))
    return message


def value_of(kind: type[Value], message: Any, **others: Any) -> Value:
    names = (field.name for field in fields(kind) if hasattr(message, field.name))  # type: ignore[arg-type]
    return kind(**{name: getattr(message, name) for name in names} | others)
