"""Chooses the frames that are worth labelling, and writes them with the model's drafts."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from taxiway_core.classes import CLASSES, PRESENT
from taxiway_core.files import whole
from taxiway_perception.images import UnreadableImage, from_message, write_masks
from taxiway_perception.perception import Perception
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.labelling import cvat, label_studio
from taxiway_supervisor.capture.store import are_alike

# Finer than between captures: a frame a few metres on is worth its own label.
_ALIKE = 1.5
_DESCRIPTION = """\
# For `taxiway train`, once the corrected labels are saved as {labels}.
images: images
format: {kind}
labels: {labels}
classes: {{{classes}}}
"""


def export(captures: Iterable[Path], perception: Perception, most: int, folder: Path) -> int:
    shapes, tasks, names = [], [], set()
    with whole(folder) as partial:
        (partial / "images").mkdir(parents=True)
        for capture in captures:
            stem = re.sub(r"[^\w.-]", "_", capture.resolve().name)
            while stem in names:  # from two vehicles
                stem += "x"
            names.add(stem)
            with open_bag(capture) as bag:
                topic = {bag.image_topic()}
                wanted = _chosen((m for *_, m in bag.messages(topic)), perception, most)
                for number, (*_, message) in enumerate(bag.messages(topic)):
                    if number in wanted:
                        name, image = f"{stem}_{number:04}.jpg", from_message(message)
                        masks = perception.masks(image)
                        cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 97])[1].tofile(
                            partial / "images" / name
                        )
                        write_masks((partial / "drafts" / name).with_suffix(".png"), masks)
                        shapes.append(cvat.image_element(name, masks >= PRESENT))
                        tasks.append(label_studio.task(name, masks >= PRESENT))
        cvat.write(shapes, partial)
        label_studio.write(tasks, partial)
        classes = ", ".join(f"{name}: {name}" for name in CLASSES)
        for kind, labels in (("cvat", "corrected.xml"), ("label_studio", "corrected.json")):
            text = _DESCRIPTION.format(kind=kind, labels=labels, classes=classes)
            (partial / f"{kind}.yaml").write_text(text)
    return len(shapes)


def _chosen(messages: Iterable[object], perception: Perception, most: int) -> set[int]:
    """The numbers of the most doubtful frames, no two of which are nearly the same picture."""
    scored = []
    for number, message in enumerate(messages):
        with suppress(UnreadableImage):
            if message is not None:
                trust = perception(perception.decode(message)).trust
                doubt = 1 - trust.overall + np.nan_to_num(trust.epistemic)
                scored.append((doubt, number, trust.grid.brightness))
    kept: dict[int, np.ndarray] = {}
    for _, number, picture in sorted(scored, key=lambda each: -each[0]):
        if len(kept) < most and not any(are_alike(picture, x, _ALIKE) for x in kept.values()):
            kept[number] = picture
    return set(kept)
