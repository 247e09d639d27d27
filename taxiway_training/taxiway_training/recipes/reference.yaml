# The recipe of Prince et al. (AIAA AVIATION 2026): a U-Net on DINO's ResNet-50.
architecture: reference
encoder_weights: dino_resnet50_pretrain.pth
input_width: 1920
input_height: 1080
epochs: 16
dice: 1
peak_dice: 0
bce: 0
rarity_power: 1
easy_share: 1
crops: false
echoes: 1

# Our choices: we have not seen theirs.
batch: 8
optimizer: adamw
learning_rate: 0.0003
weight_decay: 0.01
settle_from: 1
checkpointing: true
validations: 16
