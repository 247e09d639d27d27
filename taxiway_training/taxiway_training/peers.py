"""Other segmenters, timed on our frames. Their weights are random, which costs no time."""

import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pytorchcv.model_provider import get_model
from torch import Tensor, nn

from taxiway_core.classes import CLASSES
from taxiway_perception import framing
from taxiway_perception.network import Deployed, build
from taxiway_perception.openvino_backend import openvino
from taxiway_perception.torch_backend import torch_device
from taxiway_training.quantize import quantized

_FULL_SIZE, _SECONDS, _BATCH = (1920, 1080), 2.0, 8


@dataclass(frozen=True)
class Timing:
    name: str
    how: str
    rate_hz: float


class _Masks(nn.Module):
    """Bytes in and bytes out, in whichever layout costs the network least."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, image: Tensor) -> Tensor:
        logits = self.network(image.permute(0, 3, 1, 2).float() / 128 - 1)
        return (logits * 10 + 128).clamp(0, 255).to(torch.uint8)


def _fast_scnn(shape: tuple[int, ...]) -> nn.Module:
    return get_model("fastscnn_cityscapes", num_classes=len(CLASSES), aux=False, in_size=shape)


LIGHT: dict[str, Callable[[tuple[int, ...]], nn.Module]] = {
    "LR-ASPP MobileNetV3": lambda _: build("lraspp"),
    "Fast-SCNN": _fast_scnn,
}
REFERENCE = "Reference U-Net"


def on_openvino(
    images: list[np.ndarray], size: tuple[int, int], device: str, cache: Path
) -> Iterator[Timing]:
    """The light ones at our input size, each at its best precision and setting; then the
    reference at 1080p."""
    for name, make in (LIGHT | {REFERENCE: lambda _: build("reference")}).items():
        frames = _fitted(images, _FULL_SIZE if name == REFERENCE else size)
        tried = []
        for precision in ("float",) if name == REFERENCE else ("float", "int8"):
            path = cache / f"{name} {frames[0].shape[1:3]} {precision}.xml"
            if not path.exists():
                _convert(make(frames[0].shape[1:3]), frames, precision, path)
            for hint in ("LATENCY",) if name == REFERENCE else ("LATENCY", "THROUGHPUT"):
                compiled = openvino.Core().compile_model(
                    path, device.upper(), {"PERFORMANCE_HINT": hint}
                )
                how = f"OpenVINO, {precision}, for {hint.lower()}"
                tried.append(Timing(name, how, _openvino_rate(compiled, frames)))
        yield max(tried, key=lambda timing: timing.rate_hz)


def on_torch(images: list[np.ndarray], size: tuple[int, int], device: str) -> Iterator[Timing]:
    """The reference; and on a GPU our own network too, by single frame and in batches."""
    place = torch_device(device)
    reference = Deployed(build("reference")), REFERENCE, _FULL_SIZE
    networks = [reference, (Deployed(build("taxinet")), "Our network", size)]
    for network, name, shape in networks[: 1 if place.type == "cpu" else 2]:
        network.eval().to(place)
        for batch in (1,) if place.type == "cpu" else (1, _BATCH):
            frames = torch.from_numpy(np.repeat(_fitted(images[:1], shape)[0], batch, axis=0))
            yield Timing(
                name, f"torch on {place}, {batch} at a time", _torch_rate(network, frames, place)
            )


def _fitted(images: list[np.ndarray], size: tuple[int, int]) -> list[np.ndarray]:
    fitted = framing.fitted_size(images[0].shape[1], images[0].shape[0], size)
    return [framing.padded(framing.resized(image, fitted))[None] for image in images]


def _convert(network: nn.Module, frames: list[np.ndarray], precision: str, path: Path) -> None:
    example, masks = torch.from_numpy(frames[0]), _Masks(network)
    # Fresh batch norms would leave the activations all zero, which can't be quantized.
    for layer in masks.modules():
        if isinstance(layer, nn.BatchNorm2d):
            nn.init.normal_(layer.bias)
    with warnings.catch_warnings(action="ignore"):
        model = openvino.convert_model(masks.eval(), example_input=example, input=example.shape)
        model = quantized(model, frames, []) if precision == "int8" else model
    path.parent.mkdir(parents=True, exist_ok=True)
    openvino.save_model(model, path)


def _openvino_rate(compiled: Any, frames: list[np.ndarray]) -> float:
    queue, coming = openvino.AsyncInferQueue(compiled), cycle(frames)
    for _ in range(len(queue)):
        queue.start_async(next(coming), share_inputs=True)
    queue.wait_all()
    started, count = time.perf_counter(), 0
    while time.perf_counter() - started < _SECONDS:
        queue.start_async(next(coming), share_inputs=True)
        queue.get_idle_request_id()
        count += 1
    queue.wait_all()
    return count / (time.perf_counter() - started)


@torch.inference_mode()
def _torch_rate(network: nn.Module, frames: Tensor, place: torch.device) -> float:
    """With the copies to the device and back."""
    gains, times = torch.full((len(frames), 3), 0.01, device=place), [time.perf_counter()]
    while len(times) < 3 or times[-1] - times[1] < _SECONDS:
        network(frames.to(place), gains)[0].cpu()
        times.append(time.perf_counter())
    return len(frames) * (len(times) - 2) / (times[-1] - times[1])
