import numpy as np
import pytest
import torch
from torchvision.models import resnet18, resnet50

from taxiway_core.errors import InputError
from taxiway_perception.bundle import Bundle
from taxiway_perception.network import build
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_training.learner import Learner
from taxiway_training.loss import Loss
from taxiway_training.memory import peak_bytes
from taxiway_training.pretrained import load_encoder
from taxiway_training.recipe import Recipe
from taxiway_training.team import Team

TINY = "--input-width", 96, "--input-height", 64, "--steps", 2, "--batch", 2, "--validations", 1


def test_the_reference_trains_from_a_file_of_weights_and_teaches_ours(taxiway, frames, tmp_path):
    saved = resnet50().state_dict()
    torch.save({k: v for k, v in saved.items() if not k.startswith("fc")}, tmp_path / "dino.pth")
    options = "--recipe", "reference", "--encoder-weights", tmp_path / "dino.pth", *TINY
    taxiway("train", frames, *options, "--out", tmp_path / "reference")
    bundle = tmp_path / "reference/bundle"
    assert str(tmp_path) not in (bundle / "bundle.json").read_text()
    perception = Perception(PerceptionParameters(model=str(bundle), backend="torch"))
    kernel = perception._backend._model.network.encoder.conv1.weight
    assert 0 < (kernel - saved["conv1.weight"]).abs().max() < 0.01
    assert perception(np.zeros((100, 100, 3), np.uint8)).masks.shape == (78, 78, 3)

    taxiway("train", frames, "--teacher", bundle, *TINY, "--out", tmp_path / "ours")
    assert len(list((tmp_path / "ours/taught").rglob("*.png"))) == 24
    provenance = Bundle.open(tmp_path / "ours/bundle").provenance
    assert provenance["teacher_sha256"] == perception.bundle.weights_sha256()


@pytest.mark.parametrize(
    ("architecture", "name"),
    [
        ("reference", "timm/resnet50.a1_in1k"),
        ("reference", "microsoft/resnet-50"),
        ("lraspp", "timm/mobilenetv3_large_100.ra_in1k"),
    ],
)
def test_encoders_load_by_hub_name(architecture, name):
    network = build(architecture)
    before = [weights.clone() for weights in network.encoder.parameters()]
    load_encoder(network, architecture, name)
    assert not any(map(torch.equal, before, network.encoder.parameters()))


def test_weights_of_another_encoder_are_refused(tmp_path):
    torch.save(resnet18().state_dict(), tmp_path / "small.pth")
    with pytest.raises(InputError, match=r"no fitting layer1\.0\.conv1\.weight"):
        load_encoder(build("reference"), "reference", str(tmp_path / "small.pth"))


def test_checkpointing_lowers_the_peak():
    cpu, peaks = torch.device("cpu"), []
    for checkpointing in (False, True):
        recipe, network = (
            Recipe(architecture="lraspp", checkpointing=checkpointing),
            build("lraspp"),
        )
        Learner(network, Loss(recipe, np.full(3, 0.1), cpu), recipe, Team(cpu), 1)
        image = torch.ones(2, 3, 192, 192)
        peaks.append(peak_bytes(lambda n=network, x=image: n(x).sum().backward(), cpu))
    assert peaks[1] < 0.7 * peaks[0]
