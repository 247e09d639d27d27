"""The processes of a run, as torchrun starts them, and the device of this one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import distributed

from taxiway_perception.torch_backend import torch_device

Value = TypeVar("Value")

# The others wait while the first process imports the frames, or has a teacher label them.
_LONGEST_WAIT = timedelta(days=1)


@dataclass(frozen=True)
class Team:
    device: torch.device
    rank: int = 0
    size: int = 1
    on_this_machine: int = 1

    @property
    def leads(self) -> bool:
        """Only the leader writes files."""
        return self.rank == 0

    def gather(self, value: Value) -> list[Value]:
        """Every process's value, once all have one."""
        values: list[Any] = [value] * self.size
        if self.size > 1:
            distributed.all_gather_object(values, value)
        return values

    @contextmanager
    def leader_first(self) -> Iterator[None]:
        if not self.leads:
            self.gather(None)
        yield
        if self.leads:
            self.gather(None)

    def has_bf16(self) -> bool:
        """In hardware: emulating it is slower than fp32."""
        if self.device.type == "cpu":
            able = torch.cpu.get_capabilities()
            return bool(able.get("avx512_bf16") or able.get("amx_bf16"))
        if self.device.type == "mps":
            return torch.backends.mps.is_macos_or_newer(14, 0)
        return torch.get_device_module(self.device).is_bf16_supported(including_emulation=False)


@contextmanager
def join(device_name: str) -> Iterator[Team]:
    """`auto` is the machine's accelerator, if it has one."""
    if device_name == "auto":
        device_name = str(torch.accelerator.current_accelerator(check_available=True) or "cpu")
    if device_name in ("cuda", "xpu"):
        device_name += f":{os.environ.get('LOCAL_RANK', 0)}"
    device = torch_device(device_name)
    if device.type in ("cuda", "xpu"):
        torch.accelerator.set_device_index(device)
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield Team(device)
        return
    backend = distributed.get_default_backend_for_device(device)
    distributed.init_process_group(backend, timeout=_LONGEST_WAIT)
    try:
        neighbours = int(os.environ["LOCAL_WORLD_SIZE"])
        yield Team(device, distributed.get_rank(), distributed.get_world_size(), neighbours)
    finally:
        distributed.destroy_process_group()
