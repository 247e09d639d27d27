"""How many samples fit at once. Running out is never tried: some GPUs then need a reboot."""

import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from taxiway_core.errors import InputError
from taxiway_perception.framing import STRIDE

# The rest is for the allocator's waste, the libraries' scratch space and the loader.
_USABLE = 0.7
_FIRST_ROWS = 2 * STRIDE
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def fit_micro_batch(peak: Callable[[int, int], int], rows: int, most: int, free: int) -> int:
    """`peak(samples, rows)` runs a step and gives its bytes.

    It climbs from a strip of one sample to one whole sample and then two, and takes each rung only
    if the line through the last two says that it fits.
    """
    rungs = [(1, _FIRST_ROWS << n) for n in range(8) if _FIRST_ROWS << n < rows]
    rungs += [(1, rows), (2, rows)][:most]
    measured = [(0, 0)]

    def expected(load: int) -> float:
        (before, less), (last, more) = measured[-2:]
        return more + max(more - less, 0) * (load - last) / (last - before)

    for samples, height in rungs:
        if len(measured) > 1 and expected(samples * height) > _USABLE * free:
            if samples == 2:
                return 1
            raise InputError(
                f"one sample needs about {expected(rows) / 1e9:.1f} GB, and "
                f"{_USABLE * free / 1e9:.1f} GB is safe to use: "
                "add --checkpointing, or lower the input size"
            )
        measured.append((samples * height, peak(samples, height)))
    return max((n for n in range(2, most + 1) if expected(n * rows) <= _USABLE * free), default=1)


def peak_bytes(work: Callable[[], object], device: torch.device) -> int:
    """The most that `work` holds at once, beyond what was held before."""
    if device.type in ("cuda", "xpu"):
        allocator = torch.get_device_module(device)
        allocator.reset_peak_memory_stats(device)
        before = allocator.memory_allocated(device)
        work()
        return allocator.max_memory_allocated(device) - before
    with _LiveTensors() as live:
        work()
    return live.peak


def free_bytes(device: torch.device, processes_here: int) -> int:
    if device.type in ("cuda", "xpu"):
        return torch.get_device_module(device).mem_get_info(device)[0]
    if device.type == "mps":
        return torch.mps.recommended_max_memory() - torch.mps.driver_allocated_memory()
    import psutil

    free = psutil.virtual_memory().available
    if _CONTAINER_LIMIT.exists() and (limit := _CONTAINER_LIMIT.read_text().strip()).isdigit():
        free = min(free, int(limit) - processes_here * psutil.Process().memory_info().rss)
    return free // processes_here


class _LiveTensors(TorchDispatchMode):
    """Counts new storage, for devices whose allocator keeps no peak."""

    def __init__(self) -> None:
        super().__init__()
        self.peak = 0
        self._sizes: dict[int, int] = {}

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = op(*args, **kwargs or {})
        for tensor in result if isinstance(result, tuple | list) else [result]:
            if isinstance(tensor, torch.Tensor) and not op.is_view:
                storage = tensor.untyped_storage()
                if id(storage) not in self._sizes:
                    self._sizes[id(storage)] = storage.nbytes()
                    weakref.finalize(storage, self._sizes.pop, id(storage))
        self.peak = max(self.peak, sum(self._sizes.values()))
        return result
