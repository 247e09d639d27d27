"""Masks drawn over their frame, for people."""

import cv2
import numpy as np

from taxiway_core.classes import CENTERLINE, HOLD_SHORT, PAVEMENT
from taxiway_perception.perception import Percept

_TINTS = (
    (PAVEMENT, (255, 110, 0), 0.35),
    (CENTERLINE, (60, 255, 0), 1),
    (HOLD_SHORT, (40, 0, 255), 1),
)


def overlay(percept: Percept, caption: str = "") -> np.ndarray:
    """With the trust, and any reason for it, in a corner."""
    words = f"trust {percept.trust.overall:.2f}", percept.trust.reason, caption
    text = "  ".join(filter(None, words))
    return captioned(tinted(percept.image, percept.masks), text)


def snapshot(percept: Percept) -> bytes:
    """A JPEG of half the size, for an operator."""
    picture, masks = (cv2.resize(x, None, fx=0.5, fy=0.5) for x in (percept.image, percept.masks))
    return cv2.imencode(".jpg", tinted(picture, masks), [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes()


def tinted(picture: np.ndarray, masks: np.ndarray) -> np.ndarray:
    """New BGR bytes, tinted as a mask PNG is coloured."""
    for index, bgr, opacity in _TINTS:
        alpha = masks[..., index] * np.float32(opacity / 255)
        tint = cv2.merge([np.full(alpha.shape, level, np.uint8) for level in bgr])
        picture = cv2.blendLinear(picture, tint, 1 - alpha, alpha)
    return picture


def captioned(picture: np.ndarray, caption: str) -> np.ndarray:
    """Writes on `picture` itself."""
    text, font = caption.encode("ascii", "replace").decode(), cv2.FONT_HERSHEY_SIMPLEX
    scale = max(len(picture) / 540, 0.3)
    margin, weight = round(12 * scale), round(2 * scale)
    (width, height), _ = cv2.getTextSize(text, font, scale, weight)
    cv2.rectangle(picture, (0, 0, width + 2 * margin, height + 2 * margin), (0, 0, 0), -1)
    cv2.putText(
        picture, text, (margin, height + margin), font, scale, (255,) * 3, weight, cv2.LINE_AA
    )
    return picture
