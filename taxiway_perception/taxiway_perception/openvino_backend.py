"""An ONNX graph on OpenVINO."""

import os
import platform
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from taxiway_core.errors import InputError
from taxiway_perception.parallel import is_worker

# OpenVINO reports its use over the network when it is imported, unless this is set by then.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

import openvino

_core = lru_cache(1)(openvino.Core)
# OpenVINO's binding sets up C++ statics on first use. Two threads that do so at once can deadlock,
# one holding the static's guard and the other the GIL.
_first_call = threading.Lock()


def available_devices() -> list[str]:
    return _core().available_devices


def has_int8() -> bool:
    """On other CPUs OpenVINO would only emulate it."""
    capabilities = _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return platform.machine() == "x86_64" and "INT8" in capabilities


class Graph:
    """Any thread may call it. In one of `parallel`'s it keeps to that thread."""

    def __init__(self, path: Path, device: str, threads: int, precision: str = "fp32") -> None:
        self._device = device.upper()
        self.precision = "fp16" if self._device.startswith("NPU") else precision
        try:
            self._model = _core().read_model(path)
        except RuntimeError:
            raise InputError(f"{path} is damaged: OpenVINO can't read it") from None
        if self._device == "CPU":
            # Left alone, OpenVINO takes bf16 where the CPU has it, and results differ by machine.
            # Pinned threads would wait for a core that another node holds.
            self._config = {
                "INFERENCE_PRECISION_HINT": "f32",
                "INFERENCE_NUM_THREADS": threads,
                "ENABLE_CPU_PINNING": False,
            }
        else:
            available = available_devices()
            if not any(self._device in (name, name.partition(".")[0]) for name in available):
                raise InputError(
                    f"OpenVINO has no device {device!r} here: it has {', '.join(available)}"
                )
            # These take seconds to compile a model, where the CPU takes a tenth of one.
            cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "taxiway")
            self._config = {"EXECUTION_MODE_HINT": "ACCURACY", "CACHE_DIR": str(cache)}
        self._own = threading.local()

    def __call__(
        self, inputs: Sequence[np.ndarray], outputs: tuple[str, ...]
    ) -> dict[str, np.ndarray]:
        if hasattr(self._own, "request_for"):
            return self._infer(inputs, outputs)
        with _first_call:
            self._own.request_for = lru_cache(6)(self._compile)
            return self._infer(inputs, outputs)

    def _infer(
        self, inputs: Sequence[np.ndarray], outputs: tuple[str, ...]
    ) -> dict[str, np.ndarray]:
        request = self._own.request_for(tuple(array.shape for array in inputs), outputs)
        results = request.infer(list(inputs), share_inputs=True)
        return dict(zip(outputs, results.to_tuple(), strict=True))

    def _compile(
        self, shapes: tuple[tuple[int, ...], ...], outputs: tuple[str, ...]
    ) -> openvino.InferRequest:
        """Fixed shapes run faster, and an NPU takes no others. Outputs not named cost nothing."""
        whole, config = self._model.clone(), self._config
        if self._device == "CPU" and is_worker():
            config = config | {"INFERENCE_NUM_THREADS": 1}
        results = [whole.get_results()[whole.get_result_index(whole.output(x))] for x in outputs]
        model = openvino.Model(results, whole.get_parameters())
        model.reshape(dict(enumerate(shapes)))
        try:
            compiled = _core().compile_model(model, self._device, config)
        except RuntimeError as error:
            cause = str(error).strip().splitlines()[-1]
            raise InputError(f"OpenVINO can't run the model on {self._device}: {cause}") from None
        return compiled.create_infer_request()
