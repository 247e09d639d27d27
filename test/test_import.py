import csv
import json

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pycocotools import mask as rle

from taxiway_core.errors import InputError
from taxiway_core.names import Names
from taxiway_training.dataset import Dataset
from taxiway_training.importing import exports
from taxiway_training.importing.splits import _hold_out

HEIGHT, WIDTH = 40, 50
# Left, top, right and bottom of each class in every frame.
BOXES = {"hold": (5, 30, 45, 33), "line": (24, 10, 26, 30), "road": (0, 10, 50, 40)}
NAMES = [f"{run}/frame_{index}.png" for run in ("day", "dusk") for index in range(2)]
NAMED = "classes: {hold_short: hold, centerline: line, pavement: road}\n"
SPLITS = "splits: {train: images/day, validation: images/dusk}\n"


def region(name):
    left, top, right, bottom = BOXES[name]
    pixels = np.zeros((HEIGHT, WIDTH), bool)
    pixels[top:bottom, left:right] = True
    return pixels


def corners(name):
    left, top, right, bottom = BOXES[name]
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


TRUTH = np.dstack([region(name) for name in BOXES]) * np.uint8(255)
INDICES = ((TRUTH > 0) * (3, 2, 1)).max(axis=2).astype(np.uint8)
PALETTE = np.array([(0, 0, 0), (90, 90, 90), (255, 200, 0), (255, 0, 0)], np.uint8)


def save(path, picture):
    path.parent.mkdir(parents=True, exist_ok=True)
    (picture if isinstance(picture, Image.Image) else Image.fromarray(picture)).save(path)


@pytest.fixture
def root(tmp_path):
    for seed, name in enumerate(NAMES):
        noise = np.random.default_rng(seed).integers(256, size=(HEIGHT, WIDTH, 3), dtype=np.uint8)
        save(tmp_path / "images" / name, noise)
    return tmp_path


@pytest.fixture
def imported(taxiway, root):
    def run(text, command=taxiway):
        (root / "data.yaml").write_text("images: images\n" + text)
        return command("import", root / "data.yaml", "--out", root / "out")

    return run


def indexed(root, picture=INDICES):
    for name in NAMES:
        save(root / "masks" / name, picture)
    return "format: indexed\nlabels: masks\nclasses: {hold_short: 3, centerline: 2, pavement: 1}\n"


def palette(root):
    picture = Image.fromarray(INDICES)
    picture.putpalette(PALETTE.ravel().tolist())
    return indexed(root, picture)


def sixteen_bit(root):
    return indexed(root, INDICES.astype(np.uint16))


def colour(root):
    for name in NAMES:
        save(root / "images" / name.replace(".png", "_label.PNG"), PALETTE[INDICES])
    return (
        "format: color\nlabels: images/*_label.png\n"
        "classes: {hold-short: red, centerline: '#FFC800', pavement: 'rgb(90, 90, 90)'}\n"
    )


def per_class(root):
    for name in NAMES:
        save(root / "hold" / name, region("hold").astype(np.uint8))
        save(root / "line" / name, np.dstack([0 * TRUTH, TRUTH[..., 1]]))
        save(root / "road" / name, region("road"))
    return "format: per_class\n" + NAMED


def ours(root):
    indexed(root, TRUTH)
    return "format: taxiway\nlabels: masks\n"


def coco(root):
    packed = rle.encode(np.asfortranarray(region("hold").astype(np.uint8)))
    outlines = [
        packed | {"counts": packed["counts"].decode()},
        [np.ravel(corners("line")).tolist()],
        {"size": [HEIGHT, WIDTH], "counts": [10, 30] * WIDTH},
    ]
    saved = {
        "categories": [{"id": 7 + n, "name": name} for n, name in enumerate(BOXES)],
        "images": [
            {
                "id": n,
                "file_name": "C:\\work\\" + name.replace("/", "\\"),
                "height": HEIGHT,
                "width": WIDTH,
            }
            for n, name in enumerate(NAMES)
        ],
        "annotations": [
            {"image_id": image, "category_id": 7 + n, "segmentation": outline}
            for image in range(len(NAMES))
            for n, outline in enumerate(outlines)
        ],
    }
    (root / "coco.json").write_text(json.dumps(saved), "utf-8-sig")
    return "format: coco\nlabels: coco.json\n" + NAMED


