"""`taxiway body`."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from taxiway_cli.output import claim
from taxiway_cli.settings import remaps, settings
from taxiway_core.files import write_bytes
from taxiway_core.sampling import Thinned, spread
from taxiway_perception.body_search import find_body
from taxiway_perception.contact_sheet import contact_sheet
from taxiway_perception.images import UnreadableImage
from taxiway_perception.media import find_files, read_frames
from taxiway_perception.segmenter import Segmenter
from taxiway_replay.bags.bag import is_bag, open_bag

_MASK, _CHECK = "body.png", "body_check.jpg"
_FRAMES = 48
_MAGENTA = (255, 0, 255)


def body(arguments: Namespace) -> None:
    segmenter = Segmenter(replace(settings(arguments)[0], body_mask=""))
    claim(arguments, _MASK, _CHECK)
    chosen = Thinned[Callable[[], np.ndarray]](_FRAMES)
    for path in arguments.recording:
        for frame in _frames(path, segmenter, arguments):
            chosen.offer(frame)
    images = []
    for frame in chosen.items():
        with suppress(UnreadableImage):
            images.append(segmenter.fit(frame()))
    found = find_body(images, [segmenter.segment(image).masks for image in images])
    write_bytes(arguments.out / _MASK, cv2.imencode(".png", found)[1].tobytes())
    on_body = found[..., None] > 127
    pictures = [np.where(on_body, (image + _MAGENTA) // 2, image) for image in spread(images, 6)]
    write_bytes(arguments.out / _CHECK, contact_sheet([p.astype(np.uint8) for p in pictures]))
    print(f"the body is {on_body.mean():.0%} of the frame: look at {arguments.out / _CHECK}")
    print(arguments.out / _MASK)


def _frames(
    path: Path, segmenter: Segmenter, arguments: Namespace
) -> Iterator[Callable[[], np.ndarray]]:
    """A bag's frames are decoded only if they are chosen."""
    if is_bag(path):
        with open_bag(path, remaps(arguments)) as bag:
            for _, _, message in bag.messages({bag.image_topic()}):
                if message is not None:
                    yield partial(segmenter.decode, message)
        return
    for frame in read_frames(find_files([path], [arguments.out / _MASK, arguments.out / _CHECK])):
        if frame.image is not None:
            yield segmenter.fit(frame.image).view
