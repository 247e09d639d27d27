"""Reads ROS 1 and ROS 2 bags, and chooses their topics."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from rosbags.highlevel import AnyReader
from rosbags.interfaces import Connection
from rosbags.typesys import Stores, get_typestore

from taxiway_core import topics
from taxiway_core.errors import InputError

SUFFIXES = (".mcap", ".db3", ".bag")
_IMAGE_TYPES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")
# Topics that share an input's type, and are never what a user means by it.
_NEVER_INPUTS = ("/ground_truth", "/taxiway/", "/tf")


class Recorded(NamedTuple):
    """`message` is None if its bytes are corrupt."""

    time_ns: int
    message: Any
    connection: Connection
    data: bytes

    @property
    def topic(self) -> str:
        return self.connection.topic


class Bag:
    """`remaps` gives the bag's topic for a default name. `damage` says why reading ended early."""

    def __init__(self, path: Path, reader: AnyReader, remaps: dict[str, str]) -> None:
        self.path, self.reader, self.damage = path, reader, ""
        self._remaps = {absolute(default): absolute(topic) for default, topic in remaps.items()}
        self._types = {c.topic: c.msgtype for c in reader.connections}
        for topic in self._remaps.values():
            if topic not in self._types:
                raise InputError(
                    f"{path} has no topic {topic}: it has {', '.join(sorted(self._types))}"
                )

    def image_topic(self) -> str:
        topic = self.topic((topics.IMAGE, topics.COMPRESSED_IMAGE), _IMAGE_TYPES)
        if topic is None:
            raise InputError(
                f"{self.path} has no Image or CompressedImage topic: "
                f"it has {', '.join(sorted(self._types))}"
            )
        return topic

    def sensor_topics(self, wanted: Iterable[str]) -> dict[str, str]:
        """The bag's topic for each of these inputs of the filter that it has."""
        # Another topic of /initialpose's type is most likely some other localizer's output.
        found = {
            default: self.topic(
                (default,), (topics.SENSOR_TYPES[default],), guess=default != topics.INITIAL_POSE
            )
            for default in wanted
        }
        return {default: topic for default, topic in found.items() if topic}

    def remaps_for_nodes(self, sensors: Iterable[str], lidars: Iterable[str]) -> dict[str, str]:
        image = self.image_topic()
        default = topics.IMAGE if self._types[image] == _IMAGE_TYPES[0] else topics.COMPRESSED_IMAGE
        clouds = {topic: absolute(topic) for topic in lidars}
        if missing := set(clouds.values()) - set(self.cloud_topics()):
            there = ", ".join(self.cloud_topics()) or "none"
            raise InputError(f"{self.path} has no PointCloud2 on {min(missing)}: it has {there}")
        return {default: image} | self.sensor_topics(sensors) | clouds

    def cloud_topics(self) -> list[str]:
        return sorted(t for t, kind in self._types.items() if kind == "sensor_msgs/msg/PointCloud2")

    def topic(
        self, defaults: tuple[str, ...], types: tuple[str, ...], guess: bool = True
    ) -> str | None:
        """A remap, else a default name, else the bag's only topic of the type."""
        names = [absolute(default) for default in defaults]
        for topic in [self._remaps[name] for name in names if name in self._remaps] or names:
            if self._types.get(topic) in types:
                return topic
            if topic in self._types:
                raise InputError(
                    f"{self.path}: {topic} is a {self._types[topic]}, not a {types[0]}"
                )
        choices = sorted(
            t
            for t, kind in self._types.items()
            if guess and kind in types and not t.startswith(_NEVER_INPUTS)
        )
        if len(choices) > 1:
            raise InputError(
                f"{self.path} has several topics for {names[0]}: "
                f"add --remap {names[0]}:=TOPIC with one of {', '.join(choices)}"
            )
        return choices[0] if choices else None

    def count(self, topic: str) -> int:
        return sum(c.msgcount for c in self.reader.connections if c.topic == topic)

    def raw(self, connections: list[Connection]) -> Iterator[tuple[Connection, int, bytes]]:
        """As far as the recording goes."""
        try:
            yield from self.reader.messages(connections)
        except Exception as error:  # each storage and each codec raises its own kinds
            self.damage = f"{self.path} is damaged, and was read as far as it goes: {error}"

    def records(self, wanted: set[str]) -> Iterator[Recorded]:
        for connection, time_ns, data in self.raw(
            [c for c in self.reader.connections if c.topic in wanted]
        ):
            try:
                message = self.reader.deserialize(data, connection.msgtype)
            except Exception:
                message = None
            yield Recorded(time_ns, message, connection, data)

    def messages(self, wanted: set[str]) -> Iterator[tuple[str, int, Any]]:
        """Topic, time of recording and message."""
        return ((each.topic, each.time_ns, each.message) for each in self.records(wanted))

    def cdr(self, connection: Connection, data: bytes) -> bytes:
        """A message's bytes as ROS 2 has them."""
        reader = self.reader
        return bytes(data if reader.is2 else reader.typestore.ros1_to_cdr(data, connection.msgtype))


def absolute(topic: str) -> str:
    return "/" + topic.lstrip("/")


def is_bag(path: Path) -> bool:
    files = path.iterdir() if path.is_dir() else [path]
    return any(file.suffix in SUFFIXES or file.name == "metadata.yaml" for file in files)


@contextmanager
def open_bag(path: Path, remaps: dict[str, str] | None = None) -> Iterator[Bag]:
    """Takes a bag's folder, its metadata.yaml, or a .mcap, .db3 or .bag file."""
    if not path.exists():
        raise InputError(f"{path}: no such bag")
    sources = [path.parent if path.name == "metadata.yaml" else path]
    if path.is_dir() and not (path / "metadata.yaml").exists():
        sources = sorted(file for file in path.iterdir() if file.suffix in SUFFIXES)
        if not sources:
            raise InputError(
                f"{path} is not a bag: it has no metadata.yaml, .mcap, .db3 or .bag file"
            )
    try:
        reader = AnyReader(sources, default_typestore=get_typestore(Stores.ROS2_JAZZY))
        reader.open()
    except Exception as error:
        raise InputError(f"{path} can't be read as a bag: {' '.join(str(error).split())}") from None
    try:
        yield Bag(path, reader, remaps or {})
    finally:
        reader.close()
