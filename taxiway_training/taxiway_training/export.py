"""A trained network to a bundle."""

import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import save_file

from taxiway_core.errors import InputError
from taxiway_core.files import whole
from taxiway_filter.apt_dat import read_apt_dat
from taxiway_filter.camera import Camera
from taxiway_perception.bundle import GRAPH, WEIGHTS, Bundle
from taxiway_perception.network import BytesToMasks, Network
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Segmenter
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.taxi import Scenario, Taxi
from taxiway_training.checkpoint import Checkpoint
from taxiway_training.recipe import Recipe

_MOST_MISMATCH = 2  # of 255


def export(checkpoint: Path, folder: Path, notes: dict[str, Any]) -> None:
    """Writes an uncalibrated bundle, provided that both back ends then give the same masks."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty, and a bundle is never overwritten")
    saved = Checkpoint.read(checkpoint)
    recipe, network = Recipe(**saved.recipe), saved.network()
    # The paths of the machine that trained it don't travel with a bundle.
    named = {key: Path(saved.recipe[key]).name for key in ("from_bundle", "encoder_weights")}
    provenance = {
        "recipe": saved.recipe | named,
        "steps_done": saved.step,
        "torch": torch.__version__,
    } | notes
    with whole(folder) as partial:
        partial.mkdir()
        save_file(
            {name: value.contiguous() for name, value in network.state_dict().items()},
            partial / WEIGHTS,
        )
        (partial / WEIGHTS).chmod(0o644)
        _write_graph(network, partial / GRAPH)
        Bundle(partial, recipe.architecture, recipe.input_size, provenance).save()
        _compare_backends(partial, recipe.input_size)


def _write_graph(network: Network, path: Path) -> None:
    example = torch.zeros(1, 64, 96, 3, dtype=torch.uint8), torch.ones(1, 3)
    any_size = {1: "height", 2: "width"}
    # The newer exporter stores the source files' paths in the graph. What this one warns of would
    # show in the comparison with torch.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            BytesToMasks(network).eval(),
            example,
            path,
            input_names=["image", "gains"],
            output_names=["masks"],
            dynamic_axes={"image": any_size, "masks": any_size},
            opset_version=17,
            dynamo=False,
        )


def _compare_backends(folder: Path, size: tuple[int, int]) -> None:
    """On a rendered frame with paint in it: on noise, two networks could agree to say nothing."""
    camera = Camera.from_field_of_view(*size, 80)
    image, _ = Taxi(read_apt_dat(BUILT_IN_MAP), Scenario(1, 5, camera=camera)).render(0)
    first, second = (
        Segmenter(PerceptionParameters(model=str(folder), backend=backend)).segment(image)
        for backend in ("openvino", "torch")
    )
    mismatch = np.abs(first.astype(int) - second).max()
    if mismatch > _MOST_MISMATCH:
        raise InputError(f"export refused: OpenVINO and torch differ by {mismatch}/255 in a pixel")
