"""Muon (Jordan et al., 2024) for convolutions: momentum, made orthogonal before each step.

torch's own takes only matrices, and works in bf16, which many CPUs only emulate.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.92
_NEWTON_SCHULZ = 3.4445, -4.7750, 2.0315


class Muon(torch.optim.Optimizer):
    def __init__(self, kernels: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(kernels, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for kernel in group["params"]:
                average = self.state[kernel].setdefault("average", torch.zeros_like(kernel))
                average.lerp_(kernel.grad, 1 - _MOMENTUM)
                direction = _orthogonal(kernel.grad.lerp(average, _MOMENTUM).flatten(1))
                kernel.mul_(1 - group["lr"] * group["weight_decay"])
                kernel.sub_(direction.view(kernel.shape), alpha=group["lr"])


def _orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz on the small Gram matrix, so that the wide one is multiplied only twice."""
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-12)
    gram = matrix @ matrix.T
    total = identity = torch.eye(len(gram), device=gram.device)
    for _ in range(5):
        factor = torch.addmm(a * identity + b * gram, gram, gram, alpha=c)
        total, gram = factor @ total, factor @ gram @ factor
    return total @ matrix
