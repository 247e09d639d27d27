"""What runs the network. torch is imported only when it is chosen."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from taxiway_core.errors import InputError
from taxiway_perception.bundle import GRAPH, Bundle
from taxiway_perception.openvino_backend import Graph
from taxiway_perception.parameters import PerceptionParameters


class Backend(Protocol):
    precision: str

    def __call__(
        self, inputs: Sequence[np.ndarray], outputs: tuple[str, ...]
    ) -> dict[str, np.ndarray]:
        """From (1, h, w, 3) BGR bytes and (1, 3) gains, the named outputs of `Deployed`."""


def open_backend(bundle: Bundle, parameters: PerceptionParameters) -> Backend:
    if parameters.backend == "openvino":
        return Graph(bundle.folder / GRAPH, parameters.device, parameters.threads)
    try:
        from taxiway_perception.torch_backend import TorchBackend
    except ModuleNotFoundError as error:
        raise InputError(
            f"the torch back end needs {error.name}: pip install '.[training]' in the checkout"
        ) from None
    return TorchBackend(bundle, parameters.device, parameters.threads)
