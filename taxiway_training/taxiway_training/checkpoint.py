"""A run's state on disk. It holds tensors and plain values, so reading it runs no code."""

import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from taxiway_core.errors import InputError
from taxiway_core.files import whole
from taxiway_perception.network import Network, build
from taxiway_training.recipe import Recipe

LAST, BEST_MEAN, BEST_WORST_CLASS = "last.pt", "best_mean.pt", "best_worst_class.pt"
_FORMAT_VERSION = 1


def snapshot(place: int) -> str:
    """The name of the checkpoint that is so many validations before the last but one."""
    return f"snapshot_{place}.pt"


@dataclass(frozen=True)
class Checkpoint:
    """`frames` is a digest of the data's names; `best` is each best checkpoint's score so far."""

    recipe: dict[str, Any]
    frames: str
    step: int
    micro_batch: int
    best: dict[str, float]
    weights: dict[str, torch.Tensor]
    optimizers: list[dict[str, Any]]

    @classmethod
    def read(cls, path: Path) -> "Checkpoint":
        try:
            saved = dict(torch.load(path, "cpu", weights_only=True))
            if (version := saved.pop("format_version")) != _FORMAT_VERSION:
                raise InputError(
                    f"{path} has format {version}, and this release reads {_FORMAT_VERSION}"
                )
            return cls(**saved)
        except (pickle.UnpicklingError, RuntimeError, EOFError, LookupError, TypeError, ValueError):
            raise InputError(f"{path} is not a checkpoint of `taxiway train`") from None

    def write(self, path: Path) -> None:
        with whole(path) as partial:
            torch.save({"format_version": _FORMAT_VERSION} | vars(self), partial)

    def network(self) -> Network:
        network = build(Recipe(**self.recipe).architecture)
        network.load_state_dict(self.weights)
        return network
