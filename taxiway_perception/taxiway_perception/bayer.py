"""A Bayer mosaic to BGR bytes."""

import cv2
import numpy as np
from rosbags.image.image import convert_color

# From this many times the pixels that are needed, scaling down removes OpenCV's false colours.
_OVERSAMPLED = 1.7
_ACROSS = np.array([[-0.25, 0.5, 0.5, 0.5, -0.25]], np.float32)
_SLOPE = np.array([[1, 0, -1]], np.float32)


def demosaic(mosaic: np.ndarray, pattern: str, enough_pixels: int) -> np.ndarray:
    """`pattern` is like `rggb`.

    OpenCV's methods turn a thin line into coloured dashes, which the network takes for a hold
    line. So green is interpolated along edges (Hamilton and Adams), and red and blue follow it.
    """
    if mosaic.size >= _OVERSAMPLED * enough_pixels:
        return convert_color(mosaic, f"bayer_{pattern}8", "bgr8")
    levels = mosaic.astype(np.float32)
    has = {colour: np.zeros_like(levels) for colour in "bgr"}
    for place, colour in enumerate(pattern):
        has[colour][place // 2 :: 2, place % 2 :: 2] = 1

    def along(kernel: np.ndarray, slope: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The other colour of each row or column, and how roughly the hue changes that way."""
        other = cv2.filter2D(levels, -1, kernel)
        hue = (levels - other) * (1 - 2 * has["g"])
        return other, cv2.blur(np.abs(cv2.filter2D(hue, -1, slope)), (5, 5)) ** 2 + 1e-3

    (across, rough_across), (down, rough_down) = along(_ACROSS, _SLOPE), along(_ACROSS.T, _SLOPE.T)
    between = (across * rough_down + down * rough_across) / (rough_across + rough_down)
    green = np.where(has["g"], levels, between)
    blue, red = (green + 4 * cv2.GaussianBlur((levels - green) * has[x], (3, 3), 0) for x in "br")
    return cv2.convertScaleAbs(np.maximum(cv2.merge([blue, green, red]), 0))
