"""From a bundle and labelled frames to the files of its trust heads."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from tqdm import trange

from taxiway_core.errors import InputError
from taxiway_core.files import whole
from taxiway_perception.bundle import HEADS, Bundle
from taxiway_perception.methods.distance import Gaussian
from taxiway_perception.segmenter import Segmenter
from taxiway_training.batches import Sources
from taxiway_training.export import save_weights, write_onnx
from taxiway_training.heads import critic as critics
from taxiway_training.heads import opinions
from taxiway_training.heads.lessons import Lesson, lessons, some_cells
from taxiway_training.heads.views import PLAIN
from taxiway_training.learner import step_all
from taxiway_training.muon import Muon
from taxiway_training.pretrained import start_of
from taxiway_training.recipe import HeadsRecipe, Recipe
from taxiway_training.train import pace, without_denormals

_CRITIC_WEIGHTS = "critic.safetensors"
_PATCHES_A_STEP, _LEAST_STEPS = 1024, 200
_LEAST_DENSE = 12
_LEAST_FRAMES, _LEAST_VIEWS, _VIEWS_A_FRAME = 200, 40, 8


def shortfall(sources: Sources, recipe: Recipe) -> str:
    """Why a run should go without heads; empty if it shouldn't."""
    if recipe.architecture != "taxinet":
        return f"they need a taxinet, not a {recipe.architecture}"
    if not recipe.head_views:
        return "head_views is 0"
    if len(sources.frames) < _LEAST_FRAMES and not _saved_critic(start_of(recipe)):
        return f"from scratch they need {_LEAST_FRAMES} frames"
    return ""


def train_heads(
    segmenter: Segmenter, sources: Sources, recipe: HeadsRecipe, start: Bundle | None
) -> None:
    """Into the segmenter's bundle. The critic goes on from that of `start`, if it has one."""
    bundle = segmenter.bundle
    if bundle.architecture != "taxinet":
        raise InputError(f"trust heads need a taxinet, not a {bundle.architecture} bundle")
    views = min(recipe.head_views, _VIEWS_A_FRAME * len(sources.frames + sources.rehearsed))
    if views < _LEAST_VIEWS:
        raise InputError(f"trust heads need {_LEAST_VIEWS} views, and at most 8 come of a frame")
    studied = lessons(segmenter, sources, range(views), recipe.seed)
    steps = min(recipe.head_steps, views // 2)
    with whole(bundle.folder / HEADS) as folder:
        folder.mkdir()
        torch.manual_seed(recipe.seed)
        _write_distance(studied, folder / "distance.npz")
        _write_critic(studied, steps, recipe.seed, _saved_critic(start), folder)
        _write_opinions(studied, steps, folder)
    record = {"frames": len(sources.frames), "views": views, "steps": steps, "seed": recipe.seed}
    replace(bundle, provenance=bundle.provenance | {"heads": record}).save()


def _saved_critic(bundle: Bundle | None) -> Path | None:
    path = bundle and bundle.folder / HEADS / _CRITIC_WEIGHTS
    return path if path and path.exists() else None


def _write_critic(
    studied: list[Lesson], steps: int, seed: int, start: Path | None, folder: Path
) -> None:
    critic, rate = critics.Critic(studied), 0.008
    if start:
        critic.load_state_dict(load_file(start))
        rate /= 4
    critic.detail.fill_(max(lesson.detail for lesson in studied))
    batches = critics.batches(studied, np.random.default_rng(seed))
    descend(critic, lambda _: critics.loss(critic, next(batches)), steps, rate, "critic")
    save_weights(critic, folder / _CRITIC_WEIGHTS)
    inputs = dict(zip(("cells", "shares", "summary"), critics.stacked(studied[:1]), strict=False))
    write_onnx(critic, inputs, critics.Verdict._fields, folder / "critic.onnx")


def _write_opinions(studied: list[Lesson], steps: int, folder: Path) -> None:
    fine, truth, counts = (
        torch.from_numpy(np.concatenate([getattr(lesson, name) for lesson in studied]))
        for name in ("fine", "truth", "counts")
    )
    for name, kind in opinions.HEADS.items():
        head = kind(fine)

        def loss(progress: float, head: opinions.Head = head) -> Tensor:
            some = torch.randint(len(fine), (_PATCHES_A_STEP,))
            return head.loss(
                fine[some], truth[some] / 255, counts[some] / counts[some].sum(), progress
            )

        descend(head, loss, max(steps // 2, _LEAST_STEPS), 0.03, name)
        example = {"fine": torch.zeros(1, fine.shape[1], 8, 8)}
        write_onnx(opinions.Drawn(head), example, ["planes"], folder / f"{name}.onnx")


def _write_distance(studied: list[Lesson], path: Path) -> None:
    familiar = [lesson for lesson in studied if lesson.kind == PLAIN]
    gaussians = {
        "frame": Gaussian.of(np.array([lesson.summary for lesson in familiar])),
        "cell": Gaussian.of(np.sqrt(some_cells(familiar))),
    }
    arrays = {
        f"{kind}_{name}": x for kind in gaussians for name, x in vars(gaussians[kind]).items()
    }
    np.savez(path, **arrays)


@without_denormals()
def descend(
    module: nn.Module, loss: Callable[[float], Tensor], steps: int, rate: float, title: str
) -> None:
    """`loss` is given the share of the run that is done."""
    weights = list(module.train().parameters())
    dense = [p for p in weights if p.ndim in (2, 4) and min(p.shape[:2]) >= _LEAST_DENSE]
    others = [p for p in weights if not any(p is kernel for kernel in dense)]
    adam = torch.optim.AdamW(others, rate / 2, (0.9, 0.99), weight_decay=0, fused=True)
    optimizers = [adam, Muon(dense, rate, 0.05)] if dense else [adam]
    for step in trange(steps, desc=title, unit="step", disable=None):
        module.zero_grad()
        loss(step / steps).backward()
        nn.utils.clip_grad_norm_(weights, 2.0)
        step_all(optimizers, pace(step, steps))
    module.eval()
