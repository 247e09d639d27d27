"""What a calibration is asked to hold."""

import re
from dataclasses import dataclass

from taxiway_core.errors import InputError
from taxiway_core.parameters import Parameters, parameter


@dataclass(frozen=True)
class Targets(Parameters):
    level: float = parameter(0.9, "How often the IoU is at or over its lower bound", (0.5, 0.9999))
    miss: float = parameter(0.1, "Share of a class that conformal masks may miss", (0.0001, 0.5))
    coverage: float = parameter(0.8, "Share of the frames at or over the floor", (0.01, 1))
    risk: float = parameter(0.0, "Their mean of 1 - IoU, in place of `coverage`", (0, 1))
    recording: str = parameter(
        "frame", "Finds a recording's name in an image's path; `frame` if all are independent"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            re.compile(self.recording)
        except re.error as error:
            raise InputError(f"recording is not a regular expression: {error}") from None

    @property
    def by_frame(self) -> bool:
        return self.recording == "frame"
