"""A trial's footage through the filter."""

from collections.abc import Iterable, Sequence

import numpy as np

from taxiway_core import topics
from taxiway_filter.chart import Chart
from taxiway_filter.localization import Localization
from taxiway_filter.parameters import FilterParameters
from taxiway_replay.run import Frame, Run
from taxiway_replay.study.footage import Footage
from taxiway_sim.taxi import Record, Taxi


def records(taxi: Taxi) -> list[Record]:
    """The taxi's messages, with empty images."""
    return list(taxi.records(iter([np.zeros(1, np.uint8)] * taxi.frame_count)))


def drive(
    stream: Iterable[Record],
    footage: Footage,
    masks: Sequence[np.ndarray],
    chart: Chart,
    parameters: FilterParameters,
) -> Run:
    localization, run = Localization(parameters, chart), Run("", chart.airport, parameters)
    handlers = localization.inputs | {topics.GROUND_TRUTH: run.add_truth}
    for stamp_ns, topic, message in stream:
        if topic == topics.COMPRESSED_IMAGE:
            index = len(run.frames)
            trust = float(footage.trust[index])
            estimate = localization.on_frame(message, masks[index], trust, footage.floor[index])
            run.frames.append(Frame(stamp_ns, trust, estimate))
        elif topic in handlers:
            handlers[topic](message)
    return run
