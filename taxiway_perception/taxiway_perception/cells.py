"""A frame's brightness and its doubt about pavement, by coarse cells."""

import cv2

from taxiway_core.classes import PAVEMENT
from taxiway_core.grid import SHAPE, Grid
from taxiway_perception.framing import CELL
from taxiway_perception.methods.reading import ENTROPY_STEPS
from taxiway_perception.segmentation import FAINT, Segmentation

_SAMPLES = 6


def pavement_entropy(seen: Segmentation) -> float:
    """In bits, over the pixels that may be pavement. Paint's would vary with the lines in view."""
    areas = seen.areas[:, PAVEMENT]
    return float(ENTROPY_STEPS @ areas / areas[FAINT]) if areas[FAINT] else 1.0


def grid_of(seen: Segmentation, clear_entropy: float) -> Grid:
    rows, columns = SHAPE
    height, width, _ = seen.image.shape
    shares = seen.shares[: -(-height // CELL), : -(-width // CELL), :, PAVEMENT]
    size = _SAMPLES * columns, _SAMPLES * rows
    few = cv2.resize(seen.image, size, interpolation=cv2.INTER_NEAREST)
    planes = (
        cv2.cvtColor(few, cv2.COLOR_BGR2GRAY),
        255 * shares[..., FAINT],
        255 * shares @ ENTROPY_STEPS,
    )
    brightness, pavement, entropy = (
        cv2.convertScaleAbs(cv2.resize(plane, (columns, rows), interpolation=cv2.INTER_AREA))
        for plane in planes
    )
    return Grid(brightness, pavement, entropy, clear_entropy)
