"""One word on why a frame's trust is low."""

import cv2
import numpy as np

_DARK, _CLIPPED, _VEILED = 45, 250, 70
_MUCH_CLIPPED, _SOME_CLIPPED = 0.25, 0.03
_LEAST_SHARPNESS = 0.26


def reason(image: np.ndarray, unfamiliar: bool) -> str:
    """dark, glare or blurred by the picture itself; failing those, unfamiliar or ambiguous."""
    height, width, _ = image.shape
    rows = cv2.resize(image, (width, height // 8 + 1), interpolation=cv2.INTER_NEAREST)
    columns = cv2.resize(image, (width // 8 + 1, height), interpolation=cv2.INTER_NEAREST)
    brightest = np.maximum.reduce(cv2.split(columns[::8]))
    darkest, middle = np.percentile(brightest, (10, 50))
    if middle < _DARK:
        return "dark"
    if np.mean(brightest >= _CLIPPED) > (_SOME_CLIPPED if darkest > _VEILED else _MUCH_CLIPPED):
        return "glare"
    lines = cv2.cvtColor(rows, cv2.COLOR_BGR2GRAY).T, cv2.cvtColor(columns, cv2.COLOR_BGR2GRAY)
    if min(map(_sharpness, lines)) < _LEAST_SHARPNESS:
        return "blurred"
    return "unfamiliar" if unfamiliar else "ambiguous"


def _sharpness(lines: np.ndarray) -> float:
    """The steps between neighbours down the columns, over those between pixels four apart: 0.7 for
    a perfect edge, and under a quarter for a slope. The fourth power leaves noise out."""
    near, far = (np.abs(lines[step:].astype("f") - lines[:-step]) for step in (1, 4))
    steps = (np.square(np.square(x)).mean() for x in (np.maximum(near - 1, 0), far + 1e-3))
    return float(np.divide(*steps) ** 0.25)
