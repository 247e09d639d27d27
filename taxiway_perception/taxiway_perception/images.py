"""Image files and ROS image messages to BGR bytes."""

import io
import re
import warnings
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image
from rosbags.image import ImageError
from rosbags.image.image import convert_color, to_cvtype

from taxiway_core.errors import InputError
from taxiway_core.files import write_bytes
from taxiway_perception.bayer import demosaic

MAX_PIXELS = 8192 * 8192
MAX_FILE_BYTES = 8 * MAX_PIXELS + (1 << 20)

_BAYER = re.compile("bayer_(rggb|bggr|gbrg|grbg)")
_JPEG_END = b"\xff\xd9"
_OTHER_NAMES = {
    f"{bits}uc{channels}": f"{name}{bits}"
    for bits in (8, 16)
    for channels, name in ((1, "mono"), (3, "bgr"), (4, "bgra"))
}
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
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UnreadableImage(f"an image file may be at most {MAX_FILE_BYTES >> 20} MiB")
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
    flags = next(fits, cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    image = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    if image is None:
        raise UnreadableImage("the image is cut off or corrupt")
    if image.dtype not in (np.uint8, np.uint16):
        raise UnreadableImage(f"its pixels are {image.dtype}, and not of 8 or 16 bits")
    return image if image.dtype == np.uint8 else _bytes_of(image)


def _check_size(pixels: int) -> None:
    if pixels > MAX_PIXELS:
        raise UnreadableImage(f"the image has more than {MAX_PIXELS:,} pixels")


def from_message(message: Any, enough_pixels: int = MAX_PIXELS) -> np.ndarray:
    """An `Image` or a `CompressedImage`, from rclpy or from rosbags."""
    if not hasattr(message, "format"):
        return _from_raw(message, enough_pixels)
    # image_transport compresses a Bayer image as it is, and names its pattern in the format.
    if bayer := _BAYER.match(message.format):
        mosaic = decode(message.data)
        if np.array_equal(mosaic[..., 0], mosaic[..., 2]):
            return demosaic(mosaic[..., 0], bayer[1], enough_pixels)
    return decode(message.data, enough_pixels)


def _from_raw(message: Any, enough_pixels: int) -> np.ndarray:
    width, height = message.width, message.height
    _check_size(width * height)
    encoding = _OTHER_NAMES.get(message.encoding.lower(), message.encoding.lower())
    try:
        bits, _, _, channels = to_cvtype(encoding)
        row_bytes, data = width * channels * bits // 8, np.frombuffer(message.data, np.uint8)
        step = message.step or row_bytes
        # The planar kinds have their colour in half as many rows again, which `height` may count.
        if encoding.startswith("nv") and len(data) >= height * 3 // 2 * step:
            height = height * 3 // 2
        if not 0 < row_bytes * height <= step * height <= len(data):
            raise UnreadableImage(
                f"{len(data)} bytes in rows of {step} are no {width}x{height} image"
            )
        # rosbags-image ignores `step`, so the padding of each row goes first.
        rows = np.ascontiguousarray(data[: height * step].reshape(height, step)[:, :row_bytes])
        if bits == 16:
            rows = _bytes_of(rows.view(">u2" if message.is_bigendian else "<u2"), channels)
            encoding = encoding.removesuffix("16") + "8"
        if bayer := _BAYER.match(encoding):
            return demosaic(rows, bayer[1], enough_pixels)
        return convert_color(rows.reshape(height, width, channels), encoding, "bgr8")
    except (ImageError, ValueError, TypeError, cv2.error) as error:
        raise UnreadableImage(f"a {message.encoding!r} image can't be read: {error}") from None


def _bytes_of(words: np.ndarray, channels: int = 1) -> np.ndarray:
    """Many cameras put 10, 12 or 14 bits at the low end of 16, which would look black."""
    colours = words.reshape(-1, channels)[:, :3]  # alpha is full whatever the depth
    brightest = int((colours if channels > 3 else words).max())
    bits = next(bits for bits in (10, 12, 14, 16) if brightest < 1 << bits)
    return (words >> (bits - 8)).astype(np.uint8)
