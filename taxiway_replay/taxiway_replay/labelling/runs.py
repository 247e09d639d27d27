"""Run lengths, which both labelling tools store masks as."""

import numpy as np


def run_lengths(inside: np.ndarray) -> list[int]:
    """Along the rows, outside and inside in turn. The first may be 0."""
    flat = inside.ravel()
    changes = np.flatnonzero(np.diff(flat, prepend=False))
    return np.diff([0, *changes, len(flat)]).tolist()
