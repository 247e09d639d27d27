"""A model bundle: a folder of weights, and `bundle.json`, which says how to use them."""

import hashlib
import json
import shutil
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from taxiway_core.classes import CLASSES
from taxiway_core.errors import InputError
from taxiway_core.files import write_bytes
from taxiway_perception.calibration import Calibration
from taxiway_perception.framing import STRIDE
from taxiway_perception.parameters import ARCHITECTURES

FORMAT_VERSION = 1
_LONGEST_SIDE = 8192
SHIPPED = Path(__file__).parent / "model"
MANIFEST, GRAPH, WEIGHTS = "bundle.json", "model.onnx", "weights.safetensors"
INT8_GRAPH, INT8_WEIGHTS = "int8.xml", "int8.bin"
HEADS = "heads"
ENSEMBLES = SNAPSHOTS, DEEP = "snapshot_ensemble", "deep_ensemble"


@dataclass(frozen=True)
class Bundle:
    folder: Path
    architecture: str
    input_size: tuple[int, int]
    provenance: dict[str, Any]
    calibration: Calibration | None = None
    int8_calibration: Calibration | None = None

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
                        f"{folder}: its {key} is {manifest[key]!r}, "
                        f"and this release needs {' or '.join(map(str, values))}"
                    )
            width, height = manifest["input_size"]
            saved = manifest["calibration"], manifest.get("int8_calibration")
            fits = (each and Calibration.of(each) for each in saved)
            size = int(width), int(height)
            if not all(STRIDE <= side <= _LONGEST_SIDE for side in size):
                raise ValueError(f"each side of input_size is from {STRIDE} to {_LONGEST_SIDE}")
            return cls(folder, manifest["architecture"], size, manifest["provenance"], *fits)
        except (ValueError, LookupError, TypeError, OverflowError) as error:
            raise InputError(f"{folder / MANIFEST} is damaged: {error!r}") from None

    def save(self) -> None:
        manifest = {
            "format_version": FORMAT_VERSION,
            "architecture": self.architecture,
            "classes": CLASSES,
            "input_size": self.input_size,
            "provenance": self.provenance,
            "calibration": self.calibration and asdict(self.calibration),
            "int8_calibration": self.int8_calibration and asdict(self.int8_calibration),
        }
        write_bytes(self.folder / MANIFEST, json.dumps(manifest, indent=1).encode() + b"\n")

    def copy_network(self, folder: Path) -> None:
        """To a new bundle with no heads, no ensembles and no calibration."""
        folder.mkdir(parents=True)
        for name in (GRAPH, WEIGHTS):
            shutil.copyfile(self.folder / name, folder / name)
        replace(self, folder=folder, calibration=None, int8_calibration=None).save()

    def copy(self, folder: Path, without: tuple[str, ...] = ()) -> None:
        """To a new bundle with no calibration, and without the subfolders that are named."""
        self.copy_network(folder)
        for name in (HEADS, *ENSEMBLES):
            if name not in without and (self.folder / name).is_dir():
                shutil.copytree(self.folder / name, folder / name)

    def weights_sha256(self, precision: str = "fp32") -> str:
        """Of the network, its trust heads and the members of its ensembles."""
        members = (f"{name}/[0-9]*/{file}" for name in ENSEMBLES for file in (GRAPH, WEIGHTS))
        digest = hashlib.sha256()
        int8 = (INT8_GRAPH, INT8_WEIGHTS) if precision == "int8" else ()
        for pattern in (
            GRAPH,
            WEIGHTS,
            *int8,
            f"{HEADS}/[a-z]*.onnx",
            f"{HEADS}/[a-z]*.npz",
            *members,
        ):
            for path in sorted(self.folder.glob(pattern)):
                digest.update(path.read_bytes())
        return digest.hexdigest()

    def calibration_for(self, precision: str) -> Calibration | None:
        return self.int8_calibration if precision == "int8" else self.calibration

    def misfit(self, precision: str) -> str:
        """Why its calibration doesn't hold at that precision; empty if it does."""
        calibration = self.calibration_for(precision)
        if calibration is None:
            cause = "has no calibration"
        elif calibration.weights_sha256 != self.weights_sha256(precision):
            cause = "has a calibration that was made for other weights"
        elif calibration.precision != precision:
            cause = f"is calibrated for {calibration.precision}, and would run in {precision}"
        else:
            return ""
        command = "quantize" if precision == "int8" else "calibrate"
        return f"{self.folder} {cause}: run `taxiway {command}`"


def opened(model: str) -> Bundle:
    """By the value of the `model` parameter."""
    return Bundle.open(Path(model).expanduser() if model else SHIPPED)
