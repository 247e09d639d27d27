"""The frames in a user's images, folders and videos."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import cv2
import numpy as np

from taxiway_core.errors import InputError
from taxiway_core.names import IMAGE_SUFFIXES
from taxiway_perception.images import MAX_PIXELS, UnreadableImage, read_image

VIDEO_SUFFIXES = {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".mts", ".ts"}


@dataclass(frozen=True)
class Frame:
    """`image` is None where `problem` says why."""

    name: str
    stem: str
    image: np.ndarray | None
    problem: str = ""


def find_files(inputs: list[Path], ignored: list[Path], videos: bool = True) -> dict[Path, str]:
    """Each file, and a stem that no other has: its own, or failing that its path."""
    if not inputs:
        return {}
    suffixes = IMAGE_SUFFIXES | VIDEO_SUFFIXES if videos else IMAGE_SUFFIXES
    paths: list[Path] = []
    for path in inputs:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        paths += _in_folder(path, suffixes, ignored) if path.is_dir() else [path]
    if not paths:
        raise InputError(f"no images{' or videos' * videos} in {', '.join(map(str, inputs))}")
    paths = list({os.path.abspath(path): path for path in paths}.values())
    shared = Counter(path.stem for path in paths)
    root = os.path.commonpath([os.path.abspath(path.parent) for path in paths])
    return {
        path: path.stem if shared[path.stem] == 1 else os.path.relpath(path, root) for path in paths
    }


def _in_folder(folder: Path, suffixes: set[str], ignored: list[Path]) -> Iterator[Path]:
    ignored = [path.resolve() for path in ignored]
    for file in sorted(folder.rglob("*")):
        wanted = file.suffix.lower() in suffixes and not file.name.startswith(".")
        if wanted and file.is_file() and not any(map(file.resolve().is_relative_to, ignored)):
            yield file


def read_frames(files: dict[Path, str]) -> Iterator[Frame]:
    for path, stem in files.items():
        try:
            if path.suffix.lower() in VIDEO_SUFFIXES:
                for index, (_, image) in enumerate(read_video(path)):
                    yield Frame(f"{path}#{index}", f"{stem}_{index:06d}", image)
            else:
                yield Frame(str(path), stem, read_image(path))
        except (UnreadableImage, OSError) as error:
            yield Frame(str(path), stem, None, str(error))


def read_video(path: Path) -> Iterator[tuple[float, np.ndarray]]:
    """Each frame, with its seconds from the start."""
    video = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)
    if video.get(cv2.CAP_PROP_FRAME_WIDTH) * video.get(cv2.CAP_PROP_FRAME_HEIGHT) > MAX_PIXELS:
        raise UnreadableImage(f"{path}: its frames have more than {MAX_PIXELS:,} pixels")
    for index in count():
        found, image = video.read()
        if not found and index == 0:
            raise UnreadableImage(f"{path}: not a video that can be read")
        if not found:
            return
        yield video.get(cv2.CAP_PROP_POS_MSEC) / 1000, image
