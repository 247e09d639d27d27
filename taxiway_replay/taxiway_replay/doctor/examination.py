"""Listens to a source, runs the stack on some of its frames, and gathers the checks."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Any

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.localization import Localization
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.rig import Rig
from taxiway_filter.transforms import StaticTransforms
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_replay.bags.bag import Recorded
from taxiway_replay.bags.catalogue import Catalogue
from taxiway_replay.chain import Chain
from taxiway_replay.doctor.check import Check, fail, warn
from taxiway_replay.doctor.devices import device_checks
from taxiway_replay.doctor.inputs import Inputs
from taxiway_replay.doctor.motion import Motion
from taxiway_replay.doctor.picture import Picture
from taxiway_replay.doctor.place import map_checks, paint_checks
from taxiway_replay.doctor.rig import rig_checks
from taxiway_replay.doctor.timing import Stream
from taxiway_replay.replay import feed
from taxiway_supervisor.parameters import SupervisorParameters

_FRAMES_APART_NS = 18 * NS_PER_S // 100


class Examination:
    """A setting that is refused is a check, and the rest are made without it."""

    def __init__(
        self, perception: PerceptionParameters, given: FilterParameters, rules: SupervisorParameters
    ) -> None:
        self.checks: list[Check] = []
        self._perception = self._open_model(perception)
        self._localization, self._lidars = self._open_filter(given), rules.lidars
        self._chain = Chain("", self._localization, replace(rules, lidar_topics=""))
        self.picture = Picture(self._localization)
        self._motion, self._moving = Motion(), StaticTransforms()
        self._last: dict[str, Any] = {}

    def examine(
        self, source: Catalogue, read: Callable[[Collection[str]], Iterator[Recorded]]
    ) -> None:
        localization, run = self._localization, self._chain.run
        inputs = Inputs(source, localization.parameters, self._lidars)
        streams = {name: Stream(topic, name) for topic, name in inputs.names.items()}
        records = self._noted(read({*inputs.names, topics.TF} & {*source.topics}), inputs, streams)
        feed(records, inputs.names, self._perception, self._chain, (), [self.picture.on_frame])

        camera, image = streams.get(topics.IMAGE), self._last.get(topics.IMAGE)
        self.checks += inputs.checks
        for stream in streams.values():
            self.checks += stream.checks(camera.lag_s if camera else None)
        self.checks += rig_checks(self._last, localization, self._moving)
        self.checks += self._motion.checks()
        if localization.parameters.map:
            self.checks += map_checks(localization, self._motion.places)
        if image and run.frames:
            self.checks += paint_checks(run, localization, image.header.frame_id)
        self.checks += device_checks(self._perception, image, camera.rate_hz if camera else 0)

    def _noted(
        self, records: Iterator[Recorded], inputs: Inputs, streams: dict[str, Stream]
    ) -> Iterator[Recorded]:
        """Notes them all, and passes on what the stack needs: five frames a second are enough."""
        framed_ns = -_FRAMES_APART_NS
        hearers = {
            topics.WHEEL_ODOMETRY: self._motion.on_odometry,
            topics.GNSS: self._motion.on_fix,
            topics.TF: self._moving.add,
            topics.TF_STATIC: self._moving.add,
        }
        for record in records:
            name = inputs.names.get(record.topic, topics.TF)
            if record.message and name in hearers:
                hearers[name](record.message)
            if name == topics.TF:
                continue
            streams[name].add(record)
            if record.message:
                self._last[name] = record.message
            if name == topics.IMAGE and abs(record.time_ns - framed_ns) >= _FRAMES_APART_NS:
                framed_ns = record.time_ns
                yield record
            elif name in self._chain.inputs:
                yield record

    def _open_model(self, given: PerceptionParameters) -> Perception:
        try:
            perception = Perception(given)
            perception.warm_up()
            return perception
        except (InputError, OSError) as error:
            advice = "mend `model`, `backend` or `device`; the defaults stand in for them here"
            self.checks.append(fail("devices", error, advice))
            return Perception()

    def _open_filter(self, given: FilterParameters) -> Localization:
        if not given.map:
            self.checks.append(warn("map", "none was given", "for a pose, add --map"))
        try:
            Rig(given)
        except InputError as error:
            self.checks.append(fail("calibration", error, "mend the file, or unset `calibration`"))
            given = replace(given, calibration="")
        try:
            return Localization(given)
        except InputError as error:
            self.checks.append(fail("map", error, "see what it holds with `taxiway map`"))
            return Localization(replace(given, map=""))
