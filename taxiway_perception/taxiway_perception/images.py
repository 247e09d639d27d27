"""Image files and ROS image messages to BGR bytes."""

import io
import warnings
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np
from PIL import Image
from rosbags.image import ImageError, image_to_cvimage
from rosbags.image.image import to_cvtype

from taxiway_core.errors import InputError
from taxiway_core.files import write_bytes

MAX_PIXELS = 8192 * 8192

_JPEG_END = b"\xff\xd9"
_UNNAMED_ENCODINGS = {"8UC1": "mono8", "8UC3": "bgr8", "8UC4": "bgra8"}
_REDUCED = {
    8: cv2.IMREAD_REDUCED_COLOR_8,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    2: cv2.IMREAD_REDUCED_COLOR_2,
}

# Pillow only reads headers here, and our own limit is lower than the one it warns of.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class UnreadableImage(InputError):
    """One bad frame."""


def read_image(path: Path) -> np.ndarray:
    try:
        return decode(path.read_bytes())
    except UnreadableImage as error:
        raise UnreadableImage(f"{path}: {error}") from None


def write_masks(path: Path, masks: np.ndarray) -> None:
    """A PNG with the classes in red, green and blue."""
    write_bytes(path, cv2.imencode(".png", cv2.cvtColor(masks, cv2.COLOR_RGB2BGR))[1].tobytes())


def decode(data: Any, enough_pixels: int = MAX_PIXELS) -> np.ndarray:
    """A JPEG is decoded at the smallest fraction of its size that still has `enough_pixels`."""
    stream = io.BytesIO(data)
    try:
        with Image.open(stream) as header:
            pixels, is_jpeg = header.width * header.height, header.format in ("JPEG", "MPO")
    except Image.DecompressionBombError:
        pixels, is_jpeg = MAX_PIXELS + 1, False
    except (OSError, ValueError, SyntaxError):
        raise UnreadableImage("empty, or not an image in a known format") from None
    _check_size(pixels)
    if is_jpeg and stream.getvalue().rfind(_JPEG_END, stream.tell()) < 0:
        raise UnreadableImage("the JPEG is cut off")  # OpenCV 4.6 would make up the rest
    fits = (flag for by, flag in _REDUCED.items() if is_jpeg and pixels >= enough_pixels * by**2)
    image = cv2.imdecode(np.frombuffer(data, np.uint8), next(fits, cv2.IMREAD_COLOR))
    if image is None:
        raise UnreadableImage("the image is cut off or corrupt")
    return image


def _check_size(pixels: int) -> None:
    if pixels > MAX_PIXELS:
        raise UnreadableImage(f"the image has more than {MAX_PIXELS:,} pixels")


def from_message(message: Any, enough_pixels: int = MAX_PIXELS) -> np.ndarray:
    """An `Image` or a `CompressedImage`, from rclpy or from rosbags."""
    if hasattr(message, "format"):
        return decode(message.data, enough_pixels)
    _check_size(message.width * message.height)
    encoding = _UNNAMED_ENCODINGS.get(message.encoding, message.encoding)
    try:
        bits, _, _, channels = to_cvtype(encoding)
        row_bytes = message.width * channels * bits // 8
        data = np.frombuffer(message.data, np.uint8)
        if row_bytes * message.height == 0 or len(data) < row_bytes * message.height:
            raise UnreadableImage(
                f"{len(data)} bytes are no {message.width}x{message.height} image"
            )
        # rosbags-image ignores `step`, so the padding of each row goes first.
        rows = data[: message.height * message.step].reshape(message.height, message.step)
        packed: Any = SimpleNamespace(
            data=np.ascontiguousarray(rows[:, :row_bytes]),
            width=message.width,
            height=message.height,
            encoding=encoding,
            is_bigendian=bool(message.is_bigendian),
        )
        return image_to_cvimage(packed, "bgr8")
    except (ImageError, ValueError, TypeError, cv2.error) as error:
        raise UnreadableImage(f"a {encoding!r} image can't be read: {error}") from None
