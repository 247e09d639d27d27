"""How an image is sized and levelled for the network, in training and in use alike."""

import cv2
import numpy as np

STRIDE = 32
# The side of the squares in which trust is worked out.
CELL = 16
_WIDEST_ASPECT = 8


def fitted_size(width: int, height: int, input_size: tuple[int, int]) -> tuple[int, int]:
    """The size with the image's shape and about as many pixels as `input_size`."""
    aspect = min(max(width / height, 1 / _WIDEST_ASPECT), _WIDEST_ASPECT)
    pixels = input_size[0] * input_size[1]
    return round((pixels * aspect) ** 0.5), round((pixels / aspect) ** 0.5)


def resized(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Halving first keeps thin lines, at a fraction of the cost of averaging by any factor."""
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return image if image.shape[1::-1] == size else cv2.resize(image, size)


def padded(image: np.ndarray, border: int = cv2.BORDER_REPLICATE) -> np.ndarray:
    rows, columns = (-side % STRIDE for side in image.shape[:2])
    return cv2.copyMakeBorder(image, 0, rows, 0, columns, border)


def from_patches(patches: np.ndarray) -> np.ndarray:
    """(n, h, w, class) from (n, patch row, patch column, row in the patch, its bytes)."""
    count, rows, columns, side, size = patches.shape
    pieces = np.ascontiguousarray(patches).view(f"V{size}")[..., 0].swapaxes(2, 3)
    return (
        np.ascontiguousarray(pieces).view(np.uint8).reshape(count, rows * side, columns * side, -1)
    )


def channel_gains(image: np.ndarray) -> np.ndarray:
    """Gains that bring each channel's mean near 1, which takes out exposure and colour cast."""
    return (1 / (np.array(cv2.mean(image[::8])[:3]) + 4)).astype(np.float32)