def cvat(root, line='<mask label="line" rle="0, 40" left="24" top="10" width="2" height="20"/>'):
    shapes = (
        '<box label="hold" xtl="23.5" ytl="11.5" xbr="26.5" ybr="51.5" rotation="90"/>'
        f'{line}<polygon label="road" points="0,10;50,10;50,40;0,40"/><tag label="sunny"/>'
    )
    images = (
        f'<image name="{n}" width="{WIDTH}" height="{HEIGHT}">{shapes}</image>' for n in NAMES
    )
    (root / "annotations.xml").write_text(f"<annotations>{''.join(images)}</annotations>")
    return "format: CVAT\nlabels: annotations.xml\n" + NAMED


def brush(pixels):
    """Every pixel as one stretch of four equal bytes."""
    bits = f"{4 * pixels.size:032b}" + "00111" + "0010" * 4
    bits += "".join("1" + "00" + "011" + str(int(on)) * 8 for on in pixels.flat)
    return np.packbits([int(bit) for bit in bits]).tolist()


def label_studio(root):
    values = [
        {"rectanglelabels": ["hold"], "x": 10, "y": 75, "width": 80, "height": 7.5},
        {"brushlabels": ["line"], "format": "rle", "rle": brush(region("line"))},
        {"polygonlabels": ["road"], "points": (np.array(corners("road")) * (2, 2.5)).tolist()},
    ]
    size = {"original_width": WIDTH, "original_height": HEIGHT}
    done = [
        {"result": [{"value": v} | size for v in values]},
        {"was_cancelled": True, "result": []},
    ]
    urls = [f"/data/local-files/?d=my%20data/{name}" for name in NAMES[:2]]
    urls += [f"/data/upload/{name.replace('/', '/0a1b2c3d-')}" for name in NAMES[2:]]
    tasks = [{"data": {"image": url}, "annotations": done} for url in urls]
    (root / "tasks.json").write_text(json.dumps(tasks))
    return "format: Label Studio\nlabels: tasks.json\n" + NAMED


@pytest.mark.parametrize(
    "write", [indexed, palette, sixteen_bit, colour, per_class, ours, coco, cvat, label_studio]
)
def test_every_format_gives_the_same_masks(imported, root, write):
    said = imported(write(root) + SPLITS)
    dataset = Dataset.open(root / "out")
    assert (len(dataset.train), len(dataset.validation)) == (2, 2)
    assert all(np.array_equal(f.read()[1], TRUTH) for f in dataset.train + dataset.validation)
    assert "6.00% (100%)" in said
    assert cv2.imread(str(root / "out/check.jpg")).any()


def test_a_cover_hides_what_is_under_it(imported, root):
    imported(coco(root).replace("hold_short: hold", "hold_short: [], cover: hold") + SPLITS)
    masks = Dataset.open(root / "out").train[0].read()[1]
    assert np.array_equal(masks[..., 2] > 0, region("road") & ~region("hold"))


def test_lists_name_frames_in_any_of_the_usual_ways(imported, root):
    lines = (
        "# train\r\nday/frame_0\r\n\r\n/home/other/images/day/frame_1.png masks/x.png\r\ngone.png"
    )
    (root / "train.txt").write_text(lines, "utf-8-sig")
    (root / "val.csv").write_text('"dusk\\frame_0.png",1\n')
    imported(indexed(root) + "splits: {train: train.txt, val: val.csv}\ncondition: folder\n")
    dataset = Dataset.open(root / "out")
    assert [frame.condition for frame in dataset.train + dataset.validation] == [
        "day",
        "day",
        "dusk",
    ]
    problems = dict(csv.reader((root / "out/unmatched.csv").read_text().splitlines()))
    assert problems["train.txt: gone.png"] == "in a split, but no such image"
    assert problems[str(root / "images" / NAMES[3])] == "in no split"


def test_files_left_over_are_listed(imported, root):
    text = indexed(root)
    (root / "masks" / NAMES[0]).rename(root / "masks/stray.png")
    (root / "images/day/lost.png").symlink_to("/Volumes/disk/lost.png")
    (root / "images/day/._frame_1.png").write_bytes(b"\0\5")
    imported(text + SPLITS)
    problems = [row[1] for row in csv.reader((root / "out/unmatched.csv").read_text().splitlines())]
    assert {"no labels", "labels with no image", "broken link"} <= set(problems)


