"""The shipped model on frames that it was never trained on. `pytest -s` prints the figures."""

import cv2
import numpy as np
import pytest

import cockpit
from taxiway_core.classes import CENTERLINE, HOLD_SHORT, PAVEMENT, PRESENT

# Gains on blue, green and red.
CASTS = {"green": (0.55, 1, 0.6), "blue": (1, 0.75, 0.5), "clipping magenta": (1.5, 0.9, 1.5)}


@pytest.mark.parametrize(
    ("burst", "least_recall"),
    # The labels of the last two take in the enhancement dashes, which are no centerline.
    [
        ("straight", 0.95),
        ("curve", 0.85),
        ("runway_exit", 0.85),
        ("junction", 0),
        ("apron_turn", 0),
    ],
)
def test_the_line_is_found_under_any_cast_and_nothing_in_sky_or_cabin(
    perception, real_data, burst, least_recall
):
    paths = sorted((real_data / "cockpit" / burst).glob("*.jpg"))
    images = [perception.fit(cv2.imread(str(path))) for path in paths]

    def scored(gains):
        masks = (perception(cv2.multiply(image, (*gains, 1))).masks for image in images)
        return np.array(
            [cockpit.scores(m, p.with_suffix(".txt")) for m, p in zip(masks, paths, strict=True)]
        ).T

    recall, paint, pavement = scored((1, 1, 1))
    fall = max(recall.mean() - scored(gains)[0].mean() for gains in CASTS.values())
    print(
        f"\n{burst}: recall {recall.mean():.3f}, at least {recall.min():.3f}, {fall:.3f} less "
        f"under a cast; sky and cabin: {paint.max():.0f} px paint, {pavement.max():.2%} pavement"
    )
    assert recall.min() >= least_recall
    assert fall < 0.05
    assert paint.max() < 100
    assert pavement.max() < 0.03


def test_a_hold_line_is_found_at_the_bottom_left(perception, real_data):
    for name in ("10100.jpg", "10200.jpg"):
        masks = perception(cv2.imread(str(real_data / "cockpit/hold_line" / name))).masks
        found = masks[..., HOLD_SHORT] >= PRESENT
        corner = found[len(found) * 9 // 10 :, : found.shape[1] * 2 // 5]
        assert corner.sum() > max(500, 0.9 * found.sum())


def test_another_renderers_runway_has_no_paint(perception, real_data):
    paths = list((real_data / "runway").glob("*.png"))
    assert paths
    for path in paths:
        present = perception(cv2.imread(str(path))).masks >= PRESENT
        assert not present[..., [HOLD_SHORT, CENTERLINE]].any()
        assert present[..., PAVEMENT].mean() > 0.3
