"""What every format of labels is read into."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

# A label's name, value or colour, and its pixels: true or false, or 255 x the share covered.
Region = tuple[str, np.ndarray]


@dataclass(frozen=True)
class Label:
    """One image's labels. `draw` takes the image's height and width, and is called when needed."""

    image_name: str
    source: str
    draw: Callable[[int, int], Iterable[Region]]


# The pixels of a line, a point or a tag.
NO_AREA = np.zeros((0, 0), bool)