def test_a_recording_in_two_splits_is_refused_unless_frames_are_independent(
    imported, refusal, root
):
    (root / "a.txt").write_text("\n".join(NAMES[:3]))
    (root / "b.txt").write_text(NAMES[3])
    text = indexed(root) + "splits: {train: a.txt, validation: b.txt}\n"
    assert "are of one recording, 'dusk/frame_*'" in imported(text, refusal)
    assert not (root / "out").exists()
    imported(text + "recording: frame\n")
    assert "never overwritten" in imported(text + "recording: '(.*)'\n", refusal)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("hold_short: 3", "hold_short: 4", "no frame has 4, which is given for hold_short"),
        ("hold_short: 3,", "", "`hold_short` is missing"),
        ("labels:", "lables:", "the nearest is 'labels'"),
        ("labels: masks", "labels: masks/*_gt.png", "none of 4 images"),
        ("images/dusk", "images/day", "is in both train and validation"),
        (SPLITS, "", "calibration needs 20 frames"),
    ],
)
def test_a_mistake_in_the_description_is_named(imported, refusal, root, old, new, complaint):
    assert complaint in imported((indexed(root) + SPLITS).replace(old, new), refusal)


def test_labels_that_would_train_wrongly_are_refused(imported, refusal, root):
    assert "it is 50x20, and its image is 50x40" in imported(
        indexed(root, INDICES[::2]) + SPLITS, refusal
    )
    assert "format: colour" in imported(indexed(root, PALETTE[INDICES]) + SPLITS, refusal)
    text = cvat(root, '<polyline label="line" points="25,10;25,30"/>')
    assert "'line' is drawn with no area" in imported(text + SPLITS, refusal)
    (root / "images" / NAMES[2]).write_bytes((root / "images" / NAMES[0]).read_bytes())
    assert "is the same image as" in imported(indexed(root) + SPLITS, refusal)


@given(st.lists(st.integers(20, 400), min_size=2, max_size=30))
def test_a_split_of_ours_keeps_recordings_whole_and_enough_to_train_and_calibrate(sizes):
    recordings = {f"{r}/{n}": str(r) for r, size in enumerate(sizes) for n in range(size)}
    chosen = dict.fromkeys(recordings, "train") | _hold_out(recordings, test=True)
    assert len({(recordings[name], split) for name, split in chosen.items()}) == len(sizes)
    splits = list(chosen.values())
    assert splits.count("calibration") >= 20
    assert splits.count("train") >= max(sizes)


def test_a_name_that_fits_two_files_is_not_guessed():
    names = Names([("a/1.png", "a"), ("b/1.png", "b")])
    assert names.find("/elsewhere/b/1.png") == "b"
    with pytest.raises(InputError, match="could be"):
        names.find("1.png")


def test_a_namesake_in_another_recording_is_no_match():
    assert Names([("day/1.png", 1), ("dusk/2.png", 2)]).find("/elsewhere/dusk/1.png") is None


@given(st.binary(max_size=60))
def test_a_damaged_brush_is_an_error_and_nothing_worse(tail):
    data = bytes(brush(np.zeros((2, 3), bool))[:7]) + tail
    try:
        regions = exports._drawn(lambda *size: [("x", exports._brush(data, *size))], 2, 3)
    except InputError:
        return
    assert regions[0][1].shape == (2, 3)


@given(st.integers(0, 999), st.floats(0, 1))
def test_cocos_packed_runs_come_back_and_ones_that_do_not_fit_are_refused(seed, share):
    pixels = np.random.default_rng(seed).random((HEIGHT, WIDTH)) < share**4
    text = rle.encode(np.asfortranarray(pixels.astype(np.uint8)))["counts"].decode()
    assert np.array_equal(exports._runs(exports._unpacked(text), WIDTH, HEIGHT).T, pixels)
    with pytest.raises(ValueError, match="don't fill"):
        exports._runs(exports._unpacked(text + "ooo7"), WIDTH, HEIGHT)
