"""A taxi's records as real drivers and recorders would spoil them.

A record is a time, a topic and a message. A fault takes one, and gives those to send in its place.
"""

from copy import deepcopy
from dataclasses import replace

import cv2
import numpy as np

from taxiway_core import topics
from taxiway_core.bags import TYPES
from taxiway_core.stamps import NS_PER_S
from taxiway_perception.images import from_message
from taxiway_replay.bags.bag import open_bag

JPEG, RAW, INFO, ODOMETRY, GNSS = map(
    topics.absolute,
    (topics.COMPRESSED_IMAGE, topics.IMAGE, topics.CAMERA_INFO, topics.WHEEL_ODOMETRY, topics.GNSS),
)


def read(path):
    with open_bag(path) as bag:
        return [(ns, topic, message) for topic, ns, message in bag.messages(bag.topics)]


def mosaic(bgr, pattern):
    plane = np.empty(bgr.shape[:2], np.uint8)
    for place, colour in enumerate(pattern):
        cell = np.s_[place // 2 :: 2, place % 2 :: 2]
        plane[cell] = bgr[..., "bgr".index(colour)][cell]
    return plane


def yuv422(bgr, luma):
    """BT.601, with the luma first or second in each pair of bytes."""
    matrix = [[24.966, 128.553, 65.481], [112, -74.203, -37.797], [-18.214, -93.786, 112]]
    yuv = np.rint(bgr / 255 @ np.transpose(matrix) + (16, 128, 128)).astype(np.uint8)
    packed = np.empty((*bgr.shape[:2], 2), np.uint8)
    packed[..., luma] = yuv[..., 0]
    packed[..., 1 - luma] = yuv[:, ::2, 1:].reshape(bgr.shape[:2])
    return packed


def nv12(bgr, swapped=False):
    packed = yuv422(bgr, 0)
    return np.vstack([packed[..., 0], packed[::2, np.arange(bgr.shape[1]) ^ swapped, 1]])


def deep(pixels, bits, order="<"):
    return (pixels.astype(np.uint16) << (bits - 8)).astype(f"{order}u2")


ENCODERS = {
    "bgr8": lambda bgr: bgr,
    "8UC3": lambda bgr: bgr,
    "rgb8": lambda bgr: bgr[..., ::-1],
    "bgra8": lambda bgr: cv2.cvtColor(bgr, cv2.COLOR_BGR2BGRA),
    "rgba8": lambda bgr: cv2.cvtColor(bgr, cv2.COLOR_BGR2RGBA),
    "bgr16": lambda bgr: deep(bgr, 16, ">"),
    "rgb16": lambda bgr: deep(bgr[..., ::-1], 12),
    "bgra16": lambda bgr: np.dstack([deep(bgr, 10), np.full(bgr.shape[:2], 65535, "<u2")]),
    "bayer_grbg16": lambda bgr: deep(mosaic(bgr, "grbg"), 12, ">"),
    **{f"bayer_{x}8": lambda bgr, x=x: mosaic(bgr, x) for x in ("rggb", "bggr", "gbrg", "grbg")},
    "yuv422": lambda bgr: yuv422(bgr, 1),
    "yuv422_yuy2": lambda bgr: yuv422(bgr, 0),
    "nv12": nv12,
    "nv21": lambda bgr: nv12(bgr, swapped=True),
}


def raw(header, bgr, encoding, padding=0):
    pixels = np.ascontiguousarray(ENCODERS[encoding](bgr))
    rows = np.pad(pixels.reshape(len(pixels), -1).view(np.uint8), ((0, 0), (0, padding)))
    layout = *bgr.shape[:2], encoding, int(pixels.dtype.byteorder == ">"), rows.shape[1]
    return TYPES.types[topics.IMAGE_TYPES[0]](header, *layout, rows.ravel())


def changed(topic, change):
    """A fault that changes a copy of each message of that topic."""

    def fault(ns, name, message):
        if name == topic:
            message = deepcopy(message)
            change(message)
        return [(ns, name, message)]

    return fault


def setting(topic, **fields):
    return changed(topic, lambda message: vars(message).update(fields))


def restamped(topic, seconds):
    """By so many seconds, or to zero for None."""

    def change(message):
        stamp = message.header.stamp
        stamp.sec, stamp.nanosec = (stamp.sec + seconds, stamp.nanosec) if seconds else (0, 0)

    return changed(topic, change)


def silent(*names):
    return lambda ns, topic, message: [(ns, topic, message)] * (topic not in names)


def repeated(name, times):
    return lambda ns, topic, message: [(ns, topic, message)] * (times if topic == name else 1)


def frozen():
    first = {}
    return changed(JPEG, lambda image: setattr(image, "data", first.setdefault(0, image.data)))


def speeding(speed):
    return changed(ODOMETRY, lambda odometry: setattr(odometry.twist.twist.linear, "x", speed))


def cut_off(topic):
    return changed(topic, lambda message: setattr(message, "data", message.data[:2000]))


def messy(records):
    """A whole taxi with every fault that should cost next to nothing."""
    encodings, seen, spoilt = [*ENCODERS], dict.fromkeys((JPEG, ODOMETRY, GNSS), 0), []
    once = {
        (JPEG, 44): restamped(RAW, 10**6),
        (JPEG, 47): cut_off(RAW),
        (JPEG, 50): restamped(RAW, None),
        (JPEG, 53): repeated(RAW, 2),
        (ODOMETRY, 200): speeding(np.nan),
        (ODOMETRY, 210): restamped(ODOMETRY, 10**6),
        (ODOMETRY, 220): restamped(ODOMETRY, None),
        (ODOMETRY, 230): repeated(ODOMETRY, 2),
        (GNSS, 30): setting(GNSS, latitude=0.0, longitude=0.0),
        (GNSS, 32): setting(GNSS, latitude=np.inf),
        (GNSS, 34): changed(GNSS, lambda fix: setattr(fix.status, "status", -1)),
        (GNSS, 36): restamped(GNSS, 10**6),
    }
    for ns, topic, message in deepcopy(records):
        number = seen[topic] = seen.get(topic, 0) + 1
        fault = once.get((topic, number), silent())
        if topic == topics.TF_STATIC:
            spoilt += [(ns, topic, replace(message, transforms=[x])) for x in message.transforms]
            continue
        if topic == JPEG:
            size = (
                (3840, 2160)
                if number == 5
                else (1001, 563)
                if number % len(encodings) == 2
                else (960, 540)
            )
            picture, topic = cv2.resize(from_message(message), size), RAW
            message = raw(
                message.header, picture, encodings[number % len(encodings)], padding=number % 3 * 4
            )
        elif topic == INFO:  # for twice the size, and binned
            message.k = (
                np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]]) @ message.k.reshape(3, 3)
            ).ravel()
            message.width, message.height, message.binning_x, message.binning_y = 1920, 1080, 2, 2
        elif topic == ODOMETRY:
            message.twist.covariance = np.zeros(36)
        elif topic == GNSS:
            message.position_covariance = np.zeros(9)
            ns += number % 4 * NS_PER_S * 3 // 10
        spoilt += fault(ns, topic, message)
    return sorted(spoilt, key=lambda record: record[0])
