"""Empty messages of the standard types and of ours, with no ROS."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import get_types_from_msg

from taxiway_core.bags import TYPES

_DEFINITIONS = Path(__file__).parent.parent / "msg"


@cache
def register_ours() -> None:
    for file in sorted(_DEFINITIONS.glob("*.msg")):
        TYPES.register(get_types_from_msg(file.read_text("utf-8"), f"taxiway_msgs/msg/{file.stem}"))


def new_message(kind: str) -> Any:
    """As rclpy would make it."""
    register_ours()
    message: Any = TYPES.types[kind](*(_blank(*field) for _, field in TYPES.fielddefs[kind][1]))
    if kind == "geometry_msgs/msg/Quaternion":
        message.w = 1.0
    return message


def _blank(node: Nodetype, about: Any) -> Any:
    if node == Nodetype.NAME:
        return new_message(about)
    if node == Nodetype.BASE:
        return "" if about[0] == "string" else np.zeros((), about[0]).item()
    (inner, item), length = about
    if inner == Nodetype.NAME or item[0] == "string":
        return []
    return np.zeros(length if node == Nodetype.ARRAY else 0, item[0])
