import csv
import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.special import expit, logit
from scipy.stats import mannwhitneyu, spearmanr

from taxiway_perception.bundle import SHIPPED, Bundle
from taxiway_perception.images import write_masks
from taxiway_perception.logits import LEVEL_LOGITS, Probabilities, byte_of
from taxiway_perception.parameters import TRUST_METHODS, PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_perception.segmentation import Segmentation
from taxiway_sim.weather import HELD_OUT
from taxiway_training.curves import fit_curve
from taxiway_training.dataset import labelled_frames
from taxiway_training.evaluation import masks, metrics
from taxiway_training.evaluation.trial import Trial
from taxiway_training.scores import NEAR, TRUE, _sampled


class Echo:
    """A segmenter whose logits are the image."""

    bundle, precision = Bundle(SHIPPED, "taxinet", (1920, 1080), {}), "fp32"
    parameters, probabilities, fit = PerceptionParameters(), Probabilities(), staticmethod(np.copy)

    def segment(self, image, features):
        return Segmentation(image, image, {}, self.probabilities)


def rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The shipped bundle, at the size of the small frames."""
    folder = shutil.copytree(SHIPPED, tmp_path_factory.mktemp("small") / "bundle")
    replace(Bundle.open(folder), input_size=(192, 128)).save()
    return folder


def test_the_tables_give_figures_worked_out_by_hand(tmp_path):
    # A line of 100 columns, 60 of them found; and one of 10, said faintly.
    faint = byte_of(logit(0.375))
    for name, wide, found, level in (("day/a", 100, 60, 255), ("night/b", 10, 10, faint)):
        truth, said = np.zeros((2, 1080, 1920, 3), np.uint8)
        truth[:, :wide, 1], said[:, :found, 1] = 255, level
        truth[..., 2], said[:540, :, 2] = 255, 255
        write_masks(tmp_path / f"masks/{name}.png", truth)
        (tmp_path / "images" / name).parent.mkdir(parents=True)
        cv2.imwrite(str(tmp_path / f"images/{name}.png"), said)
    trial = Trial(Echo(), labelled_frames(tmp_path))

    _, day, _, pooled = masks.pooled(trial)
    nan = float("nan")
    assert day == pytest.approx(("day", 1, nan, 0.6, 0.5, 0.55, 0.64), nan_ok=True)
    assert pooled[3] == round(60 / 110, 3)
    assert masks.per_frame(trial)[-1][2:6] == pytest.approx((nan, 0.3, 0.5, 0.4), nan_ok=True)
    sweep = {threshold: centerline for threshold, _, centerline, _ in masks.sweep(trial)}
    assert (sweep[0.35], sweep[0.4]) == (round(70 / 110, 3), round(60 / 110, 3))
    score = trial.familiar.scores[0]
    assert score.levels[1].sum(axis=1)[[NEAR, TRUE]].tolist() == [8 * 1080, 100 * 1080]
    assert (score.missed(1)[[0, 1, 255]], score.sizes(1)[1]) == (pytest.approx([0, 0.4, 0.4]), 0.6)


def test_hallucinated_pixels_are_red_and_missed_ones_yellow():
    image, said, truth = np.zeros((3, 1, 3, 3), np.uint8)
    said[0, 0, 1] = truth[0, 1, 0] = 255
    assert masks.errors(image, said, truth)[0].tolist() == [[0, 0, 255], [0, 255, 255], [0, 0, 0]]


def test_opinions_are_sampled_where_scaling_would_put_them():
    planes = np.random.default_rng(0).integers(256, size=(54, 96, 3), dtype=np.uint8)
    whole = cv2.resize(planes, (192, 108))[::3, ::3]
    assert np.abs(_sampled(planes, (192, 108)).astype(int) - whole).max() <= 1


def test_rank_figures_agree_with_scipy_and_with_figures_by_hand():
    trust, true = np.random.default_rng(0).integers(20, size=(2, 200)) / 20
    figures, worst = metrics.of_trust(trust, true), true <= np.quantile(true, 0.1)
    assert figures["spearman"] == pytest.approx(spearmanr(trust, true).statistic)
    wins = mannwhitneyu(trust[~worst], trust[worst]).statistic
    assert figures["worst_tenth_auc"] == pytest.approx(wins / worst.sum() / (~worst).sum())
    figures = metrics.of_trust(np.array([0.1, 0.9, 0.5, 0.7]), np.array([0.2, 0.6, 0.0, 1.0]))
    assert (figures["iou_50"], figures["iou_100"]) == pytest.approx((0.8, 0.45))
    assert figures["aurc"] == pytest.approx(1 - np.mean([0.6, 0.8, 1.6 / 3, 0.45]))


def test_pixel_figures_by_hand():
    # 100 pixels said 0.9, of which 60 are true; 300 said 0.2 rightly; and far ones, which are out.
    counts = np.array([[1000, 0], [40, 240], [60, 60]])
    figures = metrics.of_probabilities(metrics.binned(counts, np.array([0.9, 0.2])))
    nll = -np.dot([40, 60, 240, 60], np.log([0.1, 0.9, 0.8, 0.2])) / 400
    brier = np.dot([40, 60, 240, 60], [0.81, 0.01, 0.04, 0.64]) / 400
    assert list(figures.values()) == pytest.approx([0.075, 0.3, nll, brier])


@pytest.mark.parametrize(("below", "above"), [(2, 2), (3, 0.7)])
def test_a_curve_recovers_known_temperatures_and_keeps_the_half(below, above):
    true = expit(LEVEL_LOGITS / np.where(LEVEL_LOGITS < 0, below, above))
    curve = fit_curve(1000 * np.array([0 * true, 1 - true, true]), frames=500)
    assert np.abs(curve(LEVEL_LOGITS) - true).max() < 0.015
    assert min(below, above) - 0.02 < curve.temperature < max(below, above) + 0.02
    assert curve(0) == 0.5


def test_calibrate_then_evaluate_compares_every_method(taxiway, frames, small, tmp_path):
    for name, width in (("wide", 256), ("narrow", 160)):
        Bundle.open(small).copy_network(tmp_path / name)
        replace(Bundle.open(tmp_path / name), input_size=(width, 128)).save()
    members = "--deep-ensemble", tmp_path / "wide", "--snapshot-ensemble", tmp_path / "narrow"
    options = "--model", small, "--coverage", 0.5, "--trust-method", "deep_ensemble", *members
    said = taxiway("calibrate", frames / "train", *options, "--out", tmp_path / "new")
    assert "deep_ensemble is the default" in said
    before, after = Bundle.open(small), Bundle.open(tmp_path / "new")
    assert (before.folder / "model.onnx").read_bytes() == (after.folder / "model.onnx").read_bytes()

    perception = Perception(PerceptionParameters(model=str(after.folder)))
    trusts = [perception(frame.read()[0]).trust for frame in labelled_frames(frames / "train")]
    assert sum(trust.overall >= trust.floor for trust in trusts) == 13

    odd = "--frames", 4, "--size", "192x128", "--weather", *HELD_OUT
    taxiway("simulate", *odd, "--out", tmp_path / "odd")
    options = "--model", after.folder, "--unfamiliar", tmp_path / "odd", "--out", tmp_path
    taxiway("evaluate", frames / "validation", *options)
    table = {row["method"]: row for row in rows(tmp_path / "methods.csv")}
    assert next(iter(table)) == "deep_ensemble"
    assert set(table) == set(TRUST_METHODS)
    assert all(all(row.values()) for row in table.values())
    assert float(table["critic"]["spearman"]) > 0.3
    assert float(table["distance"]["ood_auroc"]) > 0.6
    assert rows(tmp_path / "unfamiliar.csv")[-1]["frames"] == "16"
    intervals = {tuple(row.values())[:3]: row for row in rows(tmp_path / "intervals.csv")}
    low, value, high = (intervals["critic", "all", "spearman"][x] for x in ("low", "value", "high"))
    assert float(low) < float(value) == float(table["critic"]["spearman"]) < float(high)
    assert 0.87 < float(rows(tmp_path / "guarantees.csv")[-1]["covered"]) < 0.97
    page = (tmp_path / "report.html").read_text()
    assert (page.count("data:image/png"), page.count("data:image/jpeg")) == (3, 1)

    (after.folder / "deep_ensemble/0/model.onnx").write_bytes(b"")
    assert "other weights" in after.misfit("fp32")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--level 0.99", "a level of 0.99 needs at least 198 frames, and has 24"),
        ("--miss 0.01", "a miss of 0.01 needs at least 99 frames, and has 24"),
        ("--recording folder", "a level of 0.9 needs at least 18 recordings, and has 1"),
        ("--recording (", "not a regular expression"),
        ("--risk 0.01", "no floor keeps the risk to 0.01"),
        ("--risk 0.3 --coverage 0.5", "give one"),
        ("--trust-method deep_ensemble", "lacks the trust method"),
        ("--deep-ensemble nowhere", "nowhere is not a model bundle"),
    ],
)
def test_calibrate_refuses_what_it_cannot_promise(refusal, frames, small, tmp_path, options, cause):
    words = frames / "train", "--model", small, *options.split(), "--out", tmp_path / "new"
    assert cause in refusal("calibrate", *words)
    assert not list(tmp_path.iterdir())
