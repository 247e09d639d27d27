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
    old_lines: float = 0.0
    ruts: float = 0.0
    reflections: float = 0.0
    streaks: float = 0.0
    dirt: float = 0.0


PRACTISED = ("clear", "snow", "water", "low_sun", "fog", "night", "worn")
# Kept out of training and calibration, to test trust on what it has never seen.
HELD_OUT = ("dust", "frost", "downpour", "floodlit")
# Also kept out. These make masks wrong, where the others make them empty.
MISLEADING = ("old_lines", "ruts", "reflections", "streaks")
NAMES = (*PRACTISED, *HELD_OUT, *MISLEADING, "whiteout", "dirt")
# Clear in about half of the frames.
MIXED = ["clear"] * 6 + list(PRACTISED)
_COMES_WITH = {
    "ruts": {"snow": 0.85},
    "reflections": {"water": 0.9, "night": 0.35},
    "streaks": {"low_sun": 0.9},
}


def named(name: str, severity: float = 0.7) -> Weather:
    if name not in NAMES:
        raise InputError(f"unknown weather {name!r}: choose from {', '.join(NAMES)}")
    if name == "whiteout":
        return Weather(snow=1.3, fog=2.5)
    return Weather(**{name: severity, **_COMES_WITH.get(name, {})} if name != "clear" else {})


def during(sequence: list[Weather], progress: float) -> Weather:
    """The weather at `progress` in [0, 1] through a run: each holds, then turns into the next."""
    knots = [
        (index + side) / len(sequence) for index in range(len(sequence)) for side in (0.2, 0.8)
    ]
    levels = np.repeat([astuple(weather) for weather in sequence], 2, axis=0)
    return Weather(*(float(np.interp(progress, knots, level)) for level in levels.T))
