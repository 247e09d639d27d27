"""Loading a model runs no code from it, and no command uses the network unasked."""

import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

from taxiway_core.errors import InputError
from taxiway_perception.bundle import SHIPPED, WEIGHTS, Bundle
from taxiway_perception.methods.distance import Distance
from taxiway_perception.torch_backend import load_network
from taxiway_sim import BUILT_IN_MAP


class Marker:
    """Unpickling it makes a file."""

    def __init__(self, path):
        self._path = path

    def __reduce__(self):
        return open, (str(self._path), "w")


def test_a_pickle_in_a_checkpoint_or_a_bundle_is_refused_unrun(refusal, frames, tmp_path):
    marker, folder = Marker(tmp_path / "ran"), shutil.copytree(SHIPPED, tmp_path / "model")
    torch.save({"format_version": 1, "weights": marker}, tmp_path / "last.pt")
    assert "not a checkpoint" in refusal("export", tmp_path / "last.pt", "--out", tmp_path / "a")
    options = "--recipe", "lraspp", "--encoder-weights", tmp_path / "last.pt"
    assert "plain weights" in refusal("train", frames, "--out", tmp_path / "b", *options)
    (folder / WEIGHTS).write_bytes(pickle.dumps(marker))
    with pytest.raises(InputError, match="damaged"):
        load_network(Bundle.open(folder))
    np.savez(folder / "heads" / "distance.npz", frame_mean=np.array([marker]))
    with pytest.raises(InputError, match="damaged"):
        Distance(folder / "heads" / "distance.npz")
    assert not (tmp_path / "ran").exists()
    pickle.loads(pickle.dumps(marker)).close()
    assert (tmp_path / "ran").exists()


def test_replay_and_the_quantizers_import_open_no_socket(sample_bag, tmp_path):
    program = """
import os, sys
os.environ.pop("OPENVINO_TELEMETRY_OPTOUT", None)
os.environ.pop("CI", None)
def refuse(event, _):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "urllib.Request"):
        os.write(2, event.encode())
        os._exit(9)
sys.addaudithook(refuse)
from taxiway_cli.main import main
main(sys.argv[1:])
import taxiway_training.quantize
"""
    words = "replay", sample_bag, "--map", BUILT_IN_MAP, "--out", tmp_path
    result = subprocess.run([sys.executable, "-c", program, *words], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
