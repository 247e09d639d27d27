"""The segmenter: dense 3x3 convolutions, which suit a CPU, at a quarter of the input and below."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from taxiway_core.classes import CLASSES, PRESENT
from taxiway_perception.framing import CELL
from taxiway_perception.logits import PER_LOGIT

PATCH = 4


def _conv(
    inputs: int,
    outputs: int,
    kernel: tuple[int, int] = (3, 3),
    stride: int = 1,
    dilation: int = 1,
    groups: int = 1,
) -> nn.Sequential:
    padding = (kernel[0] // 2 * dilation, kernel[1] // 2 * dilation)
    conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, groups, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Sequential):
    def forward(self, input: Tensor) -> Tensor:
        return input + super().forward(input)


class _Rise(nn.Module):
    """Doubles the resolution of coarse features and mixes in the encoder's finer ones."""

    def __init__(self, coarse: int, fine: int, outputs: int) -> None:
        super().__init__()
        self.narrow = nn.Conv2d(coarse, fine, 1, bias=False)
        self.mix = _conv(fine, outputs)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.mix(fine + functional.interpolate(self.narrow(coarse), scale_factor=2.0))


class Network(nn.Module):
    """From `balanced` input with sides that are multiples of 32, the logits of each square of
    `patch` pixels: by class, row and column along the channels."""

    patch = 1
    encoder: nn.Module
    head: nn.Conv2d

    def stages(self) -> list[nn.Module]:
        """The parts whose activations can be computed again, in place of being kept."""
        raise NotImplementedError


class TaxiNet(Network):
    patch = PATCH

    def __init__(self) -> None:
        super().__init__()
        self.at_4 = nn.Sequential(
            nn.Conv2d(3, 16, PATCH, PATCH, bias=False), nn.BatchNorm2d(16), nn.ReLU(inplace=True)
        )
        self.at_8 = nn.Sequential(_conv(16, 32, stride=2), _conv(32, 32))
        self.at_16 = nn.Sequential(
            _conv(32, 64, stride=2), _Residual(_conv(64, 64)), _Residual(_conv(64, 64))
        )
        # A dashboard and asphalt look alike up close. The tall and the wide kernel see the horizon
        # and the cowling between them.
        self.at_32 = nn.Sequential(
            _conv(64, 96, stride=2),
            _Residual(_conv(96, 96, (17, 1), groups=96), _conv(96, 96, (1, 1))),
            _Residual(_conv(96, 96, dilation=2)),
            _Residual(_conv(96, 96, (1, 13), groups=96), _conv(96, 96, (1, 1))),
            _Residual(_conv(96, 96, (17, 1), groups=96), _conv(96, 96)),
        )
        self.to_16 = _Rise(96, 64, 48)
        self.to_8 = _Rise(48, 32, 32)
        self.to_4 = _Rise(32, 16, 16)
        # One logit for each pixel of a patch keeps thin lines sharp.
        self.head = nn.Conv2d(16, len(CLASSES) * PATCH**2, 1)

    def stages(self) -> list[nn.Module]:
        return [stage for stage in self.children() if stage is not self.head]

    def forward(self, image: Tensor) -> Tensor:
        return self.head(self.trunk(image)[-1])

    def trunk(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The encoder's features at 1/4 and 1/8, and the decoder's at 1/16 and 1/4."""
        at_4 = self.at_4(image)
        at_8 = self.at_8(at_4)
        at_16 = self.at_16(at_8)
        at_16 = self.to_16(self.at_32(at_16), at_16)
        return at_4, at_8, at_16, self.to_4(self.to_8(at_16, at_8), at_4)


def balanced(image: Tensor, gains: Tensor) -> Tensor:
    """The network's input from (n, h, w, 3) BGR bytes and their (n, 3) channel gains."""
    # Whole rows at a time: an innermost axis of three defeats vector instructions.
    rows = image.flatten(2).to(torch.float32) * gains.repeat(1, image.shape[2])[:, None] - 1
    return rows.view(image.shape).permute(0, 3, 1, 2)


def as_bytes(values: Tensor, patch: int) -> Tensor:
    """(n, h, w, class), from values of 0 to 255 in the layout of a network's head."""
    return functional.pixel_shuffle(values.clamp(0, 255).to(torch.uint8), patch).permute(0, 2, 3, 1)


def logit_bytes(logits: Tensor, patch: int) -> Tensor:
    return as_bytes(logits * PER_LOGIT + PRESENT, patch)


class Deployed(nn.Module):
    """The network as it is run: (1, h, w, 3) bytes in, and `logits` as bytes for each patch, which
    `framing.from_patches` lays out faster than a graph does.

    Our own also gives the trust heads their features: `cells`, pooled over each 16x16 pixels and
    with channels last, and `fine`, the input of its head.
    """

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        self.outputs = ["logits", "cells", "fine"] if isinstance(network, TaxiNet) else ["logits"]

    def forward(self, image: Tensor, gains: Tensor) -> tuple[Tensor, ...]:
        network, image = self.network, balanced(image, gains)
        if not isinstance(network, TaxiNet):
            return (logit_bytes(network(image), network.patch).unsqueeze(3),)
        at_4, at_8, at_16, fine = network.trunk(image)
        pools = functional.avg_pool2d, functional.max_pool2d
        pooled = [pool(x, CELL // PATCH) for x in (at_4, fine) for pool in pools]
        cells = torch.cat([*pooled, functional.avg_pool2d(at_8, CELL // 8), at_16], 1)
        head, order = (
            network.head,
            torch.arange(len(CLASSES) * PATCH**2).view(len(CLASSES), -1).T.flatten(),
        )
        assert head.bias is not None
        weight, bias = head.weight[order] * PER_LOGIT, head.bias[order] * PER_LOGIT + PRESENT
        patches = functional.conv2d(fine, weight, bias).clamp(0, 255).to(torch.uint8)
        logits = patches.permute(0, 2, 3, 1).unflatten(3, (PATCH, PATCH * len(CLASSES)))
        return logits, cells.permute(0, 2, 3, 1), fine


def build(architecture: str) -> Network:
    """With random weights."""
    if architecture == "taxinet":
        return TaxiNet()
    from taxiway_perception import baselines

    return {"reference": baselines.Reference, "lraspp": baselines.LrAspp}[architecture]()
