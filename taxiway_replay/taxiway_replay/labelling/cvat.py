"""Draft masks as "CVAT for images 1.1"."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

import cv2
import numpy as np

from taxiway_core.classes import CLASSES
from taxiway_replay.labelling.runs import run_lengths


def image_element(name: str, masks: np.ndarray) -> Element:
    image = Element("image", name=name, width=str(masks.shape[1]), height=str(masks.shape[0]))
    for index, label in enumerate(CLASSES):
        left, top, width, height = cv2.boundingRect(masks[..., index].astype(np.uint8))
        if width:
            runs = run_lengths(masks[top : top + height, left : left + width, index])
            box = {"left": left, "top": top, "width": width, "height": height, "z_order": -index}
            given = {key: str(value) for key, value in box.items()} | {"rle": str(runs)[1:-1]}
            SubElement(image, "mask", given, label=label, source="auto", occluded="0")
    return image


def write(images: list[Element], folder: Path) -> None:
    root = Element("annotations")
    SubElement(root, "version").text = "1.1"
    for number, image in enumerate(sorted(images, key=lambda each: each.attrib["name"])):
        image.set("id", str(number))
        root.append(image)
    ElementTree(root).write(folder / "cvat_drafts.xml", "utf-8", xml_declaration=True)
