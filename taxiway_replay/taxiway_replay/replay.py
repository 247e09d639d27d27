"""Every frame of a bag through perception and the filter, in one process."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

from tqdm import tqdm

from taxiway_core import topics
from taxiway_core.stamps import stamp_ns
from taxiway_filter.estimate import Estimate, Outcome
from taxiway_filter.localization import Localization
from taxiway_perception.images import UnreadableImage
from taxiway_perception.overlay import overlay
from taxiway_perception.perception import Percept, Perception
from taxiway_replay.bag import Bag
from taxiway_replay.disagreement import Comparison
from taxiway_replay.run import Frame, Run

_FRAMES_AHEAD = 3


def replay(bag: Bag, perception: Perception, localization: Localization) -> Run:
    run = Run(bag.path.resolve().name, localization.airport, localization.parameters)
    comparison = Comparison(localization.chart.paint) if localization.chart else None
    image_topic = bag.image_topic()
    handlers = _handlers(bag, localization, run)
    problem = ""
    with tqdm(desc="replaying", total=bag.count(image_topic), unit="frame", disable=None) as bar:
        for topic, time_ns, message, percept in _perceived(
            bag, image_topic, set(handlers), perception
        ):
            if topic != image_topic:
                if message is not None:
                    handlers[topic](message)
                continue
            bar.update()
            if message is None:
                run.frames.append(Frame(time_ns, 0.0, Estimate(Outcome.UNREADABLE)))
                continue
            masks, trust, floor = None, 0.0, 0.0
            if percept:
                masks, trust, floor = percept.masks, percept.trust.overall, percept.trust.floor
            estimate = localization.on_frame(message, masks, trust, floor)
            run.frames.append(Frame(stamp_ns(message), trust, estimate))
            problem = localization.problem or problem
            if percept:
                run.add_picture(stamp_ns(message), trust, partial(overlay, percept))
            if percept and comparison and localization.view:
                comparison.add(estimate, trust, percept.masks, localization.view)
    run.disagreements = comparison.places() if comparison else None
    if problem and not run.useful:
        run.notes.append(problem)
    run.notes += [bag.damage] if bag.damage else []
    return run


def sensor_handlers(bag: Bag, localization: Localization) -> dict[str, Callable[[Any], None]]:
    """What takes the messages of each of the bag's sensor topics."""
    inputs = localization.inputs
    return {topic: inputs[default] for default, topic in bag.sensor_topics(inputs).items()}


def _handlers(bag: Bag, localization: Localization, run: Run) -> dict[str, Callable[[Any], None]]:
    handlers = sensor_handlers(bag, localization)
    if truth := bag.topic((topics.GROUND_TRUTH,), ("nav_msgs/msg/Odometry",), guess=False):
        handlers[truth] = run.add_truth
    return handlers


def _perceived(
    bag: Bag, image_topic: str, others: set[str], perception: Perception
) -> Iterator[tuple[str, int, Any, Percept | None]]:
    """The bag's messages in order, while a second thread segments the next few frames."""

    def perceive(message: Any) -> Percept | None:
        try:
            return perception(perception.decode(message))
        except UnreadableImage:
            return None

    pending: deque[tuple[str, int, Any, Future[Percept | None] | None]] = deque()
    ahead = 0
    with ThreadPoolExecutor(1) as worker:
        for topic, time_ns, message in bag.messages({image_topic, *others}):
            is_frame = topic == image_topic and message is not None
            pending.append(
                (topic, time_ns, message, worker.submit(perceive, message) if is_frame else None)
            )
            ahead += is_frame
            while pending and (ahead > _FRAMES_AHEAD or pending[0][3] is None):
                topic, time_ns, message, future = pending.popleft()
                ahead -= future is not None
                yield topic, time_ns, message, future.result() if future else None
        for topic, time_ns, message, future in pending:
            yield topic, time_ns, message, future.result() if future else None
