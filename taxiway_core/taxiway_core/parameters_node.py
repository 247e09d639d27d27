"""A node's dataclass of parameters as ROS parameters, with their descriptions and ranges."""

import array
import dataclasses
from collections.abc import Iterable
from typing import Any

from rcl_interfaces.msg import (
    FloatingPointRange,
    IntegerRange,
    ParameterDescriptor,
    SetParametersResult,
)
from rclpy.node import Node
from rclpy.parameter import Parameter

from taxiway_core.errors import InputError
from taxiway_core.parameters import Declared, from_values

_ROS_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides.")


def declare(node: Node, declared: type[Declared]) -> Declared:
    """From the node's overrides. What is returned follows later changes to the tunable ones."""
    given = _values(node.get_parameters_by_prefix("").values())
    settings = from_values(declared, given)
    for field in dataclasses.fields(settings):
        if field.name in given:
            node.undeclare_parameter(field.name)
        value = getattr(settings, field.name)
        value = list(value) if isinstance(value, tuple) else value
        node.declare_parameter(field.name, value, _descriptor(field), ignore_override=True)

    def on_set(parameters: list[Parameter]) -> SetParametersResult:
        try:
            settings.tune(_values(parameters))
        except InputError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    node.add_on_set_parameters_callback(on_set)
    return settings


def _values(parameters: Iterable[Parameter]) -> dict[str, Any]:
    return {
        each.name: list(each.value) if isinstance(each.value, array.array) else each.value
        for each in parameters
        if not each.name.startswith(_ROS_PARAMETERS)
    }


def _descriptor(field: dataclasses.Field[Any]) -> ParameterDescriptor:
    about = field.metadata
    # With a fixed type, ROS would refuse an integer for a float.
    descriptor = ParameterDescriptor(
        description=about["description"],
        additional_constraints=", ".join(filter(None, about["choices"])),
        read_only=not about["tunable"],
        dynamic_typing=True,
    )
    if about["limits"]:
        low, high = map(type(field.default), about["limits"])
        if isinstance(field.default, int):
            descriptor.integer_range = [IntegerRange(from_value=low, to_value=high)]
        else:
            descriptor.floating_point_range = [FloatingPointRange(from_value=low, to_value=high)]
    return descriptor
