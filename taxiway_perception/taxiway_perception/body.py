"""The vehicle's own body in the picture, which is in no class."""

from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from taxiway_perception.images import UnreadableImage, read_image

_MOST_STRETCH = 0.02


class BodyMask:
    """From a picture of any size with the camera's shape: white on the body, black elsewhere."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._body = read_image(path).max(axis=2)
        self._outside = lru_cache(4)(self._fit)

    def clear(self, masks: np.ndarray) -> np.ndarray:
        return cv2.min(masks, self._outside(*masks.shape[:2]))

    def _fit(self, height: int, width: int) -> np.ndarray:
        tall, wide = self._body.shape
        if abs(wide * height / (tall * width) - 1) > _MOST_STRETCH:
            raise UnreadableImage(
                f"the body mask {self._path} is {wide}x{tall}, which is not the frame's shape"
            )
        body = cv2.resize(self._body, (width, height), interpolation=cv2.INTER_AREA)
        return cv2.merge([np.where(body > self._body.max() / 2, 0, 255).astype(np.uint8)] * 3)
