"""Conditions that hide or mimic paint, each from 0 (none) to 1 (severe)."""

from dataclasses import astuple, dataclass

import numpy as np

from taxiway_core.errors import InputError


@dataclass(frozen=True)
class Weather:
    snow: float = 0.0
    water: float = 0.0
    low_sun: float = 0.0
    fog: float = 0.0
    night: float = 0.0
    worn: float = 0.0
    dust: float = 0.0
    frost: float = 0.0
    downpour: float = 0.0
    floodlit: float = 0.0


PRACTISED = ("clear", "snow", "water", "low_sun", "fog", "night", "worn")
# Kept out of training and calibration, to test trust on what it has never seen.
HELD_OUT = ("dust", "frost", "downpour", "floodlit")
NAMES = PRACTISED + HELD_OUT
# Clear in about half of the frames.
MIXED = ["clear"] * 6 + list(PRACTISED)


def named(name: str, severity: float = 0.7) -> Weather:
    if name not in NAMES:
        raise InputError(f"unknown weather {name!r}: choose from {', '.join(NAMES)}")
    return Weather() if name == "clear" else Weather(**{name: severity})


def during(sequence: list[Weather], progress: float) -> Weather:
    """The weather at `progress` in [0, 1] through a run: each holds, then turns into the next."""
    knots = [
        (index + side) / len(sequence) for index in range(len(sequence)) for side in (0.2, 0.8)
    ]
    levels = np.repeat([astuple(weather) for weather in sequence], 2, axis=0)
    return Weather(*(float(np.interp(progress, knots, level)) for level in levels.T))
