"""Lengths, samples and directions along an (n, 2) array of points."""

import numpy as np


def arc_lengths(points: np.ndarray) -> np.ndarray:
    return np.concatenate([[0.0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])


def points_at(points: np.ndarray, distances: np.ndarray) -> np.ndarray:
    along = arc_lengths(points)
    return np.stack([np.interp(distances, along, axis) for axis in points.T], axis=-1)


def resample(points: np.ndarray, spacing: float) -> np.ndarray:
    """Evenly spaced points, both ends included, at most `spacing` apart."""
    length = arc_lengths(points)[-1]
    return points_at(points, np.linspace(0, length, int(length / spacing) + 2))


def pieces(lines: list[np.ndarray], spacing: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Many lines, each cut evenly as `resample` does: where each piece starts and ends, and how
    many each line has."""
    points = np.concatenate(lines)
    along, lasts = arc_lengths(points), np.cumsum([*map(len, lines)]) - 1
    starts = along[np.append(0, lasts[:-1] + 1)]
    counts = ((along[lasts] - starts) / spacing).astype(int) + 1
    steps = np.repeat((along[lasts] - starts) / counts, counts)
    places = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
    begins = np.repeat(starts, counts) + places * steps
    return points_at(points, begins), points_at(points, begins + steps), counts


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def tangents(points: np.ndarray) -> np.ndarray:
    """The unit direction at each point: midway between those of the segments that meet there."""
    steps = unit(np.diff(points, axis=0))
    return unit(np.concatenate([steps[:1], steps[:-1] + steps[1:], steps[-1:]]))


def left_of(directions: np.ndarray) -> np.ndarray:
    return directions[..., ::-1] * (-1, 1)


def without_repeats(points: np.ndarray) -> np.ndarray:
    moved = np.abs(points[1:] - points[:-1]).max(axis=1) > 1e-6
    return points[np.concatenate([[True], moved])]
