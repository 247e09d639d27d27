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


def bursts(curve_misses):
    """Those of plain lines. The curve misses its target, for the reason given."""
    missed = pytest.mark.xfail(reason=curve_misses, raises=AssertionError, strict=True)
    names = "straight", "runway_exit", pytest.param("curve", marks=missed)
    return pytest.mark.parametrize("burst", names)


@bursts(curve_misses="another marking in it is taken for centerline")
def test_real_frames_whose_line_is_found_are_trusted(perception, real_data, burst):
    paths = sorted(real_data.glob(f"cockpit/{burst}/*.jpg"))
    trusts = [perception(cv2.imread(str(path))).trust.overall for path in paths]
    print(f"\n{burst}: trust {min(trusts):.3f} to {max(trusts):.3f}")
    assert min(trusts) > 0.5


def test_useless_views_of_real_frames_are_not_trusted(perception, real_data):
    firsts = [min(burst.glob("*.jpg")) for burst in (real_data / "cockpit").iterdir()]
    views = [x for path in firsts for x in useless(perception.fit(cv2.imread(str(path)))).values()]
    most = max(perception(view).trust.overall for view in views)
    print(f"\n{len(views)} useless views: trust at most {most:.3f}")
    assert most < 0.3


@bursts(curve_misses="overexposed, only that other marking is left")
def test_no_real_frame_that_has_lost_its_line_is_trusted(perception, real_data, burst):
    """As they are, none has: so they are corrupted."""
    path, trusts = min(real_data.glob(f"cockpit/{burst}/*.jpg")), []
    image = perception.fit(cv2.imread(str(path)))
    for corrupt in (PRACTISED | HELD_OUT).values():
        percept = perception(corrupt(image, 0.9, np.random.default_rng(0)))
        if cockpit.scores(percept.masks, path.with_suffix(".txt"))[0] < 0.3:
            trusts.append(round(percept.trust.overall, 3))
    print(f"\n{burst}: {len(trusts)} lost their line, the most trusted at {sorted(trusts)[-3:]}")
    assert max(trusts) <= 0.5


def test_a_monochrome_frame_with_no_line_found_is_not_trusted(perception, real_data):
    grey = cv2.imread(str(min(real_data.glob("cockpit/curve/*.jpg"))), cv2.IMREAD_GRAYSCALE)
    trust = perception(cv2.merge([grey] * 3)).trust
    assert trust.area[CENTERLINE] > 1e-3 or trust.overall < 0.5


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
