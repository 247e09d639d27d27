"""Scores masks of the real cockpit frames."""

from pathlib import Path

import cv2
import numpy as np

SIZE = 1920, 1080
# The pillar, the cowling and the dashboard, a little inside their edges. Model-labelled.
_CABIN = [
    (0, 640),
    (425, 640),
    (560, 815),
    (800, 795),
    (1100, 835),
    (1400, 920),
    (1530, 925),
    (1600, 880),
    (1920, 890),
    (1920, 1080),
    (0, 1080),
]
# The same for the other mount, of `junction` and `runway_exit`: only its cowling is opaque.
_COWLING = [(640, 770), (1020, 770), (1400, 1080), (300, 1080), (300, 890)]


def scores(masks, label_path):
    """Line recall within 4 px; then the paint pixels and pavement's share in sky and cabin."""
    present = cv2.resize(masks, SIZE) >= 128
    x, y = np.loadtxt(label_path, int).T
    distances = cv2.distanceTransform(
        np.uint8(~present[..., 1]), cv2.DIST_L2, cv2.DIST_MASK_PRECISE
    )
    other_mount = Path(label_path).parent.name in ("junction", "runway_exit")
    sky_rows, body = (480, _COWLING) if other_mount else (640, _CABIN)
    nothing = cv2.fillPoly(np.zeros(SIZE[::-1], np.uint8), [np.array(body)], 1) > 0
    nothing[:sky_rows] = True
    return (
        (distances[y, x] <= 4).mean(),
        present[nothing][:, :2].any(axis=1).sum(),
        present[nothing][:, 2].mean(),
    )
