"""Short straight pieces of line among points on the ground."""

from dataclasses import dataclass

import numpy as np

_PARTNERS = np.array([3, 7, 12, 19, 29])
_SHORTEST_M, _LONGEST_M, _HALF_LENGTH_M, _HALF_WIDTH_M = 1.5, 9.0, 4.5, 0.15
_LEAST_POINTS = 4


@dataclass(frozen=True)
class Stroke:
    """As complex numbers. The direction is away from the vehicle."""

    middle_m: complex
    direction: complex
    members: np.ndarray


def find_strokes(points_m: np.ndarray, count: int) -> list[Stroke]:
    """Those with the most points first. Points are in the order of the image's rows."""
    points = points_m @ (1, 1j)
    firsts = np.arange(0, len(points), 2)
    seconds = np.minimum(firsts[:, None] + _PARTNERS, len(points) - 1).ravel()
    starts, ends = points[firsts.repeat(len(_PARTNERS))], points[seconds]
    lengths_m = np.abs(ends - starts)
    usable = (lengths_m > _SHORTEST_M) & (lengths_m < _LONGEST_M)
    middles, directions = (starts + ends)[usable] / 2, (ends - starts)[usable] / lengths_m[usable]
    offsets = (points - middles[:, None]) * directions.conj()[:, None]
    on_line = np.abs(offsets.imag) < _HALF_WIDTH_M
    support = on_line & (np.abs(offsets.real) < _HALF_LENGTH_M)
    strokes: list[Stroke] = []
    while len(strokes) < count and len(support):
        best = support.sum(axis=1).argmax()
        members = np.flatnonzero(support[best])
        if len(members) < _LEAST_POINTS:
            break
        middle = points[members].mean()
        direction = np.exp(0.5j * np.angle(((points[members] - middle) ** 2).sum()))
        strokes.append(Stroke(middle, direction, members))
        support &= ~on_line[best]
    return strokes
