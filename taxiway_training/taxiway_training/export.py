"""A trained network to a bundle."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from taxiway_core.errors import InputError
from taxiway_core.files import whole
from taxiway_filter.camera import Camera
from taxiway_filter.maps import read_map
from taxiway_perception.bundle import GRAPH, WEIGHTS, Bundle
from taxiway_perception.logits import PER_LOGIT
from taxiway_perception.network import Deployed, Network
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.segmenter import Segmenter
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.taxi import Scenario, Taxi
from taxiway_training.checkpoint import Checkpoint
from taxiway_training.recipe import Recipe

_MOST_MISMATCH = 0.15  # of a logit, whose bytes are a tenth apart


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
        save_weights(network, partial / WEIGHTS)
        _write_graph(network, partial / GRAPH)
        Bundle(partial, recipe.architecture, recipe.input_size, provenance).save()
        _compare_backends(partial, recipe.input_size)


def _write_graph(network: Network, path: Path) -> None:
    example = {"image": torch.zeros(1, 64, 96, 3, dtype=torch.uint8), "gains": torch.ones(1, 3)}
    deployed = Deployed(network)
    write_onnx(deployed, example, deployed.outputs, path)


def write_onnx(
    module: nn.Module, inputs: dict[str, Tensor], outputs: Sequence[str], path: Path
) -> None:
    """For images and features of any height and width."""
    sides = {
        name: (2, 3) if name == "fine" else (1, 2) for name, x in inputs.items() if x.ndim == 4
    }
    # The newer exporter stores the source files' paths in the graph. What this one warns of would
    # show in the comparison with torch.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={x: {h: "height", w: "width"} for x, (h, w) in sides.items()},
            opset_version=17,
            dynamo=False,
        )


def save_weights(module: nn.Module, path: Path) -> None:
    save_file({name: value.contiguous() for name, value in module.state_dict().items()}, path)
    path.chmod(0o644)


def _compare_backends(folder: Path, size: tuple[int, int]) -> None:
    """On a rendered frame with paint in it: on noise, two networks could agree to say nothing."""
    camera = Camera.from_field_of_view(*size, 80)
    image, _ = Taxi(read_map(BUILT_IN_MAP), Scenario(1, 5, camera=camera)).render(0)
    first, second = (
        Segmenter(PerceptionParameters(model=str(folder), backend=backend)).segment(image).logits
        for backend in ("openvino", "torch")
    )
    mismatch = np.abs(first.astype(int) - second).max() / PER_LOGIT
    if mismatch > _MOST_MISMATCH:
        raise InputError(f"export refused: OpenVINO and torch differ by {mismatch} in a logit")
