"""The network on torch."""

import threading
from collections.abc import Sequence

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from taxiway_core.errors import InputError
from taxiway_perception.bundle import WEIGHTS, Bundle
from taxiway_perception.network import Deployed, Network, build


def torch_device(name: str) -> torch.device:
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    available = ["cpu"]
    if accelerator:
        available += [accelerator.type]
        available += [f"{accelerator.type}:{n}" for n in range(torch.accelerator.device_count())]
    if name.lower() not in available:
        raise InputError(f"torch has no device {name!r} here: it has {', '.join(available)}")
    return torch.device(name.lower())


def load_network(bundle: Bundle) -> Network:
    network = build(bundle.architecture)
    try:
        network.load_state_dict(load_file(bundle.folder / WEIGHTS))
    except (SafetensorError, RuntimeError):
        raise InputError(f"{bundle.folder / WEIGHTS} is damaged: torch can't read it") from None
    return network


class TorchBackend:
    precision = "fp32"

    def __init__(self, bundle: Bundle, device: str, threads: int) -> None:
        self._device = torch_device(device)
        if threads:
            torch.set_num_threads(threads)
        self._turn = threading.Lock()
        self._model = Deployed(load_network(bundle)).eval().to(self._device)

    @torch.inference_mode()
    def __call__(
        self, inputs: Sequence[np.ndarray], outputs: tuple[str, ...]
    ) -> dict[str, np.ndarray]:
        # Left alone, cuDNN rounds to TF32, which is not the precision that was calibrated.
        with self._turn, torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            results = self._model(*(torch.from_numpy(x).to(self._device) for x in inputs))
        named = dict(zip(self._model.outputs, results, strict=True))
        return {name: named[name].contiguous().cpu().numpy() for name in outputs}
