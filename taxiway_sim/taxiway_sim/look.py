"""How one place looks to one camera on one day. Colours are RGB in [0, 1], as displayed."""

import colorsys

import numpy as np

Range = tuple[float, float]


def colour(rng: np.random.Generator, hue_deg: Range, saturation: Range, value: Range) -> np.ndarray:
    hue = rng.uniform(*hue_deg) / 360 % 1
    return np.array(colorsys.hsv_to_rgb(hue, rng.uniform(*saturation), rng.uniform(*value)), "f")


def grey(rng: np.random.Generator, low: float, high: float) -> np.ndarray:
    """A neutral colour with a slight tint, more often warm than cold."""
    hue = (15, 55) if rng.random() < 0.65 else (0, 360)
    return colour(rng, hue, (0, 0.24 if hue[0] else 0.1), (low, high))


def yellow(rng: np.random.Generator) -> np.ndarray:
    """Real paint is paler and more orange than a chart's yellow."""
    if rng.random() < 0.3:
        return colour(rng, (29, 44), (0.33, 0.58), (0.65, 0.98))
    return colour(rng, (30, 58), (0.42, 0.95), (0.58, 1.0))


def any_colour(rng: np.random.Generator) -> np.ndarray:
    """Of a vehicle or a building: mostly neutral, sometimes bright, sometimes that of paint."""
    draw = rng.random()
    if draw < 0.65:
        return grey(rng, 0.05, 0.95)
    return yellow(rng) if draw < 0.73 else colour(rng, (0, 360), (0.3, 0.9), (0.2, 0.9))


def _vegetation(rng: np.random.Generator) -> np.ndarray:
    draw = rng.random()
    if draw < 0.42:
        return colour(rng, (58, 115), (0.3, 0.8), (0.18, 0.55))
    if draw < 0.7:
        return colour(rng, (40, 70), (0.2, 0.62), (0.25, 0.72))
    if draw < 0.8:
        return colour(rng, (42, 80), (0.16, 0.34), (0.35, 0.7))
    return colour(rng, (24, 48), (0.28, 0.55), (0.22, 0.62))


class Look:
    """Everything about appearance that a map doesn't say, drawn from one seed."""

    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng([seed, 1])
        uniform = rng.uniform

        def sometimes(chance: float, low: float, high: float) -> float:
            return uniform(low, high) * (rng.random() < chance)

        self.seed = seed
        self.texture_offset_m = uniform(0, 1000, 2)
        self.texture_yaw = uniform(0, np.pi)

        self.asphalt = grey(rng, 0.16, 0.58)
        self.concrete = grey(rng, 0.36, 0.75) if rng.random() < 0.6 else grey(rng, 0.2, 0.5)
        self.shoulder_m = sometimes(0.4, 0.5, 5)
        self.shoulder_shade = uniform(-0.4, 0.35)
        self.grain = uniform(0.005, 0.07)
        self.stains = uniform(0.01, 0.09)
        self.blemishes = sometimes(0.75, 0.2, 1)
        self.rubber = sometimes(0.45, 0.05, 0.55)
        self.track_m = uniform(0.5, 3.5)
        self.shadows = sometimes(0.25, 0.2, 0.6)
        self.grasses = _vegetation(rng), _vegetation(rng)
        self.grass_grain = uniform(0.02, 0.18)

        self.yellow = yellow(rng)
        self.yellow *= min(max(1, 1.15 * self.concrete[0] / self.yellow[0]), 1 / self.yellow[0])
        self.white = grey(rng, 0.6, 1.0) * 0.6 + 0.38
        self.white_line_m = sometimes(0.35, 0.1, 0.9 if rng.random() < 0.4 else 0.3)
        self.white_aside_m = uniform(1.0, 6.0) * rng.choice([-1, 1])
        self.border = grey(rng, 0.04, 0.32)
        self.line_m = float(rng.choice([0.15, 0.15, 0.2, 0.3, 0.3, 0.38]))
        self.hold_line_m = float(rng.choice([0.15, 0.3, 0.3, 0.3]))
        self.border_m = uniform(0.08, 0.3)
        self.always_bordered = rng.random() < 0.3
        self.never_bordered = rng.random() < 0.3
        self.enhanced_near_holds = rng.random() < 0.55
        self.edge_lines = rng.random() < 0.25
        self.hold_signs = rng.random() < 0.4
        self.fading = uniform(0, 0.3)
        self.old_line_m = uniform(0.6, 3) * rng.choice([-1, 1])

        overcast = rng.random() < 0.3
        self.zenith = (
            grey(rng, 0.4, 0.95) if overcast else colour(rng, (198, 228), (0.25, 0.75), (0.45, 1))
        )
        self.haze = colour(rng, (185, 225), (0.02, 0.25), (0.5, 0.98))
        self.cloud = colour(rng, (20, 240), (0, 0.06), (0.7, 1))
        self.cloud_cover = uniform(-2.2, 1.2)
        self.cloud_edge = uniform(0.4, 3)
        self.cloud_shade = uniform(0.03, 0.3)
        self.skyline_rad = uniform(0.03, 0.09) if rng.random() < 0.6 else uniform(0.09, 0.35)
        self.visibility_m = uniform(2500, 20000)
        self.sun_elevation = uniform(0.03, 0.2)
        self.lamp = colour(rng, (25, 60), (0, 0.45), (1, 1))
        self.lamp_reach_m = uniform(14, 40)
        self.lamp_spread = uniform(0.25, 0.7)
        self.clutter = uniform(0, 1)

        self.gain = np.exp(rng.normal(-0.03, 0.13) + rng.normal(0, 0.03, 3)).astype("f")
        self.veil = sometimes(0.4, 0.02, 0.16)
        self.vignette = uniform(0, 0.3)
        self.blur_px = sometimes(0.5, 0.3, 0.9)
        self.sharpening = sometimes(0.3, 0.2, 0.9)
        self.noise = uniform(0.001, 0.012)
        self.shake_px = sometimes(0.12, 1.5, 3.5)

        self.white_bordered = rng.random() < (0.75 if self.always_bordered else 0.3)
        self.white_dashed = rng.random() < 0.4
        self.enhanced_everywhere = rng.random() < 0.08
        self.dash_m = float(rng.choice([0.15, self.line_m]))
        self.gap_at_holds = rng.random() < 0.6
        self.lane_aside_m = sometimes(0.15, 4, 12) * rng.choice([-1, 1])
        self.lane_kind = int(rng.integers(3))
        self.sign_aside_m = sometimes(0.12, 2.5, 4) * rng.choice([-1, 1])
        self.straw_m = sometimes(0.25, 0.1, 0.8)
        self.straw = colour(rng, (36, 56), (0.3, 0.6), (0.45, 0.8))
        self.skids_m = rng.normal(0, 2.5, 12)
        self.hard_shadows = sometimes(0.25, 0.25, 0.6)
