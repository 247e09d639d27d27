import struct
import zlib
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from faults import ENCODERS, deep, mosaic, raw
from taxiway_perception.images import UnreadableImage, decode, from_message, read_image

BGR = cv2.resize(np.random.default_rng(0).integers(40, 215, (3, 4, 3), np.uint8), (128, 96))
JPEG, PNG = (cv2.imencode(suffix, BGR)[1].tobytes() for suffix in (".jpg", ".png"))


def compressed(pixels, suffix, kind):
    return SimpleNamespace(format=kind, data=cv2.imencode(suffix, pixels)[1].tobytes())


@pytest.mark.parametrize(
    "message",
    [
        *(raw(None, BGR, encoding, padding) for encoding in ENCODERS for padding in (0, 6)),
        replace(raw(None, BGR, "rgb8"), step=0, encoding="RGB8"),
        replace(raw(None, BGR, "nv12"), height=144),
        compressed(BGR, ".jpg", "rgb8; jpeg compressed bgr8"),
        compressed(BGR, ".png", "png"),
        compressed(deep(BGR, 12), ".png", "bgr16; png compressed bgr16"),
        compressed(mosaic(BGR, "gbrg"), ".png", "bayer_gbrg8; png compressed "),
        compressed(BGR, ".png", "bayer_gbrg8; png compressed bgr8"),
    ],
)
def test_every_encoding_gives_the_same_picture(message):
    for enough_pixels in (128 * 96, 64 * 48 + 1):
        assert np.abs(from_message(message, enough_pixels).astype(int) - BGR).mean() < 2


@pytest.mark.parametrize("encoding", ["mono8", "mono16", "16UC1"])
def test_a_monochrome_image_is_grey(encoding):
    grey = BGR[..., 1] if encoding == "mono8" else deep(BGR[..., 1], 14)
    data = grey.tobytes()
    message = replace(raw(None, BGR, "bgr8"), encoding=encoding, data=data, step=len(data) // 96)
    assert (from_message(message) == BGR[..., 1:2]).all()


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_a_file_is_turned_as_its_exif_says_whatever_its_name(suffix, tmp_path):
    path, exif = tmp_path / f"Zürich 空港{suffix}", Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(np.rot90(BGR[..., ::-1])).save(path, exif=exif, quality=95)
    assert np.abs(read_image(path).astype(int) - BGR).mean() < 2


def test_only_a_jpeg_is_decoded_small():
    assert decode(JPEG, 64 * 48).shape == (48, 64, 3)
    assert decode(JPEG, 64 * 48 + 1).shape == decode(PNG, 64 * 48).shape == BGR.shape


@pytest.mark.parametrize("data", [b"", b"text", JPEG[: len(JPEG) * 2 // 3], JPEG[:200], PNG[:-900]])
def test_a_cut_off_file_is_unreadable(data):
    with pytest.raises(UnreadableImage):
        decode(data)


@pytest.mark.parametrize(
    "changes",
    [{"data": b"123"}, {"encoding": "32FC1"}, {"encoding": "h264"}, {"step": 7}, {"width": 0}],
)
def test_a_malformed_raw_image_is_unreadable(changes):
    with pytest.raises(UnreadableImage):
        from_message(replace(raw(None, BGR, "bgr8"), **changes))


@pytest.mark.parametrize("side", [9000, 60000])
def test_a_huge_image_is_refused_from_its_header(side):
    header = b"IHDR" + struct.pack(">II", side, side) + PNG[24:29]
    with pytest.raises(UnreadableImage, match="more than"):
        decode(PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:])


@given(st.sampled_from([JPEG, PNG]), st.integers(0, 700), st.binary(max_size=6))
def test_a_damaged_file_is_a_picture_or_unreadable(data, place, junk):
    with suppress(UnreadableImage):
        assert decode(data[:place] + junk + data[place + len(junk) :]).shape[2] == 3
