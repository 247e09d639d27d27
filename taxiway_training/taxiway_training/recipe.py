"""Everything that decides the weights, apart from the frames."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from taxiway_core.errors import InputError
from taxiway_core.parameters import Parameters, from_values, parameter
from taxiway_perception.parameters import ARCHITECTURES

RECIPES = Path(__file__).parent / "recipes"


@dataclass(frozen=True)
class HeadsRecipe(Parameters):
    seed: int = parameter(0, "Decides the first weights and every batch", (0, 2**31))
    head_views: int = parameter(
        12_000, "Most views that the trust heads learn from; 0 for no heads", (0, 10**5)
    )
    head_steps: int = parameter(5000, "Most steps of their training", (1, 10**7))


@dataclass(frozen=True)
class Recipe(HeadsRecipe):
    architecture: str = parameter("taxinet", "The network", choices=ARCHITECTURES)
    from_bundle: str = parameter("", "A bundle whose weights to start from, or `shipped`")
    encoder_weights: str = parameter("", "A Hugging Face name or a file; not for `taxinet`")
    input_width: int = parameter(960, "Frames are scaled to the area of this size", (64, 8192))
    input_height: int = parameter(540, "The height of that size", (64, 8192))

    steps: int = parameter(30_000, "The length of the run", (0, 10**8))
    epochs: int = parameter(0, "The length of the run, in place of `steps`", (0, 10**6))
    batch: int = parameter(8, "Samples in a step, over all processes", (1, 4096))
    optimizer: str = parameter("muon", "For the dense kernels", choices=("muon", "adamw"))
    learning_rate: float = parameter(0.012, "At its peak", (0, 1))
    weight_decay: float = parameter(0.025, "Of the dense kernels", (0, 1))
    settle_from: float = parameter(
        0.55, "From this share of the run: frozen batch norm, and some whole frames", (0, 1)
    )

    dice: float = parameter(1.0, "Weight of the Dice loss", (0, 1000))
    peak_dice: float = parameter(
        1.5, "Weight of Dice on the peak of paint in each patch", (0, 1000)
    )
    bce: float = parameter(0.6, "Weight of binary cross-entropy", (0, 1000))
    focal: float = parameter(0.0, "Weight of the focal loss, with gamma 2", (0, 1000))
    rarity_power: float = parameter(0.1, "Classes weigh 1 / frequency to this power", (0, 1))
    easy_share: float = parameter(0.1, "Share of the paintless patches that count", (0.01, 1))

    crops: bool = parameter(True, "Train on crops round the paint, not on whole frames")
    echoes: int = parameter(4, "Samples made from a frame each time it is read", (1, 64))
    mix_share: float = parameter(0.02, "Share of the samples that come from `--mix`", (0, 1))
    rehearsal: float = parameter(0.0, "Share that are rendered, against forgetting", (0, 0.9))
    teacher_share: float = parameter(0.5, "Weight of `--teacher` against the labels", (0, 1))

    precision: str = parameter(
        "auto", "By default bf16 where the device has it", None, ("auto", "bf16", "fp32")
    )
    checkpointing: bool = parameter(False, "Compute activations again, to save memory")
    micro_batch: int = parameter(0, "Samples in memory at once; 0 measures what fits", (0, 4096))
    validations: int = parameter(10, "How many times the run is validated", (1, 10**4))
    snapshots: int = parameter(0, "Late validations kept as a snapshot ensemble", (0, 9))

    def __post_init__(self) -> None:
        super().__post_init__()
        if bool(self.steps) == bool(self.epochs):
            raise InputError("give either steps or epochs")
        if not self.dice + self.peak_dice + self.bce + self.focal:
            raise InputError("the weight of every loss is 0")
        if self.encoder_weights and self.architecture == "taxinet":
            raise InputError(
                "taxinet has no pretrained encoder: use from_bundle for a bundle's weights"
            )

    @property
    def input_size(self) -> tuple[int, int]:
        return self.input_width, self.input_height

    def length(self, frames: int) -> int:
        return self.steps or math.ceil(self.epochs * frames / self.batch)


def read_recipe(name: str, options: dict[str, Any]) -> Recipe:
    """`name` is that of one of ours, a file, or empty for the defaults. Options win over it."""
    from taxiway_core.documents import document  # `taxiway --help` imports this module

    ours = {path.stem: path for path in sorted(RECIPES.glob("*.yaml"))}
    saved: dict[str, Any] = {}
    if name:
        path = ours.get(name, Path(name))
        if not path.is_file():
            raise InputError(f"no recipe {name!r}: give a file, or one of {', '.join(ours)}")
        with document(path) as saved:
            from_values(Recipe, _with_one_length(saved))
    return from_values(Recipe, _with_one_length(saved) | _with_one_length(options))


def _with_one_length(values: dict[str, Any]) -> dict[str, Any]:
    return {"steps": 0, "epochs": 0} | values if {"steps", "epochs"} & set(values) else values
