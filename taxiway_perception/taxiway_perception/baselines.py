"""Off-the-shelf segmenters, behind the interface of our own."""

import segmentation_models_pytorch
from torch import Tensor, nn
from torchvision.models.segmentation import lraspp_mobilenet_v3_large

from taxiway_core.classes import CLASSES
from taxiway_perception.network import Network


def _as_imagenet(image: Tensor) -> Tensor:
    """RGB, on the scale that pretrained encoders expect: ImageNet's mean is twice its spread."""
    return 2 * image[:, [2, 1, 0]]


class Reference(Network):
    """A U-Net on ResNet-50."""

    def __init__(self) -> None:
        super().__init__()
        unet = segmentation_models_pytorch.Unet(
            "resnet50", encoder_weights=None, classes=len(CLASSES)
        )
        self.encoder, self.decoder = unet.encoder, unet.decoder
        self.head = unet.segmentation_head[0]

    def stages(self) -> list[nn.Module]:
        layers = (self.encoder.get_submodule(f"layer{index}") for index in range(1, 5))
        return [*(block for layer in layers for block in layer.children()), *self.decoder.blocks]

    def forward(self, image: Tensor) -> Tensor:
        return self.head(self.decoder(self.encoder(_as_imagenet(image))))


class LrAspp(Network):
    """LR-ASPP on MobileNetV3-Large."""

    def __init__(self) -> None:
        super().__init__()
        model = lraspp_mobilenet_v3_large(weights_backbone=None, num_classes=len(CLASSES))
        self.encoder, self.decoder = model.backbone, model.classifier

    @property
    def head(self) -> nn.Conv2d:  # type: ignore[override]
        return self.decoder.high_classifier

    def stages(self) -> list[nn.Module]:
        return list(self.encoder.children())

    def forward(self, image: Tensor) -> Tensor:
        logits = self.decoder(self.encoder(_as_imagenet(image)))
        return nn.functional.interpolate(logits, image.shape[-2:], mode="bilinear")
