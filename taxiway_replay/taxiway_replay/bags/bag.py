"""A ROS 1 or ROS 2 bag, as one stream of ROS 2 messages."""

import heapq
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import zstandard
from rosbags.serde import SerdeError
from rosbags.typesys import TypesysError

from taxiway_core.bags import TYPES
from taxiway_core.errors import InputError
from taxiway_core.topics import absolute
from taxiway_replay.bags.catalogue import Catalogue, Topic
from taxiway_replay.bags.salvage import Channel
from taxiway_replay.bags.storage import METADATA, SUFFIXES, Storage, files_of

_RENAMED = {"tf/msg/tfMessage": "tf2_msgs/msg/TFMessage"}


class Recorded(NamedTuple):
    """`data` is CDR, and `message` is None if that is corrupt."""

    time_ns: int
    topic: str
    kind: str
    data: bytes
    message: Any

    @classmethod
    def of(cls, time_ns: int, topic: str, kind: str, data: bytes) -> "Recorded":
        try:
            return cls(time_ns, topic, kind, data, TYPES.deserialize_cdr(data, kind))
        except Exception:
            return cls(time_ns, topic, kind, data, None)


class Bag(Catalogue):
    """A topic with no messages is left out."""

    def __init__(
        self, path: Path, files: list[Storage], missing: list[str], remaps: dict[str, str]
    ) -> None:
        self.path, self._files, self._missing = path, files, missing
        self.start_ns = min(file.start_ns for file in files)
        self.end_ns = max(file.end_ns for file in files)
        known: dict[str, Topic] = {}
        for file in files:
            for channel, count in (+file.counts).items():
                name, kind = absolute(channel.topic), _RENAMED.get(channel.kind, channel.kind)
                topic = known.get(name) or Topic(kind, channel.latched, channel.lossy)
                known[name] = replace(topic, count=topic.count + count)
        if not known:
            raise InputError(f"{path} can't be read as a bag: {self.damage or 'it is empty'}")
        super().__init__(str(path), known, remaps)

    @property
    def damage(self) -> str:
        """What is missing from it, so far as it has been read."""
        lost = [f"{name} is missing" for name in self._missing]
        return "; ".join(lost + [file.damage for file in self._files if file.damage])

    def raw(self, wanted: Collection[str]) -> Iterator[tuple[int, str, bytes]]:
        """Time of recording, topic and CDR bytes."""
        streams = [
            file.read({channel for channel in file.counts if absolute(channel.topic) in wanted})
            for file in self._files
        ]
        for time_ns, channel, data in heapq.merge(*streams, key=lambda stored: stored[0]):
            yield time_ns, absolute(channel.topic), _cdr(channel, data)

    def records(self, wanted: Collection[str]) -> Iterator[Recorded]:
        for time_ns, topic, data in self.raw(wanted):
            yield Recorded.of(time_ns, topic, self.topics[topic].kind, data)

    def messages(self, wanted: Collection[str]) -> Iterator[tuple[str, int, Any]]:
        """Topic, time of recording and message."""
        return ((each.topic, each.time_ns, each.message) for each in self.records(wanted))


def _cdr(channel: Channel, data: bytes) -> bytes:
    """Empty if the bytes are corrupt, or of a ROS 1 type that ROS 2 lacks."""
    with suppress(SerdeError, TypesysError, KeyError, zstandard.ZstdError):
        if channel.is_ros1:
            return bytes(TYPES.ros1_to_cdr(data, _RENAMED.get(channel.kind, channel.kind)))
        # A recorder may compress each message by itself. CDR never begins as zstd does.
        if data.startswith(zstandard.FRAME_HEADER):
            return zstandard.ZstdDecompressor().decompressobj().decompress(data)
        return data
    return b""


def is_bag(path: Path) -> bool:
    files = path.iterdir() if path.is_dir() else [path]
    return any(file.name.endswith(SUFFIXES) or file.name == METADATA for file in files)


@contextmanager
def open_bag(path: Path, remaps: dict[str, str] | None = None) -> Iterator[Bag]:
    """Takes a bag's folder, its metadata.yaml, or one of its files."""
    files, missing = files_of(path)
    with ExitStack() as resources:
        yield Bag(path, [Storage(file, resources) for file in files], missing, remaps or {})
