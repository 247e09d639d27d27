"""Fog, a low sun, night and floodlights, laid over a daylight picture in place."""

import cv2
import numpy as np

from taxiway_sim.look import Look
from taxiway_sim.textures import VARIANTS, blend, noise, ramp, sample, shadows
from taxiway_sim.view import View
from taxiway_sim.weather import Weather

_SUNSET = np.array([1.0, 0.82, 0.58], "f")
SAND, _SODIUM = np.array([[0.76, 0.58, 0.34], [1.5, 0.8, 0.18]], "f")
_LAMPS = 24
_EDGE_LAMP, _CENTRE_LAMP = (0.25, 0.4, 1.0), (0.2, 1.0, 0.5)


def air(look: Look, weather: Weather) -> tuple[np.ndarray, float]:
    """The colour that things fade to, and the distance in metres at which they are gone."""
    thickness = min(1.0, 3 * weather.fog + weather.snow + weather.water)
    colour = look.haze + (0.8 * look.cloud - look.haze) * np.float32(thickness)
    colour = colour + (SAND - colour) * np.float32(min(1.0, 3 * weather.dust))
    murk = weather.fog**2 / 35 + weather.snow**2 / 500 + weather.dust**2 / 70
    return colour, 1 / (1 / look.visibility_m + murk + weather.downpour**2 / 200)


def daylight(weather: Weather) -> float:
    return 0.04 + 0.96 * (1 - max(weather.night, weather.floodlit)) ** 2


def add_low_sun(picture: np.ndarray, view: View, look: Look, azimuth: float, level: float) -> None:
    """A warm cast, a bloom that veils the picture, and a streak on the ground under the sun."""
    east, north, up = view.rays
    aside = north * np.float32(np.cos(azimuth)) - east * np.float32(np.sin(azimuth))
    ahead = east * np.float32(np.cos(azimuth)) + north * np.float32(np.sin(azimuth))
    off_sun = 2.001 - 2 * (
        ahead * float(np.cos(look.sun_elevation)) + up * float(np.sin(look.sun_elevation))
    )
    glow = 0.004 / (off_sun + 0.001) + 0.55 / (1 + 14 * off_sun)
    rows = slice(view.top, None)
    streak = np.exp(-((aside[rows] * 11) ** 2) + 3 * up[rows]) * (ahead[rows] > 0)
    glow[rows] += 0.6 * view.is_ground * streak
    picture *= (1 + level * (0.75 * _SUNSET - 1))[:, None, None]
    picture += _SUNSET[:, None, None] * (level * glow)


def add_night(
    picture: np.ndarray, view: View, look: Look, weather: Weather, lamps_m: tuple[np.ndarray, ...]
) -> None:
    """Darkness, the vehicle's taxi light, and the edge and centerline lamps at `lamps_m`."""
    east, north, _ = view.rays[:, view.top :]
    aside = north * np.float32(np.cos(view.yaw)) - east * np.float32(np.sin(view.yaw))
    beam = np.exp(-((aside / look.lamp_spread) ** 2)) / (
        1 + (view.range_m / look.lamp_reach_m) ** 2
    )
    lit = picture[:, view.top :] * (look.lamp[:, None, None] * (beam * view.is_ground))
    picture *= daylight(weather)
    picture[:, view.top :] += lit * (1 - daylight(weather))

    glow = np.zeros((view.camera.height, view.camera.width, 3), np.uint8)
    for places, rgb in zip(lamps_m, (_EDGE_LAMP, _CENTRE_LAMP), strict=True):
        seen = places[view.sees(places, 300, 0)]
        for uz, vz, z in view.project(np.column_stack([seen, np.full(len(seen), 0.05)])):
            if z > 2:
                radius = int(0.09 * view.camera.fx / z)
                ink = [255 * min(1, 60 / z) * channel for channel in rgb]
                cv2.circle(glow, (round(uz / z), round(vz / z)), radius, ink, -1)
    halo = cv2.add(cv2.blur(glow, (3, 3)), cv2.blur(glow, (15, 15)))
    picture += halo.transpose(2, 0, 1) * np.float32(weather.night / 255)


def add_floodlights(picture: np.ndarray, view: View, look: Look, level: float) -> None:
    """Pools of sodium light, in which pavement has the colour of paint, cut by long shadows."""
    pools = sample(noise(look.seed % VARIANTS, 1.8), view.x_m, view.y_m, 140)
    shade = sample(shadows(look.seed % VARIANTS), view.y_m, view.x_m, 45)
    lit = ramp(pools, -0.3, 0.5) * (1 - 0.8 * shade) * view.is_ground / (1 + view.range_m / 150)
    ground = picture[:, view.top :] * (_SODIUM[:, None, None] * lit)
    dusk = daylight(Weather(night=level))
    picture *= dusk
    picture[:, view.top :] += ground * (1 - dusk)


def add_reflections(picture: np.ndarray, view: View, look: Look, level: float) -> None:
    """Far sodium lamps, each mirrored in the wet ground as a stripe that runs to the camera."""
    rng = np.random.default_rng([look.seed, 11])
    east, north, up = view.rays[:, view.top :]
    # One lamp in each sector of the compass, so that some are always nearly ahead.
    sectors = np.arctan2(north, east) * np.float32(_LAMPS / (2 * np.pi)) % _LAMPS
    middles = (np.arange(_LAMPS + 1) + rng.uniform(0.25, 0.75, _LAMPS + 1)).astype("f")
    aside_m = (sectors - middles[sectors.astype(int)]) * (2 * np.pi / _LAMPS) * view.range_m
    ripples = sample(noise(look.seed % VARIANTS, 1.3), view.x_m, view.y_m, 20)
    stripe = ramp(-np.abs(aside_m), -0.12, 12) * ramp(ripples, -1, 0.8) * (up < -0.02)
    blend(picture[:, view.top :], look.yellow, stripe * level)


def add_streaks(picture: np.ndarray, view: View, look: Look, level: float) -> None:
    """A low sun caught in scratches on the glass: stripes that stay put in the image."""
    rng = np.random.default_rng([look.seed, 12])
    _, height, width = picture.shape
    streaks = np.zeros((height, width), np.uint8)
    for _ in range(3):
        top = width * rng.normal(0.5, 0.02), view.top + 0.03 * height
        middle, half = width * rng.normal(0.5, 0.1), width * rng.uniform(0.006, 0.016)
        corners = np.array([top, (middle - half, height), (middle + half, height)])
        cv2.fillConvexPoly(streaks, corners.astype(np.int32), (rng.uniform(170, 255),))
    blend(picture, 0.35 * _SUNSET + 0.7 * look.yellow, cv2.blur(streaks, (3, 3)) * (level / 255))


def add_haze(ground: np.ndarray, view: View, colour: np.ndarray, visibility_m: float) -> None:
    blend(ground, colour, 1 - np.exp(view.range_m * np.float32(-3 / visibility_m)))
