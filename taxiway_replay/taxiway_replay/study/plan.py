"""The study's runs: each has its own camera, speed, route, weather and faults."""

from dataclasses import dataclass

import numpy as np

from taxiway_filter.camera import Camera
from taxiway_sim import weather
from taxiway_sim.taxi import Scenario

FOUL = ("night", "snow", "water", "fog", "low_sun")
# The lengths of these cycles share no factor, so that in time each meets all the others.
_HONEST = ("clear", *FOUL[:3], "clear", *FOUL[3:], "clear", "whiteout", "clear")
_CONDITIONS = (*_HONEST, *weather.MISLEADING)
_GNSS_FAULTS = ("none", "jump", "none", "outage", "drift")
_MISFIT_EVERY = 3
_FRAME_RATE = 5.0


@dataclass(frozen=True)
class Trial:
    number: int
    airport: int
    condition: str
    scenario: Scenario

    @property
    def group(self) -> str:
        if self.condition in weather.MISLEADING:
            return "misleading"
        return "foul" if self.condition in FOUL else self.condition


def plan(runs: int, airports: int, seed: int, seconds: float, size: tuple[int, int]) -> list[Trial]:
    """More runs add to the same first ones."""
    return [_trial(number, airports, 1000 * seed + number, seconds, size) for number in range(runs)]


def _trial(number: int, airports: int, seed: int, seconds: float, size: tuple[int, int]) -> Trial:
    rng = np.random.default_rng([seed, 14])
    cycle, place = divmod(number, len(_CONDITIONS))
    condition, misfit = _CONDITIONS[place], float(number % _MISFIT_EVERY == 0)
    lasting = condition in ("clear", *FOUL)
    clear, foul = weather.Weather(), weather.named(condition, rng.uniform(0.55, 0.85))
    scenario = Scenario(
        seed=seed,
        seconds=seconds,
        weathers=[foul] if lasting else [clear, clear, foul, foul, foul, clear],
        camera=Camera.from_field_of_view(*size, rng.uniform(60, 95)),
        mount=(*rng.uniform((0.5, -0.6, 1.8), (4, 0.6, 4)).tolist(), 0, rng.uniform(0.04, 0.2), 0),
        frame_rate=_FRAME_RATE,
        top_speed_m_s=rng.uniform(6, 11),
        gnss_offset_m=rng.uniform(1, 4),
        body=bool(rng.random() < 0.2),
        route=str(rng.choice(["enter", "leave", "any"], p=[0.6, 0.15, 0.25])),
        gnss_fault=_GNSS_FAULTS[number % len(_GNSS_FAULTS)],
        mount_error_deg=misfit,
        map_error_m=misfit,
    )
    return Trial(number, (place + cycle) % airports, condition, scenario)
