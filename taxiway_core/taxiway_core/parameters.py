"""Parameters, declared once as dataclass fields: for the nodes, the command and the docs alike."""

import dataclasses
import difflib
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from taxiway_core.errors import InputError

Value = TypeVar("Value")


def parameter(
    default: Value,
    description: str,
    limits: tuple[float, float] | None = None,
    choices: tuple[str, ...] = (),
) -> Value:
    """A field whose type is its default's. Lists of numbers are tuples."""
    about = {"description": description, "limits": limits, "choices": choices, "tunable": False}
    return dataclasses.field(default=default, metadata=about)


def tunable(
    default: Value,
    description: str,
    limits: tuple[float, float] | None = None,
    choices: tuple[str, ...] = (),
) -> Value:
    """One that may change while a node runs, so its readers must keep no copy of it."""
    fixed: Any = parameter(default, description, limits, choices)
    return dataclasses.field(default=default, metadata=fixed.metadata | {"tunable": True})


@dataclasses.dataclass(frozen=True)
class Parameters:
    """Refuses a value of the wrong type or out of range; takes an integer for a float."""

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            object.__setattr__(self, field.name, _checked(field, getattr(self, field.name)))

    def tune(self, values: Mapping[str, Any]) -> None:
        """Changes tunable values in place, for all who hold this object: all of them, or none."""
        fields = {field.name: field for field in dataclasses.fields(self)}
        checked = from_values(type(self), {**vars(self), **values})
        if fixed := [name for name in values if not fields[name].metadata["tunable"]]:
            raise InputError(f"{fixed[0]} is read only at the start")
        vars(self).update(vars(checked))


Declared = TypeVar("Declared", bound=Parameters)


def from_values(kind: type[Declared], values: Mapping[str, Any]) -> Declared:
    refuse_unknown(values, [field.name for field in dataclasses.fields(kind)])
    return kind(**values)


def refuse_unknown(names: Iterable[str], known: list[str], what: str = "parameter") -> None:
    for name in names:
        if name not in known:
            raise InputError(f"unknown {what} {name!r}: the nearest is {nearest(name, known)!r}")


def nearest(name: str, known: list[str], least_likeness: float = 0.0) -> str:
    return next(iter(difflib.get_close_matches(str(name), known, 1, least_likeness)), "")


def _checked(field: dataclasses.Field[Any], value: Any) -> Any:
    kind, limits, choices = type(field.default), field.metadata["limits"], field.metadata["choices"]
    if kind is float and type(value) is int and abs(value) < 1e300:
        value = float(value)
    if kind is tuple and isinstance(value, list | tuple):
        if all(isinstance(item, int | float) and abs(item) < 1e300 for item in value):
            return tuple(map(float, value))
    elif isinstance(value, kind):
        if limits and not limits[0] <= value <= limits[1]:
            raise InputError(f"{field.name} is {value}: it must be from {limits[0]} to {limits[1]}")
        value = str(value).strip().lower() if choices else value
        if choices and value not in choices:
            raise InputError(
                f"{field.name} is {value!r}: choose from {', '.join(filter(None, choices))}"
            )
        return value
    wanted = {tuple: "a list of numbers", float: "a number", int: "a whole number", str: "text"}
    raise InputError(f"{field.name} is {value!r}: it must be {wanted.get(kind, 'true or false')}")
