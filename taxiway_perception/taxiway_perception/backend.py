"""What runs the network. torch is imported only when it is chosen."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from taxiway_core.errors import InputError
from taxiway_perception.bundle import GRAPH, INT8_GRAPH, Bundle
from taxiway_perception.openvino_backend import Graph, has_int8
from taxiway_perception.parameters import PerceptionParameters


class Backend(Protocol):
    precision: str

    def __call__(
        self, inputs: Sequence[np.ndarray], outputs: tuple[str, ...]
    ) -> dict[str, np.ndarray]:
        """From (1, h, w, 3) BGR bytes and (1, 3) gains, the named outputs of `Deployed`."""


def open_backend(bundle: Bundle, parameters: PerceptionParameters) -> Backend:
    on_cpu = (parameters.backend, parameters.device.upper()) == ("openvino", "CPU")
    if parameters.precision == "int8" and not on_cpu:
        raise InputError("int8 is for OpenVINO on the CPU")
    if parameters.precision == "int8" and not (bundle.folder / INT8_GRAPH).is_file():
        raise InputError(f"{bundle.folder} has no int8 network: run `taxiway quantize`")
    suits = parameters.precision == "auto" and on_cpu and bundle.int8_calibration and has_int8()
    if suits or parameters.precision == "int8":
        return Graph(bundle.folder / INT8_GRAPH, "CPU", parameters.threads, "int8")
    if parameters.backend == "openvino":
        return Graph(bundle.folder / GRAPH, parameters.device, parameters.threads)
    try:
        from taxiway_perception.torch_backend import TorchBackend
    except ModuleNotFoundError as error:
        raise InputError(
            f"the torch back end needs {error.name}: pip install '.[training]' in the checkout"
        ) from None
    return TorchBackend(bundle, parameters.device, parameters.threads)
