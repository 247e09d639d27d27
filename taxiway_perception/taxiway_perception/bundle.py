"""A model bundle: a folder of weights, and `bundle.json`, which says how to use them."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from taxiway_core.classes import CLASSES
from taxiway_core.errors import InputError
from taxiway_core.files import write_bytes
from taxiway_perception.trust import ClassCalibration

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent / "model"
MANIFEST, GRAPH, WEIGHTS = "bundle.json", "model.onnx", "weights.safetensors"
ARCHITECTURES = ("taxinet", "reference", "lraspp")


@dataclass(frozen=True)
class Calibration:
    """Holds only for the weights with this digest, at this precision."""

    weights_sha256: str
    precision: str
    frames: int
    classes: dict[str, ClassCalibration]


@dataclass(frozen=True)
class Bundle:
    folder: Path
    architecture: str
    input_size: tuple[int, int]
    provenance: dict[str, Any]
    calibration: Calibration | None = None

    @classmethod
    def open(cls, folder: Path) -> "Bundle":
        for name in (MANIFEST, GRAPH, WEIGHTS):
            if not (folder / name).is_file():
                raise InputError(f"{folder} is not a model bundle: it has no {name}")
        try:
            manifest = json.loads((folder / MANIFEST).read_text("utf-8-sig"))
            known: dict[str, Any] = {
                "format_version": [FORMAT_VERSION],
                "architecture": ARCHITECTURES,
                "classes": [list(CLASSES)],
            }
            for key, values in known.items():
                if manifest[key] not in values:
                    raise InputError(
                        f"{folder}: its {key} is {manifest[key]}, "
                        f"and this release needs {' or '.join(map(str, values))}"
                    )
            width, height = manifest["input_size"]
            calibration = manifest["calibration"]
            if calibration is not None:
                curves = {
                    name: ClassCalibration(**calibration["classes"][name]) for name in CLASSES
                }
                calibration = Calibration(**calibration | {"classes": curves})
            size = int(width), int(height)
            return cls(folder, manifest["architecture"], size, manifest["provenance"], calibration)
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{folder / MANIFEST} is damaged: {error!r}") from None

    def save(self) -> None:
        manifest = {
            "format_version": FORMAT_VERSION,
            "architecture": self.architecture,
            "classes": CLASSES,
            "input_size": self.input_size,
            "provenance": self.provenance,
            "calibration": self.calibration and asdict(self.calibration),
        }
        write_bytes(self.folder / MANIFEST, json.dumps(manifest, indent=1).encode() + b"\n")

    def weights_sha256(self) -> str:
        contents = b"".join((self.folder / name).read_bytes() for name in (GRAPH, WEIGHTS))
        return hashlib.sha256(contents).hexdigest()

    def trust_curves(self) -> dict[str, ClassCalibration]:
        remedy = "run `taxiway calibrate`"
        if self.calibration is None:
            raise InputError(f"{self.folder} has no calibration: {remedy}")
        if self.calibration.weights_sha256 != self.weights_sha256():
            raise InputError(f"{self.folder}: its calibration was made for other weights: {remedy}")
        return self.calibration.classes
