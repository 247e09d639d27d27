"""A network with its optimizers: one step of learning, and the score on held-out frames."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

from taxiway_core.classes import CLASSES, PRESENT
from taxiway_core.errors import InputError
from taxiway_perception.framing import channel_gains, from_patches, padded
from taxiway_perception.network import PATCH, Deployed, Network, balanced
from taxiway_training import memory
from taxiway_training.batches import Batch
from taxiway_training.dataset import LabelledFrame
from taxiway_training.loss import Loss
from taxiway_training.muon import Muon
from taxiway_training.recipe import Recipe
from taxiway_training.team import Team

_MOST_GRADIENT = 1.5
# Running statistics span about this many steps, or a twentieth of a short run.
_NORM_STEPS = 100


class Learner:
    def __init__(
        self, network: Network, loss: Loss, recipe: Recipe, team: Team, steps: int
    ) -> None:
        self.network = network.to(team.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimizers = _optimizers(network, recipe)
        self.bf16 = team.has_bf16() if recipe.precision == "auto" else recipe.precision == "bf16"
        self._loss, self._recipe, self._team = loss, recipe, team
        self._norms = [part for part in network.modules() if isinstance(part, nn.BatchNorm2d)]
        for norm in self._norms:
            norm.momentum = 1 / np.clip(steps / 20, 1, _NORM_STEPS).item()
        for stage in network.stages() if recipe.checkpointing else []:
            stage.forward = partial(checkpoint, stage.forward, use_reentrant=False)
        self._shared = None
        if team.size > 1:
            self._shared = nn.parallel.DistributedDataParallel(network)

    def learn(
        self, batch: Batch, count: int, micro_batch: int, pace: float, settle: bool
    ) -> Tensor:
        """One step on our part of `count` samples. Returns that part's mean loss by class."""
        self.network.train()
        for norm in self._norms:
            norm.training = not settle
        self.network.zero_grad()
        pieces = -(-len(batch.images) // micro_batch)
        losses: list[Tensor] = []
        for part in zip(*(tensor.tensor_split(pieces) for tensor in batch), strict=True):
            last = len(losses) == pieces - 1
            with self._shared.no_sync() if self._shared and not last else nullcontext():
                loss = self._losses(self._shared or self.network, Batch(*part))
                (loss.sum() * (self._team.size / count)).backward()
            losses.append(loss.detach())
        if not nn.utils.clip_grad_norm_(self.network.parameters(), _MOST_GRADIENT).isfinite():
            raise InputError("training has diverged: lower the learning rate, in another --out")
        step_all(self.optimizers, pace)
        return torch.cat(losses).mean(0)

    def fit_micro_batch(self, most: int, size: tuple[int, int]) -> int:
        """What every process has room for. It leaves the network as it was."""
        device = self._team.device

        def peak(samples: int, rows: int) -> int:
            patches = samples, rows * size[0] // PATCH**2
            worst = Batch(
                torch.ones(samples, rows, size[0], 3, dtype=torch.uint8),
                torch.ones(samples, 3),
                torch.ones(*patches, len(CLASSES), PATCH**2, dtype=torch.uint8),
                torch.zeros(patches),
            )
            weights = list(self.network.parameters())
            return memory.peak_bytes(
                lambda: torch.autograd.grad(self._losses(self.network, worst).sum(), weights),
                device,
            )

        before = {name: value.clone() for name, value in self.network.named_buffers()}
        moments = 2 * sum(weights.nbytes for weights in self.network.parameters())
        free = memory.free_bytes(device, self._team.on_this_machine) - moments
        self.network.train()
        fitting = memory.fit_micro_batch(peak, size[1], most, free)
        self.network.load_state_dict(before, strict=False)
        return min(self._team.gather(fitting))

    @torch.no_grad()
    def validate(self, frames: list[LabelledFrame]) -> np.ndarray:
        """Pooled IoU by class at the network's size; NaN for a class that the labels lack."""
        team, model = self._team, Deployed(self.network).eval()
        for buffer in self.network.buffers() if self._shared else []:
            torch.distributed.broadcast(buffer, 0)
        counts = np.zeros((3, len(CLASSES)), int)
        for frame in frames[team.rank :: team.size]:
            image, truth = frame.fitted(self._recipe.input_size)
            inputs = (torch.from_numpy(x)[None] for x in (padded(image), channel_gains(image)))
            logits = from_patches(model(*(x.to(team.device) for x in inputs))[0].cpu().numpy())[0]
            said, true = logits[: len(image), : image.shape[1]] >= PRESENT, truth >= PRESENT
            for row, pixels in zip(counts, (said & true, said | true, true), strict=True):
                row += [np.count_nonzero(pixels[..., index]) for index in range(len(CLASSES))]
        both, either, labelled = np.sum(team.gather(counts), axis=0)
        return np.where(labelled > 0, both / np.maximum(either, 1), np.nan)

    def _losses(self, network: Callable[[Tensor], Tensor], batch: Batch) -> Tensor:
        images, gains, truth, draws = (x.to(self._team.device, non_blocking=True) for x in batch)
        with torch.autocast(self._team.device.type, torch.bfloat16, self.bf16):
            logits = network(balanced(images, gains))
        if self.network.patch < PATCH:
            logits = functional.pixel_unshuffle(logits, PATCH // self.network.patch)
        return self._loss(logits.permute(0, 2, 3, 1).reshape(truth.shape), truth, draws)


def step_all(optimizers: Sequence[torch.optim.Optimizer], pace: float) -> None:
    """Each at that share of its peak rate."""
    for optimizer in optimizers:
        for group in optimizer.param_groups:
            group["lr"] = optimizer.defaults["lr"] * pace
        optimizer.step()


def _optimizers(network: Network, recipe: Recipe) -> list[torch.optim.Optimizer]:
    """The head, the depthwise kernels and the norms always get Adam, with no decay."""
    kernels = (p for p in network.parameters() if p.ndim == 4 and p.shape[1] > 1)
    dense = [kernel for kernel in kernels if kernel is not network.head.weight]
    others = [p for p in network.parameters() if not any(p is kernel for kernel in dense)]
    adam = partial(torch.optim.AdamW, betas=(0.9, 0.99), fused=True)
    rate, decay = recipe.learning_rate, recipe.weight_decay
    if recipe.optimizer == "muon":
        return [Muon(dense, rate, decay), adam(others, rate / 3, weight_decay=0)]
    return [adam(dense, rate, weight_decay=decay), adam(others, rate, weight_decay=0)]
