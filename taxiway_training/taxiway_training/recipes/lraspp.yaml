# LR-ASPP on a MobileNetV3-Large that was trained on ImageNet.
architecture: lraspp
encoder_weights: timm/mobilenetv3_large_100.ra_in1k
optimizer: adamw
learning_rate: 0.002
weight_decay: 0.01
