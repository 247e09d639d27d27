import csv
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from taxiway_core.errors import InputError
from taxiway_perception.bundle import SHIPPED, Bundle
from taxiway_perception.network import TaxiNet
from taxiway_perception.parameters import TRUST_METHODS, PerceptionParameters
from taxiway_perception.segmenter import Segmenter
from taxiway_perception.torch_backend import load_network
from taxiway_training import export
from taxiway_training.batches import Batches, Sources
from taxiway_training.checkpoint import BEST_MEAN, BEST_WORST_CLASS, LAST, Checkpoint, snapshot
from taxiway_training.dataset import Dataset, labelled_frames
from taxiway_training.evaluation import masks
from taxiway_training.evaluation.trial import Trial
from taxiway_training.learner import Learner
from taxiway_training.recipe import Recipe, read_recipe
from taxiway_training.teacher import taught
from taxiway_training.team import Team
from taxiway_training.train import train

SMALL = "--input-width", 192, "--input-height", 128
RECIPE = Recipe(steps=6, batch=4, input_width=192, input_height=128, validations=2)
CPU = Team(torch.device("cpu"))


def weights(path):
    return Checkpoint.read(path).weights


def run(frames, folder, recipe):
    dataset = Dataset.open(frames)
    train(Sources(dataset.train), dataset.validation[:2], recipe, folder, CPU)
    return weights(folder / LAST)


def pooled(folder):
    *_, overall = csv.DictReader((folder / "pooled.csv").read_text().splitlines())
    return {name: float(value) for name, value in overall.items() if name != "condition"}


def test_broken_symlinks_go_through_import_train_calibrate_export_and_segment(
    taxiway, frames, tmp_path
):
    theirs, out = tmp_path / "theirs", tmp_path / "out"
    for split, folder in (("train", "train"), ("validation", "val")):
        for name in ("frames", "labels", folder):
            (theirs / name).mkdir(parents=True, exist_ok=True)
        for frame in labelled_frames(frames / split):
            name = frame.image_path.name
            shutil.copy(frame.image_path, theirs / "frames")
            indices = ((frame.read()[1] > 127) * (3, 2, 1)).max(axis=2).astype(np.uint8)
            cv2.imwrite(str(theirs / "labels" / f"{frame.image_path.stem}_gt.png"), indices)
            (theirs / folder / name).symlink_to(f"/Users/someone/Desktop/taxi/frames/{name}")
    (theirs / "data.yaml").write_text(
        "images: frames\nlabels: labels/*_gt.png\nformat: indexed\n"
        "classes: {hold_short: 3, centerline: 2, pavement: 1}\nsplits: {train: train, val: val}\n"
    )
    before = {path: path.lstat().st_mtime_ns for path in theirs.rglob("*")}

    said = taxiway(
        "train", theirs / "data.yaml", "--out", out, "--steps", 300, "--batch", 4, *SMALL
    )
    assert "48 broken links were followed by name" in said
    assert {path: path.lstat().st_mtime_ns for path in theirs.rglob("*")} == before
    assert Bundle.open(out / "bundle").calibration.frames == 24
    curves = EventAccumulator(str(out / "curves")).Reload()
    losses = [point.value for point in curves.Scalars("loss/pavement")]
    assert losses[-1] < 0.7 * losses[0]
    assert len(curves.Scalars("validation_iou/pavement")) == 10

    assert "no trust heads: from scratch they need 200 frames" in said
    assert Bundle.open(out / "bundle").calibration.default_method == "predictor"
    taxiway("evaluate", out / "data/train", "--model", out / "bundle", "--out", tmp_path)
    assert pooled(tmp_path)["pavement"] > 0.6
    taxiway("export", out / BEST_MEAN, "--out", tmp_path / "bare")
    again = tmp_path / "again"
    taxiway("calibrate", out / "data/validation", "--model", tmp_path / "bare", "--out", again)
    assert Bundle.open(again).calibration == Bundle.open(out / "bundle").calibration
    taxiway("segment", theirs / "frames", "--model", again, "--out", tmp_path / "segmented")
    assert len(list((tmp_path / "segmented/masks").iterdir())) == 48


