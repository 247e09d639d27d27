"""A trial's footage through the filter and the supervisor."""

from collections.abc import Iterable, Sequence

import numpy as np

from taxiway_core import topics
from taxiway_core.bags import Record
from taxiway_perception.trust import Trust
from taxiway_replay.chain import Chain
from taxiway_replay.run import Run
from taxiway_sim.taxi import Taxi


def records(taxi: Taxi) -> Iterable[Record]:
    """The taxi's messages, with empty images."""
    return taxi.records(iter([np.zeros(1, np.uint8)] * taxi.frame_count))


def drive(
    stream: Iterable[Record], masks: Sequence[np.ndarray], trusts: Sequence[Trust], chain: Chain
) -> Run:
    for stamp_ns, topic, message in stream:
        chain.advance(stamp_ns)
        if topic == topics.COMPRESSED_IMAGE:
            index = len(chain.run.frames)
            chain.on_frame(message, masks[index], trusts[index])
        elif topic in chain.inputs:
            chain.inputs[topic](message)
    return chain.run
