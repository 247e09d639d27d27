"""The weights that a run starts from."""

import pickle
import re
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from taxiway_core.errors import InputError
from taxiway_perception.bundle import SHIPPED, Bundle
from taxiway_perception.network import Network, build
from taxiway_perception.torch_backend import load_network
from taxiway_training.recipe import Recipe

_HUB_FILES = ("model.safetensors", "pytorch_model.bin")
_FILE_SUFFIXES = (".safetensors", ".pth", ".pt", ".bin")
# From the names in transformers' ResNet to those in torchvision's.
_RENAMES = (
    (r"^(resnet|module)\.", lambda _: ""),
    (r"embedder\.embedder\.convolution", lambda _: "conv1"),
    (r"embedder\.embedder\.normalization", lambda _: "bn1"),
    (r"encoder\.stages\.(\d)\.layers", lambda found: f"layer{int(found[1]) + 1}"),
    (r"layer\.(\d)\.convolution", lambda found: f"conv{int(found[1]) + 1}"),
    (r"layer\.(\d)\.normalization", lambda found: f"bn{int(found[1]) + 1}"),
    (r"shortcut\.convolution", lambda _: "downsample.0"),
    (r"shortcut\.normalization", lambda _: "downsample.1"),
)


def start_of(recipe: Recipe) -> Bundle | None:
    name = recipe.from_bundle
    return Bundle.open(SHIPPED if name == "shipped" else Path(name)) if name else None


def first_network(recipe: Recipe, frequencies: np.ndarray) -> Network:
    if bundle := start_of(recipe):
        if bundle.architecture != recipe.architecture:
            raise InputError(
                f"{recipe.from_bundle} is a {bundle.architecture} bundle, "
                f"and the recipe is for {recipe.architecture}"
            )
        return load_network(bundle)
    torch.manual_seed(recipe.seed)
    network = build(recipe.architecture)
    # Saying each class's frequency from the start spares the first steps from learning it.
    prior = torch.tensor(frequencies).logit(1e-3).repeat_interleave(network.patch**2)
    network.head.load_state_dict({"bias": prior}, strict=False)
    if recipe.encoder_weights:
        load_encoder(network, recipe.architecture, recipe.encoder_weights)
    return network


def load_encoder(network: Network, architecture: str, source: str) -> None:
    """Takes weights named as in torchvision, timm or transformers. None may be missing."""
    saved, own = _read(source), network.encoder.state_dict()
    for pattern, replacement in _RENAMES:
        saved = {re.sub(pattern, replacement, name): value for name, value in saved.items()}
    if architecture == "lraspp":
        import timm

        # The two libraries have the same layers in the same order, under other names.
        names = timm.create_model("mobilenetv3_large_100").state_dict()
        to_ours = dict(zip(names, own, strict=False))
        saved = {to_ours.get(name, name.removeprefix("features.")): saved[name] for name in saved}
    for name, value in own.items():
        if value.ndim and (name not in saved or saved[name].shape != value.shape):
            raise InputError(f"{source} is no encoder for {architecture}: it has no fitting {name}")
    network.encoder.load_state_dict({name: saved.get(name, own[name]) for name in own})


def _read(source: str) -> dict[str, Tensor]:
    path = Path(source).expanduser() if source.endswith(_FILE_SUFFIXES) else _download(source)
    if not path.is_file():
        raise InputError(f"{path}: no such file of encoder weights: see docs/training.md")
    try:
        if path.suffix == ".safetensors":
            return load_file(path)
        return dict(torch.load(path, "cpu", weights_only=True))
    except (SafetensorError, pickle.UnpicklingError, RuntimeError, EOFError, TypeError):
        raise InputError(f"{path} is not a file of plain weights") from None


def _download(name: str) -> Path:
    from huggingface_hub import errors, hf_hub_download

    for file in _HUB_FILES:
        try:
            return Path(hf_hub_download(name, file))
        except (OSError, ValueError, errors.EntryNotFoundError) as error:
            cause = str(error).strip().splitlines()[0]
    raise InputError(f"can't get {name!r} from Hugging Face: {cause}")