def test_a_killed_run_ends_with_the_very_weights_of_an_unbroken_one(taxiway, frames, tmp_path):
    words = ["train", frames, "--steps", 40, "--batch", 2, "--validations", 4, *SMALL, "--out"]
    command = [sys.executable, "-m", "taxiway_cli", *map(str, words), tmp_path / "killed"]
    with subprocess.Popen(command) as process:
        while not (tmp_path / "killed" / LAST).exists():
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(signal.SIGKILL)
    assert Checkpoint.read(tmp_path / "killed" / LAST).step < 40
    for name in ("killed", "whole"):
        taxiway(*words, tmp_path / name)
    for name in (LAST, BEST_MEAN, BEST_WORST_CLASS):
        killed, whole = (weights(tmp_path / folder / name) for folder in ("killed", "whole"))
        assert all(torch.equal(killed[key], whole[key]) for key in whole)


def test_another_seed_gives_other_weights_and_may_not_resume(frames, tmp_path):
    first = run(frames, tmp_path / "0", RECIPE)
    second = run(frames, tmp_path / "1", replace(RECIPE, seed=1))
    assert not torch.equal(first["head.weight"], second["head.weight"])
    with pytest.raises(InputError, match="run with seed 0"):
        run(frames, tmp_path / "0", replace(RECIPE, seed=1))


def test_each_best_checkpoint_keeps_its_own_step(frames, tmp_path, monkeypatch):
    scores = iter([(0.4, 0.5, np.nan), (0.1, 0.9, np.nan), (0.2, 0.2, np.nan)])
    monkeypatch.setattr(Learner, "validate", lambda *_: np.array(next(scores)))
    run(frames, tmp_path, replace(RECIPE, validations=3))
    steps = [Checkpoint.read(tmp_path / name).step for name in (BEST_WORST_CLASS, BEST_MEAN, LAST)]
    assert steps == [2, 4, 6]


