import cv2
import numpy as np
import pytest

from taxiway_perception.bundle import SHIPPED, Bundle
from taxiway_perception.images import write_masks
from taxiway_training.calibrate import fit_class
from taxiway_training.dataset import labelled_frames
from taxiway_training.evaluate import Evaluation, errors


class Echo:
    """A segmenter whose masks are the image."""

    bundle = Bundle(SHIPPED, "taxinet", (1920, 1080), {})
    fit = segment = staticmethod(np.copy)


def test_the_tables_give_figures_worked_out_by_hand(tmp_path):
    # A line of 100 columns, 60 of them found; and one of 10, said faintly.
    for name, wide, found, level in (("day/a", 100, 60, 255), ("night/b", 10, 10, 90)):
        truth, said = np.zeros((2, 1080, 1920, 3), np.uint8)
        truth[:, :wide, 1], said[:, :found, 1] = 255, level
        truth[..., 2], said[:540, :, 2] = 255, 255
        write_masks(tmp_path / f"masks/{name}.png", truth)
        (tmp_path / "images" / name).parent.mkdir(parents=True)
        cv2.imwrite(str(tmp_path / f"images/{name}.png"), said)
    evaluation = Evaluation(Echo(), labelled_frames(tmp_path))

    _, day, _, pooled = evaluation.pooled()
    nan = float("nan")
    assert day == pytest.approx(("day", 1, nan, 0.6, 0.5, 0.55, 0.64), nan_ok=True)
    assert pooled[3] == round(60 / 110, 3)
    assert evaluation.per_frame()[-1][2:6] == pytest.approx((nan, 0.3, 0.5, 0.4), nan_ok=True)
    sweep = {threshold: centerline for threshold, _, centerline, _ in evaluation.sweep()}
    assert (sweep[0.35], sweep[0.4]) == (round(70 / 110, 3), round(60 / 110, 3))


def test_hallucinated_pixels_are_red_and_missed_ones_yellow():
    image, said, truth = np.zeros((3, 1, 3, 3), np.uint8)
    said[0, 0, 1] = truth[0, 1, 0] = 255
    assert errors(image, said, truth)[0].tolist() == [[0, 0, 255], [0, 255, 255], [0, 0, 0]]


def test_calibration_recovers_a_known_curve_and_the_chance_of_a_miss():
    rng = np.random.default_rng(0)
    band, predicted = rng.random(3000), np.arange(3000) >= 1000
    iou = np.where(predicted, 0.9 - 0.7 * band + rng.normal(0, 0.05, 3000), np.nan)
    iou[:200] = 0
    curve = fit_class(band, predicted, iou)
    assert np.allclose(curve.iou[:-1], 0.9 - 0.7 * np.array(curve.band[:-1]), atol=0.02)
    assert (curve.band[-1], curve.iou[-1]) == (1, 0)
    assert curve.missed_chance == pytest.approx(0.2, abs=0.01)
