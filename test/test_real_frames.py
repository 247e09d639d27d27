"""The shipped model on frames that it was never trained on. `pytest -s` prints the figures."""

import cv2
import numpy as np
import pytest

import cockpit
from taxiway_core.classes import CENTERLINE, HOLD_SHORT, PAVEMENT, PRESENT
from taxiway_sim.corruptions import HELD_OUT, PRACTISED
from test_trust import useless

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
        masks = (
            perception(cv2.multiply(image, (*gains, 1))).masks_at(cockpit.SIZE) for image in images
        )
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


def test_good_masks_of_real_frames_are_trusted_and_useless_views_are_not(perception, real_data):
    for burst in ("straight", "curve", "runway_exit"):
        images = [cv2.imread(str(x)) for x in sorted(real_data.glob(f"cockpit/{burst}/*.jpg"))]
        good = [perception(image).trust.overall for image in images]
        bad = [perception(image).trust.overall for image in useless(images[0]).values()]
        print(f"\n{burst}: trust {min(good):.2f} to {max(good):.2f}; if useless, {max(bad):.2f}")
        assert min(good) > 0.5
        assert max(bad) < 0.3


def test_no_real_frame_that_has_lost_its_line_is_trusted(perception, real_data):
    """As they are, none has: so they are corrupted."""
    rng, trusts = np.random.default_rng(0), []
    for burst in ("straight", "curve", "runway_exit"):
        path = min(real_data.glob(f"cockpit/{burst}/*.jpg"))
        image = perception.fit(cv2.imread(str(path)))
        for corrupt in (PRACTISED | HELD_OUT).values():
            percept = perception(corrupt(image, 0.9, rng))
            if cockpit.scores(percept.masks, path.with_suffix(".txt"))[0] < 0.3:
                trusts.append(percept.trust.overall)
    print(f"\n{len(trusts)} frames lost their line; most trust {max(trusts):.2f}")
    assert len(trusts) > 5
    assert max(trusts) <= 0.5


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
