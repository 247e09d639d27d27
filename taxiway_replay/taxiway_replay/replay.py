"""Every frame of a bag through perception, the filter and the supervisor, in one process."""

from collections.abc import Iterator
from functools import partial
from types import SimpleNamespace
from typing import Any

from tqdm import tqdm

from taxiway_core import topics
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.localization import Localization
from taxiway_perception.images import UnreadableImage
from taxiway_perception.overlay import overlay
from taxiway_perception.parallel import each_frame
from taxiway_perception.perception import Percept, Perception
from taxiway_replay.bag import Bag, Recorded
from taxiway_replay.chain import Chain
from taxiway_replay.disagreement import Comparison
from taxiway_replay.run import Run
from taxiway_supervisor.capture.capturer import Capturer, Heard
from taxiway_supervisor.parameters import SupervisorParameters


def replay(
    bag: Bag,
    perception: Perception,
    localization: Localization,
    rules: SupervisorParameters,
    brief: bool = False,
) -> Run:
    """A `brief` one shows no progress, and leaves out what only a report needs."""
    chain = Chain(bag.path.resolve().name, localization, rules)
    comparison = Comparison(localization.chart.paint) if localization.chart and not brief else None
    run, camera, problem = chain.run, bag.image_topic(), ""
    defaults = input_names(bag, chain)
    capturer = _capturer(chain) if rules.capture_folder else None
    with tqdm(
        desc="replaying", total=bag.count(camera), unit="frame", disable=brief or None
    ) as bar:
        for record, percept in _perceived(bag, camera, set(defaults), perception):
            name, message = defaults[record.topic], record.message
            chain.advance(record.time_ns)
            if capturer and message is not None and name not in rules.lidars:
                said = record.connection.msgtype, len(record.data), partial(bag.cdr, *record[2:])
                capturer.add(chain.now_ns, Heard(record.time_ns, name, *said))
            if record.topic != camera:
                if message is not None:
                    chain.inputs[name](message)
                continue
            bar.update()
            seen = (percept.masks, percept.trust) if percept else (None, None)
            frame = chain.on_frame(message or _stamped(record.time_ns), *seen)
            problem = localization.problem or problem
            if percept and not brief:
                run.add_picture(frame.stamp_ns, frame.trust, partial(overlay, percept))
            if percept and comparison and localization.view:
                comparison.add(frame.estimate, frame.trust, percept.masks, localization.view)
    run.disagreements = comparison.places() if comparison else None
    if capturer:
        capturer.finish()
        run.captures = capturer.saved
    unused = [] if rules.lidars else bag.cloud_topics()
    notes = (
        not run.useful and problem,
        bag.damage,
        capturer and capturer.problem,
        unused and f"the clouds were not used: add --lidar-topics {','.join(unused)}",
    )
    run.notes += [note for note in notes if isinstance(note, str) and note]
    return run


def input_names(bag: Bag, chain: Chain) -> dict[str, str]:
    """The default name of each of the bag's topics that is of use."""
    found = bag.remaps_for_nodes(chain.localization.inputs, chain.supervisor.parameters.lidars)
    if truth := bag.topic((topics.GROUND_TRUTH,), ("nav_msgs/msg/Odometry",), guess=False):
        found[topics.GROUND_TRUTH] = truth
    return {topic: default for default, topic in found.items()}


def _capturer(chain: Chain) -> Capturer:
    capturer = Capturer(chain.supervisor.parameters, lambda write: write())
    chain.on_decision = partial(capturer.on_decision, supervisor=chain.supervisor)
    return capturer


def _stamped(time_ns: int) -> Any:
    """Stands in for a message whose bytes are corrupt."""
    sec, nanosec = divmod(time_ns, NS_PER_S)
    return SimpleNamespace(header=SimpleNamespace(stamp=SimpleNamespace(sec=sec, nanosec=nanosec)))


def _perceived(
    bag: Bag, camera: str, wanted: set[str], perception: Perception
) -> Iterator[tuple[Recorded, Percept | None]]:
    """The bag's messages in order, while other threads segment the next few frames."""

    def perceive(record: Recorded) -> Percept | None:
        try:
            return perception(perception.decode(record.message))
        except UnreadableImage:
            return None

    def is_frame(record: Recorded) -> bool:
        return record.topic == camera and record.message is not None

    return each_frame(perceive, bag.records(wanted), perception.parameters.threads, is_frame)
