"""The critic: for each block of cells, how much of each class was found, hallucinated and missed;
and from those, what to expect of the frame."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from taxiway_core.classes import CLASSES
from taxiway_perception.segmentation import FAINT, LEAST_SHARE, LEVELS, SAID, frame_iou
from taxiway_perception.trust import COUNTING, mean_where_counting
from taxiway_training.heads.lessons import Lesson, some_cells
from taxiway_training.heads.views import CORRUPTED, USELESS

_WIDTH, _HIDDEN = 32, 64
_C, _SHARES = len(CLASSES), len(LEVELS) * len(CLASSES)
_POOLS = 2 * _C + 2
_BATCH = 24
_BOUND_QUANTILE = 0.9


class Verdict(NamedTuple):
    quality: Tensor
    presence: Tensor
    usable: Tensor
    spread: Tensor
    strange: Tensor
    errors: Tensor


class Critic(nn.Module):
    """`detail` is that of the labels whose IoU it gives in use: see `Lesson`."""

    mean: Tensor
    scale: Tensor
    detail: Tensor

    def __init__(self, lessons: list[Lesson]) -> None:
        super().__init__()
        cells = torch.from_numpy(some_cells(lessons[:300]))
        self.register_buffer("mean", cells.mean(0))
        self.register_buffer("scale", 1 / (cells.std(0) + 0.02 * cells.std()))
        self.register_buffer("detail", torch.ones(1, 1))
        self.from_cells = nn.Linear(cells.shape[1], _WIDTH)
        self.from_shares = nn.Conv2d(_SHARES, _WIDTH, 2, 2, bias=False)
        self.around = nn.ModuleList(nn.Conv2d(_WIDTH, _WIDTH, 3, 1, step, step) for step in (1, 2))
        self.to_errors = nn.Conv2d(_WIDTH, 3 * _C, 1)
        self.by_detail = nn.Linear(1, 3 * _C)
        rare_misses = torch.tensor([0.0, -1, -7]).repeat_interleave(_C)
        self.by_detail.load_state_dict({"weight": torch.zeros(3 * _C, 1), "bias": rare_misses})
        self.frame = _perceptron(_POOLS * _WIDTH + 3 * _C + _SHARES + 1, 2 * _C + 2)
        self.from_summary = nn.Sequential(
            nn.BatchNorm1d(2 * cells.shape[1], 0.01, 0.01, affine=False),
            _perceptron(2 * cells.shape[1], 2),
        )

    def forward(
        self, cells: Tensor, shares: Tensor, summary: Tensor, detail: Tensor | None = None
    ) -> Verdict:
        """Cells and shares have their channels last."""
        detail = self.detail if detail is None else detail
        cells, shares = cells.permute(0, 3, 1, 2), shares.permute(0, 3, 1, 2)
        # Scaling the weights is far cheaper than scaling every cell.
        weight = self.from_cells.weight * functional.dropout(self.scale, 0.05, self.training)
        bias = self.from_cells.bias - weight @ self.mean
        hidden = _blocks(functional.conv2d(cells, weight[..., None, None], bias))
        hidden = (hidden + self.from_shares(2 * shares.sqrt())).relu()
        for conv in self.around:
            hidden = hidden + conv(hidden).relu()

        shares = _blocks(shares)
        said, faint = (shares[:, level * _C : (level + 1) * _C] for level in (SAID, FAINT))
        most = torch.cat([said + faint, said + faint, torch.ones_like(said)], 1)
        errors = most * (self.to_errors(hidden) + self.by_detail(detail)[..., None, None]).sigmoid()

        everywhere = torch.ones_like(said[:, :1])
        weights = torch.cat([said, errors[:, 2 * _C :], everywhere, everywhere.cumsum(2) ** 2], 1)
        weights = weights.flatten(2)
        pooled = weights @ hidden.flatten(2).transpose(1, 2) / (weights.sum(2, keepdim=True) + 0.05)
        totals = errors.mean((2, 3)) / LEAST_SHARE + 0.02
        areas = shares.mean((2, 3)) / LEAST_SHARE + 0.02
        logs = torch.cat([totals, areas], 1).log() / 3
        change = self.frame(torch.cat([pooled.flatten(1), logs, detail], 1))
        found, false, missed = totals[:, :_C], totals[:, _C : 2 * _C], totals[:, 2 * _C :]
        useless, strange = self.from_summary(summary).unbind(1)
        return Verdict(
            (found / (false + missed)).log() + change[:, :_C],
            2 * (found + false + missed).log() + change[:, _C : 2 * _C],
            (2 * change[:, -2] + 2 - useless).sigmoid(),
            0.005 + 0.5 * (change[:, -1] - 1).sigmoid(),
            strange,
            errors,
        )


def _blocks(cells: Tensor) -> Tensor:
    """Of 2x2 cells. Working on the cells themselves is slower, and no more accurate."""
    return functional.avg_pool2d(cells, 2)


def _perceptron(inputs: int, outputs: int) -> nn.Sequential:
    layers = nn.Linear(inputs, _HIDDEN), nn.ReLU(), nn.Dropout(0.1), nn.Linear(_HIDDEN, outputs)
    return nn.Sequential(*layers)


def batches(lessons: list[Lesson], rng: np.random.Generator) -> Iterator[list[Lesson]]:
    """For ever, epoch after epoch. A batch has two frames or more, all of one shape."""
    while True:
        waiting: dict[tuple[int, ...], list[Lesson]] = {}
        for index in rng.permutation(len(lessons)):
            shape = lessons[index].cells.shape
            waiting.setdefault(shape, []).append(lessons[index])
            if len(waiting[shape]) == _BATCH:
                yield waiting.pop(shape)
        yield from (batch for batch in waiting.values() if len(batch) > 1)


def stacked(batch: list[Lesson]) -> list[Tensor]:
    """Cells, shares, summary, detail and errors."""
    cells, shares, summary, errors = (
        torch.stack([torch.from_numpy(getattr(lesson, name)) for lesson in batch]).float()
        for name in ("cells", "shares", "summary", "errors")
    )
    detail = torch.tensor([[lesson.detail] for lesson in batch])
    return [cells, shares, summary, detail, _blocks(errors.permute(0, 3, 1, 2))]


def loss(critic: Critic, batch: list[Lesson]) -> Tensor:
    *inputs, errors = stacked(batch)
    said, ious = critic(*inputs), np.array([lesson.ious for lesson in batch], "f")
    usable = torch.tensor([float(lesson.kind != USELESS) for lesson in batch])
    counts, true = torch.from_numpy(np.isfinite(ious)).float(), torch.from_numpy(frame_iou(ious))
    entropy = functional.binary_cross_entropy_with_logits

    # Poisson's likelihood, so that sums over cells are unbiased; over the size of the class.
    cells = (said.errors - errors * (said.errors + 1e-6).log()).mean((2, 3)).view(-1, 3, _C)
    sizes = (errors + said.errors.detach()).mean((2, 3)).view(-1, 3, _C).sum(1) / 2
    by_class = 0.3 * cells.sum(1) / (sizes + 3 * LEAST_SHARE)
    by_class += counts * entropy(
        said.quality, torch.from_numpy(np.nan_to_num(ious)), reduction="none"
    )
    by_class += 0.3 * entropy(said.presence, counts, reduction="none")

    counting = torch.from_numpy(COUNTING).float()
    trust = mean_where_counting(said.quality.sigmoid(), said.presence.sigmoid(), counting)
    beyond = trust.detach() - true - said.spread
    by_frame = 3 * functional.smooth_l1_loss(trust, true.float(), reduction="none", beta=0.1)
    by_frame += 3 * torch.maximum(_BOUND_QUANTILE * beyond, (_BOUND_QUANTILE - 1) * beyond)
    strange = torch.tensor([float(lesson.kind in (CORRUPTED, USELESS)) for lesson in batch])
    gates = 2 * functional.binary_cross_entropy(said.usable, usable) + entropy(
        said.strange, strange
    )
    return (usable * (by_class.sum(1) + by_frame)).mean() + gates
