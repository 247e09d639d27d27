"""Every frame of a bag through perception, the filter and the supervisor, in one process."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from tqdm import tqdm

from taxiway_core import topics
from taxiway_core.conversion import stamped
from taxiway_perception.images import UnreadableImage
from taxiway_perception.overlay import overlay
from taxiway_perception.parallel import each_frame
from taxiway_perception.perception import Percept, Perception
from taxiway_replay.bags.bag import Bag, Recorded
from taxiway_replay.bags.catalogue import Catalogue
from taxiway_replay.bags.types import new_message
from taxiway_replay.chain import Chain
from taxiway_replay.disagreement import Comparison
from taxiway_replay.run import Frame, Run
from taxiway_supervisor.capture.capturer import Capturer, Heard

# Hears each message under its default topic, once the chain has had it.
OnInput = Callable[[str, Recorded], None]
# Hears each image message, with what was made of it.
OnFrame = Callable[[Any, Percept | None, Frame], None]


def replay(
    bag: Bag,
    perception: Perception,
    chain: Chain,
    on_input: Sequence[OnInput] = (),
    on_frame: Sequence[OnFrame] = (),
    brief: bool = False,
) -> Run:
    """A `brief` one shows no progress, and leaves out what only a report needs."""
    run, rules, names = chain.run, chain.supervisor.parameters, input_names(bag, chain)
    capturer = Capturer(rules, lambda write: write()) if rules.capture_folder else None
    if capturer:
        on_input = [*on_input, partial(_keep, capturer, chain)]
        chain.listeners.append(lambda ns, x, _: capturer.on_decision(ns, x, chain.supervisor))
    comparison = Comparison(chain.localization)
    if not brief:
        on_frame = [*on_frame, partial(_for_report, run, comparison)]
    total = bag.topics[bag.image_topic()].count
    with tqdm(desc="replaying", total=total, unit="frame", disable=brief or None) as bar:
        on_frame = [*on_frame, lambda *_: bar.update()]
        feed(bag.records(names), names, perception, chain, on_input, on_frame)
    run.disagreements = comparison.places() if run.airport and not brief else None
    if capturer:
        capturer.finish()
        run.captures = capturer.saved
    unused = [] if rules.lidars else bag.cloud_topics()
    skipped = ", ".join(f"{n} {what}" for what, n in chain.localization.skipped.items())
    notes = (
        not run.useful and chain.problem,
        bag.damage and f"the bag was read as far as it goes: {bag.damage}",
        skipped and f"skipped {skipped}",
        capturer and capturer.problem,
        unused and f"the clouds were not used: add --lidar-topics {','.join(unused)}",
    )
    run.notes += [note for note in notes if isinstance(note, str) and note]
    return run


def feed(
    records: Iterable[Recorded],
    names: dict[str, str],
    perception: Perception,
    chain: Chain,
    on_input: Sequence[OnInput],
    on_frame: Sequence[OnFrame],
) -> None:
    """`names` gives the default name of each record's topic."""
    for record, percept in _perceived(records, perception):
        name, message = names[record.topic], record.message
        is_frame = record.kind in topics.IMAGE_TYPES
        chain.advance(record.time_ns)
        if message is None:
            chain.localization.skipped["corrupt messages"] += 1
        else:
            if not is_frame:
                chain.inputs[name](message)
            for hear in on_input:
                hear(name, record)
        if is_frame:
            image = message or stamped(new_message(record.kind), record.time_ns, "")
            seen = (percept.masks, percept.trust) if percept else (None, None)
            frame = chain.on_frame(image, *seen)
            for watch in on_frame:
                watch(image, percept, frame)


def input_names(source: Catalogue, chain: Chain) -> dict[str, str]:
    """The default name of each of its topics that is of use."""
    found = source.remaps_for_nodes(chain.localization.inputs, chain.supervisor.parameters.lidars)
    if truth := source.truth_topic():
        found[topics.GROUND_TRUTH] = truth
    return {topic: default for default, topic in found.items()}


def _keep(capturer: Capturer, chain: Chain, name: str, record: Recorded) -> None:
    if record.kind != topics.CLOUD_TYPE:
        heard = Heard(record.time_ns, name, record.kind, len(record.data), lambda: record.data)
        capturer.add(chain.now_ns, heard)


def _for_report(
    run: Run, comparison: Comparison, _: Any, percept: Percept | None, frame: Frame
) -> None:
    if percept and frame.is_in_time:
        run.add_picture(frame.stamp_ns, frame.trust, partial(overlay, percept))
        comparison.add(frame.estimate, frame.trust, percept.masks)


def _perceived(
    records: Iterable[Recorded], perception: Perception
) -> Iterator[tuple[Recorded, Percept | None]]:
    """In order, while other threads segment the next few frames."""

    def perceive(record: Recorded) -> Percept | None:
        try:
            return perception(perception.decode(record.message))
        except UnreadableImage:
            return None

    def is_frame(record: Recorded) -> bool:
        return record.kind in topics.IMAGE_TYPES and record.message is not None

    return each_frame(perceive, records, perception.parameters.threads, is_frame)
