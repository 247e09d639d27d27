"""Which inputs there are, under what names and with what QoS."""

from collections.abc import Callable, Iterator
from functools import partial

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.topics import absolute
from taxiway_filter.parameters import FilterParameters
from taxiway_replay.bags.catalogue import Catalogue
from taxiway_replay.doctor.check import Check, fail, ok, warn


class Inputs:
    """`names` gives the default name of each topic that is of use."""

    def __init__(self, source: Catalogue, given: FilterParameters, lidars: list[str]) -> None:
        self._source, self._given = source, given
        self.names: dict[str, str] = {}
        self.checks: list[Check] = []
        finders: dict[str, Callable[[], str | None]] = {
            topics.IMAGE: source.image_topic,
            **{name: partial(source.sensor_topic, name) for name in given.input_topics},
            **{name: partial(source.cloud_topic, name) for name in lidars},
        }
        for name, find in finders.items():
            try:
                topic = find()
            except InputError as error:
                self.checks.append(fail("topics", error, "publish it, or name its topic"))
                continue
            if topic:
                self.names[topic] = name
                self.checks += [self._found(name, topic), *self._qos(name, topic)]
            else:
                self.checks += self._missing(name)

    def _found(self, name: str, topic: str) -> Check:
        found = f"{topic} has {self._source.topics[topic].kind.rpartition('/')[2]} messages"
        if self._source.is_heard_as(name, topic):
            return ok("topics", found)
        rule = f"{absolute(name)}:={topic}"
        return warn(
            "topics",
            f"{found}, and the live nodes listen on {self._source.resolved(name)}",
            f"launch with remaps:={rule}, or give `taxiway run` --remap {rule}",
        )

    def _missing(self, name: str) -> Iterator[Check]:
        """That of a calibration or a transform has its own check."""
        given, found = (
            self._given,
            f"there is no {self._source.resolved(name)}, nor another of its type",
        )
        if name == topics.WHEEL_ODOMETRY:
            advice = "publish speed and yaw rate in an Odometry's twist: a pose needs them"
            yield (fail if given.map else warn)("topics", found, advice)
        elif name == topics.GNSS and not given.initial_pose:
            yield fail("topics", found, "publish a NavSatFix, or set `initial_pose`")
        elif name == topics.IMU:
            yield fail("topics", found, "publish an Imu, or set `yaw_rate_source` to odometry")

    def _qos(self, name: str, topic: str) -> Iterator[Check]:
        about = self._source.topics[topic]
        found = f"{topic} is {'best effort' if about.lossy else 'reliable'}"
        found += f" and {'transient local' if about.latched else 'volatile'}"
        if name == topics.TF_STATIC and (about.lossy or not about.latched):
            advice = (
                "make it reliable and transient local, or a node that starts late never hears it"
            )
            yield warn("QoS", found, advice)
        elif about.kind == topics.IMAGE_TYPES[0] and about.lossy:
            advice = (
                "with Fast DDS's defaults most large frames are lost: "
                "give the driver config/fastdds.xml, or make it reliable"
            )
            yield warn("QoS", found, advice)
        else:
            yield ok("QoS", found)
