"""Writes a folder of labelled frames for training or evaluation."""

import io
import zlib
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from tqdm import tqdm

from taxiway_core.files import write_bytes
from taxiway_filter.airport import Airport
from taxiway_perception.images import write_masks
from taxiway_sim.scene import Scene
from taxiway_sim.stills import Stills
from taxiway_sim.workers import in_parallel


@dataclass(frozen=True)
class _Writer:
    stills: Stills
    folder: Path
    prefix: str
    weathers: list[str]

    def __call__(self, index: int) -> None:
        stem = f"{self.prefix}_{index:06d}"
        seed = zlib.crc32(stem.encode())
        image, masks, weather = self.stills.render(seed, self.weathers)
        rng = np.random.default_rng(seed)
        quality = int(rng.integers(60, 98))
        # A small frame mostly stands for a large one scaled down, whose colour is sharp.
        subsampling = "4:4:4" if len(image) < 720 and rng.random() < 0.7 else "4:2:0"
        jpeg = io.BytesIO()
        picture = Image.fromarray(cv2.cvtColor(image, cv2.COLOR_BGR2RGB))
        picture.save(jpeg, "JPEG", quality=quality, subsampling=subsampling)
        write_masks(self.folder / "masks" / weather / f"{stem}.png", masks)
        write_bytes(self.folder / "images" / weather / f"{stem}.jpg", jpeg.getvalue())


def write_frames(
    airport: Airport,
    folder: Path,
    count: int,
    size: tuple[int, int],
    weathers: list[str],
    seed: int,
) -> None:
    """Adds `images/<weather>/` and `masks/<weather>/`. Frames that are already there are kept."""
    prefix = f"{''.join(filter(str.isalnum, airport.code))}_{seed}"
    done = {path.stem for path in folder.glob("images/*/*.jpg")}
    missing = [index for index in range(count) if f"{prefix}_{index:06d}" not in done]
    if not missing:
        return
    writer = _Writer(Stills(Scene(airport), *size), folder, prefix, weathers)
    for _ in tqdm(
        in_parallel(writer, missing), airport.code, len(missing), unit="frame", disable=None
    ):
        pass
