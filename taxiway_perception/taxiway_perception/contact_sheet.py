"""One picture of several."""

import cv2
import numpy as np

TILES, TILE = 12, (640, 360)
_COLUMNS = 3


def contact_sheet(pictures: list[np.ndarray]) -> bytes:
    """A JPEG."""
    columns, (width, height) = min(len(pictures), _COLUMNS), TILE
    sheet = np.zeros((-(-len(pictures) // columns) * height, columns * width, 3), np.uint8)
    for place, picture in enumerate(pictures):
        scale = min(width / picture.shape[1], height / picture.shape[0])
        tile = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        top, left = place // columns * height, place % columns * width
        sheet[top : top + tile.shape[0], left : left + tile.shape[1]] = tile
    return cv2.imencode(".jpg", sheet)[1].tobytes()
