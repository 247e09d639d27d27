"""Small heads that give several opinions of each pixel, from the network's last features.

Each is a two-layer network with one set of weights for each opinion. They differ in where those
sets come from. At export the sets are drawn once, so that a replay is repeatable.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from taxiway_core.classes import CLASSES
from taxiway_perception.network import PATCH, as_bytes, logit_bytes

OPINIONS = 4
_HIDDEN, _OUTPUTS = 32, len(CLASSES) * PATCH**2
_DROPPED = 0.2
_PRIOR_SIGMA = 1.0
_MOST_LOG_EVIDENCE = 10


def _layer(sets: int, inputs: int, outputs: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(sets, inputs, outputs) / inputs**0.5)


class Head(nn.Module):
    mean: Tensor
    scale: Tensor

    def __init__(self, fine: Tensor, sets: int = 1, outputs: int = _OUTPUTS) -> None:
        """`fine` is (patch, feature), and sets the scale of the input."""
        super().__init__()
        self.register_buffer("mean", fine.mean(0))
        self.register_buffer("scale", 1 / (fine.std(0) + 0.02 * fine.std()))
        self.first, self.last = _layer(sets, fine.shape[1], _HIDDEN), _layer(sets, _HIDDEN, outputs)
        self.first_bias = nn.Parameter(torch.zeros(sets, 1, _HIDDEN))
        self.last_bias = nn.Parameter(torch.zeros(sets, 1, outputs))

    def draw(self) -> tuple[Tensor, Tensor]:
        """The two layers' weights, for each opinion."""
        return self.first, self.last

    def opinions(self, fine: Tensor, first: Tensor, last: Tensor) -> Tensor:
        """(opinion, patch, output)."""
        hidden = ((fine - self.mean) * self.scale @ first + self.first_bias).relu()
        return hidden @ last + self.last_bias

    def loss(self, fine: Tensor, truth: Tensor, weights: Tensor, progress: float) -> Tensor:
        """`weights` add up to 1 over the patches."""
        said = self.opinions(fine, *self.draw())
        entropy = functional.binary_cross_entropy_with_logits(
            said, truth.expand_as(said), reduction="none"
        )
        return (self.emphasis(weights) * entropy.mean(2)).sum(-1).mean()

    def emphasis(self, weights: Tensor) -> Tensor:
        return weights

    def planes(self, outputs: Tensor) -> Tensor:
        return logit_bytes(outputs, PATCH)


class SmallHeads(Head):
    """Each has its own weights, and its own bootstrap of every batch."""

    def __init__(self, fine: Tensor) -> None:
        super().__init__(fine, OPINIONS)

    def emphasis(self, weights: Tensor) -> Tensor:
        return weights * torch.poisson(torch.ones(OPINIONS, len(weights)))


class Dropout(Head):
    def draw(self) -> tuple[Tensor, Tensor]:
        kept = functional.dropout(torch.ones(OPINIONS, _HIDDEN, 1), _DROPPED, training=True)
        return self.first, kept * self.last


class BatchEnsemble(Head):
    """Shared weights, which each opinion scales by a matrix of rank one."""

    def __init__(self, fine: Tensor) -> None:
        super().__init__(fine)
        shapes = (fine.shape[1], 1), (1, _HIDDEN), (_HIDDEN, 1), (1, _OUTPUTS)
        self.factors = nn.ParameterList(1 + 0.5 * torch.randn(OPINIONS, *x) for x in shapes)

    def draw(self) -> tuple[Tensor, Tensor]:
        rows, columns, last_rows, last_columns = self.factors
        return self.first * rows * columns, self.last * last_rows * last_columns


class Bayes(Head):
    """Bayes by Backprop in the last layer: a normal distribution for each weight."""

    def __init__(self, fine: Tensor) -> None:
        super().__init__(fine)
        self.log_sigma = nn.Parameter(torch.full_like(self.last, -3.0))
        self._patches = len(fine)

    def draw(self) -> tuple[Tensor, Tensor]:
        noise = torch.randn(OPINIONS, *self.last.shape[1:])
        return self.first, self.last + self.log_sigma.exp() * noise

    def loss(self, fine: Tensor, truth: Tensor, weights: Tensor, progress: float) -> Tensor:
        posterior = torch.distributions.Normal(self.last, self.log_sigma.exp())
        prior = torch.distributions.Normal(0, _PRIOR_SIGMA)
        # The pixels of a patch are far from independent, so a patch counts as one observation.
        complexity = torch.distributions.kl_divergence(posterior, prior).sum() / self._patches
        return super().loss(fine, truth, weights, progress) + complexity


class Evidential(Head):
    """Evidence for and against each pixel and class, which makes a Beta distribution."""

    def __init__(self, fine: Tensor) -> None:
        super().__init__(fine, outputs=2 * _OUTPUTS)

    def loss(self, fine: Tensor, truth: Tensor, weights: Tensor, progress: float) -> Tensor:
        """Sensoy's: the expected cross-entropy, and a growing penalty on misleading evidence."""
        alpha, beta = _beta(self.opinions(fine, *self.draw())[0])
        strength = (alpha + beta).digamma()
        entropy = strength - truth * alpha.digamma() - (1 - truth) * beta.digamma()
        # The divergence of Beta(1, x) from the uniform distribution is log x + 1 / x - 1.
        misleading = truth * (beta.log() + 1 / beta) + (1 - truth) * (alpha.log() + 1 / alpha) - 1
        return weights @ (entropy + 0.1 * min(2 * progress, 1) * misleading).mean(1)

    def planes(self, outputs: Tensor) -> Tensor:
        alpha, beta = _beta(outputs)
        vacuity = as_bytes(255 * 2 / (alpha + beta) + 0.5, PATCH)
        return torch.cat([logit_bytes((alpha / beta).log(), PATCH), vacuity])


def _beta(outputs: Tensor) -> tuple[Tensor, Tensor]:
    parameters = 1 + outputs.clamp(max=_MOST_LOG_EVIDENCE).exp()
    return parameters[:, :_OUTPUTS], parameters[:, _OUTPUTS:]


class Drawn(nn.Module):
    """A head with its weights drawn, on a whole frame's features."""

    def __init__(self, head: Head) -> None:
        super().__init__()
        self._planes = head.planes
        with torch.no_grad():
            first, last = head.draw()
            first = head.scale[:, None] * first
            first_bias = head.first_bias - head.mean[None] @ first
        self.sets = len(last)
        self.first = _conv(first.expand(self.sets, -1, -1), first_bias, 1)
        self.last = _conv(last, head.last_bias, self.sets)

    def forward(self, fine: Tensor) -> Tensor:
        return self._planes(torch.cat(self.last(self.first(fine).relu()).chunk(self.sets, 1)))


def _conv(weights: Tensor, bias: Tensor, groups: int) -> nn.Conv2d:
    sets, inputs, outputs = weights.shape
    conv = nn.Conv2d(inputs * groups, sets * outputs, 1, groups=groups)
    kernel = weights.mT.reshape(conv.weight.shape)
    conv.load_state_dict({"weight": kernel, "bias": bias.expand(sets, 1, outputs).flatten()})
    return conv


HEADS: dict[str, type[Head]] = {
    "mc_dropout": Dropout,
    "batch_ensemble": BatchEnsemble,
    "small_heads": SmallHeads,
    "bayes": Bayes,
    "evidential": Evidential,
}
