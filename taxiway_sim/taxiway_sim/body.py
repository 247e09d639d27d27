"""The vehicle's own body in the picture: cowling, dashboard, pillars, fuselage and propeller."""

import cv2
import numpy as np

from taxiway_sim import textures
from taxiway_sim.look import any_colour, grey, yellow
from taxiway_sim.textures import blend, smooth_field


class Body:
    """Shapes are in units of the picture's width and height; `horizon` is a share of its height."""

    def __init__(self, seed: int, width: int, height: int, horizon: float) -> None:
        rng = self._rng = np.random.default_rng([seed, 5])
        self._size = np.array([width, height])
        self._picture = np.zeros((3, height, width), "f")
        self._alpha = np.zeros((height, width), "f")
        nose = horizon + (1 - horizon) * rng.uniform(0.18, 0.75)
        self._hub = np.array([rng.uniform(0.3, 0.7), nose + rng.uniform(0.03, 0.2)])
        self._blade = rng.uniform(0.35, 0.65) * (rng.random() < 0.5)
        self._blade_colour = grey(rng, 0.05, 0.35)

        self._gloss = rng.uniform(0.1, 0.45) * (rng.random() < 0.3)
        self._nose_row = int(nose * height)

        cabin = rng.random() < 0.7
        if rng.random() < 0.85:
            self._part(self._hump(self._hub[0], nose, rng.uniform(0.2, 0.8)), self._skin())
        if rng.random() < 0.25:
            self._part(self._flank(), self._skin())
        if cabin:
            top = nose + (1 - nose) * rng.uniform(0.1, 0.8)
            for _ in range(rng.integers(1, 4)):
                self._part(self._hump(rng.uniform(0, 1), top, rng.uniform(0.6, 3)), self._trim())
                top += (1 - top) * rng.uniform(0.05, 0.6)
            for side in (0, 1):
                if rng.random() < 0.45:
                    self._part(self._pillar(side), self._trim())
            if rng.random() < 0.2:
                roof = self._hump(0.5, 1 - horizon * rng.uniform(0.1, 0.6), 3)
                self._part(roof * (1, -1) + (0, 1), self._trim())

    def draw(self, picture: np.ndarray, light: float, rng: np.random.Generator) -> np.ndarray:
        """Draws onto `picture`, with the propeller at any angle, and returns what it hides."""
        hidden = self._alpha
        if self._blade:
            blade = self._propeller(rng)
            blend(picture, self._blade_colour * light, blade)
            hidden = np.maximum(hidden, textures.ramp(blade, 0.6, 4))
        outside = picture[:, : self._nose_row][:, ::-1].copy() if self._gloss else None
        picture *= 1 - self._alpha
        picture += self._picture * np.float32(light)
        if outside is not None:
            self._reflect(picture[:, self._nose_row :], outside)
        return hidden

    def _reflect(self, below: np.ndarray, outside: np.ndarray) -> None:
        """A polished nose mirrors the ground and the sky ahead of it, squashed."""
        size = below.shape[:0:-1]
        mirrored = np.stack([cv2.blur(cv2.resize(plane, size), (9, 3)) for plane in outside])
        blend(below, mirrored, self._alpha[self._nose_row :] * np.float32(self._gloss))

    def _skin(self) -> np.ndarray:
        rng = self._rng
        return grey(rng, 0.4, 0.95) if rng.random() < 0.6 else any_colour(rng)

    def _trim(self) -> np.ndarray:
        rng = self._rng
        return grey(rng, 0.04, 0.36) if rng.random() < 0.8 else any_colour(rng)

    def _hump(self, centre: float, top: float, half_width: float) -> np.ndarray:
        rng = self._rng
        x = np.linspace(-1, 1, rng.choice([6, 9, 60, 60]))
        y = top + np.abs(x) ** rng.uniform(1.6, 4.5) * rng.uniform(0.15, 0.5)
        y += x * rng.normal(0, 0.03) + 0.008 * np.sin(x * rng.uniform(3, 12))
        edge = np.stack([centre + x * half_width, y], axis=1)
        return np.concatenate([edge, [(edge[-1, 0] + 0.3, 1.3), (edge[0, 0] - 0.3, 1.3)]])

    def _pillar(self, side: int) -> np.ndarray:
        rng = self._rng
        y = np.linspace(-0.1, 1.1, 24)
        inner = rng.uniform(-0.15, 0.2) + rng.uniform(-0.1, 0.35) * y + rng.uniform(0, 0.15) * y**2
        outer = inner - rng.uniform(0.03, 0.2) - rng.uniform(0, 0.25) * y
        ring = np.stack(
            [np.concatenate([inner, outer[::-1]]), np.concatenate([y, y[::-1]])], axis=1
        )
        return ring * (-1, 1) + (1, 0) if side else ring

    def _flank(self) -> np.ndarray:
        """A fuselage, an engine or a wing at one side."""
        rng = self._rng
        angle = np.linspace(0, 2 * np.pi, 60)
        centre = np.array([rng.choice([-0.05, 1.05]), rng.uniform(0.5, 1.1)])
        radii = rng.uniform(0.12, 0.4), rng.uniform(0.12, 0.45)
        return centre + radii * np.stack(
            [np.cos(angle), np.sin(angle + rng.normal(0, 0.4))], axis=1
        )

    def _part(self, outline: np.ndarray, colour: np.ndarray) -> None:
        rng, shape = self._rng, self._alpha.shape
        scale = shape[0] / 540
        ring = (outline * self._size).astype(np.int32)
        surface = np.full((*shape, 3), 255 * colour, np.uint8)

        def ink() -> list[float]:
            draw = rng.random()
            if draw < 0.2:
                return (255 * yellow(rng) * rng.uniform(0.4, 1)).tolist()
            return (
                255 * (any_colour(rng) if draw < 0.35 else colour * rng.uniform(0.2, 1.9))
            ).tolist()

        # Seals, highlights and livery follow a part's edge, and look much like paint.
        for _ in range(rng.integers(4)):
            shifted = ring + (rng.normal(0, 1, 2) * rng.choice([3, 25]) * scale).astype(np.int32)
            thickness = int(rng.lognormal(1.1, 0.8) * scale) + 1
            cv2.polylines(surface, [shifted], True, ink(), thickness, cv2.LINE_AA)
        for _ in range(rng.integers(4)):
            start, end = (rng.random((2, 2)) * self._size).astype(int).tolist()
            cv2.line(surface, start, end, ink(), int(rng.integers(1, 4)), cv2.LINE_AA)
        for _ in range(rng.integers(25)):
            radii = (rng.lognormal(0.8, 1, 2) * scale).astype(int).tolist()
            centre = (rng.random(2) * self._size).astype(int).tolist()
            cv2.ellipse(surface, centre, radii, rng.uniform(0, 180), 0, 360, ink(), -1, cv2.LINE_AA)

        mask = np.zeros(shape, np.uint8)
        cv2.fillPoly(mask, [ring], (255,), cv2.LINE_AA)
        softness = 2 * int(rng.uniform(0, 2.5) * scale) + 1
        alpha = cv2.blur(mask, (softness, softness)) * np.float32(1 / 255)
        rounding = cv2.blur(alpha, (int(40 * scale) + 1,) * 2) - 1
        grain = cv2.resize(textures.noise(int(rng.integers(4)), 1.3), shape[::-1])
        shade = (
            1
            + rng.uniform(0.03, 0.2) * smooth_field(rng, 4, shape)
            + rng.normal(0.1, 0.5) * rounding
        )
        shade += rng.uniform(0, 0.06) * grain
        planes = np.ascontiguousarray(cv2.blur(surface, (softness, softness)).transpose(2, 0, 1))
        blend(self._picture, planes * (shade * np.float32(1 / 255)), alpha)
        self._alpha += (1 - self._alpha) * alpha

    def _propeller(self, rng: np.random.Generator) -> np.ndarray:
        """A blade bent by the rolling shutter, sharp or smeared by the exposure."""
        width, height = self._size
        along = np.linspace(0, 1, 14)
        angle = rng.uniform(-1.7, 1.7) + rng.normal(0, 0.35) * along
        spine = along[:, None] * np.stack([np.sin(angle), -np.cos(angle)], axis=1) * self._blade
        across = np.stack([np.cos(angle), np.sin(angle)], axis=1)
        across *= rng.uniform(0.025, 0.06) * np.sqrt(1.04 - along**3)[:, None]
        ring = (
            np.concatenate([spine + across, (spine - across)[::-1]]) * height
            + self._hub * self._size
        )
        mask = np.zeros((height, width), np.uint8)
        cv2.fillPoly(mask, [ring.astype(np.int32)], (255,), cv2.LINE_AA)
        smear = int(rng.choice([3, 5, 9, 45]) * height / 540) + 1
        return cv2.blur(mask, (smear, smear // 2 + 1)) * np.float32(rng.uniform(0.8, 1) / 255)
