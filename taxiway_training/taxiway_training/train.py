"""The training loop. It resumes where it was stopped, and on a CPU ends with the same weights."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch

from taxiway_core.errors import InputError
from taxiway_training.batches import Batches, Sources
from taxiway_training.checkpoint import BEST_MEAN, BEST_WORST_CLASS, LAST, Checkpoint, snapshot
from taxiway_training.dataset import LabelledFrame
from taxiway_training.learner import Learner
from taxiway_training.loss import Loss
from taxiway_training.pretrained import first_network
from taxiway_training.progress import Progress
from taxiway_training.recipe import Recipe
from taxiway_training.team import Team

_WARM_UP_STEPS = 100
_DECAY_FROM = 0.35
_SAVE_EVERY = 200


@contextmanager
def without_denormals() -> Iterator[None]:
    """Sure pixels give gradients so small that a CPU crawls on them."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@without_denormals()
def train(
    sources: Sources, validation: list[LabelledFrame], recipe: Recipe, folder: Path, team: Team
) -> None:
    """Trains to the recipe's last step, and leaves the three checkpoints in `folder`."""
    if recipe.batch < team.size:
        raise InputError(f"a batch of {recipe.batch} can't be shared by {team.size} processes")
    batches = Batches(sources, recipe, team.rank, team.size)
    if recipe.snapshots >= min(recipe.validations, batches.steps):
        raise InputError(f"{recipe.snapshots} snapshots need more validations and steps than that")
    learner, state = _begin(sources, batches, recipe, folder / LAST, team)
    steps = batches.steps
    validated = {round(steps * (n + 1) / recipe.validations) for n in range(recipe.validations)}
    snapshots = sorted(validated, reverse=True)[1 : recipe.snapshots + 1]
    with Progress(folder / "curves", state.step, steps, team.leads) as progress:
        progress.say(
            f"{steps} steps of {recipe.batch} on {team.size} x {team.device.type}, "
            f"{state.micro_batch} at a time, in {'bf16' if learner.bf16 else 'fp32'}"
        )
        for step, batch in enumerate(_loader(batches, state.step, team), state.step):
            share, count, done = pace(step, steps), batches.shape(step)[0], step + 1
            loss = learner.learn(batch, count, state.micro_batch, share, batches.settling(step))
            progress.learnt(done, loss.tolist(), recipe.learning_rate * share)
            if done not in validated and done % _SAVE_EVERY:
                continue
            beaten = {}
            if done in validated:
                ious = learner.validate(validation)
                progress.validated(done, ious)
                scores = {BEST_MEAN: np.nanmean(ious), BEST_WORST_CLASS: np.nanmin(ious)}
                beaten = {k: float(v) for k, v in scores.items() if not v < state.best.get(k, 0)}
            weights = learner.network.state_dict()
            state = replace(state, step=done, best=state.best | beaten, weights=weights)
            if team.leads:
                for name in [*beaten, *(snapshot(n) for n, x in enumerate(snapshots) if x == done)]:
                    replace(state, optimizers=[]).write(folder / name)
                moments = [optimizer.state_dict() for optimizer in learner.optimizers]
                replace(state, optimizers=moments).write(folder / LAST)


def _begin(
    sources: Sources, batches: Batches, recipe: Recipe, last: Path, team: Team
) -> tuple[Learner, Checkpoint]:
    names = [[frame.image_path.name for frame in frames] for frames in vars(sources).values()]
    digest = hashlib.sha256(ascii(names).encode()).hexdigest()
    saved = Checkpoint.read(last) if last.exists() else None
    if saved:
        changes = [f"{k} {v!r}" for k, v in saved.recipe.items() if v != getattr(recipe, k)]
        if changes or saved.frames != digest:
            raise InputError(
                f"{last} is of a run with {', '.join(changes) or 'other frames'}: "
                "repeat its command, or choose another --out"
            )
    frequencies = sources.frequencies()
    network = saved.network() if saved else first_network(recipe, frequencies)
    learner = Learner(network, Loss(recipe, frequencies, team.device), recipe, team, batches.steps)
    most = min(recipe.micro_batch or recipe.batch, -(-recipe.batch // team.size))
    if saved:
        most = min(most, saved.micro_batch)
        for optimizer, moments in zip(learner.optimizers, saved.optimizers, strict=True):
            optimizer.load_state_dict(moments)
    micro_batch = most if recipe.micro_batch else learner.fit_micro_batch(most, batches.whole_size)
    state = saved or Checkpoint(asdict(recipe), digest, 0, micro_batch, {}, {}, [])
    return learner, replace(state, micro_batch=micro_batch)


def _loader(batches: Batches, first: int, team: Team) -> torch.utils.data.DataLoader:
    cores = (os.cpu_count() or 1) // team.on_this_machine
    workers = min(cores // 4 if team.device.type == "cpu" else cores - 1, 16)
    return torch.utils.data.DataLoader(
        batches,
        batch_size=None,
        sampler=range(first, batches.steps),
        num_workers=max(workers, 0),
        # A fork would inherit OpenCV's thread pool without its threads.
        multiprocessing_context="spawn" if workers > 0 else None,
        pin_memory=team.device.type in ("cuda", "xpu"),
    )


def pace(step: int, steps: int) -> float:
    """The share of the peak learning rate: it rises, holds, and falls in a line."""
    rise = (step + 1) / min(_WARM_UP_STEPS, steps / 10)
    return min(rise, 1, 0.01 + (1 - step / steps) / (1 - _DECAY_FROM))