def test_two_processes_accumulation_and_checkpointing_take_the_same_steps(frames, tmp_path):
    """With batch norm frozen, since its statistics depend on how a batch is divided."""
    recipe = replace(
        RECIPE, from_bundle="shipped", settle_from=0, steps=2, batch=5, precision="fp32"
    )
    options = (
        "--from-bundle shipped --settle-from 0 --steps 2 --batch 5 --precision fp32 "
        "--validations 1 --head-views 0"
    )
    torchrun = (
        "--nproc-per-node 2 --rdzv-backend c10d --rdzv-endpoint 127.0.0.1:0 --local-addr 127.0.0.1"
    )
    words = "-m", "taxiway_cli", "train", frames, *SMALL, *options.split(), "--out", tmp_path / "2"
    said = subprocess.run(
        [
            "env",
            "GLOO_SOCKET_IFNAME=lo",
            sys.executable,
            "-m",
            "torch.distributed.run",
            *torchrun.split(),
            *map(str, words),
        ],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    assert "on 2 x cpu" in said
    assert Bundle.open(tmp_path / "2/bundle").calibration

    start = load_network(Bundle.open(SHIPPED)).state_dict()
    plain = run(frames, tmp_path / "1", recipe)
    thrifty = run(frames, tmp_path / "t", replace(recipe, micro_batch=2, checkpointing=True))

    def apart(one, other):
        return sum(float((one[key] - other[key]).abs().sum()) for key in one)

    for other in (thrifty, weights(tmp_path / "2" / LAST)):
        assert apart(other, plain) < 0.02 * apart(start, plain)


def test_bf16_trains_with_weights_in_fp32(frames, tmp_path):
    recipe = replace(RECIPE, steps=2, batch=2, focal=1, validations=1)
    half, full = (run(frames, tmp_path / p, replace(recipe, precision=p)) for p in ("bf16", "fp32"))
    assert half["head.weight"].dtype == torch.float32
    assert 0 < (half["head.weight"] - full["head.weight"]).abs().max() < 0.05


def test_fine_tuning_learns_a_new_colour_of_paint(taxiway, frames, tmp_path):
    data = shutil.copytree(frames, tmp_path / "blue")
    for path in data.rglob("*.jpg"):
        cv2.imwrite(str(path), cv2.imread(str(path))[..., ::-1])
    shutil.copytree(SHIPPED, tmp_path / "small")
    replace(Bundle.open(tmp_path / "small"), input_size=(192, 128)).save()
    options = ["--recipe", "finetune", "--steps", "60", "--head-views", "120", "--snapshots", "2"]
    taxiway("train", data, *options, *SMALL, "--out", tmp_path)

    def centerline(name):
        segmenter = Segmenter(PerceptionParameters(model=str(tmp_path / name)))
        trial = Trial(segmenter, labelled_frames(data / "validation"), methods=["band"])
        return masks.pooled(trial)[-1][3]

    assert centerline("bundle") > centerline("small") + 0.15
    calibration = Bundle.open(tmp_path / "bundle").calibration
    assert calibration.default_method == "critic"
    assert set(TRUST_METHODS) - set(calibration.methods) == {"deep_ensemble"}
    assert [Checkpoint.read(tmp_path / snapshot(n)).step for n in range(2)] == [50, 40]


def test_a_teacher_labels_frames_and_is_mixed_with_labels(frames, tmp_path):
    teacher, (labelled, bare) = Segmenter(), labelled_frames(frames / "train")[:2]
    mixed, alone = taught(teacher, [labelled], [bare.image_path], 0.25, tmp_path)

    def said(frame):
        return teacher.masks(frame.read()[0])

    assert np.array_equal(alone.read()[1], said(bare))
    assert np.allclose(
        mixed.read()[1], 0.25 * said(labelled) + 0.75 * labelled.read()[1], atol=0.51
    )


def test_an_epoch_has_each_frame_once_for_each_echo(frames):
    sources = Sources(labelled_frames(frames / "train")[:16])
    for echoes in (1, 4):
        batches = Batches(sources, replace(RECIPE, batch=2, echoes=echoes))
        seen = [
            batches._next_frame(step, slot)[0].tobytes()
            for step in range(16 * echoes)
            for slot in range(2)
        ]
        assert {seen.count(image) for image in seen} == {2 * echoes}


def test_export_refuses_a_graph_that_differs_from_the_weights(frames, tmp_path, monkeypatch):
    run(frames, tmp_path, replace(RECIPE, steps=1))
    write = export._write_graph
    monkeypatch.setattr(export, "_write_graph", lambda _, path: write(TaxiNet(), path))
    with pytest.raises(InputError, match="OpenVINO and torch differ"):
        export.export(tmp_path / LAST, tmp_path / "bundle", {})
    assert not (tmp_path / "bundle").exists()


def test_calibrating_on_a_training_frame_is_refused(refusal, frames, tmp_path):
    data = shutil.copytree(frames, tmp_path / "data")
    shutil.copytree(data / "train", data / "validation", dirs_exist_ok=True)
    assert "is the same image as" in refusal("train", data, "--out", tmp_path)


def test_options_win_over_a_recipe_and_mistakes_in_it_are_named(tmp_path):
    published = read_recipe("reference", {})
    assert (published.input_size, published.length(10_000)) == ((1920, 1080), 16 * 10_000 / 8)
    assert read_recipe("reference", {"steps": 5}).length(10_000) == 5
    path = tmp_path / "mine.yaml"
    path.write_text("learning_rate: 1e-4\nepochs: 2\n")
    assert read_recipe(str(path), {}).learning_rate == 1e-4
    path.write_text("learning_rat: 1e-4\n")
    with pytest.raises(InputError, match=r"mine\.yaml.*nearest is 'learning_rate'"):
        read_recipe(str(path), {})
