"""Draft masks as Label Studio's tasks with brush predictions."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from taxiway_core.classes import CLASSES
from taxiway_replay.labelling.runs import run_lengths

_LONGEST_RUN = 1 << 16
_COLOURS = ("red", "green", "blue")


def task(name: str, masks: np.ndarray) -> dict[str, Any]:
    height, width, _ = masks.shape
    results = [
        {
            "id": label,
            "type": "brushlabels",
            "from_name": "masks",
            "to_name": "image",
            "original_width": width,
            "original_height": height,
            "value": {"format": "rle", "rle": _brush(masks[..., index]), "brushlabels": [label]},
        }
        for index, label in enumerate(CLASSES)
        if masks[..., index].any()
    ]
    url = f"/data/local-files/?d=images/{name}"
    return {"data": {"image": url}, "predictions": [{"model_version": "draft", "result": results}]}


def write(tasks: list[dict[str, Any]], folder: Path) -> None:
    (folder / "label_studio_drafts.json").write_text(json.dumps(tasks))
    labels = "".join(
        f'    <Label value="{name}" background="{colour}"/>\n'
        for name, colour in zip(CLASSES, _COLOURS, strict=True)
    )
    (folder / "label_studio_config.xml").write_text(
        '<View>\n  <Image name="image" value="$image" zoom="true"/>\n'
        f'  <BrushLabels name="masks" toName="image">\n{labels}  </BrushLabels>\n</View>\n'
    )


def _brush(inside: np.ndarray) -> list[int]:
    """RGBA in bits: the count of bytes, their width, four widths of a length, and then each run."""
    bits = [f"{4 * inside.size:032b}{7:05b}{2:04b}{3:04b}{7:04b}{15:04b}"]
    for number, pixels in enumerate(run_lengths(inside)):
        for left in range(4 * pixels, 0, -_LONGEST_RUN):
            bits.append(f"111{min(left, _LONGEST_RUN) - 1:016b}{255 * (number % 2):08b}")
    packed = "".join(bits)
    return np.packbits(np.frombuffer(packed.encode(), np.uint8) == ord("1")).tolist()
